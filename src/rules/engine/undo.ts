/** Takes an action's changes back out of a fight, keeping whatever else has happened to it since. */
import type { Change } from "./changes.ts";
import { type Effect, type Fight, type Fighter, findFighter, isSame, type Tally } from "./fight.ts";
import { changeGear, count, effectOf, gearOf, handOver, listed, putEffect, removeEffect } from "./fighter.ts";
import type { Ruleset } from "./ruleset.ts";

type ChangeOf<Kind> = Extract<Change, { kind: Kind }>;

export function reverse(ruleset: Ruleset, fight: Fight, changes: readonly Change[]): void {
  const touched = new Set<Fighter>();
  for (const change of [...changes].reverse()) {
    const fighter = findFighter(fight, change.fighter);
    if (!fighter) continue;
    touched.add(fighter);
    if (change.kind === "pool") fighter.pools[change.key] = (fighter.pools[change.key] ?? 0) + change.from - change.to;
    else if (change.kind === "effect") reverseEffect(fighter, change);
    else if (change.kind === "gear") reverseGear(fight, fighter, change);
    else reverseTally(fighter[change.kind], change);
  }
  for (const fighter of touched) ruleset.settle(fighter);
}

/** Whether a later change builds on an earlier one, so that the earlier cannot be taken back alone. */
export function buildsOn(ruleset: Ruleset, later: Change, earlier: Change): boolean {
  if (later.kind === "gear" && earlier.kind === "gear") {
    // What is taken from a stack or a magazine can be given back in any order.
    if (earlier.to.quantity !== undefined || (isShot(later) && isShot(earlier))) return false;
    // Copies of one enemy carry weapons with the same id, so another may have taken the id that this one left.
    const tookItsId = later.fighter === earlier.owner && later.to.id === earlier.from.id;
    return tookItsId || (later.owner === earlier.fighter && later.from.id === earlier.to.id);
  }
  if (later.kind !== "effect" || later.fighter !== earlier.fighter) return false;
  if (earlier.kind === "pool") return later.key === "dead" && later.to !== null;
  if (earlier.kind !== "effect" || later.key !== earlier.key || later.place !== earlier.place) return false;
  return !isDerived(ruleset, later.key);
}

export function isDerived({ profile }: Ruleset, effect: string): boolean {
  return profile.effects.some(({ id, derived }) => id === effect && derived);
}

export function isTally(change: Change): change is ChangeOf<"round" | "combat"> {
  return change.kind === "round" || change.kind === "combat";
}

/** It only takes rounds from a magazine. */
function isShot({ fighter, owner, from, to }: ChangeOf<"gear">): boolean {
  return fighter === owner && (to.spent ?? 0) > (from.spent ?? 0) && isSame({ ...from, spent: to.spent }, to);
}

function reverseEffect(fighter: Fighter, { key, place, from, to }: ChangeOf<"effect">): void {
  const now = effectOf(fighter, key, place) ?? null;
  const restored = from && (isSame(now, to) ? from : now && to ? mergedBack(from, to, now) : now);
  if (restored) putEffect(fighter, key, restored);
  else removeEffect(fighter, key, place);
}

/** Time or a hand has altered the effect since. That stays, and a spell that was lengthened loses the turns that have run. */
function mergedBack(from: Effect, to: Effect, now: Effect): Effect | null {
  const fields = Object.keys(now) as (keyof Effect)[];
  const merged = {
    ...now,
    ...Object.fromEntries(fields.flatMap((field) => (now[field] === to[field] ? [[field, from[field]]] : []))),
  };
  if (from.turns === null || to.turns === null || now.turns === null || to.turns <= from.turns) return merged;
  const turns = from.turns - (to.turns - now.turns);
  return turns > 0 ? { ...merged, turns } : null;
}

function reverseGear(fight: Fight, holder: Fighter, { owner, from, to }: ChangeOf<"gear">): void {
  const gear = gearOf(holder, to.id);
  if (!gear) return;
  if (gear.quantity !== undefined) {
    const quantity = Math.max(gear.quantity + (from.quantity ?? 0) - (to.quantity ?? 0), 0);
    return changeGear(holder, gear.id, { quantity });
  }
  if (from.damaged !== to.damaged) changeGear(holder, gear.id, { damaged: from.damaged });
  changeGear(holder, gear.id, { spent: Math.max((gear.spent ?? 0) + (from.spent ?? 0) - (to.spent ?? 0), 0) });
  const formerOwner = findFighter(fight, owner);
  if (!formerOwner || (formerOwner === holder && gear.place !== to.place)) return;
  if (formerOwner !== holder) handOver(holder, formerOwner, gear.id, from.place, from.id);
  // It may have come back under another id, and is then the last.
  const back = formerOwner === holder ? gear : formerOwner.gear.at(-1);
  if (back) changeGear(formerOwner, back.id, { place: from.place, spot: from.spot });
}

function reverseTally(tally: Tally, { key, from, to }: ChangeOf<"round" | "combat">): void {
  const [was, became] = [from === null ? {} : { [key]: from }, to === null ? {} : { [key]: to }];
  if (Array.isArray(from) || Array.isArray(to)) {
    const [before, after] = [listed(was, key), listed(became, key)];
    const kept = listed(tally, key).filter((entry) => before.includes(entry) || !after.includes(entry));
    const entries = [...new Set([...kept, ...before.filter((entry) => !after.includes(entry))])];
    tally[key] = entries;
    if (entries.length === 0 && from === null) Reflect.deleteProperty(tally, key);
  } else {
    tally[key] = Math.max(count(tally, key) + count(was, key) - count(became, key), Math.min(count(was, key), 0));
    if (tally[key] === 0 && from === null) Reflect.deleteProperty(tally, key);
  }
}
