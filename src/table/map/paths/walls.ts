/** The walls of a token's level, for a search that asks about them at every step. */
import type { Spot } from "../../../data/card.ts";
import { pixelsBetween } from "../geometry.ts";
import { type Barrier, crosses, faces } from "../walls.ts";
import { indexOf, type Near } from "./boxes.ts";

/** Both in pixels. */
const TOUCHING = 1;
const PIECE = 1000;

export class Walls {
  readonly near: Near<Barrier>;
  /** The wall that stopped one line often stops the next. */
  #last: Barrier | undefined;

  constructor(barriers: readonly Barrier[]) {
    this.near = indexOf(barriers, ({ a, b }) => [a, b]);
  }

  /** A long line is looked along piece by piece, from its far end, since its whole box may hold every wall. */
  stop(from: Spot, to: Spot): boolean {
    const stops = (wall: Barrier) => crosses(wall, from, to);
    if (this.#last && stops(this.#last)) return true;
    const pieces = Math.ceil(pixelsBetween(from, to) / PIECE);
    for (let piece = 0; piece < pieces; piece++) {
      this.#last = this.near(along(to, from, piece / pieces), along(to, from, (piece + 1) / pieces), 1).find(stops);
      if (this.#last) return true;
    }
    return false;
  }
}

/**
 * How close a step comes to these walls, in pixels. It is 0 when one stops it, or when it goes through a gap narrower
 * than `narrowest`. Where it starts does not count, so that a token can leave a wall that it was put against, or on.
 */
export function clearance(walls: readonly Barrier[], from: Spot, to: Spot, narrowest: number): number {
  let [left, right, ahead] = [Infinity, Infinity, Infinity];
  for (const wall of walls) {
    if (!faces(wall, from)) continue;
    const { a, b } = wall;
    if (crosses(wall, from, to) && pixelsToLine(from, a, b) > 0) return 0;
    ahead = Math.min(ahead, pixelsToLine(to, a, b));
    for (const end of [a, b]) {
      const share = shareOfLine(end, from, to);
      if (share <= 0 || share > 1) continue;
      const aside = pixelsBetween(end, along(from, to, share));
      if (foundry.utils.orient2dFast(from, to, end) > 0) left = Math.min(left, aside);
      else right = Math.min(right, aside);
    }
  }
  const nearest = Math.min(left, right, ahead);
  return nearest < TOUCHING || left + right < narrowest ? 0 : nearest;
}

/** Where the point is abreast of the line: 0 at `a`, and 1 at `b`. */
function shareOfLine(point: Spot, a: Spot, b: Spot): number {
  const [x, y] = [b.x - a.x, b.y - a.y];
  return ((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y || 1);
}

function pixelsToLine(point: Spot, a: Spot, b: Spot): number {
  return pixelsBetween(point, along(a, b, Math.min(Math.max(shareOfLine(point, a, b), 0), 1)));
}

export function along(a: Spot, b: Spot, share: number): Spot {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}
