/** Where each column of a block goes, from its header and, when that may mean several things, from its cells. */
import { type Column, DETAILS, READ_COLUMNS } from "../columns.ts";
import type { Block } from "../layout/block.ts";
import { isFighterKind, type Kind, type Target } from "../types.ts";
import { fits, isNothing } from "../values.ts";
import { meaningsOf } from "../words/headers.ts";
import { areDetails } from "./draft.ts";

const SAMPLES = 30;
const REPEATED = ["description", "details", "weaponDamage"];

/** The first cells of each column. */
export function samplesOf({ headers, items }: Block): string[][] {
  const samples = headers.map((): string[] => []);
  for (const { column, text } of items.flatMap(({ cells }) => cells)) {
    const sample = samples[column];
    if (sample && sample.length < SAMPLES && !isNothing(text)) sample.push(text);
  }
  return samples;
}

/** What a cell of mixed values may speak of. */
export function detailsOf(kind: Kind): readonly Column[] {
  if (isFighterKind(kind)) return READ_COLUMNS[kind].filter(({ id }) => id !== "weaponDamage");
  return kind === "equipment" ? [...DETAILS.weapon, ...DETAILS.armour] : DETAILS[kind];
}

function suits(column: Column, cells: string[], kind: Kind): boolean {
  const isSound = (cell: string) =>
    column.id === "details" ? /\p{L}/u.test(cell) && areDetails(cell, detailsOf(kind)) : fits(column, cell);
  return cells.length > 0 && cells.filter(isSound).length >= cells.length / (column.id === "details" ? 4 : 2);
}

/** @param chosen by the GM, by the column's index. */
export function targetsOf(
  block: Block,
  kind: Kind,
  samples: string[][],
  chosen: Record<number, Target> = {},
): Target[] {
  const columns = READ_COLUMNS[kind];
  const exists = (id?: Target) => id === "notes" || id === "ignored" || columns.some((column) => column.id === id);
  const targets = block.headers.map(({ target }, at) => [chosen[at], target].find(exists));
  // A table has one column for each value, but may have several for its lists and its prose.
  const isFree = ({ id, holds }: Column) =>
    block.layout === "post" || holds === "list" || REPEATED.includes(id) || !targets.includes(id);
  const among = (ids: string[]) =>
    ids.flatMap((id) => columns.find((column) => column.id === id && isFree(column)) ?? []);

  const meanings = block.headers.map(({ text }) => meaningsOf(text));
  const passes: ((meaning: (typeof meanings)[number], cells: string[]) => Target | undefined)[] = [
    ({ firm }) => firm.find((id) => id === "ignored"),
    ({ firm }, cells) => among(firm).find((column) => column.id === "name" || suits(column, cells, kind))?.id,
    ({ loose }, cells) =>
      among(loose).find((column) => suits(column, cells, kind) && (column.id !== "name" || block.layout === "table"))
        ?.id,
    ({ firm }) => among(firm)[0]?.id,
    // A column of nothing but classes holds the class, unless its header says a weight or a remark.
    ({ loose }, cells) =>
      among(block.layout === "table" && !loose.includes("notes") ? ["class"] : []).find(
        (column) => cells.length > 1 && cells.every((cell) => fits(column, cell)),
      )?.id,
  ];
  for (const pass of passes) {
    for (const [at, meaning] of meanings.entries()) targets[at] ??= pass(meaning, samples[at] ?? []);
  }

  // With no header for them, the names are in the first column of words that nothing else has claimed.
  const [name] = columns;
  const unclaimed = targets.findIndex((target, at) => !target && name && suits(name, samples[at] ?? [], kind));
  if (block.layout === "table" && !targets.includes("name") && unclaimed >= 0) targets[unclaimed] = "name";
  return targets.map((target) => target ?? "notes");
}
