/** Weapons on the ground: where they come to rest, and how far they are. */
import { isOnLevelOf } from "../../compat.ts";
import type { Spot } from "../../data/card.ts";
import { isFighter } from "../../documents/fighter-actor.ts";
import type { Change } from "../../rules/engine/changes.ts";
import { type Fight, type Gear, type GroundSpot, lyingId, setDistance } from "../../rules/engine/fight.ts";
import type { Drop, Play } from "../../rules/engine/play.ts";
import { locate } from "../fighters.ts";
import { type Body, bodyOf, centreOf, OUT_OF_REACH, pixelsBetween, sceneOf, squaresOf } from "./geometry.ts";
import { isWalledOff } from "./line-of-fire.ts";
import { planMoves } from "./movement.ts";
import { metresPerUnit } from "./units.ts";
import { stopsMove } from "./walls.ts";

/** In squares. */
const FLIGHT_STEP = 0.25;
const MAX_STEPS = 400;
/** How far off a fighter notices a weapon that is not its own. */
const NOTICED_METRES = 15;

/** Gives its spot to each piece of gear that these changes put on the ground. @param movesMade those already on the map. */
export function placeDrops(changes: Change[], { drops, moves }: Play, movesMade = 0): Change[] {
  return changes.map((change) => {
    if (change.kind !== "gear" || change.to.place !== "ground" || change.from.place === "ground") return change;
    const drop = drops.findLast(({ owner, gear }) => owner === change.fighter && gear === change.to.id);
    const spot = drop && spotOf(drop, planMoves(moves.slice(movesMade, drop.moves)));
    return spot ? { ...change, to: { ...change.to, spot } } : change;
  });
}

/** @param moved the moves before it: a charger's weapon falls where the charge ends. */
function spotOf({ at, awayFrom, metres }: Drop, moved: { fighter: string; to: Spot }[]): GroundSpot | undefined {
  const [body, from] = [at, awayFrom ?? at].map((id) => {
    const token = locate(id)?.token;
    return token && { ...bodyOf(token), ...moved.find(({ fighter }) => fighter === id)?.to };
  });
  if (!body) return undefined;
  return from && metres ? spotAt(body, flight(body, centreOf(from), metres)) : spotAt(body);
}

/** By default at its feet. */
export function spotAt(body: Body, { x, y } = nearestSquare(body, centreOf(body))): GroundSpot {
  const { elevation } = body.token._source;
  return { scene: String(sceneOf(body).id), x: Math.round(x), y: Math.round(y), elevation };
}

function nearestSquare(body: Body, point: Spot): Spot {
  return squaresOf(body).reduce((best, one) => (pixelsBetween(one, point) < pixelsBetween(best, point) ? one : best));
}

/** Straight on from the far side of the body, and short of any wall and of the scene's edge. */
function flight(body: Body, origin: Spot, metres: number): Spot {
  const { grid, walls, dimensions } = sceneOf(body);
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const centre = centreOf(body);
  const bearing = Math.atan2(centre.y - origin.y, centre.x - origin.x);
  const onward = ({ x, y }: Spot, squares: number) => ({
    x: x + squares * grid.size * Math.cos(bearing),
    y: y + squares * grid.size * Math.sin(bearing),
  });
  const start = nearestSquare(body, onward(centre, body.token._source.width));
  const isOff = ({ x, y }: Spot) => x < sceneX || y < sceneY || x > sceneX + sceneWidth || y > sceneY + sceneHeight;
  const isBehindWall = (to: Spot) => walls.some((wall) => stopsMove(wall, start, to) && isOnLevelOf(body.token, wall));

  let reached = start;
  for (let step = 1; step <= MAX_STEPS; step++) {
    const point = onward(start, step * FLIGHT_STEP);
    const next = grid.isGridless ? point : grid.getCenterPoint(grid.getOffset(point));
    if (metresAcross(body, start, next) > metres || isOff(next) || isBehindWall(next)) break;
    reached = next;
  }
  return reached;
}

function metresAcross(body: Body, from: Spot, to: Spot): number {
  const scene = sceneOf(body);
  return Math.round(scene.grid.measurePath([from, to], {}).distance * metresPerUnit(scene) * 100) / 100;
}

/** From the nearest square that the body occupies, height included. */
function metresToSpot(body: Body, spot: GroundSpot): number {
  const scene = sceneOf(body);
  if (scene.id !== spot.scene) return OUT_OF_REACH;
  const across = metresAcross(body, nearestSquare(body, spot), { x: spot.x, y: spot.y });
  const up = (spot.elevation - body.token._source.elevation) * metresPerUnit(scene);
  return Math.round(Math.hypot(across, up) * 100) / 100;
}

function notices(body: Body, { spot }: Pick<Gear, "spot">): boolean {
  return spot !== undefined && metresToSpot(body, spot) <= NOTICED_METRES && !isWalledOff(body, [spot]);
}

/** The tokens whose gear lies where this one notices it. A hidden token's would give it away. */
export function ownersOfLying(body: Body): string[] {
  const isNoticed = (item: Item.Implementation) =>
    "place" in item.system && item.system.place === "ground" && item.isWeapon && notices(body, item.toGear() ?? {});
  const hasAny = ({ actor, hidden }: TokenDocument) => !hidden && isFighter(actor) && actor.items.some(isNoticed);
  return sceneOf(body)
    .tokens.filter(hasAny)
    .map(({ uuid }) => uuid);
}

/** @param id a `lyingId`. */
export function findLying(id: string): { owner: string; gear: Gear } | undefined {
  const [owner = "", item] = id.split(" ");
  const gear = item && locate(owner)?.actor.items.get(item)?.toGear();
  return gear ? { owner, gear } : undefined;
}

/** What lies on a scene that has been deleted has no place any more. */
export function measureLying(fight: Fight, body: Body): void {
  const finder = body.token.uuid;
  for (const { id: owner, gear } of fight.fighters) {
    for (const { id, spot } of gear) {
      if (!spot || !game.scenes.has(spot.scene)) continue;
      const isKnown = owner === finder || (!locate(owner)?.token?.hidden && notices(body, { spot }));
      if (isKnown) setDistance(fight, finder, lyingId(owner, id), metresToSpot(body, spot));
    }
  }
}
