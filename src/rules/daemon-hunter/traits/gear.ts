/** 12.4: gear that is used up, such as a grenade or a medkit. */
import type { Refusal } from "../../engine/action.ts";
import { changeGear, gearOf } from "../../engine/fighter.ts";
import { forbid, msg } from "../messages.ts";
import type { Fighter, Play, Power } from "../types.ts";

/** Undefined for a power that is not used up. */
export function quantityLeft(fighter: Fighter, { id }: Power): number | undefined {
  return gearOf(fighter, id)?.quantity;
}

/** Not even the GM can waive it. */
export function hasNoneLeft(fighter: Fighter, power: Power): Refusal | null {
  return quantityLeft(fighter, power) === 0 ? forbid("noneLeft", fighter, { power: power.name }) : null;
}

export function takeOne(play: Play, fighter: Fighter, power: Power): void {
  const quantity = (quantityLeft(fighter, power) ?? 1) - 1;
  changeGear(fighter, power.id, { quantity });
  play.note(quantity > 0 ? msg("Gear.usedOne") : msg("Gear.usedLast"));
}
