/** 6.1: the charge. Its run is in `runs.ts`. */
import type { Refusal } from "../../engine/action.ts";
import { type Blow, BLOW_OPTIONS } from "../blow/attack.ts";
import type { Exchange } from "../blow/lead.ts";
import { RUN_MODIFIER } from "../blow/modifiers.ts";
import type { Struck } from "../blow/sequence.ts";
import { cannotStrikeWith } from "../fighter/weapons.ts";
import { refuse } from "../messages.ts";
import { tooManyOpponents } from "../round/allowances.ts";
import { isEngaged } from "../round/engagement.ts";
import type { Fight, Fighter, Play } from "../types.ts";
import { beginAttack } from "./connect.ts";
import { blowIn, manoeuvre } from "./manoeuvre.ts";
import { type Approach, asDeclared, cannotRush, RUN, rush, rushDice, rushOdds } from "./runs.ts";

export function cannotCharge(fight: Fight, by: Fighter, target: Fighter): Refusal | null {
  return isEngaged(fight, by, target) ? refuse("noRoom", target) : cannotRush(fight, by, target);
}

/** @returns null when the run fails: the blow is spent, and the charger stays put. */
export function chargeWith(play: Play, run: Approach, blow: Blow, exchange: Exchange): Struck | null {
  beginAttack(play, "charge", blow);
  return rush(play, run, blow, exchange);
}

export const charge = manoeuvre({
  id: "charge",
  rule: "6.1",
  uses: { refusal: cannotStrikeWith },
  options: [...BLOW_OPTIONS, RUN_MODIFIER],
  dice: rushDice(RUN),
  refusal: ({ fight, by, target, targets }) => cannotCharge(fight, by, target) ?? tooManyOpponents(fight, by, targets),
  run: (play, attempt, exchange) => chargeWith(play, asDeclared(RUN, attempt), blowIn(attempt), exchange),
  odds: (attempt, defence) => rushOdds(attempt.fight, asDeclared(RUN, attempt), blowIn(attempt), defence),
});
