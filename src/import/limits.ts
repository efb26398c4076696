/** Past any of these, a text or a file is refused whole. */
export const LIMITS = {
  /** Of a file, or of pasted text. */
  megabytes: 5,
  /** Of a workbook, once unzipped. */
  unzippedMegabytes: 30,
  /** Rows or lines that are not blank, in all sheets together. */
  rows: 5000,
  columns: 100,
  /** Characters in a cell, or in a line of a post. */
  cell: 20_000,
} as const;

/** Titles and headers come on top of the rows. */
export const MAX_LINES = LIMITS.rows + 50;

export const MEGABYTE = 2 ** 20;
