import type { Profile, ValueSpec } from "../engine/profile.ts";
import { strip } from "./strip.ts";

const score = (id: string): ValueSpec => ({ id, kind: "number", initial: 10, min: 0, max: 99 });

export const profile: Profile = {
  id: "roll-under",
  rulesVersion: 2,
  words: "RollUnder",
  actorTypes: { character: "rollUnderCharacter", enemy: "rollUnderEnemy" },
  itemTypes: [],
  pools: [
    { id: "life", initial: 30, max: 30 },
    // Stamina follows Life and Strength, so only what has been spent of it is stored.
    { id: "staminaSpent", initial: 0, harm: true },
  ],
  effects: [
    { id: "locked", kind: "condition", icon: "grab" },
    { id: "choked", kind: "condition", icon: "slipknot" },
    { id: "sprained", kind: "wound", icon: "arm-sling" },
    { id: "broken", kind: "wound", icon: "broken-bone" },
    { id: "unconscious", kind: "condition", icon: "night-sleep" },
    { id: "down", kind: "condition", icon: "knockout", derived: true },
    { id: "dead", kind: "condition", icon: "death-skull" },
  ],
  settings: [
    { id: "baseDamage", kind: "dice", initial: "1d6" },
    { id: "strengthDivisor", kind: "number", initial: 2, min: 1, max: 10 },
  ],
  defences: ["parry", "lockParry", "throw", "acrobatics", "none"],
  strip,
  blowDice: ["feintDamage"],
  tieBreak: (sheet) => (sheet as { dexterity: number }).dexterity,
  form: {
    groups: [
      {
        id: "qualities",
        values: [
          ...["courage", "dexterity", "strength"].map(score),
          { id: "level", kind: "number", initial: 1, min: 0, max: 99 },
        ],
      },
      { id: "aptitudes", values: ["unarmed", "illusionism", "intrusion"].map(score) },
      {
        id: "combat",
        values: [
          { id: "protection", kind: "number", initial: 0, min: 0, max: 99 },
          { id: "attack", kind: "optionalNumber" },
          { id: "parry", kind: "optionalNumber" },
        ],
      },
    ],
    items: {},
  },
};
