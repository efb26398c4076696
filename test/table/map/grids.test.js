import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../e2e/support/generations.js";
import { endOf, expectToArrive, gapTo, HUGE, LARGE, partition, wallsCrossed } from "./routes.js";
import { GRIDS, shareFinder } from "./support.js";

describe.each(GENERATIONS)("Foundry %i", (generation) => {
  const find = shareFinder({ generation });

  describe.each(Object.entries(GRIDS))("%s", (_name, type) => {
    const scene = { grid: { type } };
    const across = (data) => [
      [3, 14, data],
      [15, 14],
    ];

    test("a door one square wide lets a walker through only while it is open", async () => {
      const walls = partition(4, 5);
      const through = (door, ds) => find({ scene, tokens: across(), walls: [...walls, [10, 4, 10, 5, { door, ds }]] });
      expectToArrive(await through(1, 1), walls);
      expectToArrive(await through(2, 1), walls);
      expect([await through(1, 0), await through(1, 2), await through(2, 0)]).toEqual([null, null, null]);
    });

    test("a large token needs a gap as wide as itself", async () => {
      for (const size of [LARGE, HUGE]) {
        const [wide, narrow] = [partition(4, 4.5 + size.width), partition(4, 2.7 + size.width)];
        expectToArrive(await find({ scene, tokens: across(size), walls: wide }), wide);
        expect(await find({ scene, tokens: across(size), walls: narrow })).toBeNull();
      }
    });

    test("a walk stops at its allowance, on its way", async () => {
      const walls = partition(4, 5);
      const route = await find({ scene, tokens: across(), walls, walk: { metres: 6 } });
      expect(route.walked).toBeGreaterThan(5.7);
      expect(route.walked).toBeLessThanOrEqual(6);
      expect(endOf(route)[1]).toBeLessThan(12);
      expect(route.metres).toBeGreaterThan(19);
    });

    test("a dozen walkers crowd round one target, and no two share a place", async () => {
      const crowd = [];
      for (let count = 0; count < 12; count++) {
        const route = await find({ scene, tokens: [[1, 1], [10, 10], ...crowd] });
        for (const index of route.others.keys()) expect(gapTo(route, index)).toBeGreaterThan(0.97);
        expect(gapTo(route)).toBeLessThan(count < 4 ? 1.45 : 2.9);
        crowd.push(endOf(route));
      }
    });

    test("a gunman goes no further than a clear shot, and backs away without losing it", async () => {
      const walls = [[10, 6, 10, 21]];
      const coming = await find({ scene, tokens: across(), walls, walk: { apart: 50 } });
      const [[from], [[to]]] = [coming.lines[0].slice(-1), coming.others];
      expect(wallsCrossed({ lines: [coming.lines[0], [from, to]] }, walls)).toEqual([]);
      expect(gapTo(coming)).toBeGreaterThan(8);

      const backing = await find({
        scene,
        tokens: [
          [9, 9],
          [10, 9],
        ],
        walk: { walk: "away", metres: 5, apart: 10 },
      });
      expect(backing.walked).toBeLessThanOrEqual(5);
      expect(gapTo(backing)).toBeGreaterThan(4.9);
    });

    test("among random walls, no walk crosses one or ends on a token", async () => {
      let seed = 7 + type;
      const random = (below) => ((seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647) * below;
      let arrivals = 0;
      for (let map = 0; map < 8; map++) {
        const walls = Array.from({ length: 10 }, () => {
          const [x, y] = [5 + random(9), random(20)].map((at) => Math.round(at * 10) / 10);
          return [x, y, x + Math.round(random(2) - 1), y + Math.round(random(8) - 4)];
        });
        const bystanders = Array.from({ length: 6 }, () => [4 + Math.round(random(9)), 1 + Math.round(random(17))]);
        const tokens = [[1, 9, map % 2 ? LARGE : {}], [17, 9], ...bystanders];
        const route = await find({ scene, tokens, walls });
        if (!route || route.isBarred) continue;
        expectToArrive(route, walls);
        arrivals++;
      }
      expect(arrivals).toBeGreaterThan(5);
    });
  });
});
