/** The chances of each loss of HP. A death is the loss of all that is left. */
import type { Dice } from "../../engine/dice.ts";
import type { Odds } from "../../engine/odds.ts";
import { BLEEDING, BLEEDS_FROM, damageAfter } from "../blow/damage.ts";
import { isUp, shareOfHp } from "../fighter/hit-points.ts";
import { traitsOf } from "../fighter/natures.ts";
import { cutTable } from "../manoeuvres/cut-table.ts";
import { toughnessOf } from "../traits/toughness.ts";
import type { Fighter } from "../types.ts";
import { spreadOf } from "./chances.ts";

/** From a loss to its chance. What the chances leave short of 1 is no loss. */
export type Losses = Map<number, number>;

export function addLoss(losses: Losses, loss: number, chance: number): void {
  losses.set(loss, (losses.get(loss) ?? 0) + chance);
}

export function sureLoss(loss: number): Losses {
  return new Map([[loss, 1]]);
}

export function diceLosses(dice: Dice, bonus = 0): Losses {
  const { least, chances } = spreadOf(dice);
  const losses: Losses = new Map();
  chances.forEach((chance, index) => addLoss(losses, Math.max(least + index + bonus, 0), chance));
  return losses;
}

/** Adds to `into` the sum of two independent losses. */
export function addBoth(into: Losses, target: Fighter, first: Losses, second: Losses): void {
  const { hp } = target.pools;
  second.forEach((then, more) =>
    first.forEach((chance, loss) => addLoss(into, Math.min(loss + more, hp), chance * then)),
  );
}

/** 3.10: from the damage dealt to the HP lost. */
export function withBleeding(target: Fighter, dealt: Losses): Losses {
  if (!traitsOf(target).bleeds) return dealt;
  const { least, chances } = spreadOf(BLEEDING);
  const losses: Losses = new Map();
  dealt.forEach((chance, damage) => {
    if (damage < BLEEDS_FROM || damage >= target.pools.hp) addLoss(losses, damage, chance);
    else chances.forEach((then, index) => addLoss(losses, damage + least + index, chance * then));
  });
  return losses;
}

/** 3.9 and 3.10, for damage that cannot be critical. */
export function damageLosses(target: Fighter, dice: Dice, bonus: number): Losses {
  const { least, chances } = spreadOf(dice);
  const dealt: Losses = new Map();
  chances.forEach((chance, index) => {
    addLoss(dealt, Math.min(damageAfter(least + index + bonus, 0, toughnessOf(target)), target.pools.hp), chance);
  });
  return withBleeding(target, dealt);
}

/** 6.9 */
export function cutLosses(target: Fighter, claws: boolean): Losses {
  const losses: Losses = new Map();
  let from = 0;
  for (const { upTo, toll } of cutTable(target, claws)) {
    addLoss(losses, toll === "dies" ? target.pools.hp : shareOfHp(target, toll), (upTo - from) / 100);
    from = upTo;
  }
  return losses;
}

/** @param chance that the losses come about at all. */
export function oddsOfLosses(target: Fighter, hit: number, losses?: Losses, chance = hit): Odds {
  const { hp } = target.pools;
  const odds = { hit, harmed: 0, meanLoss: 0, out: 0 };
  losses?.forEach((then, loss) => {
    if (loss <= 0 || hp <= 0) return;
    odds.harmed += chance * then;
    odds.meanLoss += chance * then * Math.min(loss, hp);
    if (loss >= hp) odds.out += chance * then;
  });
  if (!isUp(target)) odds.out = 1;
  return odds;
}

/** The odds over several ways that an action can go. What their chances leave short of 1 does nothing. */
export function mixOdds(target: Fighter, ways: readonly (readonly [chance: number, odds: Odds])[]): Odds {
  const mixed: Odds = { hit: 0, harmed: 0, meanLoss: 0, out: 0 };
  for (const [chance, odds] of ways) {
    for (const key of ["hit", "harmed", "meanLoss", "out"] as const) mixed[key] += chance * odds[key];
    for (const [id, then] of Object.entries(odds.wounds ?? {})) {
      (mixed.wounds ??= {})[id] = (mixed.wounds[id] ?? 0) + chance * then;
    }
  }
  if (!isUp(target)) mixed.out = 1;
  return mixed;
}
