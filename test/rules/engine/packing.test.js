import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pack, unpackChangeSets, unpackRecord, unpackRows } from "../../../src/data/card-packing.ts";
import { differenceOf, withDifference } from "../../../src/data/difference.ts";
import { loadCaseFormat, RULESET_IDS } from "../../../src/rules/case-formats.ts";
import { changesBetween } from "../../../src/rules/engine/changes.ts";
import { clone, distance, setDistance } from "../../../src/rules/engine/fight.ts";
import { putEffect } from "../../../src/rules/engine/fighter.ts";
import { rollFaces, seededRandom } from "../../../src/rules/engine/random.ts";
import { RecordError, Replay, resume, storedAnswer, storedDie } from "../../../src/rules/engine/record.ts";
import { trimmed, withNeededDistances } from "../../../src/rules/engine/trim.ts";
import { episodes, fightOf, scenarios } from "./support/episodes.js";
import { hitTask, toy, toyFight, toyFighter } from "./support/toy.js";

const uuidOf = (name) => `Scene.${"s".repeat(16)}.Token.${name.padEnd(16, "0")}`;
const contentsOf = (record, rows = []) => ({ record, rows, waiting: null, changeSets: [] });
const crowd = (size, more) => Array.from({ length: size }, (_, index) => toyFighter(`f${index}`, more));

describe("a packed card", () => {
  it.each(RULESET_IDS)("reads back as it was written (%s)", async (id) => {
    const format = await loadCaseFormat(id);
    const played = fc.sample(scenarios, { seed: 1, numRuns: 6 }).flatMap((one) => [...episodes(format, one)]);
    expect(played.length).toBeGreaterThan(40);
    for (const { before, task, play, answers } of played) {
      const record = { fight: before, tasks: [task], answers: [...answers, { present: play.fight }] };
      const written = { record, rows: play.rows, changeSets: [{ changes: changesBetween(before, play.fight) }] };
      const contents = JSON.parse(JSON.stringify(written).replace(/"([a-d])"/g, (_, name) => `"${uuidOf(name)}"`));
      const cast = [{ id: uuidOf("b") }];
      const card = { cast, packed: pack({ ...contents, waiting: null }, cast) };
      expect({ record: unpackRecord(card), rows: unpackRows(card), changeSets: unpackChangeSets(card) }).toEqual(
        contents,
      );
      expect(JSON.stringify({ ...card.packed, others: [] })).not.toContain("Scene.");
    }
  });

  it.each(["#0", "## #12#", `l'épée "d'or"`, "\\'", `${uuidOf("a")}7`])("keeps the name %s as it was typed", (name) => {
    const rows = [{ title: { key: "Toy.title", data: { name } }, outcome: null, tone: "hit", notes: [], steps: [] }];
    const cast = [{ id: uuidOf("a") }];
    expect(unpackRows({ cast, packed: pack(contentsOf(null, rows), cast) })).toEqual(rows);
  });

  it("stores a later snapshot as what changed, and leaves the earlier parts as they were", () => {
    const fight = toyFight(...crowd(30));
    const present = clone(fight);
    present.fighters[7].pools.hp = 3;
    const record = { fight, tasks: [], answers: [{ die: "attack", faces: [5] }] };
    const first = pack(contentsOf(record), []);
    const second = pack(contentsOf({ ...record, answers: [...record.answers, { present }] }), [], first);
    const since = "{'since':{'fighters':{'7':{'pools':{'hp':3}}}}}";
    expect(second).toEqual({ ...first, answers: { ...first.answers, 1: since } });
    expect(unpackRecord({ cast: [], packed: pack(contentsOf(record), [], second) })).toEqual(record);
  });

  it("rebuilds any data from a difference, with its keys in order", () => {
    const { tree } = fc.letrec((tie) => ({
      tree: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(null, 0, 1, "a"),
        fc.array(tie("tree"), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom("a", "length", "==a", "0"), tie("tree"), { maxKeys: 2 }),
      ),
    }));
    const rebuilds = (one, other) => {
      const [before, after] = [{ one }, { one: other }];
      expect(JSON.stringify(withDifference(before, differenceOf(before, after)))).toBe(JSON.stringify(after));
    };
    fc.assert(fc.property(tree, tree, rebuilds), { seed: 1, numRuns: 2000 });
  });
});

describe("a trimmed record", () => {
  it("keeps the distances that a rule can read, and has the others far", () => {
    const fight = toyFight(...["a", "b", "near", "far", "held"].map((id) => toyFighter(id)));
    putEffect(fight.fighters[4], "lame", { by: "far" });
    const pairs = [["a", "b", 40], ["a", "near", 3], ["a", "far", 9], ["near", "far", 6], ["far", "held", 7]]; // prettier-ignore
    for (const pair of pairs) setDistance(fight, ...pair);
    const lean = withNeededDistances(fight, [hitTask("a", "b")]);
    expect(pairs.map(([one, other]) => distance(lean, one, other))).toEqual([40, 3, 9999, 9999, 7]);
  });

  it("keeps those whom other dice could bring in: a holder, and bystanders where they count", () => {
    const fight = toyFight(...["a", "b", "holder", "near", "far"].map((id) => toyFighter(id)));
    putEffect(fight.fighters[1], "lame", { by: "holder" });
    setDistance(fight, "a", "near", 2);
    setDistance(fight, "a", "far", 4);
    const record = { fight, tasks: [hitTask("a", "b")], answers: [{ die: "attack", faces: [5] }] };
    const keptBy = (ruleset) => trimmed(ruleset, record, ["a", "b"], []).fight.fighters.map(({ id }) => id);
    expect(keptBy(toy)).toEqual(["a", "b", "holder"]);
    expect(keptBy({ ...toy, profile: { ...toy.profile, bystanderMetres: 3 } })).toEqual(["a", "b", "holder", "near"]);
  });
});

describe("a replay", () => {
  /** Gives every die a 2. @returns how many times the rules began an action or an initiative. */
  function timesPlayed(fighters, tasks) {
    let times = 0;
    const counted = (rule) => (play, given) => (times++, rule(play, given));
    const actions = toy.actions.map((action) => ({ ...action, run: counted(action.run) }));
    const record = { fight: toyFight(...fighters), tasks, answers: [] };
    const replay = new Replay({ ...toy, actions, initiative: counted(toy.initiative) }, record);
    let progress;
    while ((progress = replay.advance()).need) {
      for (const die of replay.diceDue(progress.need.die, progress.play)) replay.add(storedDie(die, [2]));
    }
    expect(progress.play).toEqual({ ...resume(toy, replay.record).play, source: expect.anything() });
    return times;
  }

  it.each(RULESET_IDS)("comes to the same play one answer at a time as in one go (%s)", async (id) => {
    const format = await loadCaseFormat(id);
    const random = seededRandom(1);
    for (const scenario of fc.sample(scenarios, { seed: 2, numRuns: 5 })) {
      const tasks = [...episodes(format, scenario)].map(({ task }) => task);
      const replay = new Replay(format.ruleset, { fight: fightOf(format, scenario.seed), tasks, answers: [] });
      let progress;
      while ((progress = replay.advance()).need) {
        const { die, question } = progress.need;
        if (question) replay.add(storedAnswer(question, { option: question.best() }));
        else
          for (const due of replay.diceDue(die, progress.play)) replay.add(storedDie(due, rollFaces(random, due.dice)));
      }
      expect(progress.play).toEqual({ ...resume(format.ruleset, replay.record).play, source: expect.anything() });
    }
  });

  it("plays each of thirty attacks a few times, and not once for every later die", () => {
    const fighters = crowd(30);
    const tasks = fighters.map(({ id }) => hitTask(id, "target"));
    expect(timesPlayed([...fighters, toyFighter("target", { hp: 99 })], tasks)).toBeLessThanOrEqual(3 * 30);
  });

  it("finds the initiative dice of 140 fighters without starting again for each", () => {
    const fighters = crowd(140);
    const task = { kind: "initiative", fighters: fighters.map(({ id }) => id) };
    expect(timesPlayed(fighters, [task])).toBeLessThanOrEqual(3 * 140 + 1);
  });

  it.each([
    ["another formula", { formula: "1d8", faces: [5] }],
    ["no formula, and a face too high", { faces: [7] }],
    ["no formula, and a die too many", { faces: [1, 2] }],
  ])("does not read a die with %s as its own", (_, die) => {
    const record = { fight: toyFight(...crowd(2)), tasks: [hitTask("f0", "f1")], answers: [{ die: "attack", ...die }] };
    expect(() => resume(toy, record)).toThrow(new RecordError('answer 1 should be the die "attack", on 1d6'));
  });
});
