/** Plays a record again with one roll changed. Its other dice and choices are kept where the rules still ask for them. */
import { type Change, changesBetween } from "./changes.ts";
import { clone, type Fight, isSame } from "./fight.ts";
import { type Memory, placeOf, suits } from "./kept.ts";
import { replaceChanges } from "./net-changes.ts";
import type { DieRequest, Move, Play } from "./play.ts";
import {
  type FightRecord,
  type Kept,
  type Need,
  type Progress,
  Replay,
  type StoredAnswer,
  type StoredDie,
} from "./record.ts";
import type { Ruleset } from "./ruleset.ts";

/** The world as the card found it after a wait, and what the card itself had done to it by then. */
export interface Moment {
  world: Fight;
  changes: Change[];
  moves: Move[];
}

interface Entry {
  place: string;
  /** Missing where the card only caught up with the world. */
  answer?: StoredAnswer;
  /** The latest moment before it, if any. */
  moment?: Moment;
}

export interface PastRoll extends DieRequest {
  faces: readonly number[];
  /** The row that was open. */
  row: number;
}

/** How a record was played. */
export interface History {
  record: FightRecord;
  entries: Entry[];
  moments: Moment[];
  rolls: PastRoll[];
  play: Play;
}

export function historyOf(ruleset: Ruleset, record: FightRecord): History {
  const entries: Entry[] = [];
  const moments: Moment[] = [];
  const rolls: PastRoll[] = [];
  const replay = new Replay(ruleset, { ...record, answers: [] });
  for (const answer of record.answers) {
    const { play, need } = replay.advance();
    if (!need) break;
    replay.add(answer);
    const place = placeOf(play, need);
    if ("present" in answer) {
      const last = moments.at(-1);
      const changes = [...(last?.changes ?? []), ...changesBetween(last?.world ?? record.fight, play.fight)];
      moments.push({ world: answer.present, changes, moves: [...play.moves] });
      entries.push({ place, moment: moments.at(-1) });
      continue;
    }
    entries.push({ place, answer, moment: moments.at(-1) });
    if ("die" in need && "die" in answer) rolls.push({ ...need.die, faces: answer.faces, row: play.rows.length - 1 });
  }
  return { record, entries: [...entries, ...(record.kept ?? [])], moments, rolls, play: replay.advance().play };
}

/** Gives one run of the record, from its start, all that is already known. */
export class Amendment implements Memory {
  readonly #entries: Entry[];
  readonly #moments: Moment[];
  /** The last moment that this run has caught up with, as it would have been after this run. */
  #reached: Omit<Moment, "moves"> & { index: number };

  /**
   * @param roll which of the history's rolls gets these faces.
   * @param now what a question that is new is asked against, so that it cannot spend what has been spent since.
   */
  constructor(
    private readonly ruleset: Ruleset,
    private readonly history: History,
    roll: number,
    faces: readonly number[],
    private readonly now?: Moment,
  ) {
    const changed = history.entries.filter(({ answer }) => answer && "die" in answer)[roll];
    this.#entries = history.entries.map((entry) => (entry === changed ? withFaces(entry, faces) : entry));
    this.#moments = now ? [...history.moments, now] : history.moments;
    this.#reached = { index: -1, world: history.record.fight, changes: [] };
  }

  /** The record to run. */
  get start(): FightRecord {
    return { ...this.history.record, answers: [], kept: undefined };
  }

  get kept(): Kept[] {
    return this.#entries.flatMap(({ place, answer }) => (answer ? { place, answer } : []));
  }

  recall(play: Play, need: Need): StoredAnswer | undefined {
    const place = placeOf(play, need);
    const entry = this.#entries.find((one) => one.place === place);
    const present = this.#catchUp(play, entry?.moment);
    if (present && entry?.answer) return present;
    if (entry) this.#entries.splice(this.#entries.indexOf(entry), 1);
    if (entry && !entry.answer) return present ?? this.recall(play, need);
    if (entry?.answer && suits(entry.answer, need)) return entry.answer;
    return "question" in need ? this.#catchUp(play, this.now) : undefined;
  }

  /** What this run has done by itself, without what other cards did while it waited. */
  changesIn(play: Play): Change[] {
    return [...this.#reached.changes, ...changesBetween(this.#reached.world, play.fight)];
  }

  /** Runs as far as no new die or choice is needed. */
  foretell(): Progress {
    const replay = new Replay(this.ruleset, this.start);
    for (;;) {
      const { play, need } = replay.advance();
      const answer = need && this.recall(play, need);
      if (!answer) return { play, need };
      replay.add(answer);
    }
  }

  /** A moment holds what the former run had done by then. That is taken out, and this run's doing is put in its place. */
  #catchUp(play: Play, moment: Moment | undefined): StoredAnswer | undefined {
    const index = moment ? this.#moments.indexOf(moment) : -1;
    if (!moment || index <= this.#reached.index) return undefined;
    const changes = this.changesIn(play);
    // Its distances were measured after the former run's pushes.
    const { fighters, round, settings, confirmDeaths } = moment.world;
    const ground = isSame(moment.moves, play.moves) ? moment.world : play.fight;
    const world = clone({ ...ground, fighters, round, settings, confirmDeaths });
    replaceChanges(this.ruleset, world, moment.changes, changes);
    // As in a snapshot, a weapon is simply its holder's from here on.
    for (const gear of world.fighters.flatMap((fighter) => fighter.gear)) Reflect.deleteProperty(gear, "takenFrom");
    this.#reached = { index, world, changes };
    return isSame(world, play.fight) ? undefined : { present: world };
  }
}

/** However often it is changed, a roll remembers what it first showed. */
function withFaces(entry: Entry, faces: readonly number[]): Entry {
  const { die, formula, faces: former, was = former } = entry.answer as StoredDie;
  return { ...entry, answer: { die, formula, faces: [...faces], was } };
}
