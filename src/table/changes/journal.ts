/** Numbers the change sets, keeps track of the last that has landed, and finishes one that was interrupted. */
import type { ChangeSet, Handover, TokenMove } from "../../data/card.ts";
import { openCards, playableCards } from "../../documents/chat-message.ts";
import { ledgerOf } from "../../documents/ledger.ts";
import type { Change } from "../../rules/engine/changes.ts";
import { isTally } from "../../rules/engine/undo.ts";
import { changeSetting, setting } from "../../settings.ts";
import { locate, type Located } from "../fighters.ts";
import { roundOf } from "../snapshot.ts";
import { job, signed } from "../writer/signature.ts";
import { applyChangeSet } from "./apply.ts";
import { partiesTo } from "./parties.ts";

/** More than can be played while one intent is sent again and again. */
const RECENT_CARDS = 50;
/** Format 1 took its stamps from actors, where a player could write one too large to count on from. */
const MAX_STAMP = 2 ** 50;

let lastStamp = 0;

/** @param known fighters that were located earlier, and whose tokens may have gone or changed since. */
export function newChangeSet(
  changes: Change[],
  moves: TokenMove[],
  combat: Combat | undefined,
  known: Located[] = [],
  handover?: Handover,
): ChangeSet {
  const linked: Record<string, string> = {};
  const unlinked: Record<string, string> = {};
  const contents = { changes, moves, ...(handover && { handover }) };
  for (const id of partiesTo(contents)) {
    const { actor } = known.find((fighter) => fighter.id === id) ?? locate(id) ?? {};
    if (actor?.isToken) unlinked[id] = actor.id;
    else if (actor) linked[id] = actor.uuid;
  }
  lastStamp = Math.max(lastStamp, setting("landed")) + 1;
  const when = { stamp: lastStamp, combat: combat?.id ?? "", round: roundOf(combat) };
  return { ...when, ...contents, linked, unlinked, ...(job.cause && { cause: job.cause }) };
}

/**
 * The change set is stored first, so that whoever writes next can finish it.
 * @param store it is given the options for its write.
 */
export async function commit(changeSet: ChangeSet, store: (options: object) => Promise<unknown>): Promise<void> {
  // Foundry resolves to nothing when a module vetoes a write or its data is invalid.
  if (!(await store(signed()))) throw new Error("Foundry did not store the card");
  await land(changeSet);
}

/** Applies a change set, and tells the world so. Without `commit`, it is for what can be worked out again if it is lost. */
export async function land(changeSet: ChangeSet, resuming = false): Promise<void> {
  if (partiesTo(changeSet).length === 0) return;
  await applyChangeSet(changeSet, resuming);
  // The blow that an open card spends is not worth a write: it is safe to repeat, and the card's end is marked.
  if (isTalliesOnly(changeSet) && openCards().some(({ system }) => system.stamp === changeSet.stamp)) return;
  await changeSetting("landed", changeSet.stamp, signed());
}

function isTalliesOnly({ changes, moves, handover }: ChangeSet): boolean {
  return !handover && moves.length === 0 && changes.every(isTally);
}

/** An event that makes no card outside a combat: the world's settings are the only place left to store its change set. */
interface LooseEvent {
  id: string;
  changeSet: ChangeSet;
}

export function lastLooseEvent(): LooseEvent | undefined {
  const stored = setting("looseEvent");
  if (!stored) return undefined;
  // Format 1 called it `leg`.
  const { id, leg, changeSet = leg } = JSON.parse(stored) as LooseEvent & { leg: ChangeSet };
  return { id, changeSet };
}

export function commitLoose(event: LooseEvent): Promise<void> {
  // Tallies alone are not worth storing: the next combat starts by emptying them.
  if (isTalliesOnly(event.changeSet)) return land(event.changeSet);
  return commit(event.changeSet, async (options) => {
    await changeSetting("looseEvent", JSON.stringify(event), options);
    return lastLooseEvent()?.id === event.id;
  });
}

/** The newest first. */
export function recentChangeSets(): ChangeSet[] {
  // A message whose author has been deleted may be a player's forgery.
  const cards = playableCards().filter(({ author, system }) => author && system.stamp < MAX_STAMP);
  const newest = cards.sort((a, b) => b.system.stamp - a.system.stamp).slice(0, RECENT_CARDS);
  const changeSets = [
    ...newest.flatMap(({ system }) => system.changeSets),
    lastLooseEvent()?.changeSet,
    ...game.combats.map((combat) => ledgerOf(combat).changeSet),
  ];
  return changeSets.flatMap((one) => (one && one.stamp < MAX_STAMP ? one : [])).sort((a, b) => b.stamp - a.stamp);
}

export function isStored(cause: string): boolean {
  return recentChangeSets().some((changeSet) => changeSet.cause === cause);
}

/** Change sets are written one after another, so only the newest can be incomplete. */
export async function recover(): Promise<void> {
  const [newest] = recentChangeSets();
  // One stamp is skipped, since a change set that was never stored may have left it on an actor.
  lastStamp = Math.max(lastStamp, setting("landed"), newest?.stamp ?? 0) + 1;
  if (newest && newest.stamp > setting("landed")) await land(newest, true);
}

/** Works out the first mark of a world that has none. It reads when actors were written, so it comes before a migration. */
export async function openJournal(): Promise<void> {
  if (setting("landed") >= 0) return;
  const [newest] = recentChangeSets();
  const isCutOff = newest && (await import("./unmarked.ts")).wasCutOff(newest);
  await changeSetting("landed", (newest?.stamp ?? 0) - (isCutOff ? 1 : 0), signed());
}
