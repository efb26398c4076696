/** Who is shown a card, and when it is drawn again. The drawing itself is loaded with the first card. */
import { FORMAT } from "../../data/version.ts";
import { type Card, type CardPresenter, recentCards } from "../../documents/chat-message.ts";
import { mayAnswer } from "../../table/cards/asked.ts";
import { refreshPrompt } from "../question/prompt.ts";
import { viewerOf } from "../reader.ts";
import { redrawInLog } from "./log.ts";
import { plainTextOf } from "./plain-text.ts";
import { ownChanges, toldRows } from "./told.ts";

/** The chat log holds only its latest messages; older ones are drawn afresh when it is scrolled. */
const REDRAWN_CARDS = 100;

export const cardPresenter: CardPresenter = {
  concerns(card) {
    if (card.system.format > FORMAT) return false;
    const { waiting } = card.system;
    return game.user.isGM || (waiting !== null && mayAnswer(game.user, waiting)) || ownChanges(card).length > 0;
  },

  tellsOfHiddenOnly({ system }) {
    if (game.user.isGM || system.format > FORMAT) return false;
    const viewer = viewerOf(system.cast);
    if (system.cast.every(({ id }) => viewer.follows(id))) return false;
    return toldRows(system.rows, system.declarer, viewer).length === 0;
  },

  plainTextOf,

  load: async () => (await import("./draw.ts")).loadDrawing(),
};

/** For what changes a card without changing its data: a GM coming or going, a setting. */
export function redrawCards(which: (card: Card) => boolean = () => true): void {
  void redrawInLog(recentCards(REDRAWN_CARDS).filter(which));
  refreshPrompt();
}
