/** How a value, and something that a fighter has, are written: in a cell, in a post and in the import's preview. */
import { type Column, DETAILS } from "../import/columns.ts";
import type { ItemType, Value, Values } from "../import/types.ts";

/** Translates a key below `DH.`. */
export type Words = (key: string) => string;

export interface Exported {
  name: string;
  /** Plain text. */
  description: string;
  values: Values;
  items: Belonging[];
}

export interface Belonging {
  type: ItemType;
  name: string;
  values: Values;
  /** The values of the known items of that name, from which an import takes what the text leaves out. */
  namesakes: Values[];
}

export const BLANK = "—";

/** Always written, since the reader would infer them. */
const ESSENTIAL = /^(class|form|hands|size|damage|slot|ac|nature|level|hp\.max|naturalAc|scores\.\w+)$/;
/** Their words say which column they belong to. */
const PLAIN_CHOICES = ["class", "form", "slot", "nature", "place", "characteristic"];
/** In a name, anything but words could be read as a figure, a bullet, a detail or the next point of a list. */
const CONFUSING = /[^\p{L}\p{M}\s'’-]|(^|\s)-/u;

export function isEssential({ id }: Column): boolean {
  return ESSENTIAL.test(id);
}

/** Such as the range of a power, on an item that has none. */
function isMoot({ id }: Column, values: Values): boolean {
  const main = { power: "power.kind", affliction: "affliction.condition" }[id.split(".")[0] ?? ""];
  return main !== undefined && id !== main && values[main] === "";
}

export function valueText(column: Column, value: Value | undefined, words: Words): string {
  if (value === undefined || value === "") return "";
  if (column.holds === "choice") return words(column.choices[String(value)] ?? "");
  if (typeof value === "boolean") return words(value ? "Export.yes" : "Export.no");
  return typeof value === "number" ? String(value).replace(".", ",") : value;
}

/** Whether an import that was not told this value could come to another. */
export function needsSaying(column: Column, values: Values, namesakes: Values[] = []): boolean {
  const value = values[column.id];
  if (value === undefined || isMoot(column, values)) return false;
  if (column.id === "gauntlet" && values.slot === "hands") return true;
  const others = [column.initial ?? "", ...namesakes.flatMap((namesake) => namesake[column.id] ?? [])];
  return isEssential(column) || others.some((other) => other !== value);
}

/** Such as `Sword`, `Robust` or `Parry +1`. */
export function detailText(column: Column, value: Value | undefined, words: Words): string {
  const text = valueText(column, value, words);
  // Alone, "gauntlet" also names a slot.
  if (value === true && column.id !== "gauntlet") return words(column.label);
  if (text && PLAIN_CHOICES.includes(column.id)) return text;
  const sign = column.id.startsWith("modifiers.") && Number(value) > 0 ? "+" : "";
  return `${words(column.label)} ${sign}${text || BLANK}`;
}

/** What follows a name outside the brackets: a skill's level, a stack's quantity. */
export const COUNTS = ["level", "quantity"];

export function countText({ level, quantity = 1 }: Values): string {
  if (level !== undefined) return ` ${level}`;
  return quantity === 1 ? "" : ` x${quantity}`;
}

/** One text for each item of that type, such as `Rope x2` or `Gorget (Neck, AC 16, Worn)`. */
export function listOf({ items }: Exported, type: ItemType, words: Words): string[] {
  return items
    .filter((item) => item.type === type)
    .map(({ name, values, namesakes }) => {
      const said = DETAILS[type].filter(
        (column) => !COUNTS.includes(column.id) && needsSaying(column, values, namesakes),
      );
      const details = said.map((column) => detailText(column, values[column.id], words)).join(", ");
      const quoted = CONFUSING.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
      return quoted + countText(values) + (details && ` (${details})`);
    });
}
