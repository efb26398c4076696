/** Checks an intent, and hands it to the code that carries it out. */
import { loadRuleset } from "../../rules/catalogue.ts";
import type { Declaration } from "../../rules/engine/action.ts";
import type { Message } from "../../rules/engine/message.ts";
import { actionOf } from "../../rules/engine/task.ts";
import { activeProfile } from "../../settings.ts";
import { amendCard } from "../cards/amend.ts";
import { answerCard } from "../cards/answer.ts";
import { declareActions } from "../cards/declare.ts";
import { openIntervention } from "../cards/intervene.ts";
import { takeBackCard } from "../cards/undo.ts";
import { openLoot, takeLoot } from "../loot/take.ts";
import { endPass, passRound, rollInitiative, wait } from "../rounds/order.ts";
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
  declare: { run: declareWithKnownOptions, opensCard: true },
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

/** A macro may give every action the same options, so one that only other actions take is dropped and not refused. */
async function declareWithKnownOptions(intent: IntentOf<"declare">, sender: User): Promise<void> {
  const ruleset = await loadRuleset(activeProfile().id);
  const known = new Set(ruleset.actions.flatMap(({ options }) => options.map(({ id }) => id)));
  const declarations = intent.declarations.map((declaration): Declaration => {
    const given = Object.entries(declaration.options);
    for (const [option] of given) if (!known.has(option)) decline("unknownOption", { option });
    const own = actionOf(ruleset, declaration.do)?.options.map(({ id }) => id) ?? [];
    return { ...declaration, options: Object.fromEntries(given.filter(([option]) => own.includes(option))) };
  });
  await declareActions({ ...intent, declarations }, sender);
}
