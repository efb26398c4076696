/** What a hit does: resistance and boxes (A.3, A.4), knockdown (B.5) and shock (B.8). */
import { distance } from "../engine/fight.ts";
import { effectOf, has, putEffect, stateOf } from "../engine/fighter.ts";
import { type Message, named, secret } from "../engine/message.ts";
import { BASE_TN } from "./exchange.ts";
import { half, impactOf, lastBox, resistanceModifiers, settle, tracksAfter } from "./fighter.ts";
import { boxesOf, DEADLY, type Hit, knockdownTest, resistanceTest, staged } from "./hit.ts";
import { about, msg, termsOf } from "./messages.ts";
import { LEVELS } from "./profile.ts";
import { askPool } from "./questions.ts";
import { rollTest, tellTests } from "./rolls.ts";
import type { Fighter, Play } from "./types.ts";

const PUSH = 1;

export const HIT_DICE = ["resist", "knockdown", "shock"];

const woundOf = (level: number): Message => msg(`Wound.${LEVELS[level] ?? "none"}`);

/** Resolves a hit and concludes the row with it. */
export function land(play: Play, hit: Hit, outcome: "hit" | "countered" | "backlash"): void {
  const { by, victim, damage } = hit;
  play.facts.victim = victim.id;
  const level = resist(play, hit);
  const before = stateOf(victim);
  if (level >= 0) fillBoxes(play, victim, boxesOf(level), damage.stun);
  if (level >= 0 && victim !== by) knockDown(play, hit, level);
  if (damage.kind === "stunBaton") shock(play, hit);

  const who = { name: named(by), target: named(victim) };
  if (level < 0) return play.conclude(msg(`Outcome.${outcome}Resisted`, who), "defended");
  const harm = msg(damage.stun ? "Harm.stun" : "Harm.physical", { wound: woundOf(level), boxes: boxesOf(level) });
  play.conclude(msg(`Outcome.${outcome}`, { ...who, harm }), stateOf(victim) === before ? "hit" : "death");
}

/** @returns the level that is left. */
function resist(play: Play, hit: Hit): number {
  const { power, level } = staged(hit);
  const threat = { wound: woundOf(level), power: secret(power, hit.by) };
  play.tell("A.4", msg("Step.staged", { ...threat, net: hit.net }));
  const test = askPool(play, "resist", () => resistanceTest(hit), threat);
  const result = rollTest(play, "resist", test);
  const left = level - half(result.score);
  tellTests(play, "A.4", about("Step.resisted", hit.victim, { wound: woundOf(left) }), result);
  return left;
}

export function fillBoxes(play: Play, victim: Fighter, boxes: number, isStun: boolean): void {
  const kills = stateOf(victim) !== "dead" && tracksAfter(victim, boxes, isStun).physical > lastBox(victim);
  const spared = kills && !play.mayKill(victim);
  const [before, name] = [stateOf(victim), named(victim)];
  const tracks = tracksAfter(victim, boxes, isStun);
  if (spared) tracks.physical = Math.min(tracks.physical, lastBox(victim));
  const overflow = isStun ? tracks.physical - victim.pools.physical : 0;
  Object.assign(victim.pools, tracks);
  settle(victim);
  if (overflow > 0) play.announce("A.3", msg("Step.overflow", { boxes: overflow }));
  if (spared) play.announce("A.3", msg("Step.spared", { name }));
  if (stateOf(victim) !== before) play.announce("A.3", msg(`Step.${stateOf(victim)}`, { name }));
}

function knockDown(play: Play, hit: Hit, level: number): void {
  const name = named(hit.victim);
  if (level < DEADLY) {
    const result = rollTest(play, "knockdown", knockdownTest(hit));
    const needed = level + 2;
    tellTests(play, "B.5", msg("Step.knockdown", { name, needed }), result);
    if (result.score >= needed) return;
    if (result.score > 0) return pushBack(play, hit);
  }
  if (has(hit.victim, "prone")) return;
  putEffect(hit.victim, "prone");
  play.announce("B.5", msg("Step.falls", { name }));
}

/** `staggered` is `fresh` until the fighter's next pass begins, and ends with that pass. */
function pushBack(play: Play, { by, victim }: Hit): void {
  const isStuck = play.fight.cornered[victim.id]?.includes(by.id) || has(victim, "snared");
  if (isStuck) putEffect(victim, "staggered", { fresh: true });
  else play.move(victim, "away", by, distance(play.fight, victim.id, by.id) + PUSH);
  play.announce("B.5", about(isStuck ? "Step.staggered" : "Step.pushed", victim));
}

function shock(play: Play, { victim, damage }: Hit): void {
  const attribute = victim.sheet.willpower > victim.sheet.body ? "willpower" : "body";
  const dice = termsOf({ [`Value.${attribute}`]: victim.sheet[attribute] });
  const tn = [...termsOf({ "Term.base": BASE_TN }), ...resistanceModifiers(victim)];
  const result = rollTest(play, "shock", { by: victim, dice, tn });
  const turns = damage.power - half(impactOf(victim)) - result.score;
  const name = named(victim);
  tellTests(play, "B.8", msg(turns > 0 ? "Step.shock" : "Step.shockResisted", { name }), result);
  const standing = effectOf(victim, "disoriented");
  if (turns <= 0 || (standing && (standing.turns ?? Infinity) >= turns)) return;
  putEffect(victim, "disoriented", { turns });
  play.announce("B.8", msg("Step.disoriented", { name, count: turns }));
}
