/** What the reader is given, and what it gives back. Every text in it is plain text. */
import type { Message } from "../rules/engine/message.ts";

/** What a table holds. In one of `equipment`, each row is a weapon or a piece of armour. */
export const KINDS = ["weapon", "armour", "equipment", "creature", "character"] as const;
export type Kind = (typeof KINDS)[number];
export type FighterKind = "creature" | "character";
export type ItemType = "weapon" | "armour" | "gear" | "skill" | "trait";

export function isFighterKind(kind: string | null | undefined): kind is FighterKind {
  return kind === "creature" || kind === "character";
}

export type Value = string | number | boolean;
/** By column id, which is a path below a document's `system`. Only `squares`, the token's size, is not. */
export type Values = Record<string, Value>;

/** An item that a text may name. Of two with one name, the first counts. */
export interface KnownItem {
  /** The caller's own, such as a UUID. */
  id: string;
  type: ItemType;
  /** In every language. */
  names: readonly string[];
  /** As the item stores it. */
  system: object;
}

export interface Place {
  /** Counted from 1, as an editor or a spreadsheet shows it. */
  line: number;
  /** In a workbook. */
  sheet?: string;
}

interface Described extends Place {
  name: string;
  /** What the text says. An update by name writes these and nothing else. */
  given: Values;
  /** What it does not say, and the reader infers: a sword's form from its name, say. A preview must show these. */
  assumed: Values;
  /** All that a new document needs: `given`, over `assumed`, over the known item's values or the defaults. */
  values: Values;
  /** The description, then a line for each of `notes`. */
  description: string;
  /** What had no field. */
  notes: string[];
}

/** A row of a table of items, or something that a fighter has. A skill of the rules has a `values.key`. */
export interface ItemEntry extends Described {
  type: ItemType;
  /** The id of the known item of that name. */
  known?: string;
}

export interface FighterEntry extends Described {
  type: FighterKind;
  /** Two of one weapon are two entries. The text may not say where one is: `given.place` is then absent. */
  items: ItemEntry[];
}

export type Entry = ItemEntry | FighterEntry;

export interface Problem extends Place {
  /** The faulty cell or line, as typed. */
  text: string;
  reason: Message;
}

/** Where a column goes: a column's id, `skills.<key>` for a skill's level, `notes` for the description, or `ignored`. */
export type Target = string;

export interface TableColumn {
  header: string;
  target: Target;
  /** Its first cell that is not blank. */
  sample: string;
}

/** A table, or a run of sheets in a post. The columns of those are their labels. */
export interface Table extends Place {
  title: string;
  /** Null when nothing tells it. There is then a problem, and no entry. */
  kind: Kind | "ignored" | null;
  columns: TableColumn[];
  entries: Entry[];
}

export interface Reading {
  tables: Table[];
  problems: Problem[];
  /** The lines that belong to no entry, such as titles and footnotes. */
  skipped: (Place & { text: string })[];
}

/** What the GM says of one table, against what was understood. */
export interface Correction {
  kind?: Kind | "ignored";
  /** By the column's index. */
  columns?: Record<number, Target>;
}

export interface ReadOptions {
  known: readonly KnownItem[];
  /** By the table's index, which no correction changes. */
  corrections?: Record<number, Correction>;
  /** Words the note of a cell that has no field. By default, `Price: 120`. */
  noteOf?: (header: string, text: string) => string;
  /** Called every hundred entries and at the end. It is awaited, so that a window can draw. */
  onProgress?: (done: number, total: number) => void | Promise<void>;
}
