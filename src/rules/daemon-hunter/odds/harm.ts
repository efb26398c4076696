/** The exact odds of a harm of 11.1, for one of its victims. */
import { maximumOf } from "../../engine/dice.ts";
import { diceOf } from "../../engine/intervention.ts";
import type { Odds } from "../../engine/odds.ts";
import { sumOf } from "../../engine/terms.ts";
import { acOf } from "../fighter/armour.ts";
import { checkOf, checkTerms } from "../hazards/checks.ts";
import { toughnessOf } from "../traits/toughness.ts";
import type { Fight, Fighter, Harm } from "../types.ts";
import { chanceAbove } from "./chances.ts";
import { addLoss, diceLosses, type Losses, oddsOfLosses, withBleeding } from "./losses.ts";

export function harmOdds(fight: Fight, victim: Fighter, harm: Harm): Odds {
  const dice = diceOf(harm.amount);
  const pierces = harm.pierce ? chanceAbove(maximumOf(dice), acOf(victim)) : 1;
  const halves = harm.check ? chanceAbove(sumOf(checkTerms(victim, checkOf(fight, harm.check))), harm.required) : 0;
  const toughness = harm.endurance ? toughnessOf(victim) : 0;
  const dealt: Losses = new Map();
  for (const [amount, chance] of diceLosses(dice)) {
    addLoss(dealt, Math.max(amount - toughness, 0), chance * (1 - halves));
    addLoss(dealt, Math.max(Math.floor(amount / 2) - toughness, 0), chance * halves);
  }
  return oddsOfLosses(victim, pierces, harm.bleeds ? withBleeding(victim, dealt) : dealt);
}
