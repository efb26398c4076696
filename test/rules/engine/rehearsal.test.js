import { describe, expect, it } from "vitest";
import { distance } from "../../../src/rules/engine/fight.ts";
import { newEffect } from "../../../src/rules/engine/fighter.ts";
import { Scoreboard } from "../../../src/rules/engine/rehearsal/findings.ts";
import { Ground } from "../../../src/rules/engine/rehearsal/ground.ts";
import { USUAL_GRID } from "../../../src/rules/engine/rehearsal/lattice.ts";
import { Rehearsal, rehearse as rehearseFight } from "../../../src/rules/engine/rehearsal/rehearsal.ts";
import { MAX_ROUNDS } from "../../../src/rules/engine/rehearsal/run-through.ts";
import { shareOf } from "../../../src/rules/engine/rehearsal/share.ts";
import { toy, toyFight, toyFighter } from "./support/toy.js";

function rehearse(fighters, { fights = 10, seed = 1, ruleset = toy, ...setup } = {}) {
  return rehearseFight(ruleset, { fight: toyFight(...fighters), positions: {}, ...setup }, fights, seed);
}

const winsOf = ({ wins }) => Object.fromEntries(wins.map(({ side, share }) => [side, share.count]));
/** Any blow fells them, so the first to strike wins. */
const frail = (id, speed, more) => toyFighter(id, { hp: 1, speed, ...more });
const harmless = (id, more) => toyFighter(id, { dice: 0, speed: 1, ...more });

describe("a rehearsal", () => {
  it("finds the chances that can be worked out by hand, within its margin 19 times in 20", () => {
    // The first to strike fells the other on a 4 or more, and otherwise falls.
    const fighters = [frail("a", 2), toyFighter("b", { hp: 4, speed: 1 })];
    const runs = Array.from({ length: 200 }, (_, seed) => rehearse(fighters, { fights: 100, seed }));
    const shares = runs.map(({ wins }) => wins[0].share);
    expect(Math.abs(shares.reduce((sum, { value }) => sum + value, 0) / 200 - 0.5)).toBeLessThan(0.01);
    expect(shares.filter(({ low, high }) => low < 0.5 && high > 0.5).length / 200).toBeCloseTo(0.95, 1);
    for (const findings of runs) {
      expect(findings.risks[0].falls.count).toBe(winsOf(findings).b);
      expect(findings.blows).toBe(100 + winsOf(findings).b);
    }
  });

  it("counts how many rounds each fight lasts", () => {
    const { lengths, rounds } = rehearse([toyFighter("a"), harmless("b", { hp: 2 })], { fights: 10_000 });
    expect(lengths.map(({ value }) => value)).toEqual([expect.closeTo(5 / 6, 1), expect.closeTo(1 / 6, 1)]);
    expect(Math.abs(rounds.mean - 7 / 6)).toBeLessThan(rounds.margin);
    expect(rounds.margin).toBeCloseTo(1.96 * Math.sqrt(5 / 36 / 10_000), 3);
  });

  it("depends on the seed, and not on the order in which its fights are played", () => {
    const fighters = [toyFighter("a"), toyFighter("b")];
    const fight = toyFight(...fighters);
    const rehearsal = new Rehearsal(toy, { fight, positions: {} }, 1);
    const backwards = new Scoreboard(toy, fight);
    for (let number = 199; number >= 0; number--) backwards.add(rehearsal.play(number));
    expect(backwards.findings()).toEqual(rehearse(fighters, { fights: 200 }));
    expect(backwards.findings()).not.toEqual(rehearse(fighters, { fights: 200, seed: 2 }));
  });

  it("takes up a round where the tracker is", () => {
    const order = ["a", "b"].map((id, index) => ({ id, initiative: 2 - index }));
    expect(winsOf(rehearse([frail("a", 2), frail("b", 1)], { underWay: { order, turn: 1 } }))).toEqual({ a: 0, b: 10 });
    const spent = [frail("a", 2, { round: { blows: 1 } }), frail("b", 1)];
    expect(winsOf(rehearse(spent, { underWay: { order, turn: 0 } }))).toEqual({ a: 0, b: 10 });
  });

  it("breaks tied initiative by the ruleset's figure, then for players", () => {
    const fighters = [frail("a", 5, { dice: 2 }), frail("b", 5, { player: true })];
    const byDice = { ...toy, profile: { ...toy.profile, tieBreak: (sheet) => sheet.dice } };
    expect(winsOf(rehearse(fighters)).b).toBe(10);
    expect(winsOf(rehearse(fighters, { ruleset: byDice })).a).toBe(10);
  });

  it("gives further passes to those with initiative left", () => {
    const fighters = [harmless("a", { speed: 21 }), harmless("b", { speed: 10 })];
    expect(rehearse(fighters, { ruleset: { ...toy, passCost: 10 }, fights: 1 }).blows).toBe(MAX_ROUNDS * (3 + 1));
  });

  it("makes the fighter who must walk lose the first blow", () => {
    const positions = { a: { x: 0, y: 0 }, b: { x: 0, y: 9 } };
    expect(winsOf(rehearse([frail("a", 2), frail("b", 1)], { positions }))).toEqual({ a: 0, b: 10 });
  });

  it("follows standing orders", () => {
    const shielded = (defence) => harmless("b", { hp: 20, shield: true, orders: { defence } });
    const [ask, best, none] = ["ask", "best", "none"].map((order) => rehearse([toyFighter("a"), shielded(order)]));
    expect(ask).toEqual(best);
    expect(none.rounds.mean).toBeLessThan(best.rounds.mean);
  });

  it("leaves a stalemate undecided", () => {
    const { undecided, rounds } = rehearse([harmless("a"), harmless("b")]);
    expect([undecided.count, rounds.mean]).toEqual([10, MAX_ROUNDS]);
  });

  it("gives up after a round in which nobody does anything", () => {
    const holding = ["a", "b"].map((id) => toyFighter(id, { orders: { stance: "hold" } }));
    const { undecided, rounds } = rehearse(holding, { positions: { a: { x: 0, y: 0 }, b: { x: 9, y: 0 } } });
    expect([undecided.count, rounds.mean]).toEqual([10, 1]);
  });

  it("tells falling, dying and being maimed apart", () => {
    const { risks } = rehearse([
      frail("a", 2, { effects: [newEffect("lame")] }),
      frail("b", 1),
      frail("c", 1, { effects: [newEffect("dead"), newEffect("lame")] }),
    ]);
    expect(risks.map(({ falls, dies, maimed }) => [falls.count, dies.count, maimed.count])).toEqual([
      [0, 0, 10],
      [10, 0, 0],
      [10, 10, 0],
    ]);
  });
});

describe("the ground", () => {
  it("measures from a large fighter's edge, and again after each move", () => {
    const fight = toyFight(...["a", "b", "c"].map((id) => toyFighter(id)));
    const ground = new Ground(fight, { a: { x: 0, y: 0 }, b: { x: 1.5, y: 0 }, c: { x: 12, y: 0, radius: 1.5 } });
    const gaps = () => [distance(fight, "a", "b"), distance(fight, "c", "b")];
    ground.measureMissing();
    expect(gaps()).toEqual([1.5, 9]);
    ground.move({ who: "b", direction: "away", other: "a", metres: 3 });
    expect(gaps()).toEqual([3, 7.5]);
    ground.move({ who: "b", direction: "toward", other: "c", metres: 7.5 });
    expect(gaps()).toEqual([9, 1.5]);
  });

  it.each([
    ["square", [1, 2], 4.5],
    ["square", [1, 3], 6],
    ["square", [2, 4], 7.5],
    ["none", [1, 2], 5.41],
  ])("measures as a grid of shape %s does, with diagonals %j", (shape, diagonals, metres) => {
    const fight = toyFight(toyFighter("a"), toyFighter("b"));
    new Ground(fight, { a: { x: 0, y: 0 }, b: { x: 4.5, y: 3 } }, { shape, metres: 1.5, diagonals }).measureMissing();
    expect(distance(fight, "a", "b")).toBe(metres);
  });

  it.each([
    ["square", 8],
    ["hexRows", 6],
    ["hexColumns", 6],
  ])("on a %s grid, has room for %i round one fighter, and for one more when another falls", (shape, room) => {
    const ids = Array.from({ length: room + 1 }, (_, index) => `e${index}`);
    const fight = toyFight(...["a", ...ids].map((id) => toyFighter(id)));
    const positions = Object.fromEntries(["a", ...ids].map((id, index) => [id, { x: 0, y: 9 * index }]));
    const ground = new Ground(fight, positions, { ...USUAL_GRID, shape });
    ground.measureMissing();
    const charge = (who) => ground.isCutOff(who, "a") || ground.move({ who, direction: "toward", other: "a" });
    expect(ids.filter(charge)).toEqual(ids.slice(-1));
    expect(ground.isCornered("a", "e0")).toBe(true);
    fight.fighters[1].effects.push(newEffect("down"));
    expect(ground.isCutOff(ids.at(-1), "a")).toBe(false);
  });
});

describe("a margin of error", () => {
  it.each([
    [50, 100, 0.4038, 0.5962],
    [0, 1000, 0, 0.0038],
    [1000, 1000, 0.9962, 1],
  ])("for %i in %i runs from %f to %f", (count, trials, low, high) => {
    expect(shareOf(count, trials)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  });
});
