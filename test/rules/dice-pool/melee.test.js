import { describe, expect, test } from "vitest";
import { dicePool } from "../../../src/rules/dice-pool/index.ts";
import { resume } from "../../../src/rules/engine/record.ts";
import { upgradeRecord } from "../../../src/rules/engine/upgrade.ts";
import { setDistance } from "../../../src/rules/engine/fight.ts";
import { effectOf, has } from "../../../src/rules/engine/fighter.ts";
import { attack, declared, fightOf, hits, replay, run, shown, tns } from "./support.js";

const armed = (kind, more) => ({ weapon: { power: 6, level: "M", kind, ...more } });
const endRound = { do: "endRound" };

describe("B.1", () => {
  test("the one with more successes hits, and a tie goes to the attacker", () => {
    expect(replay({}, attack({ attack: 2, defence: 2 })).fighters).toMatchObject({ a: { stun: 0 }, b: { stun: 3 } });
    expect(replay({}, attack({ defence: hits(3) })).fighters).toMatchObject({ a: { stun: 6 }, b: { stun: 0 } });
  });

  test("the defender picks pool dice up to its skill, or full defence, in one question", () => {
    const play = run(fightOf({ b: { skill: 2 } }), declared({ pool: 3 }), {}, { defence: "counter2" });
    expect(play.asked[0].options.map(({ id }) => id)).toEqual(["counter", "counter1", "counter2", "full"]);
    expect([shown(play, "attack")[0].dice, shown(play, "defence")[0].dice]).toEqual([7, 4]);
  });

  test("the GM's override cannot overdraw the pool", () => {
    expect(shown(run(fightOf(), declared({ pool: 50 }, { override: true })), "attack")[0].dice).toBe(8);
  });
});

describe("B.2", () => {
  test.each([
    [{ b: { conditions: ["prone"] } }, {}, [2, 4]],
    [{ a: { conditions: ["prone"] } }, {}, [4, 2]],
    [{}, { inferior: true, inferiorOpposed: true }, [5, 5]],
    [{}, { modifier: 1, modifierOpposed: -1, visibility: 2 }, [7, 5]],
    [{ b: armed("blade") }, {}, [6, 4]],
    [{ a: armed("stunBaton") }, {}, [4, 6]],
    [{ a: armed("club") }, {}, [4, 5]],
    [{ a: armed("whip") }, {}, [4, 4]],
  ])("%j with %j gives the TNs %j", (fighters, options, expected) => {
    expect(tns(fightOf(fighters), options)).toEqual(expected);
  });

  test("each further attack is at +2 more, with its own pool dice", () => {
    const play = run(fightOf({ c: {} }), declared({ pool: 1, pool3: 4 }, { at: ["b", "c", "b"] }), {
      attack: 29,
      defence: 1,
      resist: 29,
    });
    expect(shown(play, "attack")).toEqual([
      { dice: 5, tn: 4 },
      { dice: 4, tn: 6 },
      { dice: 8, tn: 8 },
    ]);
    expect(run(fightOf(), declared({ pool: 4, pool2: 3 }, { at: ["b", "b"] })).facts.refused).toBe(true);
  });

  function crowd(attackers, defenders) {
    const fight = fightOf();
    for (const [index, size] of [attackers, defenders].entries()) {
      const model = fight.fighters[index];
      for (let n = 1; n < size; n++) fight.fighters.push({ ...structuredClone(model), id: model.id + n });
    }
    return fight;
  }

  test("numbers count up to 4 on each side, so that 5 against 6 cancels out", () => {
    expect([tns(crowd(2, 1)), tns(crowd(1, 7)), tns(crowd(5, 6))]).toEqual([
      [3, 5],
      [8, 2],
      [4, 4],
    ]);
  });

  test("those who are far or down are not counted", () => {
    const fight = crowd(3, 1);
    for (const id of ["a", "b"]) setDistance(fight, "a1", id, 4);
    fight.fighters[3].effects.push({ id: "down", place: "" });
    expect(tns(fight)).toEqual([4, 4]);
  });
});

describe("B.3", () => {
  const long = armed("other", { reach: 2 });

  test("the fighter with more reach chooses whose TN changes", () => {
    expect(["own", "other"].map((reach) => tns(fightOf({ a: long }), { reach }))).toEqual([
      [2, 4],
      [4, 6],
    ]);
    expect(["own", "other"].map((reach) => tns(fightOf({ b: long }), {}, { reach }))).toEqual([
      [4, 2],
      [6, 4],
    ]);
  });

  test("a troll's reach counts only for its hands", () => {
    const tnWith = (limb) => {
      const fight = fightOf();
      fight.fighters[0].sheet.troll = true;
      return tns(fight, { with: limb })[0];
    };
    expect(["hands", "kick"].map(tnWith)).toEqual([3, 4]);
  });
});

describe("B.4", () => {
  const full = (dice) => replay({}, attack(dice, { defence: "full", poolDodge: 4 })).fighters;

  test("more successes block, deal nothing and cost nothing", () => {
    expect(full({ defence: hits(4) })).toMatchObject({ a: { stun: 0 }, b: { stun: 0, pool: 6 } });
  });

  test("a dodge must beat the net successes, and otherwise comes off them", () => {
    const taken = (dodged) => full({ attack: hits(4), dodge: hits(dodged) }).b.stun;
    expect([1, 2, 3, 4].map(taken)).toEqual([6, 3, 3, 0]);
  });

  test("a dodge is rolled with pool dice alone, at TN 4 with wounds", () => {
    const fight = fightOf({ a: armed("blade"), b: { physical: 1 } });
    const play = run(fight, declared(), { dodge: 2 }, { defence: "full", dodge: "3" });
    expect(shown(play, "dodge")).toEqual([{ dice: 3, tn: 5 }]);
  });
});

describe("B.5", () => {
  test.each([
    ["L", 0, ["prone"], []],
    ["L", 1, [], ["b"]],
    ["L", 2, [], []],
    ["M", 2, [], ["b"]],
    ["M", 3, [], []],
    ["S", 3, [], ["b"]],
    ["S", 4, [], []],
    ["D", 4, ["prone"], []],
  ])("%s with %i successes: %j, pushed %j", (level, successes, conditions, pushed) => {
    const result = replay({ a: armed("other", { level }) }, attack({ knockdown: hits(successes) }));
    expect([result.fighters.b.conditions, result.steps[0].pushed]).toEqual([conditions, pushed]);
  });

  test("the TN is the attacker's Strength without wounds, and a resisted blow needs no test", () => {
    const knockdown = (resist) =>
      shown(run(fightOf({ a: { strength: 7 }, b: { stun: 3 } }), declared(), { resist }), "knockdown");
    expect([knockdown(1), knockdown(29)]).toEqual([[{ dice: 4, tn: 7 }], []]);
  });

  test("a fighter who cannot step back takes +2 until the end of its next pass", () => {
    const fight = { ...fightOf(), cornered: { b: ["a"] } };
    expect(run(fight, declared(), { knockdown: hits(1) }).moves).toEqual([]);
    run(fight, { kind: "startTurn", fighter: "b" });
    expect(shown(run(fight, declared({}, { by: "b", at: ["a"] })), "attack")[0].tn).toBe(8);
    run(fight, { kind: "endTurn", fighter: "b" });
    expect(has(fight.fighters[1], "staggered")).toBe(false);
  });

  test("a ranged hit uses half its Power, and gel rounds all of it", () => {
    const tn = (gel) => shown(run(fightOf(), declared({ power: 9, gel }, { do: "rangedHit" })), "knockdown")[0].tn;
    expect([tn(false), tn(true)]).toEqual([4, 9]);
  });

  test("a prone fighter can stand up", () => {
    const stand = { by: "a", do: "stand" };
    expect(replay({ a: { conditions: ["prone"] } }, stand).fighters.a.conditions).toEqual([]);
    expect(replay({}, stand).steps[0].refused).toBe(true);
  });
});

test("B.6: a pair of implants adds half of Strength to Power", () => {
  const fight = fightOf({ a: { strength: 5, weapon: { power: "str", level: "L" } } });
  fight.fighters[0].gear[0].pair = true;
  expect(shown(run(fight, declared()), "resist")[0].tn).toBe(7);
});

describe("B.7", () => {
  test.each([
    ["monowhip", 0, 11],
    ["monowhip", 2, 7],
    ["whip", 2, 4],
  ])("a %s of Power 12 against Impact 3 and a barrier of %i is resisted at TN %i", (kind, barrier, tn) => {
    const fight = fightOf({ a: armed(kind, { power: 12 }), b: { impact: 3 } });
    expect(shown(run(fight, declared({ barrier })), "resist")[0].tn).toBe(tn);
  });

  test("a monofilament whip that is dodged, and only then, may wound its wielder", () => {
    const after = (dice) => replay({ a: armed("monowhip") }, attack(dice, { defence: "full", poolDodge: 1 }));
    const dice = [{ dodge: 4, whip: 5 }, { dodge: 4, whip: [5, 5, 5, 7] }, { defence: hits(2) }];
    expect(dice.map((rolled) => after(rolled).fighters.a.physical)).toEqual([3, 0, 0]);
  });

  test.each([
    [1, 1],
    [2, 1],
    [4, 3],
  ])("a snare made with %i successes against 1 rolls %i dice", (successes, dice) => {
    const play = run(fightOf({ a: armed("whip") }), declared({}, { do: "snare" }), {
      attack: hits(successes),
      snare: 3,
    });
    expect(shown(play, "snare")[0].dice).toBe(dice);
  });

  test("a snare's open test sets the TN to get free, which takes a pass", () => {
    const fight = fightOf({ a: armed("whip") });
    const victim = fight.fighters[1];
    run(fight, declared({}, { do: "snare" }), { attack: hits(3), snare: [2, 9] });
    expect([effectOf(victim, "snared").amount, victim.pools.physical]).toEqual([9, 0]);
    const escape = (face) => run(fight, { by: "b", do: "breakFree", at: [], options: {} }, { escape: face });
    escape(8);
    expect([escape(9).facts.refused, has(victim, "snared")]).toEqual([true, true]);
    run(fight, { kind: "startTurn", fighter: "b" });
    escape(9);
    expect(has(victim, "snared")).toBe(false);
  });
});

describe("B.8", () => {
  const fighters = { a: armed("stunBaton"), b: { impact: 3, body: 2, willpower: 3 } };

  test("a shock lasts Power − half of Impact − the higher attribute's successes", () => {
    const after = (rounds) => replay(fighters, attack({ shock: 4 }), ...Array(rounds).fill(endRound));
    expect([1, 2].map((rounds) => after(rounds).fighters.b.conditions)).toEqual([["disoriented"], []]);
  });

  test("it adds 2 to all TNs", () => {
    const play = run(fightOf({ b: { conditions: ["disoriented"] } }), declared());
    expect(["attack", "defence", "resist", "knockdown"].map((name) => shown(play, name)[0].tn)).toEqual([4, 6, 6, 6]);
  });
});

describe("B.9", () => {
  function withTwoWeapons(sheet, options) {
    const fight = fightOf({ a: { quickness: 5, ...armed("other", { level: "S" }) } });
    const [fighter] = fight.fighters;
    fighter.gear.unshift({ ...fighter.gear[0], id: "knife", level: "L", secondary: true });
    Object.assign(fighter.sheet, sheet);
    return run(fight, declared(options));
  }

  test("half of Off-hand and of its bonus dice are added, and the primary's skill and damage count", () => {
    const play = withTwoWeapons({ offHand: 5, offHandBonus: 3 }, { pool: 4 });
    expect(shown(play, "attack")).toEqual([{ dice: 11, tn: 4 }]);
    expect(play.fight.fighters[1].pools.physical).toBe(6);
    expect(withTwoWeapons({ offHand: 5 }, { pool: 5 }).facts.refused).toBe(true);
  });

  test("without Off-hand: half of Quickness, +4 and no pool dice", () => {
    expect(shown(withTwoWeapons({}, { second: "knife" }), "attack")).toEqual([{ dice: 6, tn: 8 }]);
    expect(withTwoWeapons({}, { second: "knife", pool: 1 }).facts.refused).toBe(true);
    expect(shown(withTwoWeapons({}, {}), "attack")).toEqual([{ dice: 4, tn: 4 }]);
  });
});

test("a snare copied from a card of format 1, which also rolled the skill, replays to the same TN", () => {
  const fight = fightOf({ a: armed("whip") });
  const fighters = fight.fighters.map(({ combat, ...fighter }) => ({ ...fighter, bout: combat }));
  const answers = [
    { question: "defence", choice: "counter" },
    { die: "attack", faces: [5, 5, 2, 2] },
    { die: "defence", faces: [2, 2, 2, 2] },
    { die: "snare", faces: [2, 3, 1, 4, 9, 5] },
  ];
  const tasks = [{ kind: "action", declaration: declared({}, { do: "snare" }) }];
  const { play, need } = resume(dicePool, upgradeRecord({ fight: { ...fight, fighters }, tasks, answers }));
  expect([need, effectOf(play.fight.fighters[1], "snared").amount]).toEqual([null, 9]);
});
