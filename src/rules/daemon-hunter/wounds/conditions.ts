/** 8: what a fighter's conditions let it do, and how they end. */
import type { Refusal } from "../../engine/action.ts";
import { D100 } from "../../engine/dice.ts";
import { type Effect, isTracked } from "../../engine/fight.ts";
import { effectOf, has, putEffect, removeEffect } from "../../engine/fighter.ts";
import { secret } from "../../engine/message.ts";
import { effectKind } from "../../engine/stored.ts";
import { isUp } from "../fighter/hit-points.ts";
import { about, msg, refuse } from "../messages.ts";
import type { Fight, Fighter, Play, TimedCondition } from "../types.ts";
import { type Penalties, woundOf } from "./table.ts";

export const PRONE: Penalties = { attack: -2, parry: -2, dodge: -2 };

const NO_ACTION = ["dead", "down", "coma", "unconscious", "dazed", "held"];
const NO_DEFENCE = ["dead", "down", "coma", "unconscious", "blind", "held"];

/** `committedTo` is `attack` or `defend`, whichever it has done first this round. `turnsBegun` stops at 1. */
export const SHAKEN = effectKind("shaken", { committedTo: "mode", turnsBegun: "stage" });

function firstOf(fighter: Fighter, conditions: string[]): string | undefined {
  return fighter.effects.find(({ id }) => conditions.includes(id))?.id;
}

export function cannotAct(fighter: Fighter): Refusal | null {
  const bar = firstOf(fighter, NO_ACTION);
  return bar ? refuse("cannotAct", fighter, { condition: msg(`Effect.${bar}`) }) : null;
}

/** A shaken fighter may attack or defend in a round, not both. */
export function cannotAttack(fighter: Fighter): Refusal | null {
  return cannotAct(fighter) ?? (SHAKEN.on(fighter)?.committedTo === "defend" ? refuse("shaken", fighter) : null);
}

/** The condition that keeps a fighter from defending, if any. */
export function barToDefence(fighter: Fighter): string | undefined {
  return firstOf(fighter, NO_DEFENCE) ?? (SHAKEN.on(fighter)?.committedTo === "attack" ? "shaken" : undefined);
}

/** Records a shaken fighter's choice for the round. */
export function commitTo(fight: Fight, fighter: Fighter, committedTo: "attack" | "defend"): void {
  if (isTracked(fight) && SHAKEN.on(fighter)?.committedTo === "") SHAKEN.update(fighter, { committedTo });
}

/** Out until it is cared for. */
export function isBeaten(fighter: Fighter): boolean {
  return has(fighter, "coma") || effectOf(fighter, "unconscious")?.turns === null;
}

/** An attack brings a dazed fighter round. */
export function rouse(play: Play, fighter: Fighter): void {
  if (removeEffect(fighter, "dazed")) play.announce("8", about("Condition.roused", fighter));
}

export function canFall(fighter: Fighter): boolean {
  return !has(fighter, "prone") && isUp(fighter);
}

export function knockDown(play: Play, rule: string, fighter: Fighter): void {
  if (!canFall(fighter)) return;
  putEffect(fighter, "prone");
  play.announce(rule, about("Condition.falls", fighter));
}

/** "x% prone" is a d100 of x or less. @param by whose figures make up the chance, if anyone's. */
export function mayFall(play: Play, rule: string, die: string, target: Fighter, percent: number, by?: Fighter): void {
  if (!canFall(target)) return;
  const roll = play.roll(die, D100, by ?? target);
  const falls = roll.total <= percent;
  const chance = by ? secret(percent, by) : percent;
  play.tell(rule, about(falls ? "Fall.trips" : "Fall.stays", target, { chance }), roll);
  if (falls) knockDown(play, rule, target);
}

/**
 * Puts a fighter out for some of its own turns, counted from the next to begin, or until it is cared for.
 * A longer spell of the same condition is not cut short.
 */
export function putOut(fighter: Fighter, id: "dazed" | "unconscious" | "coma", turns: number | null): void {
  impose(fighter, id, turns);
}

/** @returns false when the fighter already has it for as long or longer. */
function impose(fighter: Fighter, id: TimedCondition, turns: number | null): boolean {
  const before = effectOf(fighter, id);
  // Without a number of turns, `shaken` is the shortest of all.
  const lengthOf = (left: number | null) => left ?? (id === "shaken" ? 0 : Infinity);
  if (before && lengthOf(before.turns) > lengthOf(turns)) return false;
  putEffect(fighter, id, { turns, fresh: turns !== null });
  if ((id === "unconscious" || id === "coma") && effectOf(fighter, "prone")?.turns !== null)
    putEffect(fighter, "prone");
  return !before || turns !== null || before.turns !== null;
}

/** Gives a condition to a fighter who lives, and says so. @param turns null lasts until something ends it. */
export function bringCondition(
  play: Play,
  rule: string,
  fighter: Fighter,
  id: TimedCondition,
  turns: number | null,
): void {
  if (has(fighter, "dead") || !impose(fighter, id, turns)) return;
  const condition = msg(`Effect.${id}`);
  if (turns !== null) play.announce(rule, about("Condition.gainsFor", fighter, { condition, count: turns }));
  else play.announce(rule, about(id === "prone" ? "Condition.falls" : "Condition.gains", fighter, { condition }));
}

/** The rules time `dazed` and `unconscious`; a GM may give any other condition a number of turns. */
export function isTimed(effect: Effect): effect is Effect & { turns: number } {
  return effect.turns !== null && !woundOf(effect.id);
}

/** Durations count the victim's own turns that begin after the effect. */
export function beginDurations(fighter: Fighter): void {
  for (const effect of fighter.effects) if (isTimed(effect)) effect.fresh = false;
  SHAKEN.update(fighter, { turnsBegun: 1 });
}

export function countDownDurations(play: Play, fighter: Fighter): void {
  for (const effect of fighter.effects) {
    if (isTimed(effect) && !effect.fresh && --effect.turns <= 0) recover(play, fighter, effect.id);
  }
}

/** At the end of a round: `shaken` ends with the one in which its victim next has a turn, unless it is timed. */
export function shakeOff(play: Play, fighter: Fighter): void {
  const isOver = SHAKEN.on(fighter)?.turnsBegun === 1 && effectOf(fighter, "shaken")?.turns === null;
  if (isOver) recover(play, fighter, "shaken");
  else SHAKEN.update(fighter, { committedTo: "" });
}

function recover(play: Play, fighter: Fighter, condition: string): void {
  removeEffect(fighter, condition);
  if (!isUp(fighter)) return;
  play.open(about("Round.recovers", fighter));
  play.conclude(about("Condition.ends", fighter, { condition: msg(`Effect.${condition}`) }), "neutral");
}
