/** What a wall stops. Walls are read from the token's own scene, since the GM may be looking at another. */
import { isOnLevelOf } from "../../compat.ts";
import type { Spot } from "../../data/card.ts";
import { type Body, sceneOf } from "./geometry.ts";

/** A wall's `sight` when it hides nothing. The constant that names it is not the same on Foundry 13 and 14. */
const SEE_THROUGH = 0;

/** A wall that stops a token, or a door that is not open. */
export interface Barrier {
  a: Spot;
  b: Spot;
  /** A one-way wall names the side from which it stops a token. */
  dir: WallDocument["dir"];
  /** One that stops a token but not sight, such as a railing, stops no shot. */
  stopsShots: boolean;
}

export function barriersFor(body: Body): Barrier[] {
  return sceneOf(body)
    .walls.filter((wall) => isClosed(wall) && isOnLevelOf(body.token, wall))
    .map(barrierOf);
}

export function stopsMove(wall: WallDocument, from: Spot, to: Spot): boolean {
  return isClosed(wall) && crosses(barrierOf(wall), from, to);
}

function barrierOf({ c: [x0, y0, x1, y1], dir, sight }: WallDocument): Barrier {
  return { a: { x: x0, y: y0 }, b: { x: x1, y: y1 }, dir, stopsShots: Number(sight) !== SEE_THROUGH };
}

function isClosed({ move, door, ds }: WallDocument): boolean {
  const isOpen = door !== CONST.WALL_DOOR_TYPES.NONE && ds === CONST.WALL_DOOR_STATES.OPEN;
  return !isOpen && move !== CONST.WALL_MOVEMENT_TYPES.NONE;
}

/** Whether it stops what comes from this side. */
export function faces({ a, b, dir }: Barrier, from: Spot): boolean {
  return !dir || dir !== CONST.WALL_DIRECTIONS[foundry.utils.orient2dFast(a, b, from) > 0 ? "RIGHT" : "LEFT"];
}

export function crosses(wall: Barrier, from: Spot, to: Spot): boolean {
  return foundry.utils.lineSegmentIntersects(from, to, wall.a, wall.b) && faces(wall, from);
}
