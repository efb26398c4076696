/** What a fighter has in hand, in which hand, and what of it counts. */
import { about } from "../messages.ts";
import type { Fighter, Play, Side, Weapon } from "../types.ts";
import { isCrippled } from "../wounds/living-with-wounds.ts";
import { skillLevel } from "./skills.ts";

/** The level of Ambidexterity that holds a rifle in one hand (5). */
const ONE_HANDED_RIFLE = 4;

/** In the sheet's order: the first is "the first weapon" of the rules. */
export function inHand(fighter: Fighter): Weapon[] {
  return fighter.gear.filter((gear): gear is Weapon => gear.type === "weapon" && gear.place === "hand");
}

/** All that tells whether a weapon counts. */
export type Wieldable = Pick<Weapon, "class" | "form" | "hands" | "size">;

/** Claws and fangs cannot be dropped or taken (1.5), and take no hand (2.3). */
export function isNatural(weapon: Wieldable): boolean {
  return weapon.form === "claws" && weapon.class !== "firearm";
}

/** What the hands really hold. */
export function inGrip(fighter: Fighter): Weapon[] {
  return inHand(fighter).filter((weapon) => !isNatural(weapon));
}

export function usableHands(fighter: Fighter): number {
  return 2 - Number(isCrippled(fighter, "right")) - Number(isCrippled(fighter, "left"));
}

export function handsNeeded(fighter: Fighter, weapon: Wieldable): number {
  if (isNatural(weapon)) return 0;
  return weapon.class === "firearm" && skillLevel(fighter, "ambidexterity") >= ONE_HANDED_RIFLE ? 1 : weapon.hands;
}

export function freeHands(fighter: Fighter): number {
  return inHand(fighter).reduce((free, weapon) => free - handsNeeded(fighter, weapon), usableHands(fighter));
}

/** A two-handed firearm is, when the other hand is full, lost or useless (10.3). */
export function isHeldInOneHand(fighter: Fighter, firearm: Weapon): boolean {
  return firearm.hands === 2 && (usableHands(fighter) < 2 || inGrip(fighter).some(({ id }) => id !== firearm.id));
}

/** Claws and fangs always count. A second weapon does only if Ambidexterity is at least the size of both (2.3). */
export function thoseThatCount<W extends Wieldable>(fighter: Fighter, weapons: readonly W[]): W[] {
  const hands = usableHands(fighter);
  const alwaysCounts = (weapon: W) => isNatural(weapon) && !fighter.sheet.clawsInHands;
  const [first, second] = weapons.filter((weapon) => !alwaysCounts(weapon) && handsNeeded(fighter, weapon) <= hands);
  const paired =
    first &&
    second &&
    hands === 2 &&
    handsNeeded(fighter, first) + handsNeeded(fighter, second) <= hands &&
    skillLevel(fighter, "ambidexterity") >= Math.max(first.size, second.size);
  return weapons.filter((weapon) => alwaysCounts(weapon) || weapon === first || (paired && weapon === second));
}

/** The weapons in hand that count. */
export function wielded(fighter: Fighter): Weapon[] {
  return thoseThatCount(fighter, inHand(fighter));
}

/** The first weapon is in the right hand, for as long as that hand can hold one. */
export function weaponSide(fighter: Fighter): Side {
  return isCrippled(fighter, "right") && inHand(fighter).length > 0 ? "left" : "right";
}

/** What is in the hand on that side, by default the first weapon's. */
export function heldOn(fighter: Fighter, side = weaponSide(fighter)): Weapon | undefined {
  if (isCrippled(fighter, side)) return undefined;
  const [first, second] = inGrip(fighter);
  return side === weaponSide(fighter) || (first && handsNeeded(fighter, first) === 2) ? first : second;
}

/** The weapon leaves the hand and lies on the ground, unless it is natural or already gone. */
export function loseWeapon(play: Play, rule: string, fighter: Fighter, id: string | undefined): void {
  const weapon = inHand(fighter).find((held) => held.id === id);
  if (!weapon || isNatural(weapon)) return;
  play.drop(fighter, weapon.id);
  play.announce(rule, about("Clash.disarmed", fighter, { weapon: weapon.name }));
}
