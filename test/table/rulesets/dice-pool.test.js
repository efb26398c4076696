import { expect, test } from "vitest";
import {
  answer,
  expectState,
  finish,
  play,
  playAndUndo,
  refusal,
  shareTable,
  told,
} from "../../e2e/support/manoeuvres.js";
import { endTurn, expectTracker, inHand, oddsInMenu, offered, pairOf } from "../../e2e/support/rulesets.js";

const stage = shareTable({ generation: 13, settings: { ruleset: "dice-pool" } });

/** With 4 in everything: 4 dice at TN 4, a pool of 6, and with this blade 6M. */
const ARMED = { items: [inHand("dicePoolWeapon", "Blade", { power: 2 })] };
const NOTHING = [1, 2, 3, 3];

test("pool dice, a knockdown, a second pass, and a full defence once the pools have refilled", async () => {
  const fight = await stage(
    pairOf("dicePool", { ...ARMED, initiative: 15 }, { ...ARMED, initiative: 8, orders: { defence: "ask" } }),
  );
  const { Alice } = fight.pages;
  // Four successes against two make the wound serious. It is not resisted, and nor is the knockdown.
  const dice = [[4, 4, 5, 5, 1, 2], [4, 5, 1, 2, 3], [5, 5, ...NOTHING], NOTHING].flat();
  await play(fight, { at: "Thug", options: { pool: 2 }, dice, answers: ["counter1", "2"] });
  await expectState(fight, {
    Ann: { round: { poolSpent: 2 } },
    Thug: { physical: 6, effects: ["prone"], round: { poolSpent: 3 } },
  });
  expect(await refusal(fight, { at: "Thug" })).toBe("Ann has already acted in this pass.");
  await endTurn(fight);
  await play(fight, { by: "Thug", at: "Ann", do: "stand" });
  await endTurn(fight);

  await expectTracker(fight, 1, "Ann", { Ann: 5, Thug: 0 });
  const lastDice = [[4, 1, 1, 2, ...NOTHING], NOTHING, NOTHING, [4, 4, 4, 1]].flat();
  await playAndUndo(fight, { at: "Thug", options: { pool: 4 }, dice: lastDice, answers: ["counter", "0"] }, () =>
    expectState(fight, { Ann: { round: { poolSpent: 6 } }, Thug: { physical: 9, effects: [] } }),
  );
  await endTurn(fight, [1, 5]);

  await expectTracker(fight, 2, "Thug", { Thug: 6, Ann: 5 });
  await fight.table.dice([...NOTHING, ...NOTHING, 4, 1]);
  await fight.attack(fight.gm, "Thug", "Ann");
  expect(await fight.card(Alice).locator(".dh-question p").textContent()).toContain("Pool dice left: 6.");
  expect(await offered(fight, Alice)).toEqual(["counter", "counter1", "counter2", "counter3", "counter4", "full"]);
  await answer(fight, "full");
  expect(await offered(fight, Alice)).toEqual(["0", "1", "2", "3", "4", "5", "6"]);
  await finish(fight, "2");
  expect(await told(fight, "outcome", Alice)).toEqual(["Ann dodges the attack."]);
  await expectState(fight, { Ann: { physical: 0, round: { poolSpent: 2 } } });
});

test("standing orders answer every question, and a snare holds into the next turn", async () => {
  const whip = inHand("dicePoolWeapon", "Whip", { kind: "whip", skill: "whips" });
  const fight = await stage(
    pairOf("dicePool", { orders: { defence: "counter" }, initiative: 5 }, { items: [whip], initiative: 9 }),
  );
  await play(fight, { by: "Thug", at: "Ann", do: "snare", dice: [4, 4, 4, 1, ...NOTHING, 5, 1, 2] });
  await endTurn(fight);
  await play(fight, { do: "breakFree", dice: [4, 4, 1, 2] });
  await endTurn(fight, [1, 5]);
  await expectState(fight, { Ann: { effects: ["snared"] } });
  await playAndUndo(fight, { do: "breakFree", dice: [5, 1, 1, 2] }, () => expectState(fight, { Ann: { effects: [] } }));
});

test("the menu gives the odds of the plain attack", async () => {
  const fight = await stage(pairOf("dicePool", { ...ARMED, orders: { defence: "counter" } }, ARMED));
  // Four even dice tie with or beat four others 163 times in 256.
  expect((await oddsInMenu(fight, "Thug", "Ann")).attack).toMatch(/^64% · [\d.]+ boxes$/);
});
