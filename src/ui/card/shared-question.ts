/** A question put to several fighters at once. Each is answered for on its own, in any order. */
import type { Waiting } from "../../data/card.ts";
import type { Card } from "../../documents/chat-message.ts";
import type { FieldValues } from "../../rules/engine/field.ts";
import { WHO } from "../../rules/engine/question.ts";
import { locate, mayControl, playersOf } from "../../table/fighters.ts";
import { answer } from "../../table/requests.ts";
import type { Viewer } from "../reader.ts";
import { t } from "../translate.ts";

/** The players that a question is put to. When there is none, it is put to the GM. */
export function askedPlayers({ forGm, fighter }: Waiting): User[] {
  return forGm ? [] : playersOf(fighter).filter(({ active }) => active);
}

export function isPutToUser(waiting: Waiting): boolean {
  const players = askedPlayers(waiting);
  return players.length > 0 ? players.includes(game.user) : game.user.isGM;
}

/** The question as it is put to each fighter. */
export function eachAsked(waiting: Waiting): Waiting[] {
  return waiting.among?.map((one) => ({ ...waiting, ...one })) ?? [waiting];
}

export function namesAwaited(waiting: Waiting, viewer: Viewer): string {
  return eachAsked(waiting)
    .flatMap(({ fighter }) => (viewer.sees(fighter) ? viewer.nameOf(fighter) : []))
    .join(", ");
}

interface Choice {
  label: string;
}

/** `for` is the ids that a button answers for, with spaces between. */
const choiceFor = <C extends Choice>(choice: C, those: readonly Waiting[], label = choice.label) => ({
  ...choice,
  label,
  for: those.map(({ fighter }) => fighter).join(" "),
});

/** On the card: for each fighter of this user's, then for all of them. */
export function choicesOnCard<C extends Choice>(choices: C[], waiting: Waiting, viewer: Viewer): C[] {
  if (!waiting.among) return choices;
  const mine = eachAsked(waiting).filter(({ fighter }) => mayControl(game.user, fighter));
  return choices.flatMap((choice) => {
    const option = choice.label;
    const each = mine.map((one) =>
      choiceFor(choice, [one], t("Intervention.optionFor", { option, name: viewer.nameOf(one.fighter) })),
    );
    return mine.length > 1 ? [...each, choiceFor(choice, mine, t("Intervention.forAll", { option }))] : each;
  });
}

/** In the panel: for the fighter on show, then, for the GM, for all whose players are away. */
export function choicesInPanel<C extends Choice>(choices: C[], waiting: Waiting): C[] {
  if (!waiting.among) return choices;
  const absent = game.user.isGM && isPutToUser(waiting) ? eachAsked(waiting).filter(isPutToUser) : [];
  const forAbsent = (choice: C) => choiceFor(choice, absent, t("Intervention.forAbsent", { option: choice.label }));
  return [
    ...choices.map((choice) => choiceFor(choice, [waiting])),
    ...(absent.length > 1 ? choices.map(forAbsent) : []),
  ];
}

/** Those who have been answered for meanwhile are passed over. */
export async function answerFor(card: Card, fighters: string[], option: string, fields: FieldValues): Promise<void> {
  for (const fighter of fighters) {
    const isAwaited = card.system.waiting?.among?.some((one) => one.fighter === fighter);
    if (isAwaited || fighters.length === 1) await answer(card, option, undefined, { ...fields, [WHO]: fighter });
  }
}

/** @param fighter by default, the first that the question is put to this user for; for a GM, failing that, the first. */
export function whoAnswers(waiting: Waiting, fighter?: string): string {
  const each = eachAsked(waiting);
  const isMeant = (one: Waiting) =>
    fighter ? locate(one.fighter)?.actor === locate(fighter)?.actor : isPutToUser(one);
  return each.find(isMeant)?.fighter ?? fighter ?? waiting.fighter;
}
