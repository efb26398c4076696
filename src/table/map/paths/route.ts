/** The way that a tactic's walk would take. This folder is loaded on demand. */
import { FAR } from "../../../rules/engine/fight.ts";
import type { Walk } from "../../../rules/engine/tactic.ts";
import { locate } from "../../fighters.ts";
import { findLying } from "../lying.ts";
import { findRoute, type Route } from "./find.ts";

export function routeOf(walk: Walk): Route | undefined {
  const token = locate(walk.by)?.token;
  const other = findLying(walk.other)?.gear.spot ?? locate(walk.other)?.token;
  return token && other ? findRoute(token, other, walk) : undefined;
}

/** The table's answer to `Terrain#wayFor`. */
export function wayFor(walk: Walk): number {
  const route = routeOf(walk);
  if (route?.stretch) return route.metres + (route.isBarred ? FAR : 0);
  return route && walk.walk === "toward" ? FAR : Infinity;
}
