/** 3.1: an attack as it is declared, with all its figures, before any die. The rolls and the odds both start from it. */
import type { Declaration } from "../../engine/action.ts";
import { D20 } from "../../engine/dice.ts";
import type { Rolled } from "../../engine/play.ts";
import type { Term } from "../../engine/terms.ts";
import { sum } from "../fighter/sums.ts";
import { between, msg, option } from "../messages.ts";
import {
  type ArmedPair,
  type AttackWeapon,
  DEFENCE_KINDS,
  type DefenceKind,
  type Fighter,
  type Play,
  type Side,
  type Weapon,
} from "../types.ts";
import { guardOf } from "../unarmed/bare-strikes.ts";
import { type Aim, AIM, aimAt, AIMED_SIDE } from "../wounds/aimed-blows.ts";
import type { Zone } from "../wounds/table.ts";
import { damageTerms } from "./damage.ts";
import { DAMAGE_MODIFIER, DEFENCE_MODIFIER, modified, MODIFIER, PIERCE_MODIFIER } from "./modifiers.ts";
import { pierceTerms } from "./pierce.ts";

export interface Attack extends ArmedPair {
  terms: readonly Term[];
  defences: readonly DefenceKind[];
  /** The target is unaware, or the attack allows no defence. */
  unopposed: boolean;
  /** What a slow run gives the defence (6.1). */
  defenceBonus: number;
  defenceModifier: number;
  /** Added to a bare strike that is parried (4.1). */
  guard: number;
}

/** An attack under section 3 or 4. */
export interface Blow extends Attack {
  pierce: readonly Term[];
  damage: readonly Term[];
  aim: Aim | null;
  /** The firearm that may fire if it lands (6.11). */
  shot?: Weapon;
}

export type Sums = Pick<Blow, "terms" | "pierce" | "damage">;

/** What the attacker or the GM adds to an attack. */
export interface Circumstances {
  modifier?: number;
  defenceModifier?: number;
  pierceModifier?: number;
  damageModifier?: number;
  unopposed?: boolean;
  zone?: Zone;
  side?: Side;
}

/** The GM or the attacker marks a target as unaware (9). */
const UNAWARE = option.toggle("unaware", { more: true, mark: "Mark.unaware" });

/** For any attack that is rolled against a defence. */
export const ATTACK_OPTIONS = [MODIFIER, DEFENCE_MODIFIER, UNAWARE];
/** A blow may also be aimed. */
export const BLOW_OPTIONS = [AIM, ...ATTACK_OPTIONS, PIERCE_MODIFIER, DAMAGE_MODIFIER, AIMED_SIDE];
/** So may a shot or a throw, which no defence meets. */
export const AIM_OPTIONS = [AIM, MODIFIER, PIERCE_MODIFIER, DAMAGE_MODIFIER, AIMED_SIDE];

export function circumstancesOf(declared: Declaration): Circumstances {
  return {
    modifier: MODIFIER.of(declared),
    defenceModifier: DEFENCE_MODIFIER.of(declared),
    pierceModifier: PIERCE_MODIFIER.of(declared),
    damageModifier: DAMAGE_MODIFIER.of(declared),
    unopposed: UNAWARE.of(declared),
    zone: AIM.of(declared),
    side: AIMED_SIDE.of(declared),
  };
}

export function attackTerms(fighter: Fighter, weapon: AttackWeapon): Term[] {
  const attack = sum(fighter);
  if (!weapon.untrained) attack.bonus("str").bonus("agi").skill("fighter").gain(weapon.skill, "attack");
  return attack.plus("weapon", weapon.modifiers.attack).for("attack", weapon.hands);
}

export function attackOf({ by, target, weapon }: ArmedPair, terms: readonly Term[], given: Circumstances): Attack {
  const unopposed = given.unopposed ?? false;
  return {
    by,
    target,
    weapon,
    terms: modified(terms, given.modifier),
    defences: DEFENCE_KINDS,
    unopposed,
    defenceBonus: 0,
    defenceModifier: given.defenceModifier ?? 0,
    guard: 0,
  };
}

/** @param own the sums that are not those of section 3, as a shot's. */
export function blowOf({ by, target, weapon }: ArmedPair, given: Circumstances = {}, own: Partial<Sums> = {}): Blow {
  return {
    by,
    target,
    weapon,
    terms: modified(own.terms ?? attackTerms(by, weapon), given.modifier),
    defences: DEFENCE_KINDS,
    unopposed: given.unopposed ?? false,
    defenceBonus: 0,
    defenceModifier: given.defenceModifier ?? 0,
    guard: weapon.limb ? guardOf(by, weapon.limb) : 0,
    pierce: modified(own.pierce ?? pierceTerms(by, weapon), given.pierceModifier),
    damage: modified(own.damage ?? damageTerms(by, weapon), given.damageModifier),
    aim: given.zone ? aimAt(target, given.zone, given.side) : null,
  };
}

/** Opens the row of an attack. */
export function openAttack(play: Play, title: string, { by, target, weapon, aim }: ArmedPair & Partial<Blow>): void {
  const attack = between(`Title.${title}`, by, target, { means: weapon.name });
  play.open(aim ? msg("Title.aimed", { attack, zone: msg(`Aim.at.${aim.zone}`) }) : attack);
}

export function rollAttack(play: Play, attack: Attack): Rolled {
  return play.roll("attack", D20, attack.by, attack.terms);
}
