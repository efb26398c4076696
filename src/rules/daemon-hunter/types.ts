/** 1.1: a fighter's characteristics and the rest of its sheet; and the few types that all the chapters share. */
import type { Dice } from "../engine/dice.ts";
import type * as engine from "../engine/fight.ts";
import type { MessageValue } from "../engine/message.ts";
import type { Play as EnginePlay } from "../engine/play.ts";

export const CHARACTERISTICS = ["str", "agi", "spd", "end", "cha", "int", "pre"] as const;
export const NATURES = ["mortal", "android", "darkling", "pariah"] as const;
export const SLOTS = ["head", "neck", "body", "arms", "hands", "legs", "feet"] as const;
export const WEAPON_CLASSES = ["light", "heavy", "energy", "firearm"] as const;
export const FORMS = ["knife", "sword", "axe", "blunt", "polearm", "claws"] as const;

/** Of a firearm, in metres (10.3). */
export const DEFAULT_RANGE = 100;

export const LIMBS = ["fist", "foot", "knee", "elbow", "head"] as const;
export const DEFENCE_KINDS = ["parry", "dodge"] as const;

/** What a skill that the GM adds may count as, for the wounds of 7.1. */
export const CHECK_KINDS = ["piloting", "craft"] as const;

/** Those that a harm can bring (11.1). A hold and a pin need a holder. */
export const TIMED_CONDITIONS = ["prone", "shaken", "dazed", "unconscious", "coma", "blind"] as const;
export type TimedCondition = (typeof TIMED_CONDITIONS)[number];

export const SKILLS = [
  "lightWeapons",
  "heavyWeapons",
  "energyWeapons",
  "energyLore",
  "firearms",
  "unarmed",
  "fighter",
  "armourBreaker",
  "bruteForce",
  "parry",
  "dodge",
  "executioner",
  "whirlwind",
  "stunningBlows",
  "fatalBlade",
  "ambidexterity",
  "athletics",
  "acrobatics",
  "lightningReflexes",
  "taunt",
  "stealth",
  "observation",
  "firstAid",
  "medicine",
  "surgery",
] as const;

/** The keys under `system.modifiers`, for a GM's own Active Effects. `all` goes to every d20 roll. */
export const MODIFIERS = [
  "all",
  "attack",
  "parry",
  "dodge",
  "pierce",
  "damage",
  "shot",
  "initiative",
  "run",
  "leap",
  "stealth",
  "observation",
  "taunt",
  "ac",
  "blows",
  "parries",
  "dodges",
  "regeneration",
  "reduction",
] as const;

export type Characteristic = (typeof CHARACTERISTICS)[number];
export type Nature = (typeof NATURES)[number];
export type Slot = (typeof SLOTS)[number];
export type WeaponClass = (typeof WEAPON_CLASSES)[number];
export type Form = (typeof FORMS)[number];
export type Limb = (typeof LIMBS)[number];
export type Side = (typeof engine.SIDES)[number];
export type DefenceKind = (typeof DEFENCE_KINDS)[number];
export type CombatSkill = "lightWeapons" | "heavyWeapons" | "energyWeapons" | "firearms" | "unarmed";
export type Skill = (typeof SKILLS)[number];
export type Modifier = (typeof MODIFIERS)[number];

/** A skill that the GM has added (11.3). */
export interface OwnSkill {
  name: string;
  level: number;
  characteristic: Characteristic | "";
  countsAs: (typeof CHECK_KINDS)[number] | "";
}

/** A harm that is no blow (11.1). */
export interface Harm {
  /** Dice or a number. */
  amount: string | number;
  /** Each victim takes off its End. */
  endurance: boolean;
  /** 3.10 applies. */
  bleeds: boolean;
  /** It must pierce each victim's armour. */
  pierce: boolean;
  /** The characteristic or the skill whose check halves it, or empty. */
  check: string;
  /** What that check must exceed. */
  required: number;
  condition: TimedCondition | "";
  /** How many of the victim's own turns the condition lasts. At 0, it lasts until something ends it (8). */
  turns: number;
}

/** The harm or the healing that an item carries (12.2). A healing has only its amount of `Harm`. */
export interface Power extends Harm {
  /** The item's, as is the name. */
  id: string;
  name: string;
  kind: "harm" | "healing";
  /** In metres. At 0, it reaches those who are engaged. */
  range: number;
  /** The most fighters that it reaches at once. At 0, a healing is for its bearer alone. */
  targets: number;
  /** In each combat. At 0, they are not counted. */
  uses: number;
}

/** A condition that a fighter's blows bring (12.3), unless their victim passes the check. */
export interface Affliction extends Pick<Harm, "turns" | "required"> {
  check: Characteristic | "";
  name: string;
  condition: TimedCondition;
  /** Only claws, fangs and bare strikes bring it. */
  natural: boolean;
}

export interface Sheet {
  scores: Record<Characteristic, number>;
  bonuses: Record<Characteristic, number>;
  hpMax: number;
  level: number;
  naturalAc: number;
  encumbrance: number;
  nature: Nature;
  /** Immune to instant death. */
  immune: boolean;
  throatless: boolean;
  /** Set on a card of format 1, which counted claws and fangs like any other weapon, and must replay so. */
  clawsInHands?: boolean;
  /** As typed; the caps are applied on reading. */
  skills: Partial<Record<Skill, number>>;
  ownSkills?: OwnSkill[];
  powers?: Power[];
  afflictions?: Affliction[];
  modifiers: Partial<Record<Modifier, number>>;
}

export interface Weapon extends engine.Gear {
  readonly type: "weapon";
  readonly class: WeaponClass;
  /** Not read for a firearm. */
  readonly form: Form;
  readonly hands: number;
  readonly size: number;
  readonly damage: string;
  readonly critical: number;
  readonly modifiers: { attack: number; pierce: number; damage: number; parry: number };
  readonly robust: boolean;
  /** The dice of a firearm's bayonet, or empty. */
  readonly bayonet: string;
  /** The formula that Fire rolls (4.7). */
  readonly shot: string;
  /** In metres. A melee weapon has none, nor a magazine. */
  readonly range?: number;
  /** The rounds that it holds, of which `spent` are gone. With none, shots are not counted (10.5). */
  readonly magazine?: number;
}

/**
 * What an attack is made with: a weapon, a limb, a butt or pommel, a bayonet or a shot. Its figures are read once, so that a
 * blow uses the weapon as it was when it was declared.
 */
export interface AttackWeapon {
  kind: "weapon" | "bare" | "butt" | "shot";
  name: MessageValue;
  /** What is in hand; null for a limb or an improvised weapon. */
  item: Weapon | null;
  limb: Limb | null;
  /** Null for a limb, a butt or a shot, as is `form`. */
  class: Exclude<WeaponClass, "firearm"> | null;
  form: Form | null;
  skill: CombatSkill;
  /** A limb or a butt without Unarmed 1, which adds nothing to the attack and only Strength to the damage (4.1, 4.2). */
  untrained: boolean;
  /** It is shot or thrown (10). */
  ranged?: boolean;
  improvised?: boolean;
  hands: number;
  dice: Dice;
  maximum: number;
  critical: number;
  modifiers: Weapon["modifiers"];
}

export interface Armour extends engine.Gear {
  readonly type: "armour";
  readonly slot: Slot;
  readonly ac: number;
  readonly penalty: number;
  readonly gauntlet: boolean;
}

/** Gear that is used up (12.4). What it does is among the sheet's powers, under the same id. */
export interface Stack extends engine.Gear {
  readonly type: "gear";
  readonly quantity: number;
}

export interface Settings {
  /** 1.1: the bonus is the score divided by this. */
  scoreDivisor: number;
  /** 2.1 */
  rerollInitiative: boolean;
  /** 6.1, in metres. */
  shortRange: number;
  /** 6.1: what a slow run gives the defence. */
  slowRunBonus: number;
  /** 4.7: section 10, or Fire. */
  shooting: "shoot" | "fire";
  /** 10.2: medium range is this many short ranges. */
  mediumRanges: number;
  /** 10.2: the required value at each range, and what a melee adds to it. */
  requiredShort: number;
  requiredMedium: number;
  requiredLong: number;
  requiredInMelee: number;
  /** 11.2: for each full 3 m. */
  fallDice: string;
}

export interface DaemonHunter {
  sheet: Sheet;
  gear: Weapon | Armour | Stack;
  pool: "hp" | "acLost";
  settings: Settings;
  facts: {
    /** The highest level confirmed. */
    critical: number;
    /** The last counter-attack offered. */
    counter: string;
    pushed: string[];
  };
}

export type Fighter = engine.Fighter<DaemonHunter>;
export type Fight = engine.Fight<DaemonHunter>;
export type Play = EnginePlay<DaemonHunter>;

/** Who acts, and on whom. */
export interface Pair {
  by: Fighter;
  target: Fighter;
}

export interface ArmedPair extends Pair {
  weapon: AttackWeapon;
}
