import type * as engine from "../engine/fight.ts";
import type { Play as EnginePlay } from "../engine/play.ts";
import type { KINDS, LEVELS, SKILLS } from "./profile.ts";

export type Level = (typeof LEVELS)[number];
export type Kind = (typeof KINDS)[number];
export type Skill = (typeof SKILLS)[number];
export type Attribute = "body" | "quickness" | "strength" | "intelligence" | "willpower";

export interface Sheet extends Record<Attribute | Skill, number> {
  /** 0 for a fighter without the Off-hand skill. */
  offHand: number;
  initiativeDice: number;
  bonusDice: number;
  offHandBonus: number;
  troll: boolean;
  /** The boxes of each track. A case gives none. */
  physicalMax?: number;
  stunMax?: number;
}

export interface Weapon extends engine.Gear {
  type: "dicePoolWeapon";
  kind: Kind;
  skill: Skill;
  reach: number;
  power: number;
  addsStrength: boolean;
  level: Level;
  stunDamage: boolean;
  /** It can be the second of two weapons. */
  secondary: boolean;
  /** A pair of implanted razors or spurs. */
  pair: boolean;
}

export interface Armour extends engine.Gear {
  type: "dicePoolArmour";
  impact: number;
}

export interface DicePool {
  sheet: Sheet;
  gear: Weapon | Armour;
  pool: "physical" | "stun";
  settings: object;
  /** The last fighter to be hit. */
  facts: { victim: string };
}

export type Fight = engine.Fight<DicePool>;
export type Fighter = engine.Fighter<DicePool>;
export type Play = EnginePlay<DicePool>;
