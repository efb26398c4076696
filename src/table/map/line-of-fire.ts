/** Whether a wall stands between two fighters. */
import type { Spot } from "../../data/card.ts";
import { type Body, squaresOf } from "./geometry.ts";
import { barriersFor, crosses } from "./walls.ts";

/** One clear line, from any of its squares to any of these points, is enough. */
export function isWalledOff(body: Body, points: readonly Spot[]): boolean {
  const solid = barriersFor(body).filter(({ stopsShots }) => stopsShots);
  return squaresOf(body).every((from) => points.every((to) => solid.some((wall) => crosses(wall, from, to))));
}
