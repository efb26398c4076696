/** The lines of a post: what each says once its decoration is off. */
import { firstOf, type Row } from "../formats/row.ts";
import { CHOICES } from "../words/choices.ts";
import { HEADERS, idsOf, isLabel } from "../words/headers.ts";
import { isList, type Section, sectionOf } from "../words/headings.ts";
import { type Field, fieldOf, fieldsOf, FIGHTER_FIGURES, ITEM_FIGURES, soundColumn } from "./fields.ts";

export interface Line extends Pick<Row, "line" | "gap" | "strong" | "bullet"> {
  /** As typed. */
  raw: string;
  text: string;
  fields: Field[];
  /** The one that it is the heading of. */
  section?: Section;
  /** A rule is drawn above it. */
  ruled?: boolean;
}

const SYMBOLS = "\\p{So}\\uFE0F•·◦‣⁃–—→⇒▶►▸»∙";
const BULLET = new RegExp(`^(?:[-*+>o]\\s+|[-*](?=\\p{L})|(?:\\d{1,2}|[IVX]{1,4})[.)/]\\s+|[${SYMBOLS}]\\s*)+`, "u");
const RULE = `[${SYMBOLS}=~*_#.|-]`;
/** `## Skills`, `=== Skills` or `~ Skills ~`. */
const FRAMED = new RegExp(`^(?=#+\\s|[=~_-]{2}|${RULE}.*${RULE}$)(?:${RULE}|[\\s:])+(.*?)(?:${RULE}|[\\s:])*$`, "u");
const MAX_TITLE = 80;

/** A sentence, rather than a name or a point of a list. */
export function isProse(text: string): boolean {
  const outside = text.slice(0, 1000).replace(/\([^()]*\)/g, "");
  const words = outside.split(/\s+/).filter((word) => /\p{L}/u.test(word));
  return words.length >= (/[.!?…]["»”\s]*$/.test(text.slice(-5)) ? 4 : 10);
}

export function shouts(text: string): boolean {
  return /\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text);
}

/** It may be a name, or a heading of the author's own. */
export function isTitle({ text, fields, section }: Line): boolean {
  const isField = fields.some((field) => field.text || field.ids.length > 0);
  return !isField && !section && text.length <= MAX_TITLE && !isProse(text) && /[^,;]$/.test(text);
}

/** What a line soundly says of a fighter. An AC is left out, since a piece of armour has one too. */
export function fighterIds({ fields }: Pick<Line, "fields">): string[] {
  return fields.flatMap((field) => soundColumn(field, FIGHTER_FIGURES)?.id ?? []).filter((id) => id !== "naturalAc");
}

export function itemIds({ fields }: Line): string[] {
  return fields.flatMap((field) => soundColumn(field, ITEM_FIGURES)?.id ?? []);
}

/** It starts with a label of a weapon's or an armour's. */
export function isItemLine({ fields: [first] }: Line): boolean {
  // "Hands: Steel gauntlets" says where a piece is worn.
  if (!first || (first.ids.includes("hands") && !soundColumn(first))) return false;
  return ITEM_FIGURES.some(({ id, holds }) => holds !== "toggle" && first.ids.includes(id));
}

export function linesOf(rows: readonly Row[]): Line[] {
  const lines: Line[] = [];
  let ruled = false;
  for (const row of rows.flatMap(flatten)) {
    const line: Line = { ...lineOf({ ...row, gap: row.gap || ruled }), ruled };
    ruled = !/[\p{L}\d]/u.test(line.raw);
    if (ruled) continue;
    const last = lines.at(-1);
    const joined = last && (wrapped(last, line) ?? labelThenValue(last, line));
    if (joined) lines[lines.length - 1] = lineOf({ ...last, cells: [joined] });
    else lines.push(last && isTitle(last) ? asSubtitle(line) : line);
  }
  return lines;
}

/** A line that leaves a bracket open goes on in the next. */
function wrapped(line: Line, next: Line): string | undefined {
  const opened = line.text.lastIndexOf("(");
  const isOpen = opened > line.text.lastIndexOf(")") && !isProse(line.text.slice(0, opened));
  return isOpen && /^[^(]*\)/.test(next.text) && !next.gap && !next.bullet ? `${line.text} ${next.text}` : undefined;
}

/** Under a name, "Darkling, level 3" gives a nature with no label. */
function asSubtitle(line: Line): Line {
  const [, kin = "", rest = ""] = /^(\D+?)\s*[,|–—-]?\s((?:niveau|niv|level|lvl)\.? ?\d.*)$/i.exec(line.text) ?? [];
  const isNature = CHOICES.nature?.get(kin) && !line.gap && !line.bullet && !line.strong;
  return isNature ? { ...line, fields: fieldsOf(`Nature : ${kin}, ${rest}`) } : line;
}

/** A copied page may have each label on one line, and its value on the next. */
function labelThenValue(line: Line, next: Line): string | undefined {
  const label = line.text.replace(/\s*:$/, "");
  if (line.section || next.section || next.fields.length > 0 || label.includes(":") || !isLabel(label))
    return undefined;
  const takes = HEADERS.get(label) === "name" || soundColumn(fieldOf(label, next.text, ""));
  return takes && !isProse(next.text) ? `${label} : ${next.text}` : undefined;
}

/** The cells of a row that is in no table, as lines: `Strength | 15 | Agility | 12` makes two. */
function flatten(row: Row): Row[] {
  const groups: { line: number; label: string; values: string[] }[] = [];
  for (const [at, cell] of row.cells.entries()) {
    const group = groups.at(-1);
    if (!cell) continue;
    if (group && !startsLine(group, cell, row.cells.slice(at + 1).some(Boolean))) group.values.push(cell);
    else groups.push({ line: row.cellLines?.[at] ?? row.line, label: cell, values: [] });
  }
  const lines = groups.flatMap(({ line, label, values }) =>
    values.length > 0
      ? { line, text: labelled(label, values) }
      : label.split("\n").map((text, at) => ({ line: line + at, text })),
  );
  return lines.map(({ line, text }, at) => ({ ...row, gap: row.gap && at === 0, line, cells: [text] }));
}

function startsLine({ label, values }: { label: string; values: string[] }, cell: string, hasNext: boolean): boolean {
  if (/:\s*\S|\n/.test(label)) return true;
  if (values.length === 0) return !isLabel(label) && /\n|:\s*\S/.test(cell);
  const isPair = isLabel(label) || label.endsWith(":");
  return cell.includes(":") || (hasNext && !/\d/.test(cell) && (isPair || HEADERS.get(cell) !== undefined));
}

/** What follows a figure is a remark on it: `Strength | 15 | +3`. */
function labelled(label: string, [value, ...others]: string[]): string {
  const isFigure = others.length > 0 && isLabel(label) && !idsOf(label).some(isList);
  return `${label.replace(/\s*:$/, "")} : ${isFigure ? `${value} (${others.join(", ")})` : [value, ...others].join(", ")}`;
}

function lineOf(row: Row): Line {
  const raw = firstOf(row).trim();
  const isBold = /^(\*\*|__)[^*_]+\1\s*:?$/.test(raw);
  const unmarked = raw
    .replace(/(\*\*|__|`)(?=\S)([^*`]{1,200}?)\1/g, "$2")
    .replace(/^([*_])(?=\S)([^*_]{1,200})\1/, "$2");
  // BBCode has taken its own bullet off, and what is left is the text.
  const framed = !row.bullet && unmarked.length <= MAX_TITLE * 2 ? FRAMED.exec(unmarked)?.[1] : undefined;
  const plain = framed ?? unmarked;
  const mark = row.bullet ? "" : (BULLET.exec(plain)?.[0] ?? "");
  const text = plain.slice(mark.length).trim();
  const section = sectionOf(text) ?? countedSection(text);
  return {
    line: row.line,
    gap: row.gap,
    raw,
    text,
    strong: row.strong || isBold || framed !== undefined || shouts(text),
    bullet: row.bullet || mark !== "",
    section,
    fields: section ? [] : fieldsOf(text),
  };
}

/** "Skills (12 points spent)" is a heading, where "Armour (AC 3)" is not. */
function countedSection(text: string): Section | undefined {
  const section = sectionOf(/^([^(]{1,40})\([^()]*\)\s*:?$/.exec(text)?.[1] ?? "");
  return section === "skills" || section === "figures" ? section : undefined;
}
