/** A.2: an action takes the fighter's pass. */
import type { Refusal } from "../engine/action.ts";
import { isTracked } from "../engine/fight.ts";
import { count, stateOf } from "../engine/fighter.ts";
import { allowWalk } from "../engine/tactic.ts";
import { refuse } from "./messages.ts";
import type { Fight, Fighter } from "./types.ts";

export function cannotAct(fight: Fight, fighter: Fighter): Refusal | null {
  if (stateOf(fighter) !== "up") return refuse("out", fighter);
  if (!isTracked(fight)) return null;
  if (count(fighter.round, "noPass") > 0) return refuse("noPass", fighter);
  return count(fighter.round, "passTaken") > 0 ? refuse("passTaken", fighter) : null;
}

export function takePass(fight: Fight, fighter: Fighter): void {
  if (isTracked(fight)) fighter.round.passTaken = 1;
}

export function sitOut(fighter: Fighter): void {
  fighter.round.noPass = 1;
}

export function beginPass(fighter: Fighter): void {
  delete fighter.round.passTaken;
  delete fighter.round.noPass;
  allowWalk(fighter);
}
