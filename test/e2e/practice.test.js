import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_PORT, RULESETS } from "../../tools/practice/options.ts";
import { borrowBrowser } from "./support/browser.js";
import { answerFirstOption, demoSides, strike } from "./support/demo.js";
import { npmStart } from "./support/practice.js";

async function startTable(args, env) {
  const practice = await npmStart(args, env);
  onTestFinished(() => practice.stop());
  expect(practice.output).toContain("The practice table is ready");
  return practice;
}

async function openLink(link) {
  const { browser, giveBack } = await borrowBrowser();
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  onTestFinished(async () => {
    await page.context().close();
    giveBack();
    expect(problems).toEqual([]);
  });
  await page.goto(link);
  await fightIsOn(page);
  return page;
}

function fightIsOn(page, ruleset) {
  const isOn = (wanted) =>
    globalThis.game?.ready &&
    canvas.ready &&
    Number.isFinite(game.combat?.combatant?.initiative) &&
    (!wanted || game.settings.get("daemon-hunter", "ruleset") === wanted);
  return page.waitForFunction(isOn, ruleset, { timeout: 90_000 });
}

const status = (page) => page.locator(".practice-bar [role=status]").innerText();

/** Answers the question that comes before the table is wiped, and waits for the pages that it reloads. */
async function confirmWipe(page, others = []) {
  const reloads = [page, ...others].map((one) => one.waitForEvent("load"));
  await page.click("dialog [data-action=yes]");
  await Promise.all(reloads);
}

async function holdPort(port) {
  const server = createServer().listen(port, "127.0.0.1");
  onTestFinished(() => void server.close());
  // The port may be busy already, which serves as well.
  await once(server, "listening").catch((error) => expect(error.code).toBe("EADDRINUSE"));
  return server.address()?.port;
}

test("the player's link alone resolves a blow, and Play on then plays the enemies’ turns", async () => {
  const { links } = await startTable(["--port", "0"]);
  const page = await openLink(links.player);
  expect(await page.evaluate(() => game.user.isGM)).toBe(false);
  const { characters, enemies } = await demoSides(page);
  await expect.poll(() => status(page)).toMatch(/^(Soldier|Scout)’s turn$/);
  const card = await strike(page, characters[1], enemies[1]);
  expect(await card.locator(".dh-row-outcome").first().textContent()).not.toBe("");

  // The dice are real, so the order of play is unknown: end turns and defend until an enemy has struck.
  const endTurn = page.locator(".dh-turn [data-action=endTurn]");
  const enemyHasStruck = () =>
    game.messages.some(
      ({ system }) =>
        game.users.get(system.declarer)?.isGM && system.status === "done" && system.record.tasks[0]?.kind === "action",
    );
  const playOn = async () => {
    await answerFirstOption(page.locator("#chat"));
    await endTurn.evaluateAll(([button]) => button?.click());
    return page.evaluate(enemyHasStruck);
  };
  await expect.poll(playOn, { timeout: 90_000, interval: 1000 }).toBe(true);
  expect(await page.locator(".dh-play-on").textContent()).toMatch(/Play(ing)? on/);
});

test("the flags choose the table, a GM who joins later finds the same fight, and both start one fight again", async () => {
  const { links } = await startTable(["--port", "0", "--ruleset", "diceless", "--generation", "13", "--lang", "fr"]);
  const player = await openLink(links.player);
  const chosen = () => [game.settings.get("daemon-hunter", "ruleset"), game.release.generation, game.i18n.lang];
  expect(await player.evaluate(chosen)).toEqual(["diceless", 13, "fr"]);

  const gm = await openLink(links.gm);
  expect(await gm.evaluate(() => [game.scenes.size, game.actors.size, game.combats.size])).toEqual([1, 4, 1]);
  const { characters, enemies } = await demoSides(player);
  await strike(player, characters[0], enemies[0]);
  await strike(gm, enemies[0], characters[0]);

  await gm.evaluate(async () => {
    for (const { actor } of game.combat.turns) if (!actor.hasPlayerOwner) await actor.toggleStatusEffect("dead");
  });
  await expect.poll(() => status(player)).toBe("Le combat est fini");

  const census = () => [game.scenes.size, game.actors.size, game.combats.size, canvas.scene.tokens.size];
  await player.getByRole("button", { name: "Recommencer" }).click();
  await player.click("dialog [data-action=no]");
  expect(await status(gm)).toBe("Le combat est fini");
  await player.getByRole("button", { name: "Recommencer" }).click();
  await confirmWipe(player, [gm]);
  for (const page of [player, gm]) await fightIsOn(page);
  await expect.poll(() => status(gm)).toMatch(/^Tour en cours/);
  expect([await gm.evaluate(census), await player.evaluate(census)]).toEqual(Array(2).fill([1, 4, 1, 4]));
});

test("the GM's link alone reaches every ruleset's fight; Ctrl-C leaves nothing behind", async () => {
  const temporary = mkdtempSync(join(tmpdir(), "practice-test-"));
  onTestFinished(() => rmSync(temporary, { recursive: true, force: true }));
  await holdPort(DEFAULT_PORT);
  const practice = await startTable([], { TMPDIR: temporary, TEMP: temporary });
  expect(new URL(practice.links.gm).port).not.toBe(String(DEFAULT_PORT));
  const builds = () => readdirSync(temporary).filter((name) => name.startsWith("daemon-hunter"));
  expect(builds()).toHaveLength(1);

  const page = await openLink(practice.links.gm);
  expect(await page.locator(".dh-welcome").count()).toBe(0);
  for (const ruleset of RULESETS) {
    if (ruleset !== RULESETS[0]) {
      await page.selectOption(".practice-bar select", ruleset);
      await confirmWipe(page);
    }
    await fightIsOn(page, ruleset);
    const { characters, enemies } = await demoSides(page);
    const card = await strike(page, characters[0], enemies[0]);
    expect(await card.textContent()).toContain(enemies[0].name);
  }

  const restart = new URL("/practice/restart?ruleset=diceless", practice.links.gm);
  expect((await fetch(restart, { method: "POST" })).status).toBe(403);
  await page.goto("about:blank");
  expect(await practice.stop()).toBe(0);
  expect(builds()).toEqual([]);
  await expect(fetch(practice.links.manifest)).rejects.toThrow();
});

test.each([
  [
    ["--ruleset", "chess"],
    '--ruleset takes one of daemon-hunter, diceless, dice-pool, roll-under, percentile, not "chess"',
  ],
  [["--generation", "12"], '--generation takes one of 13, 14, not "12"'],
  [["--port", "eighty"], '--port takes a number from 0 to 65535, not "eighty"'],
  [["--colour"], "Unknown option '--colour'"],
])("%j is refused by name", async (args, message) => {
  const { output, stop } = await npmStart(args);
  expect(output).toContain(message);
  expect(await stop()).toBe(1);
});

test("a port that was asked for and is busy is an error", async () => {
  const port = await holdPort(0);
  const { output, stop } = await npmStart(["--port", String(port)]);
  expect(output).toContain(`Port ${port} is in use.`);
  expect(await stop()).toBe(1);
});
