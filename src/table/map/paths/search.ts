/**
 * A* that hands over each place as it is reached, so that its caller decides what a goal is and what to settle for.
 * The libraries of path-finding want one goal node, known beforehand, and give nothing when it cannot be reached.
 */
import FlatQueue from "flatqueue";
import type { Spot } from "../../../data/card.ts";

/** Every square of a scene of 200 by 200, and a fraction of a second. */
export const MAX_PLACES = 50_000;
/** Of two ways of one length, the one with fewer turns is taken. */
const TURN = 0.001;

/** A token's top-left corner, and the way there. Efforts are in squares. */
export interface Place extends Spot {
  effort: number;
  previous?: Place;
  heading?: Step;
}

export interface Step extends Spot {
  effort: number;
}

export interface Lattice {
  steps: readonly Step[];
  keyOf(spot: Spot): number;
}

/** What a step costs besides its length: Infinity when it cannot be made. */
export type Toll = (from: Spot, to: Spot) => number;

export interface Search {
  starts: readonly Place[];
  toll: Toll;
  /** Never more than the effort that is left. */
  estimate?: (spot: Spot) => number;
  /** The greatest effort that is worth making. */
  limit?: number;
}

/** Each place once, by its easiest way, the most promising first. */
export function* explore(lattice: Lattice, { starts, toll, estimate, limit = Infinity }: Search): Generator<Place> {
  const best = new Map<number, Place>();
  const queue = new FlatQueue<Place>();
  const improves = (place: Place) => place.effort < (best.get(lattice.keyOf(place))?.effort ?? Infinity);
  const offer = (place: Place) => {
    if (!improves(place)) return;
    best.set(lattice.keyOf(place), place);
    const promise = place.effort + (estimate?.(place) ?? 0);
    if (promise <= limit) queue.push(place, promise);
  };
  starts.forEach(offer);

  for (let from, reached = 0; reached < MAX_PLACES && (from = queue.pop());) {
    if (best.get(lattice.keyOf(from)) !== from) continue;
    reached++;
    yield from;
    for (const step of lattice.steps) {
      const effort = from.effort + step.effort + (step === from.heading ? 0 : TURN);
      const to = { x: from.x + step.x, y: from.y + step.y, effort, previous: from, heading: step };
      if (!improves(to)) continue;
      to.effort += toll(from, to);
      offer(to);
    }
  }
}

/** From the start. */
export function wayTo(end: Place): Place[] {
  const way = [];
  for (let place: Place | undefined = end; place; place = place.previous) way.push(place);
  return way.reverse();
}
