/** Who can see a token, from the scene's documents alone. Light and range are left out, so that it errs towards seen. */
import { isOnLevelOf, onSameLevel } from "../../compat.ts";
import type { Spot } from "../../data/card.ts";
import { bodyOf, centreOf, sceneOf } from "./geometry.ts";

/** A wall's `sight` when nothing shows through it. */
const OPAQUE = 20;

export function canSee(eye: TokenDocument, token: TokenDocument): boolean {
  if (eye.parent !== token.parent || !onSameLevel(eye, token)) return false;
  const { tokenVision, walls } = sceneOf(bodyOf(token));
  if (!tokenVision || walls.size === 0) return true;
  const [from, to] = [centreOf(bodyOf(eye)), centreOf(bodyOf(token))];
  return !walls.some((wall) => hides(wall, from, to) && isOnLevelOf(token, wall));
}

function hides({ c: [x0, y0, x1, y1], sight, door, ds, dir }: WallDocument, from: Spot, to: Spot): boolean {
  const isOpen = door !== CONST.WALL_DOOR_TYPES.NONE && ds === CONST.WALL_DOOR_STATES.OPEN;
  if (isOpen || Number(sight) !== OPAQUE || dir !== CONST.WALL_DIRECTIONS.BOTH) return false;
  return foundry.utils.lineSegmentIntersects(from, to, { x: x0, y: y0 }, { x: x1, y: y1 });
}
