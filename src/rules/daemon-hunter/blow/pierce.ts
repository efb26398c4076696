/** 3.7, 3.8: piercing the armour, and breaking it. */
import { sumWithoutDice } from "../../engine/account.ts";
import { D20, D4 } from "../../engine/dice.ts";
import type { Term } from "../../engine/terms.ts";
import { acOf, acTerms } from "../fighter/armour.ts";
import { sum } from "../fighter/sums.ts";
import { about, msg } from "../messages.ts";
import type { AttackWeapon, Fighter, Pair, Play } from "../types.ts";

/** The AC that a natural 20 costs the target. */
export const SHRED = D4;

export const PIERCE_DICE = ["pierce", "shred"];

/** @param withStrength false for a defensive whirlwind (6.3). */
export function pierceTerms(fighter: Fighter, weapon: AttackWeapon, withStrength = true): Term[] {
  const pierce = sum(fighter).plus("maximum", weapon.maximum);
  if (withStrength) pierce.bonus("str");
  pierce.skill("armourBreaker").gain(weapon.skill, "pierce");
  return pierce.plus("weapon", weapon.modifiers.pierce).for("pierce", weapon.hands);
}

/** @returns the pierce total less the AC; the armour is pierced when that is above 0. */
export function rollPierce(play: Play, die: string, { by, target }: Pair, terms: readonly Term[]): number {
  const armour = sumWithoutDice(msg("Total.ac"), target, acTerms(target), acOf(target));
  const roll = play.roll(die, D20, by, terms);
  const margin = roll.total - armour.total;
  play.tell("3.7", about(margin > 0 ? "Pierce.through" : "Pierce.stopped", target), roll, armour);
  if (roll.die === 20) shredArmour(play, by, target);
  return margin;
}

export function shredArmour(play: Play, by: { id: string }, target: Fighter): void {
  const shred = play.roll("shred", SHRED, by);
  target.pools.acLost += shred.total;
  play.announce("3.8", about("Pierce.shred", target, { amount: shred.total }), shred);
}
