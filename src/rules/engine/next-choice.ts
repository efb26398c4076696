/** What a fighter does next by its orders. The table and the rehearsal both ask here. */
import { distance, type Fight, type Fighter, type Game } from "./fight.ts";
import { healthPools, type Profile } from "./profile.ts";
import { isFighting, type Ruleset } from "./ruleset.ts";
import { type Choice, type Opposition, Situation, type Terrain } from "./tactic.ts";

/** @returns null when its turn is over. Ask again after each choice has been carried out. */
export function nextChoice<G extends Game>(
  ruleset: Ruleset<G>,
  fight: Fight<G>,
  by: Fighter<G>,
  terrain: Terrain,
): Choice | null {
  const isSpent = ruleset.tactic.isSpent(fight, by);
  const keepsAway = by.orders.stance === "distance";
  if ((isSpent && !keepsAway) || !isFighting(ruleset, by)) return null;
  const situation = new Situation(ruleset.tactic, fight, by, terrain, oppositionOf(ruleset, fight, by, terrain));
  if (isSpent) return situation.stepBack() ?? null;
  // A gunman steps back before it shoots, and a swordsman after it has struck.
  return (
    ruleset.tactic.prepare(situation) ??
    (keepsAway && situation.canShoot ? situation.stepBack() : undefined) ??
    situation.goForSomeone() ??
    situation.stepBack() ??
    null
  );
}

function oppositionOf<G extends Game>(
  ruleset: Ruleset<G>,
  fight: Fight<G>,
  by: Fighter<G>,
  terrain: Terrain,
): Opposition<G> {
  const isEnemy = (one: Fighter<G>) => one.side !== by.side && isFighting(ruleset, one) && terrain.isKnown(one.id);
  const enemies = sortedBy(fight.fighters.filter(isEnemy), ({ id }) => distance(fight, by.id, id));
  const { target } = by.orders;
  const quarries =
    target === "weakest"
      ? enemies.toSorted((a, b) => healthOf(ruleset.profile, a) - healthOf(ruleset.profile, b))
      : enemies.filter(({ id }) => id === target);
  return { enemies, quarries };
}

/** The least first. A tie goes to whoever comes first in the fight. */
function sortedBy<F extends Fighter>(fighters: readonly F[], figureOf: (fighter: F) => number): F[] {
  return fighters
    .map((fighter) => ({ fighter, figure: figureOf(fighter) }))
    .sort((a, b) => a.figure - b.figure)
    .map(({ fighter }) => fighter);
}

/** What it can still take, on the track that is nearest to its end. */
function healthOf(profile: Profile, { pools }: Fighter): number {
  const left = healthPools(profile).map(({ id, harm, max = 0 }) => (harm ? max - (pools[id] ?? 0) : (pools[id] ?? 0)));
  return Math.min(...left);
}
