// The GM's tools, with the mouse and the keys: harm, healing, a fall, a check and rest.
import { expect, test } from "vitest";
import { ANN, BEN, enemy, setHp, SIX_AND_PUSH, strike } from "./support/faults.js";
import { BOTH_GENERATIONS, openFight } from "./support/fight.js";
import { handClick } from "./support/gestures.js";
import { shareTable } from "./support/manoeuvres.js";

const stage = shareTable();
const ORCS = enemy("none", { copies: 2, at: [4, 4] });

const toolsOf = ({ gm }) => gm.locator(".dh-intervention");
const control = (fight, id) => toolsOf(fight).locator(`[data-control=${id}]`);
const chosen = (fight) => toolsOf(fight).locator(".dh-chosen span").allTextContents();
const hpOf = (fight, ...names) => Promise.all(names.map(async (name) => (await fight.state(name)).hp));

async function confirm(fight) {
  await handClick(toolsOf(fight).locator("[type=submit]"));
  await toolsOf(fight).waitFor({ state: "detached" });
  await fight.table.settle();
}

test("the HUD harms the selected tokens and says what is wrong with an amount; the key heals the target", async () => {
  const fight = await stage({ Ann: ANN, Orc: ORCS }, { combat: false });
  const { table, gm } = fight;
  await table.clickToken(gm, "Orc 1");
  await table.clickToken(gm, "Orc 2", { shift: true });
  await table.clickToken(gm, "Orc 2", { button: "right" });
  await gm.click("#token-hud [data-dh-control=harm]");
  await table.settle();
  expect(await chosen(fight)).toEqual(["Orc 1", "Orc 2"]);
  await gm.keyboard.type("abc\n");
  await table.settle();
  expect(await toolsOf(fight).getByRole("alert").textContent()).toContain("“abc”");

  await control(fight, "amount").fill("1D8 + 2");
  await handClick(control(fight, "endurance"));
  await toolsOf(fight).locator("summary").click();
  await control(fight, "condition").selectOption("dazed");
  await control(fight, "turns").fill("2");
  await table.dice([4]);
  await confirm(fight);
  expect([await fight.state("Orc 1"), await fight.state("Orc 2")]).toMatchObject(
    Array(2).fill({ hp: 14, effects: ["dazed"] }),
  );

  await gm.keyboard.press("Escape");
  await table.targetToken(gm, "Orc 1");
  await gm.keyboard.press("k");
  await toolsOf(fight).locator("[value=heal]").check();
  await table.settle();
  await control(fight, "amount").fill("4");
  await confirm(fight);
  expect(await hpOf(fight, "Orc 1", "Orc 2")).toEqual([18, 14]);
});

test("a push's card offers the GM the fall", async () => {
  const fight = await stage({ Ann: { ...ANN, at: [3, 4] }, Orc: enemy("parry", { at: [4, 4] }) });
  await strike(fight, fight.pages.Alice, "Ann", "Orc", SIX_AND_PUSH);
  expect(await fight.card(fight.pages.Alice).locator("[data-card=offer]").count()).toBe(0);
  await fight.press(fight.gm, "offer");
  expect(await chosen(fight)).toEqual(["Orc"]);
  await fight.table.dice([6, 5]);
  await fight.gm.keyboard.type("7,5\n");
  await toolsOf(fight).waitFor({ state: "detached" });
  await fight.table.settle();
  expect(await fight.state("Orc")).toMatchObject({ hp: 5, effects: ["prone"] });
});

test("a check reaches each owner's panel, and another's roll takes nothing of what is typed there", async () => {
  const fight = await stage({ Ann: ANN, Ben: BEN, Bea: BEN, Bo: BEN, Orc: enemy("none") }, { combat: false });
  const { table, gm, pages } = fight;
  const panel = (page) => page.locator("#dh-prompt");
  await gm.keyboard.press("j");
  await control(fight, "skill").selectOption("stealth");
  await toolsOf(fight).locator("[name=opponent]").selectOption(fight.ids.Orc);
  await table.settle();
  await table.dice([10, 11, 2, 3, 8]);
  await confirm(fight);

  await panel(pages.Alice).locator("[data-field=modifier]").fill("3");
  await panel(gm).locator("[data-option=roll]").first().click();
  await table.settle();
  await panel(gm).getByRole("button", { name: "Roll for all the absent" }).click();
  await panel(gm).locator(".dh-question").waitFor({ state: "detached" });
  await table.settle();
  await handClick(panel(pages.Alice).locator("[data-option=roll]"));
  await table.settle();
  const results = await fight.card(pages.Alice).locator(".dh-row").last().locator("li").allTextContents();
  expect(results).toEqual(["Passed: Ann, Ben.", "Failed: Bea, Bo."]);
});

test("one click rests the party, on one card", async () => {
  const fight = await stage({ Ann: ANN, Ben: BEN }, { combat: false });
  for (const name of ["Ann", "Ben"]) await setHp(fight, name, 0);
  await fight.table.openTab(fight.gm, "actors");
  await fight.gm.dblclick("#actors [data-dh-control=rest]");
  await fight.gm.waitForFunction(() => game.messages.size > 0);
  await fight.table.settle();
  expect([await fight.state("Ann"), await fight.state("Ben")]).toMatchObject(Array(2).fill({ hp: 30, effects: [] }));
  expect(fight.cards()).toHaveLength(1);

  await setHp(fight, "Ann", 5);
  await fight.gm.click("#actors [data-dh-control=careList]");
  await fight.gm.click(".dh-care [data-action=rest]");
  await expect.poll(() => hpOf(fight, "Ann"), { timeout: 10_000 }).toEqual([30]);
});

test("a sheet's modifier goes to its next roll only", async () => {
  const { table, pages } = await stage({ Ann: { ...ANN, skills: { athletics: 3 } } }, { combat: false });
  const page = pages.Alice;
  await page.evaluate(async () => void (await game.actors.getName("Ann").sheet.render(true)));
  await table.dice([10, 10]);
  await page.locator(".dh-next-roll input").fill("-4");
  for (let roll = 0; roll < 2; roll++) {
    await handClick(page.locator("[data-action=rollCharacteristic][data-key=end]"));
    await table.settle();
  }
  expect(await page.evaluate(() => game.messages.map(({ flavor, rolls }) => [flavor, rolls[0].total]))).toEqual([
    ["Endurance (Endurance\u00a0+2, Athletics\u00a0+3, Modifier\u00a0−4)", 11],
    ["Endurance (Endurance\u00a0+2, Athletics\u00a0+3)", 15],
  ]);
});

test.each(BOTH_GENERATIONS)("a roll in the chat is dealt as harm from its context menu (%i)", async (generation) => {
  const fight = await openFight({ generation, fighters: { Orc: enemy("none") }, players: [], combat: false });
  const { table, gm } = fight;
  await table.dice([3, 4]);
  for (const text of ["Boom", "/r 2d6+1"]) {
    await gm.fill("#chat-message", text);
    await gm.keyboard.press("Enter");
    await table.settle();
  }
  const messages = gm.locator("#chat [data-message-id]");
  await messages.first().click({ button: "right" });
  expect(await gm.locator("#context-menu").count()).toBe(0);
  await messages.last().click({ button: "right" });
  await gm.locator("#context-menu").getByText("Deal as harm").click();
  await table.settle();
  await toolsOf(fight).locator("[name=add]").selectOption(fight.ids.Orc);
  await confirm(fight);
  expect(await hpOf(fight, "Orc")).toEqual([14]);
});
