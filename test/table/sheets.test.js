import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { FORMAT } from "../../src/data/version.ts";
import { GENERATIONS } from "../e2e/support/fight.js";
import { SKILLS } from "../../src/rules/daemon-hunter/types.ts";
import * as sheets from "../e2e/support/sheets.js";
import { openTable, userId } from "../e2e/support/table.js";

const { actorUuid, idOf, openSheet, smallWorld } = sheets;

describe.each(GENERATIONS)("generation %i", (generation) => {
  let table, gm, alice;
  beforeAll(async () => {
    table = await openTable({ generation });
    await table.load(smallWorld());
    [gm, alice] = [await table.join("GM"), await table.join("Alice")];
  });
  beforeEach(() => table.load(smallWorld()));
  afterAll(() => table?.close());

  const click = (control) => sheets.click(table, control);
  const button = (within, name) =>
    within
      .locator(`button[aria-label="${name}"], button:not([aria-label])`)
      .filter({ hasText: new RegExp(`^(${name})?$`) });
  const row = (sheet, name) => sheet.locator(`[data-item-id="${idOf(name)}"]`);
  const total = (sheet, name) => sheet.locator(".dh-totals li", { hasText: new RegExp(`^${name} [^a-z]`) });
  const placeOf = (name) => sheets.storedItem(table, "Ann", name).system.place;
  const gearOf = (name) => sheets.storedActor(table, name).items.filter(({ type }) => type !== "skill");

  test("a new character and a new enemy are ready to fight", async () => {
    await gm.evaluate(() => Actor.createDocuments(["character", "enemy"].map((type) => ({ type, name: type }))));
    const [character, enemy] = table.dump().actors.slice(-2);
    expect(character.prototypeToken).toMatchObject({ actorLink: true, disposition: 1, bar1: { attribute: "hp" } });
    expect(character.system).toMatchObject({ format: FORMAT, orders: { defence: "ask", counters: "ask" } });
    expect(enemy.prototypeToken).toMatchObject({ actorLink: false, disposition: -1 });
    expect(enemy.system.orders).toEqual({
      defence: "best",
      counters: "take",
      aim: "",
      realDice: false,
      playedBy: "orders",
      stance: "close",
      target: "nearest",
    });
    expect(enemy.items.map(({ system }) => [system.key, system.level])).toEqual(SKILLS.map((key) => [key, 0]));
  });

  test("only the active ruleset is offered, and another's item is refused with the reason", async () => {
    await gm.evaluate(() => void Actor.implementation.createDialog());
    const offered = gm.locator("dialog select[name=type] option");
    await expect.poll(() => offered.allTextContents()).toEqual(["Character", "Enemy"]);
    const foreign = { type: "dicelessWeapon", name: "Flail" };
    await gm.evaluate(
      (data) => game.actors.getName("Cid").createEmbeddedDocuments("Item", [data]).then(String),
      foreign,
    );
    expect(gearOf("Cid")).toEqual([]);
    expect(await sheets.messagesOf(table, gm)).toEqual([expect.stringMatching(/Flail.*Cid.*Daemon Hunter/)]);
  });

  test("totals follow what is typed, and show their sums", async () => {
    const sheet = await openSheet(alice, actorUuid("Ann"));
    expect(await total(sheet, "Dodge").locator("b").textContent()).toBe("+7");
    await click(button(sheet, "Skills"));
    await sheets.type(table, sheet.getByLabel("Dodge, level"), "5");
    await click(button(sheet, "Combat"));
    await click(button(sheet, "Sums"));
    const sum = await total(sheet, "Dodge").locator("small:not(.dh-hidden)").textContent();
    expect(sum.replace(/\s/g, " ")).toBe("Agility +4, Speed +2, Dodge +5, Armour penalty −1");
  });

  test("a slot holds one piece", async () => {
    const sheet = await openSheet(alice, actorUuid("Ann"));
    await click(button(row(sheet, "Plate"), "Worn"));
    expect([placeOf("Plate"), placeOf("Mail")]).toEqual(["worn", "carried"]);
    expect(await total(sheet, "AC").locator("b").textContent()).toBe("16");
  });

  test("dropping a weapon is a plain edit outside combat, and picking it up costs a blow in one", async () => {
    const sheet = await openSheet(alice, actorUuid("Ann"));
    await click(button(row(sheet, "Sabre"), "On the ground"));
    expect([placeOf("Sabre"), table.dump().messages.length]).toEqual(["ground", 0]);
    await table.pause(false);
    await table.seedDice(1);
    await gm.evaluate(async (actorId) => {
      const combat = await Combat.create({ active: true, combatants: [{ actorId }] });
      await combat.startCombat();
    }, idOf("Ann"));
    await table.settle();
    await click(button(row(sheet, "Sabre"), "In hand"));
    await expect.poll(() => placeOf("Sabre")).toBe("hand");
    await expect.poll(() => total(sheet, "Blows").locator("b").textContent()).toBe("0 / 1");
  });

  test("an item is created, edited and deleted from the sheet", async () => {
    const sheet = await openSheet(alice, actorUuid("Cid"));
    await click(button(sheet, "Create: Weapon"));
    const itemSheet = alice.locator(".dh-item-sheet");
    await sheets.type(table, itemSheet.getByLabel("Name"), "Rifle");
    await itemSheet.getByLabel("Class").selectOption("firearm");
    await click(itemSheet.getByLabel("Robust"));
    expect(gearOf("Cid")).toMatchObject([{ name: "Rifle", system: { class: "firearm", robust: true } }]);
    await sheets.closeSheet(itemSheet);
    await click(button(sheet, "Delete: Rifle"));
    await click(alice.locator("dialog [data-action=yes]"));
    expect(gearOf("Cid")).toEqual([]);
  });

  test("a roll follows the message mode, and speaks with the token's name", async () => {
    const [setting, mode] = generation === 13 ? ["rollMode", "gmroll"] : ["messageMode", "gm"];
    await gm.evaluate((choice) => game.settings.set("core", ...choice), [setting, mode]);
    await table.dice([11]);
    await click(button(await openSheet(gm, actorUuid("Warlord")), "Roll Light weapons"));
    const [message] = table.dump().messages;
    expect(message).toMatchObject({ whisper: [userId("GM")], speaker: { alias: "Shape" } });
    expect(JSON.parse(message.rolls[0]).total).toBe(14);
    await gm.evaluate(() => localStorage.clear());
  });

  test("a weapon's button opens the menu", async () => {
    await click((await openSheet(alice, actorUuid("Ann"))).getByLabel("Attack: Sabre"));
    await expect.poll(() => alice.locator(".dh-menu").textContent()).toContain("Sabre");
  });

  test("the GM adds and removes a wound and a condition, which the player sees on the body", async () => {
    const [master, player] = [await openSheet(gm, actorUuid("Ann")), await openSheet(alice, actorUuid("Ann"))];
    for (const sheet of [master, player]) await click(button(sheet, "Health"));
    await master.getByLabel("Wound or condition", { exact: true }).selectOption("legWounded:left");
    await master.getByLabel("Critical").check();
    await click(button(master, "Add"));
    await master.getByLabel("Wound or condition", { exact: true }).selectOption("dazed:");
    await master.getByLabel("Turns").fill("2");
    await click(button(master, "Add"));
    expect(sheets.storedActor(table, "Ann").effects).toMatchObject([
      { type: "wound", statuses: ["legWounded"], system: { place: "left", critical: true } },
      { type: "condition", statuses: ["dazed"], system: { turns: 2 } },
    ]);
    const hurt = player.locator(".dh-zone.hurt");
    expect(await hurt.evaluate(({ dataset }) => ({ ...dataset }))).toMatchObject({ zone: "leg", side: "left" });
    expect(await player.locator("[data-action$=Harm]").count()).toBe(0);
    await click(master.locator(".dh-harm.wound [data-action=removeHarm]"));
    expect(await hurt.count()).toBe(0);
  });

  test("a status gets its sub-type and a side, and each client names it and the skills in its language", async () => {
    const bob = await table.join("Bob", { lang: "fr" });
    await gm.evaluate(async () => {
      const ann = game.actors.getName("Ann");
      await ann.toggleStatusEffect("eyeLost");
      await ann.items.getName("Dodge").update({ name: "Sidestep" });
    });
    await table.settle();
    expect(sheets.storedActor(table, "Ann").effects).toMatchObject([{ type: "wound", system: { place: "right" } }]);
    const names = await bob.evaluate(() => {
      const { effects, items } = game.actors.getName("Ann");
      return [...effects, ...items.filter(({ type }) => type === "skill")].map(({ name }) => name);
    });
    expect(names).toEqual(["Œil crevé (à\u00a0droite)", "Armes légères", "Sidestep"]);
    await table.leave(bob);
  });
});
