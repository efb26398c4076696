/** Draws a card in its chat message. */
import { FORMAT } from "../../data/version.ts";
import { type Card, type DrawCard, isCard } from "../../documents/chat-message.ts";
import { profileOf } from "../../rules/catalogue.ts";
import { mayAnswer } from "../../table/cards/asked.ts";
import { mayCancel } from "../../table/cards/undo.ts";
import { viewerOf } from "../reader.ts";
import { t } from "../translate.ts";
import { workButtons } from "./buttons.ts";
import { hasLostWords } from "./lost-words.ts";
import { questionView } from "./question.ts";
import { choicesOnCard } from "./shared-question.ts";
import { shownTelling } from "./telling.ts";
import { cardTemplate } from "./template.ts";
import { isWalkRow, ownChanges } from "./told.ts";
import { readableRows } from "./view.ts";

const MAX_PORTRAITS = 6;
/** Buttons with labels no longer than this share a line. */
const SHORT_LABEL = 15;
/** The lines of a combat's summary that name someone to loot. */
const FALLEN = ["Summary.dead", "Summary.down"];

/** The places of the rows that this user has unfolded, by card. A redraw leaves them so. */
const unfolded = new Map<string, number[]>();

export async function loadDrawing(): Promise<DrawCard> {
  const template = await cardTemplate("card");
  return (card, content) => {
    const isNewer = card.system.format > FORMAT;
    const html = template(isNewer ? { notice: t("Table.newerCard"), newer: true } : contextOf(card));
    // Foundry puts a box there for each private roll, which would tell how far the blow went.
    if (!card.isContentVisible) content.replaceChildren();
    // The stored text stays when it says what the drawing no longer can.
    if (!isNewer && !hasLostWords(card.system.rows)) content.querySelector(".dh-text")?.remove();
    content.insertAdjacentHTML("afterbegin", html);
    const drawn = content.firstElementChild as HTMLElement;
    workButtons(drawn, card);
    keepUnfolded(drawn, card);
  };
}

function keepUnfolded(drawn: HTMLElement, { id }: Card): void {
  const folds = [...drawn.querySelectorAll("details")];
  for (const [place, fold] of folds.entries()) {
    fold.open = unfolded.get(id)?.includes(place) ?? false;
    fold.addEventListener("toggle", () => {
      const places = folds.flatMap(({ open }, index) => (open ? index : []));
      unfolded.set(id, places);
    });
  }
}

function contextOf(card: Card) {
  const { cast, changeSets, declarer } = card.system;
  const viewer = viewerOf(cast);
  const telling = shownTelling(card);
  const { waiting, rolling } = telling;
  const status = rolling ? "open" : card.system.status;
  const rows = readableRows(card, viewer, telling);
  const readable = rows !== null;
  const lasting = changeSets.some(({ changes }) =>
    changes.some(({ kind }) => declarer || (kind !== "round" && kind !== "combat")),
  );
  const inPlay = isCard(card);
  const mine = inPlay && waiting !== null && mayAnswer(game.user, waiting);
  const question = waiting && inPlay && (readable || mine) ? questionView(card, waiting, viewer) : null;
  const isInBanner = (id: string) => viewer.sees(id) && !rows?.some(({ brief }) => brief?.fighter === id);
  const prose = readable ? card.system.prose : "";
  const isWalk = telling.rows.some(isWalkRow);
  const isOneLine = isWalk && !prose;
  return {
    status,
    isOneLine,
    readable,
    rolling,
    notice: !inPlay ? t("Card.notByGm") : status === "open" && card.system.stale ? t("Table.staleCard") : "",
    closed: status === "undone" || status === "cancelled" ? t(`Card.${status}`) : "",
    portraits: readable && declarer && !isWalk ? cast.filter(({ id }) => isInBanner(id)).slice(0, MAX_PORTRAITS) : [],
    prose,
    rows,
    own: readable ? [] : ownChanges(card),
    question: question && {
      ...question,
      options: mine ? choicesOnCard(question.options, waiting, viewer) : [],
      ...(waiting?.among && { text: question.waitingFor }),
      compact:
        !waiting?.among &&
        question.options.every(({ label, odds, refusal }) => label.length <= SHORT_LABEL && !odds && !refusal),
    },
    cancel: inPlay && !rolling && mayCancel(game.user, card),
    undo: inPlay && game.user.isGM && status === "done" && (lasting || declarer !== ""),
    offers: inPlay && game.user.isGM && status === "done",
    loot:
      profileOf(card.system.ruleset).loot &&
      telling.rows.some(({ notes }) => notes.some(({ key }) => FALLEN.includes(key))),
    forum: readable && !isOneLine && status === "done",
    inRound: Boolean(changeSets[0]?.combat),
    asCase:
      readable &&
      !isWalk &&
      card.system.record.tasks.length > 0 &&
      !rows.some(({ order }) => order.length > 0) &&
      (game.user.isGM || (status === "done" && card.system.record.fight.fighters.every(({ id }) => viewer.knows(id)))),
  };
}
