/** Reads fighters out of the world into the plain fight that the rules work on. */
import { isNewerSource } from "../data/version.ts";
import { isFallen, isFighter } from "../documents/fighter-actor.ts";
import { type Fight, type Orders, setDistance, STANCES } from "../rules/engine/fight.ts";
import type { Profile } from "../rules/engine/profile.ts";
import { tiesIn } from "../rules/engine/fighter.ts";
import { setWay } from "../rules/engine/way.ts";
import { rulesetSettings, setting } from "../settings.ts";
import { combatOf, locate, locateAll, type Located, sideOf } from "./fighters.ts";
import { bodyOf, metresBetween, tokensAround } from "./map/geometry.ts";
import { measureLying, ownersOfLying } from "./map/lying.ts";
import { isCornered } from "./map/movement.ts";
import { wayBetween } from "./map/ways.ts";
import { type Moment, momentOf } from "./rounds/progress.ts";
import { talliesOf } from "./rounds/tallies.ts";

const NEIGHBOURHOOD_METRES = 5;
const MAX_NEIGHBOURS = 12;

interface Reach {
  /** Add those nearby, and those whom anyone's effects name. */
  neighbours?: boolean;
  /** Add these. Their distances to the main fighters are measured, but not to one another. */
  also?: readonly string[];
  /** Look for a way between each of these and the other main fighters. It costs too much to do for every pair. */
  attackers?: readonly string[];
  /** Measure only between the two ends of an effect, such as a hold. It is all that a crowd's round needs. */
  tiesOnly?: boolean;
  /** Measure from each of these to the gear on the ground: its own, and what it can see, whose owners are added. */
  finders?: readonly string[];
  /** Give each fighter the orders that only its tactic reads. No card needs them. */
  tactics?: boolean;
  /** The round whose tallies are read. By default, the present one of these fighters' combat. */
  moment?: Moment;
}

/** Fighters that are gone, of another ruleset or of a newer format are left out. So is a linked actor's second token. */
export function snapshot(
  profile: Profile,
  ids: readonly string[],
  {
    neighbours = false,
    also = [],
    attackers = [],
    finders = [],
    tiesOnly = false,
    tactics = false,
    moment = momentOf(combatOf(ids.length > 0 ? ids : also)),
  }: Reach = {},
): Fight {
  const fight: Fight = {
    round: moment.round,
    settings: rulesetSettings(profile),
    fighters: [],
    distances: {},
    cornered: {},
    cutOff: {},
    climbs: {},
    onMap: true,
    confirmDeaths: setting("confirmDeaths"),
  };
  const present: Located[] = [];
  const add = (located: Located | undefined) => {
    if (located?.actor.system.profile !== profile || present.some(({ actor }) => actor === located.actor)) return;
    if (isNewerSource(located.actor._source.system)) return;
    present.push(located);
    fight.fighters.push({
      ...located.actor.toFighter(located.id, sideOf(located)),
      ...talliesOf(located.actor, moment),
    });
  };

  locateAll(ids).forEach(add);
  const main = [...present];
  locateAll(also).forEach(add);
  if (neighbours) {
    for (const { by } of fight.fighters.flatMap((fighter) => fighter.effects)) if (by) add(locate(by));
    locateAll(neighboursOf(main)).forEach(add);
  }
  const bodies = locateAll(finders).flatMap(({ token }) => (token ? bodyOf(token) : []));
  locateAll(bodies.flatMap(ownersOfLying)).forEach(add);
  if (!tiesOnly) measure(fight, main, present);
  measureTies(fight, present);
  for (const body of bodies) measureLying(fight, body);
  findWays(fight, main, attackers);
  if (tactics) {
    for (const [index, { actor }] of present.entries())
      Object.assign(fight.fighters[index]?.orders ?? {}, tacticsOf(actor, present));
  }
  return fight;
}

/** The order names an actor or a token, and the fight may know that fighter by another of its tokens. */
function tacticsOf({ system: { orders } }: Located["actor"], present: Located[]): Pick<Orders, "target" | "stance"> {
  const named = locate(orders.target)?.actor;
  const target = present.find(({ actor }) => actor === named)?.id ?? orders.target;
  return { target, stance: STANCES.find((stance) => stance === orders.stance) };
}

export function roundOf(combat: Combat | undefined): number {
  return momentOf(combat).round;
}

function neighboursOf(main: Located[]): string[] {
  const rings = main.flatMap(({ token }) => (token ? [tokensAround(bodyOf(token), NEIGHBOURHOOD_METRES)] : []));
  const ranked = rings.flatMap((ring) => ring.slice(0, MAX_NEIGHBOURS).map((token, rank) => ({ token, rank })));
  const nearestFirst = new Set(ranked.sort((a, b) => a.rank - b.rank).map(({ token }) => token.uuid));
  for (const { id } of main) nearestFirst.delete(id);
  return [...new Set([...[...nearestFirst].slice(0, MAX_NEIGHBOURS), ...rings.flatMap(nearestOfEachSide)])];
}

/** However dense the crowd, the rules must learn who is engaged with a side. */
function nearestOfEachSide(ring: TokenDocument[]): string[] {
  const standing = ring.filter(({ actor }) => isFighter(actor) && !isFallen(actor));
  return [...new Map(standing.reverse().map(({ disposition, uuid }) => [disposition, uuid])).values()];
}

function measure(fight: Fight, main: Located[], present: Located[]): void {
  for (const [index, one] of main.entries()) {
    for (const other of present.slice(index + 1)) {
      if (!one.token || !other.token) continue;
      const [a, b] = [bodyOf(one.token), bodyOf(other.token)];
      setDistance(fight, one.id, other.id, metresBetween(a, b));
      if (!main.includes(other)) continue;
      if (isCornered(a, b)) (fight.cornered[one.id] ??= []).push(other.id);
      if (isCornered(b, a)) (fight.cornered[other.id] ??= []).push(one.id);
    }
  }
}

function measureTies(fight: Fight, present: Located[]): void {
  for (const tie of tiesIn(fight)) {
    const [one, other] = tie.map((id) => present.find((located) => located.id === id));
    if (!one?.token || !other?.token) continue;
    setDistance(fight, one.id, other.id, metresBetween(bodyOf(one.token), bodyOf(other.token)));
  }
}

function findWays(fight: Fight, main: Located[], attackers: readonly string[]): void {
  const targets = main.filter(({ id }) => !attackers.includes(id));
  for (const one of main.filter(({ id }) => attackers.includes(id))) {
    for (const other of targets) {
      if (!one.token || !other.token) continue;
      const [a, b] = [bodyOf(one.token), bodyOf(other.token)];
      setWay(fight, one.id, other.id, wayBetween(a, b));
      // A taunted enemy is the one that runs.
      setWay(fight, other.id, one.id, wayBetween(b, a));
    }
  }
}
