/** A card copied as a case: its record, checked before it is run. */
import * as v from "valibot";
import { MAX_TARGETS } from "../action.ts";
import type { CaseFormat } from "../case-format.ts";
import { misfitAmong } from "../field.ts";
import { type Fight, findFighter, GEAR_PLACES } from "../fight.ts";
import { isOpen } from "../question.ts";
import { type FightRecord, formulaOf, type Need, Replay, type StoredAnswer } from "../record.ts";
import type { Ruleset } from "../ruleset.ts";
import { fightersNamedBy } from "../task.ts";
import { upgradeRecord } from "../upgrade.ts";
import { CaseError, shown, within } from "./case-error.ts";
import { MAX_ANSWERS, MAX_FIGHTERS, MAX_LISTED_DICE, MAX_STEPS } from "./limits.ts";
import { checkFaces } from "./named-dice.ts";
import { fighterId, headingOf, listOf, settingsSchema } from "./read-case.ts";
import { anObject, readValue } from "./read-value.ts";

const number = v.pipe(v.number(), v.finite());
const tally = v.record(v.string(), v.union([number, v.array(v.string())]));

const fieldValues = v.record(v.string(), v.union([v.string(), number, v.boolean()]));
const flag = v.exactOptional(v.boolean());

const way = v.strictObject({
  metres: number,
  climb: v.exactOptional(number),
  cornered: flag,
  cutOff: flag,
  walledOff: flag,
});

const gear = v.looseObject({
  id: v.string(),
  name: v.string(),
  type: v.string(),
  place: v.picklist(GEAR_PLACES),
  damaged: v.boolean(),
});

const task = v.variant("kind", [
  v.strictObject({
    kind: v.literal("action"),
    declaration: v.strictObject({
      by: fighterId,
      do: v.string(),
      at: listOf(fighterId, MAX_TARGETS, "targets"),
      options: fieldValues,
      override: flag,
    }),
    outOfTurn: flag,
    together: flag,
  }),
  v.strictObject({
    kind: v.literal("intervention"),
    do: v.string(),
    fighters: listOf(fighterId, MAX_FIGHTERS, "fighters"),
    opponent: v.exactOptional(fighterId),
    options: fieldValues,
  }),
  v.strictObject({ kind: v.picklist(["startTurn", "endTurn", "sitOut"]), fighter: fighterId }),
  v.strictObject({ kind: v.literal("holds"), fighter: fighterId, lost: listOf(fighterId, MAX_FIGHTERS, "fighters") }),
  v.strictObject({
    kind: v.literal("walk"),
    fighter: fighterId,
    walk: v.picklist(["toward", "away"]),
    other: v.string(),
    metres: number,
    apart: number,
  }),
  v.strictObject({ kind: v.literal("initiative"), fighters: listOf(fighterId, MAX_FIGHTERS, "fighters") }),
  v.strictObject({ kind: v.picklist(["startFight", "startRound", "endRound", "endFight"]) }),
]);

export function isRecordCase(written: unknown): boolean {
  return v.is(anObject, written) && Object.hasOwn(written, "record");
}

export function readRecord(format: CaseFormat, written: unknown): { name: string; record: FightRecord } {
  const fight = fightSchema(format);
  const answer = v.lazy((input): v.GenericSchema<unknown, StoredAnswer> => {
    const has = (key: string) => v.is(anObject, input) && key in input;
    if (has("measured")) return v.strictObject({ measured: v.strictTuple([way, way]) });
    if (has("present")) return v.strictObject({ present: fight });
    if (has("question"))
      return v.strictObject({ question: v.string(), option: v.string(), fields: v.exactOptional(fieldValues) });
    return v.strictObject({
      die: v.string(),
      formula: v.exactOptional(v.string()),
      faces: listOf(number, MAX_LISTED_DICE, "dice"),
    });
  });
  const schema = v.strictObject({
    ...headingOf(format.ruleset.profile),
    record: v.pipe(
      v.unknown(),
      v.transform(upgradeRecord),
      v.strictObject({
        fight,
        tasks: listOf(task, MAX_STEPS, "tasks"),
        answers: listOf(answer, MAX_ANSWERS, "answers"),
      }),
    ),
  });
  const { name, record } = readValue(schema, written, "");
  const stranger = fightersNamedBy(record.tasks).find((id) => !findFighter(record.fight, id));
  if (stranger !== undefined) throw new CaseError("record.tasks", `unknown fighter ${shown(stranger)}`);
  checkAnswers(format.ruleset, record);
  return { name, record };
}

function fightSchema(format: CaseFormat): v.GenericSchema<unknown, Fight> {
  const { profile } = format.ruleset;
  const effect = v.strictObject({
    id: v.picklist(profile.effects.map(({ id }) => id)),
    place: v.string(),
    critical: v.boolean(),
    treated: v.boolean(),
    turns: v.nullable(number),
    fresh: v.boolean(),
    by: v.string(),
    stage: number,
    amount: number,
    mode: v.string(),
  });
  const fighter = v.strictObject({
    id: fighterId,
    side: v.string(),
    player: v.boolean(),
    orders: v.strictObject({
      defence: v.string(),
      counters: v.picklist(["ask", "take", "decline"]),
      aim: v.optional(v.string()),
      handedOver: flag,
    }),
    sheet: sheetSchema(format),
    pools: v.strictObject(Object.fromEntries(profile.pools.map(({ id }) => [id, number]))),
    effects: v.array(effect),
    gear: v.array(gear),
    round: tally,
    combat: tally,
  });
  return v.strictObject({
    round: v.pipe(number, v.integer(), v.minValue(0)),
    settings: settingsSchema(profile),
    fighters: listOf(fighter, MAX_FIGHTERS, "fighters"),
    distances: v.record(v.string(), v.record(v.string(), number)),
    mapped: v.exactOptional(v.array(v.string())),
    cornered: v.record(v.string(), v.array(v.string())),
    cutOff: v.record(v.string(), v.array(v.string())),
    walledOff: v.exactOptional(v.record(v.string(), v.array(v.string()))),
    climbs: v.exactOptional(v.record(v.string(), v.record(v.string(), number))),
    onMap: flag,
    confirmDeaths: v.boolean(),
  });
}

/** A sheet must hold every figure that a default fighter's does, or the rules would add up to nothing. */
function sheetSchema(format: CaseFormat): v.GenericSchema<unknown, object> {
  const figuresOf = (model: object): v.GenericSchema<unknown, object> => {
    const entries: v.ObjectEntries = {};
    for (const [key, value] of Object.entries(model)) {
      if (typeof value === "number") entries[key] = v.nullable(number);
      else if (v.is(anObject, value)) entries[key] = figuresOf(value);
    }
    return v.looseObject(entries);
  };
  return figuresOf(format.fighter("model", v.parse(format.fighterSchema, {})).sheet);
}

/** Each answer is held against what the rules ask for once they have had those before it. */
function checkAnswers(ruleset: Ruleset, record: FightRecord): void {
  const replay = new Replay(ruleset, { ...record, answers: [] });
  for (const [index, answer] of record.answers.entries()) {
    within(`record.answers #${index + 1}`, () => checkAnswer(answer, replay.advance().need));
    replay.add(answer);
  }
}

function checkAnswer(answer: StoredAnswer, need: Need | null): void {
  if (!need) throw new Error("the action is over before this answer");
  if ("present" in answer) return;
  if ("die" in need) {
    const { name, dice } = need.die;
    if (!("die" in answer) || answer.die !== name) throw new Error(`expected the die "${name}"`);
    const formula = formulaOf(dice);
    if ((answer.formula ?? formula) !== formula)
      throw new Error(`"${name}" is ${formula}, not ${shown(answer.formula)}`);
    checkFaces(name, dice, answer.faces);
  } else if ("measure" in need) {
    if (!("measured" in answer)) throw new Error("expected a distance");
  } else {
    const { question } = need;
    if (!("question" in answer) || answer.question !== question.id) {
      throw new Error(`expected the choice "${question.id}"`);
    }
    if (!isOpen(question, answer.option)) throw new Error(`${shown(answer.option)} cannot be chosen here`);
    const misfit = misfitAmong(question.fields ?? [], answer.fields ?? {});
    if (misfit) throw new Error(`${shown(misfit.id)} cannot be ${shown(answer.fields?.[misfit.id])}`);
  }
}
