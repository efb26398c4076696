/** A card cannot be taken back, or played again, while a later one stands on it. */
import type { CastMember, ChangeSet } from "../../data/card.ts";
import { type Card, playableCards } from "../../documents/chat-message.ts";
import type { Change } from "../../rules/engine/changes.ts";
import { followsFrom } from "../../rules/engine/consequences.ts";
import { type Message, type MessageValue, msg } from "../../rules/engine/message.ts";
import { netChanges } from "../../rules/engine/net-changes.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { buildsOn, isTally } from "../../rules/engine/undo.ts";
import { changesByActor, lastingId, renamed } from "../changes/parties.ts";
import { locate } from "../fighters.ts";
import { decline } from "../writer/intent.ts";

/** Those that have changed anything since it began, oldest first. */
export function cardsAfter(card: Card): Card[] {
  const since = card.system.changeSets[0]?.stamp ?? 0;
  const later = playableCards().filter((other) => other !== card && other.system.stamp > since);
  return later.sort((a, b) => a.system.stamp - b.system.stamp);
}

/**
 * The refusal names the newest card in the way, which is the one to undo first.
 * @param goingToo those that will be taken back with it.
 */
export function assertNothingInTheWay(
  ruleset: Ruleset,
  card: Card,
  sender: User = game.user,
  goingToo: Card[] = [],
): void {
  const own = card.system.changeSets.map((changeSet) => {
    return { changeSet, changes: changesByActor(changeSet).filter(({ fighter }) => locate(fighter)) };
  });
  // What a changed die took back is no longer the card's doing.
  const net = netChanges(own.flatMap(({ changes }) => changes));
  const lasts = (change: Change) => change.kind !== "effect" || net.some((kept) => isSameEffect(kept, change));

  for (const later of cardsAfter(card).reverse()) {
    if (!later.system.stands || later.system.ruleset !== card.system.ruleset || goingToo.includes(later)) continue;
    const { changeSets } = later.system;
    const [first] = changeSets;
    for (const { changeSet, changes } of own) {
      const since = netChanges(changeSets.filter(({ stamp }) => stamp > changeSet.stamp).flatMap(changesByActor));
      const found = changes.filter(lasts).find((change) => since.some((other) => buildsOn(ruleset, other, change)));
      const looted = first && first.stamp > changeSet.stamp && changes.find((change) => takesAway(first, change));
      if (found) refuse(later, found.fighter, sender);
      if (looted) refuse(later, looted.fighter, sender);
    }
    const before = own.flatMap(({ changeSet: { stamp, combat, round }, changes }) => {
      const sameRound = combat === first?.combat && round === first.round;
      return first && stamp < first.stamp ? changes.filter((change) => sameRound || !isTally(change)) : [];
    });
    const cause = causeAmong(ruleset, netChanges(before), later);
    if (cause) refuse(later, cause, sender);
  }
}

/** Whether a looting has left nothing of the weapon or the stack that a change is about. */
function takesAway(looting: ChangeSet, change: Change): boolean {
  const { handover } = looting;
  if (!handover || change.kind !== "gear" || lastingId(looting, handover.from) !== change.fighter) return false;
  return handover.items.some(({ id, left }) => id === change.to.id && left === 0);
}

function isSameEffect(a: Change, b: Change & { kind: "effect" }): boolean {
  return a.kind === "effect" && a.fighter === b.fighter && a.key === b.key && a.place === b.place;
}

/** The lasting id of each member of a card's cast. */
export function castByActor({ system }: Card): Map<string, CastMember> {
  const { cast, changeSets } = system;
  const idOf = (id: string) => {
    const changeSet = changeSets.findLast(({ linked, unlinked }) => linked[id] ?? unlinked?.[id]);
    const actor = locate(id)?.actor;
    return changeSet ? lastingId(changeSet, id) : actor && !actor.isToken ? actor.uuid : id;
  };
  return new Map(cast.map((member) => [idOf(member.id), member]));
}

/** @returns a fighter whose changes the later card comes of. */
function causeAmong(ruleset: Ruleset, changes: Change[], later: Card): string | undefined {
  const cast = castByActor(later);
  const shared = [...new Set(changes.map(({ fighter }) => fighter))].filter((id) => cast.has(id));
  if (shared.length === 0) return undefined;
  const { record } = later.system;
  const follows = (earlier: Change[]) =>
    followsFrom(
      ruleset,
      record,
      renamed(earlier, (id) => cast.get(id)?.id ?? id),
    );
  if (!follows(changes)) return undefined;
  return shared.find((id) => follows(changes.filter(({ fighter }) => fighter === id))) ?? shared[0];
}

function refuse(later: Card, fighter: string, sender: User): never {
  const { rows, cast, changeSets } = later.system;
  const isSecret = later.whisper.length > 0 || cast.some(({ hidden, unlisted }) => hidden || unlisted);
  if (isSecret && !sender.isGM) decline("laterCardUnnamed");
  const member = castByActor(later).get(fighter);
  const row = rows.find(({ title }) => member && JSON.stringify(title).includes(member.id)) ?? rows[0];
  const title = row ? withNames(row.title, cast) : msg("Card.event");
  const round = changeSets[0]?.round ?? 0;
  decline("laterCard", {
    card: msg(round > 0 ? "Table.cardOfRound" : "Table.card", { title, round }),
    name: member?.name ?? locate(fighter)?.name ?? "",
  });
}

/** A notice has no cast, and its fighters' tokens may have gone. */
function withNames({ key, data = {} }: Message, cast: readonly CastMember[]): Message {
  const named = (value: MessageValue): MessageValue => {
    if (typeof value !== "object" || "secret" in value) return value;
    if (Array.isArray(value)) return value.map(named);
    return "fighter" in value ? (cast.find(({ id }) => id === value.fighter)?.name ?? value) : withNames(value, cast);
  };
  return msg(key, Object.fromEntries(Object.entries(data).map(([name, value]) => [name, named(value)])));
}
