/**
 * Format 1 did not mark a change set as landed. An actor that lacks its stamp may have been restored from an export, so
 * it is finished only when everything says that it was cut off.
 */
import { isV14 } from "../../compat.ts";
import type { ChangeSet } from "../../data/card.ts";
import { playableCards } from "../../documents/chat-message.ts";
import type { Change } from "../../rules/engine/changes.ts";
import { type Fighter, isSame } from "../../rules/engine/fight.ts";
import { locateAll } from "../fighters.ts";
import { current, fightersChangedBy } from "./parties.ts";

export function wasCutOff(stored: ChangeSet): boolean {
  const { stamp, changes, moves } = current(stored);
  const fighters = locateAll(fightersChangedBy({ changes, moves }));
  const reached = fighters.filter(({ actor }) => actor.system.applied === stamp).length;
  // Foundry 14 wrote all the actors at once, and 13 one after another.
  if (reached === fighters.length || (reached > 0 && isV14())) return false;

  const storedAt = playableCards().find(({ system }) => system.stamp === stamp)?._stats.modifiedTime ?? Infinity;
  return fighters.slice(reached).every(({ id, actor }) => {
    const fighter = actor.toFighter(id, "");
    const isUntouched = actor.system.applied < stamp && (actor._stats.modifiedTime ?? 0) <= storedAt;
    return isUntouched && changes.every((change) => change.fighter !== id || isStillToDo(change, fighter));
  });
}

/** Effects and items were written before the actor, and may be on either side. */
function isStillToDo(change: Change, fighter: Fighter): boolean {
  if (change.kind === "effect" || change.kind === "gear") return true;
  const values = change.kind === "pool" ? fighter.pools : fighter[change.kind];
  return isSame(values[change.key] ?? null, change.from);
}
