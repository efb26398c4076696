/** Where a push or a run-up leaves a token. */
import { isOnLevelOf, onSameLevel } from "../../compat.ts";
import type { Spot, TokenMove } from "../../data/card.ts";
import { isFallen } from "../../documents/fighter-actor.ts";
import type { Move } from "../../rules/engine/play.ts";
import { ARMS_LENGTH } from "../../rules/engine/reach.ts";
import { locate } from "../fighters.ts";
import {
  type Body,
  bodyOf,
  centreOf,
  elevationOf,
  inMetres,
  metresBetween,
  nearestSquares,
  pixelsBetween,
  riseTo,
  sceneOf,
  sizeOf,
  squaresOf,
  tokensAround,
} from "./geometry.ts";
import { stopsMove } from "./walls.ts";

const MAX_STEPS = 200;
const MELEE_METRES = 4;
/** In squares, between the centres of the nearest squares. */
const OVERLAPPING = 0.85;
const ADJACENT = 1.5;
const GRIDLESS_STEP = 0.25;

/** Where tokens stand once the moves planned so far are made. */
export type Moved = Map<TokenDocument, Body>;

/** @param moved where some tokens start from, if not from where they are. */
export function afterMoves(moves: readonly Move[], moved: Moved = new Map()): Moved {
  for (const { who, other, direction, metres } of moves) {
    const [body, from] = [who, other].map((id) => bodyIn(moved, id));
    if (!body || !from || sceneOf(body) !== sceneOf(from)) continue;
    const go = { away: pushed, toward: broughtUp, walk: walked }[direction];
    moved.set(body.token, go(body, from, moved, metres));
  }
  return moved;
}

export function bodyIn(moved: Moved, fighter: string): Body | undefined {
  const token = locate(fighter)?.token;
  return token ? (moved.get(token) ?? bodyOf(token)) : undefined;
}

export function planMoves(moves: readonly Move[]): TokenMove[] {
  return tokenMovesOf(afterMoves(moves));
}

export function tokenMovesOf(moved: Moved): TokenMove[] {
  return [...moved.values()].flatMap((body) => {
    const { token, x, y } = body;
    const start = token._source;
    const heights = start.elevation === elevationOf(body) ? [] : [start.elevation, elevationOf(body)];
    const [before, after] = heights.map((elevation) => ({ elevation }));
    if (start.x === x && start.y === y && !after) return [];
    return [{ fighter: token.uuid, from: { x: start.x, y: start.y, ...before }, to: { x, y, ...after } }];
  });
}

export function isCutOff(body: Body, from: Body, moved: Moved): boolean {
  return metresBetween(body, from) >= ARMS_LENGTH && broughtUp(body, from, moved) === body;
}

/** Only those in or near a melee are asked whether they can step back. */
export function isCornered(body: Body, from: Body, moved: Moved = new Map()): boolean {
  const metres = metresBetween(body, from);
  return metres < MELEE_METRES && pushed(body, from, moved, metres + 0.01) === body;
}

export function isFree(body: Body, moved: Moved = new Map(), leaving: TokenDocument[] = []): boolean {
  const scene = sceneOf(body);
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const inScene = ({ x, y }: Spot) =>
    x >= sceneX && y >= sceneY && x <= sceneX + sceneWidth && y <= sceneY + sceneHeight;
  // A token that the GM has put in the scene's margin may move about there.
  if (!inScene(centreOf(body)) && inScene(centreOf(bodyOf(body.token)))) return false;
  return ![...tokensAround(body, 0), ...moved.keys()].some((token) => {
    if (token === body.token || leaving.includes(token) || token.parent !== scene || !onSameLevel(token, body.token))
      return false;
    const other = moved.get(token) ?? bodyOf(token);
    if (Math.abs(elevationOf(other) - elevationOf(body)) >= scene.grid.distance) return false;
    return overlaps(body, other) && !isFallen(token.actor);
  });
}

/** Whether a token stands in the straight line from a body to this place. */
export function runsThroughAnyone(body: Body, to: Spot): boolean {
  const steps = Math.ceil((2 * pixelsBetween(body, to)) / sceneOf(body).grid.size);
  const shift = { x: to.x - body.x, y: to.y - body.y };
  const line = Array.from({ length: steps }, (_, step) => shifted(body, { x: 0, y: 0 }, scaled(shift, step / steps)));
  return line.slice(1).some((place) => !isFree(place));
}

function pushed(start: Body, from: Body, moved: Moved, metres: number): Body {
  return inLine(start, headingOf(from, start), moved, (body) => metresBetween(body, from) < metres);
}

/** Up to the target if that is near enough, and else as far as it gets in a straight line. */
function walked(start: Body, target: Body, moved: Moved, metres: number): Body {
  const covered = (body: Body) =>
    inMetres(start, sceneOf(start).grid.measurePath([centreOf(start), centreOf(body)], {}).distance);
  const beside = placeBeside(start, target, moved, (body) => covered(body) <= metres);
  const goesOn = (body: Body, next: Body) => !isBeside(body, target) && covered(next) <= metres;
  return beside ?? inLine(start, headingOf(start, target), moved, goesOn);
}

/** Within reach of the target; failing that, where it is. It comes down to the target, and goes up only if it must. */
export function broughtUp(start: Body, target: Body, moved: Moved = new Map()): Body {
  const rise = riseTo(start, target);
  const reachFrom = (body: Body) =>
    placeBeside(body, target, moved, (place) => metresBetween(place, target) < ARMS_LENGTH);
  const level = rise >= 0 ? reachFrom(start) : undefined;
  return level ?? (rise === 0 ? undefined : reachFrom({ ...start, elevation: elevationOf(start) + rise })) ?? start;
}

function headingOf(from: Body, to: Body): Spot {
  const [origin, centre] = [centreOf(from), centreOf(to)];
  const length = pixelsBetween(origin, centre);
  return length > 0 ? { x: (centre.x - origin.x) / length, y: (centre.y - origin.y) / length } : { x: 1, y: 0 };
}

/** Step by step, until a wall or a token is in the way. */
function inLine(start: Body, heading: Spot, moved: Moved, goesOn: (body: Body, next: Body) => boolean): Body {
  const along = ({ x, y }: Spot) => (x - start.x) * heading.x + (y - start.y) * heading.y;
  const aside = ({ x, y }: Spot) => Math.abs((x - start.x) * heading.y - (y - start.y) * heading.x);

  let body = start;
  for (let step = 0; step < MAX_STEPS; step++) {
    const reached = along(body);
    const [next] = stepsFrom(body, heading)
      .filter((candidate) => along(candidate) > reached + 1)
      .sort((a, b) => aside(a) - aside(b));
    if (!next || !goesOn(body, next) || crossesWall(body, next) || !isFree(next, moved)) break;
    body = next;
  }
  return body;
}

function stepsFrom(body: Body, heading: Spot): Body[] {
  const { grid } = sceneOf(body);
  const [square = body] = squaresOf(body);
  if (grid.isGridless) return [shifted(body, { x: 0, y: 0 }, scaled(heading, grid.size * GRIDLESS_STEP))];
  return grid
    .getAdjacentOffsets(grid.getOffset(square))
    .map((offset) => shifted(body, square, grid.getCenterPoint(offset)));
}

/** The nearest free place beside the target that can be reached in a straight line. */
function placeBeside(start: Body, target: Body, moved: Moved, suits: (place: Body) => boolean): Body | undefined {
  const places = placesAround(start, target).sort((a, b) => pixelsBetween(start, a) - pixelsBetween(start, b));
  const fits = (body: Body) =>
    isBeside(body, target) &&
    !overlaps(body, target) &&
    suits(body) &&
    isFree(body, moved) &&
    !crossesWall(start, body);
  return [start, ...places].find((body) => fits(body) && !wallBetween(body, ...nearestSquares(body, target)));
}

function overlaps(body: Body, other: Body): boolean {
  return pixelsBetween(...nearestSquares(body, other)) < OVERLAPPING * sceneOf(body).grid.size;
}

function isBeside(body: Body, other: Body): boolean {
  return pixelsBetween(...nearestSquares(body, other)) <= ADJACENT * sceneOf(body).grid.size;
}

function placesAround(body: Body, target: Body): Body[] {
  const { grid } = sceneOf(body);
  const [own, theirs, goal] = [sizeOf(body), sizeOf(target), centreOf(target)];
  const radius = (Math.max(own.width, own.height) + Math.max(theirs.width, theirs.height)) / 2;
  if (grid.isGridless) {
    const centre = centreOf(body);
    const bearing = Math.atan2(centre.y - goal.y, centre.x - goal.x);
    return Array.from({ length: 24 }, (_, index) => bearing + (index * Math.PI) / 12).map((angle) => {
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      const edge = radius / Math.max(Math.abs(x), Math.abs(y));
      return shifted(body, centre, { x: goal.x + x * edge, y: goal.y + y * edge });
    });
  }
  const [square = body] = squaresOf(body);
  const middle = grid.getOffset(goal);
  const span = Math.ceil((2 * radius) / grid.size);
  const range = Array.from({ length: 2 * span + 1 }, (_, index) => index - span);
  return range.flatMap((i) =>
    range.map((j) => shifted(body, square, grid.getCenterPoint({ i: middle.i + i, j: middle.j + j }))),
  );
}

function scaled({ x, y }: Spot, factor: number): Spot {
  return { x: x * factor, y: y * factor };
}

function shifted(body: Body, from: Spot, to: Spot): Body {
  return { ...body, x: Math.round(body.x + to.x - from.x), y: Math.round(body.y + to.y - from.y) };
}

function crossesWall(from: Body, to: Body): boolean {
  const shift = { x: to.x - from.x, y: to.y - from.y };
  return squaresOf(from).some(({ x, y }) => wallBetween(from, { x, y }, { x: x + shift.x, y: y + shift.y }));
}

function wallBetween(body: Body, from: Spot, to: Spot): boolean {
  return sceneOf(body).walls.some((wall) => stopsMove(wall, from, to) && isOnLevelOf(body.token, wall));
}
