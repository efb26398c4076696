/**
 * How a card's contents are stored. Foundry sends every message to every client at each login, so nothing is stored
 * twice; and it sends only the keys that an update changes, so each answer, row and change set has a key of its own.
 *
 * Each part is JSON text, since Foundry would split keys at their dots and merge what must be replaced. In that text,
 * `#0` is the first of the cast, and the numbers go on through `others`. Single and double quotes change places in it,
 * since Foundry stores it inside JSON, where each double quote would need a backslash.
 */
import type { Row } from "../rules/engine/account.ts";
import { type Fight, type Fighter, type Gear, setDistance } from "../rules/engine/fight.ts";
import type { FightRecord, StoredAnswer } from "../rules/engine/record.ts";
import {
  type Alike,
  type Difference,
  differenceOf,
  withDifference,
  withoutRepeats,
  withRepeats,
} from "./difference.ts";
import { type Dice, type PackedRow, packRow, unpackRow } from "./row-packing.ts";

/** Entries by their place. One that is no longer there is blank, since an update cannot take a key away. */
type List = Record<string, string>;

export interface Packed {
  /** The UUIDs that the card holds besides those of its cast. */
  others: string[];
  /** The record, but for its answers. */
  start: string;
  answers: List;
  rows: List;
  waiting: string;
  changeSets: List;
}

export interface PackedCard {
  cast: readonly { id: string }[];
  packed: Packed;
}

export interface Contents {
  record: FightRecord | null;
  rows: Row[];
  waiting: object | null;
  changeSets: object[];
}

interface PackedStart extends Omit<FightRecord, "fight" | "answers"> {
  fight: Omit<Fight, "fighters"> & { fighters: Alike<Omit<Fighter, "gear"> & { gear: Alike<Gear>[] }>[] };
}

/** `since` stands for a `present`: its difference from the snapshot before it. */
type PackedAnswer = StoredAnswer | { since: Difference };

/** A `#` that someone typed is doubled. */
const UUID_OR_SIGN = /#|\b(?:Scene\.\w{16}\.Token|Actor)\.\w{16}\b/g;
const PLACE_OR_SIGN = /#(#|\d+)/g;

const swapQuotes = (text: string) => text.replace(/["']/g, (quote) => (quote === "'" ? '"' : "'"));

/** @param former what the card has stored so far. */
export function pack(contents: Contents, cast: PackedCard["cast"], former?: Packed): Packed {
  // Without its undefined values, so that differences are those of what is read back.
  const { record, rows, waiting, changeSets } = JSON.parse(JSON.stringify(contents)) as Contents;
  const uuids = cast.map(({ id }) => id);
  const placeOf = (uuid: string) => (uuids.includes(uuid) ? uuids.indexOf(uuid) : uuids.push(uuid) - 1);
  const write = (part: unknown) =>
    swapQuotes(JSON.stringify(part)).replace(UUID_OR_SIGN, (found) => (found === "#" ? "##" : `#${placeOf(found)}`));
  const dice = diceAmong(record?.answers ?? []);
  const parts = {
    start: record ? write(packStart(record)) : "",
    answers: asList(record ? packAnswers(record).map(write) : [], former?.answers),
    rows: asList(
      rows.map((row) => write(packRow(row, dice))),
      former?.rows,
    ),
    changeSets: asList(changeSets.map(write), former?.changeSets),
    waiting: waiting ? write(waiting) : "",
  };
  return { others: uuids.slice(cast.length), ...parts };
}

export function asList(entries: readonly string[], former: List = {}): List {
  const blanks = Object.keys(former).map((place) => [place, ""]);
  return Object.fromEntries([...blanks, ...entries.entries()]) as List;
}

export function entriesOf(list: List): string[] {
  return Object.values(list).filter(Boolean);
}

function read({ cast, packed }: PackedCard, text: string): unknown {
  const uuidAt = (place: number) => cast[place]?.id ?? packed.others[place - cast.length] ?? "";
  return JSON.parse(
    swapQuotes(text).replace(PLACE_OR_SIGN, (_, place: string) => (place === "#" ? "#" : uuidAt(Number(place)))),
  );
}

export function unpackWaiting(card: PackedCard): unknown {
  return card.packed.waiting ? read(card, card.packed.waiting) : null;
}

export function unpackChangeSets(card: PackedCard): unknown[] {
  return entriesOf(card.packed.changeSets).map((text) => read(card, text));
}

export function unpackRows(card: PackedCard): Row[] {
  const dice = diceAmong(entriesOf(card.packed.answers).map((text) => read(card, text) as PackedAnswer));
  return entriesOf(card.packed.rows).map((text) => unpackRow(read(card, text) as PackedRow, dice));
}

function diceAmong(answers: readonly PackedAnswer[]): Dice {
  return answers.filter((answer) => "die" in answer);
}

function packStart({ fight, ...record }: FightRecord): PackedStart {
  const start = { ...record, answers: undefined };
  const fighters = fight.fighters.map((fighter) => ({ ...fighter, gear: withoutRepeats(fighter.gear) }));
  return { ...start, fight: { ...oneWay(fight), fighters: withoutRepeats(fighters) } };
}

function packAnswers({ fight, answers }: FightRecord): PackedAnswer[] {
  let last = oneWay(fight);
  return answers.map((answer) => {
    if (!("present" in answer)) return answer;
    const since = differenceOf(last, (last = oneWay(answer.present)));
    return since ? { since } : { present: last };
  });
}

export function unpackRecord(card: PackedCard): FightRecord | null {
  if (!card.packed.start) return null;
  const start = read(card, card.packed.start) as PackedStart;
  const fighters = withRepeats(start.fight.fighters).map((one) => ({ ...one, gear: withRepeats(one.gear) }));
  let last: Fight = { ...start.fight, fighters };
  const fight = bothWays(last);
  const answers = entriesOf(card.packed.answers).map((text) => {
    const answer = read(card, text) as PackedAnswer;
    if (!("since" in answer) && !("present" in answer)) return answer;
    last = "since" in answer ? withDifference(last, answer.since) : answer.present;
    return { present: bothWays(last) };
  });
  return { ...start, fight, answers };
}

/** Each distance once, in an order that does not depend on how it was measured. */
function oneWay(fight: Fight): Fight {
  const distances: Fight["distances"] = {};
  for (const [from, row] of Object.entries(fight.distances).sort(byKey)) {
    const later = Object.entries(row).filter(([to]) => to >= from);
    if (later.length > 0) distances[from] = Object.fromEntries(later.sort(byKey));
  }
  return { ...fight, distances };
}

function bothWays({ distances, ...rest }: Fight): Fight {
  const fight = { ...rest, distances: {} };
  for (const [from, row] of Object.entries(distances)) {
    for (const [to, metres] of Object.entries(row)) setDistance(fight, from, to, metres);
  }
  return fight;
}

function byKey([a]: [string, unknown], [b]: [string, unknown]): number {
  return a < b ? -1 : 1;
}
