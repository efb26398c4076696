/** 3.9, 3.10: damage and bleeding, for a blow or a shot. */
import { type Sum, sumWithoutDice } from "../../engine/account.ts";
import { D4, type Dice } from "../../engine/dice.ts";
import { secret } from "../../engine/message.ts";
import { type Rolled, rollLabel } from "../../engine/play.ts";
import type { Term } from "../../engine/terms.ts";
import { hurt, isUp, loseHp } from "../fighter/hit-points.ts";
import { traitsOf } from "../fighter/natures.ts";
import { sum } from "../fighter/sums.ts";
import { about, term } from "../messages.ts";
import { lessToughness, toughnessOf } from "../traits/toughness.ts";
import type { AttackWeapon, Fighter, Pair, Play } from "../types.ts";
import { MULTIPLIERS } from "./criticals.ts";

/** Damage of this much or more bleeds. */
export const BLEEDS_FROM = 7;
export const BLEEDING = D4;

export const DAMAGE_DICE = ["damage", "bleed"];

export interface Damage {
  die: "damage" | "shotDamage";
  dice: Dice;
  terms: readonly Term[];
  /** Every die counts as 1, and none is rolled. */
  minimum?: boolean;
  /** Rolled on top. */
  extra?: Dice;
  /** The critical's level. */
  level?: number;
}

export interface Dealt {
  dealt: number;
  /** What it would be without the critical multiplier (7.1). */
  unmultiplied: number;
}

/** @param withStrength false for a defensive whirlwind (6.3). */
export function damageTerms(fighter: Fighter, weapon: AttackWeapon, withStrength = true): Term[] {
  const damage = sum(fighter);
  if (withStrength) damage.bonus("str");
  if (!weapon.untrained) damage.skill("bruteForce").gain(weapon.skill, "damage");
  return damage.plus("weapon", weapon.modifiers.damage).for("damage", weapon.hands);
}

/** With every die at 1. */
export function allOnes({ groups, flat }: Dice): number {
  return groups.reduce((total, { count, sign }) => total + sign * count, flat);
}

/** What was rolled × the critical multiplier − the target's End and reduction, never below 0. */
export function damageAfter(rolled: number, level: number, toughness: number): number {
  return Math.max(rolled * (MULTIPLIERS[level] ?? 1) - toughness, 0);
}

function rollDamage(play: Play, by: Fighter, { die, dice, terms, minimum }: Damage): Rolled | Sum {
  if (!minimum && dice.groups.length > 0) return play.roll(die, dice, by, terms);
  return sumWithoutDice(rollLabel("damage"), by, [...term("Term.graze", allOnes(dice)), ...terms]);
}

export function dealDamage(play: Play, { by, target }: Pair, damage: Damage): Dealt {
  const { level = 0 } = damage;
  const toughness = toughnessOf(target);
  const rolls = [rollDamage(play, by, damage)];
  if (damage.extra) rolls.push(play.roll("extra", damage.extra, by));
  const rolled = rolls.reduce((total, roll) => total + roll.total, 0);
  const dealt = damageAfter(rolled, level, toughness);
  const times = MULTIPLIERS[level] ?? 1;
  const data = { rolled: secret(rolled, by, target), times, dealt };
  play.tell("3.9", lessToughness(level > 0 ? "Damage.multiplied" : "Damage.plain", target, data), ...rolls);
  hurt(play, target, dealt);
  if (dealt >= BLEEDS_FROM) bleed(play, "3.10", "bleed", target, BLEEDING);
  return { dealt, unmultiplied: damageAfter(rolled, 0, toughness) };
}

/** A fighter that does not bleed skips this (1.4). */
export function bleed(play: Play, rule: string, die: string, fighter: Fighter, dice: Dice): void {
  if (!traitsOf(fighter).bleeds || !isUp(fighter)) return;
  const roll = play.roll(die, dice, fighter);
  play.announce(rule, about("Damage.bleeds", fighter, { amount: roll.total }), roll);
  loseHp(play, fighter, roll.total);
}
