// Maps that the tests of ways share, and what they ask of a route. Lengths are in squares.
import { expect } from "vitest";
import { lineSegmentIntersects } from "../../../stand-in/common/utils.js";
import { box, SIZE } from "./support.js";

export const LARGE = { width: 2, height: 2 };
export const HUGE = { width: 3, height: 3 };
/** A wall down the whole map at column 10, with a gap between these two rows. */
export const partition = (top, bottom) => [
  [10, -1, 10, top],
  [10, bottom, 10, 21],
];
/** One square wide, along row 5. */
export const CORRIDOR = box(0, 5, 20, 6);

export const endOf = ({ path }) => path.at(-1);

/** In squares, between the nearest centres, where the walk ends. */
export function gapTo({ lines, others }, index = 0) {
  const gaps = lines.flatMap((line) =>
    others[index].map(({ x, y }) => Math.hypot(x - line.at(-1).x, y - line.at(-1).y)),
  );
  return Math.min(...gaps) / SIZE;
}

export function wallsCrossed({ lines }, walls) {
  const at = (x, y) => ({ x: x * SIZE, y: y * SIZE });
  const crosses = ([x0, y0, x1, y1], line) =>
    line.slice(1).some((to, index) => lineSegmentIntersects(line[index], to, at(x0, y0), at(x1, y1)));
  return walls.filter((wall) => lines.some((line) => crosses(wall, line)));
}

export function expectToArrive(route, walls = []) {
  expect(wallsCrossed(route, walls)).toEqual([]);
  expect(gapTo(route)).toBeLessThan(1.45);
  for (const index of route.others.keys()) expect(gapTo(route, index)).toBeGreaterThan(0.97);
}
