/** Whom a change set concerns. It names fighters by their tokens, which may since have gone, or been given to others. */
import type { ChangeSet } from "../../data/card.ts";
import type { Change } from "../../rules/engine/changes.ts";
import { locate } from "../fighters.ts";

type Contents = Pick<ChangeSet, "changes" | "moves" | "handover">;

export function fightersChangedBy({ changes, moves, handover }: Contents): string[] {
  const sides = handover ? [handover.to, handover.from] : [];
  return [...new Set([...[...changes, ...moves].map(({ fighter }) => fighter), ...sides])];
}

/** With those from whom it takes a weapon. */
export function partiesTo(changeSet: Contents): string[] {
  const owners = changeSet.changes.flatMap((change) => (change.kind === "gear" ? change.owner : []));
  return [...new Set([...fightersChangedBy(changeSet), ...owners])];
}

/**
 * The present id of one of its parties. A linked actor that has lost its token goes by its own. An unlinked token that
 * has been linked or given another actor is someone else, and the party gets an id that names nobody.
 */
export function presentId({ linked, unlinked = {} }: ChangeSet, id: string): string {
  const { actor, token } = locate(id) ?? {};
  if (linked[id]) return actor?.uuid === linked[id] ? id : linked[id];
  const base = token?.actorId ?? actor?.id;
  return actor?.isToken && base === (unlinked[id] ?? base) ? id : `gone ${id}`;
}

/** The change set as it can be written now. */
export function current(changeSet: ChangeSet): ChangeSet {
  const changes = renamed(changeSet.changes, (id) => presentId(changeSet, id));
  const moves = changeSet.moves.filter(({ fighter }) => presentId(changeSet, fighter) === fighter);
  const { handover } = changeSet;
  const sides = handover && { from: presentId(changeSet, handover.from), to: presentId(changeSet, handover.to) };
  return { ...changeSet, changes, moves, ...(handover && { handover: { ...handover, ...sides } }) };
}

/** One id for each fighter, whichever of its tokens it used, so that change sets can be compared. */
export function lastingId(changeSet: ChangeSet, id: string): string {
  return changeSet.linked[id] ?? presentId(changeSet, id);
}

export function changesByActor(changeSet: ChangeSet): Change[] {
  return renamed(changeSet.changes, (id) => lastingId(changeSet, id));
}

export function renamed(changes: Change[], rename: (id: string) => string): Change[] {
  return changes.map((change) => ({
    ...change,
    fighter: rename(change.fighter),
    ...(change.kind === "gear" && { owner: rename(change.owner) }),
  }));
}
