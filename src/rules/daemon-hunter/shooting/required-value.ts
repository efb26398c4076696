/** 10.2: what a shot and a throw share: the required value, the roll against it, and what forbids them. */
import { sumWithoutDice } from "../../engine/account.ts";
import type { Draft, Refusal } from "../../engine/action.ts";
import { D20 } from "../../engine/dice.ts";
import { distance, isMeasured } from "../../engine/fight.ts";
import { has } from "../../engine/fighter.ts";
import type { Odds } from "../../engine/odds.ts";
import type { Rolled } from "../../engine/play.ts";
import { sumOf, type Term } from "../../engine/terms.ts";
import { AIM_OPTIONS, type Blow, openAttack } from "../blow/attack.ts";
import { DAMAGE_DICE } from "../blow/damage.ts";
import { UNDEFENDED } from "../blow/lead.ts";
import { PIERCE_DICE } from "../blow/pierce.ts";
import { land } from "../blow/sequence.ts";
import { HELD } from "../manoeuvres/holds.ts";
import type { Attempt } from "../manoeuvres/manoeuvre.ts";
import { about, between, msg, option, refuse, term } from "../messages.ts";
import { oddsOfLandings } from "../odds/blow.ts";
import { landingsAtRange } from "../odds/landings.ts";
import { spendBlow } from "../round/allowances.ts";
import { ENGAGED } from "../round/engagement.ts";
import type { DaemonHunter, Fighter, Play } from "../types.ts";
import { WOUND_DICE } from "../wounds/aimed-blows.ts";
import { rouse } from "../wounds/conditions.ts";

/** The conditions that leave neither action nor defence. So does `held`. */
const OUT_OF_ACTION = ["dead", "down", "coma", "unconscious"];
/** Within this many metres of a target that is out of action, only a natural 1 misses. */
const POINT_BLANK = 3;

type Aiming = Draft<DaemonHunter>;

const isOnMap = ({ fight, by, target }: Aiming) => !target || isMeasured(fight, by.id, target.id);

/** With no map to measure on, the attacker says how far the target is. */
const METRES = option.number("metres", { min: 1, max: 10_000, initial: 1 });
/** For a melee that no map shows. */
const CROWDED = option.toggle("crowded", { shown: (draft: Aiming) => !isOnMap(draft) });

export const RANGED_OPTIONS = [
  { ...METRES, fields: (draft: Aiming) => (isOnMap(draft) ? [] : METRES.fields(draft)) },
  CROWDED,
  ...AIM_OPTIONS,
];

export const RANGED_DICE = ["shot", "confirm", ...PIERCE_DICE, ...DAMAGE_DICE, ...WOUND_DICE, "release"];

function metresOf(attempt: Attempt): number {
  return isOnMap(attempt) ? distance(attempt.fight, attempt.by.id, attempt.target.id) : METRES.of(attempt);
}

/** Not the attacker's own victim, since a holder who shoots lets go. */
function isOutOfAction({ by }: Attempt, fighter: Fighter): boolean {
  const held = HELD.on(fighter);
  return OUT_OF_ACTION.some((id) => has(fighter, id)) || (held !== undefined && held.holder !== by.id);
}

/** The fighters besides the two that are engaged with one of them. One that is out of action engages nobody. */
function othersEngagedWith(attempt: Attempt, fighter: Fighter): Fighter[] {
  const { fight, by, target } = attempt;
  const isNear = ({ id }: Fighter) => isMeasured(fight, fighter.id, id) && distance(fight, fighter.id, id) < ENGAGED;
  if (isOutOfAction(attempt, fighter)) return [];
  return fight.fighters.filter(
    (other) => other !== by && other !== target && isNear(other) && !isOutOfAction(attempt, other),
  );
}

/** The first other enemy engaged with the attacker, and the first of its allies engaged with the target. */
function bystandersOf(attempt: Attempt) {
  const { by, target } = attempt;
  return {
    enemy: othersEngagedWith(attempt, by).find(({ side }) => side !== by.side),
    ally: othersEngagedWith(attempt, target).find(({ side }) => side === by.side),
  };
}

/** With its target, or with any other enemy. */
export function isAttackerEngaged(attempt: Attempt): boolean {
  return (metresOf(attempt) < ENGAGED && !isOutOfAction(attempt, attempt.target)) || !!bystandersOf(attempt).enemy;
}

function isInMelee(attempt: Attempt): boolean {
  return CROWDED.of(attempt) || isAttackerEngaged(attempt) || !!bystandersOf(attempt).ally;
}

function requiredTerms(attempt: Attempt): Term[] {
  const { shortRange, mediumRanges, requiredShort, requiredMedium, requiredLong, requiredInMelee } =
    attempt.fight.settings;
  const metres = metresOf(attempt);
  const inMelee = term("Term.inMelee", isInMelee(attempt) ? requiredInMelee : 0);
  if (metres <= shortRange) return [...term("Term.shortRange", requiredShort), ...inMelee];
  if (metres <= shortRange * mediumRanges) return [...term("Term.mediumRange", requiredMedium), ...inMelee];
  return [...term("Term.longRange", requiredLong), ...inMelee];
}

function isSure(attempt: Attempt): boolean {
  return isOutOfAction(attempt, attempt.target) && metresOf(attempt) <= POINT_BLANK;
}

/** @param margin the total less the required value. */
function hits(die: number, margin: number, sure: boolean): boolean {
  return die !== 1 && (die === 20 || margin > 0 || sure);
}

/** @param range in metres. */
export function cannotAimAt(attempt: Attempt, range: number): Refusal | null {
  const { fight, by, target } = attempt;
  const metres = metresOf(attempt);
  if (has(by, "blind")) return refuse("blind", by);
  if (metres > range) return refuse("outOfRange", target, { metres: Math.round(metres * 10) / 10, range });
  return fight.walledOff?.[by.id]?.includes(target.id) ? refuse("walledOff", target) : null;
}

/** It costs one blow, outside the limit of two opponents. */
export function beginAtRange(play: Play, title: string, shot: Blow): void {
  spendBlow(play.fight, shot.by);
  openAttack(play, title, shot);
}

function verdictOn({ die }: Rolled, margin: number, sure: boolean): string {
  if (die === 1) return "Required.fumble";
  if (margin > 0) return "Required.beaten";
  return die === 20 ? "Required.natural" : sure ? "Required.sure" : "Required.short";
}

/** There is no defence, and table 3.5 is not used. A hit goes on as a blow does, from 3.6. */
export function resolveAtRange(play: Play, attempt: Attempt, shot: Blow): void {
  const { by, target, weapon } = shot;
  const required = { ...sumWithoutDice(msg("Total.required"), target, requiredTerms(attempt)), public: true };
  for (const one of Object.values(bystandersOf(attempt))) if (one) (play.facts.bystanders ??= []).push(one.id);
  const attack = play.roll("shot", D20, by, shot.terms);
  const [margin, sure] = [attack.total - required.total, isSure(attempt)];
  const told = weapon.kind === "shot" ? attack : { ...attack, name: "thrown" };
  play.tell("10.2", about(verdictOn(attack, margin, sure), by, { required: required.total }), told, required);
  if (attack.die !== 1) rouse(play, target);
  if (hits(attack.die, margin, sure)) land(play, shot, { attack, defenceTotal: required.total }, UNDEFENDED);
  else play.conclude(between(weapon.kind === "shot" ? "Shot.missed" : "Thrown.missed", by, target), "miss");
}

export function oddsAtRange(attempt: Attempt, shot: Blow): Odds {
  const required = sumOf(requiredTerms(attempt));
  const [edge, sure] = [sumOf(shot.terms) - required, isSure(attempt)];
  const landings = landingsAtRange(shot.weapon, edge, (die) => hits(die, die + edge, sure));
  return { ...oddsOfLandings(shot, landings), required };
}
