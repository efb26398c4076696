/** A table as French Excel opens it with a double click. With no rows, it is the template. */
import Papa from "papaparse";
import { type Column, COLUMNS } from "../import/columns.ts";
import type { Kind } from "../import/types.ts";
import { type Exported, listOf, valueText, type Words } from "./entries.ts";

/** Without it, Excel does not read UTF-8. */
const BOM = "\ufeff";

/** What Excel would take for a formula, a number or a date, and the apostrophe that guards those. */
const NOT_TEXT = [
  /^[=+\-@']/,
  /^\d[\d\s.,:/%€$e+-]*$/i,
  /^\d+[\s./-]*(jan|f[eé][vb]|mar|a[vp]r|ma[iy]|jui?[nl]|ao[uû]|aug|sep|oct|nov|d[eé]c|[ap]m$)/i,
];

function asText(text: string): string {
  return NOT_TEXT.some((pattern) => pattern.test(text)) ? `'${text}` : text;
}

function cellOf(column: Column, row: Exported, words: Words): string {
  if (column.id === "name" || column.id === "description") return asText(row[column.id]);
  if (column.holds === "list") return asText(listOf(row, column.of, words).join(", "));
  const text = valueText(column, row.values[column.id], words);
  return column.holds === "text" ? asText(text) : text;
}

export function csvOf(kind: Kind, rows: Exported[], words: Words): string {
  const columns = COLUMNS[kind];
  const cells = [
    columns.map(({ label }) => words(label)),
    ...rows.map((row) => columns.map((column) => cellOf(column, row, words))),
  ];
  // Other spreadsheets than Excel may also split at a comma.
  const quotes = (cell: string) => cell.includes(",");
  return `${BOM}${Papa.unparse(cells, { delimiter: ";", newline: "\r\n", quotes })}\r\n`;
}
