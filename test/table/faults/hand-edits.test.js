import { describe, expect, test } from "vitest";
import { actorOf, edit, give, poolOf, statusesOf } from "../../e2e/support/effects.js";
import { ANN, enemy, noticesOf, onToken, SIX_UNDEFENDED, storedCard, strike } from "../../e2e/support/faults.js";
import { GENERATIONS, SWORD } from "../../e2e/support/fight.js";
import { shareTable } from "../../e2e/support/manoeuvres.js";
import * as sheets from "../../e2e/support/sheets.js";

describe.each(GENERATIONS)("generation %i", (generation) => {
  const stage = shareTable({ generation });
  const alone = (Orc) => stage({ Orc }, { combat: false });
  const sheetOf = async (fight, name) => sheets.openSheet(fight.gm, await actorOf(fight, name));
  const lastNotice = async (fight) => (await noticesOf(fight, fight.gm)).at(-1);

  async function addHarm(fight, sheet, value, { critical, turns } = {}) {
    await sheet.locator("[data-harm=effect]").selectOption(value);
    if (critical) await sheet.locator("[data-harm=critical]").check();
    if (turns) await sheet.locator("[data-harm=turns]").fill(turns);
    await sheets.click(fight.table, sheet.locator("[data-action=addHarm]"));
  }

  test("fault 44: a name and a portrait reach the tokens that have none of their own, and their cards", async () => {
    const fight = await stage({ Ann: ANN, Orc: enemy("none", { copies: 3 }) });
    const img = "systems/daemon-hunter/assets/icons/hound.svg";
    await onToken(fight, "Orc 2", async (token) => void (await token.update({ name: "Grish" })));
    await edit(fight, "Orc 3", { name: "Ugluk" });
    await fight.gm.evaluate(async (data) => void (await game.actors.getName("Orc").update(data)), {
      name: "Ogre",
      img,
    });
    const rename = async () => void (await game.actors.getName("Ann").update({ name: "Anna" }));
    await fight.pages.Alice.evaluate(rename);
    await fight.table.settle();
    const { scenes, actors } = fight.table.dump();
    expect(scenes[0].tokens.map(({ name }) => name)).toEqual(["Anna", "Ogre 1", "Grish", "Ugluk"]);
    expect(actors.map(({ prototypeToken }) => prototypeToken.name)).toEqual(["Anna", "Ogre"]);
    expect([scenes[0].tokens[1].texture.src, actors[1].prototypeToken.texture.src]).toEqual([img, img]);
    const card = await strike(fight, fight.gm, "Ann", "Orc 1", SIX_UNDEFENDED);
    expect(storedCard(fight, card).speaker.alias).toBe("Anna");
    expect(await fight.card(fight.pages.Alice, card).textContent()).toContain("Ogre 1");
  });

  test("fault 44: a token that was named or drawn apart stays so, and a duplicate's does not", async () => {
    const { gm } = await stage({}, { combat: false });
    const looks = await gm.evaluate(async () => {
      const icon = (name) => `systems/daemon-hunter/assets/icons/${name}.svg`;
      const made = await Actor.implementation.createDocuments([
        {
          type: "dicelessEnemy",
          name: "Duke",
          prototypeToken: { name: "Stranger", texture: { src: icon("spectre") } },
        },
        { type: "enemy", name: "Raider (Copy)", prototypeToken: { name: "Raider" } },
      ]);
      for (const actor of made) await actor.update({ name: "Bandit", img: icon("bandit") });
      return made.map(({ prototypeToken: { name, texture } }) => [name, texture.src.split("/").at(-1)]);
    });
    expect(looks).toEqual([
      ["Stranger", "spectre.svg"],
      ["Bandit", "bandit.svg"],
    ]);
  });

  test.each([
    ["enemy", "hp"],
    ["dicelessEnemy", "health"],
    ["rollUnderEnemy", "life"],
  ])("fault 46: typing in the pool of a %s", async (type, pool) => {
    const fight = await alone({ type, system: { [pool]: { max: 30 } } });
    const sheet = await sheetOf(fight, "Orc");
    // prettier-ignore
    const steps = [
      ["max", "35", "35/35"], ["value", "-5", "30/35"], ["value", "−5", "25/35"], ["value", "+2", "27/35"],
      ["max", "30", "27/30"], ["value", "45", "30/30"], ["max", "45", "45/45"], ["value", "50", "45/45"],
      ["max", "60", "50/60"], ["max", "-20", "40/40"], ["value", "-99", "0/40"], ["value", "+99", "40/40"],
    ];
    for (const [part, typed, shown] of steps) {
      await sheets.type(fight.table, sheet.locator(`[name="system.${pool}.${part}"]`), typed);
      expect(await poolOf(fight, "Orc", pool), `${part} ${typed}`).toEqual([parseInt(shown), shown]);
      expect(await sheet.locator(`[name="system.${pool}.value"]`).inputValue()).toBe(String(parseInt(shown)));
    }
  });

  test("fault 46: a signed figure changes a track of harm too", async () => {
    const fight = await alone({ type: "dicePoolEnemy", system: { stun: { value: 4 } } });
    const field = (await sheetOf(fight, "Orc")).locator('[name="system.stun.value"]');
    for (const typed of ["+3", "-1"]) await sheets.type(fight.table, field, typed);
    expect(await poolOf(fight, "Orc", "stun")).toEqual([6, "6/10"]);
  });

  test("fault 47: a lighter wound or a shorter condition erases nothing, and a lost arm reads as lost", async () => {
    const fight = await alone(enemy("none"));
    const sheet = await sheetOf(fight, "Orc");
    await addHarm(fight, sheet, "armWounded:left");
    await addHarm(fight, sheet, "armWounded:left", { critical: true });
    await edit(fight, "Orc", { "system.treated": true }, "Arm lost (left)");
    await addHarm(fight, sheet, "armWounded:left");
    expect(await lastNotice(fight)).toContain("Arm lost (left)");
    expect(await sheet.locator(".dh-harm .dh-link").getAttribute("data-tooltip-text")).not.toMatch(/bleed/i);
    for (const turns of ["2", "3", "1"]) await addHarm(fight, sheet, "dazed:", { turns });
    await give(fight, "Orc", "ActiveEffect", {
      type: "wound",
      name: "Arm",
      statuses: ["armWounded"],
      system: { place: "left" },
    });
    expect(await onToken(fight, "Orc", ({ actor }) => actor.toEffects())).toMatchObject([
      { id: "armWounded", critical: true, treated: true },
      { id: "dazed", turns: 3 },
    ]);
  });

  test("two lost eyes added by hand blind, for as long as both are lost", async () => {
    const fight = await alone(enemy("none"));
    const sheet = await sheetOf(fight, "Orc");
    await addHarm(fight, sheet, "eyeLost:left");
    expect(await statusesOf(fight, "Orc")).toEqual(["eyeLost"]);
    await addHarm(fight, sheet, "eyeLost:right");
    expect((await fight.state("Orc")).effects).toEqual(["blind", "eyeLost", "eyeLost"]);
    await sheets.click(fight.table, sheet.locator(".dh-harm.wound [data-action=removeHarm]").first());
    expect(await statusesOf(fight, "Orc")).toEqual(["eyeLost"]);
  });

  test("fault 47: a weapon is copied from a sidebar enemy, and taken from one of its tokens", async () => {
    const fight = await stage({ Ann: { owner: "Alice" }, Orc: enemy("none", { copies: 2 }) }, { combat: false });
    const drop = async (from) => {
      await onToken(
        fight,
        "Ann",
        async ({ actor }, uuid) => void (await actor.sheet._onDropItem({}, fromUuidSync(uuid).items.getName("sword"))),
        from,
      );
      return Promise.all(["Orc 1", "Orc 2"].map(async (name) => (await fight.state(name)).inHand));
    };
    expect(await drop(fight.ids.Orc)).toEqual([["sword"], ["sword"]]);
    expect(await drop(await actorOf(fight, "Orc 1"))).toEqual([[], ["sword"]]);
    expect(await onToken(fight, "Ann", ({ actor }) => actor.itemTypes.weapon.length)).toBe(2);
  });

  test("fault 47: a skill keeps the name that was typed, whatever it is made to count as", async () => {
    const fight = await alone(enemy("none"));
    await give(fight, "Orc", "Item", { type: "skill", name: "Capoeira", system: { level: 4 } });
    await give(fight, "Orc", "Item", { type: "skill", name: "Skill" });
    for (const key of ["dodge", "", "acrobatics"]) await edit(fight, "Orc", { "system.key": key }, "Capoeira");
    await edit(fight, "Orc", { "system.key": "taunt" }, "Skill");
    const read = ({ actor }) => [actor.items.contents.slice(-2).map(({ name }) => name), actor.system.toSheet().skills];
    expect(await onToken(fight, "Orc", read)).toMatchObject([["Capoeira", "Taunt"], { acrobatics: 4 }]);
  });

  test("a weapon that its holder may not use says why, and shows its parry alone", async () => {
    const fight = await alone({ weapons: [SWORD] });
    const row = (await sheetOf(fight, "Orc")).locator(".dh-gear[data-item-id]");
    expect(await row.locator(".dh-objection").textContent()).toBe("Orc needs level 1 in Light weapons.");
    expect(await row.locator(".dh-figure span").allTextContents()).toEqual(["Parry"]);
  });

  test.each([
    ["enemy", "weapon"],
    ["dicePoolEnemy", "dicePoolWeapon"],
    ["dicelessEnemy", "dicelessWeapon"],
    ["percentileEnemy", "percentileWeapon"],
  ])("a %s takes no third weapon in hand", async (type, weapon) => {
    const fight = await alone({ type, items: ["A", "B", "C"].map((name, sort) => ({ type: weapon, name, sort })) });
    const buttons = (await sheetOf(fight, "Orc")).locator("[data-place=hand]");
    for (const index of [0, 1, 2]) await sheets.click(fight.table, buttons.nth(index));
    expect((await fight.state("Orc")).inHand).toEqual(["A", "B"]);
    expect(await lastNotice(fight)).toMatch(/^Orc has too few free hands for C/);
  });
});
