import { describe, expect, test } from "vitest";
import { daemonHunter } from "../../../src/rules/daemon-hunter/index.ts";
import { lyingId, setDistance } from "../../../src/rules/engine/fight.ts";
import { putEffect } from "../../../src/rules/engine/fighter.ts";
import { takeWalk } from "../../../src/rules/engine/tactic.ts";
import { openingDraft } from "../../../src/ui/menu/opening.ts";
import { choiceOf } from "../support/tactic.js";
import { armed, KNIFE, RIFLE, scene, SWORD } from "./support.js";
import { PISTOL, FIRE_WORLD } from "./shooting-support.js";

describe("a gunman left to itself", () => {
  function facing(a, metres, settings) {
    const { fight } = scene({ a }, settings);
    setDistance(fight, "a", "b", metres);
    const choice = choiceOf(daemonHunter, fight, "a");
    return { tactic: choice?.do ?? choice, menu: openingDraft(daemonHunter, fight, { by: "a", at: ["b"] }).do };
  }
  const both = (id) => ({ tactic: id, menu: id });

  test("shoots from afar, and reloads when it is empty", () => {
    expect(facing(armed(RIFLE), 14)).toEqual(both("shoot"));
    expect(facing(armed({ ...RIFLE, magazine: 1, spent: 1 }), 14)).toEqual(both("reload"));
    expect(facing(armed(RIFLE, { conditions: ["prone"] }), 14)).toEqual(both("shoot"));
    expect(facing(armed({ ...RIFLE, place: "carried" }), 14).tactic).toBe("draw");
  });

  test("charges when it cannot shoot", () => {
    expect(facing(armed({ ...RIFLE, damaged: true }), 14)).toEqual(both("charge"));
    expect(facing(armed(RIFLE, { conditions: ["blind"] }), 14)).toEqual(both("charge"));
  });

  test("fires in a world that uses Fire", () => {
    expect(facing(armed(RIFLE), 14, FIRE_WORLD)).toEqual({ tactic: "fire", menu: "charge" });
  });

  test("once engaged, prefers a melee weapon that it holds", () => {
    expect(facing(armed([PISTOL, KNIFE], { skills: { ambidexterity: 1 } }), 1)).toEqual(both("strike"));
    expect(facing(armed(PISTOL), 1).tactic).toBe("shoot");
  });

  test("9 walks at most short range when it can neither charge nor shoot", () => {
    expect(facing(armed({ ...PISTOL, range: 30 }), 40).tactic).toEqual({
      by: "a",
      walk: "toward",
      other: "b",
      metres: 15,
      apart: 30,
    });
  });
});

describe("a fighter's orders", () => {
  function ordered(a, metres, orders = {}) {
    const { fight, fighter } = scene({ a });
    setDistance(fight, "a", "b", metres);
    Object.assign(fighter("a").orders, orders);
    return { fight, a: fighter("a"), b: fighter("b"), next: (terrain) => choiceOf(daemonHunter, fight, "a", terrain) };
  }

  test("say where it aims, striking, charging or shooting", () => {
    const aim = (weapon, metres) => ordered(armed(weapon), metres, { aim: "leg" }).next().options.aim;
    expect([aim(SWORD, 1), aim(SWORD, 9), aim(RIFLE, 9)]).toEqual(["leg", "leg", "leg"]);
  });

  test("a gunman who keeps its distance steps back, then shoots; cornered, it shoots where it stands", () => {
    const { fight, a, next } = ordered(armed(RIFLE), 1, { stance: "distance" });
    expect(next({ ways: { b: Infinity } }).do).toBe("shoot");
    expect(next()).toMatchObject({ walk: "away", metres: 5 });
    takeWalk(daemonHunter, fight, a, next());
    expect(next().do).toBe("shoot");
  });

  test("a gunman with no line of fire walks until it has one, unless it holds its ground", () => {
    const behindWall = (stance) => {
      const { fight, next } = ordered(armed({ ...PISTOL, range: 30 }), 8, { stance });
      fight.walledOff = { a: ["b"] };
      return next()?.apart;
    };
    expect(["close", "distance", "hold"].map(behindWall)).toEqual([30, 30, undefined]);
  });

  test("it fetches its weapon, unless that is further than a walk and than the enemy, or it holds its ground", () => {
    const disarmed = (metres, stance) => {
      const { fight, next } = ordered(armed({ ...SWORD, place: "ground" }), 1, { stance });
      setDistance(fight, "a", lyingId("a", "sword"), metres);
      return next().walk ?? next().do;
    };
    expect([disarmed(15), disarmed(16), disarmed(6, "hold")]).toEqual(["toward", "strike", "strike"]);
  });

  test("6.8 both ends of a pin strike from the ground", () => {
    const [under, above] = [0, 1].map(() => ordered(armed(KNIFE, { conditions: ["prone"] }), 1));
    putEffect(under.a, "pinned", { by: "b" });
    putEffect(above.b, "pinned", { by: "a" });
    expect([under.next().do, above.next().do]).toEqual(["strike", "strike"]);
  });

  test("6.9 a holder goes on with its hold", () => {
    const { b, next } = ordered(armed(KNIFE), 1);
    putEffect(b, "held", { by: "a", mode: "cutThroat", stage: 1, amount: 3 });
    expect(next().do).toBe("cutThroat");
  });
});
