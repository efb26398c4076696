// Small, short and fairly even fights, in which someone must walk, and someone shoots if the ruleset has a way to.
import { inHand } from "../../e2e/support/rulesets.js";

const character = (at, fighter, orders) => ({
  ...fighter,
  at,
  owner: "Alice",
  token: { disposition: 1 },
  orders: { playedBy: "orders", ...orders },
});
const enemy = (at, fighter, orders) => ({ ...fighter, at, token: { disposition: -1 }, orders });

/** Two characters against three enemies, of which the last stands far back. */
function lineUp({ ours, theirs = ours, shooter }) {
  return {
    Ann: character([0, 0], ours),
    Bors: character([0, 2], ours, { target: "weakest" }),
    Orc: enemy([6, 0], theirs),
    Ghoul: enemy([13, 2], theirs),
    Gunman: enemy([9, 5], shooter ?? theirs, { stance: shooter ? "distance" : "close" }),
  };
}

function described(prefix, ours, theirs, weapon, ranged) {
  const fighter = (kind, system, held) => ({
    type: prefix + kind,
    system,
    items: held ? [inHand(`${prefix}Weapon`, "weapon", held)] : [],
  });
  return lineUp({
    ours: fighter("Character", ours, weapon),
    theirs: fighter("Enemy", theirs, weapon),
    shooter: ranged && fighter("Enemy", theirs, ranged),
  });
}

const SWORD = { id: "sword", form: "sword", damage: "1d8+3" };
const PISTOL = { id: "pistol", class: "firearm", damage: "1d8", range: 30, magazine: 2 };
const pool = (value) => ({ value, max: value });

export const LINE_UPS = {
  "daemon-hunter": lineUp({
    ours: { hp: 12, skills: { lightWeapons: 4, fighter: 3 }, weapons: [SWORD] },
    theirs: { hp: 5, skills: { lightWeapons: 1 }, weapons: [SWORD] },
    shooter: { hp: 5, skills: { firearms: 2 }, weapons: [PISTOL] },
  }),
  "dice-pool": described("dicePool", { edged: 6, initiativeDice: 2 }, { edged: 5 }, { power: 4, level: "S" }),
  diceless: described(
    "diceless",
    { speed: 40, health: pool(60) },
    { speed: 30, precision: 35, health: pool(40) },
    { slashing: 20 },
    { piercing: 15, ranged: true },
  ),
  percentile: described(
    "percentile",
    { attack: 95 },
    { attack: 60 },
    { damage: "4d6+16" },
    { damage: "4d6+8", ranged: true },
  ),
  "roll-under": described(
    "rollUnder",
    { attack: 17, parry: 6, life: pool(6) },
    { attack: 13, parry: 5, life: pool(3) },
  ),
};
