/** 2.5: one who shoots while engaged defends without bonuses until its next turn. */
import { has, putEffect, removeEffect } from "../../engine/fighter.ts";
import type { Term } from "../../engine/terms.ts";
import { isUp } from "../fighter/hit-points.ts";
import { about } from "../messages.ts";
import type { Fighter, Play } from "../types.ts";
import { isEngaged } from "./engagement.ts";

/** For Fire and the bayonet. Section 10 says for itself who is engaged. */
export function expose(play: Play, shooter: Fighter, target: Fighter): void {
  const { fight } = play;
  const foes = fight.fighters.filter((other) => other === target || (other.side !== shooter.side && isUp(other)));
  if (foes.some((foe) => isEngaged(fight, shooter, foe))) leaveExposed(play, shooter);
}

export function leaveExposed(play: Play, shooter: Fighter): void {
  if (has(shooter, "exposed")) return;
  putEffect(shooter, "exposed");
  play.announce("2.5", about("Shot.exposed", shooter));
}

export function endExposure(shooter: Fighter): void {
  removeEffect(shooter, "exposed");
}

/** So does a dazed fighter (8). */
export function defendsWithoutBonuses(fighter: Fighter): boolean {
  return has(fighter, "exposed") || has(fighter, "dazed");
}

/** Every positive term is dropped, and the negative ones are kept. */
export function withoutBonuses(terms: readonly Term[]): Term[] {
  return terms.filter(({ value }) => value < 0);
}
