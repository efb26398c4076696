/** 2.3, 2.4: blows, parries and dodges in a round. They follow what is in hand now; what was spent stays spent. */
import type { Refusal } from "../../engine/action.ts";
import { isTracked, type Tally } from "../../engine/fight.ts";
import { addCount, addListed, count, gearOf, listed } from "../../engine/fighter.ts";
import { inHand, thoseThatCount, type Wieldable, wielded } from "../fighter/hands.ts";
import { gained, SKILL_OF, skillLevel } from "../fighter/skills.ts";
import { refuse } from "../messages.ts";
import type { Fight, Fighter, Weapon, WeaponClass } from "../types.ts";
import { commitTo } from "../wounds/conditions.ts";

export const ALLOWANCES = ["blows", "parries", "dodges"] as const;
export type Allowance = (typeof ALLOWANCES)[number];

/** Blows may be split between this many opponents. */
export const MAX_OPPONENTS = 2;

/**
 * A counter (3.5) has blows of its own, in a combat or not. Their tally lasts no longer than the call that plays it, so
 * that nothing of it is stored.
 */
const counters = new WeakMap<Fighter, Tally>();

export function inCounter<Result>(fighter: Fighter, tally: Tally, work: () => Result): Result {
  counters.set(fighter, tally);
  try {
    return work();
  } finally {
    counters.delete(fighter);
  }
}

export function isCountering(fighter: Fighter): boolean {
  return counters.has(fighter);
}

/** The first blow of the best counter allows no defence. */
export function isUnstoppable(fighter: Fighter): boolean {
  const tally = counters.get(fighter) ?? {};
  return count(tally, "unstoppable") > count(tally, "blows");
}

/** Where an allowance is counted: nowhere, outside a tracked combat. */
function tallyOf(fight: Fight, fighter: Fighter, allowance: Allowance = "blows"): Tally | undefined {
  return (allowance === "blows" ? counters.get(fighter) : undefined) ?? (isTracked(fight) ? fighter.round : undefined);
}

export function countsBlows(fight: Fight, fighter: Fighter): boolean {
  return tallyOf(fight, fighter) !== undefined;
}

/** A thrown weapon still counts for blows until the round ends (10.6), even once another has picked it up. */
export function keepCounting(fight: Fight, fighter: Fighter, { class: kind, size, id }: Weapon): void {
  if (isTracked(fight)) addListed(fighter.round, "thrown", `${kind} ${size} ${id}`);
}

function thrownBy(fighter: Fighter): Wieldable[] {
  return listed(fighter.round, "thrown").flatMap((entry) => {
    const [kind, size, ...id] = entry.split(" ");
    const isBack = gearOf(fighter, id.join(" "))?.place === "hand";
    return isBack ? [] : { class: kind as WeaponClass, size: Number(size), form: "knife", hands: 1 };
  });
}

const PER_ROUND: Record<Allowance, (fighter: Fighter) => number> = {
  blows(fighter) {
    const weapons = thoseThatCount(fighter, [...thrownBy(fighter), ...inHand(fighter)]);
    if (weapons.length === 0) {
      return (skillLevel(fighter, "ambidexterity") >= 1 ? 2 : 1) + gained(fighter, "unarmed", "extraAttack");
    }
    const extraAttacks = (weapon: Wieldable) => gained(fighter, SKILL_OF[weapon.class], "extraAttack");
    return weapons.length + weapons.reduce((best, weapon) => Math.max(best, extraAttacks(weapon)), 0);
  },
  parries: (fighter) => Math.max(wielded(fighter).length, 1) + Math.floor(skillLevel(fighter, "parry") / 3),
  dodges: (fighter) => 1 + Math.floor(skillLevel(fighter, "dodge") / 3),
};

export function perRound(fighter: Fighter, allowance: Allowance): number {
  return Math.max(PER_ROUND[allowance](fighter) + (fighter.sheet.modifiers[allowance] ?? 0), 0);
}

export function left(fight: Fight, fighter: Fighter, allowance: Allowance): number {
  const tally = tallyOf(fight, fighter, allowance);
  if (!tally) return perRound(fighter, allowance);
  if (allowance === "blows" && isTurnOver(fighter)) return 0;
  return Math.max(perRound(fighter, allowance) - count(tally, allowance), 0);
}

export function spend(fight: Fight, fighter: Fighter, allowance: Allowance): void {
  const tally = tallyOf(fight, fighter, allowance);
  if (tally) addCount(tally, allowance);
}

/** For an attack. Its target becomes one of the round's opponents. */
export function spendBlow(fight: Fight, by: Fighter, target?: Fighter): void {
  spend(fight, by, "blows");
  commitTo(fight, by, "attack");
  const tally = tallyOf(fight, by);
  if (target && tally) addListed(tally, "opponents", target.id);
}

export function opponentsOf(fight: Fight, fighter: Fighter): readonly string[] {
  return listed(tallyOf(fight, fighter) ?? {}, "opponents");
}

/** It has used a blow, or let its turn go by. One who waits (2.8) has done neither. */
export function hasActed(fight: Fight, fighter: Fighter): boolean {
  return isTracked(fight) && ["blows", "passed", "turnOver"].some((key) => count(fighter.round, key) > 0);
}

export function passTurn(fight: Fight, fighter: Fighter): void {
  if (isTracked(fight) && !hasActed(fight, fighter)) fighter.round.passed = 1;
}

/** For what takes the whole turn, whatever comes to hand afterwards. */
export function useUpTurn(fight: Fight, fighter: Fighter): void {
  const tally = tallyOf(fight, fighter);
  if (tally) tally.turnOver = 1;
}

export function isTurnOver(fighter: Fighter): boolean {
  return count(counters.get(fighter) ?? fighter.round, "turnOver") > 0;
}

export function lacksBlows(fight: Fight, fighter: Fighter, needed = 1): Refusal | null {
  if (!countsBlows(fight, fighter)) return null;
  if (isTurnOver(fighter)) return refuse("turnOver", fighter);
  const blows = left(fight, fighter, "blows");
  if (blows >= needed) return null;
  return blows === 0 ? refuse("noBlow", fighter) : refuse("fewBlows", fighter, { count: blows });
}

/** For what takes all the blows of the turn. */
export function hasUsedBlows(fight: Fight, fighter: Fighter): Refusal | null {
  return count(tallyOf(fight, fighter) ?? {}, "blows") > 0 ? refuse("wholeTurn", fighter) : null;
}

/** Opponents whom the GM has allowed beyond the limit may be struck again. */
export function tooManyOpponents(fight: Fight, by: Fighter, targets: readonly Fighter[]): Refusal | null {
  const before = opponentsOf(fight, by);
  const after = new Set([...before, ...targets.map(({ id }) => id)]);
  return after.size > Math.max(before.length, MAX_OPPONENTS) ? refuse("twoOpponents", by) : null;
}
