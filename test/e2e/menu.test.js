import { expect, test } from "vitest";
import { handClick } from "./support/gestures.js";
import { ANN, ORC, openMenu, shareTable, type } from "./support/manoeuvres.js";
import { closeSheet, openSheet } from "./support/sheets.js";
import { readable } from "./support/stored-cards.js";

const stage = shareTable();

const KNIFE = { id: "knife", form: "knife", size: 1, damage: "1d4" };
const TWO_BLOWS = { ...ANN, weapons: [...ANN.weapons, KNIFE], skills: { ...ANN.skills, ambidexterity: 3 } };
const STOIC = { ...ORC, hp: 200, orders: { defence: "none" } };

const chosen = (menu) => menu.locator("[name=do]:checked").inputValue();
const aimed = (menu) =>
  menu.locator(".dh-menu-zone[aria-pressed=true]").evaluateAll((all) => all.map(({ dataset }) => dataset.zone));
const offered = (menu) => menu.locator("[name=target] option:not([value=''])").allTextContents();
const notices = (menu) => menu.locator("[role=status]").allInnerTexts();
const declared = (fight) => readable(fight.cards().at(-1)).system.record.tasks.map((task) => task.declaration);

/** What the menu is wrongly over, or beyond. */
function misplaced(page, names) {
  return page.evaluate((wanted) => {
    const menu = document.querySelector(".dh-menu").getBoundingClientRect();
    const confirm = document.querySelector(".dh-menu [type=submit]").getBoundingClientRect();
    const covered = canvas.tokens.placeables.filter(({ name, x, y, w, h }) => {
      const from = canvas.clientCoordinatesFromCanvas({ x, y });
      const to = canvas.clientCoordinatesFromCanvas({ x: x + w, y: y + h });
      return (
        wanted.includes(name) && from.x < menu.right && menu.left < to.x && from.y < menu.bottom && menu.top < to.y
      );
    });
    const isOff = menu.left < 0 || menu.top < 0 || menu.right > innerWidth || menu.bottom > innerHeight;
    return [...covered.map(({ name }) => name), isOff && "screen", confirm.bottom > menu.bottom && "Confirm"].filter(
      Boolean,
    );
  }, names);
}

test("the menu keeps off the two fighters as it grows, as the view moves, and when they fill the screen", async () => {
  const fight = await stage({
    Ann: { ...ANN, at: [6, 4] },
    Orc: { ...ORC, at: [7, 4], token: { width: 3, height: 3 } },
  });
  const { table, pages } = fight;
  const { Alice } = pages;
  const menu = await openMenu(fight, "Ann", "Orc");
  expect(await menu.locator(".dh-menu-refused [name=do]:visible").count()).toBe(0);
  expect(await menu.locator(".dh-menu-fold").innerText()).toMatch(/\d+ refused actions/);
  await menu.locator(".dh-menu-fold").click();
  await menu.locator("summary").click();
  await table.settle();
  expect(await menu.locator(".dh-menu-refused [name=do]:visible").count()).toBeGreaterThan(1);
  expect(await misplaced(Alice, ["Ann", "Orc"])).toEqual([]);

  for (const view of [{ x: 200 }, { x: 800, y: 100 }, { x: 480, y: 330, scale: 1.8 }]) {
    await Alice.evaluate((to) => canvas.pan(to), view);
    await table.settle();
    expect(await misplaced(Alice, ["Ann", "Orc"]), JSON.stringify(view)).toEqual([]);
  }

  await menu.locator("[data-action=dismiss]").click();
  await Alice.evaluate(() => canvas.pan({ x: 420, y: 330, scale: 3 }));
  await openMenu(fight, "Ann", "Orc");
  await table.settle();
  expect(await misplaced(Alice, ["Ann", "Orc"])).toEqual([]);
});

test("it opens on all the blows and on the last aim, and follows the turn, the round and the pause", async () => {
  const fight = await stage({ Ann: { ...TWO_BLOWS, orders: { aim: "belly" } }, Orc: STOIC });
  const { table, gm, pages } = fight;
  const menu = await openMenu(fight, "Ann", "Orc");
  const [blows, confirm] = [menu.locator("[name=blows-0]"), menu.locator("[type=submit]")];
  expect([await blows.inputValue(), await aimed(menu), await notices(menu)]).toEqual(["2", ["belly"], []]);
  expect(await menu.locator(".dh-menu-zone i").allTextContents()).toEqual(
    expect.arrayContaining(["easiest", "hardest"]),
  );

  await table.dice({ d20: [2] }, { seed: 1 });
  await menu.locator(".dh-menu-zone[data-zone=leg]").click();
  await table.settle();
  await type(blows, 3);
  await table.settle();
  expect(await confirm.isEnabled()).toBe(false);
  await blows.fill("1");
  await handClick(confirm);
  await menu.waitFor({ state: "detached" });
  await table.settle();
  expect(declared(fight)).toMatchObject([{ at: [fight.ids.Orc], options: { aim: "leg" } }]);

  await openMenu(fight, "Ann", "Orc");
  expect([await blows.inputValue(), await aimed(menu)]).toEqual(["1", ["leg"]]);
  await fight.tracker(gm, "nextTurn");
  expect(await notices(menu)).toEqual([expect.stringContaining("Out of turn")]);
  expect(await confirm.isEnabled()).toBe(true);
  await fight.tracker(gm, "nextTurn");
  expect([await blows.inputValue(), await notices(menu)]).toEqual(["2", []]);

  await table.pause(true);
  expect([await notices(menu), await confirm.isEnabled()]).toEqual([[expect.stringContaining("paused")], false]);
  await table.pause(false);
  expect(await confirm.isEnabled()).toBe(true);
  await fight.confirm(pages.Alice);
});

test("the prone open on Stand up, one click from attacking", async () => {
  const fight = await stage({ Ann: { ...TWO_BLOWS, conditions: ["prone"] }, Orc: STOIC });
  const menu = await openMenu(fight, "Ann", "Orc");
  expect(await chosen(menu)).toBe("stand");
  await fight.choose(fight.pages.Alice, "strike");
  expect(await menu.locator("[data-fighter] b").allTextContents()).toEqual(["Orc"]);
  expect(await menu.locator("[name=blows-0]").inputValue()).toBe("2");
});

test("enemies dropped on a character attack together, whichever is held; other drops of several are moves", async () => {
  const orcs = ["Orc 1", "Orc 2"];
  const fight = await stage(
    {
      Ann: { ...ANN, hp: 200, orders: { defence: "none" } },
      Orc: { ...ORC, at: [3, 3], copies: 2, orders: { aim: "arm" } },
    },
    { combat: false },
  );
  const { table, gm } = fight;
  const places = () => Promise.all(orcs.map(async (name) => (await fight.state(name)).at));
  const before = await places();
  for (const name of orcs) await table.clickToken(gm, name, { shift: true });
  for (const [index, held] of orcs.entries()) {
    await table.dice({ d20: [2, 2] }, { seed: 1 });
    await table.dragToken(gm, held, "Ann");
    expect(fight.cards()).toHaveLength(index + 1);
    const attack = (name) => ({ by: fight.ids[name], at: [fight.ids.Ann], options: { aim: "arm" } });
    expect(declared(fight)).toMatchObject(orcs.map(attack));
    expect(await places()).toEqual(before);
  }

  // The one that is not held lands on Ann.
  await table.dragToken(gm, "Orc 1", { x: 150, y: 270 });
  expect(await places()).toEqual([
    [120, 240],
    [180, 240],
  ]);
  expect(fight.cards()).toHaveLength(2);
});

test("a drop on the fallen is a move, and the menu still offers them, but nobody whom the player cannot see", async () => {
  const fight = await stage({
    Ann: ANN,
    Orc: ORC,
    Lurker: { ...ORC, at: [2, 4], token: { hidden: true } },
    Mimic: { ...ORC, at: [2, 3], token: { disposition: -2 } },
    Upstairs: { ...ORC, at: [3, 3] },
  });
  const { table, gm, pages } = fight;
  await gm.evaluate(async ({ Orc, Upstairs }) => {
    await foundry.utils.fromUuidSync(Orc).actor.update({ "system.hp.value": 0 });
    const token = foundry.utils.fromUuidSync(Upstairs);
    if (game.release.generation < 14) return void (await token.delete());
    const [level] = await canvas.scene.createEmbeddedDocuments("Level", [{ name: "Attic" }]);
    await token.update({ level: level.id });
  }, fight.ids);
  await table.dragToken(pages.Alice, "Ann", "Orc");
  expect((await fight.state("Ann")).at).toEqual((await fight.state("Orc")).at);
  await pages.Alice.keyboard.press("KeyX");
  await expect.poll(() => offered(fight.menu(pages.Alice))).toEqual([expect.stringMatching(/^Orc \(.*fallen\)$/)]);
});

test("with no map and no combat, the menu says how an enemy is put forward, and a player then attacks it", async () => {
  const fight = await stage({ Ann: { ...ANN, at: null }, Orc: { ...STOIC, at: null } }, { combat: false });
  const { table, gm, pages, ids } = fight;
  const { Alice } = pages;
  const [hers, his] = [fight.menu(Alice), fight.menu(gm)];
  for (const page of [Alice, gm]) await page.evaluate((actor) => game.system.api.openMenu({ actor }), ids.Ann);
  expect(await offered(hers)).toEqual([]);
  expect(await hers.locator(".dh-menu-advice").innerText()).toMatch(/Ask the GM to press “Put forward”/);
  expect(await his.locator(".dh-menu-advice").innerText()).toMatch(/Open an enemy’s sheet.*“Put forward”/);

  const sheet = await openSheet(gm, ids.Orc);
  await sheet.getByRole("button", { name: "Put forward" }).click();
  await table.settle();
  expect(await hers.locator(".dh-menu-advice").count()).toBe(0);
  expect(await Alice.evaluate(() => game.actors.getName("Orc").limited)).toBe(true);
  await hers.locator("[name=target]").selectOption(ids.Orc);
  await table.dice({ d20: [12, 10], d8: [6] }, { seed: 1 });
  await fight.confirm(Alice);
  expect((await fight.state("Orc")).hp).toBeLessThan(200);

  await sheet.getByRole("button", { name: "Withdraw from players" }).click();
  await table.settle();
  expect(await Alice.evaluate(() => game.actors.getName("Orc").visible)).toBe(false);
  await closeSheet(sheet);
});
