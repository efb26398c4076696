/** A table within a fighter's sheet: its figures under their labels, its skills, or its weapons. */
import { filled, firstOf, type Row } from "../formats/row.ts";
import { type FighterKind, isFighterKind } from "../types.ts";
import { HEADERS, idsOf } from "../words/headers.ts";
import { isList } from "../words/headings.ts";
import { kindOf } from "./kinds.ts";

const startsWithFigure = (row?: Row) => row !== undefined && !/\p{L}{2}/u.test(firstOf(row));
const isScore = (row?: Row) => idsOf(firstOf(row)).some((id) => id.startsWith("scores."));

/** @param sheet the kind of the sheet that is open above the table. */
export function isOwnTable(header: Row, first: Row | undefined, sheet: FighterKind | undefined): boolean {
  const headers = filled(header);
  const ofFighters = isFighterKind(kindOf(headers, []));
  const isNamed = headers.some((cell) => idsOf(cell).includes("name"));
  if (ofFighters && !isNamed && startsWithFigure(first)) return true;
  if (!sheet) return false;
  const ofSkills = ["skills", "knowledges"].includes(HEADERS.get(firstOf(header)) ?? "");
  return ofSkills || isScore(first) || (sheet === "character" && (!ofFighters || headers.length <= 2));
}

/** The same, as the lines that a post would have. */
export function ownTableRows(header: Row, rows: Row[]): Row[] {
  const [first, ...rest] = rows;
  const total = header.cells.findIndex((cell) => /^total/i.test(cell));
  if (isScore(first) && total > 0)
    return rows.map((row) => ({ ...row, cells: [firstOf(row), row.cells[total] ?? ""] }));
  if (!first || isScore(first)) return rows;
  const lineOf = ({ line }: Row, text: string): Row => ({ line, cells: [text] });
  const labelled = ({ cells }: Row) => cells.flatMap((cell, at) => (cell ? `${header.cells[at] ?? ""} : ${cell}` : []));
  if (startsWithFigure(first)) return [...labelled(first).map((text) => lineOf(first, text)), ...rest];

  const ofSkills = filled(header).length === 2 && HEADERS.get(filled(header)[1] ?? "") === "level";
  const heading = HEADERS.all(firstOf(header)).some(isList) ? firstOf(header) : ofSkills ? "Skills" : "Gear";
  const points = rows.map((row) => {
    const details = labelled(row).slice(1).join(" | ").replaceAll("\n", " ");
    return { ...lineOf(row, `"${firstOf(row).replaceAll('"', '""')}" (${details})`), bullet: true };
  });
  return [{ ...lineOf(header, heading), strong: true }, ...points];
}
