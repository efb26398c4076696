import type { Grid } from "../../rules/engine/rehearsal/lattice.ts";
import { metresPerPixel } from "../../table/map/geometry.ts";

/** A scene's grid as plain data, which a worker can be given. */
export function gridOf(scene: Scene): Grid {
  const { grid } = scene;
  const metres = grid.size * metresPerPixel(scene);
  const centreOf = (i: number, j: number) => grid.getCenterPoint({ i, j });
  if (grid.isGridless) return { shape: "none", metres, diagonals: [1, 2] };
  const isLevel = centreOf(0, 0).y === centreOf(0, 1).y;
  const isUpright = centreOf(0, 0).x === centreOf(1, 0).x;
  const diagonal = (cells: number) =>
    grid.measurePath([centreOf(0, 0), centreOf(cells, cells)], {}).distance / grid.distance;
  const shape = isLevel && isUpright ? "square" : isLevel ? "hexRows" : "hexColumns";
  return { shape, metres, diagonals: [diagonal(1), diagonal(2)] };
}
