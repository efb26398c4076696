/** Whether a wall stands between two fighters. One that stops a token but not sight, such as a railing, stops no shot. */
import { isOnLevelOf } from "../../compat.ts";
import type { Spot } from "../../data/card.ts";
import { type Body, sceneOf, squaresOf } from "./geometry.ts";
import { stopsMove } from "./movement.ts";

/** A wall's `sight` when it hides nothing. The constant that names it is not the same on Foundry 13 and 14. */
const SEE_THROUGH = 0;

/** One clear line, from any of its squares to any of these points, is enough. */
export function isWalledOff(body: Body, points: readonly Spot[]): boolean {
  const solid = sceneOf(body).walls.filter(
    (wall) => Number(wall.sight) !== SEE_THROUGH && isOnLevelOf(body.token, wall),
  );
  return squaresOf(body).every((from) => points.every((to) => solid.some((wall) => stopsMove(wall, from, to))));
}
