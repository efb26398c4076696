/** Distances between tokens. They come from stored positions and the token's own scene, never from the canvas. */
import { onSameLevel } from "../../compat.ts";
import type { Spot } from "../../data/card.ts";
import { metresPerUnit, warnOfUnknownUnit } from "./units.ts";

/** Stands for the distance between two scenes, since JSON has no infinity. */
export const OUT_OF_REACH = 9999;
/** In squares: off any map, and even, so that rows of hexes line up as they do on it. */
const FAR_OFF = 10_000;

/** A token, where it stands or where it might. */
export interface Body extends Spot {
  token: TokenDocument;
  /** When it is not the token's own. */
  elevation?: number;
}

/** A token's prepared position is animated; its source is where it really is. */
export function bodyOf(token: TokenDocument): Body {
  return { token, x: token._source.x, y: token._source.y };
}

export function sceneOf({ token }: Body): Scene {
  if (!token.parent) throw new Error(`The token ${token.name} is on no scene`);
  return token.parent;
}

export function metresPerPixel(scene: Scene): number {
  return (scene.grid.distance * metresPerUnit(scene)) / scene.grid.size;
}

function placementOf({ token, x, y }: Body) {
  const { width, height, elevation, shape } = token._source;
  return { x, y, width, height, elevation, shape: shape as CONST.TOKEN_SHAPES };
}

export function sizeOf(body: Body): { width: number; height: number } {
  return body.token.getSize(placementOf(body));
}

export function centreOf(body: Body): Spot {
  const { x, y } = body.token.getCenterPoint(placementOf(body));
  return { x, y };
}

/** On the grid, if there is one. */
export function snapped(body: Body): Spot {
  const { x, y } = body.token.getSnappedPosition(placementOf(body));
  return { x: Math.round(x), y: Math.round(y) };
}

export function positionOf(token: TokenDocument): Spot {
  const body = bodyOf(token);
  const [centre, scale] = [centreOf(body), metresPerPixel(sceneOf(body))];
  return { x: centre.x * scale, y: centre.y * scale };
}

/** Foundry 14 leaves out the squares behind a wall, and lists each once for every height. So ask far from any wall. */
function offsetsOf(body: Body): { i: number; j: number }[] {
  const { grid } = sceneOf(body);
  const [origin, far] = [grid.getCenterPoint({ i: 0, j: 0 }), grid.getCenterPoint({ i: FAR_OFF, j: FAR_OFF })];
  const [x, y] = [Math.round(body.x + far.x - origin.x), Math.round(body.y + far.y - origin.y)];
  const offsets = body.token.getOccupiedGridSpaceOffsets(placementOf({ ...body, x, y }));
  return [...new Map(offsets.map(({ i, j }) => [`${i} ${j}`, { i: i - FAR_OFF, j: j - FAR_OFF }])).values()];
}

/** The centres of the squares that a body occupies. Without a grid, its own area is cut into squares. */
export function squaresOf(body: Body): Spot[] {
  const { grid } = sceneOf(body);
  const offsets = offsetsOf(body);
  if (offsets.length > 0) return offsets.map((offset) => grid.getCenterPoint(offset));
  const along = (length: number) => {
    const squares = Math.max(1, Math.round(length / grid.size));
    return Array.from({ length: squares }, (_, index) => ((index + 0.5) * length) / squares);
  };
  const { width, height } = sizeOf(body);
  return along(width).flatMap((x) => along(height).map((y) => ({ x: body.x + x, y: body.y + y })));
}

export function pixelsBetween(a: Spot, b: Spot): number {
  // A search for a way asks at every step, and `Math.hypot` is several times slower.
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function nearestSquares(a: Body, b: Body): [Spot, Spot] {
  return nearestPair(squaresOf(a), squaresOf(b));
}

export function nearestPair(some: readonly Spot[], others: readonly Spot[]): [Spot, Spot] {
  const pairs = some.flatMap((one) => others.map((other): [Spot, Spot] => [one, other]));
  return pairs.reduce((best, pair) => (pixelsBetween(...pair) < pixelsBetween(...best) ? pair : best));
}

export function elevationOf({ token, elevation }: Body): number {
  return elevation ?? token._source.elevation;
}

/** How far up the other is, or down when negative, in the scene's units. A large fighter is as tall as it is wide. */
export function riseTo(from: Body, to: Body): number {
  const rise = elevationOf(to) - elevationOf(from);
  const { width, height } = (rise > 0 ? from : to).token._source;
  const stature = (Math.max(1, Math.min(width, height)) - 1) * sceneOf(from).grid.distance;
  return Math.abs(rise) > stature ? rise - Math.sign(rise) * stature : 0;
}

/** To the centimetre. */
export function inMetres(body: Body, units: number): number {
  return Math.round(units * metresPerUnit(sceneOf(body)) * 100) / 100;
}

/** Between the nearest squares that the two occupy, height included. */
export function metresBetween(a: Body, b: Body): number {
  const scene = sceneOf(a);
  if (scene !== sceneOf(b)) return OUT_OF_REACH;
  warnOfUnknownUnit(scene);
  const across = scene.grid.measurePath(nearestSquares(a, b), {}).distance;
  return inMetres(a, Math.hypot(across, riseTo(a, b)));
}

/** The other tokens that may lie within this many metres, nearest first. A cheap sieve for a crowded scene. */
export function tokensAround(body: Body, metres: number): TokenDocument[] {
  const scene = sceneOf(body);
  const { size } = scene.grid;
  const reach = metres / metresPerPixel(scene) + size;
  const own = body.token._source;
  const near: { token: TokenDocument; gap: number }[] = [];
  for (const token of scene.tokens) {
    const { x, y, width, height } = token._source;
    const across = Math.max(x - body.x - own.width * size, body.x - x - width * size, -size) + size;
    const down = Math.max(y - body.y - own.height * size, body.y - y - height * size, -size) + size;
    if (across < reach && down < reach && token !== body.token) near.push({ token, gap: Math.hypot(across, down) });
  }
  return near.sort((a, b) => a.gap - b.gap).map(({ token }) => token);
}

/** How much of the smaller of two bodies the other covers, from 0 to 1. */
export function overlapOf(a: Body, b: Body): number {
  if (!onSameLevel(a.token, b.token)) return 0;
  const [one, other] = [sizeOf(a), sizeOf(b)];
  const across = Math.min(a.x + one.width, b.x + other.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + one.height, b.y + other.height) - Math.max(a.y, b.y);
  if (across <= 0 || down <= 0) return 0;
  return (across * down) / Math.min(one.width * one.height, other.width * other.height);
}

/** From 0 to one full turn, as seen on the screen. */
export function clockwiseAngle(centre: Body, from: Body, to: Body): number {
  const origin = centreOf(centre);
  const bearing = ({ x, y }: Spot) => Math.atan2(y - origin.y, x - origin.x);
  return (bearing(centreOf(to)) - bearing(centreOf(from)) + 2 * Math.PI) % (2 * Math.PI);
}
