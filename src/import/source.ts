/** From pasted text or a file's bytes to rows of cells. Each library loads when it is first needed. */
import type { Sheet } from "./formats/row.ts";
import { LIMITS, MAX_LINES, MEGABYTE } from "./limits.ts";
import { ImportRefusal } from "./refusal.ts";
import { isHeader } from "./words/headers.ts";

export type Source = readonly Sheet[];

/** The files that the detector of encodings cannot name, by their first bytes. */
const SIGNATURES = { zip: "PK\x03\x04", oldOffice: "\xD0\xCF\x11\xE0", richText: "{\\rtf" };

/** @throws ImportRefusal */
export async function openSource(input: string | Uint8Array): Promise<Source> {
  if (input.length > LIMITS.megabytes * MEGABYTE) throw new ImportRefusal("tooLarge", { max: LIMITS.megabytes });
  const sheets = typeof input === "string" ? await openText(input) : await openFile(input);
  check(sheets);
  return sheets;
}

async function openFile(bytes: Uint8Array): Promise<Sheet[]> {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith(SIGNATURES.zip)) return (await import("./formats/workbook.ts")).readWorkbook(bytes);
  if (start.startsWith(SIGNATURES.oldOffice)) throw new ImportRefusal("oldOffice");
  if (start.startsWith(SIGNATURES.richText)) throw new ImportRefusal("document");

  const decoded = (await import("./decode.ts")).decode(bytes);
  if ("text" in decoded) return openText(decoded.text);
  if ("damaged" in decoded) throw new ImportRefusal("damagedText", { encoding: decoded.damaged });
  if (decoded.binary === "application/pdf") throw new ImportRefusal("document");
  throw new ImportRefusal(decoded.binary.startsWith("image/") ? "image" : "notText");
}

async function openText(text: string): Promise<Sheet[]> {
  if (/^\s*<(!doctype html|html|\?xml)\b/i.test(text)) throw new ImportRefusal("document");
  return [{ rows: (await import("./formats/text.ts")).readText(text) }];
}

/** The first header, and the titles above it, do not count. */
function countOf({ rows }: Sheet): number {
  return rows.length - 1 - rows.slice(0, MAX_LINES - LIMITS.rows).findIndex(({ cells }) => isHeader(cells));
}

function check(sheets: Sheet[]): void {
  const rows = sheets.flatMap((sheet) => sheet.rows);
  const count = sheets.reduce((total, sheet) => total + countOf(sheet), 0);
  if (rows.length === 0) throw new ImportRefusal("empty");
  if (count > LIMITS.rows) throw new ImportRefusal("tooManyRows", { max: LIMITS.rows });
  for (const { line, cells } of rows) {
    if (cells.findLastIndex(Boolean) >= LIMITS.columns) {
      throw new ImportRefusal("tooManyColumns", { line, max: LIMITS.columns });
    }
    if (cells.some((cell) => cell.length > LIMITS.cell)) throw new ImportRefusal("tooLong", { line, max: LIMITS.cell });
  }
}
