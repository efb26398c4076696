// Export, and its way back through the import window.
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { worldOf } from "../e2e/support/demo.js";
import { closeWindows, emptyWorld, ImportWindow } from "../e2e/support/import.js";
import { openTable } from "../e2e/support/table.js";

const NO_CHANGE = { en: "No change to make.", fr: "Aucun changement à faire." };
const ODD_NAMES = ["=1+1", "+2 sword", "-x", "@home", "'tis", "1/2", "3 mars", 'Pot; "big", (red) x2', "[b]<i>"];

/** Runs in the GM's page: copies a compendium's documents of a type to a new folder. */
async function unpack(type) {
  const kind = ["enemy", "character"].includes(type) ? "actors" : "items";
  const pack = game.packs.get(`daemon-hunter.daemon-hunter-${kind}-${game.i18n.lang}`);
  const { id: folder } = await Folder.create({ name: type, type: pack.documentName });
  const data = (await pack.getDocuments({ type })).map((one) => ({ ...game[kind].fromCompendium(one), folder }));
  await pack.documentClass.createDocuments(data);
}

/** All that a document stores of the game, with its text bare. It owes nothing to the columns. */
function essence({
  name,
  type,
  system: { description = "", biography = "", ...system },
  items,
  effects,
  prototypeToken,
}) {
  const isTrained = (item) => item.type !== "skill" || item.system.level > 0 || !item.system.key;
  const owned = items?.filter(isTrained).map((item) => ({ ...essence(item), text: "" }));
  return {
    ...{ name, type, system, squares: prototypeToken?.width, effects: effects.length },
    text: (description + biography).replace(/<.*?>|\s/g, "").replace(/&#(39|x27);/g, "'"),
    items: owned?.sort((a, b) => a.name.localeCompare(b.name)),
  };
}

describe.each(["en", "fr"])("in the language %s", (lang) => {
  let table, gm, window;
  const world = () => {
    const { actors, items } = table.dump();
    return [...actors, ...items].map(essence).sort((a, b) => a.name.localeCompare(b.name));
  };

  async function menuOf(tab, name) {
    await table.openTab(gm, tab);
    await table.settle();
    await gm.locator(`#${tab} .folder-header`, { hasText: name }).click({ button: "right" });
    return gm.locator("#context-menu .context-item");
  }

  async function saved(control) {
    const count = await gm.evaluate(() => globalThis.standIn.savedFiles.length);
    await control.click();
    await table.settle();
    await expect.poll(() => gm.evaluate(() => globalThis.standIn.savedFiles.length)).toBe(count + 1);
    return gm.evaluate(() => globalThis.standIn.savedFiles.at(-1));
  }

  /** The text changes nothing in its own world, and makes the same documents in an empty one. */
  async function expectIdentity(text) {
    const before = world();
    await window.paste(text);
    expect([await window.texts(".dh-import-problems li, .stray b"), await window.changes()]).toEqual([[], []]);
    expect(await window.summary()).toBe(NO_CHANGE[lang]);
    await gm.evaluate(emptyWorld);
    await window.paste("");
    await window.import(text);
    return { before, after: world() };
  }

  beforeAll(async () => {
    table = await openTable({ generation: lang === "fr" ? 14 : 13, world: worldOf("daemon-hunter") });
    gm = await table.join("GM", { lang });
  });
  afterAll(() => table?.close());
  beforeEach(async () => {
    await gm.evaluate(closeWindows);
    await gm.evaluate(emptyWorld);
    window = await ImportWindow.open(table, gm);
  });

  test.each([
    ["weapon", "items"],
    ["armour", "items"],
    ["enemy", "actors"],
  ])("the compendium's every %s comes back the same", async (type, tab) => {
    await gm.evaluate(unpack, type);
    const { data, filename } = await saved(await menuOf(tab, type));
    expect(filename).toBe(`${type}.csv`);
    expect(data).toMatch(/^\ufeff(Name|Nom);.*\r\n/);
    const { before, after } = await expectIdentity(data);
    expect(before.length).toBeGreaterThan(10);
    expect(after).toEqual(before);
  });

  test("what Excel would compute stays text, in a subfolder too; a mixed folder offers each table", async () => {
    await gm.evaluate(async (names) => {
      const { id } = await Folder.create({ name: "Loot", type: "Item" });
      const inner = await Folder.create({ name: "Inner", type: "Item", folder: id });
      const system = { modifiers: { parry: -2 }, description: '<p>=A1<br>"two"; lines</p>' };
      await Item.create(names.map((name) => ({ name, type: "weapon", folder: inner.id, system })));
      await Item.create({ name: "Cap", type: "armour", folder: id });
    }, ODD_NAMES);
    const menu = await menuOf("items", "Loot");
    expect(await menu.count()).toBe(2);
    const { data } = await saved(menu.first());
    const firsts = data.split("\r\n").map((row) => row.split(";")[0]);
    expect(firsts).toEqual(expect.arrayContaining(ODD_NAMES.slice(0, 7).map((name) => `'${name}`)));
    expect(data).toContain(";-2;");
    expect(data).toContain(`;"'=A1\n""two""; lines"\r\n`);
    await gm.evaluate(async () => void (await game.items.getName("Cap").delete()));
    const { before, after } = await expectIdentity(data);
    expect(after).toEqual(before.map((one) => ({ ...one, text: one.text.replaceAll('"', "&quot;") })));
  });

  test("an empty folder gives the template, as the window does, and a row typed under it is read", async () => {
    await gm.evaluate(async () => void (await Folder.create({ name: "Empty", type: "Actor" })));
    const { data } = await saved(await menuOf("actors", "Empty"));
    expect(data.split("\r\n")).toEqual([expect.any(String), ""]);
    expect((await saved(window.element.locator("[data-action=template][data-type=enemy]"))).data).toBe(data);
    await window.import(`${data}Rat`);
    expect(table.dump().actors).toMatchObject([{ name: "Rat", type: "enemy" }]);
  });

  test("a character's post holds its whole sheet but its secrets, and comes back", async () => {
    await gm.evaluate(async (names) => {
      const power = {
        kind: "harm",
        amount: "3d6+1",
        range: 12,
        targets: 4,
        bleeds: false,
        check: "dodge",
        condition: "prone",
      };
      const story = "<p>Force : 3, [b]said[/b] she.</p><p>Nom : none</p>";
      const biography = `${story}<section class="secret"><p>A spy.</p></section>`;
      const items = [
        ...names.map((name) => ({ name, type: "gear", system: { quantity: 2 } })),
        { name: "Épée longue", type: "weapon", system: { damage: "2d4", critical: 18, place: "hand", damaged: true } },
        { name: "Assault rifle with bayonet", type: "weapon", system: { class: "firearm", place: "carried" } },
        { name: "Mitts", type: "armour", system: { slot: "hands", ac: 2, penalty: -1, gauntlet: true, place: "worn" } },
        { name: "Bomb", type: "gear", system: { quantity: 0, consumable: false, power } },
        { name: "Sting", type: "trait", system: { affliction: { condition: "dazed", turns: 2, check: "end" } } },
        { name: "Law", type: "skill", system: { level: 2, characteristic: "int", knowledge: true, countsAs: "craft" } },
        { name: game.i18n.localize("DH.Hunter.Skill.parry"), type: "skill", system: { key: "parry", level: 4 } },
      ];
      const own = { race: "Orc, half", level: 5, experience: 12000, money: 1234567, nature: "pariah", immune: true };
      const system = {
        ...own,
        biography,
        hp: { max: 40 },
        scores: { str: 17 },
        bonuses: { agi: -1 },
        orders: { aim: "leg" },
      };
      const actor = await Actor.create({ name: "Ann [b]", type: "character", system, items });
      await actor.update({ "system.hp.value": 31 });
      await actor.toggleStatusEffect("prone");
      await actor.sheet.render({ force: true });
    }, ODD_NAMES);
    await gm.locator(".dh-sheet [data-action=copyAsPost]").click();
    await table.settle();
    const post = await gm.evaluate(() => globalThis.standIn.copiedTexts.at(-1));
    expect(post).toMatch(/31\/40[^]*(Prone|À terre)/);
    expect(post).not.toContain("spy");
    const { before, after } = await expectIdentity(post);
    const [{ system, text }] = before;
    const unhurt = { system: { ...system, hp: { value: 40, max: 40 } }, effects: 0, text: text.replace("Aspy.", "") };
    expect(after).toEqual([{ ...before[0], ...unhurt }]);
  });
});

test("another ruleset shows none of it", async () => {
  const table = await openTable({ world: { ...worldOf("dice-pool"), folders: [{ name: "Empty", type: "Item" }] } });
  onTestFinished(() => table.close());
  const gm = await table.join("GM");
  await table.openTab(gm, "items");
  await gm.locator("#items .folder-header").click({ button: "right" });
  await gm.evaluate(() => game.system.api.openImport());
  expect(await gm.locator("[data-dh-control=import], #context-menu, .dh-import").count()).toBe(0);
  expect(await table.notices(gm)).toMatchObject([{ message: "Import is for Daemon Hunter’s rules only." }]);
});
