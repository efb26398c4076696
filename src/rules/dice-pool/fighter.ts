/** A.2 and A.3: the combat pool, the two tracks and what they do to tests. */
import { isTracked } from "../engine/fight.ts";
import { addCount, count, has, putEffect, removeEffect } from "../engine/fighter.ts";
import type { Term } from "../engine/terms.ts";
import { termsOf } from "./messages.ts";
import { TRACK } from "./profile.ts";
import type { Fight, Fighter } from "./types.ts";

export const half = (value: number): number => Math.floor(value / 2);

export function poolSize({ sheet }: Fighter): number {
  return half(sheet.quickness + sheet.intelligence + sheet.willpower);
}

/** What is spent is in the round's tally, which is how the pool refills. */
export function poolLeft(fighter: Fighter): number {
  return Math.max(0, poolSize(fighter) - count(fighter.round, "poolSpent"));
}

/** @returns the dice really taken, which are fewer when the pool has run low. */
export function spendPool(fight: Fight, fighter: Fighter, wanted: number): number {
  const taken = Math.max(0, Math.min(wanted, poolLeft(fighter)));
  if (isTracked(fight) && taken > 0) addCount(fighter.round, "poolSpent", taken);
  return taken;
}

export function woundModifier({ pools }: Fighter): number {
  const ofTrack = (boxes: number) => (boxes >= 6 ? 3 : boxes >= 3 ? 2 : boxes >= 1 ? 1 : 0);
  return ofTrack(pools.stun) + ofTrack(pools.physical);
}

/** B.8 raises all TNs, even those of the tests that resist a blow. */
export function resistanceModifiers(fighter: Fighter): Term[] {
  return termsOf({ "Effect.disoriented": has(fighter, "disoriented") ? 2 : 0 });
}

/** What raises the TN of every other test. */
export function modifiers(fighter: Fighter): Term[] {
  return [
    ...termsOf({ "Term.wounds": woundModifier(fighter), "Effect.staggered": has(fighter, "staggered") ? 2 : 0 }),
    ...resistanceModifiers(fighter),
  ];
}

export function impactOf(fighter: Fighter): number {
  let impact = 0;
  for (const gear of fighter.gear) if (gear.type === "dicePoolArmour" && gear.place === "worn") impact += gear.impact;
  return impact;
}

export function trackOf({ sheet }: Fighter, track: "stun" | "physical"): number {
  return (track === "stun" ? sheet.stunMax : sheet.physicalMax) ?? TRACK;
}

/** Stun past the end of its track goes on to Physical. */
export function tracksAfter(fighter: Fighter, boxes: number, isStun: boolean): Fighter["pools"] {
  const [{ pools }, track] = [fighter, trackOf(fighter, "stun")];
  const stun = pools.stun + (isStun ? boxes : 0);
  return { stun: Math.min(track, stun), physical: pools.physical + (isStun ? Math.max(0, stun - track) : boxes) };
}

export function isFull(fighter: Fighter, { stun, physical } = fighter.pools): boolean {
  return stun >= trackOf(fighter, "stun") || physical >= trackOf(fighter, "physical");
}

/** The most Physical boxes that a fighter survives. */
export const lastBox = (fighter: Fighter): number => trackOf(fighter, "physical") + fighter.sheet.body;

/** It never lifts `dead`, which a GM may have set by hand. */
export function settle(fighter: Fighter): void {
  const { pools } = fighter;
  pools.stun = Math.max(0, Math.min(trackOf(fighter, "stun"), pools.stun));
  pools.physical = Math.max(0, pools.physical);
  if (pools.physical > lastBox(fighter) && !has(fighter, "dead")) putEffect(fighter, "dead");
  if (has(fighter, "dead") || !isFull(fighter)) removeEffect(fighter, "down");
  else if (!has(fighter, "down")) putEffect(fighter, "down");
}
