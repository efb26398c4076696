import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PROFILES } from "../../src/rules/catalogue.ts";
import { GENERATIONS } from "./support/fight.js";
import * as sheets from "./support/sheets.js";
import { openTable } from "./support/table.js";

const { actorUuid, closeSheet, idOf, itemUuid, openSheet, seriousFaults, wound } = sheets;

function woundedWorld() {
  const world = sheets.smallWorld();
  const effects = [wound("armWounded", { place: "left", critical: true }), wound("dazed", { turns: 2 }, "condition")];
  return { ...world, actors: world.actors.map((actor) => ({ ...actor, effects })) };
}

/** The texts that do not fit their box. */
function overflowing(sheet) {
  return sheet.evaluate((window) =>
    [...window.querySelectorAll(".dh-frame :is(.dh-page, button, label, h2, li):not(.dh-hidden)")]
      .filter((element) => element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1)
      .map((element) => element.textContent.trim()),
  );
}

async function inspect(sheet) {
  expect([...(await seriousFaults(sheet)), ...(await overflowing(sheet))]).toEqual([]);
}

async function inspectSheet(page, uuid) {
  const sheet = await openSheet(page, uuid);
  await inspect(sheet);
  await closeSheet(sheet);
}

/** French comes first, since its words are the longer. */
const LOOKS = [
  { generation: 14, theme: "dark", lang: "fr" },
  { generation: 13, theme: "light", lang: "en" },
].filter(({ generation }) => GENERATIONS.includes(generation));

describe.each(LOOKS)(
  "axe finds nothing serious, and the words fit: $generation, $theme, $lang",
  ({ generation, ...look }) => {
    let table, gm;
    beforeAll(async () => {
      table = await openTable({ generation, world: woundedWorld() });
      gm = await table.join("GM", look);
    });
    afterAll(() => table?.close());

    test("each page of a character", async () => {
      const sheet = await openSheet(gm, actorUuid("Ann"));
      const tabs = await sheet.locator(".dh-tabs button").all();
      expect(tabs).toHaveLength(5);
      for (const tab of tabs) {
        await tab.click();
        await inspect(sheet);
      }
      await closeSheet(sheet);
    });

    test("an enemy, which fits a 1366 by 768 screen without scrolling", async () => {
      const sheet = await openSheet(gm, actorUuid("Warlord"));
      const { y, height } = await sheet.boundingBox();
      expect(y + height).toBeLessThanOrEqual(768);
      expect(await sheet.locator(".dh-page").evaluate((page) => page.scrollHeight - page.clientHeight)).toBe(0);
      for (const fold of await sheet.locator("summary").all()) await fold.click();
      await inspect(sheet);
      await closeSheet(sheet);
    });

    test("items, a wound and a condition", async () => {
      for (const name of ["Sabre", "Mail", "dodge"]) await inspectSheet(gm, itemUuid("Ann", name));
      for (const id of ["armWoundedleft", "dazed"])
        await inspectSheet(gm, `${actorUuid("Ann")}.ActiveEffect.${idOf(id)}`);
    });

    test.each(PROFILES.filter(({ form }) => form))(
      "a fighter of $id, and its items",
      async ({ actorTypes, itemTypes }) => {
        const items = itemTypes.map((type) => ({ type, name: type }));
        const create = async (data) => {
          const actor = await Actor.create(data);
          return [actor, ...actor.items].map(({ uuid }) => uuid);
        };
        const uuids = await gm.evaluate(create, { type: actorTypes.character, name: "Dara", items });
        expect(uuids).toHaveLength(1 + items.length);
        for (const uuid of uuids) await inspectSheet(gm, uuid);
      },
    );

    test("an observer's view, a Limited view and the care list", async () => {
      const bob = await table.join("Bob", look);
      for (const name of ["Ann", "Warlord"]) await inspectSheet(bob, actorUuid(name));
      const sheet = await openSheet(gm, actorUuid("Ann"));
      await sheet.locator(".dh-tabs [data-tab=health]").click();
      await sheet.locator("[data-action=care]").click();
      await gm.locator(".dh-care .dh-patient").first().waitFor();
      await inspect(gm.locator(".dh-care"));
    });
  },
);
