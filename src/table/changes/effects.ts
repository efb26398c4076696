/** The writes that bring a fighter's wounds and conditions to a stated end, whichever Active Effects carry them. */
import type { Write } from "../../compat.ts";
import { FighterEffect, type Statuses } from "../../documents/active-effect.ts";
import type { Fighting } from "../../documents/fighter-actor.ts";
import type { Change } from "../../rules/engine/changes.ts";
import { type Effect, isSame } from "../../rules/engine/fight.ts";

/** One effect can carry several statuses, so all the changes of one fighter are worked out together. */
export function effectWrites(actor: Fighting, changes: readonly Change[]): Write[] {
  const [documents, present] = [[...actor.allApplicableEffects()], actor.toEffects()];
  const touched = new Map<FighterEffect, Statuses>();
  const data: object[] = [];
  for (const change of changes) {
    if (change.kind !== "effect") continue;
    const { key, place, to } = change;
    const isIt = (effect: Effect) => effect.id === key && effect.place === place;
    if (isSame(present.find(isIt) ?? null, to)) continue;
    const carriers = documents.filter((document) => document.toEffects().some(isIt) || document.hasEnded(to));
    for (const carrier of carriers) touched.set(carrier, { ...touched.get(carrier), [key]: to });
    if (to && carriers.length === 0) data.push(FighterEffect.dataFor(actor.system.profile, to));
  }
  const writes = [...touched].map(([document, statuses]): Write => {
    const [target, _id] = [{ documentName: "ActiveEffect", parent: document.parent } as const, String(document.id)];
    const update = document.updateFor(statuses);
    return update
      ? { ...target, action: "update", updates: [{ ...update, _id }] }
      : { ...target, action: "delete", ids: [_id] };
  });
  const creation: Write = { documentName: "ActiveEffect", parent: actor, action: "create", data, keepId: false };
  return data.length > 0 ? [...writes, creation] : writes;
}
