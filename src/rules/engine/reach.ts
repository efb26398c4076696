/** Closing in on a map, for the rulesets whose originals measure nothing. */
import { distance, type Fight, type Fighter, type Game } from "./fight.ts";
import { type Message, msg, named } from "./message.ts";
import type { Play } from "./play.ts";
import { type Situation, WALK_METRES } from "./tactic.ts";
import { climb } from "./way.ts";

/** In metres. Whoever is brought up to an opponent stops nearer than this. */
export const ARMS_LENGTH = 3;

export function isAtArmsLength(fight: Fight, one: Fighter, other: Fighter): boolean {
  return distance(fight, one.id, other.id) < ARMS_LENGTH;
}

/** Without a map, nobody is. */
export function areApart(fight: Fight, one: Fighter, other: Fighter): boolean {
  return fight.onMap === true && !isAtArmsLength(fight, one, other);
}

export function whyNotCloseIn(fight: Fight, by: Fighter, target: Fighter, isHeld: boolean): Message | undefined {
  if (!areApart(fight, by, target)) return undefined;
  const why = (key: string) => msg(`Reach.${key}`, { name: named(by), target: named(target) });
  if (isHeld) return why("held");
  if (Math.abs(climb(fight, by.id, target.id)) >= ARMS_LENGTH) return why("otherHeight");
  return fight.cutOff[by.id]?.includes(target.id) ? why("cutOff") : undefined;
}

/** For one who plays by its orders, closing in is its walk of the turn. */
export function canSetUpon<G extends Game>(situation: Situation<G>, target: Fighter<G>, isHeld = false): boolean {
  const { fight, by } = situation;
  if (isAtArmsLength(fight, by, target)) return true;
  const isNear = situation.mayCloseIn && situation.metresTo(target) <= WALK_METRES;
  return isNear && !whyNotCloseIn(fight, by, target, isHeld);
}

export function closeIn<G extends Game>(play: Play<G>, by: Fighter<G>, target: Fighter<G>): void {
  const { fight } = play;
  if (areApart(fight, by, target)) play.move(by, "toward", target, distance(fight, by.id, target.id));
}
