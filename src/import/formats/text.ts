/** Text as rows: CSV, pasted cells, a post, or several of them in a row. Each header says how its table is delimited. */
import Papa from "papaparse";
import { LIMITS, MAX_LINES } from "../limits.ts";
import { ImportRefusal } from "../refusal.ts";
import { isHeader, isLabel } from "../words/headers.ts";
import { hasTags, readBbcode } from "./bbcode.ts";
import { type Row, tidy, tidyCell, withGaps } from "./row.ts";

const OF_FILES = ["\t", ";", ","];
const DELIMITERS = [...OF_FILES, "|", " - ", " – ", " / "];
/** Columns that are lined up with spaces. */
const ALIGNED = / {2,}/;
const MAX_LINE = LIMITS.cell * 10;

export function readText(text: string): Row[] {
  const lines = text
    .split(/\r\n|[\n\r\u2028\u2029]/, LIMITS.rows * 20)
    .map((raw, at) => ({ line: at + 1, cells: [raw] }));
  const long = lines.find(({ cells }) => rawOf({ cells }).length > MAX_LINE);
  if (long) throw new ImportRefusal("tooLong", { line: long.line, max: LIMITS.cell });
  if (lines.length === LIMITS.rows * 20) throw new ImportRefusal("tooManyRows", { max: LIMITS.rows });

  const declared = /^\uFEFF?"?sep=(.)"?[\s;,]*$/i.exec(rawOf(lines[0]))?.[1];
  const body = declared ? lines.slice(1) : lines;
  return withGaps(new Splitter(body, declared ?? delimiterOf(body)).rows());
}

function rawOf(row?: Pick<Row, "cells">): string {
  return row?.cells[0] ?? "";
}

/** For what comes before any header, or has none: a title, or a sheet with its labels down a column. */
function delimiterOf(lines: Row[]): string | undefined {
  const top = lines
    .map(rawOf)
    .filter((raw) => raw.trim() !== "")
    .slice(0, 50);
  const splits = OF_FILES.map((delimiter) => ({ delimiter, rows: top.map((raw) => parse(raw, delimiter).cells) }));
  const isLabelled = (cells: string[]) => cells.length > 1 && isLabel(cells.find(Boolean) ?? "");
  const isHeaded = (rows: string[][]) => isHeader(rows.find((cells) => cells.filter(Boolean).length > 1) ?? []);
  const isEven = (rows: string[][]) => rows.filter((cells) => cells.length > 1 && cells.length === rows.at(-1)?.length);
  const found =
    splits.find(({ rows }) => rows.filter(isLabelled).length >= 2 || (isHeaded(rows) && !top.some(isLabelledLine))) ??
    splits.find(({ rows }) => isEven(rows).length > Math.max(1, rows.length * 0.7) && !top.some(isLabelledLine));
  return found?.delimiter;
}

function isLabelledLine(raw: string): boolean {
  return isLabel(/^([^:;,\t|]*):(?!\s*[;,\t|])/.exec(raw)?.[1] ?? "");
}

/** The first record of a text. */
function parse(text: string, delimiter: string) {
  // People who type a CSV put a space after each comma.
  const tight = text.replace(/([,;]) +"(?!")/g, '$1"');
  const { data, errors, meta } = Papa.parse<string[]>(tight, { delimiter, newline: "\n", preview: 1 });
  return { cells: data[0] ?? [], error: errors[0]?.code, lines: tight.slice(0, meta.cursor - 1).split("\n").length };
}

class Splitter {
  private at = 0;
  private unmarked = false;
  private inPost = false;
  /** Of the present table's header: its number of cells, and where each starts if spaces line them up. */
  private width = 0;
  private starts?: number[];

  constructor(
    private lines: Row[],
    private delimiter: string | undefined,
  ) {}

  rows(): Row[] {
    const rows: Row[] = [];
    let count = 0;
    for (let source = this.lines[0]; source; source = this.lines[this.at]) {
      const { row, lines } = source.cellLines || source.bullet ? { row: source, lines: 1 } : this.split(source);
      // In a table's cells, tags are text.
      const inTable = this.width > 0 && row.cells.length >= this.width;
      if (!this.unmarked && !inTable && hasTags(rawOf(source))) {
        [this.lines, this.at, this.unmarked] = [readBbcode(this.lines.slice(this.at)), 0, true];
        continue;
      }
      this.at += lines;
      const cells = row.cells.map(row.cells.length > 1 && !this.unmarked ? tidyCell : tidy);
      // The rule under a Markdown header is no gap.
      if (cells.length < 2 || !/^[\s:|+=-]*---[\s:|+=-]*$/.test(cells.join("").slice(0, 1000)))
        rows.push({ ...row, cells });
      if (cells.some(Boolean) && ++count > MAX_LINES) throw new ImportRefusal("tooManyRows", { max: LIMITS.rows });
    }
    return rows;
  }

  private split(source: Row): { row: Row; lines: number } {
    const raw = rawOf(source);
    if (this.unmarked || !hasTags(raw)) this.followHeader(raw);
    if (this.starts && ALIGNED.test(raw.trim()))
      return { row: { ...source, cells: align(raw, this.starts) }, lines: 1 };

    const held = this.delimiter && (raw.includes(this.delimiter) || raw.startsWith('"')) ? this.delimiter : undefined;
    const delimiter = held ?? (raw.includes("\t") ? "\t" : /^\s*\|.*\|/.test(raw) ? "|" : undefined);
    if (!delimiter) return { row: source, lines: 1 };
    const { cells, lines, unclosed } = this.record(raw, delimiter);
    const plain = delimiter === "|" ? cells.map((cell) => cell.replace(/\*\*(.+?)\*\*/g, "$1")) : cells;
    return { row: { ...source, cells: plain, unclosed }, lines };
  }

  private followHeader(raw: string): void {
    // The commas in a row's cells make no header of it.
    const isRow = this.delimiter !== undefined && this.width > 0 && raw.split(this.delimiter).length >= this.width;
    for (const delimiter of DELIMITERS.filter((other) => !isRow || other === this.delimiter)) {
      const cells = raw.includes(delimiter) ? this.record(raw, delimiter).cells : [];
      if (!isHeader(cells) || !this.mayStartTable(delimiter)) continue;
      [this.delimiter, this.width, this.starts] = [delimiter, cells.length, undefined];
      return;
    }
    if (isRow) return;
    this.inPost ||= isLabelledLine(raw);
    if (ALIGNED.test(raw) && isHeader(raw.trim().split(ALIGNED))) {
      this.starts = chunksOf(raw).map(({ index }) => index);
      [this.delimiter, this.width] = [undefined, this.starts.length];
    } else if (this.width > 0 && isLabelledLine(raw)) {
      [this.delimiter, this.width, this.starts] = [undefined, 0, undefined];
    }
  }

  /** In a post, a sentence may hold a header's words. A row must then bear it out. */
  private mayStartTable(delimiter: string): boolean {
    const next = this.lines.slice(this.at + 1, this.at + 4).map(rawOf);
    return !this.inPost || next.some((raw) => raw.includes(delimiter) && /\d/.test(raw));
  }

  /** A quoted cell may go on over the next lines. Quotation marks that make no sense spoil their own line and no other. */
  private record(raw: string, delimiter: string): { cells: string[]; lines: number; unclosed?: boolean } {
    let record = parse(raw, delimiter);
    if (record.error === "MissingQuotes") record = parse(this.textAhead(), delimiter);
    if (!record.error) return record;
    const cells = raw.split(delimiter);
    return { cells, lines: 1, unclosed: cells.some((cell) => /^"[^"]*$/.test(cell)) };
  }

  private textAhead(): string {
    let text = "";
    for (let at = this.at; at < this.lines.length && text.length < LIMITS.cell * 2; at++) {
      text += `${rawOf(this.lines[at])}\n`;
    }
    return text;
  }
}

function chunksOf(raw: string): RegExpExecArray[] {
  return [...raw.matchAll(/\S+(?: \S+)*/g)];
}

/** When cells are missing, each of the others goes under the nearest header. */
function align(raw: string, starts: number[]): string[] {
  const chunks = chunksOf(raw);
  if (chunks.length >= starts.length) return chunks.map(([text]) => text);
  const cells = starts.map(() => "");
  for (const { 0: text, index } of chunks) {
    const distances = starts.map((start) => Math.abs(start - index));
    cells[distances.indexOf(Math.min(...distances))] += ` ${text}`;
  }
  return cells;
}
