import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import axe from "axe-core";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { worldOf } from "./support/demo.js";
import { GENERATIONS } from "./support/fight.js";
import { openTable } from "./support/table.js";

const WINDOW = ".dh-rehearsal";
const STATUS = "#dh-rehearsal-status";
const VERDICT = ".dh-rehearsal-verdict";

const finished = (page) => page.locator(`${WINDOW} [data-action=again]`).waitFor({ timeout: 90_000 });

async function openDemo({ ruleset = "daemon-hunter", generation, ...seat }) {
  const table = await openTable({ generation, world: worldOf(ruleset) });
  const gm = await table.join("GM", seat);
  await table.seedDice(1);
  await gm.evaluate(() => game.system.api.demoFight());
  await table.settle();
  return { table, gm };
}

async function expectChartFromButton({ table, gm }, { button, done, verdict }) {
  await table.openTab(gm, "combat");
  const writes = await table.writesDuring(async () => {
    await gm.locator(".dh-controls").getByRole("button", { name: button }).click();
    await finished(gm);
  });
  expect(writes).toEqual([]);
  expect(await gm.textContent(VERDICT)).toMatch(verdict);
  expect(await gm.locator(".dh-rehearsal-outcomes").isVisible()).toBe(false);
  await gm.click("#dh-rehearsal-statistics > summary");
  expect(await gm.textContent(`${WINDOW} [role=status]`)).toMatch(done);

  const shares = await gm.locator(".dh-rehearsal-outcomes strong").allTextContents();
  expect(shares.reduce((total, share) => total + parseFloat(share.replace(",", ".")), 0)).toBeCloseTo(100, -0.5);
  const characters = await gm.evaluate(() =>
    game.combat.combatants.filter(({ actor }) => actor.hasPlayerOwner).map(({ name }) => name),
  );
  expect(await gm.locator(".dh-rehearsal-risks tbody th").allTextContents()).toEqual(characters);

  await gm.addScriptTag({ content: axe.source });
  const { violations } = await gm.evaluate((selector) => globalThis.axe.run(selector), `${WINDOW} .window-content`);
  expect(violations.map(({ id }) => id)).toEqual([]);
}

/** From now on the machine has this many cores, and each worker's assignment is changed as given. */
function rigWorkers(page, { cores = 3, ...changes } = {}) {
  return page.evaluate(
    ({ cores, changes }) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value: cores, configurable: true });
      globalThis.assigned = [];
      Worker.prototype.post ??= Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (assignment) {
        globalThis.assigned.push({ worker: this, assignment });
        this.post({ ...assignment, ...changes });
      };
    },
    { cores, changes },
  );
}

/** Resolves with the error's message, if the rehearsal fails. */
const rehearse = (page, options) =>
  page.evaluate((given) => game.system.api.rehearse(game.combat, given).catch(({ message }) => message), options);

describe.each(GENERATIONS)("a rehearsal on Foundry %i", (generation) => {
  let table, gm;
  beforeAll(async () => ({ table, gm } = await openDemo({ generation })));
  afterEach(() =>
    gm.evaluate(() =>
      foundry.applications.instances
        .get("daemon-hunter-rehearsal")
        ?.close()
        .then(() => {}),
    ),
  );
  afterAll(() => table.close());
  const liveWorkers = () => gm.workers().length;

  test("is charted by the tracker's button, writes nothing, and leaves no worker running", async () => {
    await expectChartFromButton(
      { table, gm },
      { button: /rehears/i, done: /Played 1,000 times/, verdict: /^\w+: the party .*\.$/ },
    );
    await expect.poll(liveWorkers).toBe(0);
  });

  test("gives the same figures for a seed with any number of workers", async () => {
    const chartWith = async (cores, seed) => {
      await rigWorkers(gm, { cores });
      await rehearse(gm, { seed });
      return {
        workers: await gm.evaluate(() => globalThis.assigned.length),
        html: await gm.innerHTML(".dh-rehearsal-chart"),
      };
    };
    const alone = await chartWith(1, 7);
    expect(alone.workers).toBe(1);
    expect(await chartWith(4, 7)).toEqual({ workers: 3, html: alone.html });
    expect((await chartWith(1, 8)).html).not.toBe(alone.html);
    expect(await rehearse(gm, { seed: "lucky" })).toMatch(/seed must be a whole number/);
  });

  test("tries other numbers, finds a difficulty and leaves out the hidden, without a write", async () => {
    const counts = () => gm.locator(`${WINDOW} [name=count]`).evaluateAll((all) => all.map(({ value }) => +value));
    const hide = (hidden) =>
      gm.evaluate(async (hidden) => {
        await game.combat.turns.find(({ actor }) => !actor.hasPlayerOwner).token.update({ hidden });
      }, hidden);
    await hide(true);
    await gm.evaluate(() => void game.system.api.rehearse(game.combat, { seed: 1 }));
    await expect.poll(counts).toEqual([1]);
    const writes = await table.writesDuring(async () => {
      await gm.getByLabel(/Count the hidden/).check();
      await expect.poll(counts).toEqual([1, 1]);
      await gm.getByRole("button", { name: "Deadly" }).click();
      await expect.poll(() => gm.textContent(STATUS), { timeout: 90_000 }).toMatch(/^Played \d+ times/);
      const found = await counts();
      expect(await gm.textContent(".dh-rehearsal-answer")).toMatch(new RegExp(`deadly fight.*×\\s${found[0]}`));
      expect(await gm.textContent(".dh-rehearsal-outcomes")).toContain(`×\u00a0${Math.max(...found)}`);

      await gm.locator(`${WINDOW} [data-by="1"]`).first().click();
      await expect.poll(counts).toEqual([found[0] + 1, found[1]]);
      for (const field of await gm.locator(`${WINDOW} [name=count]`).all()) {
        await field.fill("0");
        await field.press("Enter");
      }
      await expect.poll(() => gm.textContent(STATUS)).toMatch(/only one side is left/);
      await gm.getByRole("button", { name: "As on the scene" }).click();
      await expect.poll(counts).toEqual([1, 1]);
    });
    expect(writes).toEqual([]);
    await hide(false);
  });

  test("shows its first figures, narrows them, and keeps them on Cancel", async () => {
    // The worker plays ten fights and then waits, so that the run outlasts the test on any machine.
    await rigWorkers(gm, { cores: 1, numbers: [...Array(10).keys()] });
    await gm.evaluate(() => void game.system.api.rehearse(game.combat, { seed: 1 }));
    const margin = async () => {
      const [low, high] = (await gm.textContent(".dh-rehearsal-outcomes small")).split("–").map(parseFloat);
      return high - low;
    };
    expect(await margin()).toBeGreaterThan(25);
    expect(await gm.textContent(STATUS)).toMatch(/^Playing/);

    const cancel = await gm.$(`${WINDOW} [data-action=cancel]`);
    await gm.evaluate(async () => {
      // Long enough for the next results to be drawn.
      await new Promise((resolve) => setTimeout(resolve, 500));
      const [{ worker, assignment }] = globalThis.assigned;
      worker.post({ ...assignment, numbers: assignment.numbers.slice(10, 300) });
    });
    await expect.poll(() => gm.getAttribute(`${WINDOW} progress`, "value")).toBe("300");
    await expect.poll(margin).toBeLessThan(25);
    expect(await cancel.evaluate((button) => button === document.activeElement)).toBe(true);

    await gm.keyboard.press("Enter");
    await expect.poll(() => gm.textContent(STATUS)).toMatch(/^Stopped at 300 of 1,000/);
    expect(await margin()).toBeLessThan(12);
    await expect.poll(liveWorkers).toBe(0);
  });

  test("stops its workers when it starts afresh, and when the window closes", async () => {
    await rigWorkers(gm, { numbers: [] });
    const first = rehearse(gm);
    await expect.poll(liveWorkers).toBe(2);
    const earlier = gm.workers();
    const second = rehearse(gm);
    await first;
    await expect.poll(() => gm.workers().map((worker) => earlier.includes(worker))).toEqual([false, false]);
    await gm.click(`${WINDOW} [data-action=close]`);
    await second;
    await expect.poll(liveWorkers).toBe(0);
    await gm.locator(WINDOW).waitFor({ state: "detached" });
  });

  test("names the cause when a worker fails, or may not start", async () => {
    await rigWorkers(gm, { rulesetId: "chess" });
    expect(await rehearse(gm)).toMatch(/chess/);
    expect(await gm.textContent(`${WINDOW} [role=alert]`)).toMatch(/stopped on an error.*unknown ruleset "chess"/);
    await expect.poll(liveWorkers).toBe(0);

    table.expectProblem(/Content Security Policy/);
    await gm.evaluate(() => {
      const policy = { httpEquiv: "Content-Security-Policy", content: "worker-src 'none'" };
      document.head.append(Object.assign(document.createElement("meta"), policy));
    });
    await gm.click(`${WINDOW} [data-action=close]`);
    await gm.locator(WINDOW).waitFor({ state: "detached" });
    await rehearse(gm);
    expect(await gm.textContent(`${WINDOW} [role=alert]`)).toMatch(/the browser refused to start/);
  });

  test("is refused to a player, and when a single side is left", async () => {
    const alice = await table.join("Alice");
    await gm.evaluate(async () => {
      const enemies = game.combat.turns.filter(({ actor }) => !actor.hasPlayerOwner);
      const defeated = enemies.map(({ id }) => ({ _id: id, defeated: true }));
      await game.combat.updateEmbeddedDocuments("Combatant", defeated);
    });
    for (const [page, reason] of [
      [alice, /GM/],
      [gm, /two sides/],
    ]) {
      await rehearse(page);
      expect((await table.notices(page)).at(-1).message).toMatch(reason);
      expect(await page.locator(WINDOW).count()).toBe(0);
    }
  });
});

/** Serves the package's scripts from another port, as some hosts do from their own servers. */
async function serveScripts() {
  const server = createServer(async ({ url }, response) => {
    response.writeHead(200, { "Content-Type": "text/javascript", "Access-Control-Allow-Origin": "*" });
    response.end(await readFile(join(process.env.DH_PACKAGE, url)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test("a rehearsal runs when the scripts come from another origin (dice pool, in French)", async () => {
  const origin = await serveScripts();
  const seat = { lang: "fr", theme: "light" };
  const { table, gm } = await openDemo({ generation: GENERATIONS[0], ruleset: "dice-pool", ...seat });
  onTestFinished(() => table.close());
  await gm.route("**/systems/daemon-hunter/daemon-hunter.js", (route) =>
    route.fulfill({ status: 302, headers: { Location: `${origin}/daemon-hunter.js` } }),
  );
  await table.reload(gm);
  const loaded = gm.waitForResponse(/rehearsal-window/, { timeout: 90_000 });
  await expectChartFromButton({ table, gm }, { button: /simul/i, done: /joué 1\s000 fois/, verdict: /: le groupe / });
  expect(new URL((await loaded).url()).origin).toBe(origin);
});
