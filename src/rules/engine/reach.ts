/** Distance on a map: what it says of two fighters, and closing in, for the rulesets whose originals measure nothing. */
import { distance, type Fight, type Fighter, type Game, setDistance } from "./fight.ts";
import { type Message, msg, named } from "./message.ts";
import type { Play } from "./play.ts";

/** In metres. Whoever is brought up to an opponent stops nearer than this. */
export const ARMS_LENGTH = 3;

/** From one fighter to another. What is 0 or false is left out. */
export interface Way {
  metres: number;
  climb?: number;
  cornered?: boolean;
  cutOff?: boolean;
  walledOff?: boolean;
}

/** There, and back. */
export type Ways = [Way, Way];

export function climb(fight: Fight, from: string, to: string): number {
  return fight.climbs?.[from]?.[to] ?? 0;
}

/** The tables are replaced and never changed, so that copies of a fight can share them. */
export function setWay(fight: Fight, from: string, to: string, way: Way): void {
  setDistance(fight, from, to, way.metres);
  for (const table of ["cornered", "cutOff", "walledOff"] as const) {
    const others = fight[table]?.[from] ?? [];
    if (others.includes(to) === Boolean(way[table])) continue;
    fight[table] = { ...fight[table], [from]: way[table] ? [...others, to] : others.filter((id) => id !== to) };
  }
  if (climb(fight, from, to) === (way.climb ?? 0)) return;
  fight.climbs = { ...fight.climbs, [from]: { ...fight.climbs?.[from], [to]: way.climb ?? 0 } };
}

/** Without a map, nobody is. */
export function areApart(fight: Fight, one: Fighter, other: Fighter): boolean {
  return fight.onMap === true && distance(fight, one.id, other.id) >= ARMS_LENGTH;
}

export function whyNotCloseIn(fight: Fight, by: Fighter, target: Fighter, isHeld: boolean): Message | undefined {
  if (!areApart(fight, by, target)) return undefined;
  const why = (key: string) => msg(`Reach.${key}`, { name: named(by), target: named(target) });
  if (isHeld) return why("held");
  if (Math.abs(climb(fight, by.id, target.id)) >= ARMS_LENGTH) return why("otherHeight");
  return fight.cutOff[by.id]?.includes(target.id) ? why("cutOff") : undefined;
}

export function closeIn<G extends Game>(play: Play<G>, by: Fighter<G>, target: Fighter<G>): void {
  const { fight } = play;
  if (areApart(fight, by, target)) play.move(by, "toward", target, distance(fight, by.id, target.id));
}
