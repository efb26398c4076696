/** Checks an intent, and hands it to the code that carries it out. */
import type { Message } from "../../rules/engine/message.ts";
import { amendCard } from "../cards/amend.ts";
import { answerCard } from "../cards/answer.ts";
import { declareNow } from "../cards/declare.ts";
import { openIntervention } from "../cards/intervene.ts";
import { takeBackCard } from "../cards/undo.ts";
import { openLoot, takeLoot } from "../loot/take.ts";
import { switchPlayOn } from "../play-on/switch.ts";
import { endPass, passRound, rollInitiative, wait } from "../rounds/order.ts";
import { undoTurn } from "../rounds/undo-turn.ts";
import { isReserved } from "./card-ids.ts";
import { decline, Declined, type Intent, type IntentOf } from "./intent.ts";
import { readIntent } from "./shapes.ts";

export type Outcome = Promise<Message | undefined> | Promise<void>;

interface Handler<Given> {
  /** It checks the sender's rights. @returns what the sender should know, if anything. */
  run(intent: Given, sender: User): Outcome;
  /** Its `card` is the id of a new one. */
  opensCard?: boolean;
  /** It has more to write after its change set, and goes on from there when it is run again. No other is run twice. */
  resumes?: boolean;
}

const HANDLERS: { [Kind in Intent["kind"]]: Handler<IntentOf<Kind>> } = {
  declare: { run: declareNow, opensCard: true },
  answer: { run: answerCard },
  amend: { run: amendCard },
  intervene: { run: openIntervention, opensCard: true },
  cancel: { run: takeBackCard },
  undo: { run: takeBackCard },
  passRound: { run: passRound, opensCard: true },
  initiative: { run: rollInitiative, opensCard: true, resumes: true },
  wait: { run: wait },
  openLoot: { run: openLoot },
  loot: { run: takeLoot, opensCard: true },
  endPass: { run: endPass, resumes: true },
  playOn: { run: switchPlayOn },
  undoTurn: { run: undoTurn, resumes: true },
};

/** @param begun a change set has already been stored for it, by this writer or another. */
export async function handle(sent: unknown, sender: User, begun: boolean): Promise<Message | undefined> {
  const read = readIntent(sent);
  if ("refusal" in read) throw new Declined(read.refusal);
  const { intent } = read;
  const handler = HANDLERS[intent.kind] as Handler<Intent>;
  if (begun && !handler.resumes) return undefined;
  const card = !begun && handler.opensCard && "card" in intent && intent.card;
  if (card && (game.messages.has(card) || isReserved(card))) decline("cardTaken");
  return (await handler.run(intent, sender)) ?? undefined;
}
