/** The walls of a token's level, for a search that asks about them at every step. */
import type { Spot } from "../../../data/card.ts";
import { pixelsBetween } from "../geometry.ts";
import { type Barrier, crosses, faces } from "../walls.ts";
import { indexOf, type Near } from "./boxes.ts";

export class Walls {
  readonly #near: Near<Barrier>;
  /** The wall that stopped one line often stops the next. */
  #last: Barrier | undefined;

  constructor(barriers: readonly Barrier[]) {
    this.#near = indexOf(barriers, ({ a, b }) => [a, b]);
  }

  across(from: Spot, to: Spot): Barrier[] {
    return this.#near(from, to, 0).filter((wall) => crosses(wall, from, to));
  }

  stop(from: Spot, to: Spot): boolean {
    if (this.#last && crosses(this.#last, from, to)) return true;
    const [wall] = this.across(from, to);
    this.#last = wall ?? this.#last;
    return wall !== undefined;
  }

  /** How close a step comes to a wall that could stop it, in pixels: 0 if it is stopped, and `atMost` in the open. */
  clearance(from: Spot, to: Spot, atMost: number): number {
    let least = atMost;
    for (const wall of this.#near(from, to, atMost))
      if (faces(wall, from)) least = Math.min(least, gap(wall, from, to));
    return least;
  }
}

/** Where the step starts does not count, so that a token can leave a wall that it was put against, or on. */
function gap(wall: Barrier, from: Spot, to: Spot): number {
  const { a, b } = wall;
  if (pixelsToLine(from, a, b) > 0 && crosses(wall, from, to)) return 0;
  const toEnd = (end: Spot) => (shareOfLine(end, from, to) > 0 ? pixelsToLine(end, from, to) : Infinity);
  return Math.min(pixelsToLine(to, a, b), toEnd(a), toEnd(b));
}

/** How far along the line from `a` to `b` it comes nearest to the point, from 0 to 1. */
function shareOfLine(point: Spot, a: Spot, b: Spot): number {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const share = ((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y || 1);
  return Math.min(Math.max(share, 0), 1);
}

function pixelsToLine(point: Spot, a: Spot, b: Spot): number {
  return pixelsBetween(point, along(a, b, shareOfLine(point, a, b)));
}

export function along(a: Spot, b: Spot, share: number): Spot {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}
