/** The table of 7.1: which wound an aimed blow gives, and what it does. The rolls and the odds both read it. */
import { D4, D6, type Dice } from "../../engine/dice.ts";
import type { Effect } from "../../engine/fight.ts";
import type { ArmedPair, AttackWeapon, Characteristic, Form } from "../types.ts";

export const ZONES = ["head", "neck", "chest", "belly", "arm", "hand", "leg", "foot"] as const;
/** From the least to the best. Each is also the skill that gives it. */
export const CARES = ["firstAid", "medicine", "surgery"] as const;

export type Zone = (typeof ZONES)[number];
export type Care = (typeof CARES)[number];

/** The rolls that a wound or a condition can weigh on. */
export type RollKind =
  | Characteristic
  | "attack"
  | "shot"
  | "pierce"
  | "damage"
  | "parry"
  | "dodge"
  | "run"
  | "leap"
  | "stealth"
  | "observation"
  | "taunt"
  | "initiative"
  | "piloting"
  | "craft";

/** `all` is every d20 roll, and so not damage (7.2). */
export type Penalties = Partial<Record<RollKind | "all", number>>;

export type WoundId =
  | "gutted"
  | "tornApart"
  | "heartPierced"
  | "ribsCrushed"
  | "armWounded"
  | "handBroken"
  | "legWounded"
  | "footWounded"
  | "beheaded"
  | "throatOpened"
  | "skullShattered"
  | "skullFractured"
  | "eyeLost"
  | "disfigured";

/** The column "With". */
export type Cause = Form | "heavy" | "bare" | "butt" | "shot";

/** The columns "Effect" and "Critical", besides the penalties. */
export interface Harm {
  dies?: boolean;
  losesHalf?: boolean;
  /** The cut of 6.9. */
  cut?: boolean;
  /** The stun roll of 6.5. */
  stuns?: boolean;
  bleedsNow?: Dice;
  bleedsEachRound?: Dice | number;
  condition?: "coma" | "unconscious" | "prone";
  /** The hand on that side can hold nothing more (7.2). */
  disarms?: boolean;
  /** What care leaves behind (7.3). */
  leaves?: "stump" | "scar";
  /** In place of the row's own. */
  care?: Care;
}

export const FIGURES = ["hit", "pierce", "damage"] as const;

/** Attack − defence, pierce − AC, and the damage without its multiplier. A row gives those to beat. */
export type Figures = Record<(typeof FIGURES)[number], number>;

export interface Wound extends Figures {
  id: WoundId;
  zone: Zone;
  with: readonly Cause[];
  sided?: boolean;
  effect?: Harm;
  critical?: Harm;
  /** When a critical blow has no critical effect. */
  unless?(blow: ArmedPair): boolean;
  /** What a deadly wound does to a fighter immune to instant death. */
  ifImmune?: WoundId | "losesHalf";
  penalties?: Penalties;
  /** In their place, with a two-handed weapon. */
  twoHanded?: Penalties;
  /** The bonus of a sweep against the wounded fighter. */
  sweep?: number;
  care?: Care;
}

const POINT = ["knife", "sword", "polearm"] as const;
const BLADE = ["knife", "sword", "axe", "polearm"] as const;
/** A firearm counts as "any weapon", and can also pierce a heart or open a throat (10.4). */
const ANY_WEAPON = [...BLADE, "blunt", "claws", "shot"] as const;
const ANYTHING = [...ANY_WEAPON, "bare", "butt"] as const;

const WEAPON_ROLLS = ["attack", "pierce", "damage", "parry", "shot"] as const;

/** A knife or a one-handed axe. */
export const isSmallBlade = ({ form, hands }: AttackWeapon) => form === "knife" || (form === "axe" && hands === 1);

function penalty(value: number, ...rolls: RollKind[]): Penalties {
  return Object.fromEntries(rolls.map((roll) => [roll, value]));
}

/** In the rulebook's order, which matters: only the first row of a zone that fits applies. */
// prettier-ignore
export const WOUNDS: readonly Wound[] = [
  { zone: "belly", id: "gutted",         with: BLADE,                         hit: 8,  pierce: 7,  damage: 8,
    effect: { bleedsEachRound: D4 }, penalties: { all: -4 }, care: "surgery",
    critical: { dies: true }, unless: ({ weapon, target }) => isSmallBlade(weapon) || target.sheet.immune },

  { zone: "chest", id: "tornApart",      with: ["heavy"],                     hit: 10, pierce: 10, damage: 17,
    effect: { dies: true }, ifImmune: "losesHalf" },

  { zone: "chest", id: "heartPierced",   with: [...POINT, "shot"],            hit: 10, pierce: 10, damage: 9,
    effect: { dies: true }, ifImmune: "losesHalf" },

  { zone: "chest", id: "ribsCrushed",    with: ["blunt", "bare", "butt"],     hit: 10, pierce: 10, damage: 10,
    penalties: {
      ...penalty(-6, "attack", "shot", "pierce", "damage", "dodge", "parry", "run", "stealth", "leap", "piloting"),
      ...penalty(-3, "str", "end", "int", "agi", "observation", "craft", "taunt", "initiative"),
    },
    critical: { condition: "coma" }, care: "surgery" },

  { zone: "arm",   id: "armWounded",     with: ANY_WEAPON,                    hit: 8,  pierce: 6,  damage: 7,
    sided: true, penalties: penalty(-1, ...WEAPON_ROLLS), twoHanded: penalty(-2, ...WEAPON_ROLLS),
    critical: { disarms: true, leaves: "stump", bleedsNow: D6, bleedsEachRound: 2 }, care: "firstAid" },

  { zone: "hand",  id: "handBroken",     with: ANY_WEAPON,                    hit: 9,  pierce: 7,  damage: 6,
    sided: true, penalties: penalty(-2, ...WEAPON_ROLLS),
    critical: { disarms: true, care: "surgery" }, care: "firstAid" },

  { zone: "leg",   id: "legWounded",     with: ANY_WEAPON,                    hit: 8,  pierce: 7,  damage: 7,
    sided: true, penalties: penalty(-2, "dodge", "leap", "run"), sweep: 2,
    critical: { bleedsNow: D4, bleedsEachRound: 1 }, care: "firstAid" },

  { zone: "foot",  id: "footWounded",    with: ANY_WEAPON,                    hit: 9,  pierce: 8,  damage: 7,
    sided: true, penalties: penalty(-4, "dodge", "run"), sweep: 3,
    critical: { leaves: "stump", bleedsNow: D6, condition: "prone" }, care: "firstAid" },

  { zone: "neck",  id: "beheaded",       with: ["sword", "axe"],              hit: 12, pierce: 8,  damage: 14,
    effect: { dies: true }, ifImmune: "throatOpened" },

  { zone: "neck",  id: "throatOpened",   with: [...BLADE, "shot"],            hit: 11, pierce: 8,  damage: 8,
    effect: { bleedsEachRound: D4 }, penalties: { all: -2 }, care: "medicine",
    critical: { cut: true }, unless: ({ target }) => target.sheet.immune || target.sheet.throatless },

  { zone: "head",  id: "skullShattered", with: ANY_WEAPON,                    hit: 8,  pierce: 10, damage: 15,
    effect: { dies: true }, ifImmune: "skullFractured" },

  { zone: "head",  id: "skullFractured", with: ANYTHING,                      hit: 8,  pierce: 8,  damage: 8,
    effect: { stuns: true }, critical: { stuns: false, condition: "unconscious" }, care: "firstAid" },

  { zone: "head",  id: "eyeLost",        with: ANYTHING,                      hit: 12, pierce: 4,  damage: 6,
    sided: true, penalties: penalty(-4, "attack", "shot"), care: "surgery" },

  { zone: "head",  id: "disfigured",     with: ANYTHING,                      hit: 8,  pierce: 6,  damage: 5,
    penalties: penalty(-5, "cha", "taunt"), critical: { leaves: "scar" }, care: "firstAid" },
];

/** What remains of a critical `disfigured` after care. */
export const SCAR = penalty(-1, "cha", "taunt");

const BY_ID = new Map<string, Wound>(WOUNDS.map((wound) => [wound.id, wound]));

export function woundOf(id: string): Wound | undefined {
  return BY_ID.get(id);
}

/** The critical column of a wound that a fighter has, when it is critical. */
export function criticalHarm(effect: Effect): Harm | undefined {
  return effect.critical ? woundOf(effect.id)?.critical : undefined;
}

/** The rows of a zone that this weapon can cause, in the table's order. */
export function rowsFor(zone: Zone, weapon: AttackWeapon): Wound[] {
  const isCause = (cause: Cause) => cause === weapon.kind || cause === weapon.form || cause === weapon.class;
  return WOUNDS.filter((row) => row.zone === zone && row.with.some(isCause));
}

/** All three must be strictly above the row's. */
export function fits(row: Wound, { hit, pierce, damage }: Figures): boolean {
  return hit > row.hit && pierce > row.pierce && damage > row.damage;
}

/** What a row does to one target. */
export interface Injury {
  wound: Wound;
  critical: boolean;
  harm: Harm;
}

/** The critical effect adds to the plain one. @param confirmed the blow is a critical, of any level. */
export function injuryOf(row: Wound, confirmed: boolean, blow: ArmedPair): Injury {
  const instead = blow.target.sheet.immune ? row.ifImmune : undefined;
  if (instead === "losesHalf") return { wound: row, critical: false, harm: { losesHalf: true } };
  const wound = (instead && woundOf(instead)) ?? row;
  const critical = confirmed && wound.critical !== undefined && !wound.unless?.(blow);
  return { wound, critical, harm: { ...wound.effect, ...(critical && wound.critical) } };
}
