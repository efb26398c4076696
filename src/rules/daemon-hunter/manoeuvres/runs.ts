/** The run of 6.1 and the leap of 6.2, which are read on the same bands. */
import type { Declaration, Refusal } from "../../engine/action.ts";
import { D20 } from "../../engine/dice.ts";
import { distance } from "../../engine/fight.ts";
import { has } from "../../engine/fighter.ts";
import type { Odds } from "../../engine/odds.ts";
import { climb } from "../../engine/way.ts";
import { sumOf, type Term } from "../../engine/terms.ts";
import type { Attack, Blow } from "../blow/attack.ts";
import type { Exchange } from "../blow/lead.ts";
import { LEAP_MODIFIER, modified, RUN_MODIFIER } from "../blow/modifiers.ts";
import { BLOW_DICE, strikeBlow, type Struck } from "../blow/sequence.ts";
import { sum } from "../fighter/sums.ts";
import { about, refuse, term } from "../messages.ts";
import { blowOdds } from "../odds/blow.ts";
import { chanceAbove } from "../odds/chances.ts";
import { mixOdds } from "../odds/losses.ts";
import { ENGAGED, isEngaged, metresBetween } from "../round/engagement.ts";
import type { Characteristic, Fight, Fighter, Pair, Play } from "../types.ts";
import { mayFall } from "../wounds/conditions.ts";
import { hasLostFoot } from "../wounds/living-with-wounds.ts";

export interface Approach {
  die: "run" | "leap";
  rule: string;
  terms(fighter: Fighter): Term[];
  /** The bonus that a good approach adds to attack, pierce and damage. */
  adds: Characteristic;
  /** In the top band, the target's chance to fall for each point of Str + End + that bonus. */
  percent: number;
}

export const RUN: Approach = {
  die: "run",
  rule: "6.1",
  terms: (fighter) => sum(fighter).bonus("spd").skill("athletics").lessLoad().for("run"),
  adds: "spd",
  percent: 5,
};

export const LEAP: Approach = {
  die: "leap",
  rule: "6.2",
  terms: (fighter) => sum(fighter).bonus("agi").skill("acrobatics").lessLoad().for("leap"),
  adds: "agi",
  percent: 10,
};

/** The approach with the modifier that was declared for it. */
export function asDeclared(approach: Approach, declared: Pick<Declaration, "options">): Approach {
  const modifier = (approach.die === "run" ? RUN_MODIFIER : LEAP_MODIFIER).of(declared);
  return { ...approach, terms: (fighter) => modified(approach.terms(fighter), modifier) };
}

export const UP_TO = { failed: 5, slow: 10, fast: 15 };
export type Band = keyof typeof UP_TO | "headlong";

function bandOf(total: number): Band {
  return total <= UP_TO.failed ? "failed" : total <= UP_TO.slow ? "slow" : total <= UP_TO.fast ? "fast" : "headlong";
}

/** For a run or a leap: on both feet, within short range, and with room to stop. Only a leap can end much lower (9). */
export function cannotRush(fight: Fight, by: Fighter, target: Fighter, { die }: Approach = RUN): Refusal | null {
  const range = fight.settings.shortRange;
  if (has(by, "prone")) return refuse("prone", by);
  if (hasLostFoot(by)) return refuse("footLost", by);
  if (distance(fight, by.id, target.id) > range) {
    return refuse("tooFar", target, { metres: metresBetween(fight, by, target), range });
  }
  const up = climb(fight, by.id, target.id);
  if (up >= ENGAGED) return refuse("tooHigh", target, { metres: up });
  if (-up >= ENGAGED && die === "run") return refuse("tooLow", target, { metres: -up });
  return fight.cutOff[by.id]?.includes(target.id) && !isEngaged(fight, by, target) ? refuse("cutOff", target) : null;
}

/** Rolls it in the row that is open and, unless it fails, brings the attacker up to the target (9). */
export function rollApproach(play: Play, { die, rule, terms }: Approach, { by, target }: Pair): Band {
  const { fight } = play;
  const roll = play.roll(die, D20, by, terms(by));
  const band = bandOf(roll.total);
  play.tell(rule, about(`Approach.${die}.${band}`, by), roll);
  if (band === "failed") play.conclude(about(`Approach.${die}.outcome`, by), "miss");
  else if (!isEngaged(fight, by, target)) play.move(by, "toward", target, distance(fight, by.id, target.id));
  return band;
}

/** A slow approach gives the defence a bonus. */
export function slowed<A extends Attack>(fight: Fight, attack: A): A {
  return { ...attack, defenceBonus: fight.settings.slowRunBonus };
}

export function afterApproach(fight: Fight, { die, adds }: Approach, blow: Blow, band: Band): Blow {
  if (band === "slow") return slowed(fight, blow);
  const boosted = (terms: readonly Term[]) => [...terms, ...term(`Term.${die}`, blow.by.sheet.bonuses[adds])];
  return { ...blow, terms: boosted(blow.terms), pierce: boosted(blow.pierce), damage: boosted(blow.damage) };
}

/** The top band may knock the target down, whatever the blow did. */
export function rollMomentum(play: Play, approach: Approach, { by, target }: Pair, band: Band): void {
  if (band !== "headlong") return;
  const { bonuses } = by.sheet;
  const percent = (bonuses.str + bonuses.end + bonuses[approach.adds]) * approach.percent;
  mayFall(play, approach.rule, "momentum", target, percent, by);
}

/** An approach and its blow, in the row that is open. @returns null when the approach fails. */
export function rush(play: Play, approach: Approach, blow: Blow, exchange: Exchange): Struck | null {
  const band = rollApproach(play, approach, blow);
  if (band === "failed") return null;
  const struck = strikeBlow(play, afterApproach(play.fight, approach, blow, band), exchange);
  rollMomentum(play, approach, blow, band);
  return struck;
}

/** All that `rush` may roll. */
export function rushDice({ die }: Approach): string[] {
  return [die, "momentum", ...BLOW_DICE];
}

/** The top band adds only a fall, which the odds do not count. */
export function approachOdds(approach: Approach, { by, target }: Pair, oddsIn: (band: Band) => Odds): Odds {
  const bonus = sumOf(approach.terms(by));
  const [arrives, fast] = [chanceAbove(bonus, UP_TO.failed), chanceAbove(bonus, UP_TO.slow)];
  return mixOdds(target, [
    [arrives - fast, oddsIn("slow")],
    [fast, oddsIn("fast")],
  ]);
}

export function rushOdds(fight: Fight, approach: Approach, blow: Blow, defence?: string): Odds {
  return approachOdds(approach, blow, (band) => blowOdds(fight, afterApproach(fight, approach, blow, band), defence));
}
