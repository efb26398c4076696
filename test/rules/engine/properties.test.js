import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { loadCaseFormat, RULESET_IDS } from "../../../src/rules/case-formats.ts";
import { replayCase } from "../../../src/rules/engine/cases/replay.ts";
import { changesBetween } from "../../../src/rules/engine/changes.ts";
import { accepts, misfitAmong } from "../../../src/rules/engine/field.ts";
import { clone, STANCES } from "../../../src/rules/engine/fight.ts";
import { Play } from "../../../src/rules/engine/play.ts";
import { isOpen } from "../../../src/rules/engine/question.ts";
import { RandomSource, seededRandom } from "../../../src/rules/engine/random.ts";
import { resume } from "../../../src/rules/engine/record.ts";
import { rehearse } from "../../../src/rules/engine/rehearsal/rehearsal.ts";
import { isWalk, takeWalk } from "../../../src/rules/engine/tactic.ts";
import { actionOf, perform, refusalOf, standingRefusal } from "../../../src/rules/engine/task.ts";
import { reverse } from "../../../src/rules/engine/undo.ts";
import { choiceOf } from "../support/tactic.js";
import { canonical, expectEqual } from "./support/equality.js";
import { drawer, episodes, fightOf, MAX_ANSWERS, scenarios } from "./support/episodes.js";
import { wordingFaults } from "./support/wording.js";

/** `FIGHTS=5000 SEED=2 npx vitest run properties` searches further. */
const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.FIGHTS ?? 60) };

/** No fighter of the rosters can do more in a turn. */
const MAX_CHOICES = 12;

const expectNone = (faults) => expectEqual(faults, []);

describe.each(RULESET_IDS)("%s, in any fight", (id) => {
  let format, ruleset;
  beforeAll(async () => {
    format = await loadCaseFormat(id);
    ({ ruleset } = format);
  });

  /** Every property draws the same scenarios, so each is played once. No check may change an episode. */
  const known = new Map();
  function played(scenario) {
    const key = JSON.stringify(scenario);
    if (!known.has(key)) known.set(key, [...episodes(format, scenario)]);
    return known.get(key);
  }

  function always(check, where = () => true) {
    let checked = 0;
    const property = fc.property(scenarios, (scenario) => {
      for (const episode of played(scenario)) {
        if (!where(episode)) continue;
        checked++;
        try {
          check(episode);
        } catch (error) {
          error.message += `\nin ${JSON.stringify({ task: episode.task, answers: episode.answers })}`;
          throw error;
        }
      }
    });
    fc.assert(property, RUNS);
    expect(checked).toBeGreaterThan(0);
  }

  const isAction = ({ task }) => task.kind === "action";

  it("ends every task, with an outcome on each row", () => {
    always(({ play, answers }) => {
      expect(answers.length).toBeLessThan(MAX_ANSWERS);
      expectNone(play.rows.filter((row) => !row.outcome));
    });
  });

  it("keeps pools, allowances and effects in range", () => {
    always(({ play, questions }) => {
      for (const fighter of play.fight.fighters) {
        const settled = clone(fighter);
        ruleset.settle(settled);
        expectEqual(canonical({ fighters: [fighter] }), canonical({ fighters: [settled] }));
        const outOfRange = ruleset.profile.pools.filter(({ id, harm, max }) => {
          const value = fighter.pools[id];
          return !(Number.isInteger(value) && value >= 0 && (!max || harm || value <= fighter.sheet[`${id}Max`]));
        });
        expectNone(outOfRange);
        const places = fighter.effects.map(({ id, place }) => id + place);
        expectEqual(places, [...new Set(places)]);
        expectNone(fighter.effects.filter(({ id }) => !ruleset.profile.effects.some((spec) => spec.id === id)));
        expectNone(fighter.effects.filter(({ turns }) => turns < 0));
      }
      expectNone(questions.flatMap(({ options }) => options).filter(({ left }) => left < 0));
      expectNone(questions.filter((question) => !isOpen(question, question.suggested)));
      expectEqual(clone(play.fight), play.fight);
    });
  });

  it("changes nothing when it refuses", () => {
    always(
      ({ before, play, answers }) => {
        expectEqual(play.fight, before);
        expectNone([...answers, ...play.moves]);
      },
      ({ play }) => play.facts.refused,
    );
  });

  it("changes nothing by showing a menu, whose odds are chances", () => {
    always(({ before, task: { declaration } }) => {
      const [fight, action] = [clone(before), actionOf(ruleset, declaration.do)];
      action.fields(fight, declaration);
      const odds = !standingRefusal(ruleset, fight, declaration) && action.odds?.(fight, declaration);
      expectEqual(fight, before);
      if (!odds) return;
      for (const chance of [odds.hit, odds.harmed, odds.out, ...Object.values(odds.wounds ?? {})]) {
        expect(chance).toSatisfy((value) => value > -1e-9 && value < 1 + 1e-9);
      }
      expect(odds.meanLoss).toBeGreaterThan(-1e-9);
    }, isAction);
  });

  it("is back where it was after an undo", () => {
    always(({ before, play }) => {
      const undone = clone(play.fight);
      for (const gear of undone.fighters.flatMap((fighter) => fighter.gear)) delete gear.takenFrom;
      reverse(ruleset, undone, clone(changesBetween(before, play.fight)));
      expectEqual(canonical(undone), canonical(before));
    });
  });

  it("gives the same result when stopped at any answer, stored as JSON and resumed", () => {
    always(({ before, task, answers, play }) => {
      const stored = (count) => clone({ fight: before, tasks: [task], answers: answers.slice(0, count) });
      for (const [index, answer] of answers.entries()) {
        const { need } = resume(ruleset, stored(index));
        expectEqual(need.die?.name ?? need.question.id, answer.die ?? answer.question);
      }
      const { play: resumed, need } = resume(ruleset, stored(answers.length));
      expect(need).toBeNull();
      expectEqual([resumed.fight, resumed.rows, resumed.moves], [play.fight, play.rows, play.moves]);
    });
  });

  it("replays any card that is copied as a case", () => {
    always(({ before, task, answers, play }) => {
      const record = { fight: before, tasks: [task], answers };
      const expected = play.fight.fighters.map((fighter) => [fighter.id, format.fighterResult(fighter, play.fight)]);
      const { fighters, error } = replayCase(format, { name: "card", ruleset: id, record });
      expectEqual(error ?? fighters, Object.fromEntries(expected));
    });
  });

  it("does the same whether or not the account is kept", () => {
    const defences = ["ask", "best", ...ruleset.profile.defences];
    let turn = 0;
    always(({ before, task }) => {
      turn++;
      const orders = { defence: defences[turn % defences.length], counters: ["ask", "take", "decline"][turn % 3] };
      const [told, untold] = [true, false].map((narrates) => {
        const fight = clone(before);
        for (const fighter of fight.fighters) fighter.orders = orders;
        const play = new Play(fight, new RandomSource(seededRandom(1), fight), narrates);
        perform(ruleset, play, task);
        return [fight, play.moves];
      });
      expectEqual(untold, told);
    });
  });

  it("rolls only the dice that the action or the round declares", () => {
    always(
      ({ task, answers }) => {
        const declared = task.declaration ? actionOf(ruleset, task.declaration.do).dice : (ruleset.roundDice ?? []);
        expectNone(answers.filter(({ die }) => die && !declared.includes(die)));
      },
      ({ task }) => task.kind !== "initiative",
    );
  });

  it("shows only the options that the action declares, each with a default that it accepts", () => {
    always(({ before, task: { declaration } }) => {
      const action = actionOf(ruleset, declaration.do);
      const declared = action.options.map((option) => option.id);
      const fields = action.fields(before, declaration);
      expectNone(fields.filter((field) => !declared.includes(field.id)));
      if (standingRefusal(ruleset, before, declaration)) return;
      expectNone(fields.filter((field) => !accepts(field, field.value)));
    }, isAction);
  });

  it("neither loses nor duplicates a piece of gear", () => {
    const names = ({ fighters }) => fighters.flatMap(({ gear }) => gear.map(({ name }) => name)).sort();
    always(({ before, play }) => {
      expectEqual(names(play.fight), names(before));
      for (const { gear } of play.fight.fighters) expect(new Set(gear.map(({ id }) => id)).size).toBe(gear.length);
    });
  });

  it("says everything in both languages", () => {
    const faults = new Set();
    always(({ before, task: { declaration }, play, questions }) => {
      const said = [
        play.rows,
        questions,
        play.rows.map((row) => ruleset.summary?.(row)),
        play.fight.fighters.map((fighter) => ruleset.readouts?.(play.fight, fighter)),
        declaration && refusalOf(ruleset, before, declaration),
        declaration && actionOf(ruleset, declaration.do).fields(before, declaration),
      ];
      for (const fault of wordingFaults(said)) faults.add(fault);
    });
    const { words, effects } = ruleset.profile;
    const named = [
      ...ruleset.actions.flatMap(({ id }) => [`Action.${id}`, `ActionHint.${id}`]),
      ...effects.flatMap(({ id }) => [`Effect.${id}`, `EffectHint.${id}`]),
      "tactics",
    ];
    expectNone([...faults, ...wordingFaults(named.map((key) => ({ key: `${words}.${key}` })))]);
  });

  it("plays a turn by any orders to its end, and is never refused", () => {
    const kinds = new Set();
    const property = fc.property(scenarios, (scenario) => {
      const draw = drawer(scenario.seed);
      for (const { play: before } of played(scenario)) {
        if (before.fight.round === 0) continue;
        const fight = clone(before.fight);
        const ids = fight.fighters.map(({ id }) => id);
        const some = () => ids.filter(() => draw.chance(0.15));
        const by = draw.one(fight.fighters);
        const [target, aim] = [draw.one(["nearest", "weakest", ...ids]), draw.one(ruleset.profile.zones ?? [])];
        Object.assign(by.orders, { target, aim, stance: draw.one(STANCES) });
        Object.assign(fight, { onMap: true, walledOff: { [by.id]: some() }, cutOff: { [by.id]: some() } });
        const terrain = { hidden: some(), ways: Object.fromEntries(some().map((id) => [id, Infinity])) };
        const play = new Play(fight, new RandomSource(draw.random, fight), false);
        // A walk moves nobody here, and the turn must end all the same.
        for (let choices = 0, choice; (choice = choiceOf(ruleset, fight, by.id, terrain)); choices++) {
          expectNone(choices < MAX_CHOICES ? [] : [choice]);
          expectNone([choice.other, ...(choice.at ?? [])].filter((id) => terrain.hidden.includes(id)));
          kinds.add(choice.walk ?? actionOf(ruleset, choice.do).group);
          if (isWalk(choice)) takeWalk(ruleset, fight, by, choice);
          else {
            const misfit = misfitAmong(actionOf(ruleset, choice.do).fields(fight, choice), choice.options);
            const fault = refusalOf(ruleset, fight, choice) ?? misfit;
            expectNone(fault ? [choice, fault] : []);
            perform(ruleset, play, { kind: "action", declaration: choice });
          }
        }
      }
    });
    fc.assert(property, RUNS);
    expect([...kinds]).toEqual(expect.arrayContaining(["attack", "toward", "away"]));
  });

  it("rehearses from any state without touching it", () => {
    const property = fc.property(scenarios, (scenario) => {
      const fight = played(scenario).at(-1)?.play.fight ?? fightOf(format, scenario.seed);
      const kept = clone(fight);
      const { wins, allFall, undecided } = rehearse(ruleset, { fight, positions: {} }, 3, scenario.seed);
      expect(wins.reduce((sum, { share }) => sum + share.count, allFall.count + undecided.count)).toBe(3);
      expectEqual(fight, kept);
    });
    fc.assert(property, RUNS);
  });
});
