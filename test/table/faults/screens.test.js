import { describe, expect, test } from "vitest";
import * as faults from "../../e2e/support/faults.js";
import { GENERATIONS } from "../../e2e/support/fight.js";
import { SQUARE } from "../../e2e/support/fighters.js";
import { shareTable } from "../../e2e/support/manoeuvres.js";
import { choicesOf } from "../../e2e/support/prompt.js";
import { moveOn } from "./combats-support.js";

const { ANN, changeSetting, copied, enemy, noticesOf, onToken, SIX, SIX_UNDEFENDED, strike, thrownDice } = faults;
const MODES = { 13: ["rollMode", "selfroll", "publicroll"], 14: ["messageMode", "self", "public"] };

/** All the markup of the screens that name fighters. */
const screenOf = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("#chat, #chat-notifications, #dh-prompt, .dh-turn, .dh-menu, .dh-tracker-row")]
      .map(({ innerHTML }) => innerHTML)
      .join(),
  );
const restore = (fight, name) => fight.act(fight.gm, { by: name, do: "restore", at: name, options: { what: "hp" } });
const update = (fight, name, changes) =>
  onToken(fight, name, async (token, data) => void (await token.update(data)), changes);

describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  const stage = shareTable({ generation, diceSoNice: true });

  test("fault 43: a queued question follows the defence spent on another card, and its undo, with no write", async () => {
    const fight = await stage({ Orc: enemy("none"), Ann: ANN, Imp: enemy("none") });
    const { gm, pages, table } = fight;
    const [first, second] = [await strike(fight, gm, "Orc", "Ann", [12]), await strike(fight, gm, "Imp", "Ann", [12])];
    const dodge = () => fight.card(pages.Alice, second).locator("[data-option=dodge]");
    const stored = faults.storedCard(fight, second);
    expect(await dodge().textContent()).toContain("1 left");

    await table.dice(SIX.slice(1));
    await fight.answer(pages.Alice, "dodge", first);
    await expect.poll(() => dodge().textContent()).not.toContain("1 left");
    expect(await dodge().isDisabled()).toBe(true);
    await expect
      .poll(async () => (await choicesOf(pages.Alice)).filter((text) => text.includes("1 left")))
      .toHaveLength(1);
    await table.reload(pages.Alice);
    await expect.poll(() => dodge().isDisabled()).toBe(true);

    await fight.press(gm, "undo", first);
    await expect.poll(() => dodge().textContent()).toContain("1 left");
    expect(faults.storedCard(fight, second)).toEqual(stored);
  });

  test("fault 43: an open sheet follows a setting of the rules", async () => {
    const fight = await stage({ Ann: ANN }, { combat: false });
    const { Alice } = fight.pages;
    await Alice.evaluate(async () => void (await game.actors.getName("Ann").sheet.render({ force: true })));
    const shown = () => Alice.locator(".dh-sheet").textContent();
    const before = await shown();
    await changeSetting(fight, "daemon-hunter-scoreDivisor", 2);
    await expect.poll(shown).not.toBe(before);
    await changeSetting(fight, "daemon-hunter-scoreDivisor", 5);
    await expect.poll(shown).toBe(before);
  });

  test("fault 48: a card about one whom Foundry keeps from a player is not shown to them, nor exported", async () => {
    const wall = { c: [6 * SQUARE, 0, 6 * SQUARE, 10 * SQUARE] };
    const fight = await stage(
      {
        Ann: ANN,
        Orc: enemy("none"),
        Reserve: enemy("none", { at: null }),
        Lurker: enemy("none", { at: [8, 3] }),
        Ghost: enemy("none", { at: [2, 4] }),
        Mimic: enemy("none", { at: [2, 2], token: { disposition: -2 } }),
      },
      { combat: false, scene: { walls: [wall], tokenVision: true } },
    );
    const { gm, pages } = fight;
    await onToken(fight, "Ghost", async ({ actor }) => void (await actor.toggleStatusEffect("invisible")));
    const kept = ["Reserve", "Lurker", "Ghost", "Mimic"];
    for (const name of [...kept, "Orc"]) await restore(fight, name);
    const unseen = await strike(fight, gm, "Ghost", "Mimic", SIX_UNDEFENDED);
    expect(await thrownDice(pages.Alice, unseen)).toEqual([]);
    for (const name of kept) expect(await screenOf(gm)).toContain(name);
    expect(await pages.Alice.locator("#chat .chat-message").count()).toBe(1);

    const exported = await copied(fight, gm, "fight");
    const stored = JSON.stringify(fight.cards().map(({ content, speaker }) => [content, speaker]));
    for (const text of [await screenOf(pages.Alice), exported, stored]) {
      expect(text).toContain("Orc");
      expect(text).not.toMatch(/Reserve|Lurker|Ghost|Mimic|Someone/);
    }
    // The scene that is left behind is as good as one that is being prepared.
    await moveOn(fight, ["Ann"]);
    await restore(fight, "Orc");
    expect(await pages.Alice.locator("#chat .chat-message").count()).toBe(1);
  });

  test("fault 48: enemies' figures, when shown, are not those of the hidden; nor is a hidden one said to be awaited", async () => {
    const lurker = enemy("ask", { at: [2, 4], skills: { lightWeapons: 1, fighter: 37 }, token: { hidden: true } });
    const fight = await stage({ Ann: ANN, Lurker: lurker });
    const { gm, pages } = fight;
    await changeSetting(fight, "enemyFigures", true);
    const id = await strike(fight, gm, "Lurker", "Ann", SIX_UNDEFENDED);
    await fight.answer(pages.Alice, "none");
    await strike(fight, gm, "Ann", "Lurker", [10]);
    await expect.poll(() => gm.locator(".dh-tracker-awaited").count()).toBe(1);
    expect(await screenOf(pages.Alice)).not.toMatch(/\+37|20\/20|dh-tracker-awaited/);
    expect(await fight.card(pages.Alice, id).locator("[data-card=case]").count()).toBe(0);
    await changeSetting(fight, "enemyFigures", false);
  });

  test("fault 49: every GM reads a card that a player has kept to themselves", async () => {
    const fight = await stage({ Ann: ANN, Orc: enemy("none") });
    const { gm, pages } = fight;
    const [key, self, open] = MODES[generation];
    const setMode = (mode) =>
      pages.Alice.evaluate(async (args) => void (await game.settings.set("core", ...args)), [key, mode]);
    await setMode(self);
    const id = await strike(fight, pages.Alice, "Ann", "Orc", SIX_UNDEFENDED, { modifier: 100 });
    await setMode(open);
    await expect.poll(() => fight.card(gm, id).textContent()).toMatch(/Ann strikes Orc[^]*\+100/);
    const readers = faults.storedCard(fight, id).whisper;
    const names = fight.table.dump().users.filter(({ _id }) => readers.includes(_id));
    expect(names.map(({ name }) => name)).toEqual(["GM", "Alice"]);
  });

  test("fault 50: a player neither waits in a pause, nor moves a locked token, nor picks out the hidden", async () => {
    const fight = await stage({
      Ann: ANN,
      Orc: enemy("none", { at: [6, 3] }),
      Lurker: enemy("none", { at: [2, 4], token: { hidden: true } }),
      Reserve: enemy("none", { at: null }),
    });
    const { table, pages } = fight;
    const { Alice } = pages;
    await update(fight, "Ann", { locked: true });
    await table.seedDice(1);
    const before = (await noticesOf(fight, Alice)).length;
    const writes = await table.writesDuring(async () => {
      await fight.act(Alice, { by: "Ann", do: "charge", at: "Orc" });
      for (const name of ["Lurker", "Reserve"]) await strike(fight, Alice, "Ann", name);
      await table.pause(true);
      await table.openTab(Alice, "combat");
      await Alice.click("[data-dh-control=wait]");
      await Alice.click("dialog [data-action=ok]");
      await table.settle();
      await table.pause(false);
    });
    expect(writes).toEqual([]);
    const notices = (await noticesOf(fight, Alice)).slice(before).filter((text) => !text.startsWith("Your turn"));
    expect(notices).toEqual(
      [/locked/, /no longer/, /no longer/, /paused/].map((words) => expect.stringMatching(words)),
    );
  });

  test("fault 50: a player who declares for the actor, and not its token, is still out of reach", async () => {
    const { pages, table, ids } = await stage({ Ann: ANN, Orc: enemy("none", { at: [12, 3] }) });
    const act = async (at) => {
      Hooks.once("daemon-hunter.preAction", ([request]) => void (request.by = game.actors.getName("Ann").uuid));
      return game.system.api.act({ by: game.actors.getName("Ann"), do: "strike", at });
    };
    expect(await table.writesDuring(() => pages.Alice.evaluate(act, ids.Orc))).toEqual([]);
    expect((await table.notices(pages.Alice)).at(-1).message).toBe("Orc is 15 m away; this needs less than 3 m.");
  });

  test("fault 48: the summary names those whom the tracker showed, although a wall hides them", async () => {
    const walls = [{ c: [6 * SQUARE, 0, 6 * SQUARE, 10 * SQUARE] }];
    const gutted = (row) => enemy("none", { at: [8, row], wounds: ["gutted"] });
    const fight = await stage({ Ann: ANN, Orc: gutted(3), Lurker: gutted(4) }, { scene: { walls, tokenVision: true } });
    await fight.gm.evaluate(async () => {
      await game.combat.combatants.getName("Lurker").update({ hidden: true });
      await game.combat.delete();
    });
    await expect.poll(() => screenOf(fight.pages.Alice)).toContain("Orc");
    expect(await screenOf(fight.pages.Alice)).not.toMatch(/Lurker|Someone/);
  });

  if (generation >= 14)
    test("fault 48: an enemy on another level is named by no card", async () => {
      const fight = await stage({ Ann: ANN, Upstairs: enemy("none") }, { combat: false });
      await onToken(fight, "Upstairs", async (token) => {
        const [level] = await token.parent.createEmbeddedDocuments("Level", [{ name: "Attic" }]);
        await token.update({ level: level.id });
      });
      await restore(fight, "Upstairs");
      expect([/Upstairs/.test(await screenOf(fight.gm)), /Upstairs/.test(await screenOf(fight.pages.Alice))]).toEqual([
        true,
        false,
      ]);
    });
});
