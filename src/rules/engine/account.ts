/** The itemised account of an action: what a card shows. */
import type { Message } from "./message.ts";
import { sumOf, type Term } from "./terms.ts";

export interface Sum {
  label: Message;
  /** The fighter whose dice and values these are. */
  by: string;
  /** Empty for a sum without dice. */
  formula: string;
  faces: readonly number[];
  terms: readonly Term[];
  total: number;
  /** What the result is, when it is not the total: a count of successes, or a target number to meet. */
  reading?: Message;
  /** The rules add nothing to these dice, so that the total keeps no secret. */
  unmodified?: boolean;
  /** It holds none of the fighter's values, so that everyone may read it: a required value, for instance. */
  public?: boolean;
  /** Which roll of the record these dice are, from 0. */
  roll?: number;
}

export function sumWithoutDice(label: Message, by: { id: string }, terms: readonly Term[], total = sumOf(terms)): Sum {
  return { label, by: by.id, formula: "", faces: [], terms, total };
}

export interface Step {
  words: Message;
  /** The rule's number in the rulebook, such as `3.5`. */
  rule: string;
  sums: Sum[];
}

export type Tone = "hit" | "critical" | "miss" | "defended" | "death" | "neutral";

/** A fighter acts before all the others, or after them, whatever its initiative. */
export type Precedence = "first" | "last";

export function rankOf(precedence: unknown): number {
  return Number(precedence === "first") - Number(precedence === "last");
}

/** One blow at one target, or one event. */
export interface Row {
  /** "Ysolde strikes the ghoul with a sword." It must give no die away. */
  title: Message;
  /** The outcome in one sentence; null while the row is unfinished. */
  outcome: Message | null;
  tone: Tone;
  /** Consequences shown under the outcome, without unfolding: a fall, a wound, a push. */
  notes: Message[];
  steps: Step[];
  /** How the action bends the rules: out of turn, at an unaware target. Shown with the title. */
  marks?: Message[];
  /** Of an initiative roll: who plays when. */
  order?: { fighter: string; initiative: number; precedence?: Precedence }[];
}
