/** A.3: damage, and leaving the fight. */
import { sumWithoutDice } from "../engine/account.ts";
import { D6, parseDice } from "../engine/dice.ts";
import { isTracked } from "../engine/fight.ts";
import { has, putEffect, removeEffect } from "../engine/fighter.ts";
import type { Rolled } from "../engine/play.ts";
import { sumOf, type Term } from "../engine/terms.ts";
import { CHOKED, holdOn, hurtJoint } from "./fighter.ts";
import { about, between, msg, term } from "./messages.ts";
import type { Fight, Fighter, Play } from "./types.ts";

export interface Damage {
  by: Fighter;
  /** The base damage and its bonuses. */
  terms: Term[];
  rolls: Rolled[];
  percent?: number;
}

export function strengthLead(fighter: Fighter, other: Fighter): number {
  return fighter.sheet.strength - other.sheet.strength;
}

export function strengthBonus(fight: Fight, attacker: Fighter, target: Fighter): number {
  return Math.floor(strengthLead(attacker, target) / fight.settings.strengthDivisor);
}

export const atLeastOne = (total: number): number => Math.max(total, 1);

/** The Strength difference tells of both fighters, so it is marked as the one who does not roll. */
export function strengthTerm(value: number, other: Fighter): Term[] {
  return term("Term.strengthDifference", value, other);
}

export function rollBaseDamage(play: Play, attacker: Fighter, target: Fighter): Damage {
  const strength = strengthTerm(strengthBonus(play.fight, attacker, target), target);
  const rolled = play.roll("damage", parseDice(play.fight.settings.baseDamage), attacker, strength);
  return { by: attacker, terms: term("Term.base", atLeastOne(rolled.total)), rolls: [rolled] };
}

/** B.5 and B.7. */
export const fallDamage = (d6: number): number => Math.ceil(d6 / 2);

export function rollFall(play: Play, by: Fighter): Damage {
  const rolled = play.roll("fall", D6, by);
  return { by, terms: term("Term.fall", fallDamage(rolled.total)), rolls: [rolled] };
}

/** What the percentages add to some damage, and Protection takes off it. */
export function adjustments(target: Fighter, damage: number, percent = 0): Term[] {
  const extra = Math.floor((damage * (percent + (hurtJoint(target)?.percent ?? 0))) / 100);
  const stopped = Math.min(target.sheet.protection, damage + extra);
  return [...term("Term.percentages", extra), ...term("Value.protection", -stopped, target)];
}

/** @returns the damage that gets through. */
export function hurt(play: Play, rule: string, target: Fighter, damage: Damage): number {
  const terms = [...damage.terms, ...adjustments(target, sumOf(damage.terms), damage.percent)];
  const total = sumOf(terms);
  const sum = sumWithoutDice(msg("Sum.taken"), damage.by, terms);
  play.tell(rule, about("Step.damage", target, { damage: total }), ...damage.rolls, sum);
  if (total > 0) loseLife(play, target, total);
  return total;
}

export function loseLife(play: Play, target: Fighter, amount: number): void {
  const wasDown = has(target, "down");
  target.pools.life -= amount;
  settle(target);
  weakenInChoke(play.fight, target);
  if (!wasDown && has(target, "down")) {
    play.announce("A.3", about("Note.down", target));
    letGo(play, target);
  }
}

/** B.4. */
function weakenInChoke(fight: Fight, victim: Fighter): void {
  const choke = CHOKED.on(victim);
  if (!choke || victim.round.hurtInChoke) return;
  CHOKED.update(victim, { assaultsHurt: choke.assaultsHurt + 1 });
  if (isTracked(fight)) victim.round.hurtInChoke = 1;
}

export function knockOut(play: Play, victim: Fighter): void {
  putEffect(victim, "unconscious");
  letGo(play, victim);
}

export function free(victim: Fighter): void {
  removeEffect(victim, "locked");
  removeEffect(victim, "choked");
}

/** Frees whoever this fighter holds. */
export function letGo(play: Play, holder: Fighter): void {
  for (const victim of play.fight.fighters) {
    const hold = holdOn(victim);
    if (hold?.by !== holder.id) continue;
    free(victim);
    const rule = hold.id === "locked" ? "B.2" : "B.4";
    play.announce(rule, between("Note.released", holder, victim));
  }
}

export function settle(fighter: Fighter): void {
  const { pools, sheet } = fighter;
  pools.life = Math.max(Math.min(pools.life, sheet.lifeMax), 0);
  pools.staminaSpent = Math.max(Math.min(pools.staminaSpent, sheet.lifeMax + sheet.strength), 0);
  if (pools.life > 0) removeEffect(fighter, "down");
  else if (!has(fighter, "down")) putEffect(fighter, "down");
}
