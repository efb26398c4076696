/** What a fighter does when it is left to itself. */
import { distance } from "../engine/fight.ts";
import { has } from "../engine/fighter.ts";
import { hasWalked, type Tactic, WALK_METRES } from "../engine/tactic.ts";
import { armsOf } from "./arms.ts";
import { attack } from "./attacks.ts";
import { poolLeft } from "./fighter.ts";
import { breakFree, stand } from "./other-actions.ts";
import { cannotAct } from "./pass.ts";
import { MELEE } from "./profile.ts";
import type { DicePool, Fight, Fighter } from "./types.ts";

export function likely(_fight: Fight, by: Fighter, target?: Fighter, weapon?: string): string {
  if (target ?? weapon) return attack.id;
  return has(by, "snared") ? breakFree.id : has(by, "prone") ? stand.id : attack.id;
}

const isWithinReach = (fight: Fight, by: Fighter, target: Fighter) => distance(fight, by.id, target.id) <= MELEE;

export const tactic: Tactic<DicePool> = {
  isSpent: (fight, by) => cannotAct(fight, by) !== null,
  prepare(situation) {
    const { by } = situation;
    if (has(by, "snared")) return situation.declare(breakFree.id);
    return has(by, "prone") ? situation.declare(stand.id) : undefined;
  },
  /** Half the pool goes into the attack, so that some is left to defend and resist with. */
  attack(situation, target) {
    const { fight, by } = situation;
    if (!isWithinReach(fight, by, target)) return undefined;
    const pool = Math.min(armsOf(by).poolCap, Math.ceil(poolLeft(by) / 2));
    return situation.declare(attack.id, [target], { pool });
  },
  isWithinReach,
  stride: (_fight, by) => (hasWalked(by) || has(by, "prone") || has(by, "snared") ? 0 : WALK_METRES),
};
