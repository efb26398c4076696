/** What an entry changes in a document that exists. It removes nothing, and leaves alone what the text does not say. */
import type { Column } from "../../import/columns.ts";
import type { Entry, FighterEntry, ItemEntry, Value, Values } from "../../import/types.ts";
import { usableHands } from "../../rules/daemon-hunter/fighter/hands.ts";
import type { Fighter } from "../../rules/daemon-hunter/types.ts";
import { type KnownItems, keyOf } from "./known.ts";
import { isFighterEntry } from "./creation.ts";
import { placesOf } from "./places.ts";
import { described } from "./prose.ts";
import { columnsOf, proseOf, type Target, valuesOf } from "./values.ts";

type Owned = Item.Implementation;

export interface Change {
  column: Column;
  from?: Value;
  to: Value;
}

/** Plain data, so that two can be compared. */
export interface Edit {
  id: string;
  name: string;
  newName?: string;
  changes: Change[];
  /** In HTML. */
  prose?: { from: string; to: string };
  /** The edits of what a fighter has. */
  items: Edit[];
  additions: { entry: ItemEntry; place?: string }[];
}

export function changesNothing({ newName, changes, prose, items, additions }: Edit): boolean {
  return !newName && !prose && changes.length + items.length + additions.length === 0;
}

function ownEdit(entry: Entry, document: Target, given: Values): Edit {
  const [values, from] = [valuesOf(document), proseOf(document)];
  const to = described(entry, from);
  const changes = columnsOf(document.type).flatMap((column) => {
    const value = given[column.id];
    return value === undefined || value === values[column.id] ? [] : { column, from: values[column.id], to: value };
  });
  const prose = to === from ? undefined : { from, to };
  return { id: String(document.id), name: document.name, changes, prose, items: [], additions: [] };
}

/** Those that the fighter has by that very name, then by its other names; the one that differs least comes first. */
function counterpartsOf(entry: ItemEntry, owned: Owned[], known: KnownItems): Owned[] {
  const { type, values, given } = entry;
  const keyIn = (item: Owned) => foundry.utils.getProperty(item, "system.key") ?? "";
  const alike = owned.filter((item) => item.type === type && keyIn(item) === (values.key ?? ""));
  const model = known.get(entry.known);
  const names = [entry.name, ...known.namesOf(entry), ...(model ? known.namesOf(model) : [])];
  const keys = names.map((name) => keyOf({ type, name }));
  const differences = (item: Owned) =>
    Object.entries(valuesOf(item)).filter(([id, value]) => (given[id] ?? value) !== value).length;
  const isOtherName = (item: Owned) => Number(keyOf(item) !== keys[0]);
  return alike
    .filter((item) => values.key || keys.includes(keyOf(item)))
    .sort((a, b) => isOtherName(a) - isOtherName(b) || differences(a) - differences(b));
}

function belongingsEdit({ items }: FighterEntry, actor: Actor.Implementation, known: KnownItems) {
  const unnamed = actor.sortedItems;
  const named = items.map((entry) => {
    const [item] = counterpartsOf(entry, unnamed, known);
    if (item) unnamed.splice(unnamed.indexOf(item), 1);
    const { place: said, ...given } = entry.given;
    const { place, ...fresh } = entry.values;
    return { entry, item, given, said, type: entry.type, values: item ? { ...valuesOf(item), ...given } : fresh };
  });
  // The text counts a whole stock, which the fighter may have split.
  for (const { entry, given } of named.filter(({ item, given }) => item && given.quantity)) {
    const apart = counterpartsOf(entry, unnamed, known).map((stack) => Number(valuesOf(stack).quantity));
    given.quantity = Math.max(
      apart.reduce((left, quantity) => left - quantity, Number(given.quantity)),
      0,
    );
  }
  const others = unnamed.filter((item) => item.toGear()).map((item) => ({ type: item.type, values: valuesOf(item) }));
  const places = placesOf([...others, ...named], usableHands(actor.toFighter("", "") as Fighter));
  const edits = named.flatMap((one) => {
    const place = one.said && places.get(one);
    return one.item ? ownEdit(one.entry, one.item, { ...one.given, ...(place && { place }) }) : [];
  });
  return {
    items: edits.filter((edit) => !changesNothing(edit)),
    additions: named.filter(({ item }) => !item).map((one) => ({ entry: one.entry, place: places.get(one) })),
  };
}

export function editOf(entry: Entry, document: Target, known: KnownItems): Edit {
  if (!isFighterEntry(entry) || !(document instanceof Actor)) return ownEdit(entry, document, entry.given);
  // A token's own actor has no token to come.
  const { squares, ...forToken } = entry.given;
  const own = ownEdit(entry, document, document.isToken ? forToken : entry.given);
  return { ...own, ...belongingsEdit(entry, document, known) };
}
