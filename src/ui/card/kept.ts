/** What a question says of the answers that this user has kept for a GM's return. */
import type { Waiting } from "../../data/card.ts";
import type { Card } from "../../documents/chat-message.ts";
import { profileOf } from "../../rules/catalogue.ts";
import { sidesOf } from "../../rules/engine/dice.ts";
import { faceField } from "../../rules/engine/faces.ts";
import type { Field } from "../../rules/engine/field.ts";
import { type Answer, WHO } from "../../rules/engine/question.ts";
import { TYPED } from "../../table/cards/real-dice.ts";
import { answersKeptBy, whyDeclined } from "../../table/post/kept-answers.ts";
import type { Viewer } from "../reader.ts";
import { figure, t, translate } from "../translate.ts";

export function keptViews(card: Card, waiting: Waiting, viewer: Viewer) {
  return answersKeptBy(game.user, card).map((kept) => {
    const { option, fields } = kept.intent;
    const chosen = answerText(card, waiting, kept.intent, viewer);
    const name = viewer.nameOf(String(fields?.[WHO] ?? waiting.fighter));
    const answer = waiting.among ? t("Intervention.optionFor", { option: chosen, name }) : chosen;
    const reason = whyDeclined(kept);
    const text = reason
      ? t("Kept.declined", { answer, reason: translate(reason, viewer) })
      : t("Kept.answer", { answer });
    return { option, text, declined: reason !== undefined };
  });
}

function answerText({ system }: Card, waiting: Waiting, { option, fields = {} }: Answer, viewer: Viewer): string {
  if (waiting.dice && option === TYPED)
    return sidesOf(waiting.dice)
      .map((_, place) => fields[faceField(place)])
      .join(", ");
  const action = `${profileOf(system.ruleset).words}.Action.${fields.do}`;
  if (option === waiting.turn?.option && game.i18n.has(`DH.${action}`)) return t(action);

  const label = waiting.options.find(({ id }) => id === option)?.label;
  const entered = (waiting.fields ?? [])
    .filter(({ id, value }) => id !== WHO && (fields[id] ?? value) !== value)
    .map((field) => `${translate(field.label, viewer)} ${valueText(field, fields[field.id], viewer)}`);
  return [label ? translate(label, viewer) : option, ...entered].join(", ");
}

function valueText(field: Field, value: unknown, viewer: Viewer): string {
  if (field.kind === "toggle") return value ? "✓" : "✗";
  const picked = field.kind === "choice" && field.options.find(({ id }) => id === value);
  return picked ? translate(picked.label, viewer) : figure(Number(value));
}
