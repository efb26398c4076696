import type { Profile } from "../engine/profile.ts";
import { strip } from "./strip.ts";

export const DISCIPLINE_IDS = [
  "none",
  "jiuJitsu",
  "judo",
  "karate",
  "aikido",
  "taiChi",
  "boxing",
  "wrestling",
  "proWrestling",
] as const;

export const profile: Profile = {
  id: "percentile",
  rulesVersion: 2,
  words: "Percentile",
  actorTypes: { character: "percentileCharacter", enemy: "percentileEnemy" },
  itemTypes: ["percentileWeapon"],
  pools: [
    { id: "wounds", initial: 0, max: 6, fixed: true, harm: true },
    // Wounds outlast a fight and their penalty does not, so those of earlier fights are counted apart.
    { id: "oldWounds", initial: 0, harm: true },
  ],
  effects: [
    { id: "stunned", kind: "condition", icon: "knocked-out-stars", measure: "turns" },
    { id: "prone", kind: "condition", icon: "falling" },
    { id: "held", kind: "condition", icon: "grab" },
    { id: "paralysed", kind: "condition", icon: "manacles" },
    { id: "unconscious", kind: "condition", icon: "night-sleep" },
    { id: "coma", kind: "condition", icon: "coma" },
    { id: "dead", kind: "condition", icon: "death-skull" },
  ],
  settings: [
    { id: "bareHands", kind: "dice", initial: "1d4" },
    { id: "pointsPerWound", kind: "number", initial: 4, min: 1, max: 20 },
  ],
  defences: ["parry", "none"],
  strip,
  tieBreak: (sheet) => (sheet as { agility: number }).agility,
  form: {
    groups: [
      {
        id: "characteristics",
        values: [
          { id: "strength", kind: "number", initial: 10, min: 0, max: 20 },
          { id: "agility", kind: "number", initial: 10, min: 0, max: 20 },
        ],
      },
      {
        id: "combat",
        values: [
          { id: "attack", kind: "number", initial: 50, min: 0, max: 200 },
          { id: "armour", kind: "number", initial: 0, min: 0, max: 99 },
          { id: "discipline", kind: "choice", initial: "none", choices: DISCIPLINE_IDS },
        ],
      },
    ],
    items: {
      percentileWeapon: {
        usedAt: "hand",
        icon: "baton",
        values: [
          { id: "damage", kind: "dice", initial: "1d6" },
          { id: "ranged", kind: "toggle", initial: false },
        ],
      },
    },
  },
};
