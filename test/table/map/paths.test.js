import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../../e2e/support/generations.js";
import { CORRIDOR, endOf, expectToArrive, gapTo, HUGE, LARGE, partition } from "./routes.js";
import { box, shareFinder } from "./support.js";

describe.each(GENERATIONS)("Foundry %i", (generation) => {
  const find = shareFinder({ generation });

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

  test("a step back uses all of its allowance and no more, but is one square at least", async () => {
    const walk = { walk: "away", metres: 5, apart: 100 };
    const back = (distance) =>
      find({
        diagonals: 1,
        scene: { grid: { distance } },
        tokens: [
          [9, 9],
          [10, 9],
        ],
        walk,
      });
    expect([await back(1), await back(1.5), await back(20)].map(({ walked }) => walked)).toEqual([5, 4.5, 20]);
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
