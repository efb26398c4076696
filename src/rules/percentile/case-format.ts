import * as v from "valibot";
import type { CaseFormat } from "../engine/case-format.ts";
import { formatDice, parseDice } from "../engine/dice.ts";
import { has, newEffect, stateOf } from "../engine/fighter.ts";
import { isOpen } from "../engine/question.ts";
import { percentile } from "./index.ts";
import { DISCIPLINE_IDS, profile } from "./profile.ts";
import type { Percentile, Weapon } from "./types.ts";

const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(10_000));
const CONDITIONS = profile.effects.map(({ id }) => id).filter((id) => id !== "dead");

const fighterSchema = v.strictObject({
  strength: v.optional(whole, 10),
  agility: v.optional(whole, 10),
  attack: v.optional(whole, 50),
  armour: v.optional(whole, 0),
  discipline: v.nullish(v.picklist(DISCIPLINE_IDS), "none"),
  damage: v.nullish(v.string()),
  wounds: v.optional(whole, 0),
  conditions: v.optional(v.array(v.picklist(CONDITIONS)), []),
});

const stepSchema = v.strictObject({ defence: v.optional(v.picklist(profile.defences)) });

function weaponOf(damage: string): Weapon {
  const gear = { id: "weapon", name: "weapon", type: "percentileWeapon", place: "hand", damaged: false } as const;
  return { ...gear, damage: formatDice(parseDice(damage)) };
}

export const caseFormat: CaseFormat<
  Percentile,
  v.InferOutput<typeof fighterSchema>,
  v.InferOutput<typeof stepSchema>
> = {
  ruleset: percentile,
  fighterSchema,
  stepSchema,
  fighter: (id, { damage, wounds, conditions, ...sheet }) => ({
    id,
    side: id,
    player: false,
    orders: { defence: "best", counters: "decline" },
    sheet,
    pools: { wounds, oldWounds: 0 },
    effects: [...new Set(conditions)].map((condition) => newEffect(condition)),
    gear: typeof damage === "string" ? [weaponOf(damage)] : [],
    round: {},
    combat: {},
  }),
  answer: (question, { defence }) => (defence && isOpen(question, defence) ? defence : question.best()),
  fighterResult: (fighter) => ({
    state: stateOf(fighter),
    wounds: fighter.pools.wounds,
    conditions: CONDITIONS.filter((id) => has(fighter, id)).sort(),
  }),
  stepResult: () => ({}),
};
