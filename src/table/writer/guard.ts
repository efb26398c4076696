/** Foundry lets an owner write all of an actor, but its stamp, its tallies and its format are the writer's. */
import { isFighter } from "../../documents/fighter-actor.ts";
import { isSame } from "../../rules/engine/fight.ts";
import { msg } from "../../rules/engine/message.ts";
import { notifier } from "../notifier.ts";

export const WRITERS_FIELDS = ["system.applied", "system.tally", "system.format"];

/** This gives the reason. The writer puts back what gets past it. */
export function guardWritersFields(): void {
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  Hooks.on("preUpdateActor", (actor, changes, { recursive }) => {
    if (game.user.isGM || !isFighter(actor)) return;
    const stored = (path: string) => foundry.utils.deepClone(getProperty(actor._source, path));
    const changed = WRITERS_FIELDS.filter(
      (path) => hasProperty(changes, path) && !isSame(getProperty(changes, path), stored(path)),
    );
    for (const path of changed) setProperty(changes, path, stored(path));
    // An import replaces the whole actor, and means no harm by it.
    if (changed.length > 0 && recursive !== false) notifier.tell(msg("Table.writersFields", { name: actor.name }));
  });
}
