import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { loadCaseFormat } from "../../src/rules/case-formats.ts";
import { PROFILES } from "../../src/rules/catalogue.ts";
import { filesIn, ROOT } from "../../tools/build/files.ts";
import { episodes, scenarios } from "../rules/engine/support/episodes.js";
import { demoSides, strike, worldOf } from "./support/demo.js";
import { openTable } from "./support/table.js";

const RULESETS = PROFILES.map(({ id }) => id);
let table;
afterEach(() => table?.close());

const bookOf = (ruleset, lang) => readFileSync(join(ROOT, "packs", ruleset, `rulebook.${lang}.md`), "utf8");
const rulesIn = (book) => [...book.matchAll(/^## (\d\S*|[A-Z]\.\d+) /gm)].map(([, rule]) => rule);

/** Arbitrary fights find the numbers that are computed, and the source those that are rarely reached. */
async function citedBy(ruleset) {
  const format = await loadCaseFormat(ruleset);
  const rows = fc
    .sample(scenarios, { seed: 1, numRuns: 100 })
    .flatMap((scenario) => [...episodes(format, scenario)].flatMap(({ play }) => play.rows));
  const folder = join(ROOT, "src/rules", ruleset);
  const source = filesIn(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  const written = source.join("").matchAll(/"([\dA-Z]\.\d+)"|(?:tell\(|announce\(|rule: )\s*"(\d+)"/g);
  return new Set([
    ...format.ruleset.actions.map(({ rule }) => rule),
    ...rows.flatMap(({ steps }) => steps.map(({ rule }) => rule)).filter(Boolean),
    ...[...written].map(([, dotted, whole]) => dotted ?? whole),
  ]);
}

/** Whether the journal shows that rule's heading, without scrolling. */
function showsRule(page, rule) {
  return page.evaluate((number) => {
    const headings = [...document.querySelectorAll(".journal-page-content h2")];
    const heading = headings.find(({ textContent }) => textContent.startsWith(`${number} `));
    if (!heading) return false;
    const [box, pane] = [heading, heading.closest(".journal-entry-content")].map((one) => one.getBoundingClientRect());
    return box.top >= pane.top - 1 && box.bottom <= pane.bottom;
  }, rule);
}

describe.each(RULESETS)("the %s rulebook", (ruleset) => {
  test("has a heading for every rule that a card or the menu can cite", async () => {
    const cited = [...(await citedBy(ruleset))];
    expect(cited.length).toBeGreaterThan(2);
    for (const lang of ["en", "fr"]) {
      const headings = rulesIn(bookOf(ruleset, lang));
      expect({ lang, missing: cited.filter((rule) => !headings.includes(rule)) }).toEqual({ lang, missing: [] });
    }
  });

  test("has the same rules, with as many rulings under each, in both languages", () => {
    const outline = (lang, mark) =>
      bookOf(ruleset, lang)
        .split(/^(?=## )/m)
        .map((section) => [rulesIn(section)[0], section.split(mark).length - 1]);
    expect(outline("fr", "**Arbitrage.**")).toEqual(outline("en", "**Ruling.**"));
  });

  test("opens at each of its rules, and is the only one listed in the compendia", async () => {
    table = await openTable({ world: worldOf(ruleset) });
    const gm = await table.join("GM", { lang: "fr" });
    for (const rule of rulesIn(bookOf(ruleset, "fr"))) {
      await gm.evaluate((number) => game.system.api.openRule(number), rule);
      expect(await showsRule(gm, rule), rule).toBe(true);
    }

    await table.openTab(gm, "compendium");
    const listed = await gm.locator("#compendium [data-pack]").evaluateAll((rows) => rows.map((r) => r.dataset.pack));
    expect(listed).toContain(`daemon-hunter.${ruleset}-rulebook-fr`);
    expect(listed.filter((pack) => !pack.startsWith(`daemon-hunter.${ruleset}-`))).toEqual([]);
  });
});

test.each([
  [13, "en", "3.1 Attack"],
  [14, "fr", "3.1 Attaque"],
])("on generation %i, a card's step opens its rule in the player's language (%s)", async (generation, lang, title) => {
  table = await openTable({ generation, world: worldOf("daemon-hunter") });
  const gm = await table.join("GM");
  const alice = await table.join("Alice", { lang });
  await table.seedDice(1);
  await gm.evaluate(() => game.system.api.demoFight());
  await table.settle();
  const { characters, enemies } = await demoSides(alice);
  const card = await strike(alice, characters[0], enemies[0]);

  await table.openTab(alice, "chat");
  await card.locator("summary").first().click();
  const step = card.locator("[data-rule]").filter({ visible: true }).last();
  const rule = await step.getAttribute("data-rule");
  await step.click();
  await expect.poll(() => showsRule(alice, rule)).toBe(true);
  await alice.evaluate(() => game.system.api.openRule("3.1"));
  expect(await alice.locator(".journal-page-content h2").first().innerText()).toBe(title);
});

test("a language without a rulebook gets the English one, and an unknown rule its first page", async () => {
  table = await openTable({ world: worldOf("daemon-hunter") });
  table.expectProblem(/missing translation .* \(de\)/);
  const alice = await table.join("Alice", { lang: "de" });
  await alice.evaluate(() => game.system.api.openRule("99.9"));
  expect(await alice.locator(".journal-page-header").innerText()).toBe("Quick start");
  expect(await table.notices(alice)).toMatchObject([{ message: "The rulebook has no rule 99.9." }]);
});

test("a folder goes when only other rulesets' packs were in it, and a GM's empty one stays", async () => {
  table = await openTable({ world: worldOf("daemon-hunter") });
  const gm = await table.join("GM");
  const remaining = await gm.evaluate(() => {
    const pack = (name) => `<li data-pack="daemon-hunter.${name}-items-en"></li>`;
    const folder = (id, ...rows) => `<li data-folder-id="${id}"><ol>${rows.join("")}</ol></li>`;
    const directory = document.createElement("ol");
    directory.innerHTML = [
      folder("outer", folder("inner", pack("diceless"), pack("dice-pool"))),
      folder("mixed", pack("percentile"), pack("daemon-hunter")),
      folder("empty"),
    ].join("");
    Hooks.callAll("renderCompendiumDirectory", ui.compendium, directory, {}, {});
    return [...directory.querySelectorAll("[data-folder-id]")].map(({ dataset }) => dataset.folderId);
  });
  expect(remaining).toEqual(["mixed", "empty"]);
});
