import { type Field, type FieldValues, type Option, withDefaults } from "./field.ts";
import type { Fighter, Tally } from "./fight.ts";
import { type Message, msg, named } from "./message.ts";
import type { Odds } from "./odds.ts";

/** A turn within another's action, such as a counter-attack. `granted-turn.ts` reads its answer. */
export interface GrantedTurn {
  /** The option that takes it. The answer's fields hold `do`, the action's options, and perhaps `blows` and `override`. */
  option: string;
  /** The fighter against whom it is taken. */
  target: string;
  /** What it has spent so far, in how many actions. */
  tally: Tally;
  actions: number;
}

/** A choice that a named fighter must make before the action goes on. */
export interface Question {
  /** A case answers by this name. */
  id: string;
  fighter: string;
  words: Message;
  /** It is put to all of these at once, each in its own words. `toEach` makes such a question. */
  among?: { fighter: string; words: Message }[];
  options: Option[];
  /** Controls that go with whichever option is picked, such as a modifier. */
  fields?: Field[];
  /** One of its options is answered with an action, chosen in the menu. */
  turn?: GrantedTurn;
  /** The GM answers, not the fighter's owner. */
  forGm?: boolean;
  /** The standing order that answers it. */
  order?: "defence" | "counters";
  /** The option that suits the fighter best. It must not depend on a die that the fighter has not seen. */
  best(): string;
  /** The opponent's odds if this option is picked, with these values of its fields, before any die is seen. */
  odds?(option: string, fields?: FieldValues): Odds | undefined;
}

export interface Answer {
  option: string;
  /** The values of the question's fields. */
  fields?: FieldValues;
}

/** The field of an answer that says for which of several fighters it is given. */
export const WHO = "fighter";

/** A question that any of these fighters may answer first. The rule then asks those who are left. */
export function toEach<F extends { id: string }>(
  fighters: readonly F[],
  wordsFor: (fighter: F) => Message,
  question: Omit<Question, "fighter" | "words" | "among">,
): Question {
  const among = fighters.map((fighter) => ({ fighter: fighter.id, words: wordsFor(fighter) }));
  const [first] = among;
  if (!first) throw new Error(`nobody to answer "${question.id}"`);
  const options = fighters.map((one) => ({ id: one.id, label: msg("Intervention.each", { name: named(one) }) }));
  const who: Field = {
    id: WHO,
    label: msg("Intervention.Field.fighter"),
    kind: "choice",
    value: first.fighter,
    options,
  };
  return { ...question, ...first, among, fields: [who, ...(question.fields ?? [])] };
}

/** What counts of an answer's fields: a value for each of the question's own, or the action of a turn that it grants. */
export function fieldsIn(question: Question, { option, fields = {} }: Answer): FieldValues {
  return option === question.turn?.option ? fields : withDefaults(question.fields ?? [], fields);
}

export function isOpen(question: Pick<Question, "options">, id: string): boolean {
  return question.options.some((option) => option.id === id && !option.refusal);
}

/** @returns the option that the fighter's standing orders give, or null when someone must be asked. */
export function answerByOrders(question: Question, fighter: Fighter): string | null {
  if (question.forGm) return null;
  const order = fighter.orders[question.order ?? "defence"];
  const isAsked = order === "ask" || (!question.order && fighter.player);
  if (isAsked && !fighter.orders.handedOver) return null;
  if (!question.order) return question.best();
  return isOpen(question, order) ? order : question.best();
}
