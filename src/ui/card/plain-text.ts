/** A card's stored `content`: what anyone may read of it, for Foundry's export of the chat log and for other modules. */
import type { CardSummary } from "../../documents/chat-message.ts";
import type { Row } from "../../rules/engine/account.ts";
import { viewerOf } from "../reader.ts";
import { figure, t, translate } from "../translate.ts";
import { legible } from "./lost-words.ts";
import { Origins } from "./origins.ts";
import { toldRows } from "./told.ts";

/** Foundry would roll a name such as `[[1d6]]`, and link one such as `@UUID[…]`, but for a zero-width space. */
function inert(text: string): string {
  return foundry.utils.escapeHTML(text).replaceAll("[", "\u200b[");
}

export function plainTextOf({ status, declarer, cast, record, rows: stored, prose }: CardSummary): string {
  const viewer = viewerOf(cast, null);
  const rows = legible(toldRows(stored, declarer, viewer));
  const sentencesOf = ({ title, outcome, notes, order = [] }: Row) => {
    const opening = translate(title, viewer);
    // The rest of an unfinished row may give a die away.
    if (!outcome || status === "open") return [opening];
    const turns = order.map(({ fighter, initiative }) => `${viewer.nameOf(fighter)} (${figure(initiative)})`);
    return [opening, ...[outcome, ...notes].map((words) => translate(words, viewer)), turns.join(", ")];
  };
  const sentences = (status === "open" ? rows.slice(0, 1) : rows).flatMap(sentencesOf).filter(Boolean);
  const marks = rows.length > 0 ? new Origins(record, viewer).marksOf() : [];
  const written = rows.length > 0 ? prose.split("\n").filter(Boolean) : [];
  const told = [...written, ...sentences, ...marks.map((mark) => `(${mark})`)].map(inert);
  const stands = status === "open" || status === "done";
  const lines = stands ? told : [t(`Card.${status}`), ...told.map((line) => `<s>${line}</s>`)];
  // Foundry would draw the rolls into a message that has no markup of its own.
  return `<div class="dh-text">${lines.join("<br>\n")}</div>`;
}
