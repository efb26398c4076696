import { describe, expect, test } from "vitest";
import { RUINOUS, SIX } from "./support/faults.js";
import { ANN, expectState, ORC, shareTable } from "./support/manoeuvres.js";
import { pressInTracker } from "./support/play-on.js";
import { plan } from "./support/post.js";
import { seriousFaults } from "./support/sheets.js";

const LONG_NAME = "Maréchale-des-logis-Anne-Clémence-de-Montfaucon";
const MAX_TABS = 80;

/** The texts that are wider than their box, or that stick out of the whole. */
function overflowing(whole) {
  return whole.evaluate((root) => {
    const { left, right } = root.getBoundingClientRect();
    const spills = (element) => {
      const box = element.getBoundingClientRect();
      const clipped = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
      return box.width > 0 && (clipped || box.left < left - 1 || box.right > right + 1);
    };
    const elements = [root, ...root.querySelectorAll(":not(svg *, option, select, .window-title)")];
    return elements.filter(spills).map((element) => `${element.className}: ${element.textContent.trim().slice(0, 60)}`);
  });
}

async function inspect(whole) {
  expect([...(await seriousFaults(whole)), ...(await overflowing(whole))]).toEqual([]);
}

const unfold = (whole) => whole.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));

describe.each(["dark", "light"])("in French and the %s theme, axe finds nothing serious and the words fit", (theme) => {
  const look = { theme, lang: "fr" };
  const stage = shareTable({ gm: look, players: [] });
  const FIGHTERS = { [LONG_NAME]: ANN, Orc: ORC };

  test("the menu, for every action", async () => {
    const fight = await stage(FIGHTERS);
    const { table, gm } = fight;
    const menu = fight.menu(gm);
    await table.dragToken(gm, "Orc", LONG_NAME);
    await menu.locator(".dh-menu-zone[data-zone=arm]").click();
    await table.settle();
    await inspect(menu);
    await unfold(menu);
    await menu.locator("[data-action=toggleRefused]").click();
    await table.settle();
    await inspect(menu);
    for (const id of await menu.locator("[name=do]").evaluateAll((all) => all.map(({ value }) => value))) {
      await fight.choose(gm, id);
      // A charge from so near is refused, and shows the GM's waiver.
      if (id === "charge") await inspect(menu);
      else expect(await overflowing(menu), id).toEqual([]);
      const reason = await menu.locator(`[data-choice=${id}] small`).allTextContents();
      expect(await menu.locator("[role=alert]").allTextContents(), id).toEqual(reason);
    }
  });

  test("the panel, and a card that is open, finished, unfolded, undone, private, the order or the summary", async () => {
    const fight = await stage(FIGHTERS);
    const { table, gm } = fight;
    const alice = await table.join("Alice", look);
    const strike = { by: "Orc", do: "strike", at: LONG_NAME };
    expect((await gm.locator("#sidebar").boundingBox()).width).toBe(300);
    // Foundry keeps its chat log light, but modules make it follow the theme.
    for (const page of [gm, alice]) {
      await page
        .locator("#chat .chat-log")
        .evaluate((log, to) => log.classList.replace("theme-light", to), `theme-${theme}`);
    }

    await table.dice(RUINOUS.dice);
    await fight.act(gm, { ...strike, options: RUINOUS.options });
    await inspect(fight.card(gm));
    for (const page of [gm, alice]) await inspect(page.locator("#dh-prompt"));
    await fight.answer(alice, "parry");
    await inspect(alice.locator("#dh-prompt"));
    await inspect(fight.card(alice));
    await unfold(fight.card(gm));
    await inspect(fight.card(gm));
    await fight.press(gm, "undo");
    await inspect(fight.card(gm));

    await gm.evaluate(async () => void (await game.settings.set("core", "messageMode", "gm")));
    await table.dice(SIX);
    await fight.act(gm, strike);
    expect(await fight.card(alice).locator(".dh-row-title").textContent()).toMatch(/privée/);
    await inspect(fight.card(alice));
    await fight.answer(alice, "parry");
    await inspect(fight.card(alice));

    await table.dice([14, 9]);
    await gm.evaluate(async () => void (await game.combat.rollInitiative(game.combat.turns.map(({ id }) => id))));
    await table.settle();
    await inspect(fight.card(gm));
    await gm.evaluate(async () => void (await game.combat.delete()));
    await table.settle();
    await inspect(fight.card(gm));
  });

  test("the plan's menu, the tracker and the banner while Play on waits, and the rehearsal", async () => {
    const fight = await stage({ Ann: ANN, Orc: { ...ORC, at: [13, 9], hp: 1 } });
    const { table, gm } = fight;
    await plan(fight, gm, { by: "Ann", do: "strike", at: "Orc" }, { text: "Pour Mauran !" });
    await pressInTracker(fight, "playOn");
    await gm.locator("#combat .dh-play-on p", { hasText: "impossible" }).waitFor();
    expect(await seriousFaults(gm.locator("#combat"))).toEqual([]);
    await inspect(gm.locator(".dh-turn-strip"));
    await gm.locator(".dh-turn-plan").click();
    await fight.menu(gm).waitFor();
    await table.settle();
    await inspect(fight.menu(gm));

    await gm.click("[data-dh-control=rehearse]");
    const rehearsal = gm.locator(".dh-rehearsal");
    await rehearsal.locator("[data-action=again]").waitFor({ timeout: 120_000 });
    await unfold(rehearsal);
    expect(await seriousFaults(rehearsal)).toEqual([]);
  });
});

describe("from the keyboard alone", () => {
  const stage = shareTable();

  async function tabTo(page, selector) {
    for (let presses = 0; presses < MAX_TABS; presses++) {
      if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
      await page.keyboard.press("Tab");
    }
    throw new Error(`Tab does not reach ${selector}`);
  }

  test("a player picks a target, aims and attacks, and the GM parries", async () => {
    const fight = await stage({ Ann: ANN, Orc: ORC });
    const { table, gm, pages } = fight;
    const { Alice } = pages;
    const press = async (page, key) => {
      await page.keyboard.press(key);
      await table.settle();
    };
    await gm.evaluate(async () => {
      await game.users.getName("Alice").update({ character: game.actors.getName("Ann").id });
    });
    await table.dice(RUINOUS.dice);

    await press(Alice, "KeyX");
    await tabTo(Alice, "[name=target]");
    await press(Alice, "ArrowDown");
    // The list is gone with its only entry, and Enter and Escape need the focus to stay in the menu.
    expect(await Alice.evaluate(() => document.activeElement.matches(".dh-menu *"))).toBe(true);
    await tabTo(Alice, ".dh-menu-zone[data-zone=hand]");
    await press(Alice, "Space");
    await press(Alice, "Enter");
    await fight.menu(Alice).waitFor({ state: "detached" });

    await tabTo(gm, "#chat [data-option=parry]");
    await press(gm, "Enter");
    await expectState(fight, { Orc: { hp: 12, effects: [expect.stringMatching(/^handBroken/)] } });
  });
});
