import { describe, expect, it } from "vitest";
import { rollUnder } from "../../../src/rules/roll-under/index.ts";
import { brawl } from "./support.js";

const readouts = (fight) => rollUnder.readouts(fight.fight, fight.fighter("a")).map(({ value }) => value);

describe("A.1 the fighter", () => {
  it.each([
    [{ dexterity: 12, unarmed: 15, strength: 13 }, [14, 14, 43]],
    [{ unarmed: 7 }, [8, 8, 40]],
    [{ unarmed: 18, attack: 9, parry: 0 }, [9, 0, 40]],
  ])("%j has Attack, Parry and Stamina %j", (sheet, values) => expect(readouts(brawl(sheet))).toEqual(values));
});

describe("A.2 tests", () => {
  it("succeeds at the value and fails above it, a plus being harder", () => {
    expect(brawl().act("a jump b", { attack: 8, parry: 10 }).outcomes).toEqual(["stopped"]);
    expect(brawl().act("a jump b", { attack: 9 }).outcomes).toEqual(["missed"]);
  });

  it("rounds a mean down", () => {
    expect(brawl({ strength: 11 }).act("a lock b", { seize: 6, grip: 11 }).outcomes).toEqual(["notLocked"]);
  });

  it("fails on a natural 20", () => {
    expect(brawl({ dexterity: 25 }).act("a attack b", { attack: 20 }).outcomes).toEqual(["missed"]);
  });

  it("shows the value to roll under with its terms, and keeps its figures secret", () => {
    const [value, roll] = brawl({ unarmed: 14 }).act("a jump b", { attack: 11 }).rows[0].steps[0].sums;
    expect(value.terms.map((term) => term.value)).toEqual([10, 2]);
    expect(roll.reading.data).toMatchObject({ total: { secret: 13, of: ["a"] }, value: { secret: 12, of: ["a"] } });
  });
});

describe("A.3 the assault", () => {
  it("starts with the higher Courage", () => {
    expect(brawl({ courage: 9 }, { courage: 14 }).initiative()).toMatchObject({ a: 9, b: 14 });
  });

  it("gives one attack, which the GM may waive", () => {
    const fight = brawl();
    fight.act("a attack b", { attack: 15 });
    expect(fight.act("a attack b").refused).toBe(true);
    expect(fight.act("a attack b", { attack: 15 }, { override: true }).refused).toBe(false);
    fight.endRound();
    expect(fight.act("a attack b", { attack: 15 }).refused).toBe(false);
  });

  it("gives one parry, which a miss does not spend", () => {
    const fight = brawl();
    fight.act("a attack b", { attack: 15 });
    expect(fight.act("c attack b", { attack: 5, parry: 5 }).outcomes).toEqual(["stopped"]);
    expect(fight.act("a attack b", { attack: 5, damage: 2 }, { override: true }).outcomes).toEqual(["hit"]);
  });

  it("counts nothing outside a combat", () => {
    const fight = brawl();
    fight.fight.round = 0;
    for (let blow = 0; blow < 2; blow++) fight.act("a sweep b", { attack: 5, parry: 5 });
    expect(fight.fight.fighters.flatMap(({ round, combat }) => Object.keys({ ...round, ...combat }))).toEqual([]);
  });

  it.each([
    ["half the Strength difference", "attack", { strength: 15 }, {}, 4, 6],
    ["a negative half, rounded down", "attack", { strength: 7 }, {}, 4, 2],
    ["at least 1", "attack", { strength: 2 }, {}, 1, 1],
    ["percentages added together, then Protection", "jump", {}, { conditions: ["broken"], protection: 2 }, 5, 9],
    ["nothing through heavy Protection", "attack", {}, { protection: 9 }, 6, 0],
  ])("does damage: %s", (_what, move, a, b, damage, loss) => {
    const fight = brawl(a, b);
    fight.act(`a ${move} b`, { attack: 3, damage });
    expect(fight.result("b").life).toBe(30 - loss);
  });

  it("follows the world's settings", () => {
    const fight = brawl({ strength: 13 }, {}, { baseDamage: "2d4+1", strengthDivisor: 1 });
    fight.act("a attack b", { attack: 3, damage: [2, 4] });
    expect(fight.result("b").life).toBe(20);
  });

  it("puts a fighter down at 0 Life, until it is healed", () => {
    const fight = brawl({}, { life: 4 });
    fight.act("a attack b", { attack: 2 });
    expect(fight.result("b")).toMatchObject({ state: "down", life: 0, conditions: [] });
    expect(fight.act("b attack a").refused).toBe(true);
    fight.fighter("b").pools.life = 99;
    rollUnder.settle(fight.fighter("b"));
    expect(fight.result("b")).toMatchObject({ state: "up", life: 4 });
  });
});

describe("A.4 the low faces", () => {
  it.each([
    [1, {}, { life: 30, conditions: ["unconscious"] }],
    [2, {}, { life: 13, conditions: [] }],
    [3, { damage: 4 }, { life: 23, conditions: [] }],
  ])("a natural %i ignores modifiers and the parry", (attack, dice, result) => {
    const fight = brawl({ dexterity: 1 });
    fight.act("a jumpSpin b", { attack, ...dice });
    expect(fight.result("b")).toMatchObject(result);
  });

  it("leaves the unconscious with no attack and no question", () => {
    const fight = brawl({}, { conditions: ["unconscious"] });
    expect(fight.act("a attack b", { attack: 9, damage: 1 }).asked).toEqual([]);
    expect(fight.act("b attack a").refused).toBe(true);
  });
});

describe("A.5 free attacks", () => {
  it("are parried without a question, and spend neither parry nor attack", () => {
    const fight = brawl();
    expect(fight.act("a throw b", { seize: 7, attack: 9, parry: 9 })).toMatchObject({
      outcomes: ["notSeized", "stopped"],
      asked: [],
    });
    expect(fight.act("b attack a", { attack: 9, parry: 9 }).outcomes).toEqual(["stopped"]);
  });
});
