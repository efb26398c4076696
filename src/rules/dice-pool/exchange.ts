/** B.1 to B.3: the two tests of one exchange of blows, before pool dice. */
import type { FieldValues } from "../engine/field.ts";
import { distance } from "../engine/fight.ts";
import { has, stateOf } from "../engine/fighter.ts";
import { sumOf, type Term } from "../engine/terms.ts";
import { type Arms, armsOf } from "./arms.ts";
import { MIN_TN } from "./chances.ts";
import { modifiers, poolLeft } from "./fighter.ts";
import { option, termsOf } from "./messages.ts";
import { MELEE } from "./profile.ts";
import type { Test } from "./rolls.ts";
import type { Fight, Fighter } from "./types.ts";

export const BASE_TN = 4;
const MAX_EXTRA_FIGHTERS = 4;
const BARE_AGAINST: Partial<Record<Arms["kind"], number>> = { blade: 2, stunBaton: 2, club: 1 };

export const REACH_USES = ["own", "other"] as const;

/** B.2: what the tokens cannot tell. */
const INFERIOR = option.toggle("inferior", { more: true });
const INFERIOR_OPPOSED = option.toggle("inferiorOpposed", { more: true });
const RANGE = { min: -20, max: 20 };
const MODIFIER = option.number("modifier", { ...RANGE, more: true });
export const MODIFIER_OPPOSED = option.number("modifierOpposed", { ...RANGE, more: true });
export const ANSWER_MODIFIER = option.answerModifier(RANGE);
const VISIBILITY = option.number("visibility", { min: 0, max: 8, more: true });
export const BARRIER = option.number("barrier", { min: 0, max: 50, more: true });

export const CIRCUMSTANCES = [INFERIOR, INFERIOR_OPPOSED, MODIFIER, MODIFIER_OPPOSED, VISIBILITY, BARRIER];

export interface Exchange {
  fight: Fight;
  attacker: Fighter;
  defender: Fighter;
  /** The values of the circumstances. */
  options: FieldValues;
  /** What the attacker fights with. It is read again after each question. */
  arms(): Arms;
  /** The pool dice that the attacker asks for. */
  pool: number;
  /** What the attacker does with a longer reach. */
  attackerReach?: string;
  /** The attacks already made in this action. */
  index: number;
  snare: boolean;
  /** What the defender does with a longer reach. */
  defenderReach?: string;
}

export interface Side extends Test {
  tn: Term[];
  arms: Arms;
  /** The most pool dice that it can add now. */
  poolOpen: number;
}

export interface Sides {
  attack: Side;
  defence: Side;
  /** What the fighter with the longer reach does with it. */
  reachUse: string;
}

export function sidesOf(exchange: Exchange): Sides {
  const { fight, attacker, defender, index } = exchange;
  const [mine, theirs] = [exchange.arms(), armsOf(defender)];
  const [friends, foes] = [extraFighters(fight, attacker, defender), extraFighters(fight, defender, attacker)];
  const visibility = VISIBILITY.of(exchange);
  const attack = sideOf(attacker, mine, defender, theirs, INFERIOR.of(exchange), {
    "Term.modifier": MODIFIER.of(exchange),
    "Term.furtherAttack": 2 * index,
    "Term.friends": -friends,
    "Term.foes": foes,
    "Term.visibility": visibility,
  });
  const defence = sideOf(defender, theirs, attacker, mine, INFERIOR_OPPOSED.of(exchange), {
    "Term.modifier": MODIFIER_OPPOSED.of(exchange),
    "Term.friends": -foes,
    "Term.foes": friends,
    "Term.visibility": visibility,
  });
  // Ruling: a fighter who is out of the fight does not defend.
  if (stateOf(defender) !== "up") Object.assign(defence, { dice: [], poolOpen: 0, arms: { ...theirs, reach: 0 } });
  const reachUse =
    attack.arms.reach > defence.arms.reach
      ? useReach(attack, defence, exchange.attackerReach)
      : useReach(defence, attack, exchange.defenderReach);
  return { attack, defence, reachUse };
}

export function attackPool({ pool }: Exchange, attack: Side): number {
  return Math.min(pool, attack.poolOpen);
}

export function withPool<T extends Test>(test: T, pool: number): T {
  return { ...test, dice: [...test.dice, ...termsOf({ "Term.pool": pool })] };
}

export function withModifier(test: Test, modifier: number): Test {
  return { ...test, tn: [...test.tn, ...termsOf({ "Term.situation": modifier })] };
}

/** The modifier that comes with the defender's answer replaces the one declared for it. */
export function asAnswered(exchange: Exchange, fields?: FieldValues): Exchange {
  if (!fields) return exchange;
  return { ...exchange, options: { ...exchange.options, [MODIFIER_OPPOSED.id]: ANSWER_MODIFIER.of(fields) } };
}

/** B.4. */
export function dodgeTest(by: Fighter, pool: number): Test {
  return withPool({ by, dice: [], tn: [...termsOf({ "Term.base": BASE_TN }), ...modifiers(by)] }, pool);
}

function sideOf(
  by: Fighter,
  arms: Arms,
  opponent: Fighter,
  against: Arms,
  inferior: boolean,
  circumstances: Record<string, number>,
): Side {
  const tn = termsOf({
    "Term.base": BASE_TN,
    "Term.opponentProne": has(opponent, "prone") ? -2 : 0,
    "Term.inferior": Number(inferior || has(by, "snared")),
    "Term.bareHands": arms.kind === "bare" ? (BARE_AGAINST[against.kind] ?? 0) : 0,
    "Term.clumsy": arms.clumsy ? 4 : 0,
    ...circumstances,
  });
  const poolOpen = Math.min(arms.poolCap, poolLeft(by));
  return { by, arms, dice: arms.dice, tn: [...tn, ...modifiers(by)], poolOpen };
}

/** B.2: the fighter's allies who are up, and in melee with either of the two. */
function extraFighters(fight: Fight, fighter: Fighter, opponent: Fighter): number {
  if (fighter.side === opponent.side) return 0;
  const isNear = ({ id }: Fighter) =>
    Math.min(distance(fight, id, fighter.id), distance(fight, id, opponent.id)) <= MELEE;
  const allies = fight.fighters.filter(
    (other) => other !== fighter && other.side === fighter.side && stateOf(other) === "up" && isNear(other),
  );
  return Math.min(MAX_EXTRA_FIGHTERS, allies.length);
}

/** B.3. Left to itself, a fighter lowers its own TN unless some of its reach would be lost below 2. */
function useReach(longer: Side, shorter: Side, chosen: string | undefined): string {
  const lead = longer.arms.reach - shorter.arms.reach;
  const use = REACH_USES.find((id) => id === chosen) ?? (sumOf(longer.tn) - lead >= MIN_TN ? "own" : "other");
  if (use === "own") longer.tn.push(...termsOf({ "Term.reach": -lead }));
  else shorter.tn.push(...termsOf({ "Term.opponentReach": lead }));
  return use;
}
