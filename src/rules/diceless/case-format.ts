import * as v from "valibot";
import type { CaseFormat } from "../engine/case-format.ts";
import { stateOf } from "../engine/fighter.ts";
import { refusalOf } from "../engine/task.ts";
import { diceless } from "./index.ts";
import { keyOf } from "./messages.ts";
import { ARMOUR_STATES, MAKES, WEAPON_STATES } from "./profile.ts";
import type { Diceless, Fighter } from "./types.ts";
import { current, settle } from "./values.ts";

const figure = (initial: number) =>
  v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(9999)), initial);
const make = v.optional(v.picklist(MAKES), "normal");

const fighterSchema = v.strictObject({
  strength: figure(20),
  speed: figure(20),
  toughness: figure(20),
  precision: figure(20),
  health: figure(100),
  weapon: v.optional(
    v.strictObject({
      slashing: figure(0),
      piercing: figure(0),
      blunt: figure(0),
      make,
      state: v.optional(v.picklist(WEAPON_STATES), "usable"),
    }),
  ),
  armour: v.optional(
    v.strictObject({
      solidity: figure(0),
      rigidity: figure(0),
      make,
      state: v.optional(v.picklist(ARMOUR_STATES), "usable"),
    }),
  ),
});

const stepSchema = v.strictObject({});

/** A case has no map, does not say which weapons shoot, and lets anyone stand up. Actions check these refusals last. */
const TABLE_ONLY = ["outOfReach", "notRanged", "standing"].map((id) => keyOf(`Refusal.${id}`));

export const caseFormat: CaseFormat<Diceless, v.InferOutput<typeof fighterSchema>, v.InferOutput<typeof stepSchema>> = {
  ruleset: diceless,
  fighterSchema,
  stepSchema,

  fighter(id, { health, weapon, armour, ...values }) {
    const item = (name: string) => ({ id: name, name, damaged: false });
    const fighter: Fighter = {
      id,
      side: id,
      player: false,
      orders: { defence: "best", counters: "decline" },
      sheet: { ...values, healthMax: health },
      pools: { health },
      effects: [],
      gear: [],
      round: {},
      combat: {},
    };
    if (weapon)
      fighter.gear.push({ ...item("weapon"), type: "dicelessWeapon", place: "hand", ranged: false, ...weapon });
    if (armour) fighter.gear.push({ ...item("armour"), type: "dicelessArmour", place: "worn", ...armour });
    settle(fighter);
    return fighter;
  },

  declaration(fight, { by, do: id, at, options }) {
    const declared = { by, do: id, at: id === "stand" ? [] : at, options };
    return { ...declared, override: TABLE_ONLY.includes(refusalOf(diceless, fight, declared)?.reason.key ?? "") };
  },

  answer: (question) => question.best(),

  fighterResult: (fighter) => ({
    state: stateOf(fighter),
    health: fighter.pools.health,
    strength: current(fighter, "strength"),
    speed: current(fighter, "speed"),
  }),

  stepResult: () => ({}),
};
