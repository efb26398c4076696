/** An xlsx file. Its library neither limits what it unzips nor reports merged cells and errors, so we look first. */
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { LIMITS, MEGABYTE } from "../limits.ts";
import { ImportRefusal } from "../refusal.ts";
import { type Sheet, tidyCell, withGaps } from "./row.ts";

/** The XML of a workbook, by path. */
type Parts = Record<string, string>;

const WORKBOOK = "xl/workbook.xml";
/** The library fills in every blank cell up to the last one that holds something. */
const LAST_ROW = LIMITS.rows * 4;

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unzip(bytes);
    const paths = sheetPaths(parts);
    for (const path of paths) checkExtent(parts[path] ?? "");
    const sheets = await readExcelFile(zipWithErrorsAsText(parts));
    return sheets.map(({ sheet, data }, index) => {
      const grid = data.map((row) => row.map(textOf));
      fillMerged(grid, parts[paths[index] ?? ""] ?? "");
      return { name: sheet, rows: withGaps(grid.map((cells, at) => ({ line: at + 1, cells }))) };
    });
  } catch (error) {
    throw error instanceof ImportRefusal ? error : new ImportRefusal("damagedWorkbook");
  }
}

function unzip(bytes: Uint8Array): Parts {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name === "mimetype") throw new ImportRefusal("openDocument");
      if (!/^xl\/.*\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size <= LIMITS.unzippedMegabytes * MEGABYTE) return true;
      throw new ImportRefusal("unzipsTooLarge", { max: LIMITS.unzippedMegabytes });
    },
  });
  if (!files[WORKBOOK]) throw new ImportRefusal("notWorkbook");
  return Object.fromEntries(Object.entries(files).map(([path, file]) => [path, strFromU8(file)]));
}

/** The library would read `#REF!` as a blank cell, and a default would take its place. */
function zipWithErrorsAsText(parts: Parts): Uint8Array<ArrayBuffer> {
  const files = Object.entries(parts).map(([path, xml]) => [
    path,
    strToU8(xml.replace(/ t="e"(?=[^<>]*>)/g, ' t="str"')),
  ]);
  return zipSync(Object.fromEntries(files), { level: 0 }) as Uint8Array<ArrayBuffer>;
}

function tagsIn(xml: string, name: string): string[] {
  return xml.match(new RegExp(`<(\\w+:)?${name}\\s[^<>]*>`, "g")) ?? [];
}

function attribute(tag: string, name: string): string {
  return new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? "";
}

/** In the order of the tabs. */
function sheetPaths(parts: Parts): string[] {
  const links = tagsIn(parts["xl/_rels/workbook.xml.rels"] ?? "", "Relationship");
  const targets = new Map(links.map((link) => [attribute(link, "Id"), attribute(link, "Target")]));
  return tagsIn(parts[WORKBOOK] ?? "", "sheet")
    .map((sheet) => `xl/${targets.get(attribute(sheet, "id"))?.replace(/^\/?xl\//, "")}`)
    .filter((path) => path.includes("worksheets/"));
}

/** Of an address such as `B12`, counted from 0. */
function positionOf(address: string): { row: number; column: number } {
  const letters = [...address.replace(/\d+/, "")];
  const column = letters.reduce((total, letter) => total * 26 + parseInt(letter, 36) - 9, 0);
  return { row: Number(address.slice(letters.length)) - 1, column: column - 1 };
}

function checkExtent(xml: string): void {
  for (const [, address = ""] of xml.matchAll(/ r="([A-Z]+\d+)"[^<>/]*><[^/]/g)) {
    const { row, column } = positionOf(address);
    if (row >= LAST_ROW) throw new ImportRefusal("tooManyRows", { max: LIMITS.rows });
    if (column >= LIMITS.columns) throw new ImportRefusal("tooManyColumns", { line: row + 1, max: LIMITS.columns });
  }
}

/** A cell that is merged down several rows speaks for each of them. */
function fillMerged(grid: string[][], xml: string): void {
  for (const tag of tagsIn(xml, "mergeCell")) {
    const [first, last] = attribute(tag, "ref").split(":").map(positionOf);
    const text = first && grid[first.row]?.[first.column];
    if (!text || !last) continue;
    for (const row of grid.slice(first.row + 1, last.row + 1)) if (row.some(Boolean)) row[first.column] = text;
  }
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "#";
  // A spreadsheet shows 15 digits, which hides what a formula's arithmetic leaves.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return tidyCell(String(value ?? ""));
}
