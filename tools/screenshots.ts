/** `node tools/run.js tools/screenshots.ts`: redraws the manual's pictures from the demo fight, on the stand-in. */
import type { Page } from "playwright-core";
import { openTable, type Table, withPackage } from "./harness.ts";
import * as inPage from "./in-page.ts";

const WELCOMED = { _id: "setting000000000", key: "daemon-hunter.welcomed", value: "true" };

/** A table as a GM might paste it, with one cell that cannot be read. */
const WEAPONS = {
  en: [
    ["Name", "Category", "Form", "Hands", "Damage", "Price"],
    ["Cutlass", "light", "sword", "1", "1d8 + 3", "120"],
    ["Boarding axe", "heavy", "axe", "2", "2d6", "90"],
    ["Belaying pin", "light", "blunt", "1", "a lot", "5"],
  ],
  fr: [
    ["Nom", "Catégorie", "Forme", "Mains", "Dégâts", "Prix"],
    ["Sabre de bord", "légère", "épée", "1", "1D8 + 3", "120"],
    ["Hache d’abordage", "lourde", "hache", "2", "2D6", "90"],
    ["Cabillot", "légère", "contondante", "1", "beaucoup", "5"],
  ],
};

type Language = keyof typeof WEAPONS;
/** Takes the GM's page from the start of the demo fight to what a picture shows. */
type Pose = (table: Table, gm: Page, lang: Language) => Promise<void>;

/** The two who start side by side. */
async function neighbours(page: Page) {
  const tokens = await page.evaluate(inPage.tokens);
  const enemies = tokens.filter(({ actorLink }) => !actorLink);
  return tokens
    .filter(({ actorLink }) => actorLink)
    .flatMap((hunter) =>
      enemies.map((enemy) => ({ hunter, enemy, gap: Math.hypot(hunter.x - enemy.x, hunter.y - enemy.y) })),
    )
    .reduce((nearest, pair) => (pair.gap < nearest.gap ? pair : nearest));
}

const menuBesideCard: Pose = async (table, gm) => {
  const { hunter, enemy } = await neighbours(gm);
  await table.dice({ d20: [16, 5, 15], d8: [6], d4: [1] }, { seed: 1 });
  await gm.evaluate(inPage.act, { by: hunter.uuid, do: "strike", at: enemy.uuid, options: { aim: "arm" } });
  await gm.evaluate(inPage.updateActors, { names: [hunter.name], changes: { "system.tally.round": "{}" } });
  await table.dragToken(gm, hunter.id, enemy.id);
  await gm.locator(".dh-zone.neck").click();
};

const trackerBesideRehearsal: Pose = async (table, gm) => {
  await table.openTab(gm, "combat");
  await gm.locator("#combat [data-dh-control=playOn]").click();
  await gm.locator("#combat [data-dh-control=rehearse]").click();
  await gm.locator(".dh-rehearsal-verdict[aria-busy=false]").waitFor();
};

const importBesideSheet: Pose = async (table, gm, lang) => {
  const { hunter } = await neighbours(gm);
  await gm.setViewportSize({ width: 1610, height: 920 });
  await table.openTab(gm, "items");
  await gm.evaluate(inPage.openSheet, { token: hunter.id, position: { left: 660, top: 85 } });
  await gm.evaluate(inPage.openImport, {
    text: WEAPONS[lang].map((row) => row.join("\t")).join("\n"),
    position: { left: 10, top: 85, width: 640, height: 800 },
  });
  await gm.locator(".dh-import-problems").waitFor();
};

const PICTURES = { table: menuBesideCard, "play-on": trackerBesideRehearsal, campaign: importBesideSheet };

async function draw(packageDir: string, lang: Language, name: string, pose: Pose): Promise<void> {
  const table = await openTable({ packageDir, world: { settings: [WELCOMED] } });
  await table.pause(false);
  const gm = await table.join("GM", { lang, viewport: { width: 1440, height: 800 } });
  await table.openTab(gm, "chat");
  // Initiative: the soldier has the turn.
  await table.dice({ d20: [5, 20, 9, 3] }, { seed: 1 });
  await gm.evaluate(inPage.demoFight);
  await table.settle();
  await gm.evaluate(inPage.deleteMessages, { last: Infinity });

  await pose(table, gm, lang);
  await gm.mouse.move(0, 0);
  await table.settle();
  await gm.screenshot({ path: `docs/images/${name}.${lang}.png` });
  await table.close();
}

await withPackage(async (packageDir) => {
  for (const [name, pose] of Object.entries(PICTURES)) {
    for (const lang of ["en", "fr"] as const) await draw(packageDir, lang, name, pose);
  }
});
