/** What an item's text does not say: taken from the known item, inferred from its name, or left at the default. */
import { DETAILS } from "../columns.ts";
import type { ItemEntry, ItemType, Problem, Values } from "../types.ts";
import { CHOICES, NAMES } from "../words/choices.ts";
import type { Match } from "./catalogue.ts";
import { defaultsOf, type Draft } from "./draft.ts";

/** An entry, unless a problem leaves it out. */
export interface Outcome<T> {
  entries: T[];
  problems: Problem[];
}

export interface Named {
  type: ItemType;
  name: string;
  line: number;
  /** The subheading that it comes under. */
  group?: string;
}

/** What makes an item what it is. A default for one of these is a guess, which the preview must show. */
const ESSENTIALS: Partial<Record<ItemType, string[]>> = {
  weapon: ["class", "form", "hands", "size", "damage"],
  armour: ["slot", "ac"],
};

/** In metres: the second rank, for a polearm. */
const MAX_REACH = 5;
const OF_FIREARMS = ["range", "magazine", "bayonet", "shot"];

/** A row of a table states an item of its own: the known one lends it only what it cannot do without. */
export function rowOf(named: Named, draft: Draft, match: Match | undefined): Outcome<ItemEntry> {
  const lent = Object.entries(match?.values ?? {}).filter(([id]) => ESSENTIALS[named.type]?.includes(id));
  return entryOf(named, draft, match, {}, match ? Object.fromEntries(lent) : inferred(named, draft.given));
}

/** What a fighter has is a copy of the known item, but for what the text says. */
export function copyOf(named: Named, draft: Draft, match: Match | undefined): Outcome<ItemEntry> {
  return entryOf(named, draft, match, match?.values ?? {}, match ? {} : inferred(named, draft.given));
}

function entryOf({ type, name, line }: Named, draft: Draft, match: Match | undefined, base: Values, guessed: Values) {
  const columns = DETAILS[type];
  const given = Object.fromEntries(
    Object.entries(draft.given).filter(([id]) => columns.some((column) => column.id === id)),
  );
  const assumed = Object.fromEntries(Object.entries(guessed).filter(([id]) => !(id in given)));
  const values: Values = { ...defaultsOf(columns), ...base, ...assumed, ...given };
  const unused = values.class === "firearm" ? ["form"] : OF_FIREARMS;
  const problems = draft.problems((id) => !unused.includes(id) && columns.some((column) => column.id === id));
  const { description, notes } = draft;
  const entry: ItemEntry = { type, name, line, given, assumed, values, description, notes, known: match?.id };
  return { entries: problems.length > 0 ? [] : [entry], problems };
}

function inferred({ type, name, group = "" }: Named, given: Values): Values {
  if (type === "weapon") return inferredWeapon(name, group, given);
  if (type === "armour") {
    const slot = CHOICES.slot?.get(group) ?? NAMES.slot.within(name)[0] ?? "body";
    return { slot, ac: 1, ...(/gantelet|gauntlet/i.test(name) && { gauntlet: true }) };
  }
  if (type === "skill") return { level: 1 };
  return "power.amount" in given ? { "power.kind": NAMES.power.within(name)[0] ?? "harm" } : {};
}

/** A throwing knife has a range too, and a pike a reach. */
function shoots(name: string, { magazine, bayonet, range, form }: Values): boolean {
  if (magazine || bayonet || NAMES.firearm.within(name).length > 0) return true;
  return Number(range) > MAX_REACH && !form && NAMES.form.within(name).length === 0;
}

function inferredWeapon(name: string, group: string, given: Values): Values {
  const weaponClass = given.class ?? CHOICES.class?.within(group)[0] ?? (shoots(name, given) ? "firearm" : "light");
  // The form of a firearm is its butt's.
  const form = given.form ?? (weaponClass === "firearm" ? "blunt" : (NAMES.form.within(name)[0] ?? "sword"));
  const isSmall = weaponClass === "light" && (form === "knife" || form === "claws");
  const isLong = /(deux|2) mains|two.hand/i.test(name);
  return { class: weaponClass, form, damage: "1d6", ...(isSmall && { size: 1 }), ...(isLong && { hands: 2 }) };
}
