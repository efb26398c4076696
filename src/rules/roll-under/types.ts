import type * as engine from "../engine/fight.ts";
import type { Play as EnginePlay } from "../engine/play.ts";
import type { Term } from "../engine/terms.ts";

export type Score = "courage" | "dexterity" | "strength" | "unarmed" | "illusionism" | "intrusion";

export interface Sheet extends Record<Score, number> {
  level: number;
  protection: number;
  lifeMax: number;
  /** Null unless set on the sheet. */
  attack: number | null;
  parry: number | null;
}

export interface RollUnder {
  sheet: Sheet;
  gear: engine.Gear;
  pool: "life" | "staminaSpent";
  settings: { baseDamage: string; strengthDivisor: number };
  facts: object;
}

export type Fighter = engine.Fighter<RollUnder>;
export type Fight = engine.Fight<RollUnder>;
export type Play = EnginePlay<RollUnder>;

/** What is given to a move from outside its own rule. */
export interface Given {
  /** To its first roll: the situational modifier, and the bonus of a feint. */
  modifiers: Term[];
  /** B.1: a feint has fooled the target. */
  fooled: boolean;
  /** To the target's defence. Its answer may change it. */
  defenceModifier: number;
}

/** One roll of the attack die, and what rides on it. */
export interface Blow {
  attacker: Fighter;
  target: Fighter;
  modifiers: Term[];
  /** Added to the damage, before percentages. */
  bonuses?: Term[];
  percent?: number;
  /** B.1: half a d6 is added to the damage. */
  feinted?: boolean;
  /** B.8: it does no damage of its own. */
  sweep?: boolean;
}
