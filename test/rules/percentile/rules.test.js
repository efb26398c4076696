import { describe, expect, it } from "vitest";
import { percentile } from "../../../src/rules/percentile/index.ts";
import { scuffle } from "./support.js";

/** Attack, parry, hold, throw, the Strength roll and damage. */
const readouts = (fight, id = "a") => percentile.readouts(fight.fight, fight.fighter(id)).map(({ value }) => value);
const HIT = { attack: 1, parry: 100 };

describe("1 tests and the round", () => {
  it("succeeds at the chance and fails above it", () => {
    expect(scuffle().act("a attack b", { attack: 50, parry: 25 }).outcomes).toEqual(["parried"]);
    expect(scuffle().act("a attack b", { attack: 51 })).toMatchObject({ outcomes: ["missed"], asked: [] });
  });

  it("shows the chance with its terms, and keeps its figures secret", () => {
    const [chance, roll] = scuffle({ discipline: "judo", wounds: 1 }).act("a hold b", { attack: 99 }).rows[0].steps[0]
      .sums;
    expect(chance.terms.map(({ value }) => value)).toEqual([50, 30, -10, -25]);
    expect(roll.reading.data.chance).toEqual({ secret: 45, of: ["a"] });
  });

  it("rolls Agility + 1d10 for initiative", () => {
    expect(scuffle({ agility: 14 }).initiative({ initiative: [3, 10, 1] })).toMatchObject({ a: 17, b: 20, c: 11 });
  });

  it("gives one action and one parry a round", () => {
    const fight = scuffle({}, { armour: 9 });
    fight.act("a attack b", { attack: 1, parry: 1 });
    expect(fight.act("a attack b").refused).toBe(true);
    expect(fight.act("c attack b", { attack: 1, damage: 1 }).asked).toEqual([]);
    fight.endRound();
    expect(fight.act("a attack b", { attack: 1, parry: 1 }).outcomes).toEqual(["parried"]);
  });

  it("keeps a parry that is declined, and counts nothing outside a combat", () => {
    const fight = scuffle({}, { armour: 9 });
    fight.act("a attack b", { attack: 1, damage: 1 }, { defence: "none" });
    fight.act("c attack b", { attack: 1, parry: 1 });
    fight.fight.round = 0;
    expect(fight.act("a attack b", { attack: 1, parry: 1 }).outcomes).toEqual(["parried"]);
  });
});

describe("2 chances", () => {
  it.each([
    ["none", 50, 25, 25, 25, "1d4"],
    ["jiuJitsu", 60, 45, 45, 45, "1d4+1"],
    ["judo", 50, 25, 55, 55, "1d4"],
    ["karate", 80, 45, 25, 25, "1d4+1"],
    ["aikido", 50, 55, 55, 45, "1d4"],
    ["taiChi", 70, 45, 35, 35, "1d4+1"],
    ["boxing", 80, 45, 25, 25, "1d4+1"],
    ["wrestling", 50, 35, 55, 45, "1d4"],
    ["proWrestling", 60, 35, 45, 45, "1d4"],
  ])("%s: attack %i, parry %i, hold %i, throw %i, damage %s", (discipline, attack, parry, hold, thrown, damage) => {
    expect(readouts(scuffle({ discipline }))).toEqual([attack, parry, hold, thrown, 60, damage]);
  });

  it("halves the wounded percentage for the parry, rounding down", () => {
    expect(readouts(scuffle({ attack: 55, wounds: 1, discipline: "karate" })).slice(0, 2)).toEqual([75, 42]);
  });

  it("counts a discipline bare-handed only", () => {
    const fight = scuffle({ discipline: "jiuJitsu", damage: "1d8" });
    expect(readouts(fight)).toEqual([50, 25, 25, 25, 60, "1d8"]);
    fight.fighter("a").gear[0].place = "carried";
    expect(readouts(fight)[0]).toBe(60);
    expect(fight.act("a attack b", {}, { options: { with: "weapon" }, override: true }).outcomes).toEqual([
      "notInHand",
    ]);
  });
});

describe("3 damage", () => {
  it.each([
    [{ damage: [1, 1] }, "absorbed", 0],
    [{ damage: [2, 3], stun: 1 }, "shaken", 0],
    [{ damage: [3, 3], risk: 99 }, "wounded", 1],
    [{ damage: [4, 5], risk: 99 }, "wounded", 1],
    [{ damage: [5, 5], risk: 99 }, "wounded", 2],
  ])("%j through 2 armour", (dice, outcome, wounds) => {
    const fight = scuffle({ damage: "2d6" }, { armour: 2 });
    expect(fight.act("a attack b", { ...HIT, ...dice }).outcomes).toEqual([outcome]);
    expect(fight.result("b").wounds).toBe(wounds);
  });

  it("follows the world's settings", () => {
    const fight = scuffle({}, {}, { bareHands: "1d6", pointsPerWound: 2 });
    fight.act("a attack b", { ...HIT, damage: 6, risk: 99 });
    expect(fight.result("b").wounds).toBe(3);
  });
});

describe("4 wounds", () => {
  function wound(before, dice) {
    const fight = scuffle({}, { wounds: before, attack: 100 });
    fight.act("a attack b", { ...HIT, damage: 4, ...dice });
    return fight;
  }

  it.each([
    [1, 5, 60, 1],
    [2, 10, 50, 2],
    [3, 20, 40, 3],
    [4, 40, 30, 4],
    [5, 70, 20, 5],
    [6, 100, 10, 6],
    [7, 100, 10, 6],
  ])("at %i: a risk of %i, survived on %i with up to %i days of coma", (total, chance, survive, days) => {
    const risk = chance < 100 ? { risk: chance } : {};
    if (risk.risk)
      expect(wound(total - 1, { risk: chance + 1 }).result("b")).toMatchObject({ state: "up", conditions: [] });
    expect(wound(total - 1, { ...risk, survive: survive + 1 }).result("b").state).toBe("dead");
    const fight = wound(total - 1, { ...risk, survive, ...(days > 1 && { coma: days }) });
    expect(fight.fighter("b").effects).toMatchObject([{ id: "coma", amount: days }]);
    expect(readouts(fight, "b")[0]).toBe(100 - 10 * Math.min(total, 6));
    expect(fight.act("b attack a").refused).toBe(true);
  });

  it("lifts the penalty when the fight ends, until the next wound", () => {
    const fight = wound(1, { risk: 99 });
    expect(fight.perform({ kind: "endFight" }).outcomes).toEqual(["eased", "rounds"]);
    expect([fight.result("b").wounds, readouts(fight, "b")[0]]).toEqual([2, 100]);
    fight.act("a attack b", { ...HIT, damage: 4, risk: 99 });
    expect(readouts(fight, "b")[0]).toBe(70);
  });

  it("asks the GM before it kills a player's character", () => {
    const fight = scuffle();
    fight.fight.confirmDeaths = fight.fighter("b").player = true;
    fight.act("a attack b", { ...HIT, damage: 4, risk: 1, survive: 99 }, { death: "spare" });
    expect(fight.result("b")).toMatchObject({ state: "up", conditions: ["coma"] });
  });
});

describe("5 the stun roll", () => {
  const STUNS = { ...HIT, damage: 1, stun: [99, 1] };

  it.each([
    [0, { stun: [60] }, []],
    [1, { stun: [61, 60] }, [{ id: "stunned" }]],
    [3, { stun: [41, 41], minutes: 7 }, [{ id: "unconscious", amount: 35 }]],
  ])("with %i wounds, %j", (wounds, dice, effects) => {
    const fight = scuffle({}, { wounds });
    fight.act("a attack b", { ...HIT, damage: 3, ...dice });
    expect(fight.fighter("b").effects).toMatchObject(effects);
  });

  it("takes the attack and 5 initiative from the next round, and from no other", () => {
    const fight = scuffle();
    fight.act("a attack b", STUNS);
    expect(fight.act("b attack a", { attack: 99 }).refused).toBe(false);
    fight.endRound();
    expect(fight.initiative({ initiative: 5 })).toMatchObject({ a: 15, b: 10 });
    expect(fight.act("b hold a").outcomes).toEqual(["stunned"]);
    fight.endRound();
    expect(fight.result("b").conditions).toEqual([]);
  });

  it("is not lifted by a second stun", () => {
    const fight = scuffle({}, { conditions: ["stunned"] });
    fight.act("a attack b", STUNS);
    expect(fight.act("b attack a").refused).toBe(true);
    fight.endRound();
    expect(fight.act("b attack a").refused).toBe(true);
    fight.endRound();
    expect(fight.result("b").conditions).toEqual([]);
  });
});

describe.each(["hold", "throw"])("6 a %s", (move) => {
  it("is an attack at −25 with its own column, parried as usual", () => {
    expect(scuffle({ discipline: "taiChi" }).act(`a ${move} b`, { attack: 36 }).outcomes).toEqual(["missed"]);
    expect(scuffle({ discipline: "taiChi" }).act(`a ${move} b`, { attack: 35, parry: 25 }).outcomes).toEqual([
      "parried",
    ]);
  });
});

describe("7 being held", () => {
  const STAYS = { escape: 100, keep: 1 };
  function held(a, b) {
    const fight = scuffle(a, b);
    fight.act("a hold b", { ...HIT, ...STAYS });
    return fight;
  }

  it.each([
    [59, []],
    [60, ["held"]],
  ])("is left at once on the better margin, with the higher characteristic: %i", (escape, conditions) => {
    const fight = scuffle({}, { agility: 13 });
    fight.act("a hold b", { ...HIT, escape, keep: 20 });
    expect(fight.result("b")).toEqual({ state: "up", wounds: 0, conditions });
  });

  it("is fought again in each later round, and not in its own, at a cumulative −10", () => {
    const fight = held();
    expect(fight.endRound().rows).toEqual([]);
    expect(fight.endRound({ escape: 35, keep: 20 }).outcomes).toEqual(["held"]);
    expect(fight.endRound({ escape: 24, keep: 20 }).outcomes).toEqual(["escaped"]);
    expect(fight.endRound().rows).toEqual([]);
  });

  it("paralyses when the chance reaches 0, until the holder lets go", () => {
    const fight = held({}, { strength: 4, agility: 4 });
    fight.endRound();
    fight.endRound(STAYS);
    expect(fight.endRound().outcomes).toEqual(["paralysed"]);
    expect(fight.result("b").conditions).toEqual(["held", "paralysed"]);
    expect([fight.act("b attack a").refused, fight.act("c release b").refused]).toEqual([true, true]);
    expect(fight.endRound().rows).toEqual([]);
    fight.act("a release b");
    expect(fight.result("b").conditions).toEqual([]);
  });

  it("ends when the holder passes out", () => {
    const fight = held();
    fight.act("c attack a", { ...HIT, damage: 1, stun: 99, minutes: 1 });
    expect(fight.result("b").conditions).toEqual([]);
  });

  it("rolls nothing when no holder is known", () => {
    expect(scuffle({}, { conditions: ["held"] }).endRound().rows).toEqual([]);
  });
});

describe("8 being thrown", () => {
  it.each([
    [0, 50],
    [1, 50],
    [2, 40],
  ])("with %i wounds, brings a stun roll at %i", (wounds, chance) => {
    const fight = scuffle({}, { wounds });
    fight.act("a throw b", { ...HIT, stun: [chance + 1, chance] });
    expect(fight.result("b")).toMatchObject({ wounds, conditions: ["prone", "stunned"] });
  });

  it("acts last in the next round only", () => {
    const fight = scuffle({ agility: 0 }, { agility: 20 });
    fight.act("a throw b", { ...HIT, stun: 1 });
    const isLast = () => {
      fight.endRound();
      return fight.order({ initiative: [1, 10, 1] }).at(-1) === "b";
    };
    expect([isLast(), isLast()]).toEqual([true, false]);
  });

  it("attacks at −20 and is attacked at +20 until it spends an action to stand", () => {
    const fight = scuffle({}, { conditions: ["prone"] });
    expect(fight.act("b attack a", { attack: 31 }).outcomes).toEqual(["missed"]);
    expect(fight.act("a attack b", { attack: 70, parry: 25 }).outcomes).toEqual(["parried"]);
    expect(fight.act("b stand").refused).toBe(true);
    fight.endRound();
    expect(percentile.likely(fight.fight, fight.fighter("b"))).toBe("stand");
    expect(["b stand", "b attack a", "a stand"].flatMap((line) => fight.act(line).outcomes)).toEqual([
      "stood",
      "acted",
      "notProne",
    ]);
  });
});
