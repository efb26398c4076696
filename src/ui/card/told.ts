/** What a card may tell one person: nothing of what befell only the hidden, and always what befell their own. */
import type { Card } from "../../documents/chat-message.ts";
import { profileOf } from "../../rules/catalogue.ts";
import type { Row } from "../../rules/engine/account.ts";
import type { Message, MessageValue } from "../../rules/engine/message.ts";
import { netChanges, withPoolsAdded } from "../../rules/engine/net-changes.ts";
import { locate } from "../../table/fighters.ts";
import type { Viewer } from "../reader.ts";
import { signed, t } from "../translate.ts";

export function fightersNamedIn(value: MessageValue): string[] {
  if (typeof value !== "object" || "secret" in value) return [];
  if ("fighter" in value) return [value.fighter];
  return (Array.isArray(value) ? value : Object.values(value.data ?? {})).flatMap(fightersNamedIn);
}

/** @param declarer empty for an event of the round. */
export function toldRows(rows: readonly Row[], declarer: string, viewer: Viewer): Row[] {
  if (!declarer) return followedRows(rows, viewer);
  // A hidden fighter's blow at one who is seen is told, as someone's.
  const namedIn = (row: Row) => [...subjectsOf(row), ...fightersNamedIn(row.notes)];
  const isTold = (named: string[]) => named.length === 0 || named.some((id) => viewer.sees(id));
  if (!isTold(rows.flatMap(namedIn))) return [];
  const isSeen = (value: MessageValue) => isTold(fightersNamedIn(value));
  const hasList = ({ data = {} }: Message) => Object.values(data).some(Array.isArray);
  const seenIn = (note: Message) => (hasList(note) && !isSeen(note) ? [] : withListsOf(note, isSeen));
  return rows.filter((row) => isTold(namedIn(row))).map((row) => ({ ...row, notes: row.notes.flatMap(seenIn) }));
}

function withListsOf({ key, data = {} }: Message, isKept: (entry: MessageValue) => boolean): Message {
  const kept = Object.entries(data).map(([name, value]) => [name, Array.isArray(value) ? value.filter(isKept) : value]);
  return { key, data: Object.fromEntries(kept) as Message["data"] };
}

/** An event's rows, without the fighters that this person may not follow. */
function followedRows(rows: readonly Row[], viewer: Viewer): Row[] {
  const followsAny = (fighters: string[]) => fighters.length === 0 || fighters.some((id) => viewer.follows(id));
  const isTold = (value: MessageValue) => followsAny(fightersNamedIn(value));
  const withoutHidden = (words: Message) => withListsOf(words, isTold);
  return rows
    .filter((row) => followsAny(subjectsOf(row)))
    .map((row) => ({
      ...row,
      outcome: row.outcome && withoutHidden(row.outcome),
      notes: row.notes.filter(isTold).map(withoutHidden),
      steps: row.steps.filter(({ words, sums }) => isTold(words) && followsAny(sums.map(({ by }) => by))),
      order: row.order?.filter(({ fighter }) => viewer.follows(fighter)),
    }));
}

export function isWalkRow({ title }: Row): boolean {
  return title.key.startsWith("Walk.");
}

/** Those whom a row names, or else those who roll in it. A trap's dice are nobody's, and a walk befalls only the walker. */
function subjectsOf(row: Row): string[] {
  const { title, outcome, steps } = row;
  const named = fightersNamedIn(outcome ? [title, outcome] : title);
  if (isWalkRow(row)) return named.slice(0, 1);
  return named.length > 0 ? named : steps.flatMap(({ sums }) => sums.flatMap(({ by }) => by || []));
}

/** What a card did to this user's own fighters, which they learn even when the card is private. */
export function ownChanges({ system }: Card): string[] {
  if (!system.stands) return [];
  const profile = profileOf(system.ruleset);
  const { changeSets } = system;
  const made = changeSets.flatMap(({ changes }) => changes);
  // What a changed die has taken back never happened.
  return (changeSets.some(({ amends }) => amends) ? withPoolsAdded(netChanges(made)) : made).flatMap((change) => {
    const fighter = locate(change.fighter);
    if (!fighter?.actor.isOwner || (game.user.isGM && fighter.actor.hasPlayerOwner)) return [];
    const { name } = fighter;
    if (change.kind === "pool") {
      return t("Card.ownPool", {
        name,
        change: signed(change.to - change.from),
        pool: t(`${profile.words}.Pool.${change.key}`),
      });
    }
    const isNew = change.kind === "effect" && change.to && !change.from;
    return isNew ? t("Card.ownEffect", { name, effect: t(`${profile.words}.Effect.${change.key}`) }) : [];
  });
}
