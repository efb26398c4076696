/** Which fighters Foundry shows to this user. No list of ours names any other. */
import { updatePaths } from "../compat.ts";
import { fighterIdOfCombatant, type Located } from "../table/fighters.ts";

/** On the canvas. A token on another level, or on another scene, has no placeable. */
export function isSeen(token: TokenDocument): boolean {
  return token.object?.visible ?? game.user.isGM;
}

export function isObserved(actor: Actor): boolean {
  return actor.testUserPermission(game.user, "OBSERVER");
}

/** On this user's own screen: on the canvas or, with no token, among the actors. A Secret token shows no name. */
export function isShownHere({ actor, token }: Located): boolean {
  if (!token) return actor.visible;
  return !token.hidden && token.disposition !== CONST.TOKEN_DISPOSITIONS.SECRET && isSeen(token);
}

/** @returns whether a fighter is shown: on the canvas or, away from it, in the tracker or among the actors. */
export function sightIn(combat: Combat | undefined): (fighter: Located) => boolean {
  const tracked = new Set(combat?.turns.filter(({ visible }) => visible).map(fighterIdOfCombatant));
  return ({ id, actor, token }) => {
    if (game.user.isGM) return true;
    if (!token) return actor.visible || tracked.has(id);
    if (token.parent === canvas.scene) return isSeen(token);
    return !token.hidden && (token.isOwner || tracked.has(id));
  };
}

/** Every player may see it among the actors, and so attack it with no map. */
export function isPutForward(actor: Actor): boolean {
  return (actor.ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED;
}

/** Limited ownership shows a name, a portrait and a biography, and no figure. */
export async function togglePutForward(actor: Actor.Implementation): Promise<void> {
  const { NONE, LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  await updatePaths(actor, { "ownership.default": isPutForward(actor) ? NONE : LIMITED });
}
