import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { loadCaseFormat, RULESET_IDS } from "../../../src/rules/case-formats.ts";
import { PROFILES } from "../../../src/rules/catalogue.ts";
import { stripView } from "../../../src/ui/card/strip.ts";
import { ROOT } from "../../../tools/build/files.ts";
import { mergeFragments } from "../../../tools/build/language.ts";
import { armed } from "../../rules/daemon-hunter/support.js";
import { episodes, scenarios } from "../../rules/engine/support/episodes.js";
import { ScriptedFight } from "../../rules/support/scripted-fight.js";

const WORDS = mergeFragments(join(ROOT, "lang", "en"));
const format = (key, data) => WORDS.get(key).replace(/\{(\w+)\}/g, (_, name) => data[name]);
beforeAll(() => void vi.stubGlobal("game", { i18n: { lang: "en", has: (key) => WORDS.has(key), format } }));

const GM = { nameOf: (id) => id, knows: () => true };
/** The player of `a`, for whom `b` is an enemy. */
const PLAYER = { ...GM, knows: (id) => id === "a" };
const STRANGER = { ...GM, knows: () => false };

const MARKS = { won: "✓", lost: "✗", best: "!", worst: "†", idle: "·", "": "" };

/** Each cell on a line: `Attack✓ [12] 16 / Parry✗ [7] ?`. */
function written(cells) {
  const side = ({ label, verdict, dice, total, secret, caption }) => {
    const faces = dice.map(({ face, stands }) => `[${face}${MARKS[stands]}]`).join("");
    return [label + MARKS[verdict], faces, secret ? "?" : total, caption].filter(Boolean).join(" ");
  };
  return cells.map(({ sides }) => sides.map(side).join(" / "));
}

async function play(ruleset, fighters, line, dice, answers) {
  const caseFormat = await loadCaseFormat(ruleset);
  const [row] = new ScriptedFight(caseFormat, fighters).act(line, dice, answers).rows;
  const cells = (reader) => stripView(row, caseFormat.ruleset.profile.strip, reader);
  return { cells: cells(GM), gm: written(cells(GM)), player: written(cells(PLAYER)) };
}

describe("Daemon Hunter", () => {
  const blow = (dice, line = "a strike b", a = armed()) =>
    play("daemon-hunter", { a, b: armed() }, line, dice, { defence: "parry", counter: "decline" });

  it("sets attack against defence and pierce against AC, and leaves the bleeding out", async () => {
    const { gm, player } = await blow({ attack: 12, defence: 7, pierce: 9, damage: 7, bleed: 3 });
    expect(gm).toEqual(["Attack✓ [12] 16 / Parry✗ [7] 11", "Pierce✓ [9] 19 / AC✗ 10", "Damage✓ [7] 7"]);
    expect(player).toEqual(["Attack✓ [12] 16 / Parry✗ [7] ?", "Pierce✓ [9] 19 / AC✗ ?", "Damage✓ [7] 7"]);
  });

  it("shapes each die by its size", async () => {
    const flail = armed({ id: "flail", form: "sword", damage: "1d4+1d6+1d8+1d10+1d12+1d7" });
    const dice = { attack: 12, defence: 7, pierce: 9, damage: 1 };
    const { cells } = await blow(dice, "a strike b", flail);
    const shapes = cells.flatMap(({ sides }) => sides.flatMap((side) => side.dice.map(({ shape }) => shape)));
    expect(shapes).toEqual(["icosa", "icosa", "icosa", "tetra", "cube", "octa", "deca", "dodeca", "round"]);
  });

  it("makes a natural 20 or 1 stand out, and gives a critical its multiplier", async () => {
    const { gm } = await blow({ attack: 20, defence: 16, confirm: 19, pierce: 9, damage: 1 });
    expect([gm[0], gm[1], gm.at(-1)]).toEqual([
      "Attack✓ [20!] 24 / Parry✗ [16] 20",
      "Confirmation✓ [19] 23",
      "Damage✓ [1] 4 ×2",
    ]);
    expect((await blow({ attack: 1 })).gm).toEqual(["Attack✗ [1†] 5"]);
  });

  it("marks the defence that wins, and a run that fails", async () => {
    expect((await blow({ attack: 7, defence: 13 })).gm).toEqual(["Attack✗ [7] 11 / Parry✓ [13] 17"]);
    const fight = new ScriptedFight(await loadCaseFormat("daemon-hunter"), { a: armed(), b: armed() });
    fight.fight.distances = { a: { b: 9 }, b: { a: 9 } };
    const [row] = fight.act("a charge b", { run: 1 }).rows;
    expect(written(stripView(row, fight.format.ruleset.profile.strip, GM))).toEqual([
      expect.stringMatching(/^Run✗ \[1†]/),
    ]);
  });
});

it("dice pool: marks the successes, keeps an enemy's TN, and counts the boxes", async () => {
  const dice = { attack: [2, 5, 4, 1], defence: [1, 2, 4, 3], resist: [1, 2, 3, 3], knockdown: [5, 5, 5, 5] };
  const { player } = await play("dice-pool", { a: {}, b: {} }, "a attack b", dice, { defence: "counter", resist: "0" });
  expect(player).toEqual([
    "Attack✓ [5][4][2·][1·] 2 2 successes at TN 4 / Defence✗ [4][3·][2·][1·] 1 1 success",
    "Resistance [3·][3·][2·][1·] 0 0 successes",
    "Damage✓ 3",
  ]);
});

it("percentile: sets each d100 against its chance", async () => {
  const dice = { attack: 20, parry: 99, damage: 1, stun: 1 };
  const { gm, player } = await play("percentile", { a: { attack: 60 }, b: {} }, "a attack b", dice);
  expect(gm.slice(0, 2)).toEqual(["Attack✓ [20] max. 60", "Parry✗ [99] max. 25"]);
  expect(player[1]).toBe("Parry✗ [99] max. ?");
  expect(gm.slice(2)).toEqual([expect.stringMatching(/^Damage✓ \[1] \d+$/)]);
});

it("roll-under: a 1 is the best face, and a 20 the worst", async () => {
  const attack = async (die) => (await play("roll-under", { a: {}, b: {} }, "a attack b", { attack: die })).gm;
  expect(await attack(1)).toEqual([expect.stringMatching(/^Attack✓ \[1!] max\. \d+$/)]);
  expect(await attack(20)).toEqual([expect.stringMatching(/^Attack✗ \[20†] max\. \d+$/)]);
});

it("diceless: sets total against total", async () => {
  const fighters = { a: { strength: 17 }, b: { speed: 10 } };
  const { gm, player } = await play("diceless", fighters, "a punch b", {});
  expect(gm).toEqual(["Attack✓ 17 / Defence✗ 10", "Damage✓ 7"]);
  expect(player).toEqual(["Attack✓ 17 / Defence✗ ?", "Damage✓ 7"]);
});

it("names in each ruleset's description only labels that exist", () => {
  const labels = PROFILES.flatMap(({ strip }) => [...strip.minor, ...strip.damage]);
  expect(labels.filter((label) => !WORDS.has(`DH.${label}`))).toEqual([]);
});

describe.each(RULESET_IDS)("in arbitrary fights of %s", (id) => {
  let spec, rows;
  beforeAll(async () => {
    const caseFormat = await loadCaseFormat(id);
    spec = caseFormat.ruleset.profile.strip;
    const played = fc.sample(scenarios, { seed: 1, numRuns: 30 }).flatMap((one) => [...episodes(caseFormat, one)]);
    rows = played.filter(({ task }) => task.kind === "action").flatMap(({ play }) => play.rows);
  });
  const cellsOf = (row, reader = GM) => stripView(row, spec, reader);

  it("shows every die but those of the minor rolls", () => {
    expect(rows.length).toBeGreaterThan(100);
    for (const row of rows) {
      const sums = row.steps.flatMap((step) => step.sums).filter(({ label }) => !spec.minor.includes(label.key));
      const shown = cellsOf(row).flatMap(({ sides }) => sides.flatMap(({ dice }) => dice.map(({ face }) => face)));
      expect(shown.toSorted(), row.title.key).toEqual(sums.flatMap(({ faces }) => faces).toSorted());
    }
  });

  it("shows the harm that the outcome tells", () => {
    const told = ({ outcome: { key, data = {} } }) => {
      if (/Hunter\.Outcome\.(hit|grazed|critical|felled)/.test(key)) return data.count;
      return /Outcome\.(hurt|down)/.test(key) ? data.result : (data.damage ?? data.harm?.data.boxes);
    };
    const harmful = rows.filter((row) => told(row) !== undefined);
    expect(harmful.length).toBeGreaterThan(5);
    for (const row of harmful) {
      const amounts = cellsOf(row).flatMap(({ kind, sides }) => (kind === "harm" ? sides[0].total : []));
      expect(amounts, row.outcome.key).toContain(String(told(row)));
    }
  });

  it("looks the same to a stranger whatever the fighters' totals are", () => {
    const altered = (sum) =>
      sum.unmodified || sum.public || spec.successes?.(sum) !== undefined ? sum : { ...sum, total: 987 };
    for (const row of rows) {
      const steps = row.steps.map((step) =>
        // A tackle's outcome tells its whole damage to everyone.
        step.words.key === "Hunter.Damage.flat" ? step : { ...step, sums: step.sums.map(altered) },
      );
      expect(cellsOf({ ...row, steps }, STRANGER)).toEqual(cellsOf(row, STRANGER));
    }
  });
});
