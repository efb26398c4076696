/** What a fighter does when it is left to itself. */
import { FAR } from "../engine/fight.ts";
import { has } from "../engine/fighter.ts";
import { canSetUpon, isAtArmsLength } from "../engine/reach.ts";
import { hasWalked, type Tactic, WALK_METRES } from "../engine/tactic.ts";
import { whyNoAction, whyNoAttack } from "./actions.ts";
import { isHelpless, weaponsInHand } from "./fighter.ts";
import type { Fighter, Percentile } from "./types.ts";

const rangedWeaponOf = (fighter: Fighter) => weaponsInHand(fighter).find(({ ranged }) => ranged);

export const tactic: Tactic<Percentile> = {
  isSpent: (fight, by) => whyNoAction(fight, by) !== undefined,
  prepare: (situation) => (has(situation.by, "prone") ? situation.declare("stand") : undefined),
  attack(situation, target) {
    const { fight, by } = situation;
    if (whyNoAttack(fight, by) || situation.metresTo(target) >= FAR) return undefined;
    const ranged = isAtArmsLength(fight, by, target) ? undefined : rangedWeaponOf(by);
    if (ranged) return situation.declare("attack", [target], { with: ranged.id });
    return canSetUpon(situation, target, has(by, "held")) ? situation.declare("attack", [target]) : undefined;
  },
  isWithinReach: isAtArmsLength,
  /** These rules give a weapon no range. Another scene is out of it all the same. */
  range: (_fight, by) => (rangedWeaponOf(by) ? FAR - 1 : 0),
  stride: (_fight, by) => (hasWalked(by) || isHelpless(by) || has(by, "prone") || has(by, "held") ? 0 : WALK_METRES),
};
