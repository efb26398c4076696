/** The rows under a header, as blocks. */
import { msg } from "../../rules/engine/message.ts";
import { filled, firstOf, type Row, textOf } from "../formats/row.ts";
import { oneLine } from "../values.ts";
import { CHOICES } from "../words/choices.ts";
import { HEADERS, idsOf, isLabel } from "../words/headers.ts";
import { isList, TITLES } from "../words/headings.ts";
import { phraseKey } from "../words/lexicon.ts";
import { type Block, type Item, type Layout, skip, together } from "./block.ts";
import { kindOf } from "./kinds.ts";
import { isProse, shouts } from "./lines.ts";

/** @param titles those above the header, the nearest first. */
export function tableOf(header: Row, rows: Row[], titles: string[]): Layout {
  const [second] = rows;
  const twoRows = second && continuesHeader(header, second);
  const cells = twoRows ? second.cells.map((cell, at) => cell || (header.cells[at] ?? "")) : header.cells;
  const tables = sideBySide(cells).map(([from, to]) => {
    const cut = (row: Row) => ({ ...row, cells: row.cells.slice(from, to), cellLines: row.cellLines?.slice(from, to) });
    const body = rows.slice(twoRows ? 1 : 0).map(cut);
    return oneTable(cut({ ...header, cells }), body.filter(firstOf), titles);
  });
  return together(tables);
}

/** Under "Modifiers", a second row may say "Attack" and "Parry". */
export function continuesHeader(header: Row, row: Row): boolean {
  const first = header.cells.findIndex(Boolean);
  const sameStart = !row.cells[first] || row.cells[first] === header.cells[first];
  const fillsBlank = row.cells.some((cell, at) => cell && !header.cells[at]);
  return !row.gap && sameStart && fillsBlank && filled(row).filter(isLabel).length >= 2 && !/\d/.test(textOf(row));
}

export function isRepeated(row: Row, header: Row): boolean {
  const isSame = (cell: string, at: number) => phraseKey(cell) === phraseKey(header.cells[at] ?? "");
  return filled(row).length === filled(header).length && row.cells.every(isSame);
}

/** The columns of each table, when a blank one sets two apart and each has its names. */
function sideBySide(headers: string[]): [number, number | undefined][] {
  const names = headers.flatMap((header, at) => (!headers[at - 1] && idsOf(header).includes("name") ? at : []));
  const starts = [0, ...names.slice(1).filter((at) => isLabel(headers[at + 1] ?? ""))];
  return starts.map((from, index) => [from, starts[index + 1]]);
}

function oneTable(header: Row, rows: Row[], titles: string[]): Layout {
  const headers = header.cells.map(oneLine);
  const runsOn = endsWithWords(headers);
  // A class that comes before the name is often written once for all its rows.
  const isSorted = idsOf(headers[0] ?? "").includes("class");
  const items: Item[] = [];
  const skipped: Layout["skipped"] = [];
  let group: string | undefined;
  for (const [at, row] of rows.entries()) {
    const isAside = isRepeated(row, header) || isRemark(row, headers.length);
    const heads = !isAside && isSubheading(row, rows[at + 1]);
    if (heads) group = textOf(row);
    else if (isSorted && row.cells[0]) group = row.cells[0];
    if (isAside || heads) skipped.push(skip(row));
    else items.push({ ...itemOf(row, headers.length, runsOn), group });
  }
  return { blocks: [blockOf(header.line, headers, titles, items)], skipped };
}

function blockOf(line: number, headers: string[], titles: string[], items: Item[]): Block {
  const kind = kindOf(headers, titles);
  return { line, title: titles[0] ?? "", layout: "table", headers: headers.map((text) => ({ text })), kind, items };
}

/** A total, a comment, a footnote, or a row of units or dashes. */
function isRemark(row: Row, width: number): boolean {
  if (filled(row).every((cell) => /^(\([^()]*\)|[-–—])$/.test(cell))) return true;
  if (/^((sous-|sub)?tota(l|ux)|moyenne|average)\P{L}*$/iu.test(textOf(row))) return true;
  const isShort = filled(row).length === 1 || (row.gap && row.cells.length < width);
  return (
    Boolean(isShort) && (/^(#|\/\/|\*)/.test(firstOf(row)) || (isProse(textOf(row)) && !/\dd\d/i.test(textOf(row))))
  );
}

/** A row of one cell is a subheading when it looks like one. Otherwise it is an entry that has only its name. */
function isSubheading(row: Row, next: Row | undefined): boolean {
  if (filled(row).length > 1) return false;
  const text = firstOf(row);
  const isGroup = [CHOICES.class, CHOICES.slot, CHOICES.nature].some((words) => words?.get(text));
  const isTitle = TITLES.get(text.split(" ")[0] ?? "") !== undefined || /^[^\p{L}\d"]|:/u.test(text) || shouts(text);
  const standsApart = row.gap && !(next?.gap && filled(next).length > 1);
  return Boolean(isGroup || isTitle || row.strong || standsApart);
}

/** The commas of a last column of words are seldom put in quotation marks. */
function endsWithWords(headers: string[]): boolean {
  const ids = headers.map((header) => HEADERS.get(header));
  const isWords = (id?: string) => id === "description" || isList(id);
  const last = ids.pop();
  return (last === undefined || isWords(last)) && !ids.some(isWords);
}

function itemOf(row: Row, width: number, runsOn: boolean): Item {
  const texts = row.cells.slice(0, width);
  const extra = row.cells.slice(width).filter(Boolean);
  const words = [texts[width - 1] ?? "", ...extra];
  const isSound = extra.length === 0 || (runsOn && words.every((text) => /\p{L}{2}/u.test(text)));
  if (isSound) texts[width - 1] = words.join(", ");
  const cells = texts.flatMap((text, column) =>
    text ? { column, text, line: row.cellLines?.[column] ?? row.line } : [],
  );
  const item = { line: row.line, text: textOf(row), cells };
  if (row.unclosed) return { ...item, flaw: msg("Import.Problem.unclosed") };
  if (!isSound) return { ...item, flaw: msg("Import.Problem.extraCells", { count: width }) };
  return item;
}

/** A table with its headers down the first column, and an entry in each of the others. */
export function turnedTableOf(names: Row, rows: Row[], titles: string[]): Block {
  const all = [names, ...rows];
  const first = Math.min(...all.map(({ cells }) => cells.findIndex(Boolean)));
  const width = Math.max(...all.map(({ cells }) => cells.length));
  const items: Item[] = [];
  for (let at = first + 1; at < width; at++) {
    const cells = all.flatMap(({ cells: { [at]: text }, line }, column) => (text ? { column, text, line } : []));
    if (cells.length > 0) items.push({ line: names.line, text: cells[0]?.text ?? "", cells });
  }
  const headers = all.map(({ cells }) => oneLine(cells[first] ?? ""));
  const block = blockOf(names.line, headers, titles, items);
  return { ...block, headers: block.headers.with(0, { text: headers[0] ?? "", target: "name" }) };
}

/** A table whose headers we do not know, or that has none. The GM may still say what its columns are. */
export function unknownTableOf(rows: Row[], titles: string[]): Layout {
  const start = rows.findIndex((row) => filled(row).length > 1);
  const first = rows[start];
  if (!first) return { blocks: [], skipped: rows.map(skip) };
  const isHeaded = !/\d/.test(textOf(first)) && start < rows.length - 1;
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const cells = Array.from({ length: width }, (_, at) => (isHeaded && first.cells[at]) || "");
  const { blocks, skipped } = oneTable({ line: first.line, cells }, rows.slice(isHeaded ? start + 1 : start), titles);
  return {
    blocks: blocks.map((block) => ({ ...block, kind: isHeaded ? kindOf(cells, []) : null })),
    skipped: [...rows.slice(0, start).map(skip), ...skipped],
  };
}
