/** Nothing shows a fallen weapon on the map, so the menu says which way it lies. */
import { type Fight, lyingId } from "../../rules/engine/fight.ts";
import { locate } from "../../table/fighters.ts";
import { bodyOf, centreOf, pixelsBetween, sceneOf } from "../../table/map/geometry.ts";

/** Clockwise on the screen, from the right. */
const ARROWS = "→↘↓↙←↖↑↗";
/** Keeps the diagonal arrows from being drawn as emoji. */
const AS_TEXT = "\ufe0e";

/** @param option a piece of the fighter's own gear, or another's by its `lyingId`. @returns "" when it lies in no direction. */
export function arrowTo(fight: Fight, by: string, option: string): string {
  const token = locate(by)?.token;
  const spot = fight.fighters
    .flatMap(({ id: owner, gear }) => gear.filter(({ id }) => option === (owner === by ? id : lyingId(owner, id))))
    .at(0)?.spot;
  if (!token || !spot || token.parent?.id !== spot.scene) return "";
  const centre = centreOf(bodyOf(token));
  if (pixelsBetween(centre, spot) < sceneOf(bodyOf(token)).grid.size / 2) return "";
  const turns = Math.atan2(spot.y - centre.y, spot.x - centre.x) / (2 * Math.PI);
  return ` ${ARROWS.at(Math.round(turns * ARROWS.length))}${AS_TEXT}`;
}
