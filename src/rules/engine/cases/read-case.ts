/** From a case as written to a fight and its steps. Everything that can be checked before playing is checked here. */
import * as v from "valibot";
import { MAX_TARGETS, type OptionRange } from "../action.ts";
import type { CaseFormat, CommonStep } from "../case-format.ts";
import type { FieldValues } from "../field.ts";
import { type Fight, type Fighter, isSame } from "../fight.ts";
import type { InterventionTask } from "../intervention.ts";
import type { Profile, ValueSpec } from "../profile.ts";
import { diceNamesOf, type Ruleset } from "../ruleset.ts";
import { CaseError, shown, within } from "./case-error.ts";
import { MAX_FIGHTERS, MAX_LISTED_DICE, MAX_METRES, MAX_STEPS } from "./limits.ts";
import type { NamedDice } from "./named-dice.ts";
import { anObject, readValue } from "./read-value.ts";

export const END_ROUND = "endRound";

export interface CaseStep {
  /** "step 2", for errors. */
  where: string;
  /** What the ruleset's format is given. */
  written: CommonStep;
  dice: NamedDice;
  /** Of a step that is the GM's, and so has no `by`. */
  intervention?: InterventionTask;
}

export interface Case {
  name: string;
  fight: Fight;
  steps: CaseStep[];
}

/** Ids are used as keys of plain objects. */
export const fighterId = v.pipe(
  v.string(),
  v.check(
    (id) => id !== "" && !(id in Object.prototype),
    (issue) => `${shown(issue.input)} cannot be a fighter's id`,
  ),
);

export function listOf<T>(item: v.GenericSchema<unknown, T>, max: number, what: string): v.GenericSchema<unknown, T[]> {
  const tooMany = (issue: { received: string }) => `${issue.received} ${what}, and the limit is ${max}`;
  return v.pipe(v.array(v.unknown()), v.maxLength(max, tooMany), v.array(item));
}

export function headingOf({ id }: Profile) {
  return { name: v.string(), ruleset: v.literal(id), expect: v.optional(v.unknown()) };
}

export function readCase(format: CaseFormat, written: unknown): Case {
  const { profile } = format.ruleset;
  const schema = v.strictObject({
    ...headingOf(profile),
    settings: v.optional(v.pipe(anObject, settingsSchema(profile)), {}),
    fighters: anObject,
    steps: listOf(v.unknown(), MAX_STEPS, "steps"),
  });
  const { name, settings, fighters, steps } = readValue(schema, written, "");
  const fight: Fight = {
    round: 1,
    settings,
    fighters: readFighters(format, fighters),
    distances: {},
    cornered: {},
    cutOff: {},
    confirmDeaths: false,
  };
  const readStep = stepReader(format, Object.keys(fighters));
  return { name, fight, steps: steps.map((step, index) => readStep(step, `step ${index + 1}`)) };
}

export function settingsSchema({ settings }: Profile) {
  return v.strictObject(Object.fromEntries(settings.map((spec) => [spec.id, valueSchema(spec)])));
}

function valueSchema(spec: ValueSpec): v.GenericSchema {
  switch (spec.kind) {
    case "toggle":
      return v.optional(v.boolean(), spec.initial);
    case "choice":
      return v.optional(v.picklist(spec.choices), spec.initial);
    case "dice":
      return v.optional(v.string(), spec.initial);
    case "optionalNumber":
      return v.nullish(v.pipe(v.number(), v.integer()), null);
    case "number": {
      const inRange = v.pipe(v.number(), v.minValue(spec.min ?? -Infinity), v.maxValue(spec.max ?? Infinity));
      return v.optional(spec.decimals ? inRange : v.pipe(inRange, v.integer()), spec.initial);
    }
  }
}

function readFighters(format: CaseFormat, fighters: Record<string, unknown>): Fighter[] {
  const ids = readValue(listOf(fighterId, MAX_FIGHTERS, "fighters"), Object.keys(fighters), "fighters");
  return ids.map((id) => {
    const where = `fighter ${shown(id)}`;
    const written = readValue(anObject, fighters[id], where);
    return within(where, () => format.fighter(id, readValue(format.fighterSchema, written, where)));
  });
}

/** A step may hold any option of any action, so that a run of steps can share its keys. */
function optionsSchema({ actions }: Ruleset) {
  const ranges = new Map<string, OptionRange[]>();
  for (const { id, takes } of actions.flatMap((action) => action.options)) {
    const known = ranges.get(id) ?? [];
    if (!known.some((range) => isSame(range, takes))) ranges.set(id, [...known, takes]);
  }
  const schemaOf = (all: OptionRange[]) => (all[0] && !all[1] ? rangeSchema(all[0]) : v.union(all.map(rangeSchema)));
  return v.object(Object.fromEntries([...ranges].map(([id, all]) => [id, v.optional(schemaOf(all))])));
}

function rangeSchema(range: OptionRange): v.GenericSchema {
  switch (range.kind) {
    case "toggle":
      return v.boolean();
    case "number":
      return v.pipe(v.number(), v.integer(), v.minValue(range.min), v.maxValue(range.max));
    case "choice":
      return range.ids ? v.picklist(range.ids) : v.string();
  }
}

function stepReader(format: CaseFormat, ids: string[]): (step: unknown, where: string) => CaseStep {
  const fighter = v.pipe(
    v.string(),
    v.check(
      (id) => ids.includes(id),
      (issue) => `unknown fighter ${shown(issue.input)}`,
    ),
  );
  const faces = v.lazy((input) => (Array.isArray(input) ? listOf(v.number(), MAX_LISTED_DICE, "dice") : v.number()));
  const dice = v.strictObject(Object.fromEntries(diceNamesOf(format.ruleset).map((name) => [name, v.optional(faces)])));
  const common = v.object({
    by: v.optional(fighter),
    do: v.string(),
    at: v.optional(v.lazy((input) => (Array.isArray(input) ? listOf(fighter, MAX_TARGETS, "targets") : fighter))),
    distance: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_METRES)), 1),
    dice: v.optional(v.pipe(anObject, dice), {}),
  });

  const optionKeys = optionsSchema(format.ruleset);
  const isOwn = (key: string) => !Object.hasOwn(common.entries, key) && !Object.hasOwn(optionKeys.entries, key);

  // Its other keys are its options, which the rules check.
  const interventionSchema = v.objectWithRest(
    {
      do: v.string(),
      at: v.lazy((input) => (Array.isArray(input) ? listOf(fighter, MAX_FIGHTERS, "fighters") : fighter)),
      opponent: v.exactOptional(fighter),
      dice: common.entries.dice,
    },
    v.union([v.string(), v.number(), v.boolean()]),
  );
  const readIntervention = (step: unknown, where: string): CaseStep => {
    const { do: id, at, opponent, dice, ...options } = readValue(interventionSchema, step, where);
    const fighters = [at].flat();
    const written = {
      ...(readValue(format.stepSchema, {}, where) as object),
      by: "",
      do: id,
      at: fighters,
      distance: 1,
      options,
    };
    const intervention: InterventionTask = { kind: "intervention", do: id, fighters, opponent, options };
    return { where, written, dice, intervention };
  };

  return (step, where) => {
    const whole = readValue(anObject, step, where);
    if (format.ruleset.interventions?.some(({ id }) => id === whole.do)) return readIntervention(step, where);
    const keys = Object.entries(whole);
    const ownKeys = Object.fromEntries(keys.filter(([key]) => isOwn(key)));
    const own = readValue(format.stepSchema, ownKeys, where) as object;
    const options = readValue(optionKeys, step, where) as FieldValues;
    const { by, do: action, at = [], distance, dice } = readValue(common, step, where);
    const targets = [at].flat();
    if (action !== END_ROUND && !by) throw new CaseError(where, 'missing key "by"');
    if (action === END_ROUND && (by || targets.length > 0)) {
      throw new CaseError(where, `"${END_ROUND}" takes neither "by" nor "at"`);
    }
    return { where, written: { ...own, by: by ?? "", do: action, at: targets, distance, options }, dice };
  };
}
