/** Numbers the change sets, and finishes the one that a reload or an error interrupted. */
import type { ChangeSet, TokenMove } from "../../data/card.ts";
import { playableCards } from "../../documents/chat-message.ts";
import { ledgerOf } from "../../documents/combat.ts";
import type { Change } from "../../rules/engine/changes.ts";
import { changeSetting, setting } from "../../settings.ts";
import { applyChangeSet } from "./apply.ts";
import { locateAll, type Located } from "../fighters.ts";
import { assertWriter } from "../writer/lease.ts";
import { partiesTo } from "./parties.ts";
import { roundOf } from "../snapshot.ts";

let lastStamp = 0;

/** @param known fighters that were located earlier, and whose tokens may have gone since. */
export function newChangeSet(
  changes: Change[],
  moves: TokenMove[],
  combat: Combat | undefined,
  known: Located[] = [],
): ChangeSet {
  const parties = locateAll(partiesTo({ changes, moves }), known);
  // An actor can be ahead of every card: after the chat log is cleared, or when it comes from another world.
  lastStamp = Math.max(lastStamp, ...parties.map(({ actor }) => actor.system.applied)) + 1;
  const linked = Object.fromEntries(parties.flatMap(({ id, actor }) => (actor.isToken ? [] : [[id, actor.uuid]])));
  return { stamp: lastStamp, combat: combat?.id ?? "", round: roundOf(combat), changes, moves, linked };
}

/** The change set is stored first, so that whoever writes next can finish it. */
export async function commit(changeSet: ChangeSet, store: () => Promise<unknown>): Promise<void> {
  assertWriter();
  // Foundry resolves to nothing when a module vetoes a write or its data is invalid.
  if (!(await store())) throw new Error("Foundry did not store the card");
  await applyChangeSet(changeSet);
}

/** An event that makes no card outside a combat: the world's settings are the only place left to store its change set. */
interface LooseEvent {
  id: string;
  leg: ChangeSet;
}

export function lastLooseEvent(): LooseEvent | undefined {
  const stored = setting("looseEvent");
  return stored ? (JSON.parse(stored) as LooseEvent) : undefined;
}

export function commitLoose(event: LooseEvent): Promise<void> {
  // Tallies alone are not worth a write: the next combat starts by emptying them.
  if (event.leg.changes.every(({ kind }) => kind === "round" || kind === "combat")) return applyChangeSet(event.leg);
  return commit(event.leg, async () => {
    await changeSetting("looseEvent", JSON.stringify(event));
    return lastLooseEvent()?.id === event.id;
  });
}

/** Change sets are written one after another, so only the newest can be incomplete. */
export async function recover(): Promise<void> {
  const cards = playableCards();
  const newestCard = cards.reduce((a, b) => (b.system.stamp > (a?.system.stamp ?? 0) ? b : a), cards[0]);
  const changeSets = [
    newestCard?.system.changeSets.at(-1),
    lastLooseEvent()?.leg,
    ...game.combats.map((combat) => ledgerOf(combat).changeSet),
  ];
  const [newest] = changeSets.flatMap((changeSet) => changeSet ?? []).sort((a, b) => b.stamp - a.stamp);
  if (!newest) return;
  lastStamp = Math.max(lastStamp, newest.stamp);
  await applyChangeSet(newest);
}
