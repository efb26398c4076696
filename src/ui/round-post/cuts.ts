/** What a post gives up to fit, from the least missed to the most. No blow is ever left out. */
import type { Row } from "../../rules/engine/account.ts";
import type { Message, MessageValue } from "../../rules/engine/message.ts";

const CUTS = [
  /** A sentence gives way to its short form under `RoundPost.Brief`, when it has one. */
  "sentences",
  /** The marks, the order of play, the walks, and all but the first letters of a roll's name. */
  "asides",
  /** "Cultiste fanatique 10" is "Cultiste 10", except in the table. */
  "names",
  /** The names of the rolls, and a title that repeats the one above. */
  "labels",
  /** What follows from a blow. The table still shows the wounds that it has left. */
  "notes",
  /** The dice of a pool that are no successes. */
  "idleDice",
] as const;

export type Cuts = ReadonlySet<(typeof CUTS)[number]>;

/** From no cut to all. */
export const TELLINGS: Cuts[] = [new Set(), ...CUTS.map((_, index) => new Set(CUTS.slice(0, index + 1)))];

export function briefRow(row: Row): Row {
  const { title, outcome, notes } = row;
  return { ...row, title: brief(title), outcome: outcome && brief(outcome), notes: notes.map(brief) };
}

function brief({ key, data = {} }: Message): Message {
  const short = `RoundPost.Brief.${key}`;
  const briefly = (value: MessageValue) => (typeof value === "object" && "key" in value ? brief(value) : value);
  return {
    key: game.i18n.has(`DH.${short}`) ? short : key,
    data: Object.fromEntries(Object.entries(data).map(([name, value]) => [name, briefly(value)])),
  };
}

/** The first word, and a number or a letter that ends the name, unless another of these names would give the same. */
export function shortName(name: string, among: readonly string[]): string {
  const cut = (whole: string) => whole.replace(/^(\S{4,})(?: .*?)??( \S{1,2}| \(\d+\))?$/, "$1$2");
  return among.some((other) => other !== name && cut(other) === cut(name)) ? name : cut(name);
}
