/** When a fighter that is left to itself uses a power. */
import type { Declaration } from "../../engine/action.ts";
import type { Enemies } from "../../engine/ruleset.ts";
import { isEngaged } from "../round/engagement.ts";
import type { DaemonHunter, Fight, Fighter, Power } from "../types.ts";
import { cannotReachWith, mend, powersOf, unleash } from "./powers.ts";

function victimsOf(fight: Fight, by: Fighter, power: Power, enemies: Enemies<DaemonHunter>): Fighter[] {
  const victims: Fighter[] = [];
  while (victims.length < Math.max(power.targets, 1)) {
    const next = enemies.nearest((enemy) => !victims.includes(enemy) && !cannotReachWith(fight, by, power, enemy));
    if (!next) break;
    victims.push(next);
  }
  return victims;
}

/** A healing once it is down to half its HP. Else a harm, unless that is a common one and a blow would do as well. */
export function usePower(fight: Fight, by: Fighter, enemies: Enemies<DaemonHunter>): Declaration | undefined {
  for (const { id } of 2 * by.pools.hp <= by.sheet.hpMax ? powersOf(by, "healing") : []) {
    const healing = { by: by.id, do: mend.id, at: [], options: { power: id } };
    if (!mend.refusal(fight, healing)) return healing;
  }
  for (const power of powersOf(by, "harm")) {
    const victims = victimsOf(fight, by, power, enemies);
    const [first] = victims;
    if (!first || (victims.length === 1 && power.uses === 0 && isEngaged(fight, by, first))) continue;
    const harm = { by: by.id, do: unleash.id, at: victims.map(({ id }) => id), options: { power: power.id } };
    if (!unleash.refusal(fight, harm)) return harm;
  }
  return undefined;
}
