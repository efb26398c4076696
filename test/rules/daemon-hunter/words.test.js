import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { daemonHunter } from "../../../src/rules/daemon-hunter/index.ts";
import { checkTerms, sheetTotals, weaponTotals } from "../../../src/rules/daemon-hunter/fighter/totals.ts";
import { SKILLS } from "../../../src/rules/daemon-hunter/types.ts";
import { putEffect } from "../../../src/rules/engine/fighter.ts";
import { Play } from "../../../src/rules/engine/play.ts";
import { rollFaces, seededRandom } from "../../../src/rules/engine/random.ts";
import { diceNamesOf } from "../../../src/rules/engine/ruleset.ts";
import { perform } from "../../../src/rules/engine/task.ts";
import { CASES, read } from "./support.js";

const ROOT = new URL("../../../", import.meta.url);
const { profile, actions } = daemonHunter;

function flatten(branch, path = []) {
  if (typeof branch === "string") return [[path.join("."), branch]];
  return Object.entries(branch).flatMap(([key, value]) => flatten(value, [...path, key]));
}

function language(code) {
  const files = readdirSync(new URL(`lang/${code}/`, ROOT)).map((name) => new URL(`lang/${code}/${name}`, ROOT));
  return new Map(files.flatMap((file) => flatten(JSON.parse(readFileSync(file, "utf8")).DH ?? {})));
}

const LANGUAGES = { en: language("en"), fr: language("fr") };
const placeholdersOf = (text) => [...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);

function missing(keys) {
  return Object.entries(LANGUAGES).flatMap(([code, texts]) =>
    keys.flatMap((key) => (texts.has(key) ? [] : `${code}: ${key}`)),
  );
}

/** Every `Message` and every term's label within a value, as its key and the names of its data. */
function collect(value, found) {
  if (typeof value !== "object" || !value) return;
  if (typeof value.label === "string") found.add(value.label);
  if (typeof value.key === "string") {
    const given = Object.keys(value.data ?? {}).filter((name) => value.data[name] !== undefined);
    found.add([value.key, ...given].join(" "));
  }
  for (const key in value) collect(value[key], found);
}

/** A brawl in which anyone tries anything, mostly with the GM's override, and the GM adds effects by hand. */
function brawl(fighters, random, found) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const { fight } = read({ ...fighters, e: pick(CASES).fighters.a });
  Object.assign(fight, { confirmDeaths: true, round: pick([0, 1, 1]), cornered: { a: ["e"] }, cutOff: { e: ["a"] } });
  fight.fighters[0].player = true;
  const choose = (question) => {
    collect(question, found);
    return { option: pick(question.options.filter((option) => !option.refusal)).id };
  };
  const run = (task) => {
    const play = new Play(fight, { roll: ({ dice }) => rollFaces(random, dice), choose });
    perform(daemonHunter, play, task);
    collect(play.rows, found);
    for (const row of play.rows) if (!row.outcome) throw new Error(`no outcome for ${row.title.key}`);
  };
  const valueOf = (field) => {
    if (field.kind === "number") return pick([-15, 0, 0, 15]);
    return field.kind === "toggle" ? random() < 0.3 : (pick(field.options ?? field.zones)?.id ?? "");
  };
  const ids = fight.fighters.map(({ id }) => id);
  for (let turn = 0; turn < 40; turn++) {
    const [by, action] = [pick(ids), pick([...actions, actions[0], actions[0], actions[0]])];
    const others = ids.filter((id) => id !== by);
    const at = action.group === "self" ? [] : pick([[pick(others)], [pick(others)], others]);
    const declaration = { by, do: action.id, at, options: {}, override: random() < 0.7 };
    const metres = pick([1, 1, 1, 6, 20]);
    fight.distances = Object.fromEntries(
      ids.map((id) => [id, Object.fromEntries(ids.map((other) => [other, metres]))]),
    );
    const fields = action.fields(fight, declaration);
    collect(fields, found);
    for (const field of fields) if (random() < 0.6) declaration.options[field.id] = valueOf(field);
    if (random() < 0.1) putEffect(pick(fight.fighters), pick(profile.effects.slice(2)).id, { by: pick(["", "gone"]) });
    run({ kind: "startTurn", fighter: by });
    run({ kind: "action", declaration });
    run(pick([{ kind: "endRound" }, { kind: "endTurn", fighter: by }, { kind: "initiative", fighters: ids }]));
  }
  for (const fighter of fight.fighters) {
    const checks = SKILLS.map((skill) => checkTerms(fighter, skill));
    collect([sheetTotals(fight, fighter), weaponTotals(fight, fighter, null), checks], found);
  }
  run({ kind: "endFight" });
}

test("whatever is tried, the rules end every row, in words that both languages have, with every placeholder filled", () => {
  const [found, random] = [new Set(), seededRandom(7)];
  for (const { fighters } of CASES) brawl(fighters, random, found);
  const said = [...found].map((entry) => entry.split(" "));
  expect(said.length).toBeGreaterThan(300);
  expect(missing(said.map(([key]) => key))).toEqual([]);
  const unfilled = said.flatMap(([key, ...given]) =>
    Object.values(LANGUAGES)
      .flatMap((texts) => placeholdersOf(texts.get(key) + (texts.get(`${key}One`) ?? "")))
      .flatMap((name) => (given.includes(name) ? [] : `${key}: {${name}}`)),
  );
  expect(unfilled).toEqual([]);
});

test("every key written in the rules' source is in both languages", () => {
  const folder = new URL("src/rules/daemon-hunter/", ROOT);
  const source = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(new URL(file, folder), "utf8"))
    .join("\n");
  const keys = (pattern, prefix) => [...source.matchAll(pattern)].map(([, key]) => prefix + key);
  const written = [
    ...keys(/(?<!names: )"(?:Hunter\.)?((?!Roll)[A-Z][a-z]+\.[\w.]*\w)"/g, "Hunter."),
    ...keys(/(?:refuse|forbid)\("(\w+)"/g, "Hunter.Refusal."),
    ...keys(/option\.\w+\("(?!fire")(\w+)"/g, "Hunter.Field."),
    ...keys(/\.plus\("(\w+)"/g, "Hunter.Term."),
  ];
  expect(written.length).toBeGreaterThan(200);
  expect(missing(written)).toEqual([]);
});

test("every action, effect, skill, die and setting has its name, and both languages have the same keys", () => {
  const keys = [
    ...actions.flatMap(({ id }) => [`Hunter.Action.${id}`, `Hunter.ActionHint.${id}`]),
    ...profile.effects.flatMap(({ id }) => [`Hunter.Effect.${id}`, `Hunter.EffectHint.${id}`]),
    ...profile.settings.flatMap(({ id }) => [`Hunter.Setting.${id}.name`, `Hunter.Setting.${id}.hint`]),
    ...SKILLS.map((id) => `Hunter.Skill.${id}`),
    ...diceNamesOf(daemonHunter).map((name) => `Roll.${name}`),
    ...LANGUAGES.en.keys(),
    ...LANGUAGES.fr.keys(),
  ];
  expect(missing(keys)).toEqual([]);
});
