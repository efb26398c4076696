/** The sheets of a post, as blocks whose columns are their labels. */
import { LIMITS } from "../limits.ts";
import { isFighterKind, type FighterKind, type Kind } from "../types.ts";
import { isLabel } from "../words/headers.ts";
import { announcedKind, isList } from "../words/headings.ts";
import type { Block, Layout } from "./block.ts";
import { kindOf } from "./kinds.ts";
import { fighterIds, isTitle, type Line } from "./lines.ts";
import { cellsOf, type LabelledCell } from "./sheet-cells.ts";
import { type PostSheet, splitSheets } from "./sheets.ts";

export function postsOf(lines: readonly Line[], titles: string[]): Layout {
  const { sheets, strays } = splitSheets(lines);
  const blocks: Block[] = [];
  const allTitles = [...strays.filter(isTitle).map(({ text }) => text), ...titles];
  const usual = usualFighter(lines);
  for (const sheet of sheets) {
    const kind = kindOfSheet(sheet, [sheet.title, ...allTitles], usual);
    const { line = 0, text = "" } = sheet.heading ?? sheet.lines[0] ?? {};
    const cells = cellsOf(sheet, isFighterKind(kind));
    // The motto or the picture above a lone character's name is part of its sheet.
    const above = sheets.length === 1 && kind === "character" ? takePreamble(strays) : [];

    let block = blocks.at(-1);
    if (block?.kind !== kind)
      blocks.push((block = { line, title: sheet.title, layout: "post", headers: [], kind, items: [] }));
    const { headers, items } = block;
    const placed = [...above, ...cells].map((cell) => ({ ...cell, column: columnOf(headers, cell) }));
    items.push({ line, text, group: sheet.title, cells: placed });
  }
  return { blocks, skipped: strays.map(({ line, raw }) => ({ line, text: raw })) };
}

/** Takes the lines that are neither titles nor headings out of `strays`. */
function takePreamble(strays: Line[]): LabelledCell[] {
  const all = strays.splice(0);
  const isHeading = ({ section, text }: Line) => section !== undefined || announcedKind(text) !== undefined;
  strays.push(...all.filter(isHeading));
  return all
    .filter((line) => !isHeading(line))
    .map(({ line, raw }) => ({ line, label: "", target: "notes", text: raw }));
}

function columnOf(headers: Block["headers"], { label, target }: LabelledCell): number {
  // Past the limit, labels that we do not know share a column.
  const text = headers.length < LIMITS.columns || isLabel(label) ? label : "";
  const found = headers.findIndex((header) => header.target === target && header.text === text);
  return found >= 0 ? found : headers.push({ text, target }) - 1;
}

/** Players give a race, and a GM a nature. */
function usualFighter(lines: readonly Line[]): FighterKind {
  const ids = lines.flatMap(fighterIds);
  return ids.includes("nature") && !ids.includes("race") ? "creature" : "character";
}

function kindOfSheet(sheet: PostSheet, titles: string[], usual: FighterKind): Kind | null {
  if (sheet.isItem) return "equipment";
  const cells = cellsOf(sheet, true).filter(({ target }) => !target || isList(target));
  const labels = [...new Set(cells.map(({ label }) => label))];
  const kind = kindOf(["name", ...labels], titles, usual);
  return kind ?? (sheet.isFighter ? usual : null);
}
