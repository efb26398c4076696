// Works Play on, and reads what it has done.
import { expect } from "vitest";

/** The pace that sets no timer, so that a table settles only once Play on has come to a halt. */
export const AT_ONCE = { playOnPace: 0 };

/** `api.playOn`, with the fighter given by name. */
export async function playOn({ table, gm, ids }, page = gm) {
  const result = await page.evaluate(() => game.system.api.playOn());
  await table.settle();
  const fighter = Object.keys(ids).find((name) => ids[name] === result?.fighter);
  return fighter ? { ...result, fighter } : result;
}

/** @param control `playOn`, which also stops it, or `undoTurn`. */
export async function pressInTracker({ table, gm }, control, page = gm) {
  const button = page.locator(`#combat [data-dh-control=${control}]`);
  await table.openTab(page, "combat");
  // The tracker is drawn a moment after the world changes.
  if (control === "playOn")
    await expectShown(page, "[data-dh-control=playOn][data-on]", (await modeOf(page)) !== "off");
  await button.click();
  await table.settle();
}

function expectShown(page, selector, isShown) {
  return page.locator(`#combat ${selector}`).waitFor({ state: isShown ? "attached" : "detached" });
}

export function modeOf(page) {
  return page.evaluate(() => JSON.parse(game.combat.flags["daemon-hunter"]?.playOn ?? "{}").mode ?? "off");
}

export async function expectStatus(page, text) {
  const isShown = (wanted) => (document.querySelector("#combat .dh-play-on p")?.textContent ?? "") === wanted;
  await page.waitForFunction(isShown, text).catch(async () => {
    expect(await page.locator("#combat .dh-play-on").textContent()).toBe(text);
  });
}

/** Who has done what, on the cards that stand: "Orc strike". */
export function deeds({ gm }) {
  return gm.evaluate(() =>
    game.messages.contents
      .filter(({ system }) => system.stands && system.declarer)
      .flatMap(({ system }) => system.record.tasks)
      .map(({ kind, fighter, declaration }) => {
        const { name } = foundry.utils.fromUuidSync(declaration?.by ?? fighter);
        return `${name} ${declaration?.do ?? kind}`;
      }),
  );
}

/** The round, whose turn it is, and everyone's initiative. */
export function placeOf(page) {
  return page.evaluate(() => {
    const { round, combatant, turns } = game.combat;
    return { round, turn: combatant?.name, order: turns.map(({ name, initiative }) => `${name} ${initiative}`) };
  });
}
