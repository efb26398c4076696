import type * as engine from "../engine/fight.ts";
import type { Play as EnginePlay } from "../engine/play.ts";
import type { DISCIPLINE_IDS } from "./profile.ts";

export type DisciplineId = (typeof DISCIPLINE_IDS)[number];

export interface Weapon extends engine.Gear {
  readonly damage: string;
  /** It hits from where its bearer stands. A record of format 1 does not say. */
  readonly ranged?: boolean;
}

export interface Percentile {
  sheet: { strength: number; agility: number; attack: number; armour: number; discipline: DisciplineId };
  gear: Weapon;
  pool: "wounds" | "oldWounds";
  settings: { bareHands: string; pointsPerWound: number };
  facts: object;
}

export type Fighter = engine.Fighter<Percentile>;
export type Fight = engine.Fight<Percentile>;
export type Play = EnginePlay<Percentile>;

/** The three attacks, each with its own column in the table of disciplines. */
export type Move = "attack" | "hold" | "throw";

export interface Attempt {
  move: Move;
  attacker: Fighter;
  target: Fighter;
  weapon: Weapon | undefined;
  /** Added to the chance of the attack, and to that of the parry. */
  modifier: number;
  defenceModifier: number;
}
