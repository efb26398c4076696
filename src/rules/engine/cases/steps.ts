/** Plays a case's steps, keeping the turns that a combat tracker would. */
import type { Declaration } from "../action.ts";
import type { CaseFormat } from "../case-format.ts";
import { clone, type Fight, setDistance } from "../fight.ts";
import { interventionRefusal, type InterventionTask } from "../intervention.ts";
import { Play } from "../play.ts";
import type { Question } from "../question.ts";
import { actionOf, perform } from "../task.ts";
import { shown } from "./case-error.ts";
import { namedRoller } from "./named-dice.ts";
import { type CaseStep, END_ROUND } from "./read-case.ts";

export class StepPlayer {
  /** The fighters whose turn has begun this round. */
  readonly #begun = new Set<string>();

  constructor(
    private readonly format: CaseFormat,
    readonly fight: Fight,
  ) {}

  play(step: CaseStep): Play {
    if (step.intervention) return this.#intervene(step, step.intervention);
    return step.written.do === END_ROUND ? this.#endRound(step) : this.#act(step);
  }

  /** Everything up to the action itself: the fighters take their places and the turn begins. */
  prepare(step: CaseStep): { play: Play; declaration: Declaration } {
    const { format, fight } = this;
    const { by, at, distance, options } = step.written;
    const play = this.#playOf(step);
    fight.distances = {};
    for (const target of at) setDistance(fight, by, target, distance);
    if (!this.#begun.has(by)) perform(format.ruleset, play, { kind: "startTurn", fighter: by });

    const declaration = format.declaration?.(fight, step.written) ?? { by, do: step.written.do, at, options };
    const action = actionOf(format.ruleset, declaration.do);
    if (!action) throw new Error(`unknown action ${shown(step.written.do)}`);
    if (declaration.at.length === 0 && action.targets(fight, declaration).min > 0) throw new Error('missing key "at"');
    return { play, declaration };
  }

  #act(step: CaseStep): Play {
    const before = this.#begun.has(step.written.by) ? null : clone(this.fight);
    const { play, declaration } = this.prepare(step);
    perform(this.format.ruleset, play, { kind: "action", declaration });
    // A refused step changes nothing, so it does not even begin the turn.
    if (play.facts.refused) Object.assign(this.fight, before);
    else this.#begun.add(step.written.by);
    return play;
  }

  #intervene(step: CaseStep, task: InterventionTask): Play {
    // No rule forbids one, so a refusal is a mistake in the case.
    const refusal = interventionRefusal(this.format.ruleset.interventions ?? [], this.fight, task);
    if (refusal) {
      const { typed, option = typed ?? task.options } = refusal.data ?? {};
      throw new Error(`${shown(task.do)} cannot take ${shown(option)} (${refusal.key.split(".").at(-1)})`);
    }
    const play = this.#playOf(step);
    perform(this.format.ruleset, play, task);
    return play;
  }

  #endRound(step: CaseStep): Play {
    const { ruleset } = this.format;
    const play = this.#playOf(step);
    for (const { id: fighter } of this.fight.fighters) {
      if (!this.#begun.has(fighter)) perform(ruleset, play, { kind: "startTurn", fighter });
      perform(ruleset, play, { kind: "endTurn", fighter });
    }
    perform(ruleset, play, { kind: "endRound" });
    this.#begun.clear();
    this.fight.round++;
    return play;
  }

  #playOf({ dice, written }: CaseStep): Play {
    const choose = (question: Question) => {
      const answer = this.format.answer(question, written);
      return typeof answer === "string" ? { option: answer } : answer;
    };
    return new Play(this.fight, { roll: namedRoller(dice), choose });
  }
}
