/** Going back in the tracker brings conditions back as they were. Going on again ends them as before, with no new card. */
import type { ChangeSet } from "../../data/card.ts";
import { playableCards } from "../../documents/chat-message.ts";
import { isFallen } from "../../documents/fighter-actor.ts";
import { ledgerOf, ledgerUpdate } from "../../documents/ledger.ts";
import { type Change, changesBetween } from "../../rules/engine/changes.ts";
import { clone, type Effect, type Fight, findFighter, isSame } from "../../rules/engine/fight.ts";
import { effectOf, putEffect, removeEffect } from "../../rules/engine/fighter.ts";
import { activeProfile } from "../../settings.ts";
import { commit, newChangeSet } from "../changes/journal.ts";
import { changesByActor, current, partiesTo } from "../changes/parties.ts";
import { locate } from "../fighters.ts";
import { snapshot } from "../snapshot.ts";

type EffectChange = Extract<Change, { kind: "effect" }>;

/** @param ahead for each of the ledger's ticks, whether the tracker now stands before it. */
export async function retrace(combat: Combat, ahead: boolean[]): Promise<void> {
  const { ticks } = ledgerOf(combat);
  const back = ticks.filter(({ rewound }, index) => !rewound && ahead[index]).reverse();
  const forth = ticks.filter(({ rewound }, index) => rewound && !ahead[index]);
  const fighters = [...back, ...forth].flatMap(({ changeSet }) => partiesTo(current(changeSet)));
  const present = snapshot(activeProfile(), [], { also: fighters });
  const fight = clone(present);
  for (const { changeSet } of back) {
    for (const change of untouched(changeSet).reverse()) replace(fight, change, change.to, change.from);
  }
  for (const { changeSet } of forth) {
    for (const change of untouched(changeSet)) replace(fight, change, change.from, change.to);
  }
  const changeSet = newChangeSet(changesBetween(present, fight), [], combat);
  const marked = ticks.map((tick, index) => ({ ...tick, rewound: ahead[index] }));
  await commit(changeSet, (options) => combat.update(ledgerUpdate(combat, { ticks: marked, changeSet }), options));
}

/** Without the conditions that an action has changed since, or an undo: the stun of an undone blow must not come back. */
function untouched(changeSet: ChangeSet): EffectChange[] {
  const since = playableCards()
    .filter(({ system }) => system.stamp > changeSet.stamp && (system.declarer || !system.stands))
    .flatMap(({ system }) => system.changeSets.flatMap(changesByActor));
  const isTouched = ({ fighter, key }: EffectChange) =>
    since.some((other) => other.kind === "effect" && other.key === key && actorAt(other.fighter) === actorAt(fighter));
  return current(changeSet).changes.flatMap((change) => (change.kind === "effect" && !isTouched(change) ? change : []));
}

function actorAt(fighter: string): Actor | undefined {
  return locate(fighter)?.actor;
}

/** A condition that has been edited by hand is left alone, and no hold comes back without its holder. */
function replace(fight: Fight, change: EffectChange, expected: Effect | null, wanted: Effect | null): void {
  const { key, place } = change;
  const fighter = findFighter(fight, change.fighter);
  if (!fighter || !isSame(effectOf(fighter, key, place) ?? null, expected)) return;
  if (!wanted) removeEffect(fighter, key, place);
  else if (!wanted.by || (actorAt(wanted.by) && !isFallen(actorAt(wanted.by)))) putEffect(fighter, key, wanted);
}
