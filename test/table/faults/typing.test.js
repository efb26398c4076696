import { afterEach, describe, expect, test } from "vitest";
import { FORMAT } from "../../../src/data/version.ts";
import { GENERATIONS } from "../../e2e/support/fight.js";
import * as sheets from "../../e2e/support/sheets.js";
import { openTable } from "../../e2e/support/table.js";

const { actorUuid, itemUuid, openSheet, smallWorld, storedActor, storedItem } = sheets;

let table;
afterEach(() => table?.close());

const type = (field, text) => sheets.type(table, field, text);
const notices = (page) => sheets.messagesOf(table, page);

describe.each(GENERATIONS)("generation %i", (generation) => {
  async function sit(world = smallWorld(), look = {}) {
    table = await openTable({ generation, world });
    return table.join("GM", look);
  }

  test("fault 26: editing a sheet three times does not store a value that an effect lowers", async () => {
    const gm = await sit();
    const lowered = [
      { key: "system.scores.str", value: "-5" },
      { key: "system.hp.max", value: "-4" },
      { key: "system.modifiers.dodge", value: "-3" },
    ];
    const changes =
      generation === 13
        ? { changes: lowered.map((change) => ({ ...change, mode: 2 })) }
        : { system: { changes: lowered.map((change) => ({ ...change, type: "add" })) } };
    const curse = (data) => game.actors.getName("Ann").createEmbeddedDocuments("ActiveEffect", [data]).then(String);
    await gm.evaluate(curse, { name: "Curse", ...changes });
    const sheet = await openSheet(gm, actorUuid("Ann"));
    for (const score of ["11", "12", "13"]) await type(sheet.getByLabel("Charisma, score"), score);
    expect(storedActor(table, "Ann").system).toMatchObject({ scores: { str: 15, cha: 13 }, hp: { max: 30 } });
    expect(await sheet.getByLabel("Strength, score").inputValue()).toBe("15");
    expect(await sheet.locator("[data-key=str] b").textContent()).toBe("+2");
    expect(await sheet.locator(".dh-totals").textContent()).toMatch(/Dodge \+4[^]*Effects\s−3/);
  });

  test("fault 28: dice are read as people type them, or refused by name with the old value kept", async () => {
    const gm = await sit();
    const field = (await openSheet(gm, itemUuid("Ann", "Sabre"))).getByLabel("Damage dice");
    const state = async () => [storedItem(table, "Ann", "Sabre").system.damage, await field.inputValue()];
    const readings = { "1D8 + 2": "1d8+2", " 1d8 −1 ": "1d8-1", "d8+2": "1d8+2", "2d6+1d4": "2d6+1d4" };
    for (const [typed, formula] of Object.entries(readings)) {
      await type(field, typed);
      expect(await state()).toEqual([formula, formula]);
    }
    for (const typed of ["abc", "1d0", "9999d9999", ""]) {
      await type(field, typed);
      expect((await notices(gm)).at(-1)).toContain(`Damage dice: “${typed}”`);
      expect(await state()).toEqual(["2d6+1d4", "2d6+1d4"]);
    }
  });

  test("fault 28: a comma and a point give one number, and a bad number is refused by name", async () => {
    const gm = await sit(smallWorld(), { lang: "fr" });
    const field = (await openSheet(gm, itemUuid("Ann", "Mail"))).getByLabel("Malus");
    const penalty = () => storedItem(table, "Ann", "Mail").system.penalty;
    for (const [typed, value] of Object.entries({ "2,0": 2, "3.0": 3, " −1 ": -1, "+4": 4 })) {
      await type(field, typed);
      expect(penalty()).toBe(value);
    }
    const refusals = {
      "1,5": "entier",
      1.5: "entier",
      abc: "pas un nombre.",
      "1e3": "pas un nombre.",
      9999999: "maximum",
    };
    for (const [typed, reason] of Object.entries(refusals)) {
      await type(field, typed);
      const notice = (await notices(gm)).at(-1);
      for (const part of ["Malus", typed, reason]) expect(notice).toContain(part);
      expect([penalty(), await field.inputValue()]).toEqual([4, "4"]);
    }
  });

  test("fault 30: a bad stored field is reported once and set to its default, and nothing vanishes", async () => {
    const world = smallWorld();
    const [ann] = world.actors;
    Object.assign(ann.system, { nature: "ghost", tally: { round: "{oops" } });
    ann.system.scores.agi = "nimble";
    ann.items[0].system.damage = "1d0";
    ann.effects = [sheets.wound("legWounded", { place: "left", turns: "soon" })];
    world.items[0].system = 7;
    const gm = await sit(world);
    const told = await notices(gm);
    const named = ["Ann.*system.nature.*ghost", "Ann.*system.scores.agi", "Ann.*system.tally.round"];
    named.push("Sabre \\(Ann\\).*system.damage", "\\(Ann\\).*system.turns", "Spear.*system");
    for (const pattern of named) expect(told).toContainEqual(expect.stringMatching(pattern));
    expect(told).toHaveLength(named.length);

    expect(storedActor(table, "Ann")).toMatchObject({
      system: { nature: "mortal", scores: { str: 15, agi: 10 }, hp: { value: 24 } },
      effects: [{ system: { place: "left", turns: null } }],
    });
    expect(storedItem(table, "Ann", "Sabre").system).toMatchObject({ damage: "1d6", size: 3 });
    await table.reload(gm);
    expect(await notices(gm)).toEqual([]);
    expect(await (await openSheet(gm, actorUuid("Ann"))).locator(".dh-gear[data-item-id]").count()).toBe(4);
  });

  test("fault 30: a bad field of one unlinked token is repaired on that token alone", async () => {
    const world = smallWorld();
    const delta = { system: { hp: { value: "lots" }, naturalAc: 12 } };
    const token = { _id: sheets.idOf("Shape"), name: "Shape", actorId: sheets.idOf("Warlord"), x: 0, y: 0, delta };
    world.scenes = [{ _id: sheets.idOf("Crypt"), name: "Crypt", active: true, tokens: [token] }];
    const gm = await sit(world);
    await expect.poll(() => notices(gm)).toEqual([expect.stringMatching(/Warlord.*system.hp.value.*lots/)]);
    await expect.poll(() => table.dump().scenes[0].tokens[0].delta.system.hp.value).toBe(30);
    expect(await gm.evaluate(() => canvas.scene.tokens.getName("Shape").actor.system.naturalAc)).toBe(12);
    expect(storedActor(table, "Warlord").system.hp.value).toBe(47);
  });

  test("fault 30: an actor of a newer format is shown, with a warning, and left untouched", async () => {
    const world = smallWorld();
    Object.assign(world.actors[0].system, { format: FORMAT + 1, nature: "ghost", aura: 3 });
    const gm = await sit(world);
    const before = storedActor(table, "Ann");
    expect(await notices(gm)).toEqual([expect.stringContaining("Ann was saved by a newer")]);
    const sheet = await openSheet(gm, actorUuid("Ann"));
    await type(sheet.getByLabel("HP", { exact: true }), "3");
    expect(await sheet.getByLabel("HP", { exact: true }).inputValue()).toBe("24");
    await sheets.click(table, sheet.getByLabel("On the ground").first());
    expect(storedActor(table, "Ann")).toEqual(before);
    expect(before.system).toMatchObject({ format: FORMAT + 1, nature: "ghost", aura: 3 });
  });

  test("a world is stamped with its format, and a newer one is not written to", async () => {
    const gm = await sit();
    const world = table.dump();
    const stamp = world.settings.find(({ key }) => key === "daemon-hunter.formatVersion");
    expect(stamp.value).toBe(`${FORMAT}`);
    stamp.value = `${FORMAT + 1}`;
    await table.load(world);
    expect(await notices(gm)).toContainEqual(
      expect.stringContaining(`format ${FORMAT + 1}; this one reads format ${FORMAT}`),
    );
    const sheet = await openSheet(gm, actorUuid("Ann"));
    expect(await table.writesDuring(() => type(sheet.getByLabel("HP", { exact: true }), "3"))).toEqual([]);
  });
});
