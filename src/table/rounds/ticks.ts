/** Where in the tracker each condition was counted down or ended. */
import type { ChangeSet } from "../../data/card.ts";
import { ledgerOf, passOf, type Place, type Tick } from "../../documents/ledger.ts";
import type { Change } from "../../rules/engine/changes.ts";
import { activeProfile } from "../../settings.ts";

/** The ledger is sent to everyone at each turn, so it forgets older ticks. */
const ROUNDS_KEPT = 3;

/** The ledger's ticks. Those of this pass keep their distance from the current fighter, however the order has changed. */
export function ticksOf(combat: Combat): Tick[] {
  const { ticks, round, pass, current, turn } = ledgerOf(combat);
  const now = combat.turns.findIndex(({ id }) => id === current);
  const follows = (tick: Tick) => now >= 0 && tick.round === round && tick.pass === pass && tick.turn > 0;
  return ticks.map((tick) => (follows(tick) ? { ...tick, turn: tick.turn + now - turn } : tick));
}

export function withTicks(combat: Combat, place: Place, changeSets: ChangeSet[]): Tick[] {
  const added = changeSets.flatMap((changeSet) => {
    const changes = changeSet.changes.filter(runsCondition);
    return changes.length > 0 ? { ...place, changeSet: { ...changeSet, changes, moves: [] } } : [];
  });
  return [...ticksOf(combat).filter(({ round }) => round > place.round - ROUNDS_KEPT), ...added];
}

/** Harm stays when the tracker goes back, and so does whatever it has brought. */
function runsCondition(change: Change): boolean {
  if (change.kind !== "effect" || !change.from) return false;
  return activeProfile().effects.some(({ id, kind, derived }) => id === change.key && kind === "condition" && !derived);
}

/** Whether the tracker stands before it. */
export function isAhead(combat: Combat, tick: Tick): boolean {
  if (tick.round !== combat.round) return tick.round > combat.round;
  const { round, ticks } = ledgerOf(combat);
  // An earlier round is entered from its end.
  const lastPass = Math.max(...ticks.map((other) => (other.round === tick.round ? other.pass : 1)));
  const shown = tick.round === round ? passOf(combat) : lastPass;
  return tick.pass === shown ? tick.turn > (combat.turn ?? 0) : tick.pass > shown;
}
