import { describe, expect, test } from "vitest";
import { actorOf, edit } from "../e2e/support/effects.js";
import { ANN, BEN, enemy, noticesOf, onToken, setHp } from "../e2e/support/faults.js";
import { GENERATIONS } from "../e2e/support/fight.js";
import { belongings, call, grenades, medkits, stack, stock } from "../e2e/support/gear.js";
import { shareTable } from "../e2e/support/manoeuvres.js";
import * as sheets from "../e2e/support/sheets.js";

const UNARMED = { ...ANN, weapons: [] };

describe.each(GENERATIONS)("a sheet for a campaign (%i)", (generation) => {
  const stage = shareTable({ generation });
  async function sheetOf(fight, name, tab, page = fight.pages.Alice) {
    const sheet = await sheets.openSheet(page, await actorOf(fight, name));
    if (tab) await sheets.click(fight.table, sheet.locator(`.dh-tabs [data-tab=${tab}]`));
    return sheet;
  }
  const lastNotice = async (fight, page = fight.pages.Alice) => (await noticesOf(fight, page)).at(-1);

  test("a player uses the last medkit from the sheet, for a blow; there is then none, until Undo", async () => {
    const fight = await stage({ Ann: UNARMED, Orc: enemy("none") });
    const { table, pages } = fight;
    await stock(fight, "Ann", medkits(1));
    await setHp(fight, "Ann", 10);
    const sheet = await sheetOf(fight, "Ann", "gear");
    await sheets.click(table, sheet.getByLabel("Use: Medkit"));
    await table.dice([3, 4]);
    await fight.confirm(pages.Alice);
    expect(await fight.state("Ann")).toMatchObject({ hp: 17, round: { blows: 1 } });
    expect(await fight.card(pages.Alice).textContent()).toContain("That was the last one.");
    expect(await sheet.locator(".dh-stack .dh-tag").textContent()).toBe("none left");
    expect(await fight.act(fight.gm, { by: "Ann", do: "mend", override: true })).toBeNull();
    expect(await lastNotice(fight, fight.gm)).toBe("Ann has none left: Medkit.");
    await fight.press(fight.gm, "undo");
    expect([(await fight.state("Ann")).hp, await belongings(fight, "Ann")]).toEqual([10, ["Medkit ×1"]]);
  });

  test("each copy of an enemy has its own grenades; a changed die takes no other, and undos come in any order", async () => {
    const fight = await stage({ Ann: ANN, Orc: enemy("none", { weapons: [], copies: 2 }) }, { combat: false });
    const { gm } = fight;
    await gm.evaluate(
      async (data) => void (await Item.create(data, { parent: game.actors.getName("Orc") })),
      grenades(2),
    );
    await fight.table.dice([3, 3, 4, 4]);
    const request = { by: "Orc 1", do: "unleash", at: "Ann" };
    const cards = await Promise.all([1, 2, 3].map(() => fight.act(gm, request)));
    expect(cards.map(Boolean)).toEqual([true, true, false]);
    await call(fight, gm, "amend", cards[0], { die: "damage", faces: 5 });
    const left = async () => [...(await belongings(fight, "Orc 1")), ...(await belongings(fight, "Orc 2"))];
    expect([await left(), (await fight.state("Ann")).hp]).toEqual([["Grenade ×0", "Grenade ×2"], 16]);
    await call(fight, gm, "undo", cards[0]);
    expect(await left()).toEqual(["Grenade ×1", "Grenade ×2"]);
    await edit(fight, "Orc 1", null, "Grenade");
    await call(fight, gm, "undo", cards[1]);
    expect(await lastNotice(fight, gm)).toContain("cannot go back to a stack that is gone: Grenade");
  });

  test("drops from the compendium pile up, a stack moves between fighters, and a namesake stays apart", async () => {
    const fight = await stage({ Ann: UNARMED, Cid: UNARMED }, { combat: false });
    await stock(fight, "Ann", stack("Medkit", 1));
    const dropTwice = async ({ actor }) => {
      const items = await game.packs.get("daemon-hunter.daemon-hunter-items-en").getDocuments();
      const medkit = items.find(({ name }) => name === "Medkit");
      await Promise.all([1, 2].map(() => actor.sheet._onDropItem({}, medkit)));
    };
    for (const name of ["Ann", "Cid"]) await onToken(fight, name, dropTwice, null, fight.pages.Alice);
    expect(await belongings(fight, "Ann")).toEqual(["Medkit ×1", "Medkit ×2"]);
    const giveTwice = async ({ actor }) => {
      const medkit = game.actors.getName("Cid").items.getName("Medkit");
      await Promise.all([1, 2].map(() => actor.sheet._onDropItem({}, medkit)));
    };
    await onToken(fight, "Ann", giveTwice, null, fight.pages.Alice);
    expect([await belongings(fight, "Ann"), await belongings(fight, "Cid")]).toEqual([["Medkit ×1", "Medkit ×4"], []]);
  });

  test("race, experience and money are typed in the banner, and nobody spends more than they have", async () => {
    const fight = await stage({ Ann: ANN }, { combat: false });
    const sheet = await sheetOf(fight, "Ann");
    const typed = [["Race", "<b>Shilorei</b>"], ["Experience", "250 000"], ["Money", "100"], ["Money", "-30"], ["Money", "-71"]]; // prettier-ignore
    for (const [label, text] of typed) await sheets.type(fight.table, sheet.getByLabel(label, { exact: true }), text);
    expect(fight.table.dump().actors[0].system).toMatchObject({
      race: "<b>Shilorei</b>",
      experience: 250000,
      money: 70,
    });
    expect(await lastNotice(fight)).toBe("Money: “-71” takes more than the 70 that there is.");
  });

  test("a knowledge is added on a sheet, given to every character, rolled, and asked of the group", async () => {
    const fight = await stage({ Ann: { ...ANN, bonuses: { cha: 4 } }, Ben: BEN }, { combat: false });
    const { table, gm, ids } = fight;
    const sheet = await sheetOf(fight, "Ann", "skills", gm);
    await sheets.click(table, sheet.getByLabel("Create: Knowledge"));
    const item = gm.locator(".dh-item-sheet");
    await sheets.type(table, item.locator("[name=name]"), "Cults");
    await sheet.getByLabel("Cults, characteristic").selectOption("cha");
    await sheets.type(table, sheet.getByLabel("Cults, level"), "3");
    await sheets.click(table, item.locator("[data-action=giveToCharacters]"));
    expect(await lastNotice(fight, gm)).toBe("Cults was added to 1 character, at level 0.");
    expect(await sheet.locator(".dh-skills").last().textContent()).toContain("Cults");

    await table.dice([10, 10, 10]);
    await sheets.click(table, sheet.getByLabel("Roll Cults"));
    expect(table.dump().messages[0].flavor).toBe("Cults (Charisma\u00a0+4, Cults\u00a0+3)");
    const card = await call(fight, gm, "requestCheck", [ids.Ann, ids.Ben], { skill: "Cults", required: 15 });
    for (const name of ["Ann", "Ben"]) await call(fight, gm, "answer", card, "roll", { fighter: ids[name] });
    const totals = (id) => game.messages.get(id).rolls.map(({ total }) => total);
    expect(await gm.evaluate(totals, card)).toEqual([17, 12]);
  });

  test("the usable manoeuvres come first, and the others say why not", async () => {
    const fight = await stage({ Ann: ANN }, { combat: false });
    const sheet = await sheetOf(fight, "Ann");
    const listed = (kind) =>
      sheet.evaluate((all, one) => [...all.querySelectorAll(`.dh-${one} li`)].map((li) => li.dataset.manoeuvre), kind);
    const unarmed = ["bayonet", "shoot"];
    const idle = ["reload", "pickUp", "draw", "letGo"];
    expect(await listed("barred")).toEqual(["whirlwind", "cutThroat", ...unarmed, "throw", "stand", ...idle]);
    expect(await sheet.locator("li[data-manoeuvre=cutThroat] small").textContent()).toContain("needs a knife");
    await edit(fight, "Ann", { "system.form": "knife" }, "sword");
    await onToken(fight, "Ann", async ({ actor }) => void (await actor.toggleStatusEffect("prone")));
    expect(await listed("usable")).toEqual(expect.arrayContaining(["strike", "cutThroat", "throw", "stand"]));
    expect(await listed("barred")).toContain("charge");
  });
});
