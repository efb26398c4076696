/** The target's choice against a blow: a parry (A.3), a lock on it (B.3), a throw (B.5) or acrobatics (B.7). */
import type { FieldValues, Option } from "../engine/field.ts";
import { isTracked } from "../engine/fight.ts";
import type { Message } from "../engine/message.ts";
import type { Question } from "../engine/question.ts";
import { combatCount } from "../engine/stored.ts";
import type { Term } from "../engine/terms.ts";
import { parryTest } from "./blow.ts";
import { mean, whyHeld, whyOut, whySpent } from "./fighter.ts";
import { about, between, msg, option, term } from "./messages.ts";
import { profile } from "./profile.ts";
import type { Test } from "./roll.ts";
import { seizeTest } from "./throw.ts";
import type { Fight, Fighter, Given } from "./types.ts";

const LOCK_ON_PARRY = 6;
const THROW_FOR_PARRY = 3;
const ASSAULTS_PER_ACROBATICS = 3;

/** The assault in which it last tried them. */
export const LAST_ACROBATICS = combatCount("acrobaticsIn");

export const OUTFLANKED = term("Order.acrobatics", 4);

export const MODIFIER_RANGE = { min: -20, max: 20 };
const ANSWER_MODIFIER = option.answerModifier(MODIFIER_RANGE);

export const modifierTerm = (modifier: number): Term[] => term("Term.modifier", modifier);

/** With the modifier that came with the answer in place of the one declared. */
export function asAnswered(given: Given, fields?: FieldValues): Given {
  return fields ? { ...given, defenceModifier: ANSWER_MODIFIER.of(fields) } : given;
}

export function defenceQuestion(
  fight: Fight,
  attacker: Fighter,
  target: Fighter,
  given: Given,
  ids = profile.defences,
): Question {
  const optionOf = (id: string): Option => {
    const entry: Option = { id, label: msg(`Order.${id}`) };
    const refusal = whyNot(fight, target, id);
    if (refusal) entry.refusal = refusal;
    else if (id === "parry" && isTracked(fight)) entry.left = 1;
    return entry;
  };
  return {
    id: "defence",
    fighter: target.id,
    order: "defence",
    words: between("Question.defence", attacker, target),
    options: ids.map(optionOf),
    fields: ANSWER_MODIFIER.fields(given.defenceModifier),
    best: () => (whyNot(fight, target, "parry") ? "none" : "parry"),
  };
}

export function whyNot(fight: Fight, target: Fighter, defence: string): Message | undefined {
  if (defence === "none") return undefined;
  const unable = whyOut(target) ?? (defence === "parry" ? undefined : whyHeld(target));
  if (unable) return unable;
  if (defence !== "acrobatics") return whySpent(fight, target, "parry");
  const last = LAST_ACROBATICS.of(target);
  const round = last + ASSAULTS_PER_ACROBATICS;
  const tooSoon = last > 0 && isTracked(fight) && fight.round < round;
  return tooSoon ? about("Refusal.acrobatics", target, { round }) : undefined;
}

/** The test that would stop a hit. After acrobatics it is the plain parry, if that is still in hand. */
export function stoppingTest(fight: Fight, target: Fighter, defence: string, given: Given): Test | null {
  if (defence === "none" || whyNot(fight, target, defence === "acrobatics" ? "parry" : defence)) return null;
  const situation = modifierTerm(given.defenceModifier);
  if (defence === "throw") return seizeTest(target, [...term("Order.throw", THROW_FOR_PARRY), ...situation]);
  return parryTest(target, [...term("Order.lockParry", defence === "lockParry" ? LOCK_ON_PARRY : 0), ...situation]);
}

export function acrobaticsTest(by: Fighter, given: Given): Test {
  return {
    die: "acrobatics",
    by,
    value: mean(by, "unarmed", "intrusion"),
    modifiers: modifierTerm(given.defenceModifier),
  };
}
