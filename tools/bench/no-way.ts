/** The costliest search for a way: how long an enemy that can reach nobody keeps the GM's page from answering. */
import { openArena } from "../harness.ts";
import { ENEMY, HUNTERS } from "./battle.ts";
import { longestTaskDuring } from "./longest-task.ts";
import * as seat from "./seat.ts";
import type { Figures } from "./targets.ts";

const SQUARE = 60;
const SIDE = 200;
const FIGHTERS = {
  Orc: { ...ENEMY, at: [2, 2] },
  ...Object.fromEntries(
    HUNTERS.map((hunter, index) => [`Hunter ${index + 1}`, { ...hunter, owner: "Alice", at: [195 + index, 197] }]),
  ),
};

/** A thousand short ones, in rows, and two that shut the hunters in a corner. */
function walls(): object[] {
  const scattered = Array.from({ length: 1000 }, (_, index) => {
    const [x, y] = [5 + 6 * (index % 31), 5 + 5 * Math.floor(index / 31)];
    return index % 2 ? [x, y, x + 4, y] : [x, y, x, y + 4];
  });
  const corner = [
    [194, 194, SIDE, 194],
    [194, 194, 194, SIDE],
  ];
  return [...scattered, ...corner].map((ends) => ({ c: ends.map((squares) => squares * SQUARE) }));
}

export async function measureNoWay(packageDir: string): Promise<Figures> {
  const scene = { width: SIDE * SQUARE, height: SIDE * SQUARE, walls: walls() };
  const { table, gm } = await openArena({
    packageDir,
    fighters: FIGHTERS,
    players: [],
    scene,
    settings: { playOnPace: 0 },
  });
  try {
    const noWayBlockMs = await longestTaskDuring(gm, () => gm.evaluate(seat.playOn));
    await gm.locator("#chat .dh-card", { hasText: "finds no way" }).waitFor();
    return { noWayBlockMs };
  } finally {
    await table.close();
  }
}
