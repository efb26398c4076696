import { beforeAll, describe, expect, test } from "vitest";
import { loadCaseFormat, RULESET_IDS } from "../../../src/rules/case-formats.ts";
import { readCase } from "../../../src/rules/engine/cases/read-case.ts";
import { clone, fighterOf, setDistance } from "../../../src/rules/engine/fight.ts";
import { putEffect } from "../../../src/rules/engine/fighter.ts";
import { answerByOrders } from "../../../src/rules/engine/question.ts";
import { takeWalk } from "../../../src/rules/engine/tactic.ts";
import { choiceOf } from "../support/tactic.js";

/** What makes a bare-handed fighter able to hurt another. */
const STRONG = { diceless: { strength: 90 } };

describe.each(RULESET_IDS)("%s, by its orders", (id) => {
  let format;
  beforeAll(async () => void (format = await loadCaseFormat(id)));

  /** `a` faces one enemy for each of these distances. */
  function facing(distances, orders = {}) {
    const fighters = { a: STRONG[id] ?? {}, ...Object.fromEntries(Object.keys(distances).map((one) => [one, {}])) };
    const fight = { ...clone(readCase(format, { name: "", ruleset: id, fighters, steps: [] }).fight), round: 1 };
    for (const fighter of fight.fighters) fighter.side = fighter.id === "a" ? "ours" : "theirs";
    for (const [other, metres] of Object.entries(distances)) setDistance(fight, "a", other, metres);
    Object.assign(fighterOf(fight, "a").orders, orders);
    return Object.assign(fight, { onMap: true });
  }
  const choice = (fight, terrain) => choiceOf(format.ruleset, fight, "a", terrain);
  function victim(fight, terrain) {
    const { other, at } = choice(fight, terrain) ?? {};
    return other ?? at?.[0];
  }
  function hurt(fight, who) {
    const [{ id: pool, harm }] = format.ruleset.profile.pools;
    fighterOf(fight, who).pools[pool] += harm ? 1 : -1;
    return fight;
  }

  test("goes for the nearest, the weakest or the one named", () => {
    const victims = ["nearest", "weakest", "d"].map((target) =>
      victim(hurt(facing({ b: 1, c: 2, d: 30 }, { target }), "c")),
    );
    expect(victims).toEqual(["b", "c", "d"]);
  });

  test("falls back on the nearest when the one named is gone, down, hidden or out of reach", () => {
    const named = (target = "c") => facing({ b: 2, c: 30 }, { target });
    const felled = named();
    putEffect(fighterOf(felled, "c"), "down");
    expect([
      victim(named("nobody")),
      victim(named("a")),
      victim(felled),
      victim(named(), { hidden: ["c"] }),
      victim(named(), { ways: { c: Infinity } }),
    ]).toEqual(["b", "b", "b", "b", "b"]);
  });

  test("does nothing about the hidden, or about those to whom there is no way", () => {
    expect(choice(facing({ b: 1 }), { hidden: ["b"] })).toBe(null);
    expect(choice(facing({ b: 30 }), { ways: { b: Infinity } })).toBe(null);
  });

  test("strikes through no wall, and takes the shortest way round", () => {
    const fight = { ...facing({ b: 2, c: 20 }), walledOff: { a: ["b"] }, cutOff: { a: ["b"] } };
    expect(choice(fight, { ways: { b: 12 } })).toMatchObject({ walk: "toward", other: "b" });
    expect(choice(fight, { ways: { b: 40 } })).toMatchObject({ walk: "toward", other: "c" });
  });

  test("holds its ground, and strikes whoever comes", () => {
    expect(choice(facing({ b: 8 }, { stance: "hold" }))).toBe(null);
    expect(choice(facing({ b: 1, c: 8 }, { stance: "hold", target: "c" })).at).toEqual(["b"]);
  });

  test("keeping its distance with nothing to shoot, it never comes nearer, and steps back once a turn", () => {
    expect(choice(facing({ b: 30 }, { stance: "distance" }))).toBe(null);
    expect(choice(facing({ b: 1 }, { stance: "distance" })).at).toEqual(["b"]);
    const fight = facing({ b: 4 }, { stance: "distance" });
    const step = choice(fight);
    expect(step).toEqual({ by: "a", walk: "away", other: "b", metres: 5, apart: 10 });
    takeWalk(format.ruleset, fight, fighterOf(fight, "a"), step);
    expect(choice(fight)).toBe(null);
  });

  test("attacks at the end of a walk, unless its rules give the walk the whole turn", () => {
    const fight = facing({ b: 17 });
    takeWalk(format.ruleset, fight, fighterOf(fight, "a"), choice(fight));
    setDistance(fight, "a", "b", 2);
    expect(choice(fight)?.at).toEqual(id === "daemon-hunter" ? undefined : ["b"]);
  });
});

test("a character that is handed to its orders is asked nothing, though the GM still is", () => {
  const options = [{ id: "parry" }, { id: "dodge" }];
  const answers = (orders) =>
    [{ order: "defence" }, { order: "counters" }, {}, { forGm: true }].map((kind) =>
      answerByOrders({ ...kind, options, best: () => "parry" }, { player: true, orders }),
    );
  expect(answers({ defence: "ask", counters: "ask" })).toEqual([null, null, null, null]);
  expect(answers({ defence: "ask", counters: "ask", handedOver: true })).toEqual(["parry", "parry", "parry", null]);
  expect(answers({ defence: "dodge", counters: "ask", handedOver: true })[0]).toBe("dodge");
});

test("a diceless fighter that can hurt nobody still strikes a player's character, and nobody else", async () => {
  const format = await loadCaseFormat("diceless");
  function choiceFacing(fighters, change) {
    const { fight } = readCase(format, { name: "", ruleset: "diceless", fighters: { a: {}, ...fighters }, steps: [] });
    const staged = { ...clone(fight), round: 1, onMap: true };
    for (const one of staged.fighters) {
      Object.assign(one, { side: one.id === "a" ? "ours" : "theirs" }, one.id === "b" && change);
      if (one.id !== "a") setDistance(staged, "a", one.id, one.id === "b" ? 1 : 2);
    }
    return choiceOf(format.ruleset, staged, "a");
  }
  expect(choiceFacing({ b: {} }, { player: true })).toMatchObject({ do: "punch", at: ["b"] });
  expect(choiceFacing({ b: {} }, { player: false })).toBeNull();
  expect(choiceFacing({ b: {} }, { player: true, orders: { handedOver: true } })).toBeNull();
  expect(choiceFacing({ b: {}, c: { toughness: 1, speed: 1 } }, { player: true }).at).toEqual(["c"]);
});
