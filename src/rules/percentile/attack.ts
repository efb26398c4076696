/** An attack, a hold or a throw: the roll, the parry, and what follows (rules 2, 6 and 8). */
import type { Option } from "../engine/field.ts";
import { isTracked } from "../engine/fight.ts";
import { putEffect } from "../engine/fighter.ts";
import { type Message, named } from "../engine/message.ts";
import type { Odds } from "../engine/odds.ts";
import { answerByOrders, type Question } from "../engine/question.ts";
import { closeIn } from "../engine/reach.ts";
import { addTerm, sumOf, type Term } from "../engine/terms.ts";
import { attackTerms, hasSpent, parryTerms, spend, whyHelpless } from "./fighter.ts";
import { dealDamage, stunRoll } from "./harm.ts";
import { takeHold } from "./hold.ts";
import { about, between, keyOf, msg, option } from "./messages.ts";
import { oddsOfLanding } from "./odds.ts";
import { passes, probabilityOf } from "./roll.ts";
import { LAST_IN } from "./round.ts";
import type { Attempt, Fight, Fighter, Play } from "./types.ts";

export const MODIFIER_RANGE = { min: -100, max: 100 };
const ANSWER_MODIFIER = option.answerModifier(MODIFIER_RANGE);

const modified = (terms: Term[], modifier: number) => addTerm(terms, keyOf("Term.modifier"), modifier);

function chanceOf({ move, attacker, target, modifier }: Attempt): Term[] {
  return modified(attackTerms(attacker, move, target), modifier);
}

export function attack(play: Play, attempt: Attempt): void {
  const { move, attacker, target, weapon } = attempt;
  const names = { name: named(attacker), target: named(target) };
  play.open(weapon ? msg("Title.armed", { ...names, weapon: weapon.name }) : msg(`Title.${move}`, names));
  spend(play.fight, attacker, "action");
  if (!weapon?.ranged) closeIn(play, attacker, target);

  if (!passes(play, move === "attack" ? "2" : "6", "attack", attacker, chanceOf(attempt))) {
    return play.conclude(msg("Outcome.missed", names), "miss");
  }
  const answer = play.ask(() => parryQuestion(play.fight, attempt));
  if (answer.option === "parry") {
    spend(play.fight, target, "parry");
    if (passes(play, "2", "parry", target, modified(parryTerms(target), ANSWER_MODIFIER.of(answer.fields)))) {
      return play.conclude(msg("Outcome.parried", names), "defended");
    }
  }
  if (move === "attack") dealDamage(play, attacker, target, weapon);
  else if (move === "hold") takeHold(play, attacker, target);
  else floor(play, attacker, target);
}

export function attackOdds(fight: Fight, attempt: Attempt, defence?: string): Odds {
  const { target, defenceModifier } = attempt;
  const question = parryQuestion(fight, attempt);
  const choice = defence ?? answerByOrders(question, target) ?? question.best();
  const aimed = probabilityOf(sumOf(chanceOf(attempt)));
  return oddsOfLanding(fight, attempt, aimed * unparried(fight, target, choice, defenceModifier));
}

/** Rule 8. */
function floor(play: Play, attacker: Fighter, victim: Fighter): void {
  putEffect(victim, "prone");
  if (isTracked(play.fight)) {
    LAST_IN.set(victim, play.fight.round + 1);
    play.announce("8", about("Note.actsLast", victim));
  }
  stunRoll(play, victim, 1);
  play.conclude(between("Outcome.thrown", attacker, victim), "hit");
}

/** It is asked only of a successful attack, so its odds take that success as given. */
function parryQuestion(fight: Fight, attempt: Attempt): Question {
  const { move, attacker, target, defenceModifier } = attempt;
  const refusal = whyNoParry(fight, target, defenceModifier);
  const parry: Option = { id: "parry", label: msg("Order.parry") };
  if (refusal) parry.refusal = refusal;
  else if (isTracked(fight)) parry.left = 1;
  return {
    id: "defence",
    fighter: target.id,
    order: "defence",
    words: between(`Question.${move}`, attacker, target),
    options: [parry, { id: "none", label: msg("Order.none") }],
    fields: ANSWER_MODIFIER.fields(defenceModifier),
    best: () => (refusal ? "none" : "parry"),
    odds: (choice, fields) =>
      oddsOfLanding(
        fight,
        attempt,
        unparried(fight, target, choice, fields ? ANSWER_MODIFIER.of(fields) : defenceModifier),
      ),
  };
}

function whyNoParry(fight: Fight, fighter: Fighter, modifier: number): Message | undefined {
  if (hasSpent(fight, fighter, "parry")) return about("Refusal.parried", fighter);
  if (sumOf(parryTerms(fighter)) + modifier <= 0) return about("Refusal.noChance", fighter);
  return whyHelpless(fighter);
}

function unparried(fight: Fight, target: Fighter, choice: string, modifier: number): number {
  if (choice !== "parry" || whyNoParry(fight, target, modifier)) return 1;
  return 1 - probabilityOf(sumOf(parryTerms(target)) + modifier);
}
