/** The exact odds of an exchange, and the choices that a fighter left to itself makes. */
import { isTracked } from "../engine/fight.ts";
import { stateOf } from "../engine/fighter.ts";
import type { Odds } from "../engine/odds.ts";
import { successChances } from "./chances.ts";
import { attackPool, BARRIER, dodgeTest, type Exchange, type Side, type Sides, sidesOf } from "./exchange.ts";
import { half, isFull, poolLeft, tracksAfter } from "./fighter.ts";
import { boxesOf, DEADLY, type Hit, knockdownTest, resistanceTest, staged } from "./hit.ts";
import { diceIn, type Test, tnOf } from "./rolls.ts";

export const FULL = "full";
const COUNTER = "counter";

/** Past this, a die succeeds less than once in six. */
const WORTHWHILE_TN = 7;

/** A defence is `full`, `counter`, or `counter` followed by its number of pool dice. */
export const counterWith = (pool: number): string => (pool > 0 ? `${COUNTER}${pool}` : COUNTER);
export const poolOf = (defence: string): number => (defence === FULL ? 0 : Number(defence.slice(COUNTER.length)) || 0);

export function defencesOf({ poolOpen }: Side): string[] {
  return [...Array.from({ length: poolOpen + 1 }, (_, pool) => counterWith(pool)), FULL];
}

/** The pool dice that a fighter puts into a dodge or a resistance test, out of those it has left. */
export const bestPool = (test: Test, left: number): number => (tnOf(test) <= WORTHWHILE_TN ? left : 0);

/** The defence that leaves the best mean balance of boxes in this exchange. */
export function bestDefence(exchange: Exchange, sides = sidesOf(exchange)): string {
  let best = { defence: COUNTER, balance: -Infinity };
  for (const defence of defencesOf(sides.defence)) {
    const { dealt, returned } = outlook(exchange, sides, defence);
    const balance = returned.meanLoss - (exchange.snare ? dealt.hit : dealt.meanLoss);
    if (balance > best.balance) best = { defence, balance };
  }
  return best.defence;
}

interface StatedPools {
  dodge: number;
  resist: number;
}

/** What the exchange does to the defender, who dodges and resists with `bestPool` unless its dice are stated. */
export function exchangeOdds(
  exchange: Exchange,
  chosen = exchange.defender.orders.defence,
  stated?: StatedPools,
): Odds {
  const sides = sidesOf(exchange);
  const defence = defencesOf(sides.defence).includes(chosen) ? chosen : bestDefence(exchange, sides);
  const { dealt } = outlook(exchange, sides, stateOf(exchange.defender) === "up" ? defence : COUNTER, stated);
  return exchange.snare
    ? {
        hit: dealt.hit,
        harmed: 0,
        meanLoss: 0,
        out: Number(stateOf(exchange.defender) !== "up"),
        wounds: { snared: dealt.hit },
      }
    : dealt;
}

export function hitOdds(hit: Hit, statedPool?: number): Odds {
  return harmOf(hit, [[hit.net, 1]], poolLeft(hit.victim), statedPool);
}

function outlook(
  exchange: Exchange,
  { attack, defence }: Sides,
  chosen: string,
  stated?: StatedPools,
): Record<"dealt" | "returned", Odds> {
  const { fight, attacker, defender } = exchange;
  const left = (side: Side, spent: number) => poolLeft(side.by) - (isTracked(fight) ? spent : 0);
  const [pool, poolOpposed] = [attackPool(exchange, attack), poolOf(chosen)];
  const dodge = dodgeTest(defender, 0);
  const dodgePool = chosen === FULL ? (stated?.dodge ?? bestPool(dodge, poolLeft(defender))) : 0;

  // A block or a dodge that is enough leaves a net below 0, so the dodge's successes simply add to the defence's.
  const against = added(chancesOf(defence, poolOpposed), chancesOf(dodge, dodgePool));
  const margins = added(chancesOf(attack, pool), [...against].reverse());
  const nets = margins.map((chance, index): Net => [index - (against.length - 1), chance]);
  const won = nets.filter(([net]) => net >= 0);
  const lost = nets.filter(([net]) => net < 0 && chosen !== FULL).map(([net, chance]): Net => [-net, chance]);

  const blow = { by: attacker, victim: defender, damage: attack.arms, net: 0, barrier: BARRIER.of(exchange) };
  const counter = { by: defender, victim: attacker, damage: defence.arms, net: 0, barrier: 0 };
  return {
    dealt: harmOf(blow, won, left(defence, poolOpposed + dodgePool), stated?.resist),
    returned: harmOf(counter, lost, left(attack, pool)),
  };
}

/** A number of net successes, and its chance. */
type Net = [net: number, chance: number];

const chancesOf = (test: Test, pool: number) => successChances(diceIn(test) + pool, tnOf(test));

/** The chance of each total of two counts. */
function added(first: number[], second: number[]): number[] {
  const totals = Array<number>(first.length + second.length - 1).fill(0);
  first.forEach((a, i) => second.forEach((b, j) => (totals[i + j] = (totals[i + j] ?? 0) + a * b)));
  return totals;
}

function harmOf(hit: Hit, nets: Net[], left: number, pool?: number): Odds {
  const odds = { hit: 0, harmed: 0, meanLoss: 0, out: 0, wounds: { prone: 0 } };
  const [falls = 1] = chancesOf(knockdownTest(hit), 0);
  // Only Power changes the resistance test, and it seldom rises.
  let resisted = { power: NaN, chances: [1] };
  for (const [net, chance] of nets) {
    const { power, level: raised } = staged({ ...hit, net });
    if (power !== resisted.power) {
      const test = resistanceTest({ ...hit, net });
      resisted = { power, chances: chancesOf(test, pool ?? bestPool(test, left)) };
    }
    odds.hit += chance;
    resisted.chances.forEach((ofSuccesses, successes) => {
      const level = raised - half(successes);
      const share = chance * ofSuccesses;
      if (isFull(hit.victim, tracksAfter(hit.victim, boxesOf(level), hit.damage.stun))) odds.out += share;
      if (level < 0) return;
      odds.harmed += share;
      odds.meanLoss += share * boxesOf(level);
      odds.wounds.prone += share * (level === DEADLY ? 1 : falls);
    });
  }
  if (stateOf(hit.victim) !== "up") odds.out = 1;
  return odds;
}
