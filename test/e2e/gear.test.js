import { describe, expect, test } from "vitest";
import { actorOf } from "./support/effects.js";
import { ANN, enemy, noticesOf, setHp } from "./support/faults.js";
import { GENERATIONS } from "./support/fight.js";
import { belongings, medkits, stack, stock } from "./support/gear.js";
import { shareTable } from "./support/manoeuvres.js";
import { click, openSheet, seriousFaults } from "./support/sheets.js";

describe.each(GENERATIONS)("gear, with the mouse (%i)", (generation) => {
  const stage = shareTable({ generation });

  test("a stack is counted up, split and merged again, and never with a namesake", async () => {
    const fight = await stage({ Ann: { ...ANN, weapons: [] } }, { combat: false });
    const { table, pages } = fight;
    await stock(fight, "Ann", medkits(3), stack("Medkit", 9));
    const sheet = await openSheet(pages.Alice, await actorOf(fight, "Ann"));
    await click(table, sheet.locator(".dh-tabs [data-tab=gear]"));
    const counts = () => belongings(fight, "Ann");
    const row = (quantity) => sheet.locator(`.dh-stack:has(input[value="${quantity}"])`);
    const drag = async (from, to) => {
      await row(from).locator("> img").dragTo(row(to).locator("> img"));
      await table.settle();
    };

    await row(3).getByLabel("One more").dblclick();
    await expect.poll(counts).toEqual(["Medkit ×5", "Medkit ×9"]);
    await click(table, row(5).getByLabel("Split"));
    await click(table, pages.Alice.locator("dialog").getByRole("button", { name: "Split" }));
    await expect.poll(counts).toEqual(["Medkit ×2", "Medkit ×3", "Medkit ×9"]);
    expect(await seriousFaults(sheet)).toEqual([]);
    await drag(2, 9);
    await expect.poll(() => noticesOf(fight, pages.Alice)).toEqual([expect.stringContaining("they stay apart")]);
    await drag(2, 3);
    await expect.poll(counts).toEqual(["Medkit ×5", "Medkit ×9"]);
    // The sheet is redrawn with no further click.
    await expect.poll(() => sheet.locator(".dh-stack").count()).toBe(2);
  });

  test("the GM opens one of the fallen from its HUD, and a double click takes one thing", async () => {
    const fight = await stage({ Ann: { ...ANN, weapons: [] }, Orc: enemy("none") }, { combat: false });
    const { table, gm, pages } = fight;
    await stock(fight, "Orc", medkits(2));
    await setHp(fight, "Orc", 0);
    await table.clickToken(gm, "Orc", { button: "right" });
    await click(table, gm.locator("[data-dh-control=toggleLoot]"));
    const window = pages.Alice.locator(".dh-loot");
    await window.waitFor();
    expect(await seriousFaults(window)).toEqual([]);
    await window.getByLabel("Take: sword").dblclick();
    await expect.poll(() => belongings(fight, "Orc")).toEqual(["Medkit ×2"]);
    expect([await belongings(fight, "Ann"), fight.cards().length]).toEqual([["sword (carried)"], 1]);
  });
});
