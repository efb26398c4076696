/** An entry while its cells are read. */
import { type Message, msg } from "../../rules/engine/message.ts";
import type { Column } from "../columns.ts";
import { BETWEEN_PHRASES, type Pair, pairsIn, splitOutside } from "../phrases.ts";
import type { Problem, Values } from "../types.ts";
import { isNothing, readValue } from "../values.ts";
import { meaningsOf } from "../words/headers.ts";

export const MAX_NAME = 200;

/** A cell or a phrase, and the note that would keep it. */
export interface Typed {
  text: string;
  line: number;
  note: string;
}

/** They are worth no lost row: "3 gold and a ring" goes to the description. */
const FREE = ["money", "experience"];

/** Every item of every fighter asks for them. */
const defaults = new WeakMap<readonly Column[], Values>();

export function defaultsOf(columns: readonly Column[]): Readonly<Values> {
  const values =
    defaults.get(columns) ??
    Object.fromEntries(columns.flatMap(({ id, initial }) => (initial === undefined ? [] : [[id, initial]])));
  defaults.set(columns, values);
  return values;
}

/** The values that a phrase gives, and whether it says more than they do. */
function valuesIn(phrase: string, columns: readonly Column[]): { pairs: Pair[]; more: boolean } {
  const { pairs, whole } = pairsIn(phrase, columns);
  if (whole) return { pairs, more: false };
  const [, label = "", text = ""] = /^([^:]{1,50}?)\s*:\s*(.*)$/s.exec(phrase) ?? [];
  const column = columns.find(
    ({ id, holds }) => holds !== "list" && holds !== "text" && meaningsOf(label).firm.includes(id),
  );
  if (column) return { pairs: [{ label, text, column }], more: false };
  // In "1d6 fire" the dice hold. In "+2 damage against demons" nothing does.
  return { pairs: pairs.slice(0, 1).filter((pair) => pair.column.holds === "dice"), more: true };
}

export function pairsOfDetails(text: string, columns: readonly Column[]): Pair[] {
  return splitOutside(text, BETWEEN_PHRASES).flatMap((phrase) => valuesIn(phrase.text, columns).pairs);
}

export function areDetails(text: string, columns: readonly Column[]): boolean {
  return splitOutside(text, BETWEEN_PHRASES).every((phrase) => pairsIn(phrase.text, columns).whole);
}

export class Draft {
  readonly given: Values = {};
  readonly notes: string[] = [];
  readonly paragraphs: string[] = [];
  private faults: (Typed & { id: string; reason: Message })[] = [];

  set(column: Column, typed: Typed): void {
    const { id } = column;
    const { value, more, reason } = readValue(column, typed.text);
    if (reason) return this.fault(typed, reason, id);
    const isSecond = value !== undefined && id in this.given && this.given[id] !== value;
    if (more || isSecond) this.note(typed.note);
    if (value !== undefined) this.given[id] ??= value;
  }

  /** Values in words, such as "1d8+1, critical 19+". The phrases that are none make one note. */
  setDetails(columns: readonly Column[], text: string, line: number, noteOf = (rest: string) => rest): void {
    let rest = "";
    for (const phrase of splitOutside(text, BETWEEN_PHRASES)) {
      const { pairs, more } = valuesIn(phrase.text, columns);
      for (const pair of pairs) this.set(pair.column, { text: pair.text, line, note: noteOf(phrase.text) });
      if (more && !isNothing(phrase.text)) rest += rest ? phrase.before + phrase.text : phrase.text;
    }
    if (rest) this.note(noteOf(rest));
  }

  note(text: string): void {
    if (this.notes.at(-1) !== text) this.notes.push(text);
  }

  fault(typed: Typed, reason: Message, id = ""): void {
    this.faults.push({ ...typed, id, reason });
  }

  /** A cell that does not concern the entry, such as a sword's range, is a note and no problem. */
  problems(concerns: (id: string) => boolean = () => true): Problem[] {
    const isHarmless = ({ id }: { id: string }) =>
      id in this.given || FREE.includes(id) || (id !== "" && !concerns(id));
    for (const { note } of this.faults.filter(isHarmless)) this.note(note);
    this.faults = this.faults.filter((fault) => !isHarmless(fault));
    return this.faults.map(({ line, text, reason }) => ({ line, text, reason }));
  }

  get description(): string {
    return [...this.paragraphs, ...this.notes].join("\n");
  }
}

export function nameProblem(name: string, place: { line: number; text: string }): Problem | undefined {
  const { line, text } = place;
  if (!name) return { line, text, reason: msg("Import.Problem.noName") };
  if (name.length > MAX_NAME) return { line, text: name, reason: msg("Import.Problem.longName", { max: MAX_NAME }) };
  return undefined;
}
