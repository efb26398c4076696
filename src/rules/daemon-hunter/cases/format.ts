/** Daemon Hunter's cases. A step's options and dice are those that the actions declare. */
import * as v from "valibot";
import type { Declaration } from "../../engine/action.ts";
import type { CaseFormat, CommonStep } from "../../engine/case-format.ts";
import type { FieldValues } from "../../engine/field.ts";
import { fighterOf, lyingId, setDistance } from "../../engine/fight.ts";
import { gearOf, stateOf } from "../../engine/fighter.ts";
import { type Answer, isOpen, type Question } from "../../engine/question.ts";
import { actionOf } from "../../engine/task.ts";
import { acOf } from "../fighter/armour.ts";
import { inHand } from "../fighter/hands.ts";
import { daemonHunter } from "../index.ts";
import { RIPOSTE_IDS } from "../manoeuvres/taunt.ts";
import { oddsOfLosses } from "../odds/losses.ts";
import { onTheGround } from "../round/moving-weapons.ts";
import type { DaemonHunter, Fight, Fighter } from "../types.ts";
import { isLimb } from "../unarmed/bare-strikes.ts";
import { IMPROVISED_ID } from "../unarmed/improvised-weapons.ts";
import { woundOf } from "../wounds/table.ts";
import { fighterFrom, fighterSchema, type WrittenFighter } from "./fighter.ts";

const flag = v.optional(v.boolean());
const defence = v.picklist(["parry", "dodge", "none", "parry:second", "parry:foot", "parry:knee"]);

/** One action of a counter: `do`, perhaps `blows`, and its options. */
const counterAction = v.objectWithRest(
  { do: v.picklist(daemonHunter.actions.flatMap(({ id, group }) => (group === "attack" ? id : []))) },
  v.union([v.string(), v.number(), v.boolean()]),
);

/** A step's answers, and the GM's waiver. */
const stepSchema = v.strictObject({
  defence: v.optional(
    v.lazy((input) => (typeof input === "object" ? v.record(v.string(), defence) : defence)),
    "none",
  ),
  counter: v.optional(
    v.lazy((input) =>
      Array.isArray(input) ? v.array(counterAction) : typeof input === "object" ? counterAction : v.boolean(),
    ),
  ),
  riposte: v.optional(v.picklist([...RIPOSTE_IDS, "none"]), "none"),
  hit: flag,
  override: flag,
});

type WrittenStep = v.InferOutput<typeof stepSchema>;
type Step = WrittenStep & CommonStep;

/** Section 8's, and not the markers of 1.3 and 2.5. */
const CONDITIONS = ["prone", "shaken", "dazed", "unconscious", "coma", "blind", "held", "pinned"];

function checkNames(fight: Fight, step: Step): void {
  for (const id of typeof step.defence === "object" ? Object.keys(step.defence) : []) fighterOf(fight, id);
  for (const id of [step.options.with, step.options.weapon]) {
    const known =
      typeof id !== "string" ||
      isLimb(id) ||
      id === IMPROVISED_ID ||
      fight.fighters.some((fighter) => gearOf(fighter, id));
    if (!known) throw new Error(`unknown weapon ${JSON.stringify(id)}`);
  }
}

/** For `pickUp`, the step's distance is to the weapon. */
function placeWeapons(fight: Fight, by: Fighter, metres: number): void {
  for (const { owner, weapon } of onTheGround(fight, by))
    setDistance(fight, by.id, lyingId(owner.id, weapon.id), metres);
}

/** A case leaves nothing to the menu's judgement: it strikes with the first weapon, and fires or charges only if told. */
function declaration(fight: Fight, step: Step): Declaration {
  checkNames(fight, step);
  const { by: id, do: action, at, override } = step;
  const by = fighterOf(fight, id);
  const options: FieldValues = { with: inHand(by)[0]?.id ?? "fist", fire: false, charge: false, ...step.options };
  if (options.side) options.place ??= options.side;
  if (action === "pickUp") placeWeapons(fight, by, step.distance);
  const found = action === "pickUp" && onTheGround(fight, by).find(({ weapon }) => weapon.id === options.weapon);
  if (found) options.weapon = found.id;
  return { by: id, do: action, at, options, ...(override && { override }) };
}

function defenceOf(step: Step, fighter: string): string {
  return typeof step.defence === "object" ? (step.defence[fighter] ?? "none") : step.defence;
}

/** A choice that cannot be made counts as the one that does nothing. */
function answer(question: Question, step: Step): string | Answer {
  if (question.turn && typeof step.counter === "object") {
    const fields = [step.counter].flat()[question.turn.actions];
    return fields && isOpen(question, question.turn.option) ? { option: question.turn.option, fields } : "decline";
  }
  const wanted: Record<string, [choice: string, otherwise: string]> = {
    defence: [defenceOf(step, question.fighter), "none"],
    counter: [step.counter ? "take" : "decline", "decline"],
    fire: [step.options.fire ? "fire" : "hold", "hold"],
    hit: [step.hit ? "hit" : "miss", "miss"],
    riposte: [step.riposte, "none"],
  };
  return wanted[question.id]?.find((id) => isOpen(question, id)) ?? question.best();
}

function fighterResult(fighter: Fighter): object {
  const { effects, gear } = fighter;
  const wounds = effects.filter(({ id }) => woundOf(id));
  return {
    state: stateOf(fighter),
    hp: fighter.pools.hp,
    ac: acOf(fighter),
    conditions: CONDITIONS.filter((id) => effects.some((effect) => effect.id === id)).sort(),
    wounds: wounds.map((w) => w.id + (w.critical ? ":critical" : "") + (w.treated ? ":treated" : "")).sort(),
    inHand: inHand(fighter)
      .map(({ id }) => id)
      .sort(),
    damaged: gear.flatMap(({ id, damaged }) => (damaged ? [id] : [])).sort(),
  };
}

export const caseFormat: CaseFormat<DaemonHunter, WrittenFighter, WrittenStep> = {
  ruleset: daemonHunter,
  fighterSchema,
  stepSchema,
  fighter: fighterFrom,
  declaration,
  answer,
  odds(fight, declared, step) {
    const target = fighterOf(fight, step.at[0] ?? step.by);
    const odds = actionOf(daemonHunter, step.do)?.odds?.(fight, declared, defenceOf(step, target.id));
    return odds && (step.hit || !odds.ifHit) ? odds : oddsOfLosses(target, 0);
  },
  fighterResult,
  stepResult: ({ facts }) => ({
    critical: facts.critical ?? 0,
    pushed: [...new Set(facts.pushed)].sort(),
    counter: facts.counter ?? null,
  }),
};
