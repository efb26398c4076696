/** 1.5: a weapon as an attack uses it, and whether the fighter may. */
import type { Refusal } from "../../engine/action.ts";
import { maximumOf, parseDice } from "../../engine/dice.ts";
import { isTooBulky } from "../manoeuvres/tackle-pin.ts";
import { cited, refuse } from "../messages.ts";
import type { AttackWeapon, Fight, Fighter, Weapon } from "../types.ts";
import { bareLimb, isLimb } from "../unarmed/bare-strikes.ts";
import { buttOf } from "../unarmed/butt-strikes.ts";
import { IMPROVISED, IMPROVISED_ID } from "../unarmed/improvised-weapons.ts";
import { freeHands, handsNeeded, inHand, usableHands, wielded } from "./hands.ts";
import { lacksTraining, SKILL_OF } from "./skills.ts";

/** A firearm strikes with its butt. */
export function attackWeaponOf(fighter: Fighter, item: Weapon): AttackWeapon {
  if (item.class === "firearm") return buttOf(fighter, item);
  const dice = parseDice(item.damage);
  return {
    kind: "weapon",
    name: cited(item),
    item,
    limb: null,
    class: item.class,
    form: item.form,
    skill: SKILL_OF[item.class],
    untrained: false,
    hands: item.hands,
    dice,
    maximum: maximumOf(dice),
    critical: item.critical,
    modifiers: item.modifiers,
  };
}

/** @param id a weapon in hand, a limb or an improvised weapon. @returns null when it is none of them. */
export function attackWeaponNamed(fighter: Fighter, id: string): AttackWeapon | null {
  const item = inHand(fighter).find((held) => held.id === id);
  if (item) return attackWeaponOf(fighter, item);
  if (id === IMPROVISED_ID) return IMPROVISED;
  return isLimb(id) ? bareLimb(fighter, id) : null;
}

/** Those of the weapons in hand that count. */
export function attackWeaponsOf(fighter: Fighter): AttackWeapon[] {
  return wielded(fighter).map((item) => attackWeaponOf(fighter, item));
}

/** The first weapon in hand that the fighter may strike with. */
export function firstUsable(fight: Fight, by: Fighter): Weapon | undefined {
  return wielded(by).find((item) => !isTooBulky(fight, by, item) && !lacksTraining(by, item.class));
}

/** What a fighter strikes with when nobody is asked. */
export function readyWeapon(fight: Fight, by: Fighter): AttackWeapon {
  const item = firstUsable(fight, by);
  return item ? attackWeaponOf(by, item) : bareLimb(by);
}

export function cannotStrikeWith(fight: Fight, by: Fighter, weapon: AttackWeapon): Refusal | null {
  if (weapon.improvised) return freeHands(by) > 0 ? null : refuse("noFreeHand", by);
  return (weapon.item && cannotWield(fight, by, weapon.item)) ?? lacksTraining(by, weapon.class);
}

/** A weapon in hand that cannot be brought to bear (2.3, 6.8, 7.2). */
export function cannotWield(fight: Fight, by: Fighter, item: Weapon): Refusal | null {
  if (isTooBulky(fight, by, item)) return refuse("pinning", by, { weapon: item.name });
  if (wielded(by).some(({ id }) => id === item.id)) return null;
  const maimed = usableHands(by) < Math.max(handsNeeded(by, item), 2);
  return refuse(maimed ? "maimed" : "secondWeapon", by, { weapon: item.name });
}
