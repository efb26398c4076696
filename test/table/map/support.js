// Asks for ways on scenes that are built in a client's memory and never stored, at a few milliseconds each.
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { afterAll, beforeAll } from "vitest";
import { openArena } from "../../e2e/support/arena.js";

const FIND = fileURLToPath(new URL("../../../src/table/map/paths/find.ts", import.meta.url));

export const SIZE = 100;
export const GRIDS = { square: 1, gridless: 0, "odd rows": 2, "even rows": 3, "odd columns": 4, "even columns": 5 };

/** The four walls of a rectangle, in squares. */
export const box = (x0, y0, x1, y1) => [
  [x0, y0, x1, y0],
  [x1, y0, x1, y1],
  [x1, y1, x0, y1],
  [x0, y1, x0, y0],
];

/**
 * @returns a function of `{tokens, walls, scene, diagonals, walk}`. Tokens are `[column, row, data]`: the walker, the
 *   other, then bystanders. Walls are `[x0, y0, x1, y1, data]`, in squares. It gives the route, or null for none, with
 *   `path` (where it starts, turns and stops, in squares) and `lines` (what each of its squares sweeps, in pixels).
 */
export function shareFinder(options) {
  let arena;
  beforeAll(async () => {
    const fighters = { Corpse: { at: null, conditions: ["dead"] } };
    arena = await openArena({ fighters, players: [], combat: false, ...options });
    const [{ text }] = buildSync({ entryPoints: [FIND], bundle: true, write: false, globalName: "finder" }).outputFiles;
    await arena.gm.evaluate((script) => void (globalThis.finder = new Function(`${script}; return finder;`)()), text);
  });
  afterAll(() => arena?.table.close());
  return (map) => arena.gm.evaluate(findOn, { ...map, size: SIZE });
}

async function findOn({ tokens, walls = [], scene: { grid, ...more } = {}, diagonals = 0, walk = {}, size }) {
  if (game.settings.get("core", "gridDiagonals") !== diagonals)
    await game.settings.set("core", "gridDiagonals", diagonals);
  const id = () => foundry.utils.randomID();
  const frame = { _id: id(), name: "Map", width: 20 * size, height: 20 * size, padding: 0, ...more };
  frame.grid = { type: 1, size, distance: 1, units: "m", ...grid };
  const empty = new Scene.implementation(frame);
  const placed = ([column, row, { fallen, nudge = 0, ...data } = {}]) => {
    const spot = { x: Math.round(column * size), y: Math.round(row * size) };
    const { x, y } = new TokenDocument.implementation({ ...spot, ...data }, { parent: empty }).getSnappedPosition();
    const corpse = fallen && { actorId: game.actors.getName("Corpse").id, actorLink: true };
    return { _id: id(), x: x + nudge, y: y + nudge, ...corpse, ...data };
  };
  const wallOf = (wall) => ({ _id: id(), c: wall.slice(0, 4).map((end) => Math.round(end * size)), ...wall[4] });
  const scene = new Scene.implementation({ ...frame, tokens: tokens.map(placed), walls: walls.map(wallOf) });
  const [walker, other] = scene.tokens.contents;
  const goal = walk.lying ? { scene: scene.id, x: walk.lying[0] * size, y: walk.lying[1] * size, elevation: 0 } : other;

  const route = globalThis.finder.findRoute(walker, goal, { walk: "toward", metres: 999, apart: 0, ...walk });
  if (!route) return null;
  const { via = [], to, metres: walked = 0 } = route.stretch ?? {};
  const spots = [{ x: walker.x, y: walker.y }, ...via, ...(to ? [to] : [])];
  const squaresOf = (token) => {
    const offsets = token.getOccupiedGridSpaceOffsets();
    const along = Array.from({ length: token.width }, (_, index) => (index + 0.5) * size);
    const own = along.flatMap((x) => along.map((y) => ({ x: token.x + x, y: token.y + y })));
    return offsets.length > 0 ? offsets.map((offset) => scene.grid.getCenterPoint(offset)) : own;
  };
  const shifted = ({ x, y }) => spots.map((spot) => ({ x: x + spot.x - walker.x, y: y + spot.y - walker.y }));
  return {
    walked,
    metres: route.metres,
    isBarred: route.isBarred,
    path: spots.map(({ x, y }) => [x / size, y / size]),
    lines: squaresOf(walker).map(shifted),
    others: scene.tokens.contents.slice(1).map(squaresOf),
  };
}
