/** What a fighter does when it is left to itself. */
import { canSetUpon, isAtArmsLength } from "../engine/reach.ts";
import { hasWalked, type Tactic, WALK_METRES } from "../engine/tactic.ts";
import { whyNoStruggle } from "./actions.ts";
import { holdOn, whyNoAttack, whySpent } from "./fighter.ts";
import { holderOf } from "./hold.ts";
import { whyNoTry } from "./struggle.ts";
import type { Fight, Fighter, RollUnder } from "./types.ts";

function wayOut(fight: Fight, victim: Fighter): "resist" | "submit" {
  return holderOf(fight, victim) && whyNoTry(victim) ? "submit" : "resist";
}

export function likely(fight: Fight, by: Fighter, target?: Fighter): string {
  if (holdOn(by)) return wayOut(fight, by);
  return target && holdOn(target)?.by === by.id ? "press" : "attack";
}

export const tactic: Tactic<RollUnder> = {
  isSpent: (fight, by) => Boolean(holdOn(by) ? whyNoStruggle(fight, by, wayOut(fight, by)) : whyNoAttack(fight, by)),
  prepare(situation) {
    const { fight, by, enemies } = situation;
    if (holdOn(by)) return situation.declare(wayOut(fight, by));
    const victim = enemies.find((enemy) => holdOn(enemy)?.by === by.id);
    return victim && !whySpent(fight, victim, "struggle") ? situation.declare("press", [victim]) : undefined;
  },
  attack: (situation, target) => (canSetUpon(situation, target) ? situation.declare("attack", [target]) : undefined),
  isWithinReach: isAtArmsLength,
  /** Neither end of a hold walks away from it. */
  stride(fight, by) {
    const isGrappling = holdOn(by) ?? fight.fighters.some((other) => holdOn(other)?.by === by.id);
    return hasWalked(by) || isGrappling ? 0 : WALK_METRES;
  },
};
