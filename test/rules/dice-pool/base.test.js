import { describe, expect, test } from "vitest";
import { dicePool } from "../../../src/rules/dice-pool/index.ts";
import { stateOf } from "../../../src/rules/engine/fighter.ts";
import { resume } from "../../../src/rules/engine/record.ts";
import { attack, declared, fightOf, hits, replay, run, shown, tns } from "./support.js";

const sword = { power: "str+2", level: "M" };

describe("A.1", () => {
  test("a die succeeds at or above the TN, rerolled sixes added in", () => {
    const weapon = { power: 9, level: "S" };
    expect(replay({ a: { weapon } }, attack({ resist: [9, 14, 8, 5] })).fighters.b.physical).toBe(3);
  });

  test("a TN is never below 2", () => {
    expect(tns(fightOf(), { modifier: -9 })).toEqual([2, 4]);
  });

  test("all dice showing 1 is pointed out, with its test", () => {
    const notes = (defence) => run(fightOf(), declared(), { defence, resist: 2 }).rows[0].notes;
    expect(notes(1)).toEqual([
      { key: "DicePool.Step.disasterIn", data: { name: { fighter: "b" }, test: { key: "Roll.defence" } } },
    ]);
    expect(notes([1, 1, 1, 2])).toEqual([]);
  });
});

describe("A.2", () => {
  test("the pool is half of three attributes, and refills each turn", () => {
    const [fighters, step] = [{ a: { quickness: 7 } }, attack({}, { pool: 3 })];
    expect(replay(fighters, step).fighters.a.pool).toBe(4);
    expect(replay(fighters, step, step, step).steps.map(({ refused }) => refused)).toEqual([false, false, true]);
    expect(replay(fighters, step, { do: "endRound" }).fighters.a.pool).toBe(7);
  });

  test("initiative adds the sheet's dice and loses the wound modifier, and a pass costs 10", () => {
    const fight = fightOf({ a: { quickness: 5, stun: 3 } });
    fight.fighters[0].sheet.initiativeDice = 2;
    expect(run(fight, { kind: "initiative", fighters: ["a", "b"] }, { initiative: 5 }).facts.initiatives).toEqual({
      a: 12,
      b: 9,
    });
    expect(dicePool.passCost).toBe(10);
  });

  test("an attack takes the pass", () => {
    const fight = fightOf();
    const isRefused = () => run(fight, declared()).facts.refused;
    expect([isRefused(), isRefused()]).toEqual([false, true]);
    run(fight, { kind: "startTurn", fighter: "a" });
    expect(isRefused()).toBe(false);
  });

  test("the pass is taken while the defender is still choosing", () => {
    const tasks = [{ kind: "action", declaration: declared() }];
    const { play, need } = resume(dicePool, { fight: fightOf(), tasks, answers: [] });
    expect(need.question.fighter).toBe("b");
    expect(run(play.fight, declared()).facts.refused).toBe(true);
  });

  test("nothing is counted outside a combat", () => {
    const fight = { ...fightOf(), round: 0 };
    expect(run(fight, declared({ pool: 4 })).facts.refused).toBe(false);
    expect(fight.fighters[0].round).toEqual({});
  });
});

describe("A.3", () => {
  test.each(Object.entries({ L: 1, M: 3, S: 6, D: 10 }))("%s fills %i boxes", (level, physical) => {
    expect(replay({ a: { weapon: { power: 4, level } } }, attack()).fighters.b.physical).toBe(physical);
  });

  test("the modifiers of the two tracks add, and spare resistance", () => {
    const fighters = { a: { stun: 1, physical: 6 }, b: { stun: 3 } };
    expect(tns(fightOf(fighters))).toEqual([8, 6]);
    expect(shown(run(fightOf(fighters), declared()), "resist")).toEqual([{ dice: 4, tn: 4 }]);
  });

  test("Stun past 10 goes on to Physical", () => {
    expect(replay({ b: { stun: 9 } }, attack()).fighters.b).toMatchObject({ state: "down", stun: 10, physical: 2 });
  });

  test("Physical past 10 + Body is death", () => {
    const after = (physical) => replay({ a: { weapon: { power: 4, level: "S" } }, b: { physical } }, attack());
    expect([8, 9].map((boxes) => after(boxes).fighters.b.state)).toEqual(["down", "dead"]);
  });

  test("the GM may spare a player's character", () => {
    const fight = { ...fightOf({ a: { weapon: { power: 4, level: "D" } }, b: { physical: 9 } }), confirmDeaths: true };
    const victim = Object.assign(fight.fighters[1], { player: true });
    run(fight, declared(), {}, { death: "spare" });
    expect([stateOf(victim), victim.pools.physical]).toEqual(["down", 14]);
  });

  test("a fighter who is down rolls no defence", () => {
    const play = run(fightOf({ b: { stun: 10 } }), declared());
    expect(shown(play, "defence")[0].dice).toBe(0);
    expect(play.asked.map(({ id }) => id)).toEqual(["resist"]);
  });
});

describe("A.4", () => {
  test("every 2 net successes raise the level, then Power", () => {
    expect(replay({ a: { weapon: sword } }, attack({ attack: hits(4) })).fighters.b.physical).toBe(6);
    const play = run(fightOf({ a: { skill: 9, weapon: sword }, b: { impact: 3 } }), declared(), { attack: hits(9) });
    expect(shown(play, "resist")).toEqual([{ dice: 4, tn: 5 }]);
  });

  test("every 2 successes of Body and pool lower the level", () => {
    const after = (successes) => replay({}, attack({ resist: hits(successes) }, { poolResist: 5 })).fighters.b;
    expect([1, 3, 9].map(after)).toMatchObject([{ stun: 3 }, { stun: 1 }, { stun: 0, pool: 1 }]);
  });
});

describe("a case that asks for too many pool dice", () => {
  test.each([
    { pool: 5 },
    { poolOpposed: 5 },
    { poolResist: 7 },
    { poolOpposed: 4, poolResist: 3 },
    { defence: "full", poolOpposed: 1 },
    { defence: "full", poolDodge: 7 },
    { defence: "full", poolDodge: 4, poolResist: 3 },
  ])("is refused and changes nothing, with or without dice: %j", (pools) => {
    for (const step of [attack({ dodge: 1, knockdown: hits(1) }, pools), { ...attack({}, pools), dice: {} }]) {
      const { steps, fighters } = replay({}, step);
      expect(steps).toEqual([{ refused: true, pushed: [] }]);
      expect(fighters).toEqual(replay({}).fighters);
    }
  });

  test("is judged on the pool of the fighter who is hit", () => {
    const countered = (pools) => replay({}, attack({ defence: hits(2) }, pools));
    expect(countered({ poolOpposed: 4, poolResist: 3 }).fighters).toMatchObject({ a: { pool: 3 }, b: { pool: 2 } });
    expect(countered({ pool: 4, poolResist: 3 }).steps[0].refused).toBe(true);
  });
});
