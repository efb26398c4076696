/** The cards that a step of the tracker would leave open. */
import { type Card, openCards } from "../../documents/chat-message.ts";
import { mayAnswer } from "../../table/cards/asked.ts";

export const STEPS = ["nextTurn", "nextRound", "endCombat"] as const;
export type Step = (typeof STEPS)[number];

/** The combats whose warning this user has just read and confirmed. */
export const confirmed = new Set<Combat>();

/** Those of its cards that still wait for an answer, as far as this user may know. */
export function waitingCards(combat: Combat): Card[] {
  return openCards().filter((card) => {
    const { changeSets, waiting } = card.system;
    const isTold = card.isContentVisible || (waiting !== null && mayAnswer(game.user, waiting));
    return isTold && changeSets[0]?.combat === combat.id;
  });
}
