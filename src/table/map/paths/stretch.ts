/** The part of a way that is walked in one turn, as waypoints for Foundry. */
import type { Spot } from "../../../data/card.ts";
import { type Body, inMetres, pixelsBetween, sceneOf, snapped, squaresOf } from "../geometry.ts";
import type { Crowd } from "./crowd.ts";
import type { Floor } from "./floor.ts";
import type { Place } from "./search.ts";
import { along } from "./walls.ts";

/** In squares. Without a grid, a straight line is tested, and can be cut short, at points this far apart. */
const GRAIN = 0.25;

export interface Stretch {
  /** Where it turns. */
  via: Spot[];
  to: Spot;
  metres: number;
}

interface Point extends Spot {
  turns: boolean;
}

/** It takes one step even if that is longer than `atMost`, and never stops on another token. */
export function stretchOf(floor: Floor, crowd: Crowd, way: readonly Place[], atMost: number): Stretch | undefined {
  const { body } = floor;
  const points = (floor.isGridless ? straightened(floor, crowd, way) : onGrid(body, way)).filter(
    (point, index) => index === 0 || pixelsBetween(point, body) > 1,
  );
  const covered = metresAlong(body, points);
  const last = points.findLastIndex(
    (point, index) => index > 0 && (index === 1 || (covered[index] ?? 0) <= atMost) && crowd.hasRoomAt(point),
  );
  const [end, metres = 0] = [points[last], covered[last]];
  const whole = ({ x, y }: Spot) => ({ x: Math.round(x), y: Math.round(y) });
  const corners = points.slice(1, last).filter(({ turns }) => turns);
  return end && { via: corners.map(whole), to: whole(end), metres };
}

/** From the first point to each, by the scene's own rule for diagonals. */
export function metresAlong(body: Body, points: readonly Spot[]): number[] {
  if (points.length < 2) return [];
  const { grid } = sceneOf(body);
  const [square = body] = squaresOf(body);
  const centres = points.map(({ x, y }) => ({ x: x + square.x - body.x, y: y + square.y - body.y }));
  return grid.measurePath(centres, {}).waypoints.map(({ distance }) => inMetres(body, distance));
}

function onGrid(body: Body, way: readonly Place[]): Point[] {
  return way.map(({ x, y, heading }, index) => ({
    ...(index === 0 ? { x, y } : snapped({ ...body, x, y })),
    turns: !heading || heading !== way[index + 1]?.heading,
  }));
}

/** Each corner of the way is left out if the straight line past it is clear. */
function straightened(floor: Floor, crowd: Crowd, way: readonly Spot[]): Point[] {
  const lineOf = (from: Spot, to: Spot) => {
    const count = Math.ceil(pixelsBetween(from, to) / (GRAIN * floor.size));
    return Array.from({ length: count }, (_, index) => along(from, to, (index + 1) / count));
  };
  const isClear = (from: Spot, to: Spot) =>
    lineOf(from, to).every((point, index, line) => crowd.toll(line[index - 1] ?? from, point) === 0);

  const points = way.slice(0, 1).map((start) => ({ ...start, turns: false }));
  for (const [index, place] of way.entries()) {
    const [from, next] = [points.at(-1) as Spot, way[index + 1]];
    if (index === 0 || (next && isClear(from, next))) continue;
    points.push(...lineOf(from, place).map((point, step, { length }) => ({ ...point, turns: step === length - 1 })));
  }
  return points;
}
