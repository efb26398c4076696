import { expect, test } from "vitest";
import { expectState, finish, play, playAndUndo, refusal, shareTable, told } from "../../e2e/support/manoeuvres.js";
import { endTurn, expectTracker, inHand, oddsInMenu, offered, pairOf } from "../../e2e/support/rulesets.js";

const stage = shareTable({ generation: 13, settings: { ruleset: "percentile" } });

/** Ann holds and throws at 65% and parries at 30%; the thug attacks at 50% and parries at 25%. */
const fighters = (ann) =>
  pairOf(
    "percentile",
    { system: { attack: 60, agility: 12, discipline: "judo" }, ...ann },
    { system: { agility: 14 }, items: [inHand("percentileWeapon", "Cosh", { damage: "1d6" })] },
  );
const THUG = { by: "Thug", at: "Ann" };

test("the thrown acts last for one round, and the held struggles at the end of each later one", async () => {
  const fight = await stage(fighters());
  const { Alice } = fight.pages;
  await play(fight, { at: "Thug", do: "throw", dice: [40, 90, 10] });
  await expectState(fight, { Thug: { effects: ["prone"] } });
  expect(await refusal(fight, { at: "Thug" })).toBe("Ann has already acted this round.");
  await endTurn(fight);
  await play(fight, THUG);
  expect(await told(fight, "outcome", Alice)).toEqual(["Thug is standing again."]);
  await endTurn(fight, [1, 10]);

  await expectTracker(fight, 2, "Ann", { Ann: 13, Thug: 24 });
  expect(await Alice.locator("#chat .dh-order li").allTextContents()).toEqual(["Ann 13", "Thug (acts last) 24"]);
  expect(await Alice.locator("#combat .combatant:last-child [data-precedence]").textContent()).toBe("acts last");
  await play(fight, { at: "Thug", do: "hold", dice: [40, 90, 95, 10] });
  await endTurn(fight);
  await playAndUndo(fight, { ...THUG, dice: [30, 80, 5, 50], answers: ["parry"] }, () =>
    expectState(fight, { Ann: { wounds: 1 } }),
  );
  // No second escape in the round of the hold: only the initiative.
  await endTurn(fight, [1, 10]);

  await expectTracker(fight, 3, "Thug", { Thug: 24, Ann: 13 });
  await expectState(fight, { Ann: { wounds: 0 }, Thug: { effects: ["held"] } });
  await fight.table.dice([30, 10]);
  await fight.attack(fight.gm, "Thug", "Ann");
  expect(await offered(fight, Alice)).toEqual(["parry", "none"]);
  await finish(fight, "parry");
  expect(await told(fight, "outcome", Alice)).toEqual(["Ann parries."]);
  await endTurn(fight);
  await endTurn(fight, [1, 99, 5, 5]);
  await expectState(fight, { Thug: { effects: [] } });
});

test("a standing order takes the blow unasked, and a light one stuns for the next round", async () => {
  const fight = await stage(fighters({ orders: { defence: "none" } }));
  await play(fight, { ...THUG, dice: [30, 2, 90, 10] });
  await fight.table.dice([5, 5]);
  await fight.tracker(fight.gm, "nextRound");
  await expectTracker(fight, 2, "Thug", { Thug: 19, Ann: 12 });
  expect(await refusal(fight, { at: "Thug" })).toBe("Ann is stunned and cannot attack this round.");
});

test("the menu gives the odds of each attack", async () => {
  const fight = await stage(fighters());
  expect(await oddsInMenu(fight, "Thug", "Ann")).toMatchObject({
    attack: "35% · 0.2 wounds",
    hold: "18%",
    throw: "18%",
  });
});
