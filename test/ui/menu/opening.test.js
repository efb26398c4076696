import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { caseFormat as daemonHunter } from "../../../src/rules/daemon-hunter/cases/format.ts";
import { caseFormat as dicePool } from "../../../src/rules/dice-pool/case-format.ts";
import { caseFormat as diceless } from "../../../src/rules/diceless/case-format.ts";
import { readCase } from "../../../src/rules/engine/cases/read-case.ts";
import { setDistance } from "../../../src/rules/engine/fight.ts";
import { changeGear, putEffect } from "../../../src/rules/engine/fighter.ts";
import { actionOf } from "../../../src/rules/engine/task.ts";
import { caseFormat as percentile } from "../../../src/rules/percentile/case-format.ts";
import { caseFormat as rollUnder } from "../../../src/rules/roll-under/case-format.ts";
import { openingDraft, usualAttack, usualTurn, withAllBlows } from "../../../src/ui/menu/opening.ts";
import { fighterFrom } from "../../../tools/balance/fighters.ts";
import { ROOT } from "../../../tools/build/files.ts";
import { readActors, readItems } from "../../../tools/build/packs/sources.ts";
import { armed, KNIFE, SWORD } from "../../rules/daemon-hunter/support.js";

const FORMATS = { daemonHunter, dicePool, diceless, percentile, rollUnder };
const TWO_BLOWS = armed([SWORD, KNIFE], { skills: { ambidexterity: 3 } });
const AT_B = { by: "a", at: ["b"] };

/** Round 1, between `a`, `b` and `c`. */
function stage(format, written = {}) {
  const { ruleset } = format;
  const fighters = { a: written, b: {}, c: {} };
  const { fight } = readCase(format, { name: "test", ruleset: ruleset.profile.id, fighters, steps: [] });
  const [a, b] = fight.fighters;
  const opening = (wish = AT_B, lastAim = "") => openingDraft(ruleset, fight, wish, lastAim);
  const blows = (at) => {
    const draft = opening({ by: "a", at });
    return withAllBlows(actionOf(ruleset, draft.do), fight, draft);
  };
  return { fight, a, b, opening, blows, shortcut: () => usualAttack(ruleset, fight, AT_B) };
}

describe("the blows", () => {
  it("are all those left, dealt out among the targets", () => {
    const { a, blows, shortcut } = stage(daemonHunter, TWO_BLOWS);
    expect([blows(["b"]), blows(["b", "c"]), blows([])]).toEqual([["b", "b"], ["b", "c"], []]);
    expect(shortcut().at).toEqual(["b", "b"]);
    a.round.blows = 1;
    expect([blows(["b"]), blows(["b", "c"])]).toEqual([["b"], ["b", "c"]]);
  });

  it("are one outside a combat, where none is counted", () => {
    const { fight, blows } = stage(daemonHunter, TWO_BLOWS);
    fight.round = 0;
    expect(blows(["b"])).toEqual(["b"]);
  });

  it.each(["dicePool", "diceless", "percentile", "rollUnder"])("are one in %s", (id) => {
    const { blows, shortcut } = stage(FORMATS[id]);
    expect([blows(["b"]), shortcut().at]).toEqual([["b"], ["b"]]);
  });
});

describe("standing up", () => {
  it.each([
    ["daemonHunter", "prone"],
    ["dicePool", "prone"],
    ["percentile", "prone"],
    ["diceless", "unbalanced"],
  ])("comes first in %s for the %s, who keep their target", (id, effect) => {
    const { a, opening } = stage(FORMATS[id]);
    const attack = opening().do;
    putEffect(a, effect);
    expect(opening()).toMatchObject({ do: "stand", at: ["b"] });
    expect(opening({ ...AT_B, action: attack }).do).toBe(attack);
  });

  it("does not when it is refused", () => {
    const { a, opening } = stage(daemonHunter, armed());
    putEffect(a, "prone");
    a.round.blows = 1;
    expect(opening().do).toBe("strike");
  });

  it("does not for the pinned, whose first blow on getting free allows no defence", () => {
    const { a, opening } = stage(daemonHunter);
    putEffect(a, "prone");
    putEffect(a, "pinned", { by: "b" });
    expect(opening().do).toBe("strike");
  });

  it.each([
    ["pinned", "", "strike"],
    ["held", "strangle", "strangle"],
  ])("does not over a victim who is %s, and who is the target by default", (grip, mode, action) => {
    const { a, b, opening } = stage(daemonHunter);
    putEffect(a, "prone");
    putEffect(b, grip, { by: "a", mode });
    for (const at of [["b"], []]) expect(opening({ by: "a", at })).toMatchObject({ do: action, at: ["b"] });
  });
});

describe("the aim", () => {
  it("is the one asked for, else the last, else the standing order", () => {
    const { a, opening } = stage(daemonHunter, armed());
    expect(opening().options).toEqual({});
    a.orders.aim = "leg";
    expect(opening().options).toEqual({ aim: "leg" });
    expect(opening(AT_B, "arm").options).toEqual({ aim: "arm" });
    expect(opening({ ...AT_B, options: { aim: "" } }, "arm").options).toEqual({ aim: "" });
  });

  it("of a shortcut is the standing order, when the weapon can wound there", () => {
    const aims = [armed(), {}].map((written) => {
      const { a, shortcut } = stage(daemonHunter, written);
      a.orders.aim = "leg";
      return shortcut().options.aim;
    });
    expect(aims).toEqual(["leg", undefined]);
  });

  const [items, actors] = [readItems, readActors].map((read) => read(join(ROOT, "packs/daemon-hunter")));
  it.each(actors.filter(({ type }) => type === "enemy"))("of the ready $key is one where it can wound", (enemy) => {
    const { fight, a, shortcut } = stage(daemonHunter);
    Object.assign(a, fighterFrom(enemy, items, fight.settings));
    if (a.gear.some((one) => one.class === "firearm")) setDistance(fight, "a", "b", 10);
    a.orders.aim = enemy.system.orders.aim;
    expect(daemonHunter.ruleset.profile.zones).toContain(a.orders.aim);
    expect(shortcut().options.aim).toBe(a.orders.aim);
  });
});

describe("a shortcut", () => {
  const turnOf = (format, fight, whole, wish = AT_B) =>
    usualTurn(format.ruleset, fight, wish, whole).map((one) => one.do);
  const STRONG = { strength: 40 };

  it.each([
    ["daemonHunter", ["strike"]],
    ["dicePool", ["attack"]],
    ["diceless", ["punch", "punch"]],
    ["percentile", ["attack"]],
    ["rollUnder", ["attack"]],
  ])("of a group takes the whole turn in %s, and attacking at once what one Confirm would", (id, turn) => {
    const { fight } = stage(FORMATS[id], id === "diceless" ? STRONG : {});
    expect([turnOf(FORMATS[id], fight, true), turnOf(FORMATS[id], fight, false)]).toEqual([turn, turn.slice(0, 1)]);
  });

  it.each([
    ["daemonHunter", TWO_BLOWS, "prone", ["stand", "strike"]],
    ["daemonHunter", armed(), "prone", ["stand"]],
    ["dicePool", {}, "prone", ["stand"]],
    ["percentile", {}, "prone", ["stand"]],
    ["diceless", STRONG, "unbalanced", ["stand", "punch"]],
  ])("stands up first in %s, and attacks with what is left", (id, written, effect, turn) => {
    const { fight, a } = stage(FORMATS[id], written);
    putEffect(a, effect);
    const declared = usualTurn(FORMATS[id].ruleset, fight, AT_B, true);
    expect(declared.map((one) => one.do)).toEqual(turn);
    expect(declared.flatMap(({ at }) => at)).toHaveLength(turn.length - 1);
  });

  it("in diceless spends only the actions that are left and needed, and walks up to a far target", () => {
    const turnAfter = (prepare) => {
      const staged = stage(diceless, STRONG);
      prepare(staged);
      return turnOf(diceless, staged.fight, true);
    };
    expect(turnAfter(({ a }) => (a.round.actions = 1))).toEqual(["punch"]);
    expect(turnAfter(({ b }) => (b.pools.health = 5))).toEqual(["punch"]);
    expect(turnAfter(({ fight }) => (fight.round = 0))).toEqual(["punch"]);
    expect(turnAfter(({ fight }) => setDistance(fight, "a", "b", 12))).toEqual(["move", "punch"]);
  });
});

describe("a weapon's Attack button", () => {
  const pressed = (opening, weapon, at) => opening({ by: "a", at, options: { with: weapon } }).do;

  function archer() {
    const staged = stage(diceless, { speed: 30, weapon: { slashing: 20, piercing: 5 } });
    const [sword] = staged.a.gear;
    staged.a.gear.push({ ...sword, id: "bow", slashing: 0, piercing: 8, ranged: true });
    return staged;
  }

  it.each([[[]], [["b"]]])("opens on that weapon's attack in diceless, at %j", (at) => {
    const { fight, opening } = archer();
    expect([pressed(opening, "bow", at), pressed(opening, "weapon", at)]).toEqual(["shoot", "slash"]);
    setDistance(fight, "a", "b", 10);
    expect([pressed(opening, "bow", at), pressed(opening, "weapon", at)]).toEqual(["shoot", "slash"]);
  });

  it("opens on a shot or a charge in Daemon Hunter, by the weapon pressed", () => {
    const pistol = { id: "pistol", class: "firearm", size: 1, damage: "1d8" };
    const { fight, opening } = stage(daemonHunter, armed([SWORD, pistol], { skills: { ambidexterity: 3 } }));
    setDistance(fight, "a", "b", 10);
    expect([pressed(opening, "sword", ["b"]), pressed(opening, "pistol", ["b"])]).toEqual(["charge", "shoot"]);
    expect([pressed(opening, "sword", []), pressed(opening, "pistol", [])]).toEqual(["strike", "shoot"]);
  });

  it.each([
    ["daemonHunter", armed(), "sword", "carried", { do: "draw", options: { weapon: "sword" } }],
    ["daemonHunter", armed(), "sword", "ground", { do: "pickUp", options: { weapon: "sword" } }],
    ["diceless", { weapon: { slashing: 5 } }, "weapon", "carried", { do: "pickUp", options: { weapon: "a weapon" } }],
    ["diceless", { weapon: { slashing: 5 } }, "weapon", "ground", { do: "pickUp", options: { weapon: "a weapon" } }],
  ])("opens in %s on taking it in hand, when it is not", (id, written, weapon, place, expected) => {
    const { a, opening } = stage(FORMATS[id], written);
    changeGear(a, weapon, { place });
    expect(opening({ ...AT_B, options: { with: weapon } })).toMatchObject(expected);
  });
});
