/** A fight written as a case and played a step at a time, which keeps the rows and the questions for a test to read. */
import { expect } from "vitest";
import { namedRoller } from "../../../src/rules/engine/cases/named-dice.ts";
import { readCase } from "../../../src/rules/engine/cases/read-case.ts";
import { fighterOf } from "../../../src/rules/engine/fight.ts";
import { Play } from "../../../src/rules/engine/play.ts";
import { perform } from "../../../src/rules/engine/task.ts";
import { wordingFaults } from "../engine/support/wording.js";

export class ScriptedFight {
  constructor(format, fighters, settings) {
    this.format = format;
    const written = { name: "test", ruleset: format.ruleset.profile.id, settings, fighters, steps: [] };
    this.fight = readCase(format, written).fight;
  }

  fighter(id) {
    return fighterOf(this.fight, id);
  }

  result(id) {
    return this.format.fighterResult(this.fighter(id), this.fight);
  }

  /**
   * Every stated die must be rolled and no other, and all that is said must exist in both languages.
   * @param answers by question id, an option or a whole answer; a function may first change the fight, as another card would while it waits.
   */
  perform(task, dice = {}, answers = {}) {
    const [rolled, asked, roll] = [new Set(), [], namedRoller(dice)];
    const play = new Play(this.fight, {
      roll: (request) => (rolled.add(request.name), roll(request)),
      choose(question) {
        asked.push(question);
        const answer = answers[question.id] ?? question.best();
        if (typeof answer === "object") return answer;
        return { option: typeof answer === "function" ? answer() : answer };
      },
    });
    perform(this.format.ruleset, play, task);
    expect([...rolled].sort(), "the dice rolled").toEqual(Object.keys(dice).sort());
    expect(wordingFaults([play.rows, asked])).toEqual([]);
    expect(play.rows.filter((row) => !row.outcome)).toEqual([]);
    const outcomes = play.rows.map(({ outcome }) => outcome.key.split(".").at(-1));
    return { rows: play.rows, outcomes, asked, ...play.facts };
  }

  /** @param line who does what, and to whom: "a attack b". */
  act(line, dice, { options = {}, override, ...answers } = {}) {
    return this.perform({ kind: "action", declaration: { ...declarationOf(line), options, override } }, dice, answers);
  }

  endRound(dice) {
    const played = this.perform({ kind: "endRound" }, dice);
    this.fight.round++;
    return played;
  }

  /** @returns each fighter's initiative, under its id. */
  initiative(dice) {
    return this.perform({ kind: "initiative", fighters: this.fight.fighters.map(({ id }) => id) }, dice).initiatives;
  }

  /** The fighters' ids, in the order of a new initiative. */
  order(dice) {
    const { rows } = this.perform({ kind: "initiative", fighters: this.fight.fighters.map(({ id }) => id) }, dice);
    return rows[0].order.map(({ fighter }) => fighter);
  }

  odds(line, defence, options = {}) {
    const declaration = { ...declarationOf(line), options };
    return this.format.ruleset.actions.find(({ id }) => id === declaration.do).odds(this.fight, declaration, defence);
  }
}

function declarationOf(line) {
  const [by, action, ...at] = line.split(" ");
  return { by, do: action, at, options: {} };
}
