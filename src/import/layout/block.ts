/** A table or a run of sheets, once its layout is known and before its cells are read. */
import type { Message } from "../../rules/engine/message.ts";
import { type Row, textOf } from "../formats/row.ts";
import type { Kind, Place, Reading, Target } from "../types.ts";

export interface Cell {
  column: number;
  text: string;
  line: number;
  /** In a post, the words that the cell was read from, which is how a note keeps it. */
  source?: string;
  /** It is one point of a list. */
  bullet?: boolean;
}

/** What makes one entry: a row, or a sheet in a post. None of its cells is blank. */
export interface Item {
  line: number;
  /** As a problem shows it. */
  text: string;
  cells: Cell[];
  /** The subheading that it comes under, such as "Heavy weapons". */
  group?: string;
  /** Why its cells cannot be trusted. */
  flaw?: Message;
}

export interface Block extends Place {
  title: string;
  /** In a post, several labels may mean one thing, and a faulty line does not cost a fighter its whole sheet. */
  layout: "table" | "post";
  /** The layout may already tell where a column goes. */
  headers: { text: string; target?: Target }[];
  kind: Kind | null;
  items: Item[];
}

export interface Layout {
  blocks: Block[];
  skipped: Reading["skipped"];
}

export function skip(row: Row): Reading["skipped"][number] {
  return { line: row.line, text: textOf(row) };
}

export function together(layouts: Layout[]): Layout {
  return { blocks: layouts.flatMap(({ blocks }) => blocks), skipped: layouts.flatMap(({ skipped }) => skipped) };
}
