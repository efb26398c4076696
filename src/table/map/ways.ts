/** All that the rules ask of the map about two fighters. */
import type { Way, Ways } from "../../rules/engine/way.ts";
import { type Body, inMetres, metresBetween, riseTo, sceneOf, squaresOf } from "./geometry.ts";
import { isWalledOff } from "./line-of-fire.ts";
import { bodyIn, isCornered, isCutOff, type Moved } from "./movement.ts";

const TOE_TO_TOE: Way = { metres: 1 };

export function wayBetween(from: Body, to: Body, moved: Moved = new Map()): Way {
  const way: Way = { metres: metresBetween(from, to) };
  if (sceneOf(from) !== sceneOf(to)) return { ...way, cutOff: true };
  if (riseTo(from, to) !== 0) way.climb = inMetres(from, riseTo(from, to));
  if (isCornered(from, to, moved)) way.cornered = true;
  if (isCutOff(from, to, moved)) way.cutOff = true;
  if (isWalledOff(from, squaresOf(to))) way.walledOff = true;
  return way;
}

export function waysAfter(moved: Moved, one: string, other: string): Ways {
  const [a, b] = [bodyIn(moved, one), bodyIn(moved, other)];
  return a && b ? [wayBetween(a, b, moved), wayBetween(b, a, moved)] : [TOE_TO_TOE, TOE_TO_TOE];
}
