import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { COLUMNS, DETAILS, targetsOf } from "../../src/import/columns.ts";
import { KINDS } from "../../src/import/types.ts";
import { readValue } from "../../src/import/values.ts";
import { HEADERS } from "../../src/import/words/headers.ts";
import { SKILL_WORDS } from "../../src/import/words/skills.ts";
import { ROOT } from "../../tools/build/files.ts";
import { mergeFragments } from "../../tools/build/language.ts";
import { KNOWN, preview, read } from "./support.js";

describe("an entry", () => {
  it("tells what the text gave from what was inferred, taken from a known item, or noted", async () => {
    const { tables } = await read("Nom;PV;Force;Armes;Âge\nAna;20;;Stylet (1d6), Hachoir;31", {
      noteOf: (header, text) => `${header} = ${text}`,
    });
    const [ana] = tables[0].entries;
    const [stiletto, cleaver] = ana.items;
    expect([ana.given, ana.assumed, ana.notes]).toEqual([{ "hp.max": 20 }, {}, ["Âge = 31"]]);
    expect([stiletto.given, stiletto.assumed, stiletto.known]).toEqual([{ damage: "1d6" }, {}, "stiletto"]);
    expect(stiletto.values).toMatchObject({ damage: "1d6", critical: 19, "modifiers.pierce": 5 });
    expect([cleaver.given, cleaver.assumed]).toEqual([{}, { class: "light", form: "sword", damage: "1d6" }]);
  });

  it("takes the caller's first item of a name, and the GM's own skills", async () => {
    const own = [
      { id: "world", type: "weapon", names: ["Stylet"], system: { damage: "3d4", place: "ground" } },
      { id: "pilot", type: "skill", names: ["Pilotage"], system: { key: "", characteristic: "agi", level: 9 } },
    ];
    const { tables } = await read("Nom;PV;Armes;Compétences\nAna;20;stylet;PILOTAGE 2", { known: [...own, ...KNOWN] });
    const [weapon, skill] = tables[0].entries[0].items;
    expect([weapon.known, weapon.values.damage, weapon.values.place]).toEqual(["world", "3d4", undefined]);
    expect(skill).toMatchObject({ known: "pilot", values: { characteristic: "agi", level: 2 } });
  });
});

describe("a correction", () => {
  it("sends a column elsewhere, and the one that it displaces to the description", async () => {
    const corrections = { 0: { columns: { 2: "damage", 3: "ignored" } } };
    const { weapons } = await preview("Nom;Dégâts;Bobo;Prix\nPic;1d4;2d8;5", { corrections });
    expect(weapons).toMatchObject([{ damage: "2d8", description: "Dégâts: 1d4" }]);
  });

  it("gives a table with no header its kind and its columns", async () => {
    const text = "Cotte\t4\nSalade\t2";
    const before = await read(text);
    expect(before.tables).toMatchObject([{ kind: null, columns: [{ sample: "Cotte" }, { sample: "4" }], entries: [] }]);
    expect(before.problems).toMatchObject([{ line: 1, reason: { key: "Import.Problem.noKind" } }]);
    const after = await preview(text, { corrections: { 0: { kind: "armour", columns: { 1: "ac" } } } });
    expect(after).toMatchObject({ armour: [{ name: "Cotte", ac: 4 }, { ac: 2 }], problems: [] });
  });

  it("works on the labels of a post, and can leave a table out", async () => {
    const text = "Nom : Ana\nPV : 9\nMuscle : 17";
    const corrections = { 0: { kind: "creature", columns: { 2: "scores.str" } } };
    expect((await preview(text, { corrections })).fighters).toMatchObject([{ type: "creature", scores: { str: 17 } }]);
    expect(await preview(text, { corrections: { 0: { kind: "ignored" } } })).toMatchObject({
      fighters: [],
      problems: [],
    });
  });
});

it("finds nothing in prose, and says so", async () => {
  const { problems } = await preview("\nBonjour à tous, la partie reprend demain soir.");
  expect(problems).toMatchObject([{ line: 2, reason: expect.stringContaining("No table and no sheet") }]);
});

it("takes no point of a list and no line of a story for a header", async () => {
  const post =
    '[b]Name:[/b] Ann\nHP: 9\nGear\n[list][*]"A; ""b"", (c)" x2[/list]\nBiography\nForce; name; nothing.\nThe end.';
  expect((await preview(post)).fighters).toMatchObject([
    { gear: [{ name: 'A; "b", (c)', quantity: 2 }], biography: "Force; name; nothing.\nThe end." },
  ]);
});

it("reports its progress through 2,000 rows", async () => {
  const rows = Array.from({ length: 2000 }, (_, at) => `Rat ${at};${at + 1};Esquive 2;Crocs (1d4)`);
  const steps = [];
  const onProgress = (done, total) => void steps.push(`${done}/${total}`);
  const { tables } = await read(`Nom;PV;Compétences;Armes\n${rows.join("\n")}`, { onProgress });
  expect(tables[0].entries).toHaveLength(2000);
  expect([steps.length, steps[1], steps.at(-1)]).toEqual([21, "100/2000", "2000/2000"]);
});

describe.each(["en", "fr"])("our own words in %s", (language) => {
  const texts = mergeFragments(join(ROOT, "lang", language));
  const say = (key) => texts.get(`DH.${key}`);
  const columns = [...Object.values(COLUMNS), ...Object.values(DETAILS)].flat();

  it("name every target", () => {
    expect(KINDS.flatMap(targetsOf).filter(({ label }) => !say(label))).toEqual([]);
  });

  it("are read as their columns", () => {
    expect(columns.filter(({ id, label }) => !HEADERS.all(say(label)).includes(id)).map(({ id }) => id)).toEqual([]);
  });

  it("are read as their choices and skills", () => {
    for (const column of columns) {
      for (const [value, key] of Object.entries(column.choices ?? {})) {
        expect([column.id, readValue(column, say(key))]).toEqual([column.id, { value }]);
      }
    }
    for (const { system } of KNOWN.filter(({ type }) => type === "skill")) {
      expect(SKILL_WORDS.get(say(`Hunter.Skill.${system.key}`))).toBe(system.key);
    }
  });
});
