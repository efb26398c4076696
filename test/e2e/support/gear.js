// Gear and money, given to fighters and read back.
import { onToken } from "./faults.js";

export const stack = (name, quantity, system = {}) => ({ type: "gear", name, system: { quantity, ...system } });
export const medkits = (quantity) => stack("Medkit", quantity, { power: { kind: "healing", amount: "2d6" } });
export const grenades = (quantity) =>
  stack("Grenade", quantity, { power: { kind: "harm", amount: "2d6", range: 15, targets: 4, bleeds: false } });

/** @returns the items' ids. */
export function stock(fight, name, ...items) {
  const create = async ({ actor }, data) => (await actor.createEmbeddedDocuments("Item", data)).map(({ id }) => id);
  return onToken(fight, name, create, items);
}

/** Sorted, as `sword (hand)`, `Rope ×2` and `$30`. Skills are left out. */
export function belongings(fight, name, page) {
  const read = ({ actor }) => {
    const items = actor.items.filter(({ type }) => type !== "skill");
    const state = ({ place, quantity }) => (place ? ` (${place})` : quantity === undefined ? "" : ` ×${quantity}`);
    const purse = actor.system.money > 0 ? [`$${actor.system.money}`] : [];
    return [...purse, ...items.map((item) => item.name + state(item.system))].sort();
  };
  return onToken(fight, name, read, null, page);
}

/** Calls `game.system.api`. @returns a card's id, or what the call gives. */
export async function call({ table }, page, member, ...args) {
  const run = async ([name, given]) => {
    const result = await game.system.api[name](...given);
    return result?.id ?? result;
  };
  const result = await page.evaluate(run, [member, args]);
  await table.settle();
  return result;
}
