/** Runs a record as far as it can go without a person: rolls its dice, and follows standing orders. */
import type { Waiting } from "../../data/card.ts";
import { rollFor } from "../../dice/rolls.ts";
import type { Sum } from "../../rules/engine/account.ts";
import { totalOf } from "../../rules/engine/dice.ts";
import { type Fight, fighterOf, findFighter, isSame } from "../../rules/engine/fight.ts";
import { asSum, type DieRequest, type Play } from "../../rules/engine/play.ts";
import { answerByOrders, type Question } from "../../rules/engine/question.ts";
import { type FightRecord, type Need, Replay, storedAnswer, storedDie } from "../../rules/engine/record.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { sumOf } from "../../rules/engine/terms.ts";
import { withNeededDistances } from "../../rules/engine/trim.ts";
import { setting } from "../../settings.ts";
import { isHiddenInTracker, locate, locateAll, type Located } from "../fighters.ts";
import { waysAfter } from "../map/ways.ts";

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

/** Gives a replay what it needs, one answer at a time, until it is over or a person must decide. */
export class Run {
  readonly #made: { json: string; row: number }[] = [];
  /** The attack roll that no defence has answered yet. */
  #attack: { row: number; sum: Sum } | undefined;

  /** @param movesMade how many of the moves the tokens have already made. */
  constructor(
    private readonly replay: Replay,
    private readonly present: Fight,
    private readonly movesMade = 0,
  ) {}

  async toItsEnd(): Promise<RunResult> {
    const fighters = locateAll(this.present.fighters.map(({ id }) => id));
    for (;;) {
      const { play, need } = this.replay.advance();
      if (need && (await this.#supply(need, play))) continue;
      const question = need && "question" in need ? need.question : undefined;
      return { record: this.replay.record, play, fighters, ...this.#stopAt(question, play) };
    }
  }

  /** @returns false when only a person can answer. */
  async #supply(need: Need, play: Play): Promise<boolean> {
    if ("measure" in need) {
      this.replay.add({ measured: waysAfter(play.moves.slice(this.movesMade), ...need.measure) });
      return true;
    }
    if ("question" in need) return this.#followOrders(need.question, play);
    for (const die of this.replay.diceDue(need.die, play)) await this.#roll(die, play.rows.length - 1);
    return true;
  }

  async #roll(die: DieRequest, row: number): Promise<void> {
    const { faces, rolls } = await rollFor(die);
    this.replay.add(storedDie(die, faces));
    const isEvent = this.replay.record.tasks.every(({ kind }) => kind !== "action");
    if (!isEvent || isPublic(die)) this.#made.push(...rolls.map((roll) => ({ json: JSON.stringify(roll), row })));
    if (die.name === "attack") this.#attack = { row, sum: sumFor(die, faces) };
  }

  #followOrders(question: Question, play: Play): boolean {
    const gone = !findFighter(this.present, question.fighter);
    const option = gone ? question.best() : answerByOrders(question, fighterOf(play.fight, question.fighter));
    if (option === null) return false;
    this.replay.add(storedAnswer(question, { option }));
    if (question.order === "defence") this.#attack = undefined;
    return true;
  }

  #stopAt(question: Question | undefined, play: Play): Pick<RunResult, "waiting" | "rolls" | "heldRolls"> {
    const attack = this.#attack;
    // The same standing order answers what comes after the defence, when the attack is no longer a secret.
    const isDefence = question?.id === "defence";
    const veiled = isDefence && setting("hideAttack");
    const veiledFrom = veiled ? (attack?.row ?? play.rows.length - 1) : play.rows.length;
    const shown = isDefence && !veiled && attack && !isTold(play, attack.sum) ? attack.sum : undefined;
    return {
      waiting: question ? { ...waitingOn(question, veiledFrom), attack: shown } : null,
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

export function waitingOn(question: Question, veiledFrom: number): Waiting {
  const { id, fighter, words, forGm, order, turn, fields } = question;
  const options = question.options.map((option) => ({
    ...option,
    odds: option.refusal ? undefined : question.odds?.(option.id),
  }));
  return { id, fighter, words, forGm, order, turn, options, fields, veiledFrom };
}
