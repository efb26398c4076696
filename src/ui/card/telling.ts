/** How far a card has got on this screen. While its dice roll, it stays where it was before them. */
import type { Waiting } from "../../data/card.ts";
import type { Card } from "../../documents/chat-message.ts";
import type { Row } from "../../rules/engine/account.ts";
import { legible } from "./lost-words.ts";

export interface Telling {
  rows: Row[];
  /** From this row on, only titles are shown. */
  veiledFrom: number;
  waiting: Waiting | null;
  rolling: boolean;
}

const held = new Map<string, { telling: Telling; throws: number }>();

export function storedTelling({ system }: Card): Telling {
  const { rows, waiting } = legible({ rows: system.rows, waiting: system.waiting });
  // An attack that will never have its defence keeps its die to itself.
  const unfinished = system.status === "cancelled" || system.stale ? rows.findIndex(({ outcome }) => !outcome) : -1;
  const veiledFrom = waiting?.veiledFrom ?? (unfinished < 0 ? rows.length : unfinished);
  return { rows, veiledFrom, waiting, rolling: false };
}

export function shownTelling(card: Card): Telling {
  return held.get(card.id)?.telling ?? storedTelling(card);
}

export function isRolling(card: Card): boolean {
  return held.has(card.id);
}

export function isAnyRolling(): boolean {
  return held.size > 0;
}

/** @param before omitted for a new card, which shows its first title only: a second would tell how the first ended. */
export async function holdUntil(landed: Promise<unknown>, card: Card, before?: Telling): Promise<void> {
  const { rows, veiledFrom } = before ?? { rows: storedTelling(card).rows.slice(0, 1), veiledFrom: 0 };
  const hold = held.get(card.id) ?? { telling: { rows, veiledFrom, waiting: null, rolling: true }, throws: 0 };
  held.set(card.id, hold);
  hold.throws++;
  await landed;
  if (--hold.throws === 0) held.delete(card.id);
}
