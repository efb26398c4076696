import { describe, expect, test } from "vitest";
import { caseFormat } from "../../../src/rules/diceless/case-format.ts";
import { diceless } from "../../../src/rules/diceless/index.ts";
import { withQuality } from "../../../src/rules/diceless/values.ts";
import { readCase } from "../../../src/rules/engine/cases/read-case.ts";
import { replayCase } from "../../../src/rules/engine/cases/replay.ts";
import { distance, setDistance } from "../../../src/rules/engine/fight.ts";
import { Play } from "../../../src/rules/engine/play.ts";
import { actionOf, perform, refusalOf } from "../../../src/rules/engine/task.ts";
import { ScriptedFight } from "../support/scripted-fight.js";
import { choiceOf } from "../support/tactic.js";

const written = (fighters, steps) => ({ name: "test", ruleset: "diceless", fighters: { b: {}, ...fighters }, steps });
const replay = (fighters, ...steps) => replayCase(caseFormat, written(fighters, steps));
const fightOf = (fighters) => readCase(caseFormat, written(fighters, [])).fight;
const a = (id, more) => ({ by: "a", do: id, at: "b", ...more });
const declared = (id, at = ["b"]) => ({ by: "a", do: id, at, options: {} });
const endRound = { do: "endRound" };
const refusals = ({ steps }) => steps.map(({ refused }) => refused);

function run(fight, task) {
  const play = new Play(fight, {});
  perform(diceless, play, task.kind ? task : { kind: "action", declaration: task });
  return play;
}

describe("rule 1", () => {
  test("a fighter has two actions a turn", () => {
    const result = replay({ a: {} }, a("punch"), a("kick"), a("punch"), endRound, a("punch"));
    expect(refusals(result)).toEqual([false, false, true, false, false]);
  });

  test("actions are not counted outside a combat", () => {
    const fight = { ...fightOf({ a: {} }), round: 0 };
    expect([1, 2, 3].map(() => run(fight, declared("punch")).facts.refused)).toEqual([false, false, false]);
  });

  test("turns go by current Speed", () => {
    const fight = fightOf({ a: { speed: 35 } });
    run(fight, declared("unbalance"));
    expect(run(fight, { kind: "initiative", fighters: ["a", "b"] }).facts.initiatives).toEqual({ a: 35, b: 15 });
  });

  test("at 0 Health a fighter is down and cannot act", () => {
    const result = replay({ a: { strength: 200 } }, a("punch"), { by: "b", do: "punch", at: "a" });
    expect(result.fighters.b).toMatchObject({ state: "down", health: 0 });
    expect(refusals(result)).toEqual([false, true]);
  });

  test("no result or value goes below 0", () => {
    expect(replay({ a: { strength: 5 } }, a("punch")).fighters.b.health).toBe(100);
    expect(replay({ a: { speed: 90 } }, a("unbalance"), a("kick")).fighters.b).toMatchObject({ speed: 0, health: 10 });
  });
});

describe("rule 2", () => {
  test("a move covers 5 m and half of Speed", () => {
    const fight = fightOf({ a: { speed: 25 } });
    setDistance(fight, "a", "b", 30);
    run(fight, declared("move"));
    expect(distance(fight, "a", "b")).toBe(12.5);
  });

  test("the menu does not offer standing up to one who stands", () => {
    const fight = new ScriptedFight(caseFormat, { a: {} });
    expect(fight.act("a stand").outcomes).toEqual(["standing"]);
  });

  test("standing up takes an action and gives Speed back", () => {
    const b = (id, at) => ({ by: "b", do: id, at });
    const result = replay({ a: { speed: 40 } }, a("unbalance"), b("stand"), b("punch", "a"), b("punch", "a"));
    expect(result.fighters.b.speed).toBe(20);
    expect(refusals(result)).toEqual([false, false, false, true]);
  });

  test("a thrown weapon must be picked up, by its owner or a neighbour", () => {
    const fighters = { a: { weapon: { slashing: 5 } } };
    const own = replay(fighters, a("throw"), a("slash"), { by: "a", do: "pickUp" }, endRound, a("slash"));
    expect(refusals(own)).toEqual([false, true, false, false, false]);
    const taken = replay(fighters, a("throw"), { by: "b", do: "pickUp" }, { by: "b", do: "slash", at: "a" });
    expect(taken.fighters.a.health).toBe(95);
  });

  test("a hold is kept once a turn, and only by its holder", () => {
    const steps = [a("immobilise"), endRound, { by: "c", do: "keepHold" }, a("keepHold"), a("keepHold")];
    expect(refusals(replay({ a: { strength: 35 }, c: {} }, ...steps))).toEqual([false, false, true, false, true]);
  });
});

describe("rule 3", () => {
  const armed = {
    a: { strength: 50, speed: 40, precision: 30, weapon: { slashing: 11, piercing: 13, blunt: 7 } },
    b: { strength: 60, toughness: 15, armour: { solidity: 6, rigidity: 3 } },
  };

  test.each([
    ["punch", {}, { health: 73 }],
    ["kick", {}, { health: 83 }],
    ["slash", {}, { health: 75 }],
    ["thrust", {}, { health: 71 }],
    ["bash", {}, { health: 66 }],
    ["throw", { distance: 7 }, { health: 63 }],
    ["throw", { edge: "blunt" }, { health: 66 }],
    ["shoot", { distance: 14 }, { health: 82 }],
    ["unbalance", {}, { health: 100, speed: 5 }],
    ["immobilise", {}, { health: 100, strength: 35 }],
    ["stun", {}, { health: 100, strength: 31 }],
  ])("%s %j, and the odds give its exact result", (id, more, expected) => {
    expect(replay(armed, a(id, more)).fighters.b).toMatchObject(expected);
    const fight = fightOf(armed);
    setDistance(fight, "a", "b", more.distance ?? 1);
    const odds = actionOf(diceless, id).odds(fight, { ...declared(id), options: more });
    const { health, speed = 20, strength = 60 } = expected;
    expect(odds).toMatchObject({ hit: 1, meanLoss: 100 - health, out: 0 });
    expect(odds.exact.data.result.secret).toBe(100 - health + (20 - speed) + (60 - strength));
  });

  test("the larger of the same kind stands, and different kinds add", () => {
    const fighters = { a: { strength: 40 }, b: { strength: 50 }, c: { strength: 35 } };
    const c = (id) => ({ by: "c", do: id, at: "b" });
    expect(replay(fighters, a("stun"), c("stun")).fighters.b.strength).toBe(40);
    expect(replay(fighters, c("stun"), a("stun")).fighters.b.strength).toBe(40);
    expect(replay(fighters, a("stun"), c("immobilise")).fighters.b.strength).toBe(35);
  });

  test("a stun fades by 2 a round", () => {
    const after = (rounds) => replay({ a: { strength: 35 } }, a("stun"), ...Array(rounds).fill(endRound));
    expect([0, 1, 2, 3].map((rounds) => after(rounds).fighters.b.strength)).toEqual([15, 17, 19, 20]);
  });

  test("a hold ends with a round, after its first, in which it was not kept", () => {
    const after = (...steps) =>
      replay({ a: { strength: 35 } }, a("immobilise"), endRound, ...steps).fighters.b.strength;
    expect(after()).toBe(15);
    expect(after(endRound)).toBe(20);
    expect(after(a("keepHold"), endRound)).toBe(15);
    expect(after(a("keepHold"), endRound, endRound)).toBe(20);
  });

  test("at the table, a blow needs reach and a shot needs a weapon that shoots", () => {
    const fight = fightOf(armed);
    setDistance(fight, "a", "b", 3);
    const reasons = ["slash", "shoot", "throw"].map((id) => refusalOf(diceless, fight, declared(id))?.reason.key);
    expect(reasons).toEqual(["Diceless.Refusal.outOfReach", "Diceless.Refusal.notRanged", undefined]);
  });

  test("a quiet round makes no card", () => {
    expect(run(fightOf({ a: {} }), { kind: "endRound" }).rows).toEqual([]);
  });
});

test.each([
  [20, "good", "new", 26],
  [2, "good", "new", 4],
  [25, "normal", "new", 28],
  [25, "normal", "damaged", 22],
  [10, "poor", "torn", 4],
  [1, "poor", "tattered", 0],
  [0, "good", "new", 0],
])("rule 4: %i, %s and %s, is worth %i", (base, make, state, expected) => {
  expect(withQuality(base, { make, state })).toBe(expected);
});

test("rule 5: an action has a short summary, and the end of a round has none", () => {
  const fight = fightOf({ a: { strength: 35 } });
  expect(diceless.summary(run(fight, declared("stun")).rows[0])).toMatchObject({
    key: "Diceless.Summary.stunned",
    data: { action: { key: "Diceless.Action.stun" }, target: { fighter: "b" }, result: 5 },
  });
  expect(diceless.summary(run(fight, { kind: "endRound" }).rows[0])).toBeNull();
});

test("a rehearsed fighter unbalances when that pays, strikes, then stops", () => {
  const fight = fightOf({ a: { speed: 40 }, b: { speed: 35, toughness: 10 } });
  const done = [];
  for (let next; (next = choiceOf(diceless, fight, fight.fighters[1].id)); run(fight, next)) done.push(next.do);
  expect(done).toEqual(["unbalance", "kick"]);
});
