/** 10.5: magazines. Without one, shots are not counted. The action that fills one is in `reload.ts`. */
import type { Option } from "../../engine/field.ts";
import { changeGear, gearOf } from "../../engine/fighter.ts";
import { about, msg, weaponOption } from "../messages.ts";
import type { Fighter, Play, Weapon } from "../types.ts";

/** @returns undefined for a firearm with no magazine. */
export function roundsIn({ magazine, spent = 0 }: Weapon): number | undefined {
  return magazine ? Math.max(magazine - spent, 0) : undefined;
}

export function isEmpty(firearm: Weapon): boolean {
  return roundsIn(firearm) === 0;
}

export function isFull(firearm: Weapon): boolean {
  return !firearm.magazine || !firearm.spent;
}

/** One that the GM lets fire when it is empty stays empty. */
export function useRound(play: Play, by: Fighter, id: string): void {
  const firearm = gearOf(by, id);
  const rounds = firearm?.type === "weapon" && roundsIn(firearm);
  if (!rounds) return;
  changeGear(by, id, { spent: (firearm.spent ?? 0) + 1 });
  if (rounds === 1) play.announce("10.5", about("Magazine.emptied", by, { weapon: firearm.name }));
}

/** Spare ammunition is not tracked. */
export function fill(fighter: Fighter, id: string): void {
  changeGear(fighter, id, { spent: 0 });
}

/** A weapon in a list to pick from, with what its magazine holds. */
export function optionWithRounds(weapon: Weapon): Option {
  const { id, name, magazine = 0 } = weapon;
  const rounds = roundsIn(weapon);
  return rounds === undefined ? weaponOption(weapon) : { id, label: msg("Field.loaded", { name, rounds, magazine }) };
}
