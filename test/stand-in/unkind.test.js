import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { GENERATIONS } from "../e2e/support/fight.js";
import { openTable } from "../e2e/support/table.js";
import { id, useFixture, WORLD } from "./fixture/table.js";

const fixture = useFixture();
const USERS = [{ name: "GM", role: "gm" }, "Alice", { name: "Help", role: "assistant" }];

describe.each(GENERATIONS)("what is unkind in generation %i", (generation) => {
  let table, gm, alice;
  const run = async (page, ...call) => {
    const result = await page.evaluate(...call);
    await table.settle();
    return result;
  };
  const change = (name, changes) =>
    run(gm, ([one, data]) => canvas.scene.tokens.getName(one).update(data).then(Boolean), [name, changes]);
  const stored = (name) => table.dump().scenes[0].tokens.find((token) => token.name === name);
  const seen = (page) => page.locator(".token:visible .token-name").allTextContents();

  beforeAll(async () => {
    table = await openTable({
      packageDir: fixture.directory,
      world: WORLD,
      users: USERS,
      generation,
      seats: "browser",
    });
    gm = await table.join("GM");
    alice = await table.join("Alice");
  });
  afterAll(() => table.close());

  it("settles only after a page's own tasks, however long they keep it from the server", async () => {
    await run(gm, () => {
      const hop = (resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(null);
      };
      void (async () => {
        for (const end = Date.now() + 200; Date.now() < end;) await new Promise(hop);
        await ChatMessage.create({ content: "Late" });
      })();
    });
    expect(table.dump().messages.map(({ content }) => content)).toContain("Late");
  });

  it("starts with the sidebar collapsed, which a click on a tab opens and closes", async () => {
    const shown = [await alice.isVisible("#chat")];
    for (const tab of ["chat", "chat"]) {
      await alice.click(`#sidebar-tabs [data-tab=${tab}]`);
      shown.push(await alice.isVisible("#chat"));
    }
    expect(shown).toEqual([false, true, false]);
  });

  it("keeps a player from moving until the GM presses Space, then turns the token as it goes", async () => {
    expect(await alice.textContent("#pause")).toBe("Game paused");
    expect(await table.writesDuring(() => table.dragToken(alice, "Ann", { x: 250, y: 150 }))).toEqual([]);
    await alice.evaluate(() => Hooks.once("pauseGame", (paused) => (globalThis.heard = paused)));
    await gm.keyboard.press("Space");
    await table.dragToken(alice, "Ann", { x: 250, y: 150 });
    expect(stored("Ann")).toMatchObject({ x: 200, rotation: 270 });
    expect([await alice.isVisible("#pause"), await alice.evaluate(() => globalThis.heard)]).toEqual([false, false]);
  });

  it("shows a player nothing behind a wall, and nothing at all without sight", async () => {
    await run(gm, () => canvas.scene.tokens.getName("Orc2").move({ x: 800, y: 300, action: "displace" }));
    expect(await seen(alice)).toEqual(["Ann", "Orc1"]);
    await change("Ann", { "sight.enabled": false });
    expect([await seen(alice), await seen(gm)]).toEqual([["Ann"], ["Ann", "Orc1", "Orc2"]]);
  });

  it("lets a one-way wall stop only what comes from its side", async () => {
    const stops = await run(gm, async () => {
      const [west, east] = [600, 800].map((x) => ({ x, y: 50 }));
      const test = (from, to) =>
        CONFIG.Canvas.polygonBackends.move.testCollision(from, to, { type: "move", mode: "any" });
      const [wall] = canvas.scene.walls;
      await wall.update({ dir: CONST.WALL_DIRECTIONS.LEFT });
      const both = [test(west, east), test(east, west)];
      await wall.update({ dir: CONST.WALL_DIRECTIONS.BOTH });
      return both;
    });
    // The wall runs down the screen, so east is on its left.
    expect(stops).toEqual([false, true]);
  });

  it("cuts a large token's spaces at a wall on 14", async () => {
    const place = { x: 500, y: 0, width: 3, height: 3 };
    const spaces = await gm.evaluate(
      (at) => canvas.scene.tokens.getName("Orc1").getOccupiedGridSpaceOffsets(at),
      place,
    );
    expect([spaces.length, spaces[0].k]).toEqual(generation === 14 ? [6, 0] : [9, undefined]);
  });

  it("lets a region pause a move, which 14 does not answer until it is resumed", async () => {
    const states = await run(gm, async () => {
      const system = { events: ["tokenMoveIn"], source: "event.data.token.pauseMovement('trap')" };
      const shapes = [{ type: "rectangle", x: 400, y: 300, width: 100, height: 100 }];
      await canvas.scene.update({ regions: [{ shapes, behaviors: [{ type: "executeScript", system }] }] });
      const orc = canvas.scene.tokens.getName("Orc1");
      let answered = false;
      void orc.move({ x: 400, y: 500 }).then(() => (answered = true));
      await globalThis.standIn.quiet();
      const paused = [orc.movement.state, orc._source.y, answered];
      orc.resumeMovement(orc.movement.id, "trap");
      return paused;
    });
    expect([...states, stored("Orc1").y]).toEqual(["paused", 300, generation === 13, 500]);
  });

  it("numbers the tokens of one actor by those of their scene", async () => {
    const names = await run(gm, async () => {
      const orc = await game.actors.getName("Orc").update({ "prototypeToken.appendNumber": true });
      const parent = new Scene({ name: "Cave", tokens: [{ name: "Orc (1)" }] });
      return [(await orc.getTokenDocument({}, { parent })).name, (await orc.getTokenDocument()).name];
    });
    expect(names).toEqual(["Orc (2)", "Orc (1)"]);
  });

  it("adds a combatant without an actor's id, and on 14 sorts a loading world without unlinked actors", async () => {
    await run(gm, () => TokenDocument.createCombatants(canvas.scene.tokens.contents).then(Boolean));
    expect(table.dump().combats[0].combatants.map(({ actorId }) => actorId)).toEqual([null, null, null]);
    await alice.addInitScript(() => {
      const sort = Array.prototype.sort;
      Array.prototype.sort = function (...rest) {
        if (this[0]?.documentName === "Combatant") globalThis.sorted ??= this.map(({ actor }) => actor?.name ?? null);
        return sort.apply(this, rest);
      };
    });
    await table.reload(alice);
    const orc = generation === 14 ? null : "Orc";
    expect(await alice.evaluate(() => globalThis.sorted)).toEqual(["Ann", orc, orc]);
  });

  it("refuses world settings to an assistant who has lost the permission", async () => {
    const help = await table.join("Help");
    const write = () => game.settings.set("core", "tokenAutoRotate", false).catch(({ message }) => message);
    await run(gm, () => game.settings.set("core", "permissions", { SETTINGS_MODIFY: [4] }));
    expect(await help.evaluate(() => game.user.can("SETTINGS_MODIFY"))).toBe(false);
    expect([await run(help, write), await run(gm, write)]).toEqual([
      expect.stringContaining("lacks permission"),
      false,
    ]);
  });

  if (generation === 14) {
    it("gives no placeable to a token on another level", async () => {
      await run(
        gm,
        (_id) =>
          canvas.scene
            .update({
              levels: [
                { _id: "defaultLevel0000", name: "Yard" },
                { _id, name: "Loft" },
              ],
            })
            .then(Boolean),
        id("loft"),
      );
      await change("Orc1", { level: id("loft") });
      const drawn = () => canvas.scene.tokens.filter(({ object }) => object).map(({ name }) => name);
      expect(await gm.evaluate(drawn)).toEqual(["Ann", "Orc2"]);
      await run(gm, (level) => canvas.scene.view({ level }).then(Boolean), id("loft"));
      expect(await gm.evaluate(drawn)).toEqual(["Orc1"]);
    });
  }
});
