/** Fighters of every ruleset, written as in a case, and varied enough for every action to be open to someone. */
const knife = { id: "knife", form: "knife", size: 1, damage: "1d4+1", critical: 15 };
const sword = { id: "sword", form: "sword", size: 3, damage: "1d8" };
const trained = { lightWeapons: 15, unarmed: 9, fighter: 4, parry: 3, dodge: 3, ambidexterity: 3 };

export const ROSTERS = {
  "daemon-hunter": [
    { hp: 8 },
    { hp: 60, skills: { ...trained, firstAid: 1, medicine: 1, surgery: 1 }, weapons: [knife, sword] },
    { bonuses: { str: 6, agi: 6 }, skills: { ...trained, fighter: 12, armourBreaker: 8 }, weapons: [sword] },
    { hp: 40, nature: "pariah", skills: { ...trained, dodge: 12, taunt: 8, stunningBlows: 3 } },
    {
      hp: 50,
      bonuses: { str: 5 },
      nature: "darkling",
      immune: true,
      skills: { heavyWeapons: 8, whirlwind: 4, executioner: 3, parry: 12 },
      weapons: [{ id: "halberd", class: "heavy", form: "polearm", hands: 2, size: 3, damage: "2d6+2" }],
      armour: [
        { slot: "body", ac: 5, penalty: 2 },
        { slot: "neck", ac: 12 },
        { slot: "hands", ac: 2, gauntlet: true },
      ],
    },
    {
      nature: "android",
      skills: trained,
      weapons: [{ id: "rifle", class: "firearm", hands: 2, damage: "2d6", bayonet: "1d6" }],
    },
    {
      bonuses: { pre: 6 },
      skills: { ...trained, firearms: 7, ambidexterity: 4, executioner: 2 },
      weapons: [
        { id: "sniper", class: "firearm", hands: 2, damage: "2d8", critical: 17, range: 30, magazine: 3, spent: 1 },
        knife,
      ],
    },
    { skills: trained, weapons: [{ id: "claws", form: "claws", size: 1, damage: "1d6" }] },
    {
      skills: trained,
      modifiers: { reduction: 2, regeneration: 3 },
      powers: [
        { id: "breath", amount: "3d6", range: 9, targets: 3, uses: 2, check: "agi", required: 12, condition: "prone" },
        { id: "bolt", amount: "2d4+2", range: 15, pierce: true, endurance: false },
        { id: "touch", kind: "healing", amount: "1d8", targets: 2 },
      ],
      afflictions: [{ condition: "shaken", turns: 1, check: "end" }],
    },
    { skills: trained, weapons: [{ id: "mace", form: "blunt", size: 3, damage: "1d8" }] },
  ],
  diceless: [
    { health: 15 },
    { strength: 45, speed: 15, weapon: { blunt: 15, make: "good" }, armour: { solidity: 10, rigidity: 5 } },
    { speed: 45, toughness: 10, weapon: { slashing: 12, piercing: 8, state: "damaged" } },
    { precision: 40, weapon: { piercing: 20 }, armour: { solidity: 4, rigidity: 4, state: "torn" } },
  ],
  "dice-pool": [
    { body: 2 },
    { skill: 7, strength: 7, impact: 3, weapon: { power: "str+2", level: "M", reach: 1, kind: "blade" } },
    { quickness: 8, intelligence: 8, weapon: { power: 6, level: "S", stun: true, reach: 1, kind: "stunBaton" } },
    { skill: 6, weapon: { power: 10, level: "S", reach: 2, kind: "monowhip" } },
    { skill: 6, weapon: { power: "str", level: "L", reach: 2, kind: "whip" } },
  ],
  "roll-under": [
    { life: 8 },
    { courage: 14, dexterity: 15, strength: 16, unarmed: 17, level: 6, life: 45, protection: 1 },
    { dexterity: 13, unarmed: 15, illusionism: 16, intrusion: 15, level: 4 },
    { strength: 18, unarmed: 18, dexterity: 17 },
  ],
  percentile: [
    { strength: 5, attack: 30 },
    { attack: 80, damage: "2d6+2", armour: 2 },
    { attack: 70, discipline: "judo", agility: 15 },
    { attack: 65, discipline: "karate", strength: 16, wounds: 2 },
  ],
};
