/** A card's question as one person may read it, on the card or in the panel. */
import { writingGM } from "../../compat.ts";
import type { Waiting } from "../../data/card.ts";
import type { Card } from "../../documents/chat-message.ts";
import { WHO } from "../../rules/engine/question.ts";
import { ROLL } from "../../table/cards/real-dice.ts";
import { playersOf } from "../../table/fighters.ts";
import { oddsStyle, oddsText, type Viewer } from "../reader.ts";
import { t, translate } from "../translate.ts";
import { facesView } from "./dice.ts";
import { fieldViews } from "./fields.ts";
import { keptViews } from "./kept.ts";
import { presentOptions } from "./present.ts";
import { namesAwaited } from "./shared-question.ts";

export function questionView(card: Card, waiting: Waiting, viewer: Viewer) {
  const style = oddsStyle(
    viewer,
    card.system.cast.map(({ id }) => id),
  );
  const name = waiting.forGm ? "" : namesAwaited(waiting, viewer);
  const isAnothers = waiting.dice && game.user.isGM && playersOf(waiting.fighter).length > 0;
  const kept = keptViews(card, waiting, viewer);
  return {
    kept,
    text: translate(waiting.words, viewer),
    fields: fieldViews(waiting.fields?.filter(({ id }) => id !== WHO) ?? [], viewer),
    dice: waiting.dice && facesView(waiting.dice),
    options: presentOptions(card, waiting).map(({ id, label, left, refusal, odds }) => ({
      id,
      label: isAnothers && id === ROLL ? t("Die.rollForThem") : translate(label, viewer),
      left: left === undefined || refusal ? "" : t("Card.left", { count: left }),
      refusal: refusal ? translate(refusal, viewer) : "",
      odds: oddsText(odds, style),
      isKept: !waiting.among && kept.some(({ option, declined }) => option === id && !declined),
    })),
    waitingFor: name ? t("Card.waitingFor", { name }) : t("Card.waitingForGm"),
    noGm: writingGM() ? "" : t(game.users.activeGM ? "Table.noPermission" : "Card.noGm"),
  };
}
