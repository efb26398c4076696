/** Where an imported fighter has its weapons and its armour: in use, as far as its hands and its slots allow. */
import type { Values } from "../../import/types.ts";
import { isNatural, type Wieldable } from "../../rules/daemon-hunter/fighter/hands.ts";

export interface Belonging {
  type: string;
  /** As they will be, but for `place`: that is where it is now, and is absent if it is new. */
  values: Values;
  /** The place that the text gives it. */
  said?: Values[string];
}

const USED_AT: Record<string, string> = { weapon: "hand", armour: "worn" };

/** @param stretched a rifle then takes one hand (10.3). */
function handsFor({ values }: Belonging, stretched: boolean): number {
  if (isNatural(values as Wieldable)) return 0;
  return stretched && values.class === "firearm" ? 1 : Number(values.hands);
}

function fits(item: Belonging, inUse: Belonging[], hands: number): boolean {
  const rivals = inUse.filter(({ type }) => type === item.type);
  if (item.type === "armour") return !rivals.some(({ values }) => values.slot === item.values.slot);
  const taken = [item, ...rivals].reduce((sum, weapon) => sum + handsFor(weapon, item.said !== undefined), 0);
  return handsFor(item, false) === 0 || taken <= hands;
}

/** What is in use stays so, then comes what the text puts in use, then the rest in its order. */
export function placesOf<B extends Belonging>(all: B[], hands = 2): Map<B, string> {
  const gear = all.filter(({ type }) => type in USED_AT);
  const places = new Map(gear.map((item) => [item, String(item.said ?? item.values.place ?? USED_AT[item.type])]));
  const wanting = gear.filter((item) => places.get(item) === USED_AT[item.type]);
  const inUse = wanting.filter(({ type, values }) => values.place === USED_AT[type]);
  const others = wanting.filter((item) => !inUse.includes(item));
  for (const item of others.toSorted((a, b) => Number(!a.said) - Number(!b.said))) {
    if (fits(item, inUse, hands)) inUse.push(item);
    else places.set(item, String(item.values.place ?? "carried"));
  }
  return places;
}
