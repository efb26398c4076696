import { describe, expect, test } from "vitest";
import { daemonHunter } from "../../../src/rules/daemon-hunter/index.ts";
import { setDistance } from "../../../src/rules/engine/fight.ts";
import { gearOf } from "../../../src/rules/engine/fighter.ts";
import { resume } from "../../../src/rules/engine/record.ts";
import { choiceOf } from "../support/tactic.js";
import { action, armed, CLAWS, KNIFE, once, scene, SWORD } from "./support.js";

const BREATH = { id: "breath", amount: "3d6", range: 9, targets: 2, uses: 2, bleeds: false, check: "agi" };
const TOUCH = { id: "touch", kind: "healing", amount: "1d8" };
const hit = (damage, more) => ({ defence: "none", ...more, dice: { damage, ...more?.dice } });
const breathe = (more) => ({ do: "unleash", dice: { damage: [4, 4, 4], check: 1 }, ...more });

describe("12.1", () => {
  const tough = (reduction) => ({ b: armed(SWORD, { modifiers: { reduction } }) });

  test("damage reduction comes off with End, before bleeding, and never heals", () => {
    expect([2, 20, -3].map((reduction) => once(hit(8), tough(reduction)).b.hp)).toEqual([24, 30, 18]);
  });

  test("it comes off once, after the multiplier", () => {
    expect(once(hit(2, { dice: { attack: 20, confirm: 15 } }), tough(3)).b.hp).toBe(27);
  });

  test("it comes off a harm only when End does", () => {
    const hpAfter = (endurance) => once(breathe(), { a: { powers: [{ ...BREATH, endurance }] }, ...tough(3) }).b.hp;
    expect([true, false].map(hpAfter)).toEqual([23, 18]);
  });

  test("the odds count it as so much End", () => {
    const oddsOn = (b) => action("strike").odds(scene({ b }).fight, { by: "a", at: ["b"], options: {} }, "none");
    expect(oddsOn({ modifiers: { reduction: 3 } })).toEqual(oddsOn({ bonuses: { end: 5 } }));
    expect(oddsOn({ modifiers: { reduction: 3 } }).meanLoss).toBeLessThan(oddsOn({}).meanLoss);
  });

  test.each([
    ["gives HP back", 20, 3, [], 23],
    ["stops at the maximum", 29, 3, [], 30],
    ["does not raise the fallen", 0, 3, [], 0],
    ["comes after bleeding", 1, 3, ["gutted"], 0],
    ["is a loss below 0", 20, -3, [], 17],
  ])("regeneration %s", (_, hpLeft, regeneration, wounds, hp) => {
    const fight = scene({ b: { hpLeft, wounds, modifiers: { regeneration } } });
    fight.endRound();
    expect(fight.b).toMatchObject({ hp, state: hp > 0 ? "up" : "down" });
  });

  test("an unhurt fighter's regeneration makes no card", () => {
    expect(scene({ b: { modifiers: { regeneration: 3 } } }).endRound().outcomes).toEqual([]);
  });
});

describe("12.2", () => {
  const dragon = (more) => scene({ a: { powers: [BREATH, TOUCH], modifiers: { blows: 2 }, ...more }, c: {}, d: {} });

  test("a harm is rolled once for its targets, meets no defence, and costs one blow", () => {
    const fight = dragon();
    const played = fight.act(breathe({ at: ["b", "c"], dice: { damage: [4, 4, 4], check: [1, 20] } }));
    expect([played.questions, fight.b.hp, fight.state("c").hp]).toEqual([[], 20, 26]);
    expect(fight.fighter("a").round).toEqual({ blows: 1 });
  });

  test("it is used once a round, and so many times in a combat", () => {
    const fight = dragon();
    const refusals = [0, 1, 2].flatMap(() => {
      const both = [fight.act(breathe()).refusal, fight.act(breathe()).refusal];
      fight.endRound();
      return both;
    });
    expect(refusals).toEqual([null, "usedThisRound", null, "noUseLeft", "noUseLeft", "noUseLeft"]);
    fight.task({ kind: "endFight" });
    expect(fight.act(breathe()).refusal).toBeNull();
  });

  test.each([
    ["out of range", { distance: 10 }, "outOfRange"],
    ["on too many", { at: ["b", "c", "d"] }, "tooManyTargets"],
    ["with a power that it lacks", { power: "touch", override: true }, "noPower"],
  ])("it is refused %s", (_, step, refusal) => {
    const fight = dragon();
    expect([fight.act(breathe(step)).refusal, fight.b.hp]).toEqual([refusal, 30]);
  });

  test("a wall stops it, and so does being dazed", () => {
    const fight = dragon();
    fight.fight.walledOff = { a: ["b"] };
    expect(fight.act(breathe()).refusal).toBe("walledOff");
    expect(dragon({ conditions: ["dazed"] }).act(breathe()).refusal).toBe("cannotAct");
  });

  test("a healing goes to an ally, and to its bearer when there is none", () => {
    const heal = (at, side) => {
      const fight = scene({ a: { powers: [TOUCH], hpLeft: 10 }, b: { hpLeft: 0, side } });
      fight.self("a", "mend", { at, dice: { healing: 5 } });
      return [fight.a.hp, fight.b.hp, fight.b.state];
    };
    expect(heal("b", "a")).toEqual([10, 5, "up"]);
    expect(heal("b", "b")).toEqual([15, 0, "down"]);
    expect(heal(undefined, "a")).toEqual([15, 0, "down"]);
  });

  test("the menu offers a power only to a fighter who has one", () => {
    const { fight, fighter } = dragon();
    const listed = (id) => ["unleash", "mend"].map((one) => action(one).listed(fight.settings, fighter(id)));
    expect([listed("a"), listed("b")]).toEqual([
      [true, true],
      [false, false],
    ]);
  });

  test("left to itself, a fighter heals at half its HP, and otherwise breathes on those in range", () => {
    const choice = (hpLeft) => {
      const { fight } = dragon({ hpLeft });
      setDistance(fight, "a", "b", 12);
      return choiceOf(daemonHunter, fight, "a");
    };
    expect(choice(15)).toMatchObject({ do: "mend", at: [] });
    expect(choice(16)).toMatchObject({ do: "unleash", at: ["c", "d"] });
  });
});

describe("12.3", () => {
  const venomous = (weapon, more) => ({
    a: armed(weapon, { afflictions: [{ condition: "blind", turns: 2, ...more }] }),
  });
  const isBlinded = (step, fighters) => once(step, fighters).b.conditions.includes("blind");

  test("a blow that does damage brings the condition, for its turns", () => {
    expect(once(hit(3), venomous(SWORD)).fight.fighter("b").effects).toMatchObject([{ id: "blind", turns: 2 }]);
  });

  test("one that does none, a throw and a passed check do not", () => {
    expect(isBlinded(hit(3), { ...venomous(SWORD), b: { naturalAc: 40 } })).toBe(false);
    expect(isBlinded(hit(3), { ...venomous(SWORD), b: { modifiers: { reduction: 3 } } })).toBe(false);
    const { b } = once({ do: "throw", distance: 5, dice: { shot: 18, damage: 3 } }, venomous(KNIFE));
    expect(b).toMatchObject({ hp: 27, conditions: [] });
    const resisting = (check) => isBlinded(hit(3, { dice: { check } }), venomous(SWORD, { check: "end" }));
    expect([8, 9].map(resisting)).toEqual([true, false]);
  });

  test("it can be kept to claws, fangs and bare strikes", () => {
    const natural = { natural: true };
    expect([SWORD, CLAWS].map((weapon) => isBlinded(hit(3), venomous(weapon, natural)))).toEqual([false, true]);
    expect(isBlinded(hit(3, { with: "fist" }), { a: { ...venomous(SWORD, natural).a, skills: { unarmed: 1 } } })).toBe(
      true,
    );
  });
});

describe("12.4", () => {
  const GRENADE = { id: "grenade", amount: "3d6", range: 9, bleeds: false, quantity: 2 };
  const thrown = { by: "a", do: "unleash", at: ["b"], options: {} };
  const thrower = (quantity) => scene({ a: { powers: [{ ...GRENADE, quantity }], modifiers: { blows: 3 } } }).fight;

  test("each use takes one and a blow, as often in a round as there are any", () => {
    const tasks = [1, 2, 3].map(() => ({ kind: "action", declaration: thrown }));
    const answers = [1, 2].map(() => ({ die: "damage", formula: "3d6", faces: [2, 2, 2] }));
    const { play } = resume(daemonHunter, { fight: { ...thrower(2), round: 1 }, tasks, answers });
    const [a, b] = play.fight.fighters;
    expect([gearOf(a, "grenade").quantity, a.round.blows, b.pools.hp]).toEqual([0, 2, 22]);
    expect(play.rows.at(-1).outcome.key).toBe("Hunter.Refusal.noneLeft");
  });

  test("the GM cannot waive an empty stack", () => {
    expect(action("unleash").refusal(thrower(0), thrown)).toMatchObject({ firm: true });
  });
});
