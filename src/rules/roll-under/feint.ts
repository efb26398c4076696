/** B.1. */
import { named } from "../engine/message.ts";
import { isOut, mean } from "./fighter.ts";
import { msg, term } from "./messages.ts";
import { passes, type Test } from "./roll.ts";
import { passInitiative } from "./round.ts";
import type { Fighter, Given, Play } from "./types.ts";

const FOOLED = term("Action.feint", -5);

export function onceFooled(given: Given): Given {
  return { ...given, modifiers: [...FOOLED, ...given.modifiers], fooled: true };
}

export const FEINT_DICE = ["feint", "feintOpposed", "feintDamage"];

export function witsTest(die: "feint" | "feintOpposed", by: Fighter): Test {
  const value = mean(by, die === "feint" ? "illusionism" : "courage", "unarmed");
  return { die, by, value, modifiers: term("Value.level", -Math.floor(by.sheet.level / 2)) };
}

/** Plays the feint in a row of its own. */
export function feint(play: Play, attacker: Fighter, target: Fighter): "failed" | "seen" | "fooled" {
  const names = { name: named(attacker), target: named(target) };
  play.open(msg("Title.feint", names));
  if (!passes(play, "B.1", witsTest("feint", attacker))) {
    passInitiative(play, "B.1", target, attacker);
    play.conclude(msg("Outcome.feintFailed", names), "miss");
    return "failed";
  }
  const result = !isOut(target) && passes(play, "B.1", witsTest("feintOpposed", target)) ? "seen" : "fooled";
  play.conclude(msg(`Outcome.${result}`, names), result === "seen" ? "defended" : "hit");
  return result;
}
