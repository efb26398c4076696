/** A snapshot and the answers so far are the whole state of a card: it resumes by being run again. */
import { type FieldValues, withDefaults } from "./field.ts";
import { clone, type Fight, findFighter, type Game } from "./fight.ts";
import { type DieRequest, Play, type Source } from "./play.ts";
import type { Answer, Question } from "./question.ts";
import type { Ruleset } from "./ruleset.ts";
import { perform, type Task } from "./task.ts";

export type StoredAnswer =
  | { die: string; faces: number[] }
  | { question: string; option: string; fields?: FieldValues }
  /** The fight as it stood when a question was answered, kept when something else had changed it meanwhile. */
  | { present: Fight };

/** Only the values of the question's own fields are kept. */
export function storedAnswer(question: Question, { option, fields = {} }: Answer): StoredAnswer {
  const stored = { question: question.id, option };
  return question.fields?.length ? { ...stored, fields: withDefaults(question.fields, fields) } : stored;
}

export interface FightRecord {
  fight: Fight;
  tasks: Task[];
  answers: StoredAnswer[];
}

export type Need = { die: DieRequest } | { question: Question };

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

class RecordSource implements Source {
  #next = 0;

  constructor(private readonly answers: readonly StoredAnswer[]) {}

  roll(request: DieRequest): number[] {
    const answer = this.#take({ die: request });
    if ("die" in answer && answer.die === request.name) return answer.faces;
    throw new RecordError(`answer ${this.#next} should be the die "${request.name}"`);
  }

  choose(question: Question): Answer {
    const answer = this.#take({ question });
    if ("question" in answer && answer.question === question.id)
      return { option: answer.option, fields: answer.fields };
    throw new RecordError(`answer ${this.#next} should be the choice "${question.id}"`);
  }

  catchUp(fight: Fight): boolean {
    const answer = this.answers[this.#next];
    if (!answer || !("present" in answer)) return false;
    this.#next++;
    const { fighters, ...rest } = clone(answer.present);
    Object.assign(fight, rest);
    // The procedure holds references to the fighters, so each is refilled and not replaced.
    for (const fighter of fighters) Object.assign(findFighter(fight, fighter.id) ?? {}, fighter);
    this.catchUp(fight);
    return true;
  }

  #take(need: Need): StoredAnswer {
    const answer = this.answers[this.#next++];
    if (!answer) throw new Pause(need);
    return answer;
  }
}

/** Runs a record as far as its answers go. The record is left as it was. */
export function resume<G extends Game>(ruleset: Ruleset<G>, record: FightRecord): Progress<G> {
  const play = new Play(clone(record.fight) as Fight<G>, new RecordSource(record.answers));
  try {
    for (const task of record.tasks) perform(ruleset, play, task);
    return { play, need: null };
  } catch (error) {
    if (error instanceof Pause) return { play, need: error.need };
    throw error;
  }
}
