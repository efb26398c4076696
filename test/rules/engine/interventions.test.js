import { describe, expect, test } from "vitest";
import { caseFormat as hunter } from "../../../src/rules/daemon-hunter/cases/format.ts";
import { caseFormat as dicePool } from "../../../src/rules/dice-pool/case-format.ts";
import { caseFormat as diceless } from "../../../src/rules/diceless/case-format.ts";
import { putEffect } from "../../../src/rules/engine/fighter.ts";
import { MAX_REACHED } from "../../../src/rules/engine/intervention.ts";
import { caseFormat as percentile } from "../../../src/rules/percentile/case-format.ts";
import { caseFormat as rollUnder } from "../../../src/rules/roll-under/case-format.ts";
import { ScriptedFight } from "../support/scripted-fight.js";
import { wordingFaults } from "./support/wording.js";

function open(format, fighters = { a: {} }) {
  const scene = new ScriptedFight(format, fighters);
  const gm = (id, options = {}, dice = {}, more = {}) =>
    scene.perform({ kind: "intervention", do: id, fighters: ["a"], options, ...more }, dice);
  return { scene, gm, pools: () => ({ ...scene.fighter("a").pools }), result: () => scene.result("a") };
}

describe.each([hunter, dicePool, diceless, percentile, rollUnder].map((format) => [format.ruleset.profile.id, format]))(
  "%s",
  (_, format) => {
    const spared = format === percentile ? { risk: 100 } : {};

    test.each([
      ["abc", "unreadable"],
      [1.5, "unreadable"],
      [true, "unreadable"],
      ["9999d9999", "tooManyDice"],
      ["1d0", "noSides"],
      [1e6, "tooLarge"],
      [-3, "negative"],
      ["−1d6", "negative"],
      [" ", "missing"],
      [undefined, "missing"],
    ])("the amount %j is refused as %s", (amount, problem) => {
      const { gm } = open(format);
      for (const id of ["harm", "heal"])
        expect(gm(id, { amount })).toMatchObject({ refused: true, outcomes: [problem] });
    });

    test("an amount is read as it is typed", () => {
      const [typed, plain] = [open(format), open(format)];
      const full = typed.pools();
      typed.gm("harm", { amount: "1D8 + 2" }, { damage: 2, ...spared });
      plain.gm("harm", { amount: " 4 " }, spared);
      expect(typed.pools()).toEqual(plain.pools());
      expect(typed.pools()).not.toEqual(full);
    });

    test.each([
      ["heal", { amount: 50 }],
      ["rest", {}],
    ])("%s stops at full health, and does nothing for the dead", (id, options) => {
      const { scene, gm, pools } = open(format);
      const full = pools();
      gm("harm", { amount: 4 }, spared);
      gm(id, options);
      expect(pools()).toEqual(full);
      gm("harm", { amount: 4 }, spared);
      const hurt = pools();
      putEffect(scene.fighter("a"), "dead");
      gm(id, options);
      expect(pools()).toEqual(hurt);
    });

    test("every control has its words", () => {
      const { fight } = open(format).scene;
      const controls = format.ruleset.interventions.map((one) => [
        { key: `Intervention.Name.${one.id}` },
        one.controls(fight).map(({ label, options }) => [label, options]),
      ]);
      expect(wordingFaults(controls)).toEqual([]);
    });
  },
);

test.each([
  ["harm", { amount: 1, pirce: true }, {}, "noOption"],
  ["harm", { amount: 1, pierce: "yes" }, {}, "choice"],
  ["harm", { amount: 1, condition: "held" }, {}, "choice"],
  ["harm", { amount: 1, turns: 1.5 }, {}, "whole"],
  ["harm", { amount: 1, name: "x".repeat(101) }, {}, "text"],
  ["harm", { amount: 1 }, { fighters: [] }, "nobody"],
  ["harm", { amount: 1 }, { fighters: ["a", "a"] }, "repeatedTarget"],
  ["harm", { amount: 1 }, { fighters: ["z"] }, "fighterGone"],
  ["harm", { amount: 1 }, { fighters: Array(MAX_REACHED + 1).fill("a") }, "tooMany"],
  ["harm", { amount: 1 }, { opponent: "b" }, "noOption"],
  ["fall", { height: -1 }, {}, "number"],
  ["fall", { height: NaN }, {}, "number"],
  ["check", {}, {}, "nothingAsked"],
  ["check", { skill: "juggling" }, {}, "choice"],
  ["check", { skill: "stealth" }, { opponent: "a" }, "ownOpponent"],
])("%s with %j and %j is refused: %s", (id, options, more, reason) => {
  expect(open(hunter, { a: {}, b: {} }).gm(id, options, {}, more).outcomes).toEqual([reason]);
});

test.each([dicePool, diceless, percentile, rollUnder])(
  "the small rulesets have no check and no fall (%$)",
  (format) => {
    for (const id of ["check", "fall"]) expect(open(format).gm(id).outcomes).toEqual(["unknown"]);
  },
);

test("dice pool: boxes go on the chosen track, Stun overflows, and Physical past 10 + Body kills", () => {
  const { gm, result } = open(dicePool);
  gm("harm", { amount: 12, pool: "stun" });
  expect(result()).toMatchObject({ stun: 10, physical: 2, state: "down" });
  gm("heal", { amount: 1, pool: "stun" });
  expect(result()).toMatchObject({ stun: 9, physical: 2, state: "up" });
  gm("harm", { amount: 13 });
  expect(result().state).toBe("dead");
});

test("diceless: at 0 Health a fighter is down, until it is healed", () => {
  const { gm, result } = open(diceless);
  gm("harm", { amount: 130 });
  expect(result()).toMatchObject({ health: 0, state: "down" });
  gm("heal", { amount: 5 });
  expect(result()).toMatchObject({ health: 5, state: "up" });
});

test("percentile: new wounds bring the risk of death, once", () => {
  const { gm, result } = open(percentile);
  gm("harm", { amount: 2 }, { risk: [10], survive: 1, coma: 2 });
  expect(result()).toMatchObject({ wounds: 2, conditions: ["coma"] });
  gm("harm", { amount: 4 }, { survive: 100 });
  expect(result().state).toBe("dead");
});

test("roll-under: Protection stops nothing, Stamina can be chosen, and a holder who goes down lets go", () => {
  const { scene, gm, pools } = open(rollUnder, { a: { protection: 5 }, b: {} });
  putEffect(scene.fighter("b"), "locked", { by: "a" });
  gm("harm", { amount: 7, pool: "staminaSpent" });
  gm("harm", { amount: 30 });
  expect(pools()).toEqual({ life: 0, staminaSpent: 7 });
  expect([scene.result("a").state, scene.result("b").conditions]).toEqual(["down", []]);
  gm("rest");
  expect(pools()).toEqual({ life: 30, staminaSpent: 0 });
});
