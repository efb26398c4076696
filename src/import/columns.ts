/** The one list of columns, which reading and export share. The bounds and defaults are those of the data models. */
import { profile } from "../rules/daemon-hunter/profile.ts";
import {
  CHARACTERISTICS,
  CHECK_KINDS,
  DEFAULT_RANGE,
  FORMS,
  NATURES,
  SKILLS,
  SLOTS,
  TIMED_CONDITIONS,
  WEAPON_CLASSES,
} from "../rules/daemon-hunter/types.ts";
import { MAX_TARGETS } from "../rules/engine/action.ts";
import { GEAR_PLACES, STANCES } from "../rules/engine/fight.ts";
import type { ItemType, Kind, Target, Value } from "./types.ts";

type Contents =
  | { holds: "text" | "toggle" | "dice" }
  | { holds: "whole"; min: number; max: number; halves?: boolean }
  /** Each value, with the key of its word below `DH.`. */
  | { holds: "choice"; choices: Record<string, string> }
  | { holds: "list"; of: ItemType };

export type Column = Contents & {
  id: string;
  /** The key of its header, below `DH.`. */
  label: string;
  /** Dice or a choice that start blank may be made blank again, with a dash. */
  initial?: Value;
};

const MAX_FIGURE = 100_000;
const MAX_FORTUNE = 999_999_999;
const MAX_POWER = 1000;
const MAX_LEVEL = 200;

const named = (id: string) => ({ id, label: `Import.Column.${id}` });
const text = (id: string): Column => ({ ...named(id), holds: "text" });
const toggle = (id: string, initial = false): Column => ({ ...named(id), holds: "toggle", initial });
const dice = (id: string, initial: string): Column => ({ ...named(id), holds: "dice", initial });
const list = (id: string, of: ItemType): Column => ({ ...named(id), holds: "list", of });

function whole(id: string, initial: number | undefined, min = -MAX_FIGURE, max = MAX_FIGURE): Column {
  return { ...named(id), holds: "whole", initial, min, max };
}

function choice(id: string, initial: string | undefined, choices: Record<string, string>): Column {
  return { ...named(id), holds: "choice", initial, choices };
}

function words(group: string, values: readonly string[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, `${group}.${value}`]));
}

const NAME = text("name");
const DESCRIPTION = text("description");
const CHARACTERISTIC_WORDS = words("Hunter.Characteristic", CHARACTERISTICS);
const CONDITION_WORDS = words("Hunter.Effect", TIMED_CONDITIONS);

const WEAPON = [
  choice("class", "light", words("Hunter.Class", WEAPON_CLASSES)),
  choice("form", "sword", words("Hunter.Form", FORMS)),
  whole("hands", 1, 1, 2),
  whole("size", 2, 1, 3),
  dice("damage", "1d6"),
  whole("critical", 20, 2, 20),
  ...["attack", "pierce", "damage", "parry"].map((roll) => whole(`modifiers.${roll}`, 0)),
  whole("range", DEFAULT_RANGE, 1),
  whole("magazine", 0, 0),
  toggle("robust"),
  dice("bayonet", ""),
  dice("shot", "1d20"),
];

const ARMOUR = [
  choice("slot", "body", words("Hunter.Slot", SLOTS)),
  whole("ac", 1, 0),
  whole("penalty", 0),
  toggle("gauntlet"),
];

const FIGHTER = [
  text("race"),
  choice("nature", "mortal", words("Hunter.Nature", NATURES)),
  whole("level", 1, 1),
  whole("hp.max", 30, 0),
  whole("naturalAc", 10, 0),
  ...CHARACTERISTICS.map((id) => ({ ...whole(`scores.${id}`, 10, 0), label: `Hunter.Characteristic.${id}` })),
  list("skills", "skill"),
  list("weapons", "weapon"),
  list("armour", "armour"),
  list("gear", "gear"),
  list("traits", "trait"),
  whole("encumbrance", 0, 0),
  toggle("immune"),
  toggle("throatless"),
  { ...named("squares"), holds: "whole", initial: 1, min: 0.5, max: 20, halves: true } satisfies Column,
  choice("orders.defence", undefined, {
    ...words("Sheet.Order", ["ask", "best"]),
    ...words("Hunter.Order", profile.defences),
  }),
  choice("orders.counters", undefined, words("Sheet.Order", ["ask", "take", "decline"])),
  choice("orders.aim", "", words("Hunter.Zone", profile.zones ?? [])),
  choice("orders.target", undefined, words("Orders.Target", ["nearest", "weakest"])),
  choice("orders.stance", undefined, words("Orders.Stance", STANCES)),
  whole("experience", 0, 0, MAX_FORTUNE),
  whole("money", 0, 0, MAX_FORTUNE),
  ...CHARACTERISTICS.map((id) => whole(`bonuses.${id}`, undefined)),
];

/** In the order of an export. */
export const COLUMNS: Record<Kind, readonly Column[]> = {
  weapon: [NAME, ...WEAPON, DESCRIPTION],
  armour: [NAME, ...ARMOUR, DESCRIPTION],
  equipment: [NAME, ...WEAPON, ...ARMOUR, DESCRIPTION],
  creature: [NAME, ...FIGHTER, DESCRIPTION],
  character: [NAME, ...FIGHTER, DESCRIPTION],
};

const CARRIED = [choice("place", undefined, words("Sheet.Place", GEAR_PLACES)), toggle("damaged")];

const POWER = [
  choice("power.kind", "", words("Trait.Kind", ["harm", "healing"])),
  dice("power.amount", "1d6"),
  whole("power.range", 0, 0, MAX_POWER),
  whole("power.targets", 1, 0, MAX_TARGETS),
  whole("power.uses", 0, 0, MAX_POWER),
  toggle("power.endurance", true),
  toggle("power.bleeds", true),
  toggle("power.pierce"),
  choice("power.condition", "", CONDITION_WORDS),
  whole("power.turns", 0, 0, MAX_POWER),
  choice("power.check", "", { ...CHARACTERISTIC_WORDS, ...words("Hunter.Skill", SKILLS) }),
  whole("power.required", 10, -100, MAX_POWER),
];

const AFFLICTION = [
  choice("affliction.condition", "", CONDITION_WORDS),
  whole("affliction.turns", 0, 0, MAX_POWER),
  choice("affliction.check", "", CHARACTERISTIC_WORDS),
  whole("affliction.required", 10, -100, MAX_POWER),
  toggle("affliction.natural"),
];

/** What may stand in brackets after something that a fighter has: `Long sword (Damage 1d8+1, Critical 19, in hand)`. */
export const DETAILS: Record<ItemType, readonly Column[]> = {
  weapon: [...WEAPON, ...CARRIED],
  armour: [...ARMOUR, ...CARRIED],
  gear: [whole("quantity", 1, 0), toggle("consumable", true), ...POWER],
  trait: [...POWER, ...AFFLICTION],
  skill: [
    whole("level", 1, 0, MAX_LEVEL),
    choice("characteristic", "", CHARACTERISTIC_WORDS),
    choice("countsAs", "", words("Hunter.CountsAs", CHECK_KINDS)),
    toggle("knowledge"),
  ],
};

/** Values in the words of `DETAILS`: "+1 attack, robust", or "STR 15, AGI 12". */
const MIXED = text("details");
const OF_FIGHTERS = [
  text("firstName"),
  list("knowledges", "skill"),
  // Of the weapon to its left.
  dice("weaponDamage", ""),
  MIXED,
  ...SKILLS.map((key) => ({ ...whole(`skills.${key}`, undefined, 0, MAX_LEVEL), label: `Hunter.Skill.${key}` })),
];

/** With those that people's own tables have, and that an export has no need of. */
export const READ_COLUMNS: Record<Kind, readonly Column[]> = {
  weapon: [...COLUMNS.weapon, MIXED],
  armour: [...COLUMNS.armour, MIXED],
  equipment: [...COLUMNS.equipment, MIXED],
  creature: [...COLUMNS.creature, ...OF_FIGHTERS],
  character: [...COLUMNS.character, ...OF_FIGHTERS],
};

/** Where the GM may send a column of a table, each with the key of its name below `DH.`. */
export function targetsOf(kind: Kind): { id: Target; label: string }[] {
  return [...READ_COLUMNS[kind], named("notes"), named("ignored")];
}
