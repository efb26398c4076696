import type { Row, Sum, Tone } from "./account.ts";
import { type Dice, formatDice, totalOf } from "./dice.ts";
import { clone, distance, type Fight, type Fighter, type Game, setDistance } from "./fight.ts";
import { changeGear } from "./fighter.ts";
import { type Message, msg, named } from "./message.ts";
import { type Answer, fieldsIn, type Question } from "./question.ts";
import { setWay, type Ways } from "./way.ts";
import { sumOf, type Term } from "./terms.ts";

export interface DieRequest {
  /** The die's name in a case: `attack`, `pierce`… */
  name: string;
  dice: Dice;
  by: string;
  terms: readonly Term[];
}

/** Where dice and choices come from: a card's record, a case, or a rehearsal's generator. */
export interface Source {
  /** One face for each die. */
  roll(request: DieRequest): readonly number[];
  choose(question: Question): Answer;
  /** Brings the fight up to date with what happened while it waited for a person. @returns whether it changed. */
  catchUp?(fight: Fight): boolean;
  /** What the map says of two fighters, once the moves so far are made. */
  measure?(one: string, other: string): Ways;
}

export interface Rolled extends DieRequest {
  faces: readonly number[];
  /** The first die's face: the natural roll. */
  die: number;
  total: number;
  /** How many rolls came before it. */
  index?: number;
}

export interface Move {
  who: string;
  /**
   * `away`: straight back until `metres` apart. `toward`: the `metres` that bring `other` within reach, height included.
   * `walk`: on the level toward `other`, covering at most `metres`.
   */
  direction: "away" | "toward" | "walk";
  other: string;
  metres: number;
}

/** A piece of gear that falls at a fighter's feet, or flies `metres` beyond them, away from another. */
export interface Drop {
  owner: string;
  gear: string;
  at: string;
  awayFrom?: string;
  metres?: number;
  /** How many of the play's moves came before it. */
  moves: number;
}

/** What a play found out that neither the fighters nor the moves show. */
export interface Facts {
  /** The last action was refused, and changed nothing. */
  refused?: boolean;
  /** Those who weighed on it without being named, such as an ally beside the target of a shot. */
  bystanders?: string[];
  /** By fighter. */
  initiatives?: Record<string, number>;
  /** Holders whom a roll has let keep their hold in this action, even if they fell. */
  heldOn?: string[];
}

const NO_TERMS: readonly Term[] = [];
const ADJACENT = 1;

/**
 * One run of a procedure over a fight, which it changes in place.
 *
 * A procedure is an ordinary function of the fight and of the source's answers, and of nothing else: a card resumes by
 * running it again from the start. It must not catch what `roll` and `ask` throw.
 */
export class Play<G extends Game = Game> {
  readonly rows: Row[] = [];
  readonly moves: Move[] = [];
  readonly drops: Drop[] = [];
  readonly facts: Facts & Partial<G["facts"]> = {};
  /** They go to the next row that is opened. */
  marks: Message[] = [];
  /** The last question that was built again on the fighters' present state, even if it then answered itself. */
  rebuilt: Question | undefined;
  /** For each task that has begun, how many rows came before it. */
  readonly taskStarts: number[] = [];
  #rolls = 0;

  /** @param narrates when false, no row is opened, so that all that is told is dropped. */
  constructor(
    readonly fight: Fight<G>,
    private readonly source: Source,
    private readonly narrates = true,
  ) {}

  /** Between two tasks: the same play, which can go on from another source and leave this one as it is. */
  copy(source: Source): Play<G> {
    const { fight, rows, moves, drops, facts, marks, taskStarts, rebuilt } = this;
    const copy = new Play(clone(fight), source, this.narrates);
    // Only the last row can still change.
    const told = [...rows.slice(0, -1), ...clone(rows.slice(-1))];
    copy.#rolls = this.#rolls;
    return Object.assign(copy, clone({ moves, drops, facts, marks, taskStarts }), { rows: told, rebuilt });
  }

  /** A player who rolls real dice is waited for, so that the fighters may be refilled as they are by `ask`. */
  roll(name: string, dice: Dice, by: { id: string }, terms = NO_TERMS): Rolled {
    this.source.catchUp?.(this.fight);
    const faces = this.source.roll({ name, dice, by: by.id, terms });
    const total = totalOf(dice, faces) + sumOf(terms);
    return { name, dice, by: by.id, terms, faces, die: faces[0] ?? 0, total, index: this.#rolls++ };
  }

  /**
   * Other cards may change the fighters while a question waits, so it is built again on their present state. Afterwards
   * a `Fighter` is still the same object, but what it holds is new: find its effects and gear again by id.
   * A question with a single open option answers itself, unless it is put to several fighters.
   * A field that the answer leaves out takes its default.
   */
  ask(build: () => Question): Required<Answer> {
    let question = build();
    if (this.source.catchUp && !soleAnswer(question) && this.source.catchUp(this.fight))
      question = this.rebuilt = build();
    const answer = soleAnswer(question) ?? this.source.choose(question);
    return { option: answer.option, fields: fieldsIn(question, answer) };
  }

  /** Asks the GM first when the victim is a player's character. */
  mayKill(victim: Fighter<G>): boolean {
    if (!victim.player || !this.fight.confirmDeaths) return true;
    const answer = this.ask(() => ({
      id: "death",
      fighter: victim.id,
      forGm: true,
      words: msg("Death.question", { name: named(victim) }),
      options: ["kill", "spare"].map((id) => ({ id, label: msg(`Death.${id}`) })),
      best: () => "kill",
    }));
    return answer.option === "kill";
  }

  move(who: Fighter<G>, direction: Move["direction"], other: Fighter<G>, metres: number, apart?: number): void {
    this.moves.push({ who: who.id, direction, other: other.id, metres });
    setDistance(this.fight, who.id, other.id, apart ?? (direction === "away" ? metres : ADJACENT));
  }

  /** By default it falls at its owner's feet. */
  drop(owner: Fighter<G>, gear: string, where: Partial<Pick<Drop, "at" | "awayFrom" | "metres">> = {}): void {
    changeGear(owner, gear, { place: "ground" });
    this.drops.push({ owner: owner.id, gear, at: owner.id, ...where, moves: this.moves.length });
  }

  /**
   * A move only supposes its result: a wall or a crowd may cut it short, and it changes the distances to everyone else.
   * @returns the metres between the two, as the map has them now; 0 without a map, where nobody gets out of reach.
   */
  measure(one: Fighter<G>, other: Fighter<G>): number {
    if (!this.fight.onMap) return 0;
    const [there, back] = (this.moves.length > 0 && this.source.measure?.(one.id, other.id)) || [];
    if (there) setWay(this.fight, one.id, other.id, there);
    if (back) setWay(this.fight, other.id, one.id, back);
    return distance(this.fight, one.id, other.id);
  }

  /** Starts a row. What is told goes to the last one. */
  open(title: Message): void {
    if (!this.narrates) return;
    const marks = this.marks.splice(0);
    this.rows.push({ title, outcome: null, tone: "neutral", notes: [], steps: [], ...(marks[0] && { marks }) });
  }

  /** Adds a step, with the rolls and sums behind it. A roll is labelled `Roll.<its name>`. */
  tell(rule: string, said: Message, ...sums: (Rolled | Sum)[]): void {
    this.rows.at(-1)?.steps.push({ words: said, rule, sums: sums.map((sum) => ("dice" in sum ? asSum(sum) : sum)) });
  }

  /** A step whose words also stand under the outcome. */
  announce(rule: string, said: Message, ...sums: (Rolled | Sum)[]): void {
    this.tell(rule, said, ...sums);
    this.note(said);
  }

  /** A line under the outcome. */
  note(said: Message): void {
    this.rows.at(-1)?.notes.push(said);
  }

  conclude(outcome: Message, tone: Tone): void {
    const row = this.rows.at(-1);
    if (row) Object.assign(row, { outcome, tone });
  }
}

export const rollLabel = (name: string): Message => msg(`Roll.${name}`);

export function asSum({ name, dice, by, faces, terms, total, index }: Rolled, label = rollLabel(name)): Sum {
  const unmodified = terms === NO_TERMS && dice.flat === 0;
  const sum = { label, by, formula: formatDice(dice), faces, terms, total, ...(unmodified && { unmodified }) };
  return index === undefined ? sum : { ...sum, roll: index };
}

function soleAnswer({ options, among }: Question): Answer | undefined {
  const open = options.filter((option) => !option.refusal);
  return open[0] && open.length === 1 && !among ? { option: open[0].id } : undefined;
}
