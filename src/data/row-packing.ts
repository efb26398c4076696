/** A card's rows as they are stored: without what the record's dice, or another part of the row, already say. */
import type { Row, Step, Sum } from "../rules/engine/account.ts";
import { isSame } from "../rules/engine/fight.ts";
import type { Message } from "../rules/engine/message.ts";
import type { Term } from "../rules/engine/terms.ts";
import { type Alike, withoutRepeats, withRepeats } from "./difference.ts";

/** The record's dice, in the order that a sum's `roll` counts them. */
export type Dice = readonly { formula?: string; faces: readonly number[] }[];

export interface PackedRow extends Omit<Row, "notes" | "steps"> {
  /** A note that repeats a step's words points to that step. */
  notes: (Message | { step: number })[];
  steps: Alike<Omit<Step, "sums"> & { sums: PackedSum[] }>[];
}

interface PackedSum extends Omit<Sum, "formula" | "faces" | "terms"> {
  /** Both are left out when they are those of its roll, or when it has no dice. */
  formula?: string;
  faces?: readonly number[];
  /** By label, when a label and a value are all that each has. */
  terms: Record<string, number> | readonly Term[];
}

export function packRow({ notes, steps, ...row }: Row, dice: Dice): PackedRow {
  const packNote = (note: Message) => {
    const step = steps.findIndex(({ words }) => isSame(words, note));
    return step < 0 ? note : { step };
  };
  const packed = steps.map((step) => ({ ...step, sums: step.sums.map((sum) => packSum(sum, dice)) }));
  return { ...row, notes: notes.map(packNote), steps: withoutRepeats(packed) };
}

export function unpackRow(row: PackedRow, dice: Dice): Row {
  const steps = withRepeats(row.steps).map((step) => ({ ...step, sums: step.sums.map((sum) => unpackSum(sum, dice)) }));
  return {
    ...row,
    steps,
    notes: row.notes.flatMap((note) => ("step" in note ? (steps[note.step]?.words ?? []) : note)),
  };
}

function packSum({ formula, faces, terms, ...sum }: Sum, dice: Dice): PackedSum {
  const byLabel = Object.fromEntries(terms.map(({ label, value }) => [label, value]));
  return {
    ...sum,
    ...(!isSame({ formula, faces }, diceOf(sum, dice)) && { formula, faces }),
    terms: isSame(termsOf(byLabel), terms) ? byLabel : terms,
  };
}

function unpackSum(sum: PackedSum, dice: Dice): Sum {
  return { ...diceOf(sum, dice), ...sum, terms: termsOf(sum.terms) };
}

function diceOf({ roll = -1 }: Pick<Sum, "roll">, dice: Dice): Pick<Sum, "formula" | "faces"> {
  const { formula = "", faces = [] } = dice[roll] ?? {};
  return { formula, faces };
}

function termsOf(terms: PackedSum["terms"]): readonly Term[] {
  if (Array.isArray(terms)) return terms as readonly Term[];
  return Object.entries(terms as Record<string, number>).map(([label, value]) => ({ label, value }));
}
