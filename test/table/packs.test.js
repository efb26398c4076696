/** Every document of the compiled packs, as a client gets it, against its source and its data model. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import manifest from "../../system.json";
import * as arena from "../../tools/balance/arena.ts";
import { fighterFrom } from "../../tools/balance/fighters.ts";
import { readText, ROOT } from "../../tools/build/files.ts";
import { readActors, readEquipment, readMacros, readTraits } from "../../tools/build/packs/sources.ts";
import { loadPackage } from "../../stand-in/server/package.js";
import { GENERATIONS } from "../e2e/support/fight.js";
import { openTable } from "../e2e/support/table.js";

const READERS = {
  items: readEquipment,
  traits: readTraits,
  actors: readActors,
  macros: readMacros,
  rulebook: () => [{ key: "rulebook" }],
};
const PACKS = manifest.packs.map(({ name, type }) => {
  const [, ruleset, kind, lang] = /^(.+)-(\w+)-(\w+)$/.exec(name);
  const folder = join(ROOT, "packs", ruleset);
  return { name, type, lang, folder, sources: READERS[kind](folder) };
});

const keyOf = (document) => document.flags["daemon-hunter"].key;
const byId = (a, b) => a._id.localeCompare(b._id);

/** The CLI gives every journal an empty list of page categories, which the stand-in does not model. */
function withoutCategories({ categories = [], ...document }) {
  expect(categories).toEqual([]);
  return document;
}

/** Generation 14 moves an effect's changes into its model. Those of the packs all add. */
function asRead(document, generation) {
  if (generation === 13 || !document.effects) return document;
  const effects = document.effects.map(({ changes, ...effect }) => ({
    ...effect,
    system: { changes: changes.map(({ key, value }) => ({ key, value, type: "add" })) },
  }));
  return {
    ...document,
    effects,
    ...(document.items && { items: document.items.map((one) => asRead(one, generation)) }),
  };
}

describe.each(GENERATIONS)("the packs in generation %i", (generation) => {
  let table, gm, compiled;

  beforeAll(async () => {
    compiled = (await loadPackage(process.env.DH_PACKAGE)).packs;
    table = await openTable({ generation });
    gm = await table.join("GM");
  });
  afterAll(() => table?.close());

  it.each(PACKS)("$name holds its sources, valid and unaltered", async ({ name, type, lang, folder, sources }) => {
    const { documents, folders } = compiled[name];
    expect(sources.length).toBeGreaterThan(0);
    expect(documents.map(keyOf).sort()).toEqual(sources.map(({ key }) => key).sort());

    const loaded = await gm.evaluate(async (name) => {
      const documents = await game.packs.get(`daemon-hunter.${name}`).getDocuments();
      for (const document of documents) {
        for (const each of [document, ...(document.items ?? [])]) {
          each.validate({ strict: true });
          if (
            ["Actor", "Item"].includes(each.documentName) &&
            !(each.system instanceof foundry.abstract.TypeDataModel)
          ) {
            throw new Error(`${each.name} has no data model`);
          }
        }
      }
      return documents.map((document) => document.toObject());
    }, name);
    expect(loaded.sort(byId)).toMatchObject(
      documents
        .map(withoutCategories)
        .map((one) => asRead(one, generation))
        .sort(byId),
    );

    if (type === "JournalEntry") {
      const markdown = readText(join(folder, `rulebook.${lang}.md`));
      expect(loaded[0].pages.map((page) => `# ${page.name}`)).toEqual(markdown.match(/^# .*/gm));
      return;
    }
    for (const source of sources) {
      const document = loaded.find((candidate) => keyOf(candidate) === source.key);
      expect(document.name).toBe(source.name[lang]);
      expect(existsSync(join(process.env.DH_PACKAGE, document.img.replace("systems/daemon-hunter/", "")))).toBe(true);
      if (type === "Macro") continue;
      expect(document.system).toMatchObject(source.system);
      expect(folders.map(({ _id }) => _id)).toContain(document.folder);
      if (type === "Item") continue;
      const gear = document.items.filter((item) => item.type !== "skill");
      expect(gear.map((item) => ({ key: keyOf(item), place: item.system.place }))).toEqual(source.items);
    }
  });

  it("needed no repair on loading", async () => {
    await table.settle();
    expect((await table.notices(gm)).filter(({ type }) => type !== "info")).toEqual([]);
  });

  it("gives the rules the fighters that were balanced", async () => {
    const fighters = await gm.evaluate(async () => {
      const actors = await game.packs.get("daemon-hunter.daemon-hunter-actors-en").getDocuments();
      return Object.fromEntries(actors.map((actor) => [actor.flags["daemon-hunter"].key, actor.toFighter("a", "b")]));
    });
    for (const source of arena.actors) {
      const { sheet, pools, gear } = fighterFrom(source, arena.items, arena.settings);
      const withAnyId = gear.map((piece) => ({ ...piece, id: expect.any(String) }));
      for (const power of sheet.powers ?? []) power.id = expect.any(String);
      expect(fighters[source.key]).toEqual(expect.objectContaining({ sheet, pools, gear: withAnyId }));
    }
  });

  it("has macros that call the API", async () => {
    const api = await gm.evaluate(() => Object.keys(game.system.api));
    for (const { command } of compiled["daemon-hunter-macros-fr"].documents) {
      expect(api).toContain(/^await game\.system\.api\.(\w+)\(\);$/m.exec(command)[1]);
    }
  });

  it("shows a player the equipment and not the enemies", async () => {
    const alice = await table.join("Alice");
    const visible = await alice.evaluate(() =>
      ["items", "actors"].map((kind) => game.packs.get(`daemon-hunter.daemon-hunter-${kind}-en`).visible),
    );
    expect(visible).toEqual([true, false]);
  });
});
