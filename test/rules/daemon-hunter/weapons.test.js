import { describe, expect, test } from "vitest";
import { caseFormat } from "../../../src/rules/daemon-hunter/cases/format.ts";
import { daemonHunter } from "../../../src/rules/daemon-hunter/index.ts";
import { replayCase } from "../../../src/rules/engine/cases/replay.ts";
import { changesBetween } from "../../../src/rules/engine/changes.ts";
import { clone, distance, lyingId } from "../../../src/rules/engine/fight.ts";
import { Ground } from "../../../src/rules/engine/rehearsal/ground.ts";
import { buildsOn } from "../../../src/rules/engine/undo.ts";
import { choiceOf } from "../support/tactic.js";
import { armed, CLAWS, CLAYMORE, KNIFE, leading, once, read, RIFLE, scene, SWORD } from "./support.js";

const BEAST = [CLAWS, { ...CLAWS, id: "paw" }, { ...CLAWS, id: "fangs" }];

function allowances(a) {
  const { fight, fighter } = scene({ a });
  return daemonHunter.allowances(fight, fighter("a")).map(({ max }) => max);
}

describe("2.3 Claws and fangs", () => {
  test("2.3 each counts for blows and parries, with no Ambidexterity, and each can strike", () => {
    expect(allowances(armed(BEAST))).toEqual([3, 3, 1]);
    const fight = scene({ a: armed(BEAST) });
    expect([...BEAST, CLAWS].map(({ id }) => fight.act({ with: id }).refusal)).toEqual([null, null, null, "noBlow"]);
  });

  test("2.3 they take no hand, and leave the rule on a second weapon as it is", () => {
    expect(allowances(armed([CLAWS, CLAYMORE]))[0]).toBe(2);
    expect(allowances(armed([CLAWS, SWORD, KNIFE]))[0]).toBe(2);
    expect(allowances(armed([CLAWS, SWORD, KNIFE], { skills: { ambidexterity: 2 } }))[0]).toBe(3);
    expect(allowances(armed(BEAST, { wounds: ["armWounded:critical"] }))[0]).toBe(3);
  });

  test("2.3 a weapon held beside them can parry", () => {
    const b = armed([...BEAST, { ...SWORD, modifiers: { parry: 3 } }]);
    expect(once({ defence: "parry:second" }, { b }).bonus("parry")).toBe(7);
  });

  test("7.2 a useless hand drops the weapon that it held, and not the claws listed before it", () => {
    const dice = { attack: 20, confirm: 15, pierce: 19, damage: 8 };
    expect(once({ aim: "hand", dice }, { b: armed([CLAWS, SWORD]) }).b.inHand).toEqual(["claws"]);
  });

  test("a case copied from a card of format 1, which had no Precision and counted one of them, still replays", () => {
    const { fight } = read({ a: armed(BEAST), b: armed() });
    const old = ({ combat, sheet, ...fighter }) => {
      const [{ pre: _score, ...scores }, { pre: _bonus, ...bonuses }] = [sheet.scores, sheet.bonuses];
      return { ...fighter, bout: combat, sheet: { ...sheet, scores, bonuses } };
    };
    const record = {
      fight: { ...fight, settings: {}, fighters: fight.fighters.map(old) },
      tasks: [{ kind: "action", declaration: { by: "b", do: "strike", at: ["a"], options: {} } }],
      answers: [
        { die: "attack", faces: [2] },
        { question: "defence", choice: "dodge" },
        { die: "defence", faces: [19] },
        { question: "counter", choice: "take" },
        { die: "attack", faces: [1] },
      ],
    };
    const result = replayCase(caseFormat, { name: "old", ruleset: "daemon-hunter", record });
    expect([result.error, result.waiting, result.steps?.[0].counter]).toEqual([undefined, undefined, "free"]);
  });
});

describe("An improvised weapon", () => {
  test("is a light blunt weapon of 1d4 that needs no item and no skill, but a free hand", () => {
    const played = once({ with: "improvised", dice: { damage: 4 } }, { a: {} });
    expect([played.bonus("attack"), played.bonus("pierce"), played.b.hp, played.a.inHand]).toEqual([4, 6, 26, []]);
    expect(once({ with: "improvised" }, { a: armed(RIFLE) }).refusal).toBe("noFreeHand");
  });

  test("6.5 it stuns as a heavy object does", () => {
    const [picked, ticked] = [{ with: "improvised" }, { heavyObject: true }].map((step) =>
      once({ do: "stun", ...step }, { a: {} }),
    );
    expect(picked.terms("stun")).toEqual({ str: 2, tool: 4 });
    expect(picked.terms("attack")).toEqual(ticked.terms("attack"));
  });
});

describe("9 Weapons on the ground", () => {
  test("9 a weapon falls on its owner's square, or 6 m beyond when 6.4 throws it far", () => {
    const nearby = { owner: "b", gear: "sword", at: "b", moves: 0 };
    expect(once({ do: "disarm", defence: "parry", dice: { contest: 19 } }).play.drops).toEqual([nearby]);
    expect(once({ defence: "parry", ...leading(21) }).play.drops).toEqual([nearby]);
    expect(scene().self("b", "drop").play.drops).toEqual([nearby]);
    expect(once({ do: "disarm" }).play.drops).toEqual([{ ...nearby, awayFrom: "a", metres: 6 }]);
  });

  test("9 in a combat, picking it up needs less than 3 m", () => {
    const refusal = (metres, round) => {
      const fight = scene({ a: armed({ ...SWORD, place: "ground" }) });
      fight.fight.round = round;
      return fight.self("a", "pickUp", { distance: metres }).refusal;
    };
    expect([refusal(2.9, 1), refusal(3, 1), refusal(30, 0)]).toEqual([null, "liesTooFar", null]);
  });

  test("9 in a rehearsal it stays where it fell, and its owner walks to it", () => {
    const { fight } = scene({ a: armed({ ...SWORD, place: "ground" }) });
    const ground = new Ground(fight, { a: { x: 1.5, y: 0 }, b: { x: 0, y: 0 } });
    const next = () => choiceOf(daemonHunter, fight, "a");
    ground.drop({ owner: "a", gear: "sword", at: "a", awayFrom: "b", metres: 6 });
    expect([distance(fight, "a", lyingId("a", "sword")), next().other]).toEqual([6, lyingId("a", "sword")]);
    ground.move({ who: "a", direction: "away", other: "b", metres: 5 });
    expect([distance(fight, "a", lyingId("a", "sword")), next().do]).toEqual([1.5, "pickUp"]);
  });
});

test("shots from one magazine can be undone in any order, but not from under a reload", () => {
  const fight = scene({ a: armed({ ...RIFLE, magazine: 5 }) });
  const [first, second, reload] = ["shoot", "shoot", "reload"].map((id) => {
    const before = clone(fight.fight);
    fight.act({ do: id, at: id === "shoot" ? "b" : [] });
    const change = changesBetween(before, fight.fight).find(({ kind }) => kind === "gear");
    fight.endRound();
    return change;
  });
  expect([buildsOn(daemonHunter, second, first), buildsOn(daemonHunter, reload, second)]).toEqual([false, true]);
});
