import * as v from "valibot";
import type { CaseFormat } from "../engine/case-format.ts";
import { newEffect, stateOf } from "../engine/fighter.ts";
import { isOpen } from "../engine/question.ts";
import { moveOdds } from "./actions.ts";
import { rollUnder } from "./index.ts";
import { profile } from "./profile.ts";
import type { Fighter, RollUnder } from "./types.ts";

const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(10_000));
const CONDITIONS = profile.effects.map(({ id }) => id).filter((id) => id !== "down" && id !== "dead");

const fighterSchema = v.strictObject({
  courage: v.optional(whole, 10),
  dexterity: v.optional(whole, 10),
  strength: v.optional(whole, 10),
  unarmed: v.optional(whole, 10),
  illusionism: v.optional(whole, 10),
  intrusion: v.optional(whole, 10),
  level: v.optional(whole, 1),
  life: v.optional(whole, 30),
  protection: v.optional(whole, 0),
  attack: v.nullish(whole, null),
  parry: v.nullish(whole, null),
  conditions: v.optional(v.array(v.picklist(CONDITIONS)), []),
});

/** Each answers the question of that name. The option `intent` answers the holder's. */
const stepSchema = v.strictObject({
  defence: v.optional(v.picklist(profile.defences)),
  struggle: v.optional(v.picklist(["resist", "submit"])),
  reversal: v.optional(v.picklist(["throw", "attack"])),
});

export const caseFormat: CaseFormat<
  RollUnder,
  v.InferOutput<typeof fighterSchema>,
  v.InferOutput<typeof stepSchema>
> = {
  ruleset: rollUnder,
  fighterSchema,
  stepSchema,
  fighter(id, { life, conditions, ...sheet }) {
    const fighter: Fighter = {
      id,
      side: id,
      player: false,
      orders: { defence: "best", counters: "decline" },
      sheet: { ...sheet, lifeMax: life },
      pools: { life, staminaSpent: 0 },
      effects: [...new Set(conditions)].map((condition) => newEffect(condition)),
      gear: [],
      round: {},
      combat: {},
    };
    rollUnder.settle(fighter);
    return fighter;
  },
  answer(question, { defence, struggle, reversal, options }) {
    const wanted = { defence, struggle, reversal, press: String(options.intent ?? "") }[question.id];
    return wanted && isOpen(question, wanted) ? wanted : question.best();
  },
  fighterResult: (fighter) => ({
    state: stateOf(fighter),
    life: fighter.pools.life,
    staminaSpent: fighter.pools.staminaSpent,
    conditions: CONDITIONS.filter((id) => fighter.effects.some((effect) => effect.id === id)).sort(),
  }),
  stepResult: () => ({}),
  odds: (fight, declaration, { defence, reversal }) => moveOdds(fight, declaration, { defence, reversal }),
};
