/**
 * Which defence is best against a blow: the one with the lowest mean loss to damage and bleeding, were the blow to
 * pierce and the target's HP never to run out.
 */
import { type Dice, formatDice, parseDice } from "../../engine/dice.ts";
import { sumOf } from "../../engine/terms.ts";
import type { Blow } from "../blow/attack.ts";
import { allOnes, BLEEDING, BLEEDS_FROM, damageAfter } from "../blow/damage.ts";
import type { Defence } from "../blow/defence.ts";
import { EXTRA_DAMAGE } from "../blow/lead.ts";
import { traitsOf } from "../fighter/natures.ts";
import { toughnessOf } from "../traits/toughness.ts";
import { certain, type Spread, spreadOf, withDice } from "./chances.ts";
import { type Landing, LANDINGS, landingsOf } from "./landings.ts";
import { remembered } from "./memory.ts";

/** The dice of 3.9 for one way of landing. */
export function rolledSpread(dice: Dice, { graze, extra }: Landing): Spread {
  if (graze) return certain(allOnes(dice));
  return extra ? withDice(spreadOf(dice), EXTRA_DAMAGE) : spreadOf(dice);
}

function meanOf({ least, chances }: Spread, worth: (total: number) => number): number {
  return chances.reduce((mean, chance, index) => mean + chance * worth(least + index), 0);
}

/** The mean loss for each of `LANDINGS`. */
const meanLosses = remembered((formula: string, bonus: number, toughness: number, bleeds: boolean) => {
  const bleeding = bleeds ? meanOf(spreadOf(BLEEDING), (total) => total) : 0;
  return LANDINGS.map((landing) =>
    meanOf(rolledSpread(parseDice(formula), landing), (total) => {
      const dealt = damageAfter(total + bonus, landing.level, toughness);
      return dealt + (dealt >= BLEEDS_FROM ? bleeding : 0);
    }),
  );
});

export function risksOf(blow: Blow, defences: readonly (Defence | null)[]): number[] {
  const { weapon, damage, target } = blow;
  const losses = meanLosses(formatDice(weapon.dice), sumOf(damage), toughnessOf(target), traitsOf(target).bleeds);
  return defences.map((defence) => {
    const { all } = landingsOf(blow, defence);
    return losses.reduce((risk, loss, index) => risk + (all[index] ?? 0) * loss, 0);
  });
}
