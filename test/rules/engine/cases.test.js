import { describe, expect, it } from "vitest";
import { casesIn } from "../../../src/rules/engine/cases/case-file.ts";
import { oddsOfCase } from "../../../src/rules/engine/cases/case-odds.ts";
import { replayCase } from "../../../src/rules/engine/cases/replay.ts";
import { hitTask, toyFight, toyFighter, toyFormat } from "./support/toy.js";

const hit = (more) => ({ by: "a", do: "hit", at: "b", dice: { attack: 3 }, ...more });
const fighters = { a: {}, b: { hp: 20, shield: true } };
const caseOf = (steps, more) => ({ name: "test", ruleset: "toy", fighters, steps, ...more });
const replay = (...written) => replayCase(toyFormat, caseOf(...written));
const twoDice = { fighters: { ...fighters, a: { dice: 2 } } };

describe("a case", () => {
  it("gives every die of a name its number, and uses a list in order", () => {
    expect(replay([hit()], twoDice).fighters.b.hp).toBe(14);
    expect(replay([hit({ dice: { attack: [1, 4, 99] } })], twoDice).fighters.b.hp).toBe(15);
  });

  it("begins each turn once a round, and not for a refused step", () => {
    expect(replay([hit({ distance: 5 })]).fighters.a.turns).toBe(0);
    const result = replay([hit(), hit(), { do: "endRound" }, hit()]);
    expect(result.steps.map(({ refused }) => refused)).toEqual([false, true, false, false]);
    expect(result.fighters).toMatchObject({ a: { turns: 2 }, b: { turns: 1, hp: 14 } });
  });

  it("takes the ruleset's initial settings unless it states others", () => {
    const six = [hit({ dice: { attack: 6 } })];
    expect(replay(six).steps[0].pushed).toEqual([]);
    expect(replay(six, { settings: { pushes: true } }).steps[0].pushed).toEqual(["b"]);
  });

  it("reads numbers as people type them, and leaves what was written alone", () => {
    const typed = Object.freeze({ a: {}, b: Object.freeze({ hp: " 20 ", shield: true }) });
    const result = replay([hit({ distance: "1,5", dice: { attack: ["+3"] } })], { fighters: typed, expect: 7 });
    expect(result).toEqual(replay([hit()]));
  });

  it.each([
    [[hit()], { step: [] }, 'unknown key "step"'],
    [undefined, {}, "steps: expected a list, got undefined"],
    [[hit({ defense: "block" })], {}, 'step 1: unknown key "defense"'],
    [[hit({ defence: "duck" })], {}, 'step 1, defence: expected "block" or "none", got "duck"'],
    [[hit(), hit({ by: "z" })], {}, 'step 2, by: unknown fighter "z"'],
    [[hit({ at: ["b", "z"] })], {}, 'step 1, at #2: unknown fighter "z"'],
    [[{ do: "hit", at: "b" }], {}, 'step 1: missing key "by"'],
    [[{ by: "a", do: "hit" }], {}, 'step 1: missing key "at"'],
    [[{ by: "a", do: "endRound" }], {}, 'step 1: "endRound" takes neither "by" nor "at"'],
    [[hit({ do: "dance" })], {}, 'step 1: unknown action "dance"'],
    [[hit({ dice: { attack: 7 } })], {}, 'step 1: impossible die "attack": a d6 cannot show 7'],
    [[hit({ dice: { attack: 2.5 } })], {}, 'step 1: impossible die "attack": a d6 cannot show 2.5'],
    [[hit({ dice: {} })], {}, 'step 1: missing die "attack" (a d6)'],
    [[hit({ dice: { attack: [2] } })], twoDice, 'step 1: missing die "attack" (a d6): its list stops after 1'],
    [[hit({ dice: { dommage: 2 } })], {}, 'step 1, dice: unknown key "dommage"'],
    [[hit({ dice: [3] })], {}, "step 1, dice: expected an object, got a list"],
    [[hit({ distance: "1,500" })], {}, 'step 1, distance: expected a number, got "1,500"'],
    [[hit({ distance: -1 })], {}, "step 1, distance: -1 is below the minimum of 0"],
    [[], { fighters: { a: { hp: "7,5" } } }, 'fighter "a", hp: expected a whole number, got 7.5'],
    [[], { fighters: { a: { pv: 3 } } }, 'fighter "a": unknown key "pv"'],
    [[], { fighters: { constructor: {} } }, 'fighters, #1: "constructor" cannot be a fighter\'s id'],
    [[], { settings: { shoves: true } }, 'settings: unknown key "shoves"'],
    [Array(2001).fill(hit()), {}, "steps: 2001 steps, and the limit is 2000"],
    [[hit({ at: Array(31).fill("b") })], {}, "step 1, at: 31 targets, and the limit is 30"],
    [[], { fighters: { ...Array(201).fill({}) } }, "fighters: 201 fighters, and the limit is 200"],
  ])("names its mistake (%#)", (steps, more, error) => {
    expect(replay(steps, more)).toEqual({ name: "test", error });
  });
});

describe("a card copied as a case", () => {
  const fight = toyFight(toyFighter("a"), toyFighter("b", { shield: true }));
  const five = { die: "attack", faces: [5] };
  const block = { question: "defence", option: "block" };
  const replayCard = (answers, more) =>
    replayCase(toyFormat, {
      name: "card",
      ruleset: "toy",
      record: { fight, tasks: [hitTask("a", "b")], answers, ...more },
    });

  it("gives the usual result, as one step", () => {
    const { fighters, steps, waiting } = replayCard([five, block]);
    expect([fighters.b.hp, steps, waiting]).toEqual([8, [{ refused: false, pushed: [] }], undefined]);
  });

  it("says what an unfinished card waits for", () => {
    expect(replayCard([]).waiting).toEqual({ fighter: "a", die: "attack" });
    expect(replayCard([five]).waiting).toEqual({ fighter: "b", question: "defence" });
  });

  it.each([
    [[{ die: "attack", faces: [9] }], {}, 'record.answers #1: impossible die "attack": a d6 cannot show 9'],
    [[block], {}, 'record.answers #1: expected the die "attack"'],
    [[five, { ...block, option: "duck" }], {}, 'record.answers #2: "duck" cannot be chosen here'],
    [[five, block, five], {}, "record.answers #3: the action is over before this answer"],
    [[], { tasks: [hitTask("a", "z")] }, 'record.tasks: unknown fighter "z"'],
    [[], { fight: toyFight(toyFighter("a", { sheet: {} })) }, 'record.fight.fighters #1.sheet: missing key "hpMax"'],
  ])("names its mistake (%#)", (answers, more, error) => {
    expect(replayCard(answers, more)).toEqual({ name: "card", error });
  });
});

describe("a case's odds", () => {
  const odds = (step) => oddsOfCase(toyFormat, caseOf([step, hit({ defence: "block" })]));

  it("are those of the first step, with its defence and without its dice", () => {
    expect(odds(hit({ dice: { attack: 99 } }))).toEqual({ name: "test", harmed: 1, meanLoss: 3.5, out: 0 });
    expect(odds(hit({ defence: "block", dice: {} })).meanLoss).toBe(1.5);
  });

  it("are nil for a refused step", () => {
    expect(odds(hit({ distance: 5 }))).toEqual({ name: "test", harmed: 0, meanLoss: 0, out: 0 });
  });
});

describe("a case file", () => {
  it.each([
    [" \n", "the file is empty"],
    ['{"a": 1,\r\n}', 'line 2, column 1: broken JSON: expected a key in straight double quotes, found "}"'],
    ['{"a": 1,5}', 'line 1, column 9: broken JSON: expected a key in straight double quotes, found "5"'],
    ['{"a": 1d8}', 'line 1, column 8: broken JSON: "d8" is neither a number nor text in straight double quotes'],
    ['[{"a": “b”}]', 'line 1, column 8: broken JSON: "“b”" is neither a number nor text in straight double quotes'],
    ['{"a": "b\n}', "line 1, column 7: broken JSON: text with no closing quote"],
    ['{"a": "b\tc"}', "line 1, column 7: broken JSON: text with a tab or another control character in it"],
    ['{"a": "C:\\Users"}', "line 1, column 7: broken JSON: write a backslash as \\\\"],
    ["{}\n// note", "line 2, column 1: broken JSON: comments are not allowed"],
    ["[{}", "line 1, column 4: broken JSON: expected a comma or ], found the end of the file"],
    ["{}\n{}", 'line 2, column 1: broken JSON: expected the end of the file, found "{"'],
    ["[".repeat(100_000), "line 1, column 52: nested more than 50 levels deep"],
  ])("says where its JSON is broken (%#)", (text, message) => {
    expect(() => casesIn(text)).toThrow(message);
  });

  it("holds a duplicate key against its own case only", () => {
    const entries = casesIn('[{"a": 1, "expect": {"b": 1, "b": 2}},\n {"a": {"b": 1, "\\u0062": 2}}]');
    expect(entries.map(({ duplicate }) => duplicate?.message)).toEqual([
      undefined,
      'line 2, column 17: duplicate key "b"',
    ]);
  });
});
