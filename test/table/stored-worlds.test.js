import { describe, expect, onTestFinished, test } from "vitest";
import { FORMAT } from "../../src/data/version.ts";
import { PROFILES } from "../../src/rules/catalogue.ts";
import { BOTH_GENERATIONS, GENERATIONS } from "../e2e/support/fight.js";
import { readWorld, storedWorlds } from "../e2e/support/stored-world.js";
import { openTable } from "../e2e/support/table.js";

const NEWER = FORMAT + 1;
const MIGRATION_NOTICES = /^info .*(up to date|section 10)/;

async function open(world, generation) {
  const table = await openTable({ generation, world });
  onTestFinished(() => table.close());
  table.opensChat = true;
  await table.pause(false);
  const gm = await table.join("GM");
  const notices = async (page = gm) =>
    (await table.notices(page)).flatMap(({ type, message }) =>
      MIGRATION_NOTICES.test(`${type} ${message}`) ? [] : message,
    );
  return { table, gm, notices };
}

/** Returns once the GM's tab has taken the lease and done all that it does on taking it. */
async function awaitWriter({ table, gm }) {
  await gm.evaluate(() => game.combat.rollInitiative([]).then(() => null));
  await table.settle();
}

/** What has been written, apart from the GM's tab naming itself the writer. */
function changesAt(table) {
  const lease = table.dump().settings.find(({ key }) => key === "daemon-hunter.writer");
  return table.writes.flatMap(({ operations }) => operations).filter(({ updates }) => updates?.[0]._id !== lease._id);
}

/** Without what a migration rewrites or adds, which has tests of its own. */
function lasting(json, format) {
  if (format === FORMAT) return JSON.parse(json);
  return JSON.parse(json, (key, value) => {
    if (["_stats", "format", "bout", "json", "content", "ledger"].includes(key)) return undefined;
    return key === "items" ? value.filter(({ system }) => system?.key !== "firearms") : value;
  });
}

const cardWith = (world, status) => world.messages.find(({ system }) => system.status === status);
const button = (page, { _id }, which) => page.locator(`#chat [data-message-id="${_id}"] ${which}`);

function fighter(page, name) {
  return page.evaluate((wanted) => {
    const { actor } = game.scenes.contents.flatMap(({ tokens }) => tokens.contents).find((one) => one.name === wanted);
    const weapons = actor.itemTypes.weapon.map(({ system }) => system.place);
    return { hp: actor.system.hp.value, acLost: actor.system.acLost.value, effects: [...actor.statuses], weapons };
  }, name);
}

function strike(page, by, at) {
  return page.evaluate(
    async (names) => {
      const [attacker, target] = names.map((name) => canvas.scene.tokens.getName(name));
      return (await game.system.api.act({ by: attacker, do: "strike", at: target, override: true }))?.id ?? null;
    },
    [by, at],
  );
}

test.each(BOTH_GENERATIONS)("the present format has a saved world with every type in it (%i)", (generation) => {
  const { actors, items } = readWorld({ format: FORMAT, generation });
  const typesOf = (documents) => new Set(documents.map(({ type }) => type));
  expect(typesOf(actors)).toEqual(new Set(PROFILES.flatMap(({ actorTypes }) => Object.values(actorTypes))));
  expect(typesOf(items)).toEqual(new Set(PROFILES.flatMap(({ itemTypes }) => itemTypes)));
  expect(typesOf(actors.flatMap(({ effects }) => effects))).toEqual(new Set(["wound", "condition"]));
});

describe.each(storedWorlds())("the saved world of format $format, on Foundry $generation", (saved) => {
  test("opens whole: nothing is invalid, repaired or dropped, and only an older format is rewritten", async () => {
    const world = readWorld(saved);
    const opened = await open(world, saved.generation);
    const { table, gm, notices } = opened;
    await awaitWriter(opened);

    const loaded = await gm.evaluate(() => {
      const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
      const collections = [game.actors, game.items, game.combats, game.messages, tokens];
      return JSON.stringify(collections.map((documents) => documents.map((document) => document.toObject())));
    });
    const tokens = world.scenes.flatMap((scene) => scene.tokens);
    const stored = [world.actors, world.items, world.combats, world.messages, tokens];
    expect(lasting(loaded, saved.format)).toMatchObject(lasting(JSON.stringify(stored), saved.format));
    expect(await fighter(gm, "Lame orc")).toEqual({ hp: 7, acLost: 2, effects: ["legWounded"], weapons: ["hand"] });
    expect(await fighter(gm, "Disarmed orc")).toEqual({ hp: 12, acLost: 0, effects: [], weapons: [] });
    expect(await fighter(gm, "Unhurt orc")).toEqual({ hp: 20, acLost: 0, effects: [], weapons: ["hand"] });
    expect(await gm.evaluate(() => [game.combat.round, game.combat.combatant.name])).toEqual([1, "Orc 1"]);

    await table.settle();
    expect(await notices()).toEqual([]);
    expect(changesAt(table).length > 0).toBe(saved.format < FORMAT);
  });

  test("its open card can be finished, and its finished card undone", async () => {
    const world = readWorld(saved);
    const { table, gm, notices } = await open(world, saved.generation);
    const alice = await table.join("Alice");

    // The stored attack die is 12, so this parry is 5 short.
    await table.dice([7, 9, 5]);
    await button(alice, cardWith(world, "open"), "[data-option=parry]").click();
    await expect.poll(() => fighter(alice, "Ann")).toMatchObject({ hp: 25 });

    expect(await fighter(gm, "Orc 1")).toEqual({ hp: 2, acLost: 3, effects: ["handBroken"], weapons: ["ground"] });
    await button(gm, cardWith(world, "done"), "[data-card=undo]").click();
    await expect.poll(() => fighter(alice, "Orc 1")).toEqual({ hp: 20, acLost: 0, effects: [], weapons: ["hand"] });
    expect(table.dump().messages.map(({ system }) => system.status)).toEqual(["undone", "done"]);
    expect([...(await notices(gm)), ...(await notices(alice))]).toEqual([]);
  });
});

describe("data of a newer format is left untouched, with a warning", () => {
  const generation = GENERATIONS.at(-1);
  const present = () => readWorld({ format: FORMAT, generation });

  test("a world", async () => {
    const world = present();
    world.settings.find(({ key }) => key === "daemon-hunter.formatVersion").value = String(NEWER);
    const { table, gm, notices } = await open(world, generation);
    expect(await notices()).toEqual([expect.stringContaining(`format ${NEWER}`)]);

    expect(await strike(gm, "Ann", "Orc 2")).toBeNull();
    await button(gm, cardWith(world, "done"), "[data-card=undo]").click();
    await gm.evaluate(async () => void (await game.actors.getName("Ann").update({ "system.hp.value": 1 })));
    await table.settle();
    expect(await notices()).toEqual(Array(4).fill(expect.stringContaining("newer")));
    expect(table.writes).toEqual([]);
  });

  test("an actor, while the others fight on", async () => {
    const world = present();
    const ann = world.actors.find(({ name }) => name === "Ann");
    Object.assign(ann.system, { format: NEWER, resolve: { value: 3 }, hp: { value: "thirty", max: 30 } });
    const opened = await open(world, generation);
    const { table, gm, notices } = opened;
    const warning = expect.stringMatching(/^Ann was saved by a newer/);
    expect(await notices()).toEqual([warning]);

    expect(await strike(gm, "Orc 2", "Ann")).toBeNull();
    await gm.evaluate(async () => void (await game.actors.getName("Ann").update({ "system.hp.value": 1 })));
    await table.seedDice(1);
    await gm.evaluate(async () => void (await game.combat.nextRound()));
    await awaitWriter(opened);
    expect(await strike(gm, "Orc 2", "Orc 1")).not.toBeNull();
    expect(await notices()).toEqual([warning, warning, warning, expect.stringMatching(/^A card is still open/)]);
    expect(table.dump().actors.find(({ _id }) => _id === ann._id)).toEqual(ann);
  });

  test("a card, even the newest, whose last changes seem unwritten and whose defender seems gone", async () => {
    const world = present();
    const card = cardWith(world, "open");
    const { cast, packed } = cardWith(world, "done").system;
    Object.assign(card.system, { format: NEWER, stamp: 99, omen: "ill", cast });
    card.system.packed = {
      ...packed,
      changeSets: { 0: packed.changeSets[0].replace(/'stamp':\d+/, "'stamp':99") },
      waiting: "{'fighter':'Actor.nobody0000000000'}",
    };
    const opened = await open(world, generation);
    const { table, gm, notices } = opened;
    await awaitWriter(opened);

    expect(await button(gm, card, ".dh-card").textContent()).toMatch(/newer version/);
    expect(await button(gm, card, "[data-card]").count()).toBe(0);
    expect(await gm.evaluate((id) => game.system.api.cancel(id), card._id)).toBe(false);
    expect(await notices()).toEqual([expect.stringContaining("newer version")]);
    expect(changesAt(table)).toEqual([]);
  });
});
