/** Finds a token's way from its scene's documents alone, since the GM may be looking at another. */
import type { Spot } from "../../../data/card.ts";
import type { GroundSpot } from "../../../rules/engine/fight.ts";
import type { Walk } from "../../../rules/engine/tactic.ts";
import { bodyOf, inMetres, pixelsBetween, sceneOf } from "../geometry.ts";
import { Crowd } from "./crowd.ts";
import { Floor } from "./floor.ts";
import { Goal, markOf } from "./goal.ts";
import { explore, MAX_PLACES, type Place, wayTo } from "./search.ts";
import { metresAlong, type Stretch, stretchOf } from "./stretch.ts";

/** In squares: how much further it will go to get round those in its way, sooner than queue behind them. */
const DETOUR = 40;
/** What a square walked weighs against a square nearer, for one who cannot get there. */
const QUEUEING = 0.1;
/** In squares. Less is not worth a walk. */
const SHUFFLE = 0.75;

export interface Route {
  /** What it walks this turn. Undefined when it stays where it is. */
  stretch?: Stretch;
  /** To the other by the way round, however many turns they take. */
  metres: number;
  /** Others bar the way, and it only gets as near as it can. */
  isBarred: boolean;
}

/** Undefined when there is no way, even with everyone else out of it. */
export function findRoute(
  token: TokenDocument,
  other: TokenDocument | GroundSpot,
  { walk, metres, apart }: Omit<Walk, "by" | "other">,
): Route | undefined {
  const mark = markOf(bodyOf(token), other);
  if (!mark) return undefined;
  const floor = new Floor(bodyOf(token), mark.corner);
  const [crowd, goal] = [new Crowd(floor), new Goal(floor, mark, apart)];
  const found = walk === "away" ? retreat(floor, crowd, goal, metres, apart) : approach(floor, crowd, goal);
  if (!found) return undefined;
  const { end, aim = end } = found;
  const walked = (aim && metresAlong(floor.body, wayTo(aim)).at(-1)) ?? 0;
  return {
    stretch: end && stretchOf(floor, crowd, wayTo(end), metres),
    metres: walked + goal.metresFrom(aim ?? floor.body),
    isBarred: aim !== end,
  };
}

interface Found {
  /** Undefined when it is best where it is. */
  end?: Place;
  /** Where it would go, if others did not bar the way. */
  aim?: Place;
}

function approach(floor: Floor, crowd: Crowd, goal: Goal): Found | undefined {
  const { body } = floor;
  if (goal.isTooHigh) return undefined;
  if (goal.isMetAt(body) && crowd.hasRoomAt(body)) return {};
  const { estimate } = goal;
  const shortest = shortestWay(floor, goal);
  if (!shortest) return undefined;

  const stops = new Map<Place, Place>();
  const limit = shortest.effort + DETOUR;
  for (const place of explore(floor, { starts: floor.starts(crowd.toll), toll: crowd.toll, estimate, limit })) {
    if (!crowd.hasRoomAt(place)) continue;
    if (goal.isMetAt(place)) return { end: place };
    stops.set({ x: place.x, y: place.y, effort: place.effort * QUEUEING }, place);
  }
  // The nearest of those stops is the one from which the rest of the way, through the others, is the shortest.
  for (const rest of explore(floor, { starts: [...stops.keys()], toll: floor.toll, estimate })) {
    const end = goal.isMetAt(rest) && stops.get(wayTo(rest)[0] as Place);
    if (end) return { end: isWorthIt(floor, end) ? end : undefined, aim: shortest };
  }
  return { aim: shortest };
}

/** The last search that came to nothing went everywhere that its token can go. The next enemy needs no other. */
let explored: { setting: string; places: Spot[] } | undefined;

/** With everyone else out of the way. */
function shortestWay(floor: Floor, goal: Goal): Place | undefined {
  const { token, x, y } = floor.body;
  const setting = JSON.stringify([token.uuid, x, y, floor.squares, floor.steps, floor.bounds, floor.barriers]);
  if (explored?.setting === setting && !explored.places.some((place) => goal.isMetAt(place))) return undefined;
  const places: Spot[] = [];
  for (const place of explore(floor, { starts: floor.starts(floor.toll), toll: floor.toll, estimate: goal.estimate })) {
    if (goal.isMetAt(place)) return place;
    places.push(place);
  }
  if (places.length < MAX_PLACES) explored = { setting, places };
  return undefined;
}

/** To the nearest place that is far enough, or else the furthest. It keeps a clear shot if it can. */
function retreat(floor: Floor, crowd: Crowd, goal: Goal, metres: number, apart: number): Found | undefined {
  const { body } = floor;
  const limit = Math.min(floor.squaresIn(metres), floor.squaresIn(apart) + DETOUR) + 1.1;
  const here = goal.metresFrom(body);
  const allowed = Math.max(metres, inMetres(body, sceneOf(body).grid.distance));
  const isInStride = (place: Place) => (metresAlong(body, wayTo(place)).at(-1) ?? 0) <= allowed;
  const places = [...explore(floor, { starts: floor.starts(crowd.toll), toll: crowd.toll, limit })];
  const further = places
    .filter((place) => crowd.hasRoomAt(place) && isWorthIt(floor, place) && isInStride(place))
    .map((place) => ({ place, gain: Math.min(goal.metresFrom(place), apart) - here }))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain);
  const best = further.find(({ place }) => goal.hasShotFrom(place)) ?? further[0];
  return best && { end: best.place };
}

function isWorthIt({ body, size }: Floor, spot: Spot): boolean {
  return pixelsBetween(body, spot) >= SHUFFLE * size;
}
