/** A card that is answered after its round has ended is still played in that round, and spends nothing of the new one. */
import type { ChangeSet } from "../../data/card.ts";
import { type Card, playableCards } from "../../documents/chat-message.ts";
import type { Change } from "../../rules/engine/changes.ts";
import { clone, type Fight, findFighter } from "../../rules/engine/fight.ts";
import { fightersNamedBy } from "../../rules/engine/task.ts";
import { combatOf } from "../fighters.ts";
import { isPresent, type Moment } from "./progress.ts";

/** `lapsed` is what it spent of its own round. It is never written, and only other late cards read it. */
type LateChangeSet = ChangeSet & { lapsed?: Change[] };

function isLate({ system }: Card): boolean {
  const [first] = system.changeSets;
  return (
    // A round's own card holds the round up, unless a changed die has opened it again.
    (system.declarer !== "" || system.changeSets.some(({ amends }) => amends)) &&
    first !== undefined &&
    !isPresent(first, combatOf(fightersNamedBy(system.record.tasks)))
  );
}

/** @param paused the fight as it stood when the card's question was asked. */
export function asOfItsRound(card: Card, present: Fight, paused: Fight): Fight {
  if (!isLate(card)) return present;
  const fight = { ...clone(present), round: paused.round };
  for (const fighter of fight.fighters) fighter.round = { ...findFighter(paused, fighter.id)?.round };
  for (const change of spentSince(card)) {
    const tally = findFighter(fight, change.fighter)?.round;
    if (!tally || change.kind !== "round") continue;
    if (change.to === null) Reflect.deleteProperty(tally, change.key);
    else tally[change.key] = change.to;
  }
  return fight;
}

/** What the other actions of that round have changed since the card last ran, in order. */
function spentSince({ system }: Card): Change[] {
  const [own] = system.changeSets;
  const isOwn = (moment?: Moment) => moment?.combat === own?.combat && moment?.round === own?.round;
  return playableCards()
    .filter((other) => other.system.stamp > system.stamp && other.system.declarer && other.system.stands)
    .flatMap((other): LateChangeSet[] => (isOwn(other.system.changeSets[0]) ? other.system.changeSets : []))
    .filter(({ stamp }) => stamp > system.stamp)
    .sort((a, b) => a.stamp - b.stamp)
    .flatMap((changeSet) => changeSet.lapsed ?? (isOwn(changeSet) ? changeSet.changes : []));
}

export function withoutSpending(card: Card, changeSet: ChangeSet): LateChangeSet {
  if (!isLate(card)) return changeSet;
  const isSameCombat = changeSet.combat === card.system.changeSets[0]?.combat;
  const lapses = ({ kind }: Change) => kind === "round" || (kind === "combat" && !isSameCombat);
  const { changes } = changeSet;
  return { ...changeSet, changes: changes.filter((change) => !lapses(change)), lapsed: changes.filter(lapses) };
}
