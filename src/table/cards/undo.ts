/** Takes a card back: Undo for a finished one, Cancel for an open one. */
import type { ChangeSet, TokenMove } from "../../data/card.ts";
import type { Card } from "../../documents/chat-message.ts";
import { ledgerOf } from "../../documents/ledger.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { type Change, changesBetween } from "../../rules/engine/changes.ts";
import { clone } from "../../rules/engine/fight.ts";
import { type Message, msg } from "../../rules/engine/message.ts";
import { netChanges } from "../../rules/engine/net-changes.ts";
import { isTally, reverse } from "../../rules/engine/undo.ts";
import { commit, newChangeSet } from "../changes/journal.ts";
import { changesByActor, current, fightersChangedBy, partiesTo, presentId, renamed } from "../changes/parties.ts";
import { combatOf, locate } from "../fighters.ts";
import { handoverBack } from "../loot/give-back.ts";
import { isFree } from "../map/movement.ts";
import { stopPlayOn } from "../play-on/switch.ts";
import { momentOf } from "../rounds/progress.ts";
import { snapshot } from "../snapshot.ts";
import { decline, type IntentOf } from "../writer/intent.ts";
import { cardFor } from "./answer.ts";
import { assertNothingInTheWay, cardsAfter, castByActor } from "./in-the-way.ts";
import { revise } from "./store.ts";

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
  // Play on would at once do again what has been taken back.
  if (sender.isGM) await stopPlayOn(game.combats.get(card.system.changeSets[0]?.combat ?? ""));
  return takeBack(card, sender);
}

/** @returns a notice when a fighter is gone or has been replaced, and so is not restored. */
export async function takeBack(card: Card, sender: User = game.user): Promise<Message | undefined> {
  const ruleset = await loadRuleset(card.system.ruleset);
  assertNothingInTheWay(ruleset, card, sender);

  const { changeSets, status } = card.system;
  const changes = changesInForce(card);
  const notice = whoIsLeftOut(card, sender) ?? whatIsLeftOut(changes);
  const moves = movesBack(changeSets);
  const ids = partiesTo({ changes, moves });
  const present = snapshot(ruleset.profile, [], { also: ids });
  const restored = clone(present);
  reverse(ruleset, restored, [...changes, ...takenBackAlready(changes, cardsAfter(card))]);

  const changeSet = newChangeSet(changesBetween(present, restored), moves, combatOf(ids), [], handoverBack(changeSets));
  await commit(changeSet, () =>
    revise(card, {
      status: status === "open" ? "cancelled" : "undone",
      stamp: changeSet.stamp,
      changeSets: [...changeSets, changeSet],
    }),
  );
  return notice;
}

function whoIsLeftOut(card: Card, sender: User): Message | undefined {
  const replaced = card.system.changeSets.flatMap(replacedSince).map(actorAt);
  const cast = [...castByActor(card)].filter(([, { hidden }]) => sender.isGM || !hidden);
  const notice = (key: string, isLeftOut: (id: string) => boolean) => {
    const names = cast.flatMap(([id, { name }]) => (isLeftOut(id) ? name : []));
    return names.length > 0 ? msg(key, { names, count: names.length }) : undefined;
  };
  return (
    notice("Table.targetGone", (id) => !locate(id)) ??
    notice("Table.targetReplaced", (id) => replaced.includes(actorAt(id)))
  );
}

/** A stack that has been deleted, or merged into another, cannot take back the one that was used. */
function whatIsLeftOut(changes: Change[]): Message | undefined {
  const names = changes.flatMap((change) => {
    const isUse = change.kind === "gear" && change.to.quantity !== undefined;
    return isUse && !actorAt(change.fighter)?.items.has(change.to.id) ? change.name : [];
  });
  return names.length > 0 ? msg("Gear.notGivenBack", { names }) : undefined;
}

function actorAt(id: string): Actor | undefined {
  return locate(id)?.actor;
}

/** Those who have been put back to an earlier state, from an export for instance, and so no longer bear the change set. */
function replacedSince(changeSet: ChangeSet): string[] {
  const isOlder = (id: string) => (locate(id)?.actor.system.applied ?? Infinity) < changeSet.stamp;
  return fightersChangedBy(current(changeSet)).filter(isOlder);
}

/** What is left of a card's changes, under the fighters' present ids. */
export function changesInForce(card: Card): Change[] {
  const later = cardsAfter(card).flatMap(({ system }) => (system.stands ? system.changeSets : []));
  const left = card.system.changeSets.flatMap((changeSet) => {
    const replaced = replacedSince(changeSet);
    const since = later.filter(({ stamp }) => stamp > changeSet.stamp).flatMap(changesByActor);
    const stands = (change: Change) => !replaced.includes(change.fighter) && !isCountedAfresh(change, since);
    return stillInForce(current(changeSet)).filter(stands);
  });
  return netChanges(left);
}

/** What would be left of these changes, had the card made them in place of its own. */
export function inForceInstead(card: Card, changes: Change[]): Change[] {
  const { changeSets } = card.system;
  const [first] = changeSets;
  if (!first) return [];
  const idOf = (id: string) => {
    const changeSet = changeSets.findLast(({ linked, unlinked }) => linked[id] ?? unlinked?.[id]);
    return changeSet ? presentId(changeSet, id) : id;
  };
  const replaced = changeSets.flatMap(replacedSince);
  const later = cardsAfter(card).flatMap(({ system }) => (system.stands ? system.changeSets : []));
  const since = later.filter(({ stamp }) => stamp > first.stamp).flatMap(changesByActor);
  const stands = (change: Change) => !replaced.includes(change.fighter) && !isCountedAfresh(change, since);
  return stillInForce({ ...first, changes: renamed(changes, idOf) }).filter(stands);
}

/** A parry spent in a round that is over, or before the combat was begun again, must not come back in this one. */
export function stillInForce(changeSet: ChangeSet): Change[] {
  const combat = game.combats.get(changeSet.combat);
  const goesOn = combat !== undefined && changeSet.stamp > ledgerOf(combat).since;
  return changeSet.changes.filter((change) => {
    if (!isTally(change)) return true;
    const sameCombat = changeSet.combat ? goesOn : !combatOf([change.fighter]);
    return sameCombat && (change.kind === "combat" || momentOf(combat).round === changeSet.round);
  });
}

/** A later card found the count empty, as in a new pass: what it holds now is that card's. */
function isCountedAfresh(change: Change, since: Change[]): boolean {
  if (!isTally(change)) return false;
  const isSameCount = (other: Change) => other.kind === change.kind && other.key === change.key;
  return since.some(
    (other) => isSameCount(other) && other.from === null && actorAt(other.fighter) === actorAt(change.fighter),
  );
}

/**
 * Undoing a blow that has been healed gives nothing back, since the pool is full. Undoing the healing must then take
 * nothing away. So what earlier undos could not move is set against this card's own change, and never exceeds it.
 */
function takenBackAlready(changes: Change[], laterCards: Card[]): Change[] {
  const undone = laterCards.flatMap(({ system }) => (system.stands ? [] : system.changeSets.flatMap(changesByActor)));
  const offsets = new Map<string, Change>();
  for (const change of changes) {
    if (change.kind !== "pool") continue;
    const own = netOf(changes, change.fighter, change.key);
    const unmoved = netOf(undone, change.fighter, change.key);
    const to = Math.min(Math.max(unmoved, Math.min(-own, 0)), Math.max(-own, 0));
    offsets.set(`${change.fighter} ${change.key}`, { ...change, from: 0, to });
  }
  return [...offsets.values()];
}

function netOf(changes: Change[], fighter: string, pool: string): number {
  const actor = actorAt(fighter);
  const own = changes.flatMap((one) =>
    one.kind === "pool" && one.key === pool && actorAt(one.fighter) === actor ? one : [],
  );
  return own.reduce((sum, { from, to }) => sum + to - from, 0);
}

/** A token that has moved on since, or whose place has been taken, stays where it is. */
export function movesBack(changeSets: ChangeSet[]): TokenMove[] {
  const moves = changeSets.flatMap((changeSet) => current(changeSet).moves);
  return [...new Set(moves.map(({ fighter }) => fighter))].flatMap((fighter) => {
    const own = moves.filter((move) => move.fighter === fighter);
    const [start, end, token] = [own[0]?.from, own.at(-1)?.to, locate(fighter)?.token];
    if (!start || !end || token?._source.x !== end.x || token._source.y !== end.y) return [];
    const leaving = moves.flatMap((move) => locate(move.fighter)?.token ?? []);
    const via = own.flatMap((move) => move.via ?? []).reverse();
    const back = { fighter, from: end, to: start, ...(via.length > 0 && { via }) };
    return isFree({ token, ...start }, new Map(), leaving) ? [back] : [];
  });
}
