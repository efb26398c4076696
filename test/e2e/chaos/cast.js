// Who sits at the chaos table, and who fights on it in each ruleset.
import { actorData } from "../support/fighters.js";

export const GMS = ["GM", "Assistant"];
export const PLAYERS = ["Alice", "Bob", "Cleo", "Dan"];
export const USERS = [{ name: "GM", role: "gm" }, { name: "Assistant", role: "assistant" }, ...PLAYERS];
export const SCENES = ["Arena", "Cellar"];

const SKILLS = {
  lightWeapons: 8,
  heavyWeapons: 8,
  firearms: 4,
  unarmed: 12,
  parry: 2,
  dodge: 2,
  executioner: 1,
  whirlwind: 3,
  stunningBlows: 2,
  taunt: 2,
  medicine: 1,
};
const SWORD = { id: "sword", form: "sword", damage: "1d8+2", critical: 18 };
const MACE = { id: "mace", form: "blunt", damage: "1d8+2" };
const KNIFE = { id: "knife", form: "knife", size: 1, damage: "1d4", place: "carried" };
const GREATAXE = { id: "greataxe", class: "heavy", form: "axe", hands: 2, size: 3, damage: "2d6+2" };
const RIFLE = { id: "rifle", class: "firearm", hands: 2, damage: "1d6", bayonet: "1d8", magazine: 3 };
const ASKS = { defence: "ask", counters: "ask" };

function hunter(hp, weapons, more) {
  return { hp, weapons, bonuses: { str: 3 }, skills: SKILLS, armour: [{ slot: "body", ac: 3 }], ...more };
}

/** The fighters of a ruleset that describes its own values. @param weapon the `system` of what each holds, if anything. */
function described(prefix, system, weapon) {
  const items = weapon
    ? [{ _id: "weapon0000000000", type: `${prefix}Weapon`, name: "weapon", system: { place: "hand", ...weapon } }]
    : [];
  const character = { type: `${prefix}Character`, system, items };
  const enemy = { ...character, type: `${prefix}Enemy` };
  const fighters = { Ann: character, Bors: character, Cyn: character, Dag: character };
  return { ...fighters, Orc: { ...enemy, orders: { defence: prefix === "diceless" ? "best" : "ask" } }, Ghoul: enemy };
}

/**
 * - `pools`: the most that each can hold: its own `max`, a number, or null where the rules work it out. Users edit the first.
 * - `isDown`: whether a fighter must have `down`.
 * - `condition`: the one that users toggle by hand.
 * - `modifier`: the step of the bonus that attacks are given.
 * - `attacks`, `chores`: drawn evenly. `aim` and `steal` are a strike and a disarm with options.
 */
export const RULESETS = {
  "daemon-hunter": {
    fighters: {
      Ann: hunter(60, [SWORD, KNIFE]),
      Bors: hunter(60, [GREATAXE]),
      Cyn: hunter(60, [RIFLE, KNIFE]),
      Dag: hunter(60, [MACE], { orders: { realDice: true } }),
      // Their copies carry weapons with the same ids, which is the hard case for a theft.
      Orc: hunter(35, [SWORD, KNIFE], { orders: ASKS }),
      Ghoul: hunter(25, [MACE]),
    },
    pools: { hp: "max", acLost: Infinity },
    isDown: ({ hp }, isDead) => hp === 0 && !isDead,
    condition: "prone",
    // prettier-ignore
    attacks: [
      "strike", "strike", "strike", "aim", "aim", "aim", "disarm", "steal", "steal", "steal", "charge", "leap", "tackle",
      "whirlwind", "stun", "sweep", "judo", "powerThrow", "cutThroat", "strangle", "bayonet", "shoot", "shoot", "throw", "taunt",
    ],
    chores: ["reload", "letGo"],
    modifier: 8,
  },
  "dice-pool": {
    fighters: described("dicePool", { body: 6, initiativeDice: 3 }, { kind: "whip", skill: "whips", level: "L" }),
    pools: { physical: Infinity, stun: "max" },
    isDown: ({ physical, stun }, isDead) => (physical >= 10 || stun >= 10) && !isDead,
    condition: "prone",
    attacks: ["attack", "attack", "attack", "snare"],
    chores: ["breakFree"],
  },
  diceless: {
    fighters: described("diceless", { strength: 35 }, { slashing: 5, piercing: 5, blunt: 5 }),
    pools: { health: "max" },
    isDown: ({ health }) => health === 0,
    condition: "unbalanced",
    attacks: ["punch", "unbalance", "immobilise", "keepHold", "slash", "thrust", "bash", "stun", "throw"],
    chores: ["stand"],
  },
  percentile: {
    fighters: described("percentile", { attack: 70, strength: 16, discipline: "judo" }, { damage: "1d6" }),
    pools: { wounds: Infinity, oldWounds: null },
    isDown: () => false,
    condition: "prone",
    attacks: ["attack", "attack", "hold", "throw"],
    chores: ["release"],
    modifier: 10,
  },
  "roll-under": {
    fighters: described("rollUnder", { unarmed: 14 }),
    pools: { life: "max", staminaSpent: null },
    isDown: ({ life }) => life === 0,
    condition: "sprained",
    attacks: [
      "attack",
      "attack",
      "jump",
      "spin",
      "sweep",
      "choke",
      "lock",
      "throw",
      "feint",
      "press",
      "press",
      "release",
    ],
    chores: ["resist"],
    modifier: 2,
  },
};

/** The sidebar's enemies, of which every unlinked token is a copy. */
export function enemiesOf({ fighters: { Orc, Ghoul } }) {
  return { Orc: { ...Orc, at: null }, Ghoul: { ...Ghoul, at: null } };
}

/** A role is filled by one token at a time, and is looked after by one of the two GMs. Ann fights on both scenes. */
export function rolesOf({ fighters }) {
  const role = (scene, keeper, name, owner) => {
    const [kind] = name.split(" ");
    const { data } = actorData(name, { ...fighters[kind], owner }, 0);
    return { scene, keeper, name, owner, data, copyOf: owner ? undefined : kind };
  };
  return [
    role("Arena", "GM", "Ann", "Alice"),
    role("Arena", "Assistant", "Bors", "Bob"),
    role("Arena", "GM", "Cyn", "Cleo"),
    role("Arena", "Assistant", "Orc 1"),
    role("Arena", "GM", "Orc 2"),
    role("Arena", "Assistant", "Ghoul 1"),
    role("Cellar", "GM", "Ann", "Alice"),
    role("Cellar", "Assistant", "Dag", "Dan"),
    role("Cellar", "GM", "Orc 3"),
    role("Cellar", "Assistant", "Ghoul 2"),
  ];
}
