/** A fighter as a case writes it. `docs/dev/cases.md` describes the keys. */
import * as v from "valibot";
import { MAX_TARGETS } from "../../engine/action.ts";
import { formatDice, parseDice } from "../../engine/dice.ts";
import { SIDES } from "../../engine/fight.ts";
import { effectOf, putEffect } from "../../engine/fighter.ts";
import { settle } from "../fighter/hit-points.ts";
import {
  type Armour,
  CHARACTERISTICS,
  type Fighter,
  FORMS,
  MODIFIERS,
  NATURES,
  SKILLS,
  SLOTS,
  type Stack,
  TIMED_CONDITIONS,
  type Weapon,
  WEAPON_CLASSES,
} from "../types.ts";
import { isLimb } from "../unarmed/bare-strikes.ts";
import { hasLostBothEyes } from "../wounds/living-with-wounds.ts";
import { woundOf } from "../wounds/table.ts";

const LIMIT = 10_000;
const MAX_LISTED = 50;
const SCORE_PER_BONUS = 5;

function whole(min = -LIMIT, max = LIMIT) {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

function list<Item extends v.GenericSchema>(item: Item) {
  return v.optional(v.pipe(v.array(item), v.maxLength(MAX_LISTED)), []);
}

function keyed<Key extends string, Value extends v.GenericSchema>(keys: readonly Key[], value: Value) {
  return v.optional(v.strictObject(v.entriesFromList(keys, value)), {} as never);
}

const flag = v.optional(v.boolean(), false);

const weaponSchema = v.strictObject({
  id: v.pipe(v.string(), v.nonEmpty()),
  class: v.optional(v.picklist(WEAPON_CLASSES), "light"),
  form: v.optional(v.picklist(FORMS)),
  hands: v.optional(whole(1, 2), 1),
  size: v.optional(whole(1, 3), 2),
  damage: v.string(),
  critical: v.optional(whole(1, 20), 20),
  modifiers: keyed(["attack", "pierce", "damage", "parry"], v.optional(whole(), 0)),
  robust: flag,
  bayonet: v.optional(v.string()),
  shot: v.optional(v.string()),
  range: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(LIMIT))),
  magazine: v.optional(whole(0)),
  spent: v.optional(whole(1)),
  place: v.optional(v.picklist(["hand", "carried", "ground"]), "hand"),
  damaged: flag,
});

const armourSchema = v.strictObject({
  slot: v.picklist(SLOTS),
  ac: whole(),
  penalty: v.optional(whole(), 0),
  gauntlet: flag,
});

const resisted = {
  turns: v.optional(whole(0), 0),
  required: v.optional(whole(), 10),
};

const powerSchema = v.strictObject({
  id: v.pipe(v.string(), v.nonEmpty()),
  kind: v.optional(v.picklist(["harm", "healing"]), "harm"),
  amount: v.string(),
  range: v.optional(whole(0), 0),
  targets: v.optional(whole(0, MAX_TARGETS), 1),
  uses: v.optional(whole(0), 0),
  quantity: v.optional(whole(0)),
  endurance: v.optional(v.boolean(), true),
  bleeds: v.optional(v.boolean(), true),
  pierce: flag,
  check: v.optional(v.picklist(["", ...CHARACTERISTICS, ...SKILLS]), ""),
  condition: v.optional(v.picklist(["", ...TIMED_CONDITIONS]), ""),
  ...resisted,
});

const afflictionSchema = v.strictObject({
  name: v.optional(v.string(), "trait"),
  condition: v.picklist(TIMED_CONDITIONS),
  natural: flag,
  check: v.optional(v.picklist(["", ...CHARACTERISTICS]), ""),
  ...resisted,
});

export const fighterSchema = v.strictObject({
  bonuses: keyed(CHARACTERISTICS, v.optional(whole(), 2)),
  hp: v.optional(whole(1), 30),
  hpLeft: v.optional(whole(0)),
  level: v.optional(whole(1), 1),
  naturalAc: v.optional(whole(), 10),
  encumbrance: v.optional(whole(), 0),
  nature: v.optional(v.picklist(NATURES), "mortal"),
  immune: flag,
  throatless: flag,
  shot: flag,
  side: v.optional(v.string()),
  skills: keyed(SKILLS, v.optional(whole(0))),
  modifiers: keyed(MODIFIERS, v.optional(whole())),
  powers: list(powerSchema),
  afflictions: list(afflictionSchema),
  weapons: list(weaponSchema),
  armour: list(armourSchema),
  wounds: list(v.string()),
  conditions: list(v.picklist(TIMED_CONDITIONS)),
});

export type WrittenFighter = v.InferOutput<typeof fighterSchema>;

function formula(text: string | undefined): string {
  return text === undefined ? "" : formatDice(parseDice(text));
}

function weaponOf(written: v.InferOutput<typeof weaponSchema>): Weapon {
  const { id, form, damage, bayonet, shot } = written;
  if (isLimb(id)) throw new Error(`"${id}" is a limb, and cannot be a weapon's id`);
  if (!form && written.class !== "firearm") throw new Error(`the weapon "${id}" is missing its "form"`);
  if ((written.spent ?? 0) > (written.magazine ?? 0)) throw new Error(`"spent" is above the "magazine" of "${id}"`);
  const dice = { damage: formula(damage), bayonet: formula(bayonet), shot: formula(shot) };
  return { ...written, ...dice, name: id, type: "weapon", form: form ?? "blunt" };
}

function armourOf(written: v.InferOutput<typeof armourSchema>): Armour {
  return {
    ...written,
    id: `armour:${written.slot}`,
    name: written.slot,
    type: "armour",
    place: "worn",
    damaged: false,
  };
}

function stackOf({ id, quantity }: v.InferOutput<typeof powerSchema>): Stack | [] {
  return quantity === undefined ? [] : { id, name: id, type: "gear", place: "carried", damaged: false, quantity };
}

/** `id`, then any of `:critical`, `:treated`, `:left` and `:right`. Written twice, it is on both sides. */
function addWritten(fighter: Fighter, text: string): void {
  const [id = "", ...marks] = text.split(":");
  const wound = woundOf(id);
  const known = ["critical", "treated", ...(wound?.sided ? SIDES : [])];
  if (!wound || marks.some((mark) => !known.includes(mark))) throw new Error(`unknown wound "${text}"`);
  const side = SIDES.find((place) => marks.includes(place)) ?? (effectOf(fighter, id, "right") ? "left" : "right");
  const critical = marks.includes("critical") && wound.critical !== undefined;
  putEffect(fighter, id, { place: wound.sided ? side : "", critical, treated: marks.includes("treated") });
}

export function fighterFrom(id: string, written: WrittenFighter): Fighter {
  const {
    hp,
    hpLeft = hp,
    shot,
    side = id,
    weapons,
    armour,
    wounds,
    conditions,
    powers,
    afflictions,
    ...sheet
  } = written;
  if (hpLeft > hp) throw new Error(`"hpLeft" is above "hp"`);
  const gear = [...weapons.map(weaponOf), ...armour.map(armourOf), ...powers.flatMap(stackOf)];
  const twice = gear.find((piece, index) => gear.findIndex((other) => other.id === piece.id) < index);
  if (twice) throw new Error(`the ${twice.type === "armour" ? "slot" : "weapon"} "${twice.name}" is listed twice`);
  const scores = { ...sheet.bonuses };
  for (const characteristic of CHARACTERISTICS) scores[characteristic] *= SCORE_PER_BONUS;
  const fighter: Fighter = {
    id,
    side,
    player: false,
    orders: { defence: "best", counters: "decline" },
    sheet: {
      ...sheet,
      scores,
      hpMax: hp,
      ...(powers.length > 0 && {
        powers: powers.map(({ quantity, ...power }) => ({ ...power, name: power.id, amount: formula(power.amount) })),
      }),
      ...(afflictions.length > 0 && { afflictions }),
    },
    pools: { hp: hpLeft, acLost: 0 },
    effects: [],
    gear,
    round: {},
    combat: {},
  };
  for (const wound of wounds) addWritten(fighter, wound);
  for (const condition of conditions) putEffect(fighter, condition);
  if (hasLostBothEyes(fighter)) putEffect(fighter, "blind");
  if (shot) putEffect(fighter, "exposed");
  settle(fighter);
  return fighter;
}
