/**
 * BBCode, as rows. It goes by the library's tokens and not by its tree: posts close their tags in any order, or never,
 * and each row must keep its line.
 */
import { createLexer } from "@bbob/parser";
import type { Token } from "@bbob/parser/Token";
import { isLabel } from "../words/headers.ts";
import type { Row } from "./row.ts";

const STRONG = ["b", "u", "size", "h1", "h2", "h3", "h4", "h5", "h6"];
/** Each starts a new line. */
const BLOCKS = ["*", "li", "list", "ul", "ol", "br", "hr", "p", "quote", "spoiler", "hide", "code", "table", "tr"];
/** Players strike out what they have lost, and their former figures. */
const STRUCK = ["s", "strike", "del"];
const PLAIN = "i color font highlight sub sup url email img center left right justify align indent tbody thead";
const TAGS = new Set([...STRONG, ...BLOCKS, ...STRUCK, "td", "th", ...PLAIN.split(" ")]);

interface Tag {
  name: string;
  closes: boolean;
  /** The title of a spoiler. */
  title?: string;
}

/** Brackets that are no known tag stay in the text. */
function partsOf(text: string): (Tag | string)[] {
  const parts: (Tag | string)[] = [];
  let from = 0;
  const tokens = text.includes("[") && text.includes("]") ? (createLexer(text).tokenize() as Token[]) : [];
  for (const token of tokens) {
    const name = token.getValue().replace("/", "").trim().toLowerCase().split(/[\s:]/)[0] ?? "";
    if (!token.isTag() || !TAGS.has(name)) continue;
    const end = text.indexOf("]", token.getStart()) + 1;
    const title = name === "spoiler" ? /="?([^"\]]*)/.exec(text.slice(token.getStart(), end))?.[1] : undefined;
    parts.push(text.slice(from, token.getStart()), { name, closes: token.isEnd(), title });
    from = end;
  }
  return [...parts, text.slice(from)];
}

/** A tag that its line does not close strikes nothing out. */
function withoutStruck(parts: (Tag | string)[]): (Tag | string)[] {
  const kept: (Tag | string)[] = [];
  let opened: number | undefined;
  for (const part of parts) {
    if (typeof part === "string" || !STRUCK.includes(part.name)) kept.push(part);
    else if (!part.closes) opened ??= kept.length;
    else {
      kept.push(...kept.splice(opened ?? kept.length).filter((struck) => typeof struck !== "string"));
      opened = undefined;
    }
  }
  return kept;
}

export function hasTags(text: string): boolean {
  return partsOf(text).length > 1;
}

/** A line of text is a row of one cell, untrimmed. Only a table's rows have `cellLines`. */
export function readBbcode(lines: readonly Row[]): Row[] {
  const page = new Page();
  for (const { line, cells } of lines) page.read(line, cells[0] ?? "");
  return page.rows;
}

function isBareLabel({ cells: [text = ""] }: Row): boolean {
  return !text.includes(":") && isLabel(text);
}

class Page {
  readonly rows: Row[] = [];
  private line = 0;
  /** The line of text that is being written. */
  private text?: Row;
  private tableRow?: Required<Pick<Row, "line" | "cells" | "cellLines">>;
  private inCell = false;
  private bullet = false;
  /** The strong tags that are open. One that an earlier line opened is the style of a passage, not a heading. */
  private strength = 0;

  read(line: number, text: string): void {
    this.line = line;
    this.strength = 0;
    if (text.trim() === "" && !this.tableRow) this.rows.push({ line, cells: [""] });
    for (const part of withoutStruck(partsOf(text))) {
      if (typeof part === "string") this.write(part);
      else this.obey(part);
    }
    this.text = undefined;
    if (this.inCell) this.write("\n");
  }

  private obey({ name, closes, title }: Tag): void {
    if (STRONG.includes(name)) this.strength = Math.max(0, this.strength + (closes ? -1 : 1));
    if (name === "td" || name === "th") return this.setCell(!closes);
    if (name === "tr" || name === "table") [this.tableRow, this.inCell] = [undefined, false];
    if (!BLOCKS.includes(name)) return;

    this.text = undefined;
    this.bullet = !closes && (name === "*" || name === "li");
    if (this.inCell && this.bullet) this.write(`${this.tableRow?.cells.at(-1)?.endsWith("\n") ? "" : "\n"}- `);
    else if (this.inCell && name === "br") this.write("\n");
    else if (name === "hr" || (name === "table" && closes)) this.rows.push({ line: this.line, cells: [""] });
    if (title && !this.inCell) this.rows.push({ line: this.line, cells: [title], strong: true });
  }

  private setCell(open: boolean): void {
    this.inCell = open;
    if (!open) return;
    if (!this.tableRow) this.rows.push((this.tableRow = { line: this.line, cells: [], cellLines: [] }));
    this.tableRow.cells.push("");
    this.tableRow.cellLines.push(this.line);
  }

  private write(text: string): void {
    const blank = text.trim() === "";
    if (this.inCell && this.tableRow) {
      const { cells, cellLines } = this.tableRow;
      const last = cells.length - 1;
      if (!cells[last]?.trim()) cellLines[last] = this.line;
      cells[last] += text;
    } else if (this.text) {
      // A label in bold often does without its colon.
      const isValue = this.text.strong && this.strength === 0 && /^\s+\p{Lu}/u.test(text) && isBareLabel(this.text);
      this.text.cells[0] += isValue ? ` :${text}` : text;
      if (/\p{L}/u.test(text)) this.text.strong &&= this.strength > 0;
    } else if (!blank || text.includes("\t")) {
      const strong = this.strength > 0 || !/\p{L}/u.test(text);
      this.rows.push((this.text = { line: this.line, cells: [text], strong, bullet: this.bullet }));
    }
    this.bullet &&= blank;
  }
}
