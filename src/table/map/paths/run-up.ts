/** The rules ask only for a line clear of walls before a charge. One who plays by its orders also goes round bodies. */
import type { Spot } from "../../../data/card.ts";
import { type Body, pixelsBetween } from "../geometry.ts";
import { Crowd } from "./crowd.ts";
import { Floor } from "./floor.ts";
import { explore, wayTo } from "./search.ts";
import { stretchOf } from "./stretch.ts";

/** In squares: how much longer than the straight line a run may be. */
const SWERVE = 12;

/** Where it turns on its way to this place. Undefined when bodies bar the way. */
export function turnsOfRun(body: Body, to: Spot): Spot[] | undefined {
  const floor = new Floor(body, to);
  const crowd = new Crowd(floor);
  const estimate = (spot: Spot) => floor.effortBetween(spot, to);
  const search = { starts: floor.starts(crowd.toll), toll: crowd.toll, estimate, limit: estimate(body) + SWERVE };
  // A token that stands off the grid runs to a place that is as far off it.
  const within = (floor.isGridless ? 0.1 : 0.75) * floor.size;
  for (const place of explore(floor, search))
    if (pixelsBetween(place, to) < within) return stretchOf(floor, crowd, wayTo(place), Infinity)?.via ?? [];
  return undefined;
}
