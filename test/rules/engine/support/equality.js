import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";

/** `toEqual`, which is slow, is only asked when Node's own comparison finds a difference. */
export function expectEqual(actual, expected) {
  if (!isDeepStrictEqual(actual, expected)) expect(actual).toEqual(expected);
}

const sorted = (list, key) => list.toSorted((a, b) => key(a).localeCompare(key(b)));

/** The fighters, leaving aside the order of their lists and the counts that are at nothing. */
export function canonical({ fighters }) {
  const tally = (entries) =>
    Object.fromEntries(
      Object.entries(entries)
        .filter(([, value]) => value !== 0 && value.length !== 0)
        .map(([key, value]) => [key, Array.isArray(value) ? value.toSorted() : value]),
    );
  return fighters.map((fighter) => ({
    ...fighter,
    effects: sorted(fighter.effects, ({ id, place }) => id + place),
    gear: sorted(fighter.gear, ({ id }) => id).map(({ takenFrom, ...gear }) => gear),
    round: tally(fighter.round),
    combat: tally(fighter.combat),
  }));
}
