/** The way that a tactic's walk would take. This folder is loaded on demand. */
import type { Declaration } from "../../../rules/engine/action.ts";
import { FAR, type Fight } from "../../../rules/engine/fight.ts";
import type { Walk } from "../../../rules/engine/tactic.ts";
import { locate } from "../../fighters.ts";
import { bodyOf } from "../geometry.ts";
import { findLying } from "../lying.ts";
import { broughtUp, runsThroughAnyone } from "../movement.ts";
import { findRoute, type Route } from "./find.ts";
import { turnsOfRun } from "./run-up.ts";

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

/**
 * Marks a declaration's target as cut off when bodies bar the run up to it, as in a corridor. It would cost too much to
 * look for every pair beforehand. @returns whether it has, so that the tactic must choose again.
 */
export function noteBarredRun(fight: Fight, { by, at: [target = ""] }: Declaration): boolean {
  const [own, theirs] = [locate(by)?.token, locate(target)?.token];
  const cutOff = fight.cutOff[by] ?? [];
  if (!own || own.parent !== theirs?.parent || cutOff.includes(target)) return false;
  const start = bodyOf(own);
  const end = broughtUp(start, bodyOf(theirs));
  if (end.elevation !== undefined || !runsThroughAnyone(start, end) || turnsOfRun(start, end)) return false;
  fight.cutOff = { ...fight.cutOff, [by]: [...cutOff, target] };
  return true;
}
