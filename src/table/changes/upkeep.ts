/** Follows up on what is done to the world by hand. */
import { openCards } from "../../documents/chat-message.ts";
import { isFighter } from "../../documents/fighter-actor.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { changesBetween } from "../../rules/engine/changes.ts";
import { clone } from "../../rules/engine/fight.ts";
import { carryOn } from "../cards/answer.ts";
import { fightersIn, locate, locateAll } from "../fighters.ts";
import { Declined } from "../writer/intent.ts";
import { land, newChangeSet } from "./journal.ts";
import { snapshot } from "../snapshot.ts";
import { takeBack } from "../cards/undo.ts";

/** Health typed on a sheet or a token's bar puts a fighter down, or back up. */
export async function settleFighter(id: string): Promise<void> {
  const profile = locate(id)?.actor.system.profile;
  if (!profile) return;
  const ruleset = await loadRuleset(profile.id);
  const present = snapshot(profile, [id]);
  const settled = clone(present);
  for (const fighter of settled.fighters) ruleset.settle(fighter);
  const changes = changesBetween(present, settled);
  if (changes.length > 0) await land(newChangeSet(changes, [], undefined));
}

/** Health may have been typed while there was no writer. The rules are not loaded for those who are plainly up. */
export async function settleEveryone(): Promise<void> {
  const characters = (game.actors.contents as Actor[]).filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const combatants = locateAll(game.combats.contents.flatMap(fightersIn)).map(({ actor }) => actor);
  for (const actor of new Set([...characters, ...combatants])) {
    if (!isFighter(actor)) continue;
    const { profile } = actor.system;
    const values = actor.system.toPools();
    const isDown = profile.effects.some(({ id, derived }) => derived && actor.statuses.has(id));
    const mayBeDown = profile.pools.some(({ id, harm }) => Boolean(harm) === (values[id] ?? 0) > 0);
    if (isDown || mayBeDown) await settleFighter(actor.token?.uuid ?? actor.uuid);
  }
}

/** A card that waits for a deleted fighter is cancelled if nothing has come of it yet; otherwise it goes on without. */
export async function releaseStrandedCards(): Promise<void> {
  for (const card of openCards()) {
    // A message whose author has been deleted may be a player's forgery.
    const waiting = card.author && card.system.waiting;
    if (!waiting || locate(waiting.fighter)) continue;
    try {
      if (card.system.answered || card.system.rows.length > 1) await carryOn(card, waiting, null);
      else await takeBack(card);
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      await carryOn(card, waiting, null);
    }
  }
}
