/** The cells of one row of a table, or of one sheet of a post, read into a draft. */
import { type Column, COLUMNS, READ_COLUMNS } from "../columns.ts";
import type { Block, Cell, Item } from "../layout/block.ts";
import type { Kind, Target } from "../types.ts";
import { isNothing } from "../values.ts";
import { ANSWERS, CHOICES } from "../words/choices.ts";
import type { Catalogue } from "./catalogue.ts";
import { Draft, type Typed } from "./draft.ts";
import { detailsOf } from "./targets.ts";

export interface Context {
  block: Block;
  kind: Kind;
  /** By the column's index. */
  targets: Target[];
  catalogue: Catalogue;
  noteOf: (header: string, text: string) => string;
}

/** "15 (bonus +4)" */
const SET_BONUS = /^(\d+)\s*\(bonus:? ([+−-]?\d+)\)$/i;

export function cellFor(target: Target, { cells }: Item, { targets }: Context): Cell | undefined {
  return cells.find(({ column }) => targets[column] === target);
}

export function columnOf(cell: Cell, { kind, targets }: Context): Column | undefined {
  return READ_COLUMNS[kind].find(({ id }) => id === targets[cell.column]);
}

/** The note that keeps a cell, or some of its words. */
export function noteOn(cell: Cell, { block, noteOf }: Context, words = cell.text): string {
  const header = block.headers[cell.column]?.text;
  return cell.source ?? (header ? noteOf(header, words) : words);
}

/** Reads all but the name and what makes a fighter's items. */
export function draftOf(item: Item, context: Context): Draft {
  const draft = new Draft();
  for (const cell of item.cells) {
    const { text, line } = cell;
    const target = context.targets[cell.column] ?? "notes";
    const column = columnOf(cell, context);
    const isName = target === "name" || target === "firstName";
    if (target === "ignored" || target === "weaponDamage" || column?.holds === "list") continue;
    if (isName && cell === cellFor(target, item, context)) continue;

    const typed = { text, line, note: noteOn(cell, context) };
    if (target === "description") draft.paragraphs.push(text);
    else if (target === "details")
      draft.setDetails(detailsOf(context.kind), text, line, (words) => noteOn(cell, context, words));
    else if (column?.id === "hands") setHands(draft, column, typed, context.block.headers[cell.column]?.text ?? "");
    else if (column?.id.startsWith("scores.")) setScore(draft, column, typed);
    else if (column && !isName) draft.set(column, typed);
    else if (!isNothing(text)) draft.note(typed.note);
  }
  return draft;
}

/** Under "Two-handed", a cell says yes or no. */
function setHands(draft: Draft, column: Column, typed: Typed, header: string): void {
  const answer = CHOICES.hands?.get(header) === "2" ? ANSWERS.get(typed.text) : undefined;
  draft.set(column, answer ? { ...typed, text: answer === "yes" ? "2" : "1" } : typed);
}

/** A bonus that follows from its score is left to follow it. */
function setScore(draft: Draft, column: Column, typed: Typed): void {
  const [, score = typed.text, bonus] = SET_BONUS.exec(typed.text) ?? [];
  const direct = bonus && COLUMNS.character.find(({ id }) => id === column.id.replace("scores", "bonuses"));
  if (direct && Number(bonus) !== Math.floor(Number(score) / 5)) draft.set(direct, { ...typed, text: bonus });
  draft.set(column, { ...typed, text: score });
}
