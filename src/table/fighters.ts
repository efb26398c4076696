/** A fighter's id is its token's UUID, so that copies of one enemy stay apart; without a token, its actor's. */
import type { CastMember } from "../data/card.ts";
import { type Fighting, isFighter } from "../documents/fighter-actor.ts";
import { ledgerOf } from "../documents/ledger.ts";
import { tokensInView } from "./tab.ts";

export interface Located {
  id: string;
  actor: Fighting;
  token: TokenDocument | null;
  name: string;
  img: string;
}

export function fighterIdOf(actor: Actor): string {
  if (actor.token) return actor.token.uuid;
  const isOwnToken = (token: TokenDocument | null | undefined) => token?.actorLink && token.actorId === actor.id;
  const token =
    tokensInView().find(isOwnToken) ?? game.combat?.combatants.map((combatant) => combatant.token).find(isOwnToken);
  return token?.uuid ?? actor.uuid;
}

export function fighterIdOfCombatant(combatant: Combatant): string | undefined {
  // A combatant whose token was deleted falls back on the sidebar actor, which is not the same fighter.
  const id = combatant.tokenId ? combatant.token?.uuid : combatant.actor?.uuid;
  return id && locate(id) ? id : undefined;
}

export function locate(id: string): Located | undefined {
  // A compendium entry is not a fighter, and reading one this way can throw.
  const found: unknown = /^(Scene|Actor)\./.test(id) ? foundry.utils.fromUuidSync(id as never) : null;
  const token = found instanceof TokenDocument ? found : null;
  const actor = token ? token.actor : found instanceof Actor ? found : null;
  if (!isFighter(actor)) return undefined;
  const look = token ?? actor.prototypeToken;
  return { id, actor, token, name: look.name || actor.name, img: look.texture.src ?? actor.img ?? "" };
}

/** Those that are still there, or else among the `known`. */
export function locateAll(ids: readonly string[], known: readonly Located[] = []): Located[] {
  return ids.flatMap((id) => locate(id) ?? known.find((fighter) => fighter.id === id) ?? []);
}

export function sideOf({ token, actor }: Pick<Located, "token" | "actor">): string {
  return String((token ?? actor.prototypeToken).disposition);
}

export function castMember({ id, name, img, actor, token }: Located): CastMember {
  return { id, name, img, player: actor.hasPlayerOwner, hidden: token?.hidden ?? false };
}

export function isHiddenInTracker(id: string): boolean {
  const isIt = (combatant: Combatant) => combatant.hidden && fighterIdOfCombatant(combatant) === id;
  return game.combats.some((combat) => combat.combatants.some(isIt));
}

export function mayControl(user: User, id: string): boolean {
  return user.isGM || (locate(id)?.actor.testUserPermission(user, "OWNER") ?? false);
}

/** The players who own this fighter, online or not. */
export function playersOf(id: string): User[] {
  return game.users.filter((user) => !user.isGM && mayControl(user, id));
}

export function speakerOf({ actor, token, name }: Located) {
  return { scene: token?.parent?.id ?? null, token: token?.id ?? null, actor: actor.id, alias: name };
}

export function fightersIn(combat: Combat): string[] {
  return [...new Set(combat.turns.flatMap((combatant) => fighterIdOfCombatant(combatant) ?? []))];
}

/** The started combat that the first of these fighters to be in one is in. */
export function combatOf(ids: readonly string[]): Combat | undefined {
  // The one that the tracker shows comes first, then the one that was played last.
  const combats = (game.combats.contents as Combat[]).toSorted(
    (a, b) => Number(b.active) - Number(a.active) || ledgerOf(b).stamp - ledgerOf(a).stamp,
  );
  if (!combats.some(({ started }) => started)) return undefined;
  for (const id of ids) {
    const fighter = locate(id);
    const combat = fighter && combats.find((one) => (one.started || one.active) && takesPart(fighter, one));
    if (combat?.started) return combat;
  }
  return undefined;
}

/** A linked actor has a token on many scenes, and takes no part here in a combat that was left running there. */
function takesPart({ actor, token }: Located, combat: Combat): boolean {
  const here = token?.parent ?? game.scenes.active;
  return combat.combatants.some((combatant) => {
    if (token && combatant.tokenId === token.id && combatant.sceneId === here?.id) return true;
    if (actor.isToken || combatant.actor !== actor) return false;
    // The tracker of every scene shows an active combat that is linked to none.
    const there = combat.scene ?? (combat.active ? null : combatant.token?.parent);
    return !there || !here || there === here;
  });
}

/** It, or one of its targets, is in a combat, and the turn is another's. */
export function isOutOfTurn(id: string, targets: readonly string[] = []): boolean {
  const combat = combatOf([id, ...targets]);
  return combat !== undefined && combat.combatant?.actor !== locate(id)?.actor;
}
