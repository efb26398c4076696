/** What the panel says of a card to this user: its question, whom it waits for, or how it ended. */
import type { Waiting } from "../../data/card.ts";
import type { Card } from "../../documents/chat-message.ts";
import { SYSTEM_ID } from "../../paths.ts";
import { mayCancel } from "../../table/cards/undo.ts";
import { questionView } from "../card/question.ts";
import { askedPlayers, choicesInPanel, isPutToUser } from "../card/shared-question.ts";
import { shownTelling, type Telling } from "../card/telling.ts";
import { fightersNamedIn, ownChanges } from "../card/told.ts";
import { portraitOf, readableRows } from "../card/view.ts";
import { viewerOf } from "../reader.ts";
import { t } from "../translate.ts";

const MAX_OUTCOMES = 3;
/** More choices than this stand in two columns. */
const MOST_IN_COLUMN = 5;

/** Choices that count dice start from 0, so that the key is the number of dice. */
export function firstDigit({ options }: Waiting): number {
  return options[1]?.label.data?.count === 1 ? 0 : 1;
}

function keyName(digit: number): string {
  const [binding] = digit > 9 ? [] : game.keybindings.get(SYSTEM_ID, `answer${digit}`);
  return binding?.key.replace(/^(Digit|Numpad|Key)/, "") ?? "";
}

export function questionContext(card: Card, waiting: Waiting) {
  const viewer = viewerOf(card.system.cast);
  const telling = shownTelling(card);
  const rows = readableRows(card, viewer, telling);
  // The later rows of a question put to several are the other fighters'.
  const place = waiting.among ? 0 : -1;
  const row = rows?.at(place);
  const title = row && telling.rows.at(place)?.title;
  const fighters = new Set([...(title ? fightersNamedIn(title) : []), waiting.fighter]);
  const question = questionView(card, waiting, viewer);
  return {
    ...question,
    title: row?.title ?? (rows ? viewer.nameOf(waiting.fighter) : t("Card.private")),
    marks: row?.marks,
    strip: row?.strip,
    portraits: [...fighters].map((id) => portraitOf(id, card, viewer)).filter(Boolean),
    options: choicesInPanel(question.options, waiting).map((option, index) => ({
      ...option,
      // A digit is then a face.
      key: waiting.dice ? "" : keyName(firstDigit(waiting) + index),
    })),
    hasOdds: question.options.some(({ odds }) => odds),
    columns: question.options.length > MOST_IN_COLUMN,
    numbers: waiting.options.every(({ id }) => Number.isInteger(Number(id))),
    cancel: mayCancel(game.user, card),
    handBack: !isPutToUser(waiting),
  };
}

/** @returns null when the card is kept from this user. */
export function waitingContext(card: Card, waiting: Waiting) {
  const viewer = viewerOf(card.system.cast);
  if (!game.user.isGM && !readableRows(card, viewer, shownTelling(card))) return null;
  const { waitingFor, noGm } = questionView(card, { ...waiting, among: undefined }, viewer);
  const isNamed = !waiting.forGm && viewer.sees(waiting.fighter);
  const players = askedPlayers(waiting).map(({ name }) => name);
  return {
    text: waitingFor,
    img: isNamed ? portraitOf(waiting.fighter, card, viewer) : "",
    who: noGm || (isNamed ? players.join(", ") || t("Prompt.gm") : ""),
    takeOver: game.user.isGM,
  };
}

/** The outcomes that are new since `before`. Of a private card, what it did to this user's own fighters. */
export function resultContext(card: Card, before: Telling): { text: string; tone: string }[] {
  if (!card.system.stands) return [];
  const viewer = viewerOf(card.system.cast);
  const outcomesIn = (telling: Telling) => readableRows(card, viewer, telling)?.filter(({ outcome }) => outcome);
  const outcomes = outcomesIn(shownTelling(card))?.slice(outcomesIn(before)?.length);
  const lines = outcomes?.map(({ outcome, tone }) => ({ text: outcome, tone }));
  return (lines ?? ownChanges(card).map((text) => ({ text, tone: "neutral" }))).slice(-MAX_OUTCOMES);
}
