/** A fighter's id is its token's UUID, so that copies of one enemy stay apart; without a token, its actor's. */
import type { CastMember } from "../data/card.ts";
import { type Fighting, isFighter } from "../documents/fighter-actor.ts";
import { ledgerOf } from "../documents/ledger.ts";
import { canSee } from "./map/sight.ts";
import { tokensInView } from "./tab.ts";

export const FIGHTER_ID = /^(Actor\.\w+|Scene\.\w+\.Token\.\w+(\.Actor\.\w+)?)$/;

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
  // Reading any other UUID this way can throw, and a player can write one in an effect.
  const found: unknown = FIGHTER_ID.test(id) ? foundry.utils.fromUuidSync(id as never) : null;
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

/** A linked actor's tokens are one fighter: only the first of them is kept. */
export function onceEach(ids: readonly string[]): string[] {
  const actors = ids.map((id) => locate(id)?.actor ?? id);
  return ids.filter((id, index) => actors.indexOf(actors[index] ?? id) === index);
}

export function sideOf({ token, actor }: Pick<Located, "token" | "actor">): string {
  return String((token ?? actor.prototypeToken).disposition);
}

/** @param present the others of its card. */
export function castMember(fighter: Located, present: readonly Located[] = []): CastMember {
  const { id, name, img, actor } = fighter;
  return { id, name, img, player: actor.hasPlayerOwner, hidden: isKeptFromPlayers(fighter, present) };
}

/** Foundry shows it to the players neither on the map, nor in the tracker, nor among the actors. */
export function isKeptFromPlayers(fighter: Located, present: readonly Located[] = []): boolean {
  const { actor, token } = fighter;
  if (token?.hidden) return true;
  const players = game.users.filter(({ isGM }) => !isGM);
  if (actor.hasPlayerOwner || players.length === 0 || isListed(fighter)) return false;
  if (!token) return !players.every((player) => actor.testUserPermission(player, "LIMITED"));
  const isUnseen = actor.statuses.has(CONFIG.specialStatusEffects.INVISIBLE);
  if (isUnseen || token.disposition === CONST.TOKEN_DISPOSITIONS.SECRET) return true;

  // The party's tokens also stand on scenes that are only being prepared.
  const isInPlay = token.parent?.active ?? false;
  const around = isInPlay ? (token.parent?.tokens.contents ?? []) : present.flatMap((other) => other.token ?? []);
  const eyes = around.filter((other) => other.actor?.hasPlayerOwner);
  return eyes.length > 0 ? !eyes.some((eye) => canSee(eye, token)) : !isInPlay;
}

/** In the tracker of a combat that has begun, or that the players have before them. */
function isListed({ actor, token }: Located): boolean {
  const isIt = (one: Combatant) => (token ? one.tokenId === token.id && one.token === token : one.actor === actor);
  return game.combats.some(
    ({ started, scene, combatants }) =>
      (started || !scene || scene.active) && combatants.some((one) => !one.hidden && isIt(one)),
  );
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

/** In the combat that it is fighting, or else in the one that the tracker shows, which may not have begun. */
export function combatantOf(fighter: string): Combatant | undefined {
  const actor = locate(fighter)?.actor;
  const { turns = [] } = combatOf([fighter]) ?? game.combat ?? {};
  return (
    turns.find((one) => fighterIdOfCombatant(one) === fighter) ?? turns.find((one) => actor && one.actor === actor)
  );
}
