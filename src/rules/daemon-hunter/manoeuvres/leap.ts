/** 6.2: the leaping attack. The leap itself is in `runs.ts`. */
import type { Refusal } from "../../engine/action.ts";
import { D20 } from "../../engine/dice.ts";
import { BLOW_OPTIONS } from "../blow/attack.ts";
import { LEAP_MODIFIER } from "../blow/modifiers.ts";
import type { Struck } from "../blow/sequence.ts";
import { skillLevel, untrained } from "../fighter/skills.ts";
import { cannotStrikeWith } from "../fighter/weapons.ts";
import { about, term } from "../messages.ts";
import { tooManyOpponents } from "../round/allowances.ts";
import type { AttackWeapon, Fight, Fighter, Play } from "../types.ts";
import { canFall, knockDown } from "../wounds/conditions.ts";
import { beginAttack } from "./connect.ts";
import { blowIn, manoeuvre } from "./manoeuvre.ts";
import { type Approach, asDeclared, cannotRush, LEAP, rush, rushDice, rushOdds, UP_TO } from "./runs.ts";

/** On the landing roll, when the blow was parried or dodged. */
const FOILED = -4;

/** A bare-handed leap needs Unarmed 1; one with a butt does not. */
function cannotLeapWith(fight: Fight, by: Fighter, weapon: AttackWeapon): Refusal | null {
  const isUntrained = weapon.kind === "bare" && skillLevel(by, "unarmed") < 1;
  return isUntrained ? untrained(by, "unarmed") : cannotStrikeWith(fight, by, weapon);
}

function rollLanding(play: Play, approach: Approach, by: Fighter, { result }: Struck): void {
  if (!canFall(by)) return;
  const foiled = result === "parried" || result === "dodged";
  const roll = play.roll("landing", D20, by, [...approach.terms(by), ...term("Term.foiled", foiled ? FOILED : 0)]);
  const falls = roll.total <= UP_TO.failed;
  play.tell("6.2", about(falls ? "Landing.bad" : "Landing.good", by), roll);
  if (falls) knockDown(play, "6.2", by);
}

export const leap = manoeuvre({
  id: "leap",
  rule: "6.2",
  uses: { refusal: cannotLeapWith },
  options: [...BLOW_OPTIONS, LEAP_MODIFIER],
  dice: [...rushDice(LEAP), "landing"],
  refusal: ({ fight, by, target, targets }) =>
    cannotRush(fight, by, target, LEAP) ?? tooManyOpponents(fight, by, targets),
  run(play, attempt, exchange) {
    const [approach, blow] = [asDeclared(LEAP, attempt), blowIn(attempt)];
    beginAttack(play, "leap", blow);
    const struck = rush(play, approach, blow, exchange);
    if (struck) rollLanding(play, approach, blow.by, struck);
    else knockDown(play, "6.2", blow.by);
  },
  odds: (attempt, defence) => rushOdds(attempt.fight, asDeclared(LEAP, attempt), blowIn(attempt), defence),
});
