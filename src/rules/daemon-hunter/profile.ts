import type { Profile } from "../engine/profile.ts";
import { strip } from "./strip.ts";
import type { Sheet } from "./types.ts";
import { ZONES } from "./wounds/table.ts";

export const profile: Profile = {
  id: "daemon-hunter",
  rulesVersion: 2,
  words: "Hunter",
  actorTypes: { character: "character", enemy: "enemy" },
  itemTypes: ["weapon", "armour", "gear", "skill", "trait"],
  pools: [
    { id: "hp", initial: 30, max: 30 },
    { id: "acLost", initial: 0, harm: true },
  ],
  effects: [
    // 1.3
    { id: "dead", kind: "condition", icon: "death-skull" },
    { id: "down", kind: "condition", icon: "back-pain", derived: true },
    // 8
    { id: "prone", kind: "condition", icon: "falling" },
    { id: "shaken", kind: "condition", icon: "despair" },
    { id: "dazed", kind: "condition", icon: "knocked-out-stars" },
    { id: "unconscious", kind: "condition", icon: "sleepy" },
    { id: "coma", kind: "condition", icon: "coma" },
    { id: "blind", kind: "condition", icon: "blindfold" },
    { id: "held", kind: "condition", icon: "grab" },
    { id: "pinned", kind: "condition", icon: "oppression" },
    // 2.5: it shot while engaged.
    { id: "exposed", kind: "condition", icon: "slashed-shield" },
    // 7.1
    { id: "gutted", kind: "wound", icon: "internal-injury" },
    { id: "tornApart", kind: "wound", icon: "tearing" },
    { id: "heartPierced", kind: "wound", icon: "pierced-heart" },
    { id: "ribsCrushed", kind: "wound", icon: "ribcage" },
    { id: "armWounded", kind: "wound", icon: "arm-sling", sided: true },
    { id: "handBroken", kind: "wound", icon: "cut-palm", sided: true },
    { id: "legWounded", kind: "wound", icon: "knee-bandage", sided: true },
    { id: "footWounded", kind: "wound", icon: "nailed-foot", sided: true },
    { id: "beheaded", kind: "wound", icon: "decapitation" },
    { id: "throatOpened", kind: "wound", icon: "bleeding-wound" },
    { id: "skullShattered", kind: "wound", icon: "broken-skull" },
    { id: "skullFractured", kind: "wound", icon: "skull-crack" },
    { id: "eyeLost", kind: "wound", icon: "eyepatch", sided: true, onBothSides: "blind" },
    { id: "disfigured", kind: "wound", icon: "scar-wound" },
  ],
  settings: [
    { id: "scoreDivisor", kind: "number", initial: 5, min: 1, max: 100 },
    { id: "rerollInitiative", kind: "toggle", initial: true },
    { id: "shortRange", kind: "number", initial: 15, min: 3, max: 1000, decimals: true },
    { id: "slowRunBonus", kind: "number", initial: 2, min: 0, max: 20 },
    { id: "shooting", kind: "choice", initial: "shoot", choices: ["shoot", "fire"] },
    { id: "mediumRanges", kind: "number", initial: 3, min: 1, max: 100, decimals: true },
    { id: "requiredShort", kind: "number", initial: 10, min: 0, max: 100 },
    { id: "requiredMedium", kind: "number", initial: 15, min: 0, max: 100 },
    { id: "requiredLong", kind: "number", initial: 20, min: 0, max: 100 },
    { id: "requiredInMelee", kind: "number", initial: 4, min: 0, max: 100 },
    { id: "fallDice", kind: "dice", initial: "1d6" },
  ],
  defences: ["parry", "dodge", "none"],
  strip,
  counters: true,
  zones: ZONES,
  care: true,
  loot: true,
  checks: true,
  offers: { "Hunter.Push.pushed": "fall" },
  waiting: true,
  // 9
  tieBreak: (sheet) => (sheet as Sheet).bonuses.spd,
};
