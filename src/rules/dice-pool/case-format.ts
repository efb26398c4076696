import * as v from "valibot";
import type { CaseFormat } from "../engine/case-format.ts";
import { newEffect, stateOf } from "../engine/fighter.ts";
import { exchangeOf } from "./attacks.ts";
import { caseAttack } from "./case-attack.ts";
import { poolLeft, settle } from "./fighter.ts";
import { dicePool } from "./index.ts";
import { counterWith, exchangeOdds, FULL, hitOdds } from "./odds.ts";
import { rangedHit, rangedHitOf } from "./other-actions.ts";
import { KINDS, LEVELS, TRACK } from "./profile.ts";
import type { DicePool, Fighter, Weapon } from "./types.ts";

const CONDITIONS = ["disoriented", "prone", "snared", "staggered"] as const;
const STRENGTH_PLUS = /^\s*str\s*(?:([+−-])\s*(\d{1,2}))?\s*$/i;

const whole = (max: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const rating = v.optional(whole(30), 4);
const poolDice = v.optional(whole(1000), 0);

const weaponSchema = v.strictObject({
  power: v.lazy((input) =>
    typeof input === "string" && /^\s*[a-z]/i.test(input)
      ? v.pipe(v.string(), v.regex(STRENGTH_PLUS, 'expected a number, "str" or "str+2"'))
      : whole(100),
  ),
  level: v.picklist(LEVELS),
  stun: v.optional(v.boolean(), false),
  reach: v.optional(whole(10), 0),
  kind: v.optional(v.picklist(KINDS), "other"),
});

const fighterSchema = v.strictObject({
  body: rating,
  quickness: rating,
  strength: rating,
  intelligence: rating,
  willpower: rating,
  skill: rating,
  impact: v.optional(whole(100), 0),
  weapon: v.optional(weaponSchema),
  stun: v.optional(whole(TRACK), 0),
  physical: v.optional(whole(100), 0),
  conditions: v.optional(v.array(v.picklist(CONDITIONS)), []),
});

const stepSchema = v.strictObject({
  poolOpposed: poolDice,
  poolResist: poolDice,
  poolDodge: poolDice,
  defence: v.optional(v.picklist(["counter", FULL]), "counter"),
});

type Step = v.InferOutput<typeof stepSchema>;

const defenceOf = ({ defence, poolOpposed }: Step) => (defence === FULL ? FULL : counterWith(poolOpposed));

function weaponOf({ power, stun, ...values }: v.InferOutput<typeof weaponSchema>): Weapon {
  const [, sign, bonus = 0] = STRENGTH_PLUS.exec(String(power)) ?? [];
  return {
    id: "weapon",
    name: "weapon",
    type: "dicePoolWeapon",
    place: "hand",
    damaged: false,
    ...values,
    skill: "edged",
    power: typeof power === "number" ? power : Number(bonus) * (sign && sign !== "+" ? -1 : 1),
    addsStrength: typeof power === "string",
    stunDamage: stun,
    secondary: false,
    pair: false,
  };
}

export const caseFormat: CaseFormat<DicePool, v.InferOutput<typeof fighterSchema>, Step> = {
  ruleset: {
    ...dicePool,
    actions: dicePool.actions.map((action) => (action.id === caseAttack.id ? caseAttack : action)),
  },
  fighterSchema,
  stepSchema,

  fighter(id, { skill, impact, weapon, stun, physical, conditions, ...attributes }) {
    const skills = { unarmed: skill, edged: skill, clubs: skill, whips: skill, implants: skill, offHand: 0 };
    const fighter: Fighter = {
      id,
      // With a side each, no fighter counts in another's numbers.
      side: id,
      player: false,
      orders: { defence: "best", counters: "decline" },
      sheet: { ...attributes, ...skills, initiativeDice: 1, bonusDice: 0, offHandBonus: 0, troll: false },
      pools: { stun, physical },
      effects: [...new Set(conditions)].map((condition) => newEffect(condition)),
      gear: weapon ? [weaponOf(weapon)] : [],
      round: {},
      combat: {},
    };
    if (impact > 0) {
      fighter.gear.push({
        id: "armour",
        name: "armour",
        type: "dicePoolArmour",
        place: "worn",
        damaged: false,
        impact,
      });
    }
    settle(fighter);
    return fighter;
  },

  declaration(_fight, { by, do: id, at, options, poolOpposed, poolResist, poolDodge, defence }) {
    if (at.length > 1) throw new Error('"at" names one fighter, since cases are one against one');
    return { by, do: id, at, options: { reach: "own", ...options, poolOpposed, poolResist, poolDodge, defence } };
  },

  answer({ id }, step) {
    if (id === "reach") return "own";
    if (id === "defence") return defenceOf(step);
    return String(id === "dodge" ? step.poolDodge : step.poolResist);
  },

  fighterResult: (fighter) => ({
    state: stateOf(fighter),
    stun: fighter.pools.stun,
    physical: fighter.pools.physical,
    pool: poolLeft(fighter),
    conditions: CONDITIONS.filter((condition) => fighter.effects.some(({ id }) => id === condition)),
  }),

  stepResult: (play) => ({ pushed: [...new Set(play.moves.map(({ who }) => who))].sort() }),

  odds(fight, declared, step) {
    if (declared.do === rangedHit.id) return hitOdds(rangedHitOf(fight, declared), step.poolResist);
    const statedPools = { dodge: step.poolDodge, resist: step.poolResist };
    return exchangeOdds({ ...exchangeOf(fight, declared, 0), defenderReach: "own" }, defenceOf(step), statedPools);
  },
};
