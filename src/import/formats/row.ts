/** What every format comes down to. */

/** A row of a table, or a line of a post, which is a row of one cell. It is never blank. */
export interface Row {
  line: number;
  cells: string[];
  /** The line of each cell, where BBCode spreads a row over several. */
  cellLines?: number[];
  /** A blank line comes before it. */
  gap?: boolean;
  /** It is all in bold, underlined or enlarged. */
  strong?: boolean;
  bullet?: boolean;
  /** It opens a quotation mark that nothing closes. */
  unclosed?: boolean;
}

export interface Sheet {
  /** In a workbook. */
  name?: string;
  rows: Row[];
}

// eslint-disable-next-line no-control-regex -- They come with text that is copied from pages and old programs.
const UNSEEN = /[\0-\x08\x0B-\x1F\x7F\xAD\u200B\u200E\u200F\u2060\uFEFF]/g;

/** The apostrophe that keeps a spreadsheet from reading a cell as a formula, a number or a date. */
const GUARD = /^'(?=[=+\-@'\t\d])/;

export function tidy(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(UNSEEN, "").normalize("NFC").trim();
}

export function tidyCell(text: string): string {
  return tidy(text.replace(GUARD, ""));
}

export function filled(row: Row): string[] {
  return row.cells.filter(Boolean);
}

export function firstOf(row?: Row): string {
  return row?.cells.find(Boolean) ?? "";
}

/** As a problem shows it. */
export function textOf(row: Row): string {
  return filled(row).join(" | ");
}

/** Drops the blank rows, and marks the rows that follow them. */
export function withGaps(rows: Row[]): Row[] {
  const isBlank = (row?: Row) => row !== undefined && !row.cells.some(Boolean);
  return rows.flatMap((row, at) => (isBlank(row) ? [] : { ...row, gap: isBlank(rows[at - 1]) }));
}
