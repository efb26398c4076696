// Shots from afar, a charge and a melee, by mouse. Nothing is put to the GM.
import { expect, test } from "vitest";
import { GENERATIONS, openFight, SWORDSMAN } from "./support/fight.js";
import { ANN, expectState, fill, openMenu, told } from "./support/manoeuvres.js";

const PISTOL = { id: "pistol", class: "firearm", size: 1, damage: "1d8", magazine: 1 };
const KNIFE = { id: "knife", form: "knife", size: 1, damage: "1d4" };
const RIFLE = { id: "rifle", class: "firearm", hands: 2, size: 3, damage: "1d10", magazine: 1, bayonet: "1d6" };

test.each(GENERATIONS)("a firefight ends in melee with no question to the GM, on generation %i", async (generation) => {
  const fight = await openFight({
    generation,
    settings: { "daemon-hunter-rerollInitiative": false },
    fighters: {
      Ann: { ...ANN, at: [2, 4], weapons: [PISTOL, KNIFE], skills: { lightWeapons: 1, ambidexterity: 1 } },
      Rifleman: { ...SWORDSMAN, at: [9, 4], hp: 12, weapons: [RIFLE], orders: { defence: "none" } },
    },
  });
  const { table, gm, pages } = fight;
  const alice = pages.Alice;
  /** Drops a token on its enemy, and takes what the menu opens on unless an action is given. */
  async function act(by, opensOn, dice, action) {
    const page = by === "Ann" ? alice : gm;
    await table.dice(dice);
    const menu = await openMenu(fight, by, by === "Ann" ? "Rifleman" : "Ann");
    expect(await menu.locator("[name=do]:checked").inputValue()).toBe(opensOn);
    if (action) await fight.choose(page, action);
    await fight.confirm(page);
    expect(await gm.locator("#dh-prompt .dh-question").count()).toBe(0);
  }

  await act("Ann", "shoot", [12, 10, 5]);
  expect(await fight.card(alice).locator(".dh-strip").innerText()).toMatch(/Shot[^]*14[^]*Required[^]*10/i);
  await act("Ann", "reload", []);
  await fight.tracker(gm, "nextTurn");
  await act("Rifleman", "shoot", [15, 10, 4]);
  await expectState(fight, { Ann: { hp: 26 }, Rifleman: { hp: 7 } });

  await fight.tracker(gm, "nextRound");
  await act("Ann", "shoot", [3]);
  await fight.tracker(gm, "nextTurn");
  await act("Rifleman", "reload", [10, 2], "charge");
  await table.dice([19, 100]);
  await alice.click("#dh-prompt [data-option=dodge]");
  await alice.click("#dh-prompt [data-option=act]");
  await fight.menu(alice).waitFor();
  expect(await alice.locator("#dh-prompt").isVisible()).toBe(false);
  await table.dice([19, 15, 4, 10, 10, 4]);
  await fill(fight, alice, { with: { label: "knife" }, aim: "belly" });
  await fight.confirm(alice);

  expect(await alice.locator("#dh-prompt").evaluate(({ style }) => style.visibility)).toBe("");
  expect((await told(fight, "outcome")).at(-1)).toBe("Ann fells Rifleman with 4 damage.");
  expect(fight.cards().map(({ system }) => system.status)).not.toContain("open");
  expect(await gm.locator("#dh-prompt .dh-question").count()).toBe(0);
});
