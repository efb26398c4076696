/** Reads a combat, as it stands, into what a rehearsal plays from. It writes nothing. */
import { type Fight, lyingId, setDistance } from "../../rules/engine/fight.ts";
import type { Profile } from "../../rules/engine/profile.ts";
import type { Position } from "../../rules/engine/rehearsal/ground.ts";
import type { Setup } from "../../rules/engine/rehearsal/run-through.ts";
import { fighterIdOfCombatant, locateAll } from "../../table/fighters.ts";
import {
  type Body,
  bodyOf,
  metresBetween,
  metresPerPixel,
  positionOf,
  sceneOf,
  sizeOf,
} from "../../table/map/geometry.ts";
import { isLurking } from "../../table/play-on/field.ts";
import { momentOf } from "../../table/rounds/progress.ts";
import { snapshot } from "../../table/snapshot.ts";
import { gridOf } from "./grid.ts";

export interface Staging {
  setup: Setup;
  names: Map<string, string>;
  /** The name that copies of one actor share. */
  kindNames: Map<string, string>;
  /** Those who take no part under Play on until they are revealed. */
  hidden: string[];
  /** Combatants whose token is gone, or whose actor is of another ruleset. */
  leftOut: string[];
}

/** Well within a frame. */
const SLICE_MS = 8;
/** "Ghoul 2", or "Ghoul (2)". */
const COPY_NUMBER = / \(?\d+\)?$/;

/** The fighters and their places are those of the moment of the call, although measuring a crowd takes longer. */
export async function readCombat(combat: Combat, profile: Profile): Promise<Staging> {
  const withId = (combatant: Combatant) => ({ combatant, id: fighterIdOfCombatant(combatant) ?? "" });
  // In the order of joining, as Play on lists them.
  const inFight = combat.combatants.filter(({ isDefeated }) => !isDefeated).map(withId);
  const fight = snapshot(profile, [], { also: inFight.map(({ id }) => id), tactics: true, moment: momentOf(combat) });
  const located = locateAll(fight.fighters.map(({ id }) => id));
  const actors = new Set<Actor | null>(located.map(({ actor }) => actor));
  const names = new Map(located.map(({ id, name }) => [id, name]));
  const placed = located.flatMap(({ id, token }) => (token ? [{ id, body: bodyOf(token) }] : []));
  const positions = Object.fromEntries([
    ...placed.map(({ id, body }) => [id, placeOf(body)] as const),
    ...lyingIn(fight),
  ]);
  const order = combat.turns.map(withId).map(({ id, combatant }) => ({ id, initiative: combatant.initiative ?? 0 }));
  const underWay = combat.started ? { order, turn: combat.turn ?? 0 } : undefined;

  await measureInSlices(fight, placed);
  return {
    setup: { fight, positions, underWay, grid: placed[0] && gridOf(sceneOf(placed[0].body)) },
    names,
    kindNames: new Map(located.map(({ id, actor }) => [id, actor.name.replace(COPY_NUMBER, "")])),
    hidden: inFight.flatMap(({ id, combatant }) => (names.has(id) && isLurking(combatant) ? id : [])),
    leftOut: inFight
      .filter(({ id, combatant }) => !id || !actors.has(combatant.actor))
      .map(({ combatant }) => combatant.name ?? ""),
  };
}

/** 120 fighters make 7,140 pairs, and only the page has the scene's grid. It gets a turn between two slices. */
async function measureInSlices(fight: Fight, placed: { id: string; body: Body }[]): Promise<void> {
  let deadline = 0;
  for (const [index, one] of placed.entries()) {
    if (performance.now() > deadline) {
      await new Promise((resolve) => setTimeout(resolve));
      deadline = performance.now() + SLICE_MS;
    }
    for (const other of placed.slice(index + 1)) {
      setDistance(fight, one.id, other.id, metresBetween(one.body, other.body));
    }
  }
}

function lyingIn({ fighters }: Fight): (readonly [string, Position])[] {
  return fighters.flatMap(({ id: owner, gear }) =>
    gear.flatMap(({ id, spot }) => {
      const scene = spot && game.scenes.get(spot.scene);
      if (!scene) return [];
      const scale = metresPerPixel(scene);
      return [[lyingId(owner, id), { x: spot.x * scale, y: spot.y * scale }] as const];
    }),
  );
}

/** Distances run between the nearest squares, so a token of one square has no radius. */
function placeOf(body: Body): Position {
  const [scene, { width, height }] = [sceneOf(body), sizeOf(body)];
  const radius = (Math.max(0, Math.min(width, height) - scene.grid.size) / 2) * metresPerPixel(scene);
  return { ...positionOf(body.token), radius };
}
