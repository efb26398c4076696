/** The plain attack, as an action: one or more blows, split between two engaged opponents at most. */
import { MAX_TARGETS } from "../../engine/action.ts";
import { cannotStrikeWith } from "../fighter/weapons.ts";
import { blowIn, manoeuvre } from "../manoeuvres/manoeuvre.ts";
import { blowOdds } from "../odds/blow.ts";
import { countsBlows, lacksBlows, left, perRound } from "../round/allowances.ts";
import { cannotReach } from "../round/engagement.ts";
import { strikeAll } from "../round/several-blows.ts";
import { BLOW_OPTIONS } from "./attack.ts";
import { BLOW_DICE } from "./sequence.ts";

/** Outside a tracked combat blows are not counted; one card still holds no more than this, or a round's worth. */
const UNCOUNTED_BLOWS = 6;

export const strike = manoeuvre({
  id: "strike",
  rule: "3.1",
  uses: { refusal: cannotStrikeWith },
  options: BLOW_OPTIONS,
  dice: BLOW_DICE,
  targets({ fight, by }) {
    const counted = countsBlows(fight, by);
    const blows = counted ? left(fight, by, "blows") : Math.max(perRound(by, "blows"), UNCOUNTED_BLOWS);
    const max = Math.min(Math.max(blows, 1), MAX_TARGETS);
    return { min: 1, max, repeats: true, blows: counted ? max : 1 };
  },
  refusal: (attempt) => cannotReach(attempt) ?? lacksBlows(attempt.fight, attempt.by, attempt.targets.length),
  run(play, { by, targets, weapon, given, surprise }, exchange) {
    strikeAll(play, { by, targets, weapon, given, surprise }, exchange);
  },
  /** Those of the first blow. */
  odds: (attempt, defence) => blowOdds(attempt.fight, blowIn(attempt), defence),
});
