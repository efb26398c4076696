// The rest is in test/table/traits.test.js.
import { expect, test } from "vitest";
import { actorOf } from "./support/effects.js";
import { ANN, enemy } from "./support/faults.js";
import { openFight } from "./support/fight.js";
import { click, closeSheet, openSheet, seriousFaults } from "./support/sheets.js";

test("the GM makes a breath with the mouse, each click straight after typing, and uses it", async () => {
  const fight = await openFight({ fighters: { Orc: enemy("none"), Ann: ANN }, players: [], combat: false });
  const { table, gm } = fight;
  await table.targetToken(gm, "Ann");
  const sheet = await openSheet(gm, await actorOf(fight, "Orc"));
  await click(table, sheet.getByLabel("Create: Trait"));
  const trait = gm.locator(".dh-item-sheet");
  await trait.getByLabel("Kind").selectOption("harm");
  await trait.getByLabel("Amount").fill("2D6");
  await click(table, trait.getByLabel("Create an effect"));
  await trait.getByLabel("What it changes").selectOption({ label: "Damage reduction" });
  await trait.getByLabel("Value", { exact: true }).fill("3");
  await click(table, trait.getByLabel("Add a change: Trait"));
  expect(await seriousFaults(trait)).toEqual([]);
  await closeSheet(trait);
  expect(await sheet.locator(".dh-trait small").textContent()).toMatch(/^Harm 2d6 · Damage reduction \+3 · /);

  await click(table, sheet.getByLabel("Use: Trait"));
  await table.dice([3, 4]);
  await fight.confirm(gm);
  expect((await fight.state("Ann")).hp).toBe(25);
});
