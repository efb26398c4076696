import { describe, expect, test } from "vitest";
import { noticesOf, onToken } from "../../e2e/support/faults.js";
import { GENERATIONS, SWORDSMAN } from "../../e2e/support/fight.js";
import { SQUARE } from "../../e2e/support/fighters.js";
import { shareTable } from "../../e2e/support/manoeuvres.js";
import { AT_ONCE, deeds, playOn } from "../../e2e/support/play-on.js";

const ORC = { ...SWORDSMAN, at: [5, 4] };
const ANN = { ...SWORDSMAN, owner: "Alice", at: [8, 4], orders: { defence: "parry", counters: "decline" } };
const wall = (top, bottom, more) => ({ c: [7, top, 7, bottom].map((squares) => squares * SQUARE), ...more });
/** Between the two, with a door in row 1. */
const partition = (ds) => ({ walls: [wall(0, 1), wall(1, 2, { door: 1, ds }), wall(2, 10)] });
const [CLOSED, OPEN] = [0, 1];
const [START, THROUGH_THE_DOOR, BESIDE_ANN] = [
  [5, 4],
  [7, 1],
  [7, 3],
];

const squareOf = async (fight, name) => (await fight.state(name)).at.map((pixels) => pixels / SQUARE);
const chatOf = (page) => page.locator("#chat .dh-card .dh-row-title").allTextContents();

/** @returns a function that gives the squares that tokens have turned or stopped on since, as this page saw them. */
async function watchMoves(page) {
  await page.evaluate((size) => {
    if (!globalThis.passed) {
      const note = ({ x, y }) => globalThis.passed.push([x / size, y / size]);
      Hooks.on("moveToken", (_token, movement) => movement.passed.waypoints.forEach(note));
    }
    globalThis.passed = [];
  }, SQUARE);
  return () => page.evaluate(() => globalThis.passed.splice(0));
}

describe.each(GENERATIONS)("Foundry %i", (generation) => {
  const stage = shareTable({ generation, settings: AT_ONCE });

  test("a walk goes round by the door, though the GM looks at another scene, and undo retraces it", async () => {
    const fight = await stage({ Orc: ORC, Ann: ANN }, { scene: partition(OPEN) });
    const { gm, pages } = fight;
    const passed = await watchMoves(pages.Alice);
    await gm.evaluate(async () => {
      const { id } = game.combat;
      await (await Scene.implementation.create({ name: "Elsewhere" })).view();
      await game.system.api.playOn(game.combats.get(id));
    });
    await fight.table.settle();
    const there = await passed();
    expect(there).toContainEqual(THROUGH_THE_DOOR);
    expect(there.at(-1)).toEqual(BESIDE_ANN);
    expect(await chatOf(pages.Alice)).toContain("Orc moves 9.6 m towards Ann.");

    await fight.press(gm, "undo");
    expect(await passed()).toEqual([...there.slice(0, -1).reverse(), START]);
    expect((await fight.state("Orc")).round).toEqual({});
  });

  test("the GM alone is told, and once, of one who finds no way; it sets off when the door is opened", async () => {
    const rat = { ...SWORDSMAN, at: [9, 4], orders: { defence: "parry", counters: "decline" } };
    const fight = await stage({ Orc: ORC, Rat: rat, Ann: ANN }, { scene: partition(CLOSED) });
    const { gm, pages } = fight;
    await fight.table.dice({ d20: Array(50).fill(5) });
    const told = async (page) => (await chatOf(page)).filter((line) => line.startsWith("Orc finds no way"));
    for (let round = 0; round < 2; round++) {
      await playOn(fight);
      await fight.tracker(gm, "nextTurn");
    }
    expect([(await told(gm)).length, (await told(pages.Alice)).length]).toEqual([1, 0]);
    expect(await squareOf(fight, "Orc")).toEqual(START);

    await gm.evaluate(async (ds) => void (await canvas.scene.walls.find(({ door }) => door).update({ ds })), OPEN);
    await playOn(fight);
    expect(await squareOf(fight, "Orc")).toEqual(BESIDE_ANN);
  });

  test("a charge swerves round a body, and is not made through one that fills a corridor", async () => {
    const rat = { ...SWORDSMAN, at: [5, 4], orders: { stance: "hold" } };
    const open = await stage({ Orc: { ...ORC, at: [3, 4] }, Ann: ANN, Rat: rat });
    const passed = await watchMoves(open.pages.Alice);
    await open.table.dice({ d20: [20] }, { seed: 1 });
    await playOn(open);
    expect(await deeds(open)).toEqual(["Orc charge"]);
    expect((await passed()).map(([, row]) => Math.abs(row - 4))).toContain(1);

    const walls = [4, 5].map((row) => ({ c: [0, row, 14, row].map((squares) => squares * SQUARE) }));
    const corridor = await stage({ Orc: { ...ORC, at: [1, 4] }, Ann: ANN, Rat: rat }, { scene: { walls } });
    await playOn(corridor);
    expect(await deeds(corridor)).toEqual(["Orc walk"]);
    expect(await squareOf(corridor, "Orc")).toEqual([4, 4]);
  });

  test("players read nothing of a hidden walker", async () => {
    const fighters = { Orc: { ...ORC, token: { hidden: true } }, Ann: ANN, Rat: { ...SWORDSMAN, at: [12, 8] } };
    const fight = await stage(fighters, { scene: partition(OPEN) });
    const { gm, pages, ids } = fight;
    const request = { by: ids.Orc, do: "strike", at: ids.Ann };
    await gm.evaluate((planned) => game.system.api.plan(planned, { approach: true }), request);
    await playOn(fight);
    expect([await chatOf(gm), await chatOf(pages.Alice)]).toEqual([["Orc moves 9.6 m towards Ann."], []]);
  });

  test("a walk goes on through a region, and ends where one pauses it", async () => {
    const region = (row, source) => ({
      shapes: [{ type: "rectangle", x: 7 * SQUARE, y: row * SQUARE, width: SQUARE, height: SQUARE }],
      behaviors: [{ type: "executeScript", system: { events: ["tokenMoveIn"], source } }],
    });
    const regions = [region(1, ""), region(2, "event.data.token.pauseMovement('trap')")];
    const fight = await stage({ Orc: ORC, Ann: ANN }, { scene: { ...partition(OPEN), regions } });
    expect(await playOn(fight)).toMatchObject({ fighter: "Ann" });
    expect(await squareOf(fight, "Orc")).toEqual([7, 2]);
    expect(await onToken(fight, "Orc", ({ movement }) => movement.state)).toBe("stopped");
    expect(await noticesOf(fight, fight.gm)).toContainEqual(expect.stringContaining("stopped Orc from moving"));
  });

  test("a walk whose writer is cut off after storing its card is made once, by its waypoints", async () => {
    const fight = await stage({ Orc: ORC, Ann: ANN }, { scene: partition(OPEN) });
    const { table, gm, pages } = fight;
    const passed = await watchMoves(pages.Alice);
    // The first write is Play on's switch.
    const cut = table.dropAt(gm, { when: "after", write: 2 });
    await gm.evaluate(() => void game.system.api.playOn());
    await cut;
    expect(fight.cards().at(-1).content).toContain("Orc moves");
    expect(await passed()).toEqual([]);
    await table.reload(gm);
    await playOn(fight);
    expect((await passed()).filter((square) => String(square) === String(THROUGH_THE_DOOR))).toHaveLength(1);
    expect(await squareOf(fight, "Orc")).toEqual(BESIDE_ANN);
    expect((await chatOf(gm)).filter((line) => line.startsWith("Orc moves"))).toHaveLength(1);
  });
});
