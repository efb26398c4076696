// Play on, by mouse and key, at a pace at which the GM can step in.
import { expect, test } from "vitest";
import { GENERATIONS, openFight, SWORDSMAN } from "./support/fight.js";
import { handClick } from "./support/gestures.js";
import { deeds, expectStatus, modeOf, placeOf } from "./support/play-on.js";

/** So slow that Play on gets no further by itself while the test runs. */
const CRAWL = 600;
const UNDEFENDED = { defence: "none" };

test.each(GENERATIONS)("the GM plays on, stops, undoes a walk and hands a character over (%i)", async (generation) => {
  const fight = await openFight({
    generation,
    settings: { playOnPace: CRAWL, "daemon-hunter-rerollInitiative": false },
    fighters: {
      Orc: { ...SWORDSMAN, at: [13, 0], orders: UNDEFENDED },
      Goblin: { ...SWORDSMAN, at: [3, 8], hp: 6, orders: UNDEFENDED },
      Ann: { ...SWORDSMAN, owner: "Alice", at: [2, 8] },
      Bea: { ...SWORDSMAN, owner: "Alice", at: [1, 9] },
    },
  });
  const { table, gm, pages } = fight;
  const start = await fight.state("Orc");
  const control = (name) => gm.locator(`#combat [data-dh-control=${name}]`);
  await table.openTab(gm, "combat");

  await handClick(control("playOn"));
  await expect.poll(() => deeds(fight), { timeout: 20_000 }).toEqual(["Orc walk"]);
  await expectStatus(pages.Alice, "Playing on…");
  await handClick(gm.locator(".dh-turn [data-action=stop]"));
  await expectStatus(pages.Alice, "");
  await control("undoTurn").dblclick();
  await expect.poll(() => deeds(fight), { timeout: 20_000 }).toEqual([]);
  await table.settle();
  expect(await fight.state("Orc")).toEqual(start);

  await gm.evaluate(async () => void (await game.settings.set("daemon-hunter", "playOnPace", 0)));
  // The goblin’s attack, a parry that stops it, and Ann’s blow.
  await table.dice([8, 14, 10, 10, 6]);
  await gm.keyboard.press("KeyP");
  await expectStatus(pages.Alice, "Play on waits for Ann’s answer.");
  await handClick(gm.locator("#combat .combatant", { hasText: "Ann" }).locator(".dh-hand-over"));
  await expectStatus(pages.Alice, "Play on waits for Bea to play.");
  expect(await deeds(fight)).toEqual(["Orc walk", "Goblin strike", "Ann strike"]);

  await handClick(control("playOn"));
  await expectStatus(pages.Alice, "");
  await table.settle();
  expect([await modeOf(gm), (await placeOf(gm)).turn]).toEqual(["off", "Bea"]);
});
