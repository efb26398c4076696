/** Finds the tables and the posts among the rows of a sheet. */
import { filled, firstOf, type Row, type Sheet, textOf } from "../formats/row.ts";
import { isFighterKind } from "../types.ts";
import { HEADERS, idsOf, isHeader, isLabel } from "../words/headers.ts";
import { announcedKind } from "../words/headings.ts";
import { type Layout, skip, together } from "./block.ts";
import { isOwnTable, ownTableRows } from "./own-tables.ts";
import { fighterIds, linesOf } from "./lines.ts";
import { postsOf } from "./posts.ts";
import { continuesHeader, isRepeated, tableOf, turnedTableOf, unknownTableOf } from "./tables.ts";

export function layoutOf(sheets: readonly Sheet[]): Layout {
  const found = sheets.map((sheet) => ({ ...sheet, ...new Finder(sheet.rows, [sheet.name ?? ""]).find() }));
  const isUnderstood = found.some(({ blocks }) => blocks.length > 0);
  const layouts = found.map(({ name, rows, ...layout }) => {
    // Beside tables that we understand, a sheet with no header and few columns is a page of notes.
    const isNotes = isUnderstood && rows.filter((row) => filled(row).length > 2).length < 2;
    const { blocks, skipped } = layout.blocks.length > 0 || isNotes ? layout : unknownTableOf(rows, [name ?? ""]);
    const inSheet = <T>(place: T) => (name ? { ...place, sheet: name } : place);
    return { blocks: blocks.map(inSheet), skipped: skipped.map(inSheet).sort((a, b) => a.line - b.line) };
  });
  return together(layouts);
}

const isWide = (row?: Row) => row !== undefined && filled(row).length > 1;

/** The row with which a sheet gives its name: `Name: Ann`, or `Name | Ann`. */
function namesSheet(row: Row): boolean {
  const first = firstOf(row);
  const label = HEADERS.get(first.replace(/:.*/s, ""));
  return (label === "name" || label === "firstName") && (isWide(row) || /:[\s*]*[^\s*]/.test(first));
}

/** A line that is in no table, and gives a fighter's figures or a weapon's dice. */
function isOfPost(row: Row): boolean {
  return (
    row.cells.length === 1 &&
    linesOf([row]).some((line) => fighterIds(line).length > 0 || /[(:]\s*\d*d\d/i.test(line.text))
  );
}

class Finder {
  private readonly layouts: Layout[] = [];
  /** The rows since the last table. */
  private loose: Row[] = [];
  /** How many names and figures of a fighter they give. With two, a sheet is open. */
  private figures = 0;
  private inBestiary = false;

  constructor(
    private readonly rows: Row[],
    private readonly titles: string[],
  ) {}

  find(): Layout {
    let at = 0;
    for (let row = this.rows[0]; row; row = this.rows[at]) {
      if (this.isTurned(at)) at = this.takeTurned(row, at);
      else if (this.isHeader(at)) at = this.takeTable(row, at);
      else at = this.takeLoose(row, at);
    }
    this.layouts.push(postsOf(linesOf(this.loose), this.titles));
    return together(this.layouts);
  }

  private takeLoose(row: Row, at: number): number {
    this.loose.push(row);
    for (const line of linesOf([row])) {
      const kind = announcedKind(line.text);
      if (isFighterKind(kind)) [this.figures, this.inBestiary] = [0, kind === "creature"];
      this.figures += fighterIds(line).length;
    }
    if (namesSheet(row)) this.figures++;
    return at + 1;
  }

  /** Reads the rows above a table, and gives its titles. */
  private closeLoose(): string[] {
    const rows = this.loose.splice(0);
    const title = announcedKind(firstOf(rows.at(-1))) ? rows.splice(-1) : [];
    const posts = postsOf(linesOf(rows), this.titles);
    // "Level: 3" above a table is a remark on it, and no sheet.
    const arePosts = this.figures >= 2 || posts.blocks.some(({ kind }) => kind && !isFighterKind(kind));
    this.layouts.push(arePosts ? posts : { blocks: [], skipped: rows.map(skip) }, {
      blocks: [],
      skipped: title.map(skip),
    });
    this.figures = 0;
    return [...[...title, ...(arePosts ? [] : rows.slice(-3).reverse())].map(textOf), ...this.titles];
  }

  private isHeader(at: number): boolean {
    const row = this.rows[at];
    if (!row || !isHeader(row.cells)) return false;
    // `Name | Ann | Race | Kurg` is a form, when the next row starts with another label.
    const alternates = filled(row).every((cell, index) => index % 2 === 0 || !HEADERS.get(cell));
    const next = firstOf(this.rows[at + 1]);
    return !(alternates && namesSheet(row) && isLabel(next) && !idsOf(next).includes("name"));
  }

  private takeTable(header: Row, at: number): number {
    const sheet = this.figures >= 2 ? (this.inBestiary ? "creature" : "character") : undefined;
    if (this.loose.length > 0 && isOwnTable(header, this.rows[at + 1], sheet)) {
      let end = at + 1;
      while (isWide(this.rows[end]) && !this.isHeader(end) && (end === at + 1 || !this.rows[end]?.gap)) end++;
      for (const row of ownTableRows(header, this.rows.slice(at + 1, end))) this.takeLoose(row, at);
      return end;
    }
    const end = this.endOf(header, at);
    const titles = this.closeLoose();
    this.layouts.push(tableOf(header, this.rows.slice(at + 1, end), titles));
    return end;
  }

  /** A table goes on until another header or a sheet. The single cells that then end it belong to what follows. */
  private endOf(header: Row, at: number): number {
    let end = at + 1;
    for (let row = this.rows[end]; row; row = this.rows[++end]) {
      if (isRepeated(row, header) || (end === at + 1 && continuesHeader(header, row))) continue;
      const startsSheet = namesSheet(row) && filled(row).length < Math.max(3, filled(header).length - 1);
      if (startsSheet || this.isHeader(end) || this.isTurned(end) || isOfPost(row)) break;
    }
    if (end === this.rows.length) return end;
    const last = this.rows.slice(at, end).findLastIndex(isWide);
    return at + last + 1;
  }

  /** Names along the first row, and labels down the first column. */
  private isTurned(at: number): boolean {
    const [row, ...under] = this.rows.slice(at, at + 5);
    const first = under[0]?.cells.findIndex(Boolean) ?? 0;
    const [corner = "", ...others] = row?.cells.slice(first) ?? [];
    const names = others.filter(Boolean);
    if (names.length < 2 || names.some((name) => /^[\d+-]|:$/.test(name)) || isHeader([corner, ...names])) return false;
    const isCorner = corner === "" || idsOf(corner).some((id) => id === "name" || id === "details");
    const labelled = under.filter((next) => isWide(next) && HEADERS.get(next.cells[first] ?? ""));
    return isCorner && labelled.length >= 2 && !names.some((name) => name.length > 4 && HEADERS.get(name));
  }

  private takeTurned(names: Row, at: number): number {
    let end = at + 1;
    for (let row = this.rows[end]; row && !namesSheet(row) && !this.isHeader(end); row = this.rows[end]) end++;
    const rows = this.rows.slice(at + 1, end);
    const block = turnedTableOf(names, rows.filter(isWide), this.closeLoose());
    this.layouts.push({ blocks: [block], skipped: rows.filter((row) => !isWide(row)).map(skip) });
    return end;
  }
}
