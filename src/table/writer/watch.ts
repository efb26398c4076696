/** What the writer does unasked: on taking over, and as the world changes. */
import { isMigration } from "../../data/format.ts";
import { isCard } from "../../documents/chat-message.ts";
import { ledgerOf } from "../../documents/ledger.ts";
import { isFighter } from "../../documents/fighter-actor.ts";
import { checkOpenCards } from "../cards/reopen.ts";
import { releaseStrandedCards, settleCharacters, settleFighter } from "../changes/upkeep.ts";
import { bodiesOver, sinkBodiesUnder } from "../map/bodies.ts";
import { endFight, keepUp } from "../rounds/rounds.ts";
import { rememberWorld, watchLateWrites } from "./late-writes.ts";
import { claimIfVacant, isWriter, joinElection } from "./lease.ts";
import { enqueue, resumeWork } from "./queue.ts";
import { signatureOf } from "./signature.ts";

export async function startWriter(): Promise<void> {
  watchLateWrites(() => void enqueue(keepUpAll));
  watchWorld();
  await joinElection(takeOver);
}

function takeOver(): void {
  rememberWorld();
  resumeWork();
  void enqueue(checkOpenCards);
  void enqueue(releaseStrandedCards);
  void enqueue(settleCharacters);
  for (const combat of game.combats) void enqueue(() => keepUp(combat));
}

function follow(work: () => Promise<void>): void {
  if (isWriter()) void enqueue(work);
  else void claimIfVacant().then(() => (isWriter() ? enqueue(work) : null));
}

async function keepUpAll(): Promise<void> {
  for (const combat of game.combats) await keepUp(combat);
}

function watchWorld(): void {
  // The table's own updates count too: a new order can give the turn to another fighter without changing its number.
  Hooks.on("updateCombat", (combat) => follow(() => keepUp(combat)));
  Hooks.on("deleteCombatant", ({ id, parent: combat }) => {
    if (combat && ledgerOf(combat).current === id) follow(() => keepUp(combat));
  });
  Hooks.on("deleteCombat", (combat) => follow(() => endFight(combat)));
  // A round waits for the card of its last event.
  Hooks.on("updateChatMessage", (message, _changes, options) => {
    if (isCard(message) && !message.system.declarer && !isMigration(options)) follow(keepUpAll);
  });
  Hooks.on("deleteChatMessage", (message) => {
    if (isCard(message) && message.system.status === "open") follow(keepUpAll);
  });
  for (const hook of ["deleteToken", "deleteActor", "deleteScene"] as const)
    Hooks.on(hook, () => follow(releaseStrandedCards));
  Hooks.on("updateToken", (token, changes) => {
    if ("actorId" in changes || "actorLink" in changes) follow(releaseStrandedCards);
    if (("x" in changes || "y" in changes) && bodiesOver(token).length > 0) follow(() => sinkBodiesUnder(token));
  });
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    if (!isFighter(actor) || signatureOf(options, userId) || isMigration(options)) return;
    if (actor.system.profile.pools.some(({ id }) => foundry.utils.hasProperty(changes, `system.${id}`)))
      follow(() => settleFighter(actor.token?.uuid ?? actor.uuid));
  });
}
