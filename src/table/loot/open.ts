/** Who is open for looting, and what is on them. The world setting `looting` lists them. */
import { WeaponModel } from "../../data/daemon-hunter/gear.ts";
import { HunterModel } from "../../data/daemon-hunter/hunter.ts";
import { quantityOf, StackModel } from "../../data/daemon-hunter/stack.ts";
import { GearModel } from "../../data/item.ts";
import { FALLEN } from "../../documents/fighter-actor.ts";
import { isNatural } from "../../rules/daemon-hunter/fighter/hands.ts";
import { setting } from "../../settings.ts";
import { locateAll, type Located } from "../fighters.ts";

const HELPLESS = [...FALLEN, "coma", "unconscious"];

/** It can be looted, and cannot loot. */
export function isHelpless({ actor }: Located): boolean {
  return actor.system instanceof HunterModel && HELPLESS.some((status) => actor.statuses.has(status));
}

/** One who has got up, or is gone, no longer counts, even before the writer has struck it off. */
export function openForLooting(): Located[] {
  return locateAll(JSON.parse(setting("looting")) as string[]).filter(isHelpless);
}

export function isOpen({ actor }: Located): boolean {
  return openForLooting().some((open) => open.actor === actor);
}

/** Its weapons, wherever they lie, its armour and its gear. Claws and fangs stay. */
export function lootOf({ actor }: Located): Item.Implementation[] {
  const rank = ({ type }: Item.Implementation) => actor.system.profile.itemTypes.indexOf(type);
  const byType = actor.sortedItems.sort((a, b) => rank(a) - rank(b));
  return byType.filter((item) => {
    const { system } = item;
    if (system instanceof WeaponModel) return !isNatural(system);
    return system instanceof GearModel || (system instanceof StackModel && quantityOf(item) > 0);
  });
}
