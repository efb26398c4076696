import { describe, expect, test } from "vitest";
import { GENERATIONS, openFight, SWORDSMAN } from "../e2e/support/fight.js";

describe.each(GENERATIONS)("orders, on Foundry %i", (generation) => {
  async function sheetOf({ ids, table }, page, name) {
    const id = await page.evaluate(async (uuid) => {
      const { sheet } = foundry.utils.fromUuidSync(uuid).actor;
      return (await sheet.render({ force: true })).id;
    }, ids[name]);
    await table.settle();
    const select = (order) => page.locator(`[id="${id}"] [name="system.orders.${order}"]`);
    return {
      select,
      choices: (order) => select(order).evaluate(({ options }) => [...options].map(({ textContent }) => textContent)),
      crosshairs: page.locator(`[id="${id}"] [data-action=goForTargeted]`),
    };
  }
  const ordersOf = ({ gm, ids }, name) =>
    gm.evaluate((uuid) => ({ ...foundry.utils.fromUuidSync(uuid).actor.system.orders }), ids[name]);

  test("a player names one of several orcs, hands the character over, and is no longer asked", async () => {
    const fight = await openFight({
      generation,
      fighters: {
        Orc: { ...SWORDSMAN, at: [4, 3], copies: 2, orders: { target: "weakest", stance: "hold" } },
        Lurker: { at: [8, 8], token: { hidden: true } },
        Ann: { ...SWORDSMAN, owner: "Alice", at: [3, 3] },
      },
    });
    const { table, gm, ids, pages } = fight;
    const sheet = await sheetOf(fight, pages.Alice, "Ann");
    expect(await sheet.choices("target")).toEqual(["The nearest", "The weakest", "Orc 1", "Orc 2"]);
    await sheet.select("target").selectOption(ids["Orc 1"]);
    await expect.poll(async () => (await ordersOf(fight, "Ann")).target).toBe(ids["Orc 1"]);
    await pages.Alice.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).object.setTarget(true), ids["Orc 2"]);
    await table.settle();
    await sheet.crosshairs.click();
    await expect.poll(async () => (await ordersOf(fight, "Ann")).target).toBe(ids["Orc 2"]);

    await gm.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).update({ hidden: true }).then(Boolean), ids["Orc 2"]);
    await table.settle();
    await sheet.select("playedBy").selectOption("orders");
    await expect
      .poll(() => sheet.choices("target"))
      .toEqual(["The nearest", "The weakest", "Orc 1", "Not to be found"]);
    expect(await (await sheetOf(fight, gm, "Orc 1")).choices("target")).toEqual(["The nearest", "The weakest", "Ann"]);

    await table.seedDice(1);
    const id = await fight.act(gm, { by: "Orc 1", do: "strike", at: "Ann" });
    const card = await gm.evaluate((id) => {
      const { waiting, record } = game.messages.get(id).system;
      return JSON.parse(
        JSON.stringify({ waiting, answers: record.answers, orders: record.fight.fighters.map(({ orders }) => orders) }),
      );
    }, id);
    expect(card.answers).toContainEqual(expect.objectContaining({ question: "defence" }));
    expect(card.waiting).toBe(null);
    expect(card.orders).toEqual([
      { defence: "best", counters: "take" },
      { defence: "ask", counters: "ask", handedOver: true },
    ]);
  });
});
