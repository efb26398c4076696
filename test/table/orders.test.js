import { expect, onTestFinished, test } from "vitest";
import { SIX, SIX_UNDEFENDED } from "../e2e/support/faults.js";
import {
  ANN,
  answer,
  expectState,
  expectUndone,
  finish,
  ORC,
  play,
  shareTable,
  told,
} from "../e2e/support/manoeuvres.js";
import { oddsInMenu, offered } from "../e2e/support/rulesets.js";
import { readable } from "../e2e/support/stored-cards.js";

const stage = shareTable();

/** For this test only. */
async function set({ table }, page, key, value) {
  const write = (given) =>
    page.evaluate(async (pair) => void (await game.settings.set("daemon-hunter", ...pair)), [key, given]);
  const usual = await page.evaluate((name) => game.settings.get("daemon-hunter", name), key);
  onTestFinished(() => write(usual));
  await write(value);
  await table.settle();
}

const choicesOf = (card) => readable(card).system.record.answers.flatMap(({ option }) => option ?? []);
const WORDS = /^(The attack succeeds: )?(remote|unlikely|even odds|likely|very likely)$/;
const FIGURES = /^(The attack succeeds: )?\d+% · \d/;

test.each([
  ["words", WORDS],
  ["figures", FIGURES],
  ["none", /^$/],
])("a player sees odds against an enemy as %s, and the GM always as figures", async (style, pattern) => {
  const fight = await stage({ Ann: ANN, Orc: ORC });
  const { table, gm, pages } = fight;
  await table.dice([12]);
  await fight.act(gm, { by: "Orc", do: "strike", at: "Ann" });
  // The card is already open, and follows the setting.
  await set(fight, gm, "enemyOdds", style);
  const onCard = (page, option) => fight.card(page).locator(`[data-option=${option}] small`).allTextContents();
  for (const option of ["parry", "dodge"]) {
    expect((await onCard(pages.Alice, option)).join()).toMatch(pattern);
    expect((await onCard(gm, option)).join()).toMatch(FIGURES);
  }

  const { strike = "", forecast } = await oddsInMenu(fight, "Ann", "Orc");
  expect(strike).toMatch(pattern);
  expect(forecast.includes("Mean damage")).toBe(style === "figures");
  await table.dragToken(pages.Alice, "Ann", "Orc");
  const zone = await fight.menu(pages.Alice).locator(".dh-menu-zone[data-zone=arm] i").allTextContents();
  expect(zone.join()).toMatch({ figures: /\d%$/, words: /^(easiest|easier|harder|hardest)$/, none: /^$/ }[style]);
});

test("each order for the defence is followed without a click, and `best` takes the better one", async () => {
  const orders = {
    Parrier: [{ defence: "parry" }, "parry", [2, 3]],
    Dodger: [{ defence: "dodge" }, "dodge", [3, 3]],
    Stoic: [{ defence: "none" }, "none", [4, 3]],
    Nimble: [undefined, "dodge", [2, 5], { dodge: 5 }],
    Fencer: [undefined, "parry", [4, 5], { parry: 5 }],
  };
  const enemies = Object.entries(orders).map(([name, [order, , at, skills]]) => [
    name,
    { ...ORC, orders: order, at, skills: { ...ORC.skills, ...skills } },
  ]);
  const fight = await stage({ Ann: ANN, ...Object.fromEntries(enemies) }, { combat: false });
  for (const [name, [, choice]] of Object.entries(orders)) {
    await fight.table.dice({ d20: [10, 2], d8: [1] }, { seed: 1 });
    await fight.act(fight.pages.Alice, { by: "Ann", do: "strike", at: name });
    expect([fight.cards().at(-1).system.status, choicesOf(fight.cards().at(-1))[0]], name).toEqual(["done", choice]);
  }
});

test.each([
  ["take", ["dodge", "take", "none"], 24],
  ["decline", ["dodge", "decline"], 30],
  ["ask", ["dodge", "decline"], 30],
])("the order to %s settles a counter", async (counters, choices, hp) => {
  const fight = await stage({
    Ann: { ...ANN, orders: { defence: "none" } },
    Orc: { ...ORC, orders: { defence: "dodge", counters } },
  });
  // A dodge 17 ahead earns a free counter.
  const dice = [2, 19, ...(counters === "take" ? SIX_UNDEFENDED : [])];
  await play(fight, { at: "Orc", dice, answers: counters === "ask" ? ["decline"] : [] });
  expect(choicesOf(fight.cards().at(-1))).toEqual(choices);
  await expectState(fight, { Ann: { hp } });
});

test("attacking at once is one gesture and no click, and the menu opens only on a refusal", async () => {
  const fight = await stage({ Ann: ANN, Orc: { ...ORC, orders: undefined } });
  const { table, gm, pages } = fight;
  await set(fight, pages.Alice, "attackAtOnce", true);
  await table.dice(SIX);
  await table.dragToken(pages.Alice, "Ann", "Orc");
  await finish(fight);
  await expectState(fight, { Orc: { hp: 24 } });
  expect(await fight.menu(pages.Alice).count()).toBe(0);

  await table.dragToken(pages.Alice, "Ann", "Orc");
  expect(await fight.menu(pages.Alice).locator("[role=alert]").textContent()).toMatch(/blow/);
  // The setting is hers alone.
  await table.dragToken(gm, "Orc", "Ann");
  await fight.menu(gm).waitFor();
  expect(fight.cards().filter(({ system }) => system.declarer)).toHaveLength(1);
});

test("a group attack is one command and one card, whose rows the player answers", async () => {
  const fight = await stage({ Ann: ANN, Orc: { ...ORC, at: [2, 3], copies: 3 } });
  const { table, gm, pages } = fight;
  const before = fight.cards().length;
  for (const name of ["Orc 1", "Orc 2", "Orc 3"]) await table.clickToken(gm, name, { shift: true });
  await table.targetToken(gm, "Ann");
  await table.dice([...SIX, ...SIX, ...SIX_UNDEFENDED]);
  await gm.keyboard.press("KeyG");
  await expect.poll(() => offered(fight, pages.Alice)).toEqual(["parry", "dodge", "none"]);
  await answer(fight, "parry");
  expect(await offered(fight, pages.Alice)).toEqual(["dodge", "none"]);
  // With both spent, the third row has nothing left to ask.
  await finish(fight, "dodge");

  expect(fight.cards()).toHaveLength(before + 1);
  expect((await told(fight, "title", pages.Alice)).map((title) => title.slice(0, 5))).toEqual([
    "Orc 1",
    "Orc 2",
    "Orc 3",
  ]);
  await expectState(fight, { Ann: { hp: 12 } });
  await expectUndone(fight);
});
