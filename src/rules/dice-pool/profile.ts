import type { Profile, ValueSpec } from "../engine/profile.ts";
import { strip } from "./strip.ts";

export const TRACK = 10;
export const LEVELS = ["L", "M", "S", "D"] as const;
export const KINDS = ["blade", "club", "stunBaton", "whip", "monowhip", "other"] as const;
export const SKILLS = ["unarmed", "edged", "clubs", "whips", "implants"] as const;
const ATTRIBUTES = ["body", "quickness", "strength", "intelligence", "willpower"];

const figure = (id: string, initial: number, min = 0, max = 20): ValueSpec => ({
  id,
  kind: "number",
  initial,
  min,
  max,
});
const toggle = (id: string, initial = false): ValueSpec => ({ id, kind: "toggle", initial });

/** Ruling: how far a melee extends, in metres, both to strike and to be counted in it. */
export const MELEE = 3;

export const profile: Profile = {
  id: "dice-pool",
  rulesVersion: 2,
  bystanderMetres: MELEE,
  words: "DicePool",
  actorTypes: { character: "dicePoolCharacter", enemy: "dicePoolEnemy" },
  itemTypes: ["dicePoolWeapon", "dicePoolArmour"],
  pools: [
    { id: "physical", initial: 0, max: TRACK, harm: true },
    { id: "stun", initial: 0, max: TRACK, harm: true },
  ],
  effects: [
    { id: "dead", kind: "condition", icon: "death-skull" },
    { id: "down", kind: "condition", icon: "knockout", derived: true },
    { id: "prone", kind: "condition", icon: "falling" },
    { id: "staggered", kind: "condition", icon: "brick-wall" },
    { id: "disoriented", kind: "condition", icon: "electric", measure: "turns" },
    { id: "snared", kind: "condition", icon: "lasso" },
  ],
  settings: [],
  defences: ["counter", "full"],
  strip,
  blowDice: ["resist"],
  form: {
    groups: [
      { id: "attributes", values: ATTRIBUTES.map((id) => figure(id, 4, 1)) },
      { id: "skills", values: [...SKILLS.map((id) => figure(id, 4)), figure("offHand", 0)] },
      {
        id: "edges",
        values: [
          figure("initiativeDice", 1, 1, 10),
          figure("bonusDice", 0),
          figure("offHandBonus", 0),
          toggle("troll"),
        ],
      },
    ],
    items: {
      dicePoolWeapon: {
        usedAt: "hand",
        icon: "katana",
        values: [
          { id: "kind", kind: "choice", initial: "blade", choices: KINDS },
          { id: "skill", kind: "choice", initial: "edged", choices: SKILLS },
          figure("reach", 0, 0, 5),
          figure("power", 0, -10, 50),
          toggle("addsStrength", true),
          { id: "level", kind: "choice", initial: "M", choices: LEVELS },
          toggle("stunDamage"),
          toggle("secondary"),
          toggle("pair"),
        ],
      },
      dicePoolArmour: { usedAt: "worn", icon: "kevlar-vest", values: [figure("impact", 0)] },
    },
  },
};
