/** Finds the cards of one round, of a combat that is under way or has ended. */
import { type Card, playableCards } from "../../documents/chat-message.ts";
import { ledgerOf } from "../../documents/ledger.ts";
import { declarersOf } from "../../rules/engine/task.ts";
import { locate } from "../../table/fighters.ts";
import { isWait, playOnOf } from "../../table/play-on/state.ts";
import { momentOf } from "../../table/rounds/progress.ts";
import { viewerOf } from "../reader.ts";
import { toldRows } from "../card/told.ts";

export interface Round {
  number: number;
  /** Omitted once it has ended. */
  combat?: Combat;
  /** Those that anyone may read and that stand, oldest first. */
  told: Card[];
  /** Every card of the combat, up to the end of this round. */
  soFar: Card[];
  /** Every card that came after it, in a combat or not. */
  later: Card[];
}

/** A card belongs to the round in which it was begun, however late it was answered. */
export function originOf({ system }: Card) {
  return system.changeSets[0] ?? { combat: "", round: 0, stamp: 0 };
}

function isPublic({ whisper, system }: Card): boolean {
  const { stands, rows, declarer, cast } = system;
  return stands && whisper.length === 0 && toldRows(rows, declarer, viewerOf(cast, null)).length > 0;
}

/** By a person, and not by orders. */
function isChosen({ system }: Card): boolean {
  const isPlayed = (id: string) => locate(id)?.actor.system.playsByOrders === false;
  return Boolean(system.prose) || declarersOf(system.record.tasks).some(isPlayed);
}

function waitsInRound(combat: Combat | undefined, round: number): boolean {
  const state = combat && playOnOf(combat);
  return Boolean(state?.halt && isWait(state.halt) && state.round === round);
}

/**
 * @param combatId by default, the last combat of which a card tells.
 * @param wanted by default, the last round in which someone has acted: a round that has only begun is not worth a post.
 *   Nor is one into which Play on has run by itself, when the players' turns and prose are in the one before.
 */
export function findRound(combatId?: string, wanted?: number): Round | undefined {
  const all = playableCards()
    .map((card) => ({ card, ...originOf(card) }))
    .sort((a, b) => a.stamp - b.stamp);
  const id = combatId ?? all.findLast(({ combat, card }) => combat && isPublic(card))?.combat;
  const combat = game.combats.get(id ?? "") as Combat | undefined;
  const since = combat ? ledgerOf(combat).since : -1;
  const played = sinceRestart(all.filter((one) => one.combat === id && one.stamp > since));

  const latest = combat ? momentOf(combat).round : (played.at(-1)?.round ?? 0);
  const acted = played.filter(({ card }) => card.system.declarer && isPublic(card));
  const lastActed = acted.at(-1)?.round ?? latest;
  const lastChosen = acted.findLast(({ card }) => isChosen(card))?.round;
  const hasRunOn = lastChosen === latest - 1 && waitsInRound(combat, latest);
  const number = wanted ?? (hasRunOn ? lastChosen : lastActed);
  if (number < 1 || number > latest) return undefined;

  // The end of a combat goes with its last blows, even if another round had begun.
  const isLast = !combat && number >= lastActed;
  const first = isLast ? lastActed : number;
  const soFar = played.filter(({ round }) => isLast || round <= number);
  const end = isLast || number < latest ? (soFar.at(-1)?.stamp ?? since) : Infinity;
  return {
    number: first,
    combat,
    told: soFar.flatMap(({ round, card }) => (round >= first && isPublic(card) ? card : [])),
    soFar: soFar.map(({ card }) => card),
    later: all.flatMap(({ stamp, card }) => (stamp > end ? card : [])),
  };
}

/** A combat that is begun again counts its rounds anew. */
function sinceRestart<T extends { round: number }>(played: T[]): T[] {
  const restart = played.findLastIndex(({ round }, index) => round < (played[index - 1]?.round ?? 0));
  return played.slice(Math.max(restart, 0));
}
