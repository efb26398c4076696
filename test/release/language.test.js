import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import manifest from "../../system.json";
import { readText, ROOT } from "../../tools/build/files.ts";
import { mergeFragments, nest } from "../../tools/build/language.ts";
import { folderWith } from "./support.js";

describe("the language files", () => {
  const [en, fr] = ["en", "fr"].map((lang) => mergeFragments(join(ROOT, "lang", lang)));
  const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();

  it("have the same keys", () => {
    const onlyIn = (texts, other) => [...texts.keys()].filter((key) => !other.has(key));
    expect(en.size).toBeGreaterThan(0);
    expect({ en: onlyIn(en, fr), fr: onlyIn(fr, en) }).toEqual({ en: [], fr: [] });
  });

  it("have the same placeholders", () => {
    expect([...en].filter(([key, text]) => placeholders(text) !== placeholders(fr.get(key) ?? text))).toEqual([]);
  });

  it("have no blank text", () => {
    expect([...en, ...fr].filter(([, text]) => text.trim() === "")).toEqual([]);
  });

  it.each([
    ["jeton", /\b(pion|token)s?\b/i],
    ["classe", /catégorie/i],
    ["gabarit", /^taille$/i],
    // Dice pool has a "Manœuvre" of its own.
    ["action spéciale", /(?<!^)manœuvre|manœuvres/i],
    ["simulation", /répét(er|ition)/i],
  ])("have one French term for “%s”", (_term, rivals) => {
    const [rulebook, macros] = ["rulebook.fr.md", "macros.yaml"].map((name) =>
      readText(join(ROOT, "packs/daemon-hunter", name)),
    );
    const ofMacros = parse(macros).flatMap(({ name, description }) => [name.fr, description.fr]);
    expect([...fr.values(), ...rulebook.split("\n"), ...ofMacros].filter((text) => rivals.test(text))).toEqual([]);
  });

  it("name every document type", () => {
    const keys = Object.entries(manifest.documentTypes).flatMap(([document, types]) =>
      Object.keys(types).map((type) => `TYPES.${document}.${type}`),
    );
    expect(keys.filter((key) => !en.has(key))).toEqual([]);
  });
});

describe("merging fragments", () => {
  const merge = (a, b) => nest(mergeFragments(folderWith({ "a.json": a, "b.json": b })));

  it("merges deeply, and takes the same text twice", () => {
    const merged = merge({ DH: { Roll: { a: "A", b: "B" } } }, { DH: { "Roll.b": "B", Roll: { c: "C" } } });
    expect(merged).toEqual({ DH: { Roll: { a: "A", b: "B", c: "C" } } });
  });

  it.each([
    ["two texts for a key", { DH: { x: "1" } }, { DH: { x: "2" } }, /"DH.x" has one text in .*a.json.*b.json/],
    ["a text, then a prefix", { DH: { x: "1" } }, { DH: { x: { y: "2" } } }, /"DH.x" is a text .* prefix of "DH.x.y"/],
    ["a dotted prefix, then a text", { "DH.x.y": "1" }, { DH: { x: "2" } }, /"DH.x" is a text in .*b.json/],
    ["a number", { DH: { x: 1 } }, {}, /"DH.x" in .*a.json is neither/],
    ["broken JSON", {}, "{", /b.json is not valid JSON/],
  ])("fails on %s", (_, a, b, message) => {
    expect(() => merge(a, b)).toThrow(message);
  });
});
