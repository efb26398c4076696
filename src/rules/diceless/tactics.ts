/** Which attack a fighter would pick. */
import type { Declaration } from "../engine/action.ts";
import { distance } from "../engine/fight.ts";
import { gearOf, has } from "../engine/fighter.ts";
import type { Situation, Tactic } from "../engine/tactic.ts";
import { sumOf } from "../engine/terms.ts";
import { attacks } from "./attacks.ts";
import { type Attack, ATTACKS, blowOf, edgeFor } from "./blows.ts";
import { actionsLeft, cannotAct, REACH, spendAction } from "./turn.ts";
import type { Diceless, Fight, Fighter, Weapon } from "./types.ts";
import { amountOf, current, edgeOf, inHand, strideOf, weaponsOf } from "./values.ts";

const declare = (by: Fighter, id: string, ...at: Fighter[]): Declaration => ({
  by: by.id,
  do: id,
  at: at.map((target) => target.id),
  options: {},
});

/** The result of each attack that is not refused, leaving out a bow used as a spear. */
function resultsAgainst(fight: Fight, by: Fighter, target: Fighter): Map<string, number> {
  const results = new Map<string, number>();
  for (const [index, attack] of ATTACKS.entries()) {
    const declared = declare(by, attack.id, target);
    if (attacks[index]?.refusal(fight, declared)) continue;
    const { weapon, result } = blowOf(attack, fight, declared);
    if (!weapon?.ranged || attack.id === "shoot") results.set(attack.id, result);
  }
  return results;
}

/** A weapon is only thrown to finish the target off. */
function hardestBlow(results: Map<string, number>, target: Fighter): { id: string; result: number } {
  let hardest = { id: "punch", result: 0 };
  for (const { id, inflicts } of ATTACKS) {
    const result = results.get(id) ?? 0;
    if (inflicts || result <= hardest.result || hardest.result >= target.pools.health) continue;
    if (id !== "throw" || result >= target.pools.health) hardest = { id, result };
  }
  return hardest;
}

/** A shot for a weapon that shoots. For any other, the blow that hurts most, or else that of its best value. */
function attackWith(fight: Fight, by: Fighter, weapon: Weapon, target?: Fighter): string {
  if (weapon.ranged) return "shoot";
  const edge = (attack: Attack) => edgeOf(weapon, edgeFor(attack, weapon));
  const result = (attack: Attack) =>
    target ? blowOf(attack, fight, { ...declare(by, attack.id, target), options: { with: weapon.id } }).result : 0;
  const blows = ATTACKS.filter((attack) => attack.edges && !attack.stretch && !attack.inflicts && edge(attack) > 0);
  return blows.sort((a, b) => result(b) - result(a) || edge(b) - edge(a))[0]?.id ?? "bash";
}

export function likely(fight: Fight, by: Fighter, target?: Fighter, weapon?: string): string {
  const gear = gearOf(by, weapon);
  if (gear?.type === "dicelessWeapon") return attackWith(fight, by, gear, target);
  if (!target) return has(by, "unbalanced") ? "stand" : "move";
  const { id, result } = hardestBlow(resultsAgainst(fight, by, target), target);
  return result === 0 && distance(fight, by.id, target.id) > REACH ? "move" : id;
}

const isWithinReach = (fight: Fight, by: Fighter, target: Fighter) => distance(fight, by.id, target.id) <= REACH;
const SHOT = ATTACKS.find(({ id }) => id === "shoot") as Required<Attack>;

/** With nobody to hurt, it still strikes one whom a person plays: a turn passed in silence would look like a fault. */
function vainBlow({ fight, by, enemies, quarries }: Situation<Diceless>, target: Fighter): Declaration | undefined {
  const mayWalk = by.orders.stance === "distance" || quarries.length > 1;
  if (mayWalk || !target.player || target.orders.handedOver) return undefined;
  if (enemies.some((enemy) => hardestBlow(resultsAgainst(fight, by, enemy), enemy).result > 0)) return undefined;
  const weapon = inHand(by).find(({ ranged }) => !ranged);
  const blow = weapon ? attackWith(fight, by, weapon, target) : "punch";
  return resultsAgainst(fight, by, target).has(blow) ? declare(by, blow, target) : undefined;
}

export const tactic: Tactic<Diceless> = {
  isSpent: (fight, by) => cannotAct(fight, by) !== null,
  prepare(situation) {
    const { by } = situation;
    if (has(by, "unbalanced")) return situation.declare("stand");
    const [spare] = inHand(by).length === 0 ? weaponsOf(by) : [];
    return spare && situation.declare("pickUp", [], { weapon: `${by.id} ${spare.id}` });
  },
  attack(situation, target) {
    const { fight, by } = situation;
    const results = resultsAgainst(fight, by, target);
    const hardest = hardestBlow(results, target);
    const unbalance = (results.get("unbalance") ?? 0) - amountOf(target, "unbalanced");
    const opening = Math.min(current(target, "speed"), unbalance);
    const isWorthOpening = actionsLeft(by) > 1 && opening > hardest.result && hardest.result < target.pools.health;
    if (isWorthOpening) return situation.declare("unbalance", [target]);
    return hardest.result > 0 ? situation.declare(hardest.id, [target]) : vainBlow(situation, target);
  },
  isWithinReach,
  /** As far as a shot still hurts, in whole metres. */
  range(fight, by, target) {
    if (!inHand(by).some(({ ranged }) => ranged)) return 0;
    const { attack, defence } = blowOf(SHOT, fight, declare(by, SHOT.id, target));
    return Math.max((sumOf(attack) - sumOf(defence)) * SHOT.stretch - 1, 0);
  },
  stride: (fight, by) => (cannotAct(fight, by) ? 0 : strideOf(by)),
  payForWalk: spendAction,
};
