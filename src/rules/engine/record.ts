/** A snapshot and the answers so far are the whole state of a card: it resumes by being run again. */
import { type Dice, formatDice, sidesOf } from "./dice.ts";
import { type FieldValues, withDefaults } from "./field.ts";
import { clone, type Fight, fighterOf, findFighter, type Game } from "./fight.ts";
import { type DieRequest, Play, type Source } from "./play.ts";
import { type Answer, fieldsIn, type Question } from "./question.ts";
import type { Ways } from "./way.ts";
import type { Ruleset } from "./ruleset.ts";
import { perform, type Task } from "./task.ts";

export interface StoredDie {
  die: string;
  /** A die of format 1 has none. */
  formula?: string;
  faces: number[];
  /** A player rolled it at the table. */
  typed?: boolean;
  /** The faces that it had before the GM changed it. */
  was?: number[];
}

export type StoredAnswer =
  | StoredDie
  | { question: string; option: string; fields?: FieldValues }
  | { measured: Ways }
  /** The fight as it stood when a question was answered, kept when something else had changed it meanwhile. */
  | { present: Fight };

export function storedDie({ name, dice }: DieRequest, faces: number[]): StoredDie {
  return { die: name, formula: formulaOf(dice), faces };
}

/** `!` marks dice whose top face is rolled again. */
export function formulaOf(dice: Dice): string {
  return formatDice(dice) + (dice.open ? "!" : "");
}

function canShow(dice: Dice, faces: readonly number[]): boolean {
  const sides = sidesOf(dice);
  const isFace = (face: number, index: number) => face >= 1 && (dice.open === true || face <= (sides[index] ?? 0));
  return faces.length === sides.length && faces.every(isFace);
}

/** Only the question's own fields are kept, and of those only the ones that were not left at their default. */
export function storedAnswer(question: Question, answer: Answer): StoredAnswer {
  const stored = { question: question.id, option: answer.option };
  const defaults = withDefaults(question.fields ?? [], {});
  const set = Object.entries(fieldsIn(question, answer)).filter(([id, value]) => value !== defaults[id]);
  return set.length > 0 ? { ...stored, fields: Object.fromEntries(set) } : stored;
}

export interface FightRecord {
  fight: Fight;
  tasks: Task[];
  answers: StoredAnswer[];
  /** What came later, when a die that the GM changed has led to a new question. */
  kept?: Kept[];
}

export interface Kept {
  /** See `placeOf`. */
  place: string;
  answer: StoredAnswer;
}

/** One for each roll, in the order of `Sum.roll`. */
export function diceIn({ answers }: FightRecord): StoredDie[] {
  return answers.filter((answer) => "die" in answer);
}

/** The same play, with no trace of whose hand gave the dice. */
export function asRolled({ fight, tasks, answers }: FightRecord): FightRecord {
  const plain = ({ die, formula, faces }: StoredDie) => ({ die, ...(formula && { formula }), faces });
  return { fight, tasks, answers: answers.map((answer) => ("die" in answer ? plain(answer) : answer)) };
}

export type Need = { die: DieRequest } | { question: Question } | { measure: [string, string] };

export interface Progress<G extends Game = Game> {
  play: Play<G>;
  /** What it stopped for; null once it is finished. */
  need: Need | null;
}

/** The stored answers are not those that the rules ask for. */
export class RecordError extends Error {}

class Pause extends Error {
  constructor(readonly need: Need) {
    super("waiting for an answer");
  }
}

export class RecordSource implements Source {
  /** @param taken how many of the answers have been used. */
  constructor(
    private readonly answers: readonly StoredAnswer[],
    public taken = 0,
  ) {}

  roll(request: DieRequest): number[] {
    const answer = this.#take({ die: request });
    const expected = `answer ${this.taken} should be the die "${request.name}"`;
    if (!("die" in answer) || answer.die !== request.name) throw new RecordError(expected);
    const formula = formulaOf(request.dice);
    if ((answer.formula ?? formula) === formula && canShow(request.dice, answer.faces)) return answer.faces;
    throw new RecordError(`${expected}, on ${formula}`);
  }

  choose(question: Question): Answer {
    const answer = this.#take({ question });
    if ("question" in answer && answer.question === question.id)
      return { option: answer.option, fields: answer.fields };
    throw new RecordError(`answer ${this.taken} should be the choice "${question.id}"`);
  }

  measure(one: string, other: string): Ways {
    const answer = this.#take({ measure: [one, other] });
    if ("measured" in answer) return answer.measured;
    throw new RecordError(`answer ${this.taken} should be a distance`);
  }

  catchUp(fight: Fight): boolean {
    const answer = this.answers[this.taken];
    if (!answer || !("present" in answer)) return false;
    this.taken++;
    const { fighters, ...rest } = clone(answer.present);
    Object.assign(fight, rest);
    // The procedure holds references to the fighters, so each is refilled and not replaced.
    for (const fighter of fighters) Object.assign(findFighter(fight, fighter.id) ?? {}, fighter);
    this.catchUp(fight);
    return true;
  }

  #take(need: Need): StoredAnswer {
    const answer = this.answers[this.taken++];
    if (!answer) throw new Pause(need);
    return answer;
  }
}

/** The start of a task: the play as it stood there, and how many tasks and answers lie behind it. */
interface Bookmark<G extends Game> {
  play: Play<G>;
  tasks: number;
  answers: number;
}

/** A record that is given its answers one by one. Only the task that waited is played again, and not those before it. */
export class Replay<G extends Game = Game> {
  readonly record: FightRecord;
  #bookmark: Bookmark<G>;
  /** The task that it last stopped in, and how many answers had been taken when that task began. */
  #stop = { tasks: 0, answers: 0 };

  /** @param record it is left as it was. */
  constructor(
    private readonly ruleset: Ruleset<G>,
    record: FightRecord,
  ) {
    this.record = { ...record, answers: [...record.answers] };
    this.#bookmark = { play: new Play(record.fight as Fight<G>, new RecordSource([])), ...this.#stop };
  }

  add(answer: StoredAnswer): void {
    this.record.answers.push(answer);
  }

  /** Plays as far as the answers go. */
  advance(): Progress<G> {
    const source = new RecordSource(this.record.answers, this.#bookmark.answers);
    const play = this.#bookmark.play.copy(source);
    const [from, lastStop] = [this.#bookmark.tasks, this.#stop.tasks];
    try {
      for (const [index, task] of this.record.tasks.entries()) {
        if (index < from) continue;
        this.#stop = { tasks: index, answers: source.taken };
        if (index > from && index === lastStop) this.#bookmark = { play: play.copy(source), ...this.#stop };
        perform(this.ruleset, play, task);
      }
      return { play, need: null };
    } catch (error) {
      if (error instanceof Pause) return { play, need: error.need };
      throw error;
    }
  }

  /**
   * The die that it stopped for, and those that are sure to follow. Each must be added before the next is read.
   * No fighter's initiative depends on another's, so a crowd's dice are found by playing each of them alone.
   */
  *diceDue(next: DieRequest, { fight }: Play<G>): Generator<DieRequest> {
    const { tasks, answers } = this.record;
    const task = tasks[this.#stop.tasks];
    if (task?.kind !== "initiative" || answers.length > this.#stop.answers) {
      yield next;
      return;
    }
    for (const id of task.fighters) {
      const alone = { ...fight, fighters: [fighterOf(fight, id)], distances: {}, mapped: [] };
      const own = new Replay(this.ruleset, { fight: alone, tasks: [{ ...task, fighters: [id] }], answers: [] });
      for (let { need } = own.advance(); need; { need } = own.advance()) {
        if (!("die" in need)) return;
        yield need.die;
        own.record.answers.push(...answers.slice(-1));
      }
    }
  }
}

/** Runs a record as far as its answers go. The record is left as it was. */
export function resume<G extends Game>(ruleset: Ruleset<G>, record: FightRecord): Progress<G> {
  return new Replay(ruleset, record).advance();
}
