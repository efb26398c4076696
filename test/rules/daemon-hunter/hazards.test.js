/** Section 11. Every bonus is 2, HP are 30 and AC is 10, unless a fighter says otherwise. */
import { describe, expect, test } from "vitest";
import { caseFormat } from "../../../src/rules/daemon-hunter/cases/format.ts";
import { checkOf, checkTerms } from "../../../src/rules/daemon-hunter/hazards/checks.ts";
import { daemonHunter } from "../../../src/rules/daemon-hunter/index.ts";
import { replayCase } from "../../../src/rules/engine/cases/replay.ts";
import { changeGear, effectOf, putEffect } from "../../../src/rules/engine/fighter.ts";
import { resume } from "../../../src/rules/engine/record.ts";
import { sumOf } from "../../../src/rules/engine/terms.ts";
import { wordingFaults } from "../engine/support/wording.js";
import { ScriptedFight } from "../support/scripted-fight.js";
import { RIFLE } from "./support.js";

class Scene extends ScriptedFight {
  constructor(fighters = { a: {} }, settings) {
    super(caseFormat, fighters, settings);
    for (const fighter of this.fight.fighters) fighter.player = false;
  }

  /** On every fighter but the opponent. */
  task(id, { opponent, ...options }) {
    const fighters = this.fight.fighters.map((fighter) => fighter.id).filter((one) => one !== opponent);
    return { kind: "intervention", do: id, fighters, opponent, options };
  }

  gm(id, options = {}, dice = {}, answers = {}) {
    return this.perform(this.task(id, options), dice, answers);
  }

  setHp(id, hp) {
    this.fighter(id).pools.hp = hp;
    daemonHunter.settle(this.fighter(id));
  }

  playRound(id) {
    for (const kind of ["startTurn", "endTurn"]) this.perform({ kind, fighter: id });
    this.endRound();
  }

  get hp() {
    return this.fight.fighters.map(({ pools }) => pools.hp);
  }
}

function after(id, options, dice, fighters, settings) {
  const scene = new Scene(fighters, settings);
  return Object.assign(scene, scene.gm(id, options, dice));
}

describe("11.1 harm", () => {
  test("is dice rolled once for all its victims, and each takes off its End", () => {
    const fighters = { a: {}, b: { bonuses: { end: 5 } }, c: { bonuses: { end: 9 } } };
    expect(after("harm", { amount: "2d6" }, { damage: [5, 3] }, fighters).hp).toEqual([24, 27, 30]);
  });

  test("is a number, for which nothing is rolled", () => {
    expect(after("harm", { amount: 8 }).hp).toEqual([24]);
  });

  test("never heals, even when its dice come to less than 0", () => {
    const scene = new Scene();
    scene.setHp("a", 10);
    scene.gm("harm", { amount: "1d6-4", endurance: false }, { damage: 1 });
    expect(scene.hp).toEqual([10]);
  });

  test("bleeds each victim who takes 7 or more, and whose nature does", () => {
    const fighters = { a: {}, b: { bonuses: { end: 3 } }, c: { nature: "android" }, d: {} };
    expect(after("harm", { amount: 9 }, { bleed: [3, 1] }, fighters).hp).toEqual([20, 24, 23, 22]);
  });

  test("End and bleeding can each be switched off", () => {
    expect(after("harm", { amount: 7, endurance: false }, { bleed: 2 }).hp).toEqual([21]);
    expect(after("harm", { amount: 12, bleeds: false }).hp).toEqual([20]);
  });

  test("its pierce roll is one d20 + its maximum, which must be above each AC", () => {
    const fighters = { a: { naturalAc: 16 }, b: { naturalAc: 17 } };
    expect(after("harm", { amount: "1d6+1", pierce: true }, { pierce: [10], damage: 5 }, fighters).hp).toEqual([
      26, 30,
    ]);
  });

  test("a natural 20 to pierce costs each victim 1d4 AC, after the comparison, pierced or not", () => {
    const fighters = { a: {}, b: { naturalAc: 25 } };
    const scene = after("harm", { amount: 5, pierce: true }, { pierce: [20], shred: [2, 4] }, fighters);
    expect([scene.result("a"), scene.result("b")]).toMatchObject([
      { hp: 27, ac: 8 },
      { hp: 30, ac: 21 },
    ]);
  });

  test("a passed check halves it, rounded down, before End", () => {
    const harm = { amount: 11, bleeds: false, check: "agi", required: 12 };
    expect(after("harm", harm, { check: [11, 10] }, { a: {}, b: {} }).hp).toEqual([27, 21]);
  });

  test("a failed pierce or a passed check prevents its condition; End that absorbs it all does not", () => {
    const fighters = { armoured: { naturalAc: 30 }, nimble: {}, slow: {} };
    const harm = { amount: 1, pierce: true, check: "acrobatics", condition: "blind" };
    const scene = after("harm", harm, { pierce: [15], check: [15, 2] }, fighters);
    expect(Object.keys(fighters).map((id) => scene.result(id).conditions)).toEqual([[], [], ["blind"]]);
  });

  test.each(["prone", "shaken", "dazed", "unconscious", "coma", "blind"])("%s lasts the stated turns", (condition) => {
    const scene = after("harm", { amount: 0, condition, turns: 2 });
    scene.playRound("a");
    expect(scene.result("a").conditions).toContain(condition);
    scene.playRound("a");
    expect(scene.result("a").conditions).not.toContain(condition);
  });

  test("a condition does not cut short a longer one, and the unconscious stay on the ground", () => {
    const scene = after("harm", { amount: 0, condition: "prone", turns: 1 });
    scene.gm("harm", { amount: 0, condition: "unconscious" });
    scene.gm("harm", { amount: 0, condition: "unconscious", turns: 1 });
    scene.playRound("a");
    expect(scene.result("a").conditions).toEqual(["prone", "unconscious"]);
  });

  test("HP stop at 0 (1.3); harm that damages the down kills them (9), and leaves the dead alone", () => {
    const scene = after("harm", { amount: 100 });
    expect(scene.result("a")).toMatchObject({ hp: 0, state: "down" });
    scene.gm("harm", { amount: 2 });
    expect(scene.result("a").state).toBe("down");
    scene.gm("harm", { amount: 3 });
    expect(scene.result("a").state).toBe("dead");
    expect(scene.gm("harm", { amount: 30, condition: "dazed" }).outcomes.at(-1)).toBe("dead");
  });

  test("the GM may spare a character whom it would kill, and the next victim still suffers", () => {
    const scene = new Scene({ a: {}, b: {} });
    scene.fight.confirmDeaths = scene.fighter("a").player = true;
    scene.setHp("a", 0);
    expect(scene.gm("harm", { amount: 5 }, {}, { death: "spare" }).asked).toMatchObject([{ id: "death", forGm: true }]);
    expect([scene.result("a").state, scene.result("b").hp]).toEqual(["down", 27]);
  });

  test("a holder whom it puts out of action lets go", () => {
    const scene = new Scene({ a: { hp: 3 }, b: {} });
    putEffect(scene.fighter("b"), "held", { by: "a" });
    scene.gm("harm", { amount: 6 });
    expect(effectOf(scene.fighter("b"), "held")).toBeUndefined();
  });
});

describe("11.1 healing", () => {
  test("is rolled once, never passes the maximum, ends `down`, and does not raise the dead", () => {
    const scene = new Scene({ a: {}, b: {}, c: {}, d: {} });
    putEffect(scene.fighter("d"), "dead");
    for (const [id, hp] of Object.entries({ a: 10, b: 28, c: 0, d: 0 })) scene.setHp(id, hp);
    scene.gm("heal", { amount: "1d8+1" }, { healing: [5] });
    expect(scene.hp).toEqual([16, 30, 6, 0]);
    expect([scene.result("c").state, scene.result("d").state]).toEqual(["up", "dead"]);
  });
});

describe("11.2 a fall", () => {
  test("is 1d6 for each full 3 m, less End, without bleeding, and leaves the fighter prone", () => {
    const scene = after("fall", { height: 11.9 }, { damage: [6, 5, 4] });
    expect(scene.result("a")).toMatchObject({ hp: 17, conditions: ["prone"] });
  });

  test("leaves prone a fighter whom it does not hurt", () => {
    expect(after("fall", { height: 3 }, { damage: [1] }).result("a")).toMatchObject({ hp: 30, conditions: ["prone"] });
  });

  test("under 3 m does nothing", () => {
    expect(after("fall", { height: 2.9 }).result("a")).toMatchObject({ hp: 30, conditions: [] });
  });

  test("its dice are a setting", () => {
    expect(after("fall", { height: 6 }, { damage: [8, 7] }, { a: {} }, { fallDice: "1d8+1" }).hp).toEqual([15]);
  });

  test("is refused when it would take too many dice", () => {
    expect(after("fall", { height: 300 }, {}, { a: {} }, { fallDice: "2d6" }).outcomes).toEqual(["tooManyDice"]);
  });
});

describe("11.3 a check", () => {
  const bonuses = { str: 1, agi: 2, spd: 3, end: 4, cha: 5, int: 6 };
  const bonusOf = (written, id, instead, ownSkills) => {
    const scene = new Scene({ a: { bonuses, ...written } });
    scene.fighter("a").sheet.ownSkills = ownSkills;
    return sumOf(checkTerms(scene.fighter("a"), checkOf(scene.fight, id, instead)));
  };

  test("adds a characteristic's bonus and a skill's level", () => {
    expect(bonusOf({}, "cha")).toBe(5);
    expect(bonusOf({ skills: { medicine: 2 } }, "medicine")).toBe(8);
    expect(bonusOf({ skills: { athletics: 2 } }, "athletics", "str")).toBe(3);
  });

  test("takes the wounds, each once", () => {
    expect(bonusOf({ wounds: ["gutted", "disfigured"] }, "cha")).toBe(-4);
    expect(bonusOf({ wounds: ["ribsCrushed"] }, "observation")).toBe(3);
  });

  test("takes section 6's penalties for runs, leaps and stealth only", () => {
    const laden = { encumbrance: 1, armour: [{ slot: "body", ac: 4, penalty: 2 }] };
    const ids = ["athletics", "acrobatics", "stealth", "agi", "spd", "observation"];
    expect(ids.map((id) => bonusOf(laden, id))).toEqual([0, -1, 0, 2, 3, 6]);
  });

  test("Athletics adds its level to an Endurance check, once (5)", () => {
    const athlete = { skills: { athletics: 3 }, encumbrance: 2 };
    expect([bonusOf(athlete, "end"), bonusOf(athlete, "athletics", "end"), bonusOf(athlete, "str")]).toEqual([7, 7, 1]);
  });

  test.each([
    ["piloting", -1],
    ["craft", 2],
    ["", 5],
  ])("a skill that the GM adds names its characteristic; crushed ribs weigh on it as %j", (countsAs, wounded) => {
    const own = [{ name: "Gliders", level: 2, characteristic: "spd", countsAs }];
    expect([bonusOf({}, "Gliders", "", own), bonusOf({ wounds: ["ribsCrushed"] }, "Gliders", "", own)]).toEqual([
      5,
      wounded,
    ]);
  });

  test("a fighter without the added skill rolls its characteristic alone", () => {
    const scene = new Scene({ a: {}, b: {} });
    scene.fighter("a").sheet.ownSkills = [{ name: "Gliders", level: 1, characteristic: "agi", countsAs: "" }];
    const { outcomes } = scene.gm("check", { skill: "Gliders", required: 12 }, { check: 10 });
    expect(outcomes.slice(1, 3)).toEqual(["success", "failure"]);
  });

  test("succeeds above the required value, and one row gathers who passed", () => {
    const { rows } = after("check", { characteristic: "str", required: 12 }, { check: [11, 10] }, { a: {}, b: {} });
    expect(rows.at(-1).notes).toEqual([
      { key: "Hunter.Check.passed", data: { names: [{ fighter: "a" }] } },
      { key: "Hunter.Check.failed", data: { names: [{ fighter: "b" }] } },
    ]);
  });

  test("nobody waits for the dead to roll", () => {
    const scene = new Scene({ a: {}, b: {} });
    scene.fighter("a").player = true;
    putEffect(scene.fighter("a"), "dead");
    const { asked, outcomes } = scene.gm("check", { characteristic: "str" }, { check: [15] });
    expect([asked, outcomes]).toEqual([[], ["required", "dead", "success"]]);
  });

  test("natural 1 and 20 are ordinary", () => {
    expect(after("check", { characteristic: "str", required: 2 }, { check: 1 }).outcomes.at(-1)).toBe("success");
    expect(after("check", { characteristic: "str", required: 22 }, { check: 20 }).outcomes.at(-1)).toBe("failure");
  });

  test("succeeds above an opponent's check, which is rolled once; Observation opposes Stealth", () => {
    const fighters = { a: {}, b: {}, guard: { skills: { observation: 3 } } };
    const { outcomes } = after(
      "check",
      { skill: "stealth", opponent: "guard" },
      { checkOpposed: [10], check: [14, 13] },
      fighters,
    );
    expect(outcomes).toEqual(["opposed", "opposes", "success", "failure", "over"]);
  });

  test("characters are asked at once and roll in any order, each with its own modifier, even before their opponent", () => {
    const scene = new Scene({ a: {}, b: {}, orc: {}, rival: {} });
    for (const id of ["a", "b", "rival"]) scene.fighter(id).player = true;
    const tasks = [scene.task("check", { characteristic: "str", opponent: "rival" })];
    const record = { fight: scene.fight, tasks, answers: [{ die: "check", faces: [11] }] };
    const awaited = () => resume(daemonHunter, record).need.question.among.map(({ fighter }) => fighter);
    const roll = (fighter, die, modifier = 0) =>
      record.answers.push({ question: "check", option: "roll", fields: { fighter, modifier } }, { die, faces: [10] });

    expect(awaited()).toEqual(["rival", "a", "b"]);
    expect(wordingFaults(resume(daemonHunter, record).need.question)).toEqual([]);
    roll("b", "check", 1);
    expect(awaited()).toEqual(["rival", "a"]);
    roll("rival", "checkOpposed");
    roll("a", "check");
    const { rows } = resume(daemonHunter, record).play;
    expect(rows.at(-1).notes.map(({ data }) => data.names.map(({ fighter }) => fighter))).toEqual([
      ["b", "orc"],
      ["a"],
    ]);
    expect(wordingFaults(rows)).toEqual([]);
    expect(
      replayCase(caseFormat, { name: "copied", ruleset: "daemon-hunter", record: JSON.parse(JSON.stringify(record)) }),
    ).toMatchObject({ steps: [{ refused: false }] });
  });
});

test("rest gives back HP, armour and firearms, and neither treats a wound nor raises the dead", () => {
  const scene = new Scene({ a: { weapons: [RIFLE], wounds: ["legWounded"] }, b: {}, c: {} });
  scene.setHp("a", 0);
  scene.fighter("a").pools.acLost = 3;
  changeGear(scene.fighter("a"), "rifle", { damaged: true });
  putEffect(scene.fighter("b"), "dead");
  scene.setHp("b", 0);
  expect(scene.gm("rest").outcomes.slice(1)).toEqual(["rested", "dead", "fresh"]);
  expect(scene.result("a")).toMatchObject({ state: "up", hp: 30, ac: 10, damaged: [], wounds: ["legWounded"] });
  expect(scene.result("b")).toMatchObject({ state: "dead", hp: 0 });
});

test("a case's step can be a harm, and a faulty one is an error that names its cause", () => {
  const replay = (step) =>
    replayCase(caseFormat, { name: "trap", ruleset: "daemon-hunter", fighters: { a: {}, b: {} }, steps: [step] });
  expect(replay({ do: "harm", at: ["a", "b"], amount: "1d8", dice: { damage: 6 } }).fighters).toMatchObject({
    a: { hp: 26 },
    b: { hp: 26 },
  });
  expect(replay({ do: "harm", at: "a", amount: "abc" }).error).toMatch(/step 1.*"abc" \(unreadable\)/);
  expect(replay({ do: "heal", at: "a", amount: 1, bleeds: true }).error).toMatch(/"bleeds" \(noOption\)/);
});
