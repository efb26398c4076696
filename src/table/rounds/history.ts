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

/** The combat's cards that were opened after this stamp and are in force, the newest first. What the GM did is left out. */
export function cardsSince(combat: Combat, stamp: number): Card[] {
  const since = playableCards().filter((card) => {
    const { system } = card;
    if (system.stamp <= stamp || !system.stands || system.changeSets[0]?.combat !== combat.id) return false;
    return openingOf(card) > stamp && !["intervention", "initiative"].includes(system.record.tasks[0]?.kind ?? "");
  });
  return since.sort((a, b) => openingOf(b) - openingOf(a));
}

/** A fighter has done something on it. */
export function isDeed({ system }: Card): boolean {
  const changes = system.status === "open" || system.changeSets.some((changeSet) => partiesTo(changeSet).length > 0);
  return system.declarer !== "" && changes;
}

/** The turns that one can go back to, the present one first. */
export function* pastTurns(combat: Combat): Generator<PastEvent["ledger"], void> {
  if (ledgerOf(combat).current) yield ledgerOf(combat);
  for (const { ledger } of pastEvents(combat)) if (ledger.current) yield ledger;
}

/** The last turn in which something was done. */
export function lastTurnOf(combat: Combat): PastEvent["ledger"] | undefined {
  if (!combat.started || !keepsHistory(combat)) return undefined;
  for (const turn of pastTurns(combat)) if (cardsSince(combat, turn.began).some(isDeed)) return turn;
  return undefined;
}
