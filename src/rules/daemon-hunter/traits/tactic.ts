/** When a fighter that is left to itself uses a power. */
import type { Declaration } from "../../engine/action.ts";
import type { Situation } from "../../engine/tactic.ts";
import { isEngaged } from "../round/engagement.ts";
import type { DaemonHunter, Fight, Fighter, Power } from "../types.ts";
import { quantityLeft } from "./gear.ts";
import { cannotReachWith, mend, powersOf, unleash, usesLeft } from "./powers.ts";

/** A grenade is kept for a crowd, and a harm that never runs out does no better than a blow. */
function isWastedOn(fight: Fight, by: Fighter, power: Power, loneVictim: Fighter): boolean {
  if (quantityLeft(by, power) !== undefined) return power.targets > 1;
  return power.uses === 0 && isEngaged(fight, by, loneVictim);
}

/** A healing once it is down to half its HP; else a harm. */
export function usePower(situation: Situation<DaemonHunter>): Declaration | undefined {
  const { fight, by, quarries, enemies } = situation;
  for (const { id } of 2 * by.pools.hp <= by.sheet.hpMax ? powersOf(by, "healing") : []) {
    const healing = situation.declare(mend.id, [], { power: id });
    if (!mend.refusal(fight, healing)) return healing;
  }
  for (const power of powersOf(by, "harm")) {
    const reached = [...new Set([...quarries, ...enemies])].filter((one) => !cannotReachWith(fight, by, power, one));
    const victims = reached.slice(0, Math.max(power.targets, 1));
    const [first] = victims;
    if (!first || (victims.length === 1 && isWastedOn(fight, by, power, first))) continue;
    const harm = situation.declare(unleash.id, victims, { power: power.id });
    if (!unleash.refusal(fight, harm)) return harm;
  }
  return undefined;
}

/** In metres, of the harms that it can still use in this combat. */
export function rangesOfPowers(fight: Fight, by: Fighter): number[] {
  return powersOf(by, "harm").flatMap((power) => (usesLeft(fight, by, power) > 0 ? power.range : []));
}
