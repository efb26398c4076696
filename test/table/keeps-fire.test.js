import { expect, onTestFinished, test } from "vitest";
import { GENERATIONS, openFight } from "../e2e/support/fight.js";
import { readWorld } from "../e2e/support/stored-world.js";
import { openTable } from "../e2e/support/table.js";

const shooting = () => game.settings.get("daemon-hunter", "daemon-hunter-shooting");
const toldOfIt = async (table, page) => (await table.notices(page)).filter(({ message }) => /section 10/.test(message));

test.each(GENERATIONS)("a world of format 1 keeps Fire, and its GM is told once (%i)", async (generation) => {
  const table = await openTable({ generation, world: readWorld({ format: 1, generation }) });
  onTestFinished(() => table.close());
  const gm = await table.join("GM");
  await expect.poll(() => toldOfIt(table, gm)).toHaveLength(1);
  await table.settle();
  expect(await gm.evaluate(shooting)).toBe("fire");
  const skills = () => game.actors.getName("Ann").items.filter(({ system }) => system.key === "firearms").length;
  expect(await gm.evaluate(skills)).toBe(1);

  await gm.evaluate(async () => void (await game.settings.set("daemon-hunter", "daemon-hunter-shooting", "shoot")));
  const later = await openTable({ generation, world: table.dump() });
  onTestFinished(() => later.close());
  const back = await later.join("GM");
  await later.settle();
  expect([await back.evaluate(shooting), await toldOfIt(later, back)]).toEqual(["shoot", []]);
});

test("a new world uses section 10", async () => {
  const { gm, table } = await openFight({ fighters: {}, combat: false, players: [] });
  expect([await gm.evaluate(shooting), await toldOfIt(table, gm)]).toEqual(["shoot", []]);
});
