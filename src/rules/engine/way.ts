/** What a map says of two fighters. */
import { type Fight, setDistance } from "./fight.ts";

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
