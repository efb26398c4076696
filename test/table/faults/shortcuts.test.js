/** A shortcut does what the menu would. test/ui/menu/opening.test.js has what each one declares. */
import { expect, test } from "vitest";
import { expectState, expectUndone, told } from "../../e2e/support/manoeuvres.js";
import { inHand, pairOf } from "../../e2e/support/rulesets.js";
import { groupAttack, lastNotice, shareAmongRulesets } from "./support.js";

const stage = shareAmongRulesets();
const weapon = (name, system) => inHand("dicelessWeapon", name, system);

async function pressOnSheet({ gm, table }, item, button) {
  const id = await gm.evaluate(async (name) => {
    const actor = game.actors.getName("Ann");
    await actor.sheet.render({ force: true });
    return actor.items.getName(name).id;
  }, item);
  await table.settle();
  await gm.locator(`.dh-sheet [id$="-${button}-${id}"]`).click();
  await table.settle();
}

test("diceless: a group attack spends both actions of each, on one card", async () => {
  const fight = await stage("diceless", pairOf("diceless", {}, { at: [3, 3], copies: 2, system: { strength: 25 } }));
  await groupAttack(fight, ["Thug 1", "Thug 2"], "Ann");
  await expectState(fight, { Ann: { health: 80 }, "Thug 1": { round: { actions: 2 } } });
  expect(await told(fight, "outcome")).toHaveLength(4);
  await expectUndone(fight);
});

test("diceless: a bow's Attack button opens on Shoot", async () => {
  const items = [weapon("Sword", { slashing: 20 }), weapon("Bow", { piercing: 5, ranged: true })];
  const fight = await stage("diceless", pairOf("diceless", { items }));
  await pressOnSheet(fight, "Bow", "attack");
  expect(await fight.menu(fight.gm).locator("[name=do]:checked").getAttribute("value")).toBe("shoot");
});

test("diceless: In hand takes an action, for a thrown weapon as for a carried one", async () => {
  const items = ["Sword", "Axe", "Club"].map((name, index) => weapon(name, { place: index ? "carried" : "ground" }));
  const fight = await stage("diceless", pairOf("diceless", { items }));
  await pressOnSheet(fight, "Sword", "hand");
  await pressOnSheet(fight, "Axe", "hand");
  await expectState(fight, { Ann: { inHand: ["Axe", "Sword"], round: { actions: 2 } } });
  await pressOnSheet(fight, "Axe", "carried");
  await pressOnSheet(fight, "Club", "hand");
  expect([await lastNotice(fight), (await fight.state("Ann")).inHand]).toEqual([
    "Ann has used both actions this turn.",
    ["Sword"],
  ]);
});

test("dice pool: a group attack makes one attack, and none once the initiative has run out", async () => {
  const fighters = pairOf("dicePool", { initiative: 15, orders: { defence: "full" } }, { initiative: 5 });
  const fight = await stage("dice-pool", fighters);
  await fight.table.dice([2, 2, 2, 2, 5, 5, 5, 5]);
  await groupAttack(fight, ["Thug"], "Ann");
  expect(await told(fight, "outcome")).toEqual(["Ann blocks the attack."]);
  await expectUndone(fight);

  for (let turn = 0; turn < 2; turn++) await fight.tracker(fight.gm, "nextTurn");
  await groupAttack(fight, ["Thug"], "Ann");
  expect(await lastNotice(fight)).toBe("Thug has no initiative left in this combat turn.");
});
