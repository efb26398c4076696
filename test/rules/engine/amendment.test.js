import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadCaseFormat, RULESET_IDS } from "../../../src/rules/case-formats.ts";
import { daemonHunter } from "../../../src/rules/daemon-hunter/index.ts";
import { Amendment, historyOf } from "../../../src/rules/engine/amendment.ts";
import { changesBetween } from "../../../src/rules/engine/changes.ts";
import { D20, dice } from "../../../src/rules/engine/dice.ts";
import { whyImpossible } from "../../../src/rules/engine/faces.ts";
import { clone } from "../../../src/rules/engine/fight.ts";
import { putEffect } from "../../../src/rules/engine/fighter.ts";
import { KeptAnswers } from "../../../src/rules/engine/kept.ts";
import { netChanges, replaceChanges } from "../../../src/rules/engine/net-changes.ts";
import { rollFaces } from "../../../src/rules/engine/random.ts";
import { diceIn, Replay, resume, storedAnswer, storedDie } from "../../../src/rules/engine/record.ts";
import { reverse } from "../../../src/rules/engine/undo.ts";
import { armed, read } from "../daemon-hunter/support.js";
import { drawer, episodes, scenarios } from "./support/episodes.js";
import { canonical, expectEqual } from "./support/equality.js";

const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.FIGHTS ?? 10) };

/** Plays a record on, from `memory` and else from `supply`, which gives nothing to stop. `fresh` is what was new. */
function playOn(ruleset, record, memory, supply = () => undefined) {
  const [replay, fresh] = [new Replay(ruleset, record), []];
  for (;;) {
    const { play, need } = replay.advance();
    const known = need && memory.recall(play, need);
    const answer = known ?? (need && supply(need));
    if (!answer) return { play, need, fresh, record: { ...replay.record, kept: need ? memory.kept : undefined } };
    if (!known) fresh.push(answer.die ?? answer.question);
    replay.add(answer);
  }
}

function amend(ruleset, record, roll, faces, supply, now) {
  const amendment = new Amendment(ruleset, historyOf(ruleset, record), roll, faces, now);
  const result = playOn(ruleset, amendment.start, amendment, supply);
  return { ...result, changes: amendment.changesIn(result.play) };
}

/** As a snapshot of the world would read. */
function stored(fight) {
  const copy = clone(fight);
  for (const gear of copy.fighters.flatMap((fighter) => fighter.gear)) delete gear.takenFrom;
  return copy;
}

describe.each(RULESET_IDS.filter((id) => id !== "diceless"))("%s, in any fight", (id) => {
  it("changing a die equals having rolled it, twice over, and an undo restores everything", async () => {
    const format = await loadCaseFormat(id);
    const { ruleset } = format;
    let [changed, branched] = [0, 0];
    const property = fc.property(scenarios, (scenario) => {
      const draw = drawer(scenario.seed);
      const supply = ({ die, question }) =>
        die
          ? storedDie(die, rollFaces(draw.random, die.dice))
          : storedAnswer(question, { option: draw.one(question.options.filter(({ refusal }) => !refusal)).id });
      for (const { before, task, answers, play } of episodes(format, scenario)) {
        if (task.kind === "initiative" || !answers.some(({ die }) => die)) continue;
        let record = { fight: before, tasks: [task], answers };
        let world = stored(play.fight);
        const applied = changesBetween(before, play.fight);
        for (let time = 0; time < 2; time++) {
          const { rolls } = historyOf(ruleset, record);
          const roll = draw.between(0, rolls.length - 1);
          const same = amend(ruleset, record, roll, rolls[roll].faces);
          expectEqual([same.need, same.play.rows], [null, resume(ruleset, record).play.rows]);

          const faces = rollFaces(draw.random, rolls[roll].dice);
          const amended = amend(ruleset, record, roll, faces, supply);
          const facesIn = (one) => diceIn(one).map((die) => die.faces);
          expectEqual(facesIn(amended.record).slice(0, roll + 1), [...facesIn(record).slice(0, roll), faces]);

          const moved = clone(world);
          replaceChanges(ruleset, moved, applied, amended.changes);
          expectEqual(canonical(moved), canonical(resume(ruleset, amended.record).play.fight));
          applied.push(...changesBetween(world, moved));
          [world, record] = [stored(moved), amended.record];
          changed++;
          if (amended.fresh.length > 0) branched++;
        }
        reverse(ruleset, world, netChanges(applied));
        expectEqual(canonical(world), canonical(before));
      }
    });
    fc.assert(property, RUNS);
    expect(branched).toBeGreaterThan(0);
    expect(changed).toBeGreaterThan(branched);
  });

  it("a wait before each die, as for real ones, changes nothing", async () => {
    const format = await loadCaseFormat(id);
    let waits = 0;
    const property = fc.property(scenarios, (scenario) => {
      for (const { before, task, answers, play } of episodes(format, scenario)) {
        if (task.kind !== "action") continue;
        const replay = new Replay(format.ruleset, { fight: before, tasks: [task], answers: [] });
        for (const answer of answers) {
          if (answer.die && ++waits) replay.add({ present: clone(replay.advance().play.fight) });
          replay.add(answer);
        }
        const { fight, rows, moves } = replay.advance().play;
        expectEqual([fight, rows, moves], [play.fight, play.rows, play.moves]);
      }
    });
    fc.assert(property, RUNS);
    expect(waits).toBeGreaterThan(0);
  });
});

describe("a record that is played again", () => {
  const strike = (by, ...at) => ({ kind: "action", declaration: { by, do: "strike", at, options: {} } });
  const hp = ({ fighters }, id = "b") => fighters.find((fighter) => fighter.id === id).pools.hp;
  const written = (record) =>
    record.answers.flatMap(({ die, faces, option }) => (die ? `${die} ${faces}` : (option ?? [])));

  /** A number is a die, a word is a choice, and a function is what another card does meanwhile. */
  function recordOf(tasks, script, b = { hp: 30 }) {
    const { fight } = read({ a: armed(), b: armed(undefined, b), c: armed() });
    const replay = new Replay(daemonHunter, { fight: { ...fight, round: 0 }, tasks, answers: [] });
    for (const step of script) {
      const { play, need } = replay.advance();
      if (typeof step === "function") replay.add({ present: step(clone(play.fight)) });
      else replay.add(scripted([step])(need));
    }
    return replay.record;
  }

  const scripted = (script) => (need) => {
    const step = script.shift();
    if (step === undefined) return undefined;
    return need.die ? storedDie(need.die, [step]) : storedAnswer(need.question, { option: step });
  };
  const change = (record, roll, face, script = [], now) =>
    amend(daemonHunter, record, roll, [face], scripted(script), now);
  const wounding = (amount) => (fight) => ((fight.fighters[1].pools.hp -= amount), fight);

  it.each([
    ["the next blow", [strike("a", "b", "b")]],
    ["the next attacker", [strike("a", "b"), strike("c", "b")]],
    ["the same attacker's next action", [strike("a", "b"), strike("a", "b")]],
  ])("hands no die of a blow that now misses to %s", (_, tasks) => {
    const record = recordOf(tasks, [10, "none", 11, 6, 12, "none", 13, 2]);
    const { record: after, play, fresh } = change(record, 0, 1);
    expect(written(after)).toEqual(["attack 1", "attack 12", "none", "pierce 13", "damage 2"]);
    expect([hp(play.fight), fresh]).toEqual([28, []]);
  });

  it("asks for what is new, and keeps the rest until it has been answered", () => {
    const open = change(recordOf([strike("a", "b", "b")], [1, 12, "none", 13, 2]), 0, 10);
    expect([open.need.question.id, written(open.record)]).toEqual(["defence", ["attack 10"]]);
    const record = clone(open.record);
    const done = playOn(daemonHunter, record, new KeptAnswers(record.kept), scripted(["none", 11, 6]));
    expect(done.fresh).toEqual(["defence", "pierce", "damage"]);
    expect(written(done.record).slice(4)).toEqual(["attack 12", "none", "pierce 13", "damage 2"]);

    const back = change(record, 0, 1);
    expect([back.need, written(back.record)]).toEqual([
      null,
      ["attack 1", "attack 12", "none", "pierce 13", "damage 2"],
    ]);
  });

  it("remembers the face that was rolled, through a second change", () => {
    const twice = change(change(recordOf([strike("a", "b")], [10, "none", 11, 6]), 2, 3).record, 2, 4);
    expect(diceIn(twice.record)[2]).toMatchObject({ faces: [4], was: [6] });
  });

  it("keeps what another card did meanwhile, without its own former blow", () => {
    const record = recordOf([strike("a", "b", "b")], [10, "none", 11, 6, 12, wounding(10), "none", 13, 2]);
    const softer = change(record, 2, 1);
    expect(hp(softer.play.fight)).toBe(30 - 1 - 10 - 2);
    const own = softer.changes.reduce((sum, { kind, from, to }) => (kind === "pool" ? sum + to - from : sum), 0);
    expect(own).toBe(-3);
  });

  it("keeps it too when the question that waited is no longer asked", () => {
    const record = recordOf([strike("a", "b", "b")], [10, wounding(10), "none", 11, 6, 12, "none", 13, 2]);
    expect(hp(change(record, 0, 1).play.fight)).toBe(30 - 10 - 2);
  });

  it("asks a new question against the world as it is now", () => {
    const record = recordOf([strike("a", "b")], [1]);
    const now = { world: wounding(27)(clone(record.fight)), changes: [], moves: [] };
    const { play } = change(record, 0, 10, ["none", 11, 6], now);
    expect([hp(play.fight), play.rows[0].outcome.key]).toEqual([0, "Hunter.Outcome.felled"]);
  });

  it("moves a fight by the difference only", () => {
    const { fight } = recordOf([], []);
    const blow = (damage, turns) => {
      const after = wounding(damage)(clone(fight));
      putEffect(after.fighters[1], "dazed", { turns });
      return changesBetween(fight, after);
    };
    const since = wounding(2)(clone(fight));
    putEffect(since.fighters[1], "dazed", { turns: 1 });
    replaceChanges(daemonHunter, since, blow(6, 2), blow(8, 2));
    expect(since.fighters[1]).toMatchObject({ pools: { hp: 26 }, effects: [{ id: "dazed", turns: 1 }] });
  });
});

it("names what is wrong with a face", () => {
  const why = (...args) => whyImpossible(...args)?.key;
  expect([0, 21, 1.5, NaN].map((face) => why(D20, [face]))).toEqual(Array(4).fill("Die.impossible"));
  expect([why(D20, ["3"]), why(D20, [3, 3]), why(D20, [20])]).toEqual(["Die.missing", "Die.howMany", undefined]);
  expect([why(dice(2, 6), [9, 1]), why({ ...dice(2, 6), open: true }, [9, 1])]).toEqual(["Die.impossible", undefined]);
});
