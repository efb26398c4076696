// What the import window writes, and what it leaves alone. test/import/ has what is read.
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { worldOf } from "../e2e/support/demo.js";
import { GENERATIONS } from "../e2e/support/generations.js";
import { cells, closeWindows, emptyWorld, ImportWindow } from "../e2e/support/import.js";
import { openTable, userId } from "../e2e/support/table.js";

const USERS = [{ name: "GM", role: "gm" }, { name: "Deputy", role: "assistant" }, "Alice"];
const AXE = cells(["Name", "Class", "Form", "Hands", "Damage"], ["Siege axe", "heavy", "axe", 2, "1d12"]);
const ghoul = (hp, weapons, more = {}) =>
  cells(
    ["Name", "HP", "Skills", "Weapons", ...Object.keys(more)],
    ["Ghoul", hp, "Light weapons 2", weapons, ...Object.values(more)],
  );
const axes = (count) => cells(["Name", "Damage"], ...Array.from({ length: count }, (_, n) => [`Axe ${n}`, "1d8"]));
const POST = `[b]Nom :[/b] Ysaline Korr
[b]Race :[/b] Shilorei
[b]PV :[/b] 42
Force : 15

[u]Compétences[/u]
Parade niv 3
Pilotage niv 2

[u]Équipement[/u]
- Épée longue
- Corde x2`;

describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  let table, gm, window;
  const stored = (collection, name) => table.dump()[collection].find((one) => one.name === name);
  const names = (collection) => table.dump()[collection].map(({ name }) => name);
  const belongings = (name) =>
    stored("actors", name)
      .items.filter(({ type, system }) => type !== "skill" || system.level > 0)
      .map(({ name, system }) => `${name}: ${system.place ?? system.level ?? system.quantity ?? "trait"}`)
      .sort();
  const create = (kind, data) =>
    gm.evaluate(async ([name, given]) => void (await CONFIG[name].documentClass.create(given)), [kind, data]);
  const update = async (collection, name, changes) => {
    await gm.evaluate(
      async ([list, one, to]) => void (await game[list].getName(one).update(to)),
      [collection, name, changes],
    );
    await table.settle();
  };

  beforeAll(async () => {
    table = await openTable({ generation, users: USERS, world: worldOf("daemon-hunter") });
    gm = await table.join("GM");
  });
  afterAll(() => table?.close());
  beforeEach(async () => {
    await gm.evaluate(closeWindows);
    await gm.evaluate(emptyWorld);
    window = await ImportWindow.open(table, gm);
  });

  test("the preview gives faults and strays, a column can be reassigned, and only Confirm writes", async () => {
    const text = cells(["Name", "Damage", "Oomph", "Price"], ["Club", "1d6", 2, 5], ["Mace", "plenty", 1, 9]);
    const writes = await table.writesDuring(async () => {
      await window.paste(text);
      expect(await window.texts(".dh-import-problems li")).toEqual([expect.stringMatching(/^line 3 plenty \S/)]);
      expect(await window.texts(".stray b")).toEqual(["Oomph", "Price"]);
      expect(await window.texts(".dh-import-row .unsaid")).toContain("Blunt");
      await window.select('[name=column][data-column="2"]', "modifiers.pierce");
      await window.paste(text.replace("plenty", "1d8"));
    });
    expect(writes).toEqual([]);
    expect(await window.confirm()).toBe("2 created.");
    expect(stored("items", "Mace")).toMatchObject({
      folder: stored("folders", "Weapons")._id,
      img: expect.stringContaining("warhammer"),
      system: { damage: "1d8", modifiers: { pierce: 1 }, description: "<p>Price: 9</p>" },
    });
  });

  test("a fighter is ready to fight, with what the world and the compendia know of its things", async () => {
    await window.import(AXE);
    const more = { Armour: "Casque de combat, Full helm", Traits: "Cuir épais", "Token size": 2, Nature: "android" };
    await window.import(ghoul(24, "siege axe, Pistolet, Claws x2", more));
    expect(belongings("Ghoul")).toEqual([
      "Casque de combat: worn",
      "Claws: hand",
      "Claws: hand",
      "Cuir épais: trait",
      "Full helm: carried",
      "Light weapons: 2",
      "Pistolet: carried",
      "siege axe: hand",
    ]);
    const { items, ...actor } = stored("actors", "Ghoul");
    expect(items.filter(({ type }) => type === "skill")).toHaveLength(25);
    expect(items.find(({ name }) => name === "siege axe").system).toMatchObject({ damage: "1d12", hands: 2 });
    expect(actor).toMatchObject({
      type: "enemy",
      folder: stored("folders", "Enemies")._id,
      system: { hp: { value: 24, max: 24 } },
    });
    const token = {
      name: "Ghoul",
      actorLink: false,
      disposition: -1,
      width: 2,
      height: 2,
      texture: { src: actor.img },
    };
    expect(actor.prototypeToken).toMatchObject(token);
    expect(await gm.evaluate(() => game.actors.getName("Ghoul").system.modifiers.reduction)).toBe(1);

    await window.paste(ghoul(9, "Siege axe").replace("Ghoul", "Ann"));
    expect(await window.texts(".dh-import-warning")).toEqual([expect.stringContaining("Heavy weapons")]);
    await window.select("[name=kind]", "character");
    await window.confirm();
    expect(stored("actors", "Ann")).toMatchObject({
      type: "character",
      prototypeToken: { actorLink: true, disposition: 1 },
    });
  });

  test("a penalty with a minus sign is pointed out, since it helps", async () => {
    await window.paste("Name;Slot;AC;Penalty\nPlate;body;6;-2\nMail;body;4;1");
    expect(await window.texts(".dh-import-warning")).toEqual([
      "Plate has a negative penalty, which helps its wearer. For one that hinders, write 2.",
    ]);
  });

  test("importing again updates by name, field by field, and leaves the rest alone", async () => {
    await window.import(ghoul(24, "Long sword, Claws", { Gear: "Rope x2", Level: 3 }));
    await update("actors", "Ghoul", { "system.hp.value": 7, "system.biography": "<p><em>Mine.</em></p>" });
    await gm.evaluate(async () => void (await game.actors.getName("Ghoul").toggleStatusEffect("prone")));
    const again = ghoul(30, "épée longue (1d10), Claws x2", { Gear: "Corde x3", Lair: "Crypt" }).replace(
      "Ghoul",
      " GHÔUL",
    );
    await window.paste(again);
    expect(await window.changes()).toEqual([
      "GHÔUL, HP: 24 → 30",
      "GHÔUL, Long sword: Damage: 1d8 → 1d10",
      "GHÔUL, Rope: Quantity: 2 → 3",
      "GHÔUL, Description: Mine. → Mine.\n\nLair: Crypt",
    ]);
    expect(await window.confirm()).toBe("1 updated.");
    expect(belongings("Ghoul")).toEqual([
      "Claws: hand",
      "Claws: hand",
      "Light weapons: 2",
      "Long sword: hand",
      "Rope: 3",
    ]);
    expect(stored("actors", "Ghoul")).toMatchObject({
      system: { hp: { value: 7, max: 30 }, level: 3, biography: "<p><em>Mine.</em></p><p>Lair: Crypt</p>" },
      effects: [{ statuses: ["prone"] }],
    });
    await window.paste(again);
    expect([await window.summary(), await window.confirmButton.isDisabled()]).toEqual(["No change to make.", true]);
    await window.import(again.replace("Crypt", "Cave"));
    expect(stored("actors", "Ghoul").system.biography).toBe("<p><em>Mine.</em></p><p>Lair: Cave</p>");
  });

  test("an unhurt fighter's HP follow a higher maximum only when the GM says so", async () => {
    const hp = () => stored("actors", "Ghoul").system.hp;
    await window.import(ghoul(24, ""));
    await window.import(ghoul(30, ""));
    expect(hp()).toEqual({ value: 24, max: 30 });
    await window.import(ghoul(20, ""));
    expect(hp()).toEqual({ value: 20, max: 20 });
    await window.paste(ghoul(26, ""));
    await window.element.locator("[name=refills]").check();
    await (await window.idle()).confirm();
    expect(hp()).toEqual({ value: 26, max: 26 });
  });

  test("armour changes places, and nothing is pushed out of a hand that the text does not name", async () => {
    await window.import(ghoul(24, "Greatsword", { Armour: "Combat helmet, Full helm" }));
    await window.import(ghoul(24, "Machete (in hand)", { Armour: "Full helm (worn), Combat helmet (carried)" }));
    expect(belongings("Ghoul").join()).toBe(
      "Combat helmet: carried,Full helm: worn,Greatsword: hand,Light weapons: 2,Machete: carried",
    );
  });

  test("a name that several documents have is left to the GM", async () => {
    await create(
      "Item",
      [2, 3].map((count) => ({ name: "Siege axe", type: "weapon", system: { damage: `${count}d6` } })),
    );
    await window.paste(AXE);
    expect(await window.texts(".ambiguous label")).toEqual([expect.stringContaining("2 documents have this name")]);
    expect(await window.confirmButton.isDisabled()).toBe(true);
    await window.select("[name=choice]", table.dump().items[1]._id);
    expect(await window.confirm()).toBe("1 updated.");
    expect(table.dump().items.map(({ system }) => system.damage)).toEqual(["2d6", "1d12"]);
  });

  test("a creature does not overwrite the character whose name it has", async () => {
    await create("Actor", { name: "Ghoul", type: "character" });
    await window.paste(ghoul(24, ""));
    expect(await window.summary()).toBe("1 left out");
    await window.select("[name=choice]", "another");
    expect(await window.confirm()).toBe("1 created.");
    expect(table.dump().actors.map(({ type, system }) => `${type} ${system.hp.max}`)).toEqual([
      "character 30",
      "enemy 24",
    ]);
  });

  test("a world that has changed since the preview is shown again, not overwritten", async () => {
    await window.import(AXE);
    await window.paste(AXE.replace("1d12", "2d8"));
    await update("items", "Siege axe", { "system.damage": "3d6" });
    expect(await table.writesDuring(() => window.confirm())).toEqual([]);
    expect(await window.texts(".dh-import-notice")).toEqual([expect.stringContaining("The world has changed")]);
    expect(await window.changes()).toEqual(["Siege axe, Damage: 3d6 → 2d8"]);
    expect(await window.confirm()).toBe("1 updated.");
  });

  test("neither two clicks, two GMs nor a lost connection make a duplicate", async () => {
    await window.paste(AXE);
    await window.confirmButton.evaluate((button) => [button.click(), button.click()].length);
    await window.idle();
    expect(names("items")).toEqual(["Siege axe"]);

    const deputy = await table.join("Deputy");
    const other = await ImportWindow.open(table, deputy);
    await Promise.all([window.paste(axes(2)), other.paste(axes(2))]);
    const stalled = table.stall(deputy, { write: 1 });
    await other.confirmButton.click();
    // In Node, nothing happens unless time is made to pass.
    const [resume] = await Promise.all([stalled, table.wait(100)]);
    await window.confirmButton.click();
    await expect.poll(() => table.wait(10).then(() => names("items").length)).toBe(3);
    resume();
    await other.idle();
    expect([names("items").length, await other.summary()]).toEqual([3, "No change to make."]);

    await other.paste(axes(260));
    const dropped = table.dropAt(deputy, { write: 1, when: "after" });
    await other.confirmButton.click();
    await Promise.all([dropped, table.wait(100)]);
    await table.leave(deputy);
    expect(await window.import(axes(260))).toBe("8 created.");
    expect([new Set(names("items")).size, names("items").length, names("folders")]).toEqual([261, 261, ["Weapons"]]);
  });

  test("a creature of a large import has only its trained skills, until its sheet is asked for the others", async () => {
    await window.import(`${axes(200)}\n\n${ghoul(24, "Claws")}`);
    expect(stored("actors", "Ghoul").items).toHaveLength(2);
    await gm.evaluate(async () => void (await game.actors.getName("Ghoul").sheet.render({ force: true })));
    await gm.locator(".dh-sheet [data-fold=skills] summary").click();
    await gm.locator("[data-action=listEverySkill]").click();
    await table.settle();
    expect(stored("actors", "Ghoul").items).toHaveLength(26);
  });

  test("imported text stays text", async () => {
    const text = "<img src=x onerror=alert(1)> [[1d20]] @UUID[Actor.x]{Boo} https://example.org &amp;";
    await window.import(`Name;Damage;Description\n"<i>Axe</i>";1d8;"${text}"`);
    const shown = await gm.evaluate(async () => {
      const { description } = game.items.contents[0].system;
      const box = document.createElement("div");
      box.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(description);
      return {
        description,
        text: box.textContent,
        tags: [...box.querySelectorAll("*")].map(({ localName }) => localName),
      };
    });
    expect([shown.text, new Set(shown.tags)]).toEqual([text, new Set(["p", "span"])]);
    expect(shown.description).not.toMatch(/\[\[|@UUID\[|https:/);
    expect(names("items")).toEqual(["<i>Axe</i>"]);
  });

  test("past the limit, the refusal names it", async () => {
    await window.paste(axes(5100));
    expect(await window.texts(".dh-import-notice")).toEqual([expect.stringMatching(/5,?000/)]);
    expect(await window.confirmButton.isDisabled()).toBe(true);
  });

  test("a player fills a character with no GM online, from nothing that is hidden, and touches nothing else", async () => {
    await create("Item", { name: "Épée longue", type: "weapon", system: { damage: "9d6" } });
    await create("Actor", { name: "New", type: "character", ownership: { [userId("Alice")]: 3 } });
    await table.leave(gm);
    const alice = await table.join("Alice", { lang: "fr" });
    expect(await alice.locator("[data-dh-control=import]").count()).toBe(0);
    await alice.evaluate(async () => void (await game.actors.getName("New").sheet.render({ force: true })));
    await alice.locator(".dh-sheet [data-action=fillFromPost]").click();
    const own = await (await new ImportWindow(table, alice).idle()).paste(`${POST}\n\nNom : Autre\nPV : 9\nForce : 8`);
    expect(await own.texts(".foreign h4")).toEqual(["Autre"]);
    const writes = await table.writesDuring(() => own.confirm());
    const { _id, system } = stored("actors", "Ysaline Korr");
    const touched = writes.flatMap(({ operations }) =>
      operations.map((one) => one.parentUuid ?? `Actor.${one.updates[0]._id}`),
    );
    expect(new Set(touched)).toEqual(new Set([`Actor.${_id}`]));
    expect(system).toMatchObject({ race: "Shilorei", hp: { value: 42, max: 42 }, scores: { str: 15 } });
    expect(belongings("Ysaline Korr")).toEqual(["Corde: 2", "Parry: 3", "Pilotage: 2", "Épée longue: hand"]);
    expect(stored("actors", "Ysaline Korr").items.find(({ type }) => type === "weapon").system.damage).toBe("1d8");
    await table.leave(alice);
    gm = await table.join("GM");
  });
});
