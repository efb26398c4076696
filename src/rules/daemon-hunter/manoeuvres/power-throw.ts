/** 6.7: the power throw. */
import { D4 } from "../../engine/dice.ts";
import { has } from "../../engine/fighter.ts";
import type { Term } from "../../engine/terms.ts";
import { ATTACK_OPTIONS } from "../blow/attack.ts";
import type { Defence } from "../blow/defence.ts";
import { DAMAGE_MODIFIER, modified } from "../blow/modifiers.ts";
import { hurt } from "../fighter/hit-points.ts";
import { skillLevel } from "../fighter/skills.ts";
import { sum } from "../fighter/sums.ts";
import { between, msg } from "../messages.ts";
import { chanceToLead } from "../odds/chances.ts";
import { chanceToConnect } from "../odds/landings.ts";
import { diceLosses, oddsOfLosses } from "../odds/losses.ts";
import { cannotReach } from "../round/engagement.ts";
import { CONTEST_DICE, strengthContest, strengthTerms } from "../round/strength-contests.ts";
import type { Fighter } from "../types.ts";
import { knockDown } from "../wounds/conditions.ts";
import { beginAttack, CONNECT_DICE, rollToConnect, type Venture, ventureOdds } from "./connect.ts";
import { attackIn, type Attempt, manoeuvre } from "./manoeuvre.ts";

/** Flat: no pierce roll, no Endurance, no wound penalty, no bleeding. */
const DAMAGE = D4;

/** Strength counts for anyone; Unarmed 2 adds the rest. */
function throwTerms(by: Fighter): Term[] {
  const attack = sum(by).bonus("str");
  if (skillLevel(by, "unarmed") >= 2) attack.bonus("agi").skill("fighter").gain("unarmed", "attack");
  return attack.unarmed("hold").for("attack");
}

function gripTerms(by: Fighter): Term[] {
  return sum(by).bonus("str").unarmed("grip").for("str");
}

function ventureOf(attempt: Attempt): Venture {
  const { by, target } = attempt;
  const attack = attackIn(attempt, throwTerms(by));
  const odds = (defence: Defence | null) => {
    const thrown = chanceToConnect(attack, defence) * chanceToLead(gripTerms(by), strengthTerms(target));
    return oddsOfLosses(target, thrown, diceLosses(DAMAGE, attempt.given.damageModifier));
  };
  return { attack, odds };
}

export const powerThrow = manoeuvre({
  id: "powerThrow",
  rule: "6.7",
  options: [...ATTACK_OPTIONS, DAMAGE_MODIFIER],
  dice: [...CONNECT_DICE, ...CONTEST_DICE, "damage"],
  refusal: cannotReach,
  run(play, attempt) {
    const { by, target } = attempt;
    beginAttack(play, "powerThrow", attempt);
    if (rollToConnect(play, ventureOf(attempt)).result !== "landed") return;
    if (strengthContest(play, "6.7", attempt, gripTerms(by)) <= 0) {
      return play.conclude(between("Throw.resisted", by, target), "defended");
    }
    const { damageModifier } = attempt.given;
    const damage = play.roll("damage", DAMAGE, by, damageModifier ? modified([], damageModifier) : undefined);
    const count = Math.max(damage.total, 0);
    play.tell("6.7", msg("Damage.flat"), damage);
    knockDown(play, "6.7", target);
    hurt(play, target, count);
    play.conclude(between("Throw.thrown", by, target, { count }), has(target, "dead") ? "death" : "hit");
  },
  odds: (attempt, defence) => ventureOdds(attempt.fight, ventureOf(attempt), defence),
});
