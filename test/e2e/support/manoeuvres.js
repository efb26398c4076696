// Plays actions as people do, through the menu and the card, on one table that a file's tests share.
import { afterAll, beforeAll, expect } from "vitest";
import { openArena, restage } from "./arena.js";
import { SWORDSMAN } from "./fight.js";
import { SQUARE } from "./fighters.js";
import { handClick } from "./gestures.js";

export const ANN = { ...SWORDSMAN, owner: "Alice", at: [3, 4] };
export const ORC = { ...SWORDSMAN, orders: { defence: "ask", counters: "ask" }, at: [4, 4] };
/** Empty hands. Attacks and holds at +4, pierce +6, damage 1d4 + 2. */
export const WRESTLER = { ...ANN, weapons: [], skills: { unarmed: 2 } };

/**
 * The first order of play stands, so that a new round rolls no dice.
 * @returns `stage(fighters, {scene, combat})`, which clears the table and gives a new fight with its `start`.
 */
export function shareTable({ settings, ...options } = {}) {
  let table, pages;
  beforeAll(async () => {
    const fixed = { "daemon-hunter-rerollInitiative": false, ...settings };
    ({ table, pages } = await openArena({ fighters: {}, combat: false, settings: fixed, ...options }));
  });
  afterAll(() => table?.close());
  return async (fighters, more) => {
    for (const page of Object.values(pages)) await page.evaluate(closeWindows);
    const fight = await restage(table, pages, { fighters, ...more });
    return Object.assign(fight, { start: await everything(fight) });
  };
}

async function closeWindows() {
  const windows = [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
  await Promise.all(windows.map((one) => one.close({ animate: false })));
}

/** All that an action can change, as each client sees it. */
export function everything({ pages, ids }) {
  const read = (uuids) =>
    Object.entries(uuids).map(([name, uuid]) => {
      const found = foundry.utils.fromUuidSync(uuid);
      const { pools, effects, gear, round, combat } = (found.actor ?? found).toFighter(uuid, "");
      const sorted = (list) => list.toSorted((a, b) => a.id.localeCompare(b.id));
      const at = [found._source.x, found._source.y];
      return { name, pools, effects: sorted(effects), gear: sorted(gear), round, combat, at };
    });
  return Promise.all(Object.values(pages).map((page) => page.evaluate(read, ids)));
}

export const square = (column, row) => [column * SQUARE, row * SQUARE];

/** Alice plays Ann, and the GM everyone else. */
export const pageOf = ({ pages }, name) => (name === "Ann" && pages.Alice) || pages.GM;

/** Drops the token on its target or, without one, selects it and presses the menu's key. */
export async function openMenu(fight, by, at, page = pageOf(fight, by)) {
  if (at) await fight.table.dragToken(page, by, at);
  else {
    await fight.table.clickToken(page, by);
    await page.keyboard.press("KeyX");
  }
  await fight.menu(page).waitFor();
  return fight.menu(page);
}

/** @param options by field; `aim` is a zone, or `[zone, side]`; a list's entry goes by its value or its `{label}`. */
export async function fill(fight, page, { aim, ...options }) {
  const menu = fight.menu(page);
  for (const [id, value] of Object.entries(options)) {
    const control = menu.locator(`[name=option-${id}]`);
    if (!(await control.isVisible())) await menu.locator("summary").click();
    if (typeof value === "boolean") await control.setChecked(value);
    else if (typeof value === "number") await type(control, value);
    else await control.selectOption(value);
    await fight.table.settle();
  }
  if (!aim) return;
  const [zone, side = ""] = [aim].flat();
  const button = menu.locator(side ? `.dh-zone.${zone}.${side}` : `.dh-menu-zone[data-zone=${zone}]`);
  if ((await button.getAttribute("aria-pressed")) !== "true") await handClick(button);
  await fight.table.settle();
}

export async function type(input, value) {
  await input.fill(String(value));
  await input.press("Tab");
}

export async function addTarget(fight, page, name) {
  await fight.menu(page).locator("[name=target]").selectOption(fight.ids[name]);
  await fight.table.settle();
}

/** Clicks each option on the last card, in Alice's chat when the choice is hers and otherwise in the GM's. */
export async function answer(fight, ...options) {
  const { Alice, GM } = fight.pages;
  for (const option of options) {
    const isHers = Alice && (await fight.card(Alice).locator("[data-option]").count()) > 0;
    await fight.answer(isHers ? Alice : GM, option);
  }
}

/** One whole action. It must use every die and finish its card. */
export async function play(fight, { by = "Ann", at, do: action, options = {}, dice = [], answers = [] }) {
  const page = pageOf(fight, by);
  await fight.table.dice(dice);
  await openMenu(fight, by, at);
  if (action) await fight.choose(page, action);
  await fill(fight, page, options);
  await fight.confirm(page);
  await finish(fight, ...answers);
}

export async function finish(fight, ...answers) {
  await answer(fight, ...answers);
  expect(fight.cards().at(-1).system.status).toBe("done");
  expect(fight.table.diceLeft).toEqual([]);
}

/** The reason that the menu gives, with Confirm disabled. The menu is closed again. */
export async function refusal(fight, { by = "Ann", at, do: action, options = {} }) {
  const page = pageOf(fight, by);
  const menu = await openMenu(fight, by, at);
  if (action) await fight.choose(page, action);
  await fill(fight, page, options);
  expect(await menu.locator("[type=submit]").isDisabled()).toBe(true);
  const reason = await menu.locator("[role=alert]").textContent();
  await menu.locator("[data-action=dismiss]").click();
  await menu.waitFor({ state: "detached" });
  return reason;
}

/** The texts of one part of the last card: `title`, `outcome`, `notes li`. */
export const told = (fight, part, page = fight.gm) => fight.card(page).locator(`.dh-row-${part}`).allTextContents();

/** The last card's sums with this label, each as one line. */
export async function sums(fight, label, page = fight.gm) {
  const lines = await fight.card(page).locator(".dh-card-sum").allTextContents();
  return lines.map((line) => line.replace(/\s+/g, " ").trim()).filter((line) => line.startsWith(`${label} `));
}

export async function expectState(fight, expected) {
  for (const page of Object.values(fight.pages)) {
    for (const [name, state] of Object.entries(expected)) {
      expect(await fight.state(name, page), name).toMatchObject(state);
    }
  }
}

/** Undoes every action that stands, the latest first, and finds everything as it was. */
export async function expectUndone(fight, before = fight.start, keep = 0) {
  const actions = fight.cards().filter(({ system }) => system.declarer && system.status === "done");
  expect(actions.length).toBeGreaterThan(keep);
  for (const { _id } of actions.slice(keep).reverse()) await fight.press(fight.gm, "undo", _id);
  expect(await everything(fight)).toEqual(before);
}

/** Plays the last action of a longer fight, undoes that one alone, and finds everything as it was just before. */
export async function playAndUndo(fight, action, check) {
  const before = await everything(fight);
  const keep = fight.cards().filter(({ system }) => system.declarer && system.status === "done").length;
  await play(fight, action);
  await check();
  await expectUndone(fight, before, keep);
}
