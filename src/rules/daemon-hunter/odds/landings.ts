/** The chances of each way in which an attack can land, over every pair of d20s (3.3 to 3.6). */
import { sumOf } from "../../engine/terms.ts";
import type { Attack } from "../blow/attack.ts";
import { confirms, DIVINE, threatOf } from "../blow/criticals.ts";
import { type Defence, UNDEFENDED_TOTAL } from "../blow/defence.ts";
import { cellAt, UNDEFENDED } from "../blow/lead.ts";
import { leadOf } from "../blow/natural-rolls.ts";
import { strengthTerms } from "../round/strength-contests.ts";
import type { AttackWeapon, DefenceKind } from "../types.ts";
import { chanceToLead } from "./chances.ts";
import { remembered } from "./memory.ts";

/** What the damage roll depends on. */
export interface Landing {
  graze: boolean;
  extra: boolean;
  level: number;
}

const LEVELS = DIVINE + 1;

/** Every level without the extra d6, every level with it, then the graze. */
export const LANDINGS: readonly Landing[] = [
  ...[false, true].flatMap((extra) => Array.from({ length: LEVELS }, (_, level) => ({ graze: false, extra, level }))),
  { graze: true, extra: false, level: 0 },
];
const GRAZE = LANDINGS.length - 1;

/** The chance of each of `LANDINGS`. */
export interface Landings {
  /** The attack's terms less the defence's. */
  edge: number;
  all: Float64Array;
  /** The same for each difference between the two dice, from `LEAST_DIFFERENCE` up, one after the other. */
  byDifference: Float64Array;
}

const LEAST_DIFFERENCE = 2 - 20;
const DIFFERENCES = 20 - LEAST_DIFFERENCE + 1;

function edgeOf(attack: Attack, defence: Defence | null): number {
  if (!defence) return sumOf(attack.terms) - UNDEFENDED_TOTAL;
  const guard = defence.kind === "parry" ? attack.guard : 0;
  return sumOf(attack.terms) + guard - sumOf(defence.terms);
}

/** The chance of each level once a blow threatens. @param edge the confirming roll's terms less the defence total. */
function levelChances(edge: number, critical: number): number[] {
  let confirmed = 0;
  let chained = 0;
  for (let die = 1; die <= 20; die++) {
    if (!confirms(die, die + edge)) continue;
    confirmed += 1 / 20;
    if (die >= critical) chained += 1 / 20;
  }
  const chances = [1 - confirmed];
  for (let level = 1, reached = confirmed; level <= DIVINE; level++, reached *= chained) {
    chances.push(level < DIVINE ? reached * (1 - chained) : reached);
  }
  return chances;
}

function noLandings(edge: number): Landings {
  return {
    edge,
    all: new Float64Array(LANDINGS.length),
    byDifference: new Float64Array(DIFFERENCES * LANDINGS.length),
  };
}

function add({ all, byDifference }: Landings, difference: number, landing: number, chance: number): void {
  const index = (difference - LEAST_DIFFERENCE) * LANDINGS.length + landing;
  byDifference[index] = (byDifference[index] ?? 0) + chance;
  all[landing] = (all[landing] ?? 0) + chance;
}

/** @param might the attacker's Strength terms less the defender's, for a contest. */
function countLandings(kind: DefenceKind | null, edge: number, might: number, threat: number, critical: number) {
  const landings = noLandings(edge);
  const winsContest = chanceToLead([{ label: "", value: might }], []);
  // With no defence there is no second die: it counts as 0.
  const [first, last, each] = kind ? [1, 20, 1 / 400] : [0, 0, 1 / 20];
  for (let defenceDie = first; defenceDie <= last; defenceDie++) {
    const levels = levelChances(edge - defenceDie, critical);
    for (let die = 2; die <= 20; die++) {
      const difference = die - defenceDie;
      const { result, extra } = kind ? cellAt(kind, leadOf(die, defenceDie, difference + edge)) : UNDEFENDED;
      if (result === "graze") add(landings, difference, GRAZE, each);
      if (result !== "lands" && result !== "contest") continue;
      const chance = result === "contest" ? each * winsContest : each;
      const plain = extra ? LEVELS : 0;
      if (die < threat) add(landings, difference, plain, chance);
      else
        for (let level = 0; level < LEVELS; level++)
          add(landings, difference, plain + level, chance * (levels[level] ?? 0));
    }
  }
  return landings;
}

/** Of a shot or a throw. @param edge its terms less the required value. */
export function landingsAtRange({ critical }: AttackWeapon, edge: number, hits: (die: number) => boolean): Landings {
  const landings = noLandings(edge);
  for (let die = 2; die <= 20; die++) {
    if (!hits(die)) continue;
    const levels = die < critical ? [1] : levelChances(edge, critical);
    levels.forEach((chance, level) => add(landings, die, level, chance / 20));
  }
  return landings;
}

const knownLandings = remembered(countLandings);

export function landingsOf(attack: Attack, defence: Defence | null): Landings {
  const { by, target, weapon } = attack;
  const kind = defence?.kind ?? null;
  const might = kind === "parry" ? sumOf(strengthTerms(by)) - sumOf(strengthTerms(target)) : 0;
  return knownLandings(kind, edgeOf(attack, defence), might, threatOf(attack), weapon.critical);
}

/** How many of the marks a figure is strictly above. */
export function rankOf(figure: number, marks: readonly number[]): number {
  return marks.filter((mark) => figure > mark).length;
}

/**
 * @param marks the margins of 7.1 that matter, in rising order.
 * @returns for each rank of the margin among the marks, the chance of each of `LANDINGS`.
 */
export function byRank({ edge, all, byDifference }: Landings, marks: readonly number[]): Float64Array[] {
  if (marks.length === 0) return [all];
  const ranks = Array.from({ length: marks.length + 1 }, () => new Float64Array(LANDINGS.length));
  for (let index = 0; index < DIFFERENCES; index++) {
    const chances = ranks[rankOf(LEAST_DIFFERENCE + index + edge, marks)] as Float64Array;
    for (let landing = 0; landing < LANDINGS.length; landing++) {
      chances[landing] = (chances[landing] ?? 0) + (byDifference[index * LANDINGS.length + landing] ?? 0);
    }
  }
  return ranks;
}

/** Section 6: the chance that a manoeuvre's attack leads by `lead` or more, or meets no defence. */
export function chanceToConnect(attack: Attack, defence: Defence | null, lead = 1): number {
  if (!defence) return 19 / 20;
  const edge = edgeOf(attack, defence);
  let pairs = 0;
  for (let die = 2; die <= 20; die++) {
    for (let defenceDie = 1; defenceDie <= 20; defenceDie++) {
      if (leadOf(die, defenceDie, die + edge - defenceDie) >= lead) pairs++;
    }
  }
  return pairs / 400;
}
