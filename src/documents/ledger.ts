/** What the table keeps on a combat. */
import type { ChangeSet } from "../data/card.ts";
import { SYSTEM_ID } from "../paths.ts";
import type { Profile } from "../rules/engine/profile.ts";
import { activeProfile } from "../settings.ts";
import { isFighter } from "./fighter-actor.ts";

/** A place in the tracker. */
export interface Place {
  round: number;
  pass: number;
  turn: number;
}

/** What an event did to conditions when the tracker reached this place. */
export interface Tick extends Place {
  changeSet: ChangeSet;
  /** The tracker has gone back before it. */
  rewound?: boolean;
}

/** What the table has already done for a combat, so that going back and forth in the tracker repeats nothing. */
export interface Ledger {
  /** The latest round that was opened. */
  round: number;
  pass: number;
  /** The end of that round has been played. */
  closed: boolean;
  /** Combatants' ids, for this pass. */
  current: string;
  started: string[];
  ended: string[];
  /** The place that `current` had in the order when its turn came. */
  turn: number;
  /** The stamp at which that turn began. */
  began: number;
  /** By combatant: the initiative that waiting took from it, and the one that it gave it, for this round only. */
  waited: Record<string, { from: number | null; to: number }>;
  /** Those of the last few rounds, oldest first. */
  ticks: Tick[];
  /** How many times the combat has been begun again, and the stamp at which it last was. */
  restarts: number;
  since: number;
  /** How many events have gone into its history, and how many times a turn has been undone. */
  events: number;
  rewinds: number;
  /** While a turn is being undone: the stamp at which it began. */
  undoing: number | null;
  /** The stamp of its last event. Of two combats, it tells which is being played. */
  stamp: number;
  ruleset: string;
  /** The linked actors that have taken part. Foundry removes a combatant with its token, and they outlive both. */
  linked: string[];
  /** The change set of the last event that made no card. */
  changeSet: ChangeSet | null;
}

export const FIRST_LEDGER: Readonly<Ledger> = {
  round: 0,
  pass: 1,
  closed: false,
  current: "",
  started: [],
  ended: [],
  turn: 0,
  began: 0,
  waited: {},
  ticks: [],
  restarts: 0,
  since: 0,
  events: 0,
  rewinds: 0,
  undoing: null,
  stamp: 0,
  ruleset: "",
  linked: [],
  changeSet: null,
};

export const RESTARTS = `flags.${SYSTEM_ID}.restarts`;
export const BEHIND = `flags.${SYSTEM_ID}.behind`;
/** A ledger is read for each fighter that is looked up. */
const lastRead = new WeakMap<Combat, { stored: string; ledger: Ledger }>();

export function ledgerOf(combat: Combat): Readonly<Ledger> {
  const stored: unknown = foundry.utils.getProperty(combat.flags, `${SYSTEM_ID}.ledger`);
  if (typeof stored !== "string") return FIRST_LEDGER;
  const known = lastRead.get(combat);
  if (known?.stored === stored) return known.ledger;
  // Format 1 kept the change set under `leg`, called the combat's tally `bout`, and had no `began`.
  const text = stored.replaceAll('"kind":"bout"', '"kind":"combat"');
  const { leg = null, ...kept } = JSON.parse(text) as Partial<Ledger> & { leg?: ChangeSet };
  const ledger = { ...FIRST_LEDGER, changeSet: leg, began: kept.stamp ?? 0, ...kept };
  lastRead.set(combat, { stored, ledger });
  return ledger;
}

/** Update data. The ledger is one string, so that it is replaced whole. */
export function ledgerUpdate(combat: Combat, changes: Partial<Ledger>): object {
  return { [`flags.${SYSTEM_ID}.ledger`]: JSON.stringify({ ...ledgerOf(combat), ...changes }) };
}

/** How many times a GM has begun it again after stepping back to its start. The ledger catches up with this. */
export function restartsOf(combat: Combat): number {
  return Number(foundry.utils.getProperty(combat, RESTARTS)) || 0;
}

/** How many passes a GM has stepped back in the latest round. */
export function passesBehind(combat: Combat): number {
  return Number(foundry.utils.getProperty(combat, BEHIND)) || 0;
}

/** The pass of the latest round at which the tracker stands. */
export function passOf(combat: Combat): number {
  return ledgerOf(combat).pass - passesBehind(combat);
}

/** The rules under which it was begun, while it has fighters of them. Otherwise those of its fighters, the world's first. */
export function profileOfCombat(combat: Combat): Profile {
  const present = combat.turns.flatMap(({ actor }) => (isFighter(actor) ? actor.system.profile : []));
  const among = (wanted: string) => present.find(({ id }) => id === wanted);
  return among(ledgerOf(combat).ruleset) ?? among(activeProfile().id) ?? present[0] ?? activeProfile();
}
