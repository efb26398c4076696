/** Runs a record as far as it can go without a person: rolls its dice, and follows standing orders. */
import type { Waiting } from "../../data/card.ts";
import { rollFor, rollsShowing } from "../../dice/rolls.ts";
import type { Sum } from "../../rules/engine/account.ts";
import { totalOf } from "../../rules/engine/dice.ts";
import type { FieldValues } from "../../rules/engine/field.ts";
import { type Fight, fighterOf, findFighter, isSame } from "../../rules/engine/fight.ts";
import { KeptAnswers, type Memory } from "../../rules/engine/kept.ts";
import { asSum, type DieRequest, type Move, type Play } from "../../rules/engine/play.ts";
import { answerByOrders, type Question } from "../../rules/engine/question.ts";
import {
  diceIn,
  type FightRecord,
  type Need,
  Replay,
  type StoredAnswer,
  storedAnswer,
  type StoredDie,
  storedDie,
} from "../../rules/engine/record.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { sumOf } from "../../rules/engine/terms.ts";
import { withNeededDistances } from "../../rules/engine/trim.ts";
import { setting } from "../../settings.ts";
import { isHiddenInTracker, locate, locateAll, type Located } from "../fighters.ts";
import { afterMoves, type Moved } from "../map/movement.ts";
import { waysAfter } from "../map/ways.ts";
import { isRolledByHand, waitingForDie } from "./real-dice.ts";

export interface RunResult {
  record: FightRecord;
  play: Play;
  /** Who was who when it began. A token can be deleted while the dice roll, and a linked actor outlives it. */
  fighters: Located[];
  waiting: Waiting | null;
  /** As JSON, which is how a message stores them. */
  rolls: string[];
  heldRolls: string[];
}

/** @param present the world as it is now. A fighter that has left it makes its best choices by itself. */
export function runRecord(ruleset: Ruleset, start: FightRecord, present: Fight): Promise<RunResult> {
  const fight = withNeededDistances(start.fight, start.tasks);
  return new Run(new Replay(ruleset, { ...start, fight }), present).toItsEnd();
}

interface Course {
  /** By default, what the record has kept. */
  memory?: Memory;
  /** Where the tokens would stand after the play's moves. By default, they have made none of them yet. */
  standing?(moves: readonly Move[]): Moved;
  /** A roll that the memory gives, and that has only just been rolled. */
  thrown?: number;
}

/** Gives a replay what it needs, one answer at a time, until it is over or a person must decide. */
export class Run {
  readonly #made: { json: string; row: number }[] = [];
  readonly #memory: Memory;
  readonly #isAction: boolean;
  /** The attack roll that no defence has answered yet. */
  #attack: { row: number; sum: Sum } | undefined;

  constructor(
    private readonly replay: Replay,
    private readonly present: Fight,
    private readonly course: Course = {},
  ) {
    this.#memory = course.memory ?? new KeptAnswers(replay.record.kept);
    this.#isAction = replay.record.tasks.some(({ kind }) => kind === "action");
  }

  async toItsEnd(): Promise<RunResult> {
    const fighters = locateAll(this.present.fighters.map(({ id }) => id));
    for (;;) {
      const { play, need } = this.replay.advance();
      if (need && (await this.#supply(need, play))) continue;
      const { kept } = this.#memory;
      const record = { ...this.replay.record, kept: need && kept.length > 0 ? kept : undefined };
      return { record, play, fighters, ...this.#stopAt(need, play) };
    }
  }

  /** The die that the card waits for. @param faces null to have Foundry roll it. */
  async giveDie(die: DieRequest, play: Play, faces: number[] | null): Promise<void> {
    await this.#roll(die, play, faces ? { ...storedDie(die, faces), typed: true } : undefined);
  }

  /** @returns false when only a person can answer. */
  async #supply(need: Need, play: Play): Promise<boolean> {
    const known = this.#memory.recall(play, need);
    if (known) await this.#take(known, need, play);
    else if ("measure" in need) {
      const { standing = afterMoves } = this.course;
      this.replay.add({ measured: waysAfter(standing(play.moves), ...need.measure) });
    } else if ("question" in need) return this.#followOrders(need.question, play);
    else if (this.#isAction && isRolledByHand(need.die)) return false;
    else for (const die of this.replay.diceDue(need.die, play)) await this.#roll(die, play);
    return true;
  }

  async #take(known: StoredAnswer, need: Need, play: Play): Promise<void> {
    if ("die" in known && "die" in need) return this.#roll(need.die, play, known);
    this.replay.add(known);
    if ("option" in known && "question" in need && need.question.order === "defence") this.#attack = undefined;
  }

  /** @param given its faces, when they are not Foundry's to draw. */
  async #roll(die: DieRequest, play: Play, given?: StoredDie): Promise<void> {
    const countRolls = () => diceIn(this.replay.record).length;
    const { faces, rolls } = given
      ? { ...given, rolls: await rollsShowing(die, given.faces, countRolls() !== this.course.thrown) }
      : await rollFor(die);
    const row = play.rows.length - 1;
    if (die.name === "attack") this.#attack = { row, sum: { ...sumFor(die, faces), roll: countRolls() } };
    this.replay.add(given ?? storedDie(die, faces));
    if (this.#isAction || isPublic(die)) this.#made.push(...rolls.map((roll) => ({ json: JSON.stringify(roll), row })));
  }

  #followOrders(question: Question, play: Play): boolean {
    const gone = !findFighter(this.present, question.fighter);
    const option = gone ? question.best() : answerByOrders(question, fighterOf(play.fight, question.fighter));
    if (option === null) return false;
    this.replay.add(storedAnswer(question, { option }));
    if (question.order === "defence") this.#attack = undefined;
    return true;
  }

  #stopAt(need: Need | null, play: Play): Pick<RunResult, "waiting" | "rolls" | "heldRolls"> {
    const question = need && "question" in need ? need.question : undefined;
    const attack = this.#attack;
    // The same standing order answers what comes after the defence, when the attack is no longer a secret.
    const isDefence = question?.id === "defence";
    const veiled = isDefence && setting("hideAttack");
    const veiledFrom = veiled ? (attack?.row ?? play.rows.length - 1) : play.rows.length;
    const shown = isDefence && !veiled && attack && !isTold(play, attack.sum) ? attack.sum : undefined;
    const forDie = need && "die" in need ? waitingForDie(need.die, veiledFrom) : null;
    return {
      waiting: question ? { ...waitingOn(question, veiledFrom), attack: shown } : forDie,
      rolls: this.#made.filter(({ row }) => row < veiledFrom).map(({ json }) => json),
      heldRolls: this.#made.filter(({ row }) => row >= veiledFrom).map(({ json }) => json),
    };
  }
}

function sumFor(request: DieRequest, faces: number[]): Sum {
  return asSum({ ...request, faces, die: faces[0] ?? 0, total: totalOf(request.dice, faces) + sumOf(request.terms) });
}

function isTold({ rows }: Play, { label }: Sum): boolean {
  return rows.at(-1)?.steps.some(({ sums }) => sums.some((sum) => isSame(sum.label, label))) ?? false;
}

/** Modules throw a card's Rolls on every screen, so an event leaves out those that its card keeps from players. */
function isPublic({ name, by }: DieRequest): boolean {
  const fighter = locate(by);
  if (fighter?.token?.hidden || isHiddenInTracker(by)) return false;
  return name !== "initiative" || setting("enemyFigures") || Boolean(fighter?.actor.hasPlayerOwner);
}

export function waitingOn(question: Question, veiledFrom: number, entered?: FieldValues): Waiting {
  const { id, fighter, among, words, forGm, order, turn, fields } = question;
  const options = question.options.map((option) => ({
    ...option,
    odds: option.refusal ? undefined : question.odds?.(option.id, entered),
  }));
  return { id, fighter, among, words, forGm, order, turn, options, fields, veiledFrom };
}
