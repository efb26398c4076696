import { expect, test } from "vitest";
import { ANN, BEN, enemy, SIX, SIX_UNDEFENDED, trackerOf } from "./support/faults.js";
import { openFight } from "./support/fight.js";
import { handClick } from "./support/gestures.js";
import { AT_ONCE, pressInTracker } from "./support/play-on.js";
import { gmReturns, proseOf } from "./support/post.js";
import { clickPrompt, panel } from "./support/prompt.js";

test("two rounds are played by post, with no two users ever online together", { timeout: 180_000 }, async () => {
  const fight = await openFight({
    fighters: {
      Orc: enemy("none", { hp: 40, at: [5, 4], orders: { defence: "none", counters: "decline" } }),
      Ann: { ...ANN, at: [4, 4] },
      Ben: { ...BEN, at: [7, 4] },
    },
    players: [],
    settings: { ...AT_ONCE, "daemon-hunter-rerollInitiative": false },
  });
  const { table } = fight;
  const { connections } = table.host.hub;
  const add = connections.add.bind(connections);
  const crowds = [];
  connections.add = (connection) => (crowds.push(add(connection).size), connections);

  const visit = async (name, work) => {
    const page = await table.join(name);
    await work(page);
    await table.leave(page);
  };
  const write = async (page, text) => {
    await handClick(fight.menu(page).locator("[name=text]"));
    await page.keyboard.type(text);
    await fight.confirm(page);
    await page.locator(".dh-turn-plan", { hasText: "Planned" }).waitFor();
  };
  const parry = async (page) => {
    await clickPrompt(fight, page, "[data-option=parry]");
    await panel(page).locator(".dh-kept").waitFor();
  };
  const gmCatchesUp = async (round, dice) => {
    await table.dice(dice);
    await panel(await gmReturns(fight)).waitFor();
    await expect.poll(() => trackerOf(fight.gm)).toMatchObject({ round, turn: "Orc" });
    await expect.poll(() => table.diceLeft).toEqual([]);
    await table.settle();
  };
  const [attack, ...parried] = SIX;

  await table.dice([attack]);
  await pressInTracker(fight, "playOn");
  await panel(fight.gm).waitFor();
  await table.leave(fight.gm);

  await visit("Alice", async (page) => {
    await parry(page);
    await table.dragToken(page, "Ann", "Orc");
    await write(page, "My turn.\nTake that!");
  });
  await visit("Bob", async (page) => {
    await table.dragToken(page, "Ben", "Orc");
    await fight.choose(page, "strike");
    await write(page, "Hold on!");
  });
  await gmCatchesUp(2, [...parried, ...SIX_UNDEFENDED, attack]);
  await table.pause(true);
  await table.leave(fight.gm);

  // No player can drag a token in a paused game.
  await visit("Alice", async (page) => {
    await parry(page);
    await handClick(page.locator(".dh-turn-plan"));
    await fight.menu(page).locator("[name=idle]").check();
    await write(page, "Yield!");
  });
  await visit("Bob", async (page) => {
    await table.openTab(page, "combat");
    await handClick(page.locator("#combat [data-dh-control=plan]"));
    await fight.menu(page).locator("[name=target]").selectOption(fight.ids.Orc);
    await write(page, "Too late.");
  });
  await table.pause(false);
  await gmCatchesUp(3, [...parried, ...SIX_UNDEFENDED, attack]);

  expect(crowds).toEqual(Array(6).fill(1));
  expect(proseOf(fight)).toEqual(["My turn.\nTake that!", "Hold on!", "Yield!", "Too late."]);
  expect(await fight.gm.locator("#chat .dh-card-prose").first().textContent()).toBe("My turn.\nTake that!");
  expect([await fight.state("Orc"), await fight.state("Ann")]).toMatchObject([{ hp: 28 }, { hp: 18 }]);
});
