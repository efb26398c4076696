/** Cards store language keys, and outlive them: a release, or a translation module, may take one away. */
import type { Row } from "../../rules/engine/account.ts";
import { isSame } from "../../rules/engine/fight.ts";
import { type Message, type MessageValue, msg } from "../../rules/engine/message.ts";

const isKnown = (key: string) => game.i18n.has(`DH.${key}`);

/** The same rows or question, in which a sentence that has gone gives way to its gist and to whom and what it named. */
export function legible<T>(stored: T): T {
  if (Array.isArray(stored)) return stored.map(legible) as T;
  if (typeof stored !== "object" || stored === null) return stored;
  const copy = Object.fromEntries(Object.entries(stored).map(([name, value]) => [name, legible(value)]));
  const { key, label, value } = copy;
  if (typeof key === "string" && !isKnown(key)) return gistOf(copy as unknown as Message) as T;
  const isLostTerm = typeof label === "string" && typeof value === "number" && !isKnown(label);
  return (isLostTerm ? { ...copy, label: "Card.lostTerm" } : copy) as T;
}

/** `Outcome.hitHard` gives "hit hard". */
function gistOf({ key, data = {} }: Message): Message {
  const gist = (key.split(".").at(-1) ?? "").replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).trim();
  // A bare word, such as "critical", may have been there for another form of the sentence.
  const isBareWord = (value: MessageValue) => typeof value === "object" && "key" in value && !value.data;
  const details = Object.values(data).filter((value) => !isBareWord(value));
  return details.length > 0 ? msg("Card.lostWords", { gist, details }) : msg("Card.entry", { name: gist });
}

/** One of the sentences that a folded card shows has gone. */
export function hasLostWords(rows: readonly Row[]): boolean {
  const sentences = rows.map(({ title, outcome, notes }) => [title, outcome, notes]);
  return !isSame(legible(sentences), sentences);
}
