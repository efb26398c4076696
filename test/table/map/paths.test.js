import { describe, expect, test } from "vitest";
import { lineSegmentIntersects } from "../../../stand-in/common/utils.js";
import { GENERATIONS } from "../../e2e/support/generations.js";
import { box, GRIDS, shareFinder, SIZE } from "./support.js";

const LARGE = { width: 2, height: 2 };
const HUGE = { width: 3, height: 3 };
/** A wall down the whole map at column 10, with a gap between these two rows. */
const partition = (top, bottom) => [
  [10, -1, 10, top],
  [10, bottom, 10, 21],
];
/** One square wide, along row 5. */
const CORRIDOR = box(0, 5, 20, 6);

const endOf = ({ path }) => path.at(-1);

/** In squares, between the nearest centres, where the walk ends. */
function gapTo({ lines, others }, index = 0) {
  const gaps = lines.flatMap((line) =>
    others[index].map(({ x, y }) => Math.hypot(x - line.at(-1).x, y - line.at(-1).y)),
  );
  return Math.min(...gaps) / SIZE;
}

function wallsCrossed({ lines }, walls) {
  const at = (x, y) => ({ x: x * SIZE, y: y * SIZE });
  const crosses = ([x0, y0, x1, y1], line) =>
    line.slice(1).some((to, index) => lineSegmentIntersects(line[index], to, at(x0, y0), at(x1, y1)));
  return walls.filter((wall) => lines.some((line) => crosses(wall, line)));
}

function expectToArrive(route, walls = []) {
  expect(wallsCrossed(route, walls)).toEqual([]);
  expect(gapTo(route)).toBeLessThan(1.45);
  for (const index of route.others.keys()) expect(gapTo(route, index)).toBeGreaterThan(0.97);
}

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

  test.each([
    ["equidistant", 0, 5],
    ["exact", 1, 7.07],
    ["approximate", 2, 7.5],
    ["rectilinear", 3, 10],
    ["alternating from 1", 4, 7],
    ["alternating from 2", 5, 8],
  ])("diagonals count as the world says: %s", async (_name, diagonals, walked) => {
    expect(
      await find({
        diagonals,
        tokens: [
          [0, 0],
          [6, 6],
        ],
      }),
    ).toMatchObject({
      walked,
      path: [
        [0, 0],
        [5, 5],
      ],
    });
  });

  test("where diagonals are illegal, none is taken", async () => {
    const { path, walked } = await find({
      diagonals: 6,
      tokens: [
        [0, 0],
        [6, 6],
      ],
    });
    expect([walked, path.length]).toEqual([10, 3]);
    expect(path[1]).toContain(0);
  });

  test("on a coarse grid it stops within reach, and takes a step that is longer than its allowance", async () => {
    const route = await find({
      diagonals: 1,
      scene: { grid: { distance: 2 } },
      tokens: [
        [0, 0],
        [6, 6],
      ],
    });
    expect(gapTo(route)).toBe(1);
    const step = await find({
      scene: { grid: { distance: 20 } },
      tokens: [
        [0, 0],
        [6, 0],
      ],
      walk: { metres: 5 },
    });
    expect(endOf(step)).toEqual([1, 0]);
  });

  test("a scene in feet is walked in metres", async () => {
    const scene = { grid: { distance: 5, units: "ft" } };
    expect(
      await find({
        scene,
        tokens: [
          [0, 0],
          [15, 0],
        ],
        walk: { metres: 6 },
      }),
    ).toMatchObject({
      path: [
        [0, 0],
        [4, 0],
      ],
      walked: 6,
      metres: 22.5,
    });
  });

  test("no corner is cut, even of a wall that stops a little short, and nobody slips between two walls", async () => {
    for (const top of [5, 5.1]) {
      const { path } = await find({
        tokens: [
          [9, 5],
          [11, 7],
        ],
        walls: [[10, top, 10, 21]],
      });
      expect(path.slice(0, 3)).toEqual([
        [9, 5],
        [9, 4],
        [10, 4],
      ]);
    }
    expect(
      await find({
        tokens: [
          [9, 5],
          [15, 5],
        ],
        walls: partition(4.97, 5.03),
      }),
    ).toBeNull();
  });

  test("a corridor that runs across the squares can be walked", async () => {
    const walls = [
      [1, 0, 20, 19],
      [0, 1, 19, 20],
    ];
    expect(
      endOf(
        await find({
          tokens: [
            [2, 2],
            [12, 12],
          ],
          walls,
        }),
      ),
    ).toEqual([11, 11]);
  });

  test("a large token does not walk astride a wall or over a pillar, but gets off one that it was put on", async () => {
    const pillar = box(5.9, 5.9, 6.1, 6.1);
    expect(
      await find({
        tokens: [
          [1, 5, LARGE],
          [12, 5],
        ],
        walls: [...box(0, 5, 20, 7), ...pillar],
      }),
    ).toBeNull();
    expect(
      await find({
        tokens: [
          [1, 5, LARGE],
          [12, 5],
        ],
        walls: [...box(0, 5, 20, 7), [4, 6, 20, 6]],
      }),
    ).toBeNull();
    expectToArrive(
      await find({
        tokens: [
          [5, 5, LARGE],
          [12, 5],
        ],
        walls: pillar,
      }),
      pillar,
    );
  });

  test("a one-way wall is crossed from one side only", async () => {
    const walls = [[10, -1, 10, 21, { dir: 1 }]];
    const ways = [
      await find({
        tokens: [
          [5, 5],
          [15, 5],
        ],
        walls,
      }),
      await find({
        tokens: [
          [15, 5],
          [5, 5],
        ],
        walls,
      }),
    ];
    expect(ways.map(Boolean)).toEqual([true, false]);
  });

  test("a railing stops a walker but not its shot, and a curtain neither", async () => {
    const tokens = [
      [2, 5],
      [15, 5],
    ];
    const railing = [[10, -1, 10, 21, { sight: 0 }]];
    expect(await find({ tokens, walls: railing })).toBeNull();
    expect(endOf(await find({ tokens, walls: railing, walk: { apart: 8 } }))).toEqual([7, 5]);
    expect(endOf(await find({ tokens, walls: [[10, -1, 10, 21, { move: 0 }]] }))).toEqual([14, 5]);
  });

  test("nobody goes round by the scene's margin, though one who stands there comes in", async () => {
    const scene = { padding: 0.25 };
    expect(
      await find({
        scene,
        tokens: [
          [8, 8],
          [18, 8],
        ],
        walls: [[15, 5, 15, 25]],
      }),
    ).toBeNull();
    expect(
      endOf(
        await find({
          scene,
          tokens: [
            [1, 8],
            [18, 8],
          ],
        }),
      ),
    ).toEqual([17, 8]);
  });

  test("in a corridor it queues behind the last, and then stays", async () => {
    const ahead = [
      [18, 5],
      [17, 5],
      [16, 5],
    ];
    expect(await find({ tokens: [[2, 5], ...ahead], walls: CORRIDOR })).toMatchObject({
      path: [
        [2, 5],
        [15, 5],
      ],
      isBarred: true,
    });
    expect(await find({ tokens: [[15, 5], ...ahead], walls: CORRIDOR })).toMatchObject({ walked: 0, isBarred: true });
  });

  test("with a fighter in one doorway, it takes the other", async () => {
    const walls = [
      [10, 1, 10, 5],
      [10, 6, 10, 21],
    ];
    const route = await find({
      tokens: [
        [8, 5],
        [12, 5],
        [10, 5],
      ],
      walls,
    });
    expectToArrive(route, walls);
    expect(route.path).toContainEqual([10, 0]);
  });

  test("it goes round the fallen, and over them when it must", async () => {
    const corpse = [9, 5, { fallen: true }];
    expect(endOf(await find({ tokens: [[2, 5], [10, 5], corpse] }))).not.toEqual([9, 5]);
    expect(endOf(await find({ tokens: [[2, 5], [15, 5], corpse], walls: CORRIDOR }))).toEqual([14, 5]);
  });

  test("a hidden token makes it take no detour, but is never stood on", async () => {
    const tokens = [
      [2, 5],
      [15, 5],
      [7, 5, { hidden: true }],
    ];
    expect((await find({ tokens })).path).toEqual([
      [2, 5],
      [14, 5],
    ]);
    expect(endOf(await find({ tokens, walk: { metres: 5 } }))).toEqual([6, 5]);
  });

  test("it walks under a flier, and finds no way up to one, though it can come in range", async () => {
    const flier = [7, 5, { elevation: 4 }];
    expect(endOf(await find({ tokens: [[2, 5], [15, 5], flier], walls: CORRIDOR }))).toEqual([14, 5]);
    expect(await find({ tokens: [[0, 5], flier] })).toBeNull();
    expect(endOf(await find({ tokens: [[0, 5], flier], walk: { apart: 5 } }))).toEqual([4, 5]);
  });

  if (generation >= 14)
    test("another level's walls and tokens are not in the way, nor within reach", async () => {
      const level = "upstairs00000000";
      const walls = [...CORRIDOR, [10, 5, 10, 6, { levels: [level] }]];
      expect(
        endOf(
          await find({
            tokens: [
              [2, 5],
              [15, 5],
              [7, 5, { level }],
            ],
            walls,
          }),
        ),
      ).toEqual([14, 5]);
      expect(
        await find({
          tokens: [
            [2, 5],
            [7, 5, { level }],
          ],
        }),
      ).toBeNull();
    });

  test("a token that was left off the grid, on a wall or on another token gets going", async () => {
    expect(
      endOf(
        await find({
          tokens: [
            [2, 5, { nudge: 30 }],
            [9, 5],
          ],
        }),
      ),
    ).toEqual([8, 5]);
    expect(
      gapTo(
        await find({
          tokens: [
            [2, 5],
            [9, 5],
          ],
          walls: [[2.5, 0, 2.5, 20]],
        }),
      ),
    ).toBe(1);
    expectToArrive(
      await find({
        tokens: [
          [5, 5],
          [4, 4, HUGE],
        ],
      }),
    );
  });

  test("it walks up to a fallen weapon, on the weapon's side of a wall", async () => {
    const route = await find({ tokens: [[9, 8]], walls: [[10, 5, 10, 21]], walk: { lying: [10.5, 8.5] } });
    expect(endOf(route)).toEqual([10, 7]);
  });

  test("one who is cornered does not back away", async () => {
    expect(
      await find({
        tokens: [
          [0, 5],
          [1, 5],
        ],
        walls: CORRIDOR,
        walk: { walk: "away", apart: 10 },
      }),
    ).toBeNull();
  });
});
