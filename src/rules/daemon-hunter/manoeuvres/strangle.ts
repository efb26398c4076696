/** 6.10: strangling. Its hold is in `holds.ts`. */
import type { Refusal } from "../../engine/action.ts";
import { MODIFIER } from "../blow/modifiers.ts";
import { kill } from "../fighter/hit-points.ts";
import { traitsOf } from "../fighter/natures.ts";
import { between, option, refuse } from "../messages.ts";
import { oddsOfLosses, sureLoss } from "../odds/losses.ts";
import type { Fighter } from "../types.ts";
import {
  cannotHold,
  HOLD_DICE,
  holdOf,
  playStage,
  type Stage,
  stageOdds,
  stealthOption,
  type Technique,
} from "./holds.ts";
import { type ArmedDraft, type Attempt, manoeuvre } from "./manoeuvre.ts";

export const STRANGLING: Technique = {
  id: "strangle",
  rule: "6.10",
  contests: { melee: 4, stealth: 3 },
  fatalBlade: false,
};

const STEALTH = stealthOption(STRANGLING);
/** By stealth it needs one. */
const ROPE = option.toggle("rope", { shown: (draft: ArmedDraft) => !holdOf(STRANGLING, draft) });

function stageOf(attempt: Attempt): Stage {
  const { by, target } = attempt;
  return { by, target, technique: STRANGLING, stealthy: STEALTH.of(attempt), modifier: MODIFIER.of(attempt) };
}

export function doesNotBreathe(target: Fighter): Refusal | null {
  return traitsOf(target).breathes ? null : refuse("breathless", target);
}

export const strangle = manoeuvre({
  id: "strangle",
  rule: "6.10",
  options: [STEALTH, ROPE, MODIFIER],
  dice: HOLD_DICE,
  refusal(attempt) {
    const { fight, by, target } = attempt;
    const ropeless = STEALTH.of(attempt) && !ROPE.of(attempt);
    return doesNotBreathe(target) ?? (ropeless ? refuse("needsRope", by) : cannotHold(fight, stageOf(attempt), null));
  },
  keepsHold: (attempt) => !!holdOf(STRANGLING, attempt),
  run(play, attempt) {
    const { by, target, weapon } = attempt;
    if (!playStage(play, stageOf(attempt), weapon)) return;
    // Immunity to instant death does not protect.
    const dead = kill(play, "6.10", target);
    play.conclude(between(dead ? "Strangle.dead" : "Strangle.spared", by, target), dead ? "death" : "critical");
  },
  odds(attempt) {
    const { chance, last } = stageOdds(stageOf(attempt));
    return oddsOfLosses(attempt.target, chance, last ? sureLoss(attempt.target.pools.hp) : undefined);
  },
});
