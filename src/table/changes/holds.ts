/** Ends the holds that something done by hand has broken: a token dragged away or deleted, a holder put down. */
import { isFighter } from "../../documents/fighter-actor.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { changesBetween } from "../../rules/engine/changes.ts";
import type { HoldsTask } from "../../rules/engine/holds.ts";
import { resume } from "../../rules/engine/record.ts";
import { activeProfile } from "../../settings.ts";
import { locate, locateAll, type Located } from "../fighters.ts";
import { playEvent } from "../rounds/events.ts";
import { snapshot } from "../snapshot.ts";

/** What the world no longer shows once it has happened. */
export interface Upset {
  /** The linked actor whose token was deleted. */
  left?: Actor | null;
  /** The conditions that an actor has just been given. */
  given?: { actor: unknown; conditions: string[] };
}

const holdersOf = (actor: Actor | null) => (isFighter(actor) ? actor.toEffects().flatMap(({ by }) => by || []) : []);

/** Those of the world's actors and of these scenes' unlinked tokens whose effects name another fighter. */
export function heldAmong(scenes: readonly Scene[]): Located[] {
  const copies = scenes.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink && isHeld(token.actor)));
  const linked = (game.actors.contents as Actor[]).filter(isHeld).map((actor) => tokenNearHolder(actor) ?? actor);
  return locateAll([...copies, ...linked].map(({ uuid }) => uuid));
}

function isHeld(actor: Actor | null): boolean {
  return holdersOf(actor).length > 0;
}

function tokenNearHolder(actor: Actor): TokenDocument | undefined {
  const scene = locateAll(holdersOf(actor))[0]?.token?.parent;
  return scene?.tokens.find((token) => token.actorLink && token.actorId === actor.id);
}

export async function releaseHolds(scenes: readonly Scene[], { left, given }: Upset = {}): Promise<void> {
  for (const victim of heldAmong(scenes)) {
    const { profile } = victim.actor.system;
    if (profile !== activeProfile()) continue;
    const ruleset = await loadRuleset(profile.id);
    const isFall = ruleset.holds?.some(({ fall }) => fall && given?.conditions.includes(fall));
    const hasLeft = victim.actor === left && !victim.token;
    const holders = holdersOf(victim.actor);
    const lost = holders.filter((id) => hasLeft || !locate(id) || (isFall && locate(id)?.actor === given?.actor));
    const tasks: HoldsTask[] = [{ kind: "holds", fighter: victim.id, lost }];
    const fighters = [victim.id, ...holders];
    const fight = snapshot(profile, fighters);
    if (!fight.fighters.some(({ id }) => id === victim.id)) continue;
    const after = resume(ruleset, { fight, tasks, answers: [] }).play.fight;
    if (changesBetween(fight, after).length > 0) await playEvent({ id: foundry.utils.randomID(), fighters, tasks });
  }
}
