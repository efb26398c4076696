import type { Profile, ValueSpec } from "../engine/profile.ts";
import { strip } from "./strip.ts";

export const MAKES = ["poor", "normal", "good"] as const;
export const WEAPON_STATES = ["damaged", "usable", "new"] as const;
export const ARMOUR_STATES = ["tattered", "torn", ...WEAPON_STATES] as const;

const figure = (id: string, initial: number): ValueSpec => ({ id, kind: "number", initial, min: 0, max: 9999 });
const quality = (states: readonly string[]): ValueSpec[] => [
  { id: "make", kind: "choice", initial: "normal", choices: MAKES },
  { id: "state", kind: "choice", initial: "usable", choices: states },
];

export const profile: Profile = {
  id: "diceless",
  rulesVersion: 2,
  words: "Diceless",
  actorTypes: { character: "dicelessCharacter", enemy: "dicelessEnemy" },
  itemTypes: ["dicelessWeapon", "dicelessArmour"],
  pools: [{ id: "health", initial: 100, max: 100 }],
  effects: [
    { id: "dead", kind: "condition", icon: "death-skull" },
    { id: "down", kind: "condition", icon: "knockout", derived: true },
    { id: "unbalanced", kind: "condition", icon: "falling", measure: "amount" },
    { id: "immobilised", kind: "condition", icon: "grab", measure: "amount" },
    { id: "stunned", kind: "condition", icon: "knocked-out-stars", measure: "amount" },
  ],
  settings: [],
  defences: [],
  strip,
  diceless: true,
  form: {
    groups: [{ id: "values", values: ["strength", "speed", "toughness", "precision"].map((id) => figure(id, 20)) }],
    items: {
      dicelessWeapon: {
        usedAt: "hand",
        icon: "broadsword",
        values: [
          ...["slashing", "piercing", "blunt"].map((id) => figure(id, 0)),
          ...quality(WEAPON_STATES),
          { id: "ranged", kind: "toggle", initial: false },
        ],
      },
      dicelessArmour: {
        usedAt: "worn",
        icon: "leather-armor",
        values: [figure("solidity", 0), figure("rigidity", 0), ...quality(ARMOUR_STATES)],
      },
    },
  },
};
