import { WeaponModel } from "../../data/daemon-hunter/gear.ts";
import { quantityOf, StackModel } from "../../data/daemon-hunter/stack.ts";
import { GearModel } from "../../data/item.ts";
import { isNatural } from "../../rules/daemon-hunter/fighter/hands.ts";
import type { Located } from "../fighters.ts";

/** What can be taken: its weapons, wherever they lie, its armour and its gear. Claws and fangs stay. */
export function lootOf({ actor }: Located): Item.Implementation[] {
  const rank = ({ type }: Item.Implementation) => actor.system.profile.itemTypes.indexOf(type);
  const byType = actor.sortedItems.sort((a, b) => rank(a) - rank(b));
  return byType.filter((item) => {
    const { system } = item;
    if (system instanceof WeaponModel) return !isNatural(system);
    return system instanceof GearModel || (system instanceof StackModel && quantityOf(item) > 0);
  });
}
