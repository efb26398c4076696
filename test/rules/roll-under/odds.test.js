import { expect, it } from "vitest";
import { disagreementIn, Sample } from "../odds/agreement.js";
import { byOrders } from "../odds/situations.js";
import { brawl } from "./support.js";

it("gives the odds that a pencil does", () => {
  const { hit, meanLoss } = brawl().odds("a attack b");
  expect(hit).toBeCloseTo(3 / 20 + 7 / 20 / 2, 12);
  expect(meanLoss).toBeCloseTo(10 / 20 + 3.5 * (1 / 20 + 7 / 20 / 2), 12);
});

it("counts the free attack on one who is off balance, until its first parry", () => {
  const scene = brawl({ unarmed: 18, strength: 18 }, { unarmed: 4, dexterity: 18 });
  scene.fighter("b").combat.offBalance = 9;
  const declaration = { by: "a", do: "throw", at: ["b"], options: {} };
  const situation = { ruleset: scene.format.ruleset, fight: scene.fight, declaration, answer: byOrders };
  expect(disagreementIn([new Sample({ ...situation, odds: scene.odds("a throw b") }, 1).play(10_000)])).toBeNull();
});

it("counts a feint's damage in the odds shown to the defender", () => {
  const [question] = brawl().act("a feint b", { feint: 1, feintOpposed: 20, attack: 19 }).asked;
  expect(question.odds("none").meanLoss).toBeCloseTo(11.5 / 20 + (5 * 13) / 20, 12);
});
