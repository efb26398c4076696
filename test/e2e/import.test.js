import { readFile } from "node:fs/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { strike, worldOf } from "./support/demo.js";
import { GENERATIONS } from "./support/generations.js";
import { screenPoint } from "./support/gestures.js";
import { cells, ImportWindow } from "./support/import.js";
import { seriousFaults } from "./support/sheets.js";
import { openTable } from "./support/table.js";

const WEAPONS = cells(
  ["Nom", "Catégorie", "Forme", "Mains", "Dégâts", "Prix"],
  ["Sabre de bord", "légère", "épée", 1, "1D8 + 3", 120],
  ["Masse", "légère", "contondante", 1, "beaucoup", 40],
);
const CREATURES = cells(
  ["Nom", "PV", "Endurance", "Compétences", "Armes"],
  ["Rôdeur", 24, 10, "Armes légères 1", "Griffes (1D6)"],
);
const CHARACTERS = cells(
  ["Nom", "PV", "For", "Compétences", "Armes", "Armures"],
  ["Corsaire", 20, 15, "Armes légères 1", "Sabre de bord", "Casque de combat"],
);

describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  let table, gm;
  beforeAll(async () => {
    table = await openTable({ generation, world: worldOf("daemon-hunter") });
    gm = await table.join("GM", { lang: "fr" });
  });
  afterAll(() => table?.close());

  test("three pasted tables take an empty world to a fight", async () => {
    const window = await ImportWindow.open(table, gm, "actors");
    expect(await seriousFaults(window.element)).toEqual([]);
    await gm.keyboard.insertText(WEAPONS);
    await window.idle();
    expect(await window.texts(".dh-import-problems code")).toEqual(["beaucoup"]);
    expect(await seriousFaults(window.element)).toEqual([]);
    await window.confirmButton.dblclick();
    await window.idle();
    await window.import(CREATURES);
    await window.paste(CHARACTERS);
    await window.select("[name=kind]", "character");
    await window.confirm();
    await window.element.locator("footer [data-action=close]").click();
    expect(table.dump().items.map(({ name }) => name)).toEqual(["Sabre de bord"]);

    await gm.evaluate(async () => {
      const scene = await Scene.implementation.create({ name: "Pont", width: 1000, height: 800, padding: 0 });
      await scene.activate();
    });
    await table.settle();
    for (const [name, x] of Object.entries({ Corsaire: 250, Rôdeur: 350 })) {
      const targetPosition = await screenPoint(gm, { x, y: 350 });
      await gm.locator("#actors .entry", { hasText: name }).dragTo(gm.locator("#board"), { targetPosition });
      await table.settle();
    }
    const [corsair, prowler] = table.dump().scenes[0].tokens.map(({ _id }) => ({ id: _id }));
    await table.openTab(gm, "chat");
    await table.dice({ d20: [15, 10, 15], d8: [2] }, { seed: 1 });
    const card = await strike(gm, corsair, prowler);
    await table.settle();
    expect(await card.textContent()).toContain("Sabre de bord");
    // 2 on the die, 3 for the sabre and 3 for Strength, less 2 for Endurance.
    expect(await gm.evaluate((id) => canvas.scene.tokens.get(id).actor.system.hp.value, prowler.id)).toBe(24 - 6);
  });

  test("a template is saved, and a file is picked or dropped", async () => {
    const window = await ImportWindow.open(table, gm);
    const saving = gm.waitForEvent("download");
    await window.element.locator("[data-action=template][data-type=armour]").click();
    const template = await readFile(await (await saving).path());
    expect([...template.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);

    const picking = gm.waitForEvent("filechooser");
    await window.element.locator("[data-action=pickFile]").click();
    const buffer = Buffer.concat([template, Buffer.from("Écu;Bras;2")]);
    await (await picking).setFiles({ name: "armures.csv", mimeType: "text/csv", buffer });
    await expect.poll(() => window.texts("h4")).toEqual(["Écu"]);

    const drop = async (name, size) => {
      const dataTransfer = await gm.evaluateHandle(
        (file) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File(["Nom;Dégâts\nPic;1d6".padEnd(file.size)], file.name));
          return transfer;
        },
        { name, size },
      );
      await window.element.dispatchEvent("drop", { dataTransfer });
      await window.idle();
    };
    await drop("armes.csv", 0);
    expect(await window.texts("h4")).toEqual(["Pic"]);
    await drop("lourd.csv", 6 * 2 ** 20);
    expect(await window.texts(".dh-import-notice, h4")).toEqual([expect.stringMatching(/5\sMo/)]);
  });
});
