/** B.5. */
import { named } from "../engine/message.ts";
import type { Question } from "../engine/question.ts";
import type { Term } from "../engine/terms.ts";
import { BLOW_DICE, freeAttack } from "./blow.ts";
import { isOut, mean, score, whyHeld } from "./fighter.ts";
import { hurt, letGo, rollFall } from "./harm.ts";
import { about, between, msg, term } from "./messages.ts";
import { passes, probabilityOf, type Test } from "./roll.ts";
import { passInitiative } from "./round.ts";
import type { Fighter, Given, Play } from "./types.ts";

const SEIZE = 4;
export const AFTER_THROW = [-2, -1];
export const AFTER_FAILURE = -2;

export const THROW_DICE = ["seize", "escape", "grip", "fall", ...BLOW_DICE];

export function seizeTest(by: Fighter, modifiers: Term[]): Test {
  return { die: "seize", by, value: score(by, "unarmed"), modifiers };
}

export function throwTest(thrower: Fighter, given: Given): Test {
  return seizeTest(thrower, [...term("Action.throw", SEIZE), ...given.modifiers]);
}

export function escapeTest(by: Fighter): Test {
  return { die: "escape", by, value: score(by, "unarmed") };
}

export function gripTest(by: Fighter): Test {
  return { die: "grip", by, value: mean(by, "strength", "dexterity") };
}

/** B.2 and B.5: the Unarmed test of a fighter who has just been seized. */
export function slipsAway(play: Play, rule: string, victim: Fighter): boolean {
  if (isOut(victim) || !passes(play, rule, escapeTest(victim))) return false;
  play.conclude(about("Outcome.slipped", victim), "defended");
  return true;
}

export function throwOpponent(play: Play, thrower: Fighter, target: Fighter, given: Given): void {
  const names = { name: named(thrower), target: named(target) };
  play.open(msg("Title.throw", names));
  if (passes(play, "B.5", throwTest(thrower, given))) {
    return heave(play, thrower, target);
  }
  play.conclude(msg("Outcome.notSeized", names), "miss");
  passInitiative(play, "B.5", target, thrower);
  freeAttack(play, target, thrower);
}

/** The throw once the opponent is seized, in the row that is open. */
export function heave(play: Play, thrower: Fighter, target: Fighter): void {
  if (slipsAway(play, "B.5", target) || floors(play, thrower, target) || isOut(target)) return;
  if (play.ask(() => reversalQuestion(target, thrower)).option === "attack") {
    return freeAttack(play, target, thrower, AFTER_FAILURE);
  }
  play.open(between("Title.throw", target, thrower));
  floors(play, target, thrower);
}

function floors(play: Play, thrower: Fighter, target: Fighter): boolean {
  const names = { name: named(thrower), target: named(target) };
  if (!passes(play, "B.5", gripTest(thrower))) {
    play.conclude(msg("Outcome.notThrown", names), "miss");
    return false;
  }
  const damage = hurt(play, "B.5", target, rollFall(play, thrower));
  letGo(play, target);
  passInitiative(play, "B.5", thrower, target);
  play.conclude(msg("Outcome.thrown", { ...names, damage }), "hit");
  for (const modifier of AFTER_THROW) freeAttack(play, thrower, target, modifier);
  return true;
}

export function reversalQuestion(fighter: Fighter, thrower: Fighter): Question {
  const refusal = whyHeld(fighter);
  return {
    id: "reversal",
    fighter: fighter.id,
    words: between("Question.reversal", fighter, thrower),
    options: [
      { id: "throw", label: msg("Option.reverse"), ...(refusal && { refusal }) },
      { id: "attack", label: msg("Option.freeAttack") },
    ],
    // A throw brings two free attacks for one, so it is worth an even chance.
    best: () => (!refusal && probabilityOf(gripTest(fighter)) >= 0.5 ? "throw" : "attack"),
  };
}
