/** A document as the columns of an import see it. */
import { type Column, COLUMNS, DETAILS } from "../../import/columns.ts";
import type { ItemType, Values } from "../../import/types.ts";
import { formatDice, parseDice } from "../../rules/engine/dice.ts";

export type Target = Actor.Implementation | Item.Implementation;

const FIGHTER_COLUMNS = COLUMNS.creature.filter(
  ({ id, holds }) => holds !== "list" && id !== "name" && id !== "description",
);

export function isItemType(type: string): type is ItemType {
  return Object.hasOwn(DETAILS, type);
}

/** @param type a document's, or an entry's. */
export function columnsOf(type: string): readonly Column[] {
  return isItemType(type) ? DETAILS[type] : FIGHTER_COLUMNS;
}

function pathsOf(id: string): [string, ...string[]] {
  return id === "squares" ? ["prototypeToken.width", "prototypeToken.height"] : [`system.${id}`];
}

/** As stored, without what effects add. */
export function valuesOf(document: Target): Values {
  const values: Values = {};
  for (const column of columnsOf(document.type)) {
    const { id, holds } = column;
    const value = foundry.utils.getProperty(document._source, pathsOf(id)[0]) as Values[string] | null;
    // An order to attack one fighter has no word.
    if (value === null || (holds === "choice" && value && !(String(value) in column.choices))) continue;
    values[id] = holds === "dice" && value ? formatDice(parseDice(String(value))) : value;
  }
  return values;
}

/** The update, by dotted paths, that gives a document these values. */
export function dataOf(values: Values): Record<string, unknown> {
  return Object.fromEntries(Object.entries(values).flatMap(([id, value]) => pathsOf(id).map((path) => [path, value])));
}

export function proseFieldOf(document: Target): string {
  return document instanceof Actor ? "system.biography" : "system.description";
}

export function proseOf(document: Target): string {
  return String(foundry.utils.getProperty(document._source, proseFieldOf(document)) ?? "");
}
