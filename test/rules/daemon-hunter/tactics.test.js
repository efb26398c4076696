import { describe, expect, test } from "vitest";
import { daemonHunter } from "../../../src/rules/daemon-hunter/index.ts";
import { setDistance } from "../../../src/rules/engine/fight.ts";
import { openingDraft } from "../../../src/ui/menu/opening.ts";
import { armed, KNIFE, RIFLE, scene } from "./support.js";
import { PISTOL, FIRE_WORLD } from "./shooting-support.js";

describe("a gunman left to itself", () => {
  function facing(a, metres, settings) {
    const { fight, fighter } = scene({ a }, settings);
    setDistance(fight, "a", "b", metres);
    const choice = daemonHunter.tactic(fight, fighter("a"), { nearest: () => fighter("b") });
    return { tactic: choice?.do ?? choice, menu: openingDraft(daemonHunter, fight, { by: "a", at: ["b"] }).do };
  }
  const both = (id) => ({ tactic: id, menu: id });

  test("shoots from afar, and reloads when it is empty", () => {
    expect(facing(armed(RIFLE), 14)).toEqual(both("shoot"));
    expect(facing(armed({ ...RIFLE, magazine: 1, spent: 1 }), 14)).toEqual(both("reload"));
    expect(facing(armed(RIFLE, { conditions: ["prone"] }), 14)).toEqual(both("shoot"));
    expect(facing(armed({ ...RIFLE, place: "carried" }), 14).tactic).toBe("draw");
  });

  test("charges when it cannot shoot, or when the world uses Fire", () => {
    expect(facing(armed({ ...RIFLE, damaged: true }), 14)).toEqual(both("charge"));
    expect(facing(armed(RIFLE, { conditions: ["blind"] }), 14)).toEqual(both("charge"));
    expect(facing(armed(RIFLE), 14, FIRE_WORLD)).toEqual(both("charge"));
  });

  test("once engaged, prefers a melee weapon that it holds", () => {
    expect(facing(armed([PISTOL, KNIFE], { skills: { ambidexterity: 1 } }), 1)).toEqual(both("strike"));
    expect(facing(armed(PISTOL), 1).tactic).toBe("shoot");
  });

  test("9 walks at most short range when it can neither charge nor shoot", () => {
    expect(facing(armed({ ...PISTOL, range: 30 }), 40).tactic).toEqual({ walk: "b", metres: 15 });
  });
});
