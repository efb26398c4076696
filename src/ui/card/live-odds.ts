/** The odds beside a question's choices follow the modifier as it is typed. */
import type { Card } from "../../documents/chat-message.ts";
import type { FieldValues } from "../../rules/engine/field.ts";
import { oddsStyle, oddsText, viewerOf } from "../reader.ts";
import { t } from "../translate.ts";
import { optionsWith } from "./present.ts";

/** In place, since a redraw would stop an arrow of the field that is being held. */
export async function showOdds(drawn: HTMLElement, card: Card, fields: FieldValues): Promise<void> {
  const { cast } = card.system;
  const style = oddsStyle(
    viewerOf(cast),
    cast.map(({ id }) => id),
  );
  for (const { id, odds } of await optionsWith(card, fields)) {
    const place = drawn.querySelector(`[data-option="${id}"] .dh-odds`);
    const text = oddsText(odds, style);
    if (place) place.textContent = text && drawn.matches(".dh-card") ? t("Card.odds", { odds: text }) : text;
  }
}
