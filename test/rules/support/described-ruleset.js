import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { diceNamesOf } from "../../../src/rules/engine/ruleset.ts";
import { wordingFaults } from "../engine/support/wording.js";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

/** Each key of a language file, with its placeholders. */
function outline(branch, path = "") {
  if (typeof branch === "string") return [[path, ...new Set(branch.match(/{\w+}/g)?.sort())].join(" ")];
  return Object.entries(branch).flatMap(([key, child]) => outline(child, `${path}.${key}`));
}

/** What is said in play is checked by `ScriptedFight`; this checks the rest of a ruleset's words. */
export function testWords(format, rules) {
  const { id } = format.ruleset.profile;

  it("has the same keys and placeholders in both languages", () => {
    const [en, fr] = ["en", "fr"].map((lang) => outline(JSON.parse(read(`lang/${lang}/${id}.json`))));
    expect(fr).toEqual(en);
  });

  it("names all that the sheets, the menu and the dice look up", () => {
    expect(wordingFaults(namesOf(format))).toEqual([]);
  });

  it.each(["en", "fr"])("has every numbered rule in its %s rulebook", (lang) => {
    expect(read(`packs/${id}/rulebook.${lang}.md`).match(/(?<=^## )\S*\d\S*/gm)).toEqual(rules);
  });
}

/** The keys of the names that the interface looks up for a ruleset described by a form. */
function namesOf({ ruleset }) {
  const { profile, actions } = ruleset;
  const diceNames = diceNamesOf(ruleset);
  const values = [...profile.form.groups, ...Object.values(profile.form.items)].flatMap((part) => part.values);
  const keys = [
    "name",
    "tactics",
    ...actions.flatMap(({ id }) => [`Action.${id}`, `ActionHint.${id}`]),
    ...profile.effects.flatMap(({ id }) => [`Effect.${id}`, `EffectHint.${id}`]),
    ...profile.settings.flatMap(({ id }) => [`Setting.${id}.name`, `Setting.${id}.hint`]),
    ...profile.pools.map(({ id }) => `Pool.${id}`),
    ...profile.defences.map((id) => `Order.${id}`),
    ...profile.form.groups.map(({ id }) => `Group.${id}`),
    ...values.flatMap(({ id, choices = [] }) => [`Value.${id}`, ...choices.map((choice) => `Choice.${id}.${choice}`)]),
  ];
  return [...keys.map((key) => `${profile.words}.${key}`), ...diceNames.map((name) => `Roll.${name}`)].map((key) => ({
    key,
  }));
}
