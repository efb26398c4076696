/**
 * What it takes to go back before each of a combat's last events, as undoing a turn does. It is kept from the first
 * time that Play on is used.
 */
import type { ChangeSet } from "../../data/card.ts";
import { type Card, playableCards } from "../../documents/chat-message.ts";
import { precedenceOf } from "../../documents/combatant.ts";
import { type Ledger, ledgerOf } from "../../documents/ledger.ts";
import { SYSTEM_ID } from "../../paths.ts";
import type { Precedence } from "../../rules/engine/account.ts";
import { partiesTo } from "../changes/parties.ts";
import { playOnOf } from "../play-on/state.ts";

/** Each has a key of its own, which a later one takes over, so that an update sends only one. */
const EVENTS_KEPT = 48;

export interface PastEvent {
  /** That of its first change set. */
  stamp: number;
  /** The ledger and the order as the event found them. */
  ledger: Pick<
    Ledger,
    "round" | "pass" | "closed" | "current" | "started" | "ended" | "turn" | "waited" | "began" | "events"
  >;
  order: Record<string, [initiative: number | null, precedence?: Precedence]>;
  /** What it changed, when no card holds that. */
  changeSet?: ChangeSet;
}

const pathOf = (event: number) => `flags.${SYSTEM_ID}.history.${event % EVENTS_KEPT}`;

export function keepsHistory(combat: Combat): boolean {
  return playOnOf(combat) !== undefined;
}

/** Update data, to go with one more in the ledger's `events`. */
export function historyUpdate(combat: Combat, stamp: number, changeSet?: ChangeSet | null): object {
  const { round, pass, closed, current, started, ended, turn, waited, began, events } = ledgerOf(combat);
  const order = combat.turns.map((one) => {
    const precedence = precedenceOf(one);
    return [one.id, precedence ? [one.initiative, precedence] : [one.initiative]];
  });
  const event: PastEvent = {
    stamp,
    ledger: { round, pass, closed, current, started, ended, turn, waited, began, events },
    order: Object.fromEntries(order) as PastEvent["order"],
    ...(changeSet && changeSet.changes.length > 0 && { changeSet }),
  };
  return { [pathOf(events)]: JSON.stringify(event) };
}

/** The newest first. */
export function* pastEvents(combat: Combat): Generator<PastEvent, void> {
  for (let count = ledgerOf(combat).events - 1; count >= 0; count--) {
    const stored: unknown = foundry.utils.getProperty(combat, pathOf(count));
    const event = typeof stored === "string" ? (JSON.parse(stored) as PastEvent) : undefined;
    if (event?.ledger.events !== count) return;
    yield event;
  }
}

export function openingOf({ system }: Card): number {
  return system.changeSets[0]?.stamp ?? 0;
}

/** It was opened in this combat after this stamp, and is in force. What the GM did besides playing is left out. */
function isPlayedSince(card: Card, combat: Combat, stamp: number): boolean {
  const { system } = card;
  if (system.stamp <= stamp || !system.stands || system.changeSets[0]?.combat !== combat.id) return false;
  return openingOf(card) > stamp && !["intervention", "initiative"].includes(system.record.tasks[0]?.kind ?? "");
}

/** The newest first. */
export function cardsSince(combat: Combat, stamp: number): Card[] {
  const cards = playableCards().filter((card) => isPlayedSince(card, combat, stamp));
  return cards.sort((a, b) => openingOf(b) - openingOf(a));
}

/** A fighter has done something on it. */
export function isDeed({ system }: Card): boolean {
  const changes = system.status === "open" || system.changeSets.some((changeSet) => partiesTo(changeSet).length > 0);
  return system.declarer !== "" && changes;
}

export function lastDeedIn(combat: Combat): Card | undefined {
  return playableCards().findLast((card) => isPlayedSince(card, combat, ledgerOf(combat).since) && isDeed(card));
}

/** The turns that one can go back to, the present one first. */
export function* pastTurns(combat: Combat): Generator<PastEvent["ledger"], void> {
  if (ledgerOf(combat).current) yield ledgerOf(combat);
  for (const { ledger } of pastEvents(combat)) if (ledger.current) yield ledger;
}

/** The last turn in which something was done. */
export function lastTurnOf(combat: Combat): PastEvent["ledger"] | undefined {
  const deed = combat.started && keepsHistory(combat) && lastDeedIn(combat);
  if (deed) for (const turn of pastTurns(combat)) if (turn.began < openingOf(deed)) return turn;
  return undefined;
}
