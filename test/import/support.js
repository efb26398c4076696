import { strToU8, zipSync } from "fflate";
import { expect } from "vitest";
import { readSource } from "../../src/import/read.ts";
import { openSource } from "../../src/import/source.ts";
import { knownItems } from "../../tools/import/known.ts";
import { previewOf } from "../../tools/import/preview.ts";

export const KNOWN = knownItems();

export async function read(input, options) {
  return readSource(await openSource(input), { known: KNOWN, ...options });
}

/** What `npm run read-import` prints. */
export async function preview(input, options) {
  return previewOf(await read(input, options));
}

/** The lists that `expected` leaves out must be empty, and a fighter's skills are compared whole. */
export async function expectRead(input, expected) {
  const found = await preview(input);
  expect(found).toMatchObject({ problems: [], weapons: [], armour: [], fighters: [], ...expected });
  expected.fighters?.forEach(({ skills }, at) => skills && expect(found.fighters[at].skills).toEqual(skills));
}

export const named = (...names) => names.map((name) => ({ name }));

export function scores(...values) {
  return Object.fromEntries(values.map((value, at) => [["str", "agi", "spd", "end", "cha", "int", "pre"][at], value]));
}

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** A cell is text, a number, a boolean, null, `{ formula, value }`, `{ error }` or `{ date }` with a day's serial. */
function cellXml(cell, address, strings) {
  const xml = (attributes, value, formula = "") => `<c r="${address}"${attributes}>${formula}<v>${value}</v></c>`;
  if (cell === null) return `<c r="${address}" s="0"/>`;
  if (typeof cell === "string") return xml(' t="s"', strings.push(cell) - 1);
  if (typeof cell === "boolean") return xml(' t="b"', Number(cell));
  if (typeof cell === "number") return xml("", cell);
  if (cell.error) return xml(' t="e"', cell.error);
  if (cell.date) return xml(' s="1"', cell.date);
  return xml(typeof cell.value === "string" ? ' t="str"' : "", cell.value, `<f>${escaped(cell.formula)}</f>`);
}

/** @param sheets by name: its rows, or `{ rows, merged }`. */
export function workbook(sheets, moreFiles = {}) {
  const strings = [];
  const files = {};
  const list = Object.entries(sheets);
  for (const [index, [, sheet]] of list.entries()) {
    const { rows = sheet, merged = [] } = sheet;
    const rowXml = (cells, at) =>
      `<row r="${at + 1}">${cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (at + 1), strings)).join("")}</row>`;
    const merges = merged.map((range) => `<mergeCell ref="${range}"/>`).join("");
    files[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet><sheetData>${rows.map(rowXml).join("")}</sheetData><mergeCells>${merges}</mergeCells></worksheet>`;
  }
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const link = (id, kind, target) => `<Relationship Id="${id}" Type="${type}/${kind}" Target="${target}"/>`;
  const links = list.map((_, at) => link(`rId${at}`, "worksheet", `worksheets/sheet${at + 1}.xml`));
  links.push(link("s", "sharedStrings", "sharedStrings.xml"), link("t", "styles", "styles.xml"));
  const tabs = list.map(([name], at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at}"/>`);
  Object.assign(files, {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${tabs.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join("")}</sst>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
    ...moreFiles,
  });
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])));
}
