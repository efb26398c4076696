/** An answer that is given with no GM online waits for one, for as long as its question stands. */
import * as v from "valibot";
import type { Waiting } from "../../data/card.ts";
import { type Card, findCard } from "../../documents/chat-message.ts";
import type { Message } from "../../rules/engine/message.ts";
import { WHO } from "../../rules/engine/question.ts";
import { questionFor } from "../cards/answer.ts";
import { typedFaces } from "../cards/real-dice.ts";
import { checkFields, decline, Declined, type IntentOf, reasonAgainst } from "../writer/intent.ts";
import { ANSWER, id, readIntent } from "../writer/shapes.ts";
import { UserList } from "./user-flags.ts";

const KEPT_ANSWER = v.strictObject({ id, question: v.string(), intent: ANSWER });
export type KeptAnswer = v.InferOutput<typeof KEPT_ANSWER>;

const answers = new UserList("answers", KEPT_ANSWER);

/**
 * Names the question that this answer would go to now. Any answer, new die or undo gives the card a new stamp; but a
 * question put to several stands for each of them while the others answer.
 */
function questionNow({ card, fields }: IntentOf<"answer">): string | undefined {
  const { waiting, stamp } = findCard(card)?.system ?? {};
  if (!waiting?.among) return waiting ? [card, waiting.id, waiting.fighter, stamp].join() : undefined;
  const asked = waiting.among.find(({ fighter }) => fighter === (fields?.[WHO] ?? waiting.fighter));
  return asked && [card, waiting.id, JSON.stringify(asked)].join();
}

export function stands({ question, intent }: KeptAnswer): boolean {
  return question === questionNow(intent);
}

/** Those whose question still stands, with any that the writer has turned down. */
export function answersKeptBy(user: User, card?: Card): KeptAnswer[] {
  return answers.of(user).filter((kept) => (!card || kept.intent.card === card.id) && stands(kept));
}

/** This user's answer to the question as it is put to one fighter, unless it has been turned down. */
export function keptFor(card: Card, { among, fighter }: Waiting): KeptAnswer | undefined {
  const isForIt = ({ intent }: KeptAnswer) => !among || (intent.fields?.[WHO] ?? among[0]?.fighter) === fighter;
  return answersKeptBy(game.user, card).find((kept) => isForIt(kept) && !whyDeclined(kept));
}

export function whyDeclined({ id, intent }: KeptAnswer): Message | undefined {
  const stored = findCard(intent.card)?.system.declined[id];
  return stored ? (JSON.parse(stored) as Message) : undefined;
}

/** It takes the place of this user's earlier answer to the question. @returns why not, if it could never be used. */
export function keepAnswer(intent: IntentOf<"answer">): Promise<Message | undefined> {
  return reasonAgainst(async () => {
    check(intent);
    const question = questionNow(intent) ?? decline("answered");
    const kept = { id: foundry.utils.randomID(), question, intent };
    await answers.add(kept, (other) => other.question !== question && stands(other));
  });
}

function check(intent: IntentOf<"answer">): void {
  const read = readIntent(intent);
  if ("refusal" in read) throw new Declined(read.refusal);
  const waiting = questionFor(intent, game.user);
  if (!waiting.options.some(({ id }) => id === intent.option)) decline("noSuchOption");
  if (waiting.dice) typedFaces({ dice: waiting.dice }, intent);
  else if (intent.option !== waiting.turn?.option) checkFields(waiting.fields ?? [], intent.fields ?? {});
}
