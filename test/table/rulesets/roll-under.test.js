import { expect, test } from "vitest";
import { expectState, finish, play, playAndUndo, refusal, shareTable, told } from "../../e2e/support/manoeuvres.js";
import { endTurn, expectTracker, oddsInMenu, offered, pairOf } from "../../e2e/support/rulesets.js";

const stage = shareTable({ settings: { ruleset: "roll-under" } });

/** Every test is a d20 at or under 10. */
const fighters = (ann, thug) => pairOf("rollUnder", { system: { courage: 12 }, ...ann }, thug);
const THUG = { by: "Thug", at: "Ann" };

test("a throw takes the initiative for one assault, and a lock on the parry holds into the next", async () => {
  const fight = await stage(fighters());
  const { Alice } = fight.pages;
  await play(fight, { at: "Thug", dice: [8, 15, 4] });
  expect(await refusal(fight, { at: "Thug" })).toBe("Ann has already attacked this assault.");
  await endTurn(fight);
  // Seizing, the escape, leverage and the fall; then two free attacks miss.
  await play(fight, { ...THUG, do: "throw", dice: [3, 15, 5, 4, 19, 19] });
  await expectState(fight, { Ann: { life: 28 }, Thug: { life: 26 } });
  await endTurn(fight);

  await expectTracker(fight, 2, "Thug", { Thug: 10, Ann: 12 });
  expect(await Alice.locator("#chat .dh-order li").allTextContents()).toEqual(["Thug (acts first) 10", "Ann 12"]);
  await fight.table.dice([8, 3, 5, 15, 3]);
  await fight.attack(fight.gm, "Thug", "Ann");
  expect(await offered(fight, Alice)).toEqual(["parry", "lockParry", "throw", "acrobatics", "none"]);
  await finish(fight, "lockParry");
  await expectState(fight, { Thug: { life: 23, effects: ["locked"] } });
  await fight.tracker(fight.gm, "nextRound");

  await expectTracker(fight, 3, "Ann", { Ann: 12, Thug: 10 });
  // The drop now works the hold. The thug dares, fails to get out, and sprains the joint.
  await playAndUndo(fight, { at: "Thug", dice: [5, 15, 2, 12] }, () =>
    expectState(fight, { Thug: { life: 18, staminaSpent: 10, effects: ["locked", "sprained"] } }),
  );
  await play(fight, { at: "Thug", do: "release" });
  await expectState(fight, { Thug: { life: 23, effects: [] } });
});

test("a standing order tumbles unasked, and a choked player chooses whether to struggle", async () => {
  const fight = await stage(fighters({ orders: { defence: "acrobatics" } }));
  await play(fight, { ...THUG, dice: [5, 9] });
  expect(await told(fight, "outcome", fight.pages.Alice)).toEqual(["Thug misses."]);
  await fight.tracker(fight.gm, "nextRound");
  // Acrobatics cannot stop a choke, so the order falls back on the parry.
  await play(fight, { ...THUG, do: "choke", dice: [4, 15] });
  await fight.tracker(fight.gm, "nextRound");
  await play(fight, { ...THUG, dice: [2, 3], answers: ["submit"] });
  await expectState(fight, { Ann: { life: 25, staminaSpent: 0, effects: ["choked"] } });
});

test("creating an item says that this ruleset has none", async () => {
  const { table, gm } = await stage({}, { combat: false });
  expect(await gm.evaluate(() => Item.implementation.createDialog())).toBeNull();
  expect((await table.notices(gm)).at(-1).message).toBe("The ruleset “Roll-under brawling” has no items.");
});

test("the menu gives the odds of every move", async () => {
  const fight = await stage(fighters());
  const { attack, lock, choke, ...others } = await oddsInMenu(fight, "Thug", "Ann");
  expect([attack, lock, choke]).toEqual(["33% · 1.3 dmg", "8% · 0.3 dmg", "10%"]);
  expect(Object.keys(others).sort()).toEqual(["feint", "forecast", "jump", "jumpSpin", "spin", "sweep", "throw"]);
  // No one blow can take 30 Life, but a natural 1 knocks out.
  expect(others.forecast.slice(-2)).toEqual(["Takes out", "5%"]);
});
