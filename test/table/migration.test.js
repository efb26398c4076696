import { describe, expect, onTestFinished, test } from "vitest";
import { FORMAT } from "../../src/data/version.ts";
import { GENERATIONS } from "../e2e/support/fight.js";
import { readWorld } from "../e2e/support/stored-world.js";
import { openTable } from "../e2e/support/table.js";

const BRUISES = '{"bruises.fist":3}';
const ORC_BRUISES = '{"bruises.foot":5}';

const named = (documents, wanted) => documents.find(({ name }) => name === wanted);
const tokensOf = ({ scenes }) => scenes.flatMap(({ tokens }) => tokens);
const settingOf = ({ settings }, name) => settings.find(({ key }) => key === `daemon-hunter.${name}`);

/** The saved world, with something in the tally that format 2 renames: on an actor, and on a token that nobody sees. */
function oldWorld(generation) {
  const world = readWorld({ format: 1, generation });
  named(world.actors, "Ann").system.tally.bout = BRUISES;
  named(tokensOf(world), "Lame orc").delta.system.tally = { bout: ORC_BRUISES };
  return world;
}

async function open(world, generation) {
  const table = await openTable({ generation, world });
  onTestFinished(() => table.close());
  return table;
}

/** Leaves out the times of writing, and the id drawn for the skill that format 2 adds. */
function sameEachTime(key, value) {
  if (key === "_stats") return undefined;
  return value?.system?.key === "firearms" ? { ...value, _id: "" } : value;
}

async function migrated(table, gm) {
  // Any intent waits for the writer, and so for the migration.
  await gm.evaluate(() => game.combat.rollInitiative([]).then(() => null));
  await table.settle();
  expect(settingOf(table.dump(), "formatVersion").value).toBe(`${FORMAT}`);
  const { actors, items, scenes, messages } = table.dump();
  return JSON.parse(JSON.stringify({ actors, items, scenes, messages }, sameEachTime));
}

function talliesSeenBy(page) {
  return page.evaluate(() => {
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return ["Ann", "Lame orc", "Unhurt orc"].map(
      (name) => tokens.find((one) => one.name === name).actor.system.tally.combat,
    );
  });
}

describe.each(GENERATIONS)("a world of format 1, on Foundry %i", (generation) => {
  test("is stored whole in the present format, and a second run changes nothing", async () => {
    const table = await open(oldWorld(generation), generation);
    const gm = await table.join("GM");
    const world = await migrated(table, gm);

    const owners = [...world.actors, ...tokensOf(world).map(({ delta }) => delta)];
    const contents = owners.flatMap(({ items, effects }) => [...items, ...effects]).filter(({ system }) => system);
    const formats = [...world.actors, ...world.items, ...contents, ...world.messages].map(
      ({ system }) => system.format,
    );
    expect(new Set(formats)).toEqual(new Set([FORMAT]));
    const { bout, combat } = named(world.actors, "Ann").system.tally;
    expect([bout, combat]).toEqual([undefined, BRUISES]);
    expect(named(world.actors, "Ann").items.filter(({ system }) => system.key === "firearms")).toHaveLength(1);
    // A token that had nothing of its own still follows its actor in everything.
    expect(named(tokensOf(world), "Unhurt orc")).toEqual(named(tokensOf(oldWorld(generation)), "Unhurt orc"));
    await table.reload(gm);
    expect(await talliesSeenBy(gm)).toEqual([BRUISES, ORC_BRUISES, "{}"]);
    expect(await table.notices(gm)).toEqual([]);

    await gm.evaluate(async () => void (await game.settings.set("daemon-hunter", "formatVersion", 1)));
    await table.reload(gm);
    expect(await migrated(table, gm)).toEqual(world);
  });

  test("is read by a player who comes before any GM, and nothing is written", async () => {
    const table = await open(oldWorld(generation), generation);
    const alice = await table.join("Alice");
    await alice.evaluate(() => void ui.sidebar.expand());
    await table.settle();
    expect(await alice.locator("#chat .dh-card .dh-row-title").count()).toBe(2);
    expect(await alice.evaluate(() => game.actors.getName("Ann").system.tally.combat)).toBe(BRUISES);
    expect(table.writes).toEqual([]);
  });
});

test("a migration that is cut off goes on from there, to the same end", async () => {
  const generation = GENERATIONS.at(-1);
  const table = await open(oldWorld(generation), generation);
  const gm = await table.join("GM");
  const whole = await migrated(table, gm);
  const calls = table.writes.length;
  const isMark = ({ operations: [{ data, updates }] }) =>
    /"(Actor|ChatMessage|Item|Scene)\./.test((data ?? updates)[0].value);
  const firstMark = table.writes.findIndex(isMark) + 1;
  expect(firstMark).toBeGreaterThan(3);

  // The first write takes the lease.
  for (const [write, when] of [
    [3, "after"],
    [firstMark, "after"],
    [calls - 2, "before"],
  ]) {
    table.host.load(oldWorld(generation));
    table.delay("GM", { min: 5 });
    await gm.reload();
    await expect.poll(async () => (await table.wait(1), table.host.hub.connections.size)).toBe(1);
    const cut = table.dropAt("GM", { write, when });
    await Promise.race([cut, table.wait(20_000)]);
    expect(settingOf(table.dump(), "formatVersion").value).toBe("1");

    const before = table.writes.length;
    await table.reload(gm);
    expect(await migrated(table, gm)).toEqual(whole);
    if (write > firstMark) expect(table.writes.length - before).toBeLessThanOrEqual(calls - firstMark + 2);
  }
});
