/** Takes a card back: Undo for a finished one, Cancel for an open one. */
import type { ChangeSet, TokenMove } from "../../data/card.ts";
import { type Card, playableCards } from "../../documents/chat-message.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { type Change, changesBetween } from "../../rules/engine/changes.ts";
import { clone } from "../../rules/engine/fight.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { buildsOn, reverse } from "../../rules/engine/undo.ts";
import { type Message, msg } from "../../rules/engine/message.ts";
import { cardFor } from "./answer.ts";
import { revise } from "./store.ts";
import { combatOf, locate } from "../fighters.ts";
import { decline, type IntentOf } from "../writer/intent.ts";
import { commit, newChangeSet } from "../changes/journal.ts";
import { changesByActor, current, partiesTo } from "../changes/parties.ts";
import { isFree } from "../map/movement.ts";
import { roundOf, snapshot } from "../snapshot.ts";

export function mayCancel(user: User, { system }: Card): boolean {
  return system.status === "open" && (user.isGM || (system.declarer === user.id && !system.answered));
}

export async function takeBackCard(
  { kind, card: id }: IntentOf<"cancel" | "undo">,
  sender: User,
): Promise<Message | undefined> {
  const card = cardFor(id);
  if (!card.system.stands) decline("cardClosed");
  if (kind === "cancel" && !mayCancel(sender, card)) {
    decline(sender.isGM || card.system.declarer === sender.id ? "answered" : "notOwner");
  }
  if (kind === "undo" && !sender.isGM) decline("gmOnly");
  return takeBack(card);
}

/** @returns a notice when a fighter is gone, and so is not restored. */
export async function takeBack(card: Card): Promise<Message | undefined> {
  const ruleset = await loadRuleset(card.system.ruleset);
  const { changeSets, cast, status } = card.system;
  const actorOf = (id: string) => changeSets.find(({ linked }) => linked[id])?.linked[id] ?? id;
  const later = playableCards().filter((other) => other !== card && other.system.stamp > (changeSets[0]?.stamp ?? 0));
  const blocked = changeBuiltOn(ruleset, changeSets, later);
  if (blocked) decline("laterCard", { name: cast.find(({ id }) => actorOf(id) === blocked.fighter)?.name ?? "" });

  const own = changeSets.map(current);
  const changes = own.flatMap(stillInForce);
  const ids = [...new Set(own.flatMap(partiesTo))];
  const present = snapshot(ruleset.profile, [], { also: ids });
  const restored = clone(present);
  reverse(ruleset, restored, [...changes, ...takenBackAlready(changes, later, actorOf)]);

  const changeSet = newChangeSet(changesBetween(present, restored), movesBack(changeSets), combatOf(ids));
  await commit(changeSet, () =>
    revise(card, {
      status: status === "open" ? "cancelled" : "undone",
      stamp: changeSet.stamp,
      changeSets: [...changeSets, changeSet],
    }),
  );

  const gone = cast.filter(({ id }) => !locate(actorOf(id))).map(({ name }) => name);
  return gone.length > 0 ? msg("Table.targetGone", { names: gone, count: gone.length }) : undefined;
}

/** A parry spent in a round that is over must not come back in this one. */
function stillInForce(changeSet: ChangeSet): Change[] {
  const combat = game.combats.get(changeSet.combat);
  return changeSet.changes.filter(({ kind, fighter }) => {
    if (kind !== "round" && kind !== "combat") return true;
    const sameCombat = changeSet.combat ? combat !== undefined : !combatOf([fighter]);
    return sameCombat && (kind === "combat" || roundOf(combat) === changeSet.round);
  });
}

function changeBuiltOn(ruleset: Ruleset, changeSets: ChangeSet[], laterCards: Card[]): Change | undefined {
  const laterSets = laterCards.flatMap(({ system }) => (system.stands ? system.changeSets : []));
  for (const changeSet of changeSets) {
    const later = laterSets.filter(({ stamp }) => stamp > changeSet.stamp).flatMap(changesByActor);
    const found = changesByActor(changeSet).find(
      (own) => locate(own.fighter) && later.some((other) => buildsOn(ruleset, other, own)),
    );
    if (found) return found;
  }
  return undefined;
}

/**
 * Undoing a blow that has been healed gives nothing back, since the pool is full. Undoing the healing must then take
 * nothing away. So what earlier undos could not move is set against this card's own change, and never exceeds it.
 */
function takenBackAlready(changes: Change[], laterCards: Card[], actorOf: (id: string) => string): Change[] {
  const undone = laterCards.flatMap(({ system }) => (system.stands ? [] : system.changeSets.flatMap(changesByActor)));
  const offsets = new Map<string, Change>();
  for (const change of changes) {
    if (change.kind !== "pool") continue;
    const own = netOf(changes, change.fighter, change.key);
    const unmoved = netOf(undone, actorOf(change.fighter), change.key);
    const to = Math.min(Math.max(unmoved, Math.min(-own, 0)), Math.max(-own, 0));
    offsets.set(`${change.fighter} ${change.key}`, { ...change, from: 0, to });
  }
  return [...offsets.values()];
}

function netOf(changes: Change[], fighter: string, pool: string): number {
  return changes.reduce(
    (sum, one) => (one.kind === "pool" && one.fighter === fighter && one.key === pool ? sum + one.to - one.from : sum),
    0,
  );
}

/** A token that has moved on since, or whose place has been taken, stays where it is. */
function movesBack(changeSets: ChangeSet[]): TokenMove[] {
  const moves = changeSets.flatMap((changeSet) => changeSet.moves);
  return [...new Set(moves.map(({ fighter }) => fighter))].flatMap((fighter) => {
    const own = moves.filter((move) => move.fighter === fighter);
    const [start, end, token] = [own[0]?.from, own.at(-1)?.to, locate(fighter)?.token];
    if (!start || !end || token?._source.x !== end.x || token._source.y !== end.y) return [];
    const leaving = moves.flatMap((move) => locate(move.fighter)?.token ?? []);
    return isFree({ token, ...start }, new Map(), leaving) ? [{ fighter, from: end, to: start }] : [];
  });
}
