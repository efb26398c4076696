/** The GM's side of the table: one queue, in which every intent and every tick of the tracker takes its turn. */
import { isNewerWorld } from "../../data/format.ts";
import { isCard } from "../../documents/chat-message.ts";
import { ledgerOf } from "../../documents/combat.ts";
import { isFighter } from "../../documents/fighter-actor.ts";
import { causeOf } from "../../rules/engine/errors.ts";
import { type Message, msg } from "../../rules/engine/message.ts";
import { answerCard } from "../cards/answer.ts";
import { declareActions } from "../cards/declare.ts";
import { decline, Declined, type Intent, type Reply } from "./intent.ts";
import { recover } from "../changes/journal.ts";
import { claimIfVacant, isWriter, joinElection, LeaseLost } from "./lease.ts";
import { endPass, passRound, rollInitiative, wait } from "../rounds/order.ts";
import { endFight, keepUp } from "../rounds/rounds.ts";
import { checkOpenCards } from "../cards/reopen.ts";
import { takeBackCard } from "../cards/undo.ts";
import { releaseStrandedCards, settleCharacters, settleFighter } from "../changes/upkeep.ts";
import { bodiesOver, sinkBodiesUnder } from "../map/bodies.ts";
import { upgradeWorld } from "../migration/upgrade.ts";
import { notifier } from "../notifier.ts";

const REMEMBERED_INTENTS = 200;

let queue: Promise<unknown> = Promise.resolve();
let interrupted = false;
/** An intent that is sent again gets the reply of the first. */
const replies = new Map<string, Promise<Reply | null>>();

/** Settles once everything queued so far is done. */
export async function idle(): Promise<void> {
  for (let last; last !== queue;) await (last = queue);
}

export async function startWriter(): Promise<void> {
  if (!game.user.isGM || isNewerWorld()) return;
  watchWorld();
  await joinElection({
    idle,
    takeOver(handedOver) {
      queue = queue.then(() => handedOver);
      interrupted = true;
      void enqueue(checkOpenCards);
      void enqueue(releaseStrandedCards);
      void enqueue(settleCharacters);
      for (const combat of game.combats) void enqueue(() => keepUp(combat));
    },
  });
}

/** @returns null when this tab is not the writer, and so leaves the reply to the one that is. */
export async function receive(id: string, attempt: number, intent: Intent, sender: User): Promise<Reply | null> {
  // A second attempt means that the writer has not answered the first.
  if (attempt > 0) await claimIfVacant();
  if (!isWriter()) return null;
  const key = `${sender.id}.${id}`;
  const reply = replies.get(key) ?? enqueue(() => handle(intent, sender));
  replies.set(key, reply);
  for (const old of replies.keys()) if (replies.size > REMEMBERED_INTENTS) replies.delete(old);
  if ((await reply) === null) replies.delete(key);
  return reply;
}

async function handle(intent: Intent, sender: User): Promise<Message | undefined> {
  switch (intent.kind) {
    case "cancel":
    case "undo":
      return takeBackCard(intent, sender);
    case "declare":
      return void (await declareActions(intent, sender));
    case "answer":
      return void (await answerCard(intent, sender));
    case "initiative":
      return void (await rollInitiative(intent, sender));
    case "wait":
      return void (await wait(intent, sender));
    case "endPass":
      return void (await endPass(intent, sender));
    case "passRound":
      return void (await passRound(intent, sender));
    default:
      return decline("malformed");
  }
}

function enqueue(job: () => Promise<Message | undefined> | Promise<void>): Promise<Reply | null> {
  const done = queue.then(async (): Promise<Reply | null> => {
    try {
      await pendingMessages();
      if (!isWriter()) return null;
      await upgradeWorld();
      if (interrupted) {
        interrupted = false;
        await recover().catch(reportUnlessDeposed);
      }
      return { done: true, notice: (await job()) ?? undefined };
    } catch (error) {
      if (error instanceof Declined) return { done: false, notice: error.reason };
      if (error instanceof LeaseLost) return null;
      // The change set may have been stored, and only partly applied.
      const recovered = await recover().then(
        () => true,
        () => false,
      );
      interrupted = !recovered;
      notifier.fail(error);
      return {
        done: false,
        notice: msg("Table.failed", { cause: causeOf(error) }),
      };
    }
  });
  queue = done;
  return done;
}

function reportUnlessDeposed(error: unknown): void {
  if (error instanceof LeaseLost) throw error;
  notifier.fail(error);
}

/** Lets a tab that was busy read what has reached it, such as the loss of its lease. Timers are slowed in hidden tabs. */
function pendingMessages(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

function watchWorld(): void {
  const follow = (job: () => Promise<void>) => {
    if (isWriter()) void enqueue(job);
    else void claimIfVacant().then(() => (isWriter() ? enqueue(job) : null));
  };
  const keepUpAll = async () => {
    for (const combat of game.combats) await keepUp(combat);
  };
  // The table's own updates count too: a new order can give the turn to another fighter without changing its number.
  Hooks.on("updateCombat", (combat) => follow(() => keepUp(combat)));
  Hooks.on("deleteCombatant", ({ id, parent: combat }) => {
    if (combat && ledgerOf(combat).current === id) follow(() => keepUp(combat));
  });
  Hooks.on("deleteCombat", (combat) => follow(() => endFight(combat)));
  // A round waits for the card of its last event.
  Hooks.on("updateChatMessage", (message) => {
    if (isCard(message) && !message.system.declarer) follow(keepUpAll);
  });
  Hooks.on("deleteChatMessage", (message) => {
    if (isCard(message) && message.system.status === "open") follow(keepUpAll);
  });
  for (const hook of ["deleteToken", "deleteActor", "deleteScene"] as const)
    Hooks.on(hook, () => follow(releaseStrandedCards));
  Hooks.on("updateToken", (token, changes) => {
    if (("x" in changes || "y" in changes) && bodiesOver(token).length > 0) follow(() => sinkBodiesUnder(token));
  });
  Hooks.on("updateActor", (actor, changes) => {
    const changed = (path: string) => foundry.utils.hasProperty(changes, `system.${path}`);
    if (!isFighter(actor) || changed("applied") || !actor.system.profile.pools.some(({ id }) => changed(id))) return;
    follow(() => settleFighter(actor.token?.uuid ?? actor.uuid));
  });
}
