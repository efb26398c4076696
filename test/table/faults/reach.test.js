/** Distance is real: nobody strikes from out of reach. Squares are 1.5 m. */
import { describe, expect, test } from "vitest";
import { ANN, expectState, expectUndone, ORC, square, told } from "../../e2e/support/manoeuvres.js";
import { inHand, pairOf } from "../../e2e/support/rulesets.js";
import { groupAttack, lastNotice, shareAmongRulesets } from "./support.js";

const stageIn = shareAmongRulesets();
const stage = (fighters) => stageIn("daemon-hunter", fighters);

const HARMLESS = { ...ORC, orders: { defence: "none" }, naturalAc: 90 };
/** A run of 8, an attack of 10 and a pierce of 2. */
const DULL_CHARGE = [6, 10, 2];
const up = (elevation) => ({ token: { elevation } });
const heightOf = ({ gm, ids }, name) =>
  gm.evaluate((id) => foundry.utils.fromUuidSync(id)._source.elevation, ids[name]);
const squaresApart = ([x, y], [otherX, otherY]) =>
  Math.max(Math.abs(x - otherX), Math.abs(y - otherY)) / square(1, 1)[0];

describe("Daemon Hunter", () => {
  test("no run ends 3 m above or below, and no leap 3 m above", async () => {
    const fighters = { Ann: { ...ANN, ...up(3) }, Bat: { ...ORC, at: [8, 4], ...up(12) }, Orc: { ...ORC, at: [8, 6] } };
    const fight = await stage(fighters);
    for (const [action, at, reason] of [
      ["charge", "Bat", "9 m up"],
      ["tackle", "Bat", "9 m up"],
      ["leap", "Bat", "9 m up"],
      ["charge", "Orc", "3 m down"],
      ["tackle", "Orc", "3 m down"],
    ]) {
      expect(await fight.act(fight.gm, { by: "Ann", do: action, at }), action).toBeNull();
      expect(await lastNotice(fight)).toContain(reason);
    }
  });

  test.each([
    ["leap", 6, 0, [8, 4], 0],
    ["leap", 6, 0, [3, 4], 0],
    ["charge", 0, 1, [8, 4], 0],
    ["charge", 0, 2.9, [8, 4], 2.9],
  ])("a %s from %d m at one at %d m ends within reach, and Undo brings it back", async (action, from, to, at, end) => {
    const fight = await stage({ Ann: { ...ANN, ...up(from) }, Orc: { ...HARMLESS, at, ...up(to) } });
    await fight.table.dice([...DULL_CHARGE, ...(action === "leap" ? [15] : [])]);
    await fight.act(fight.gm, { by: "Ann", do: action, at: "Orc" });
    expect(squaresApart((await fight.state("Ann")).at, square(...at))).toBe(1);
    expect(await heightOf(fight, "Ann")).toBe(end);
    await expectUndone(fight);
    expect(await heightOf(fight, "Ann")).toBe(from);
  });

  test("of twelve chargers, eight find a place, one of them left by a run that failed", async () => {
    const target = { ...ANN, orders: { defence: "none" }, naturalAc: 90, at: [6, 6] };
    const fight = await stage({ Ann: target, Orc: { ...ORC, at: [1, 1], copies: 12 } });
    const orcs = Array.from({ length: 12 }, (_, index) => `Orc ${index + 1}`);
    await fight.table.dice([1, ...Array(8).fill(DULL_CHARGE).flat()]);
    await groupAttack(fight, orcs, "Ann");
    const states = await Promise.all(orcs.map((name) => fight.state(name)));
    const beside = states.map(({ at }) => Number(squaresApart(at, square(6, 6)) === 1));
    expect(beside).toEqual([0, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0]);
    expect(states.map(({ round }) => round.blows ?? 0)).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0]);
    expect(fight.table.diceLeft).toEqual([]);
  });

  test.each(["parry", "ask"])("a group's second attacker misses a target pushed off (order: %s)", async (defence) => {
    const ann = { ...ANN, orders: { defence }, naturalAc: 90 };
    const fight = await stage({ Ann: ann, Orc: { ...ORC, at: [2, 4] }, Imp: { ...ORC, at: [2, 3] } });
    await fight.table.dice([17, 5, 2]);
    await groupAttack(fight, ["Orc", "Imp"], "Ann");
    if (defence === "ask") await fight.answer(fight.gm, "parry");
    expect((await told(fight, "outcome")).at(-1)).toMatch(/Ann.*3 m/);
    await expectState(fight, { Ann: { at: square(4, 4) } });
    expect((await fight.state("Imp")).round).toEqual({});
  });

  test("a whirlwind that ends a charge reaches only those near where it stops", async () => {
    const weapons = [{ id: "axe", form: "axe", size: 3, damage: "1d8" }];
    const fighters = { Ann: { ...ANN, weapons }, Orc: { ...HARMLESS, at: [8, 4] }, Imp: { ...HARMLESS, at: [9, 4] } };
    const fight = await stage(fighters);
    await fight.table.dice(DULL_CHARGE);
    await fight.act(fight.gm, { by: "Ann", do: "whirlwind", at: ["Orc", "Imp"] });
    expect([await told(fight, "title"), await told(fight, "notes li")]).toEqual([
      [expect.stringContaining("Orc")],
      [expect.stringContaining("Imp")],
    ]);
  });

  test("a second blow is handed back when its target has been dragged off", async () => {
    const ann = { ...ANN, skills: { lightWeapons: 8 } };
    const fight = await stage({ Ann: ann, Orc: { ...ORC, naturalAc: 90 } });
    await fight.table.dice([10, 2]);
    await fight.act(fight.gm, { by: "Ann", do: "strike", at: ["Orc", "Orc"] });
    await fight.table.dragToken(fight.gm, "Orc", { x: 570, y: 270 });
    await fight.answer(fight.gm, "none");
    expect([fight.cards().at(-1).system.status, (await fight.state("Ann")).round.blows]).toEqual(["done", 1]);
  });
});

test("dice pool: an attack is lost once an earlier one has pushed its target off", async () => {
  const thug = { at: [5, 4], orders: { defence: "counter" }, system: { quickness: 1, intelligence: 1, willpower: 1 } };
  const fight = await stageIn("dice-pool", pairOf("dicePool", {}, thug));
  // The attack, the defence, the resistance with one pool die, and a knockdown test with one success.
  await fight.table.dice([5, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 5, 2, 2, 2]);
  await fight.act(fight.gm, { by: "Ann", do: "attack", at: ["Thug", "Thug"] });
  await expectState(fight, { Thug: { at: square(6, 4), stun: 3 } });
  expect((await told(fight, "notes li")).at(-1)).toBe("Thug is now out of reach: attack 2 is lost.");
});

test("diceless: a move covers no more than its stride, and does not fly", async () => {
  const fighters = pairOf("diceless", { at: [1, 4], system: { speed: 2 } }, { at: [12, 4], ...up(9) });
  const fight = await stageIn("diceless", fighters);
  await fight.act(fight.gm, { by: "Ann", do: "move", at: "Thug" });
  expect([(await fight.state("Ann")).at, await heightOf(fight, "Ann")]).toEqual([square(5, 4), 0]);
});

test.each([
  ["percentile", "percentile", 99],
  ["roll-under", "rollUnder", 20],
])("%s: an attacker closes in, and is refused where it cannot", async (ruleset, prefix, miss) => {
  const pair = pairOf(prefix, {}, { at: [9, 4], orders: { defence: "none" } });
  const fight = await stageIn(ruleset, { ...pair, Bat: { ...pair.Thug, at: [4, 4], ...up(12) } });
  expect(await fight.act(fight.gm, { by: "Ann", do: "attack", at: "Bat" })).toBeNull();
  expect(await lastNotice(fight)).toContain("too far above or below");
  await fight.table.dice([miss]);
  await fight.act(fight.gm, { by: "Ann", do: "attack", at: "Thug" });
  await expectState(fight, { Ann: { at: square(8, 4) } });
  await expectUndone(fight);
});

test("percentile: a ranged weapon hits from where its bearer stands", async () => {
  const items = [inHand("percentileWeapon", "Pistol", { ranged: true })];
  const fight = await stageIn("percentile", pairOf("percentile", { items }, { at: [9, 4], ...up(12) }));
  await fight.table.dice([99]);
  expect(await fight.act(fight.gm, { by: "Ann", do: "attack", at: "Thug" })).not.toBeNull();
  await expectState(fight, { Ann: { at: square(3, 4) } });
});
