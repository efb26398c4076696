/** A gunman with Precision 2 shoots at +2, so that at short range an 8 ties and a 9 hits. Its damage is its die. */
import { expect } from "vitest";
import { daemonHunter } from "../../../src/rules/daemon-hunter/index.ts";
import { setDistance } from "../../../src/rules/engine/fight.ts";
import { action, armed, KNIFE, once, scene } from "./support.js";

export const PISTOL = { id: "pistol", class: "firearm", size: 1, damage: "1d8" };
export const HATCHET = { id: "hatchet", form: "axe", damage: "1d6" };
export const SHOOT = { do: "shoot", distance: 9 };
export const THROW = { do: "throw", distance: 9 };
export const FIRE_WORLD = { shooting: "fire" };

export const shot = (step, a = armed(PISTOL), b = armed(), settings) => once({ ...SHOOT, ...step }, { a, b }, settings);
export const thrown = (step, a = armed(KNIFE), b = armed()) => once({ ...THROW, ...step }, { a, b });
export const requiredIn = ({ play }) => play.rows.at(-1).steps.find(({ rule }) => rule === "10.2").words.data.required;
export const blowsLeft = ({ fight, fighter }) => daemonHunter.allowances(fight, fighter("a"))[0].left;
export const gearIn = ({ fighter }, id) => fighter("a").gear.find((gear) => gear.id === id);

/** `a` acts on `b` from 9 m, on a map with these other distances. */
export function onMap(written, distances, { do: id = "shoot", prepare } = {}) {
  const fight = scene({ a: armed(PISTOL, { side: "us" }), ...written });
  prepare?.(fight);
  for (const [[one, other], metres] of Object.entries({ ab: 9, ...distances })) {
    setDistance(fight.fight, one, other, metres);
  }
  const declaration = { by: "a", do: id, at: ["b"], options: {} };
  const odds = action(id).odds(fight.fight, declaration);
  const played = fight.task({ kind: "action", declaration }, { roll: () => [2] });
  expect(requiredIn(played)).toBe(odds.required);
  return { required: odds.required, exposed: played.notes.includes("Shot.exposed"), fight };
}
