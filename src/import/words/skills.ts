/** The names of the characteristics and skills: ours, the original's, and those that players shorten them to. */
import type { Characteristic, Skill } from "../../rules/daemon-hunter/types.ts";
import { Lexicon } from "./lexicon.ts";

export const CHARACTERISTIC_NAMES: Record<Characteristic, string> = {
  str: "force, for, fo, strength, str",
  agi: "agilité, agil, agi, agility",
  spd: "vitesse, vit, speed, spd, spe",
  end: "endurance, endurence, endu, end",
  cha: "charisme, char, cha, ch, charisma",
  int: "intelligence, intel, intell, int",
  pre: "précision, préc, pré, prc",
};

function weapons(french: string, english: string): string {
  const melee = [
    `arme ${french}`,
    `arme ${french} de corps à corps`,
    `arme ${french} cac`,
    `arme de corps à corps ${french}`,
  ];
  return [...melee, `maniement des armes ${french}`, `${english} weapons`, `${english} melee weapons`].join();
}

export const SKILL_NAMES: Record<Skill, string> = {
  lightWeapons: `${weapons("légère", "light")}, armes lég`,
  heavyWeapons: weapons("lourde", "heavy"),
  energyWeapons: `${weapons("énergétique", "energy")}, armes à énergie, armes énerg`,
  energyLore: `connaissance des rayons ou cristaux, connaissance des rayons, connaissance des cristaux,
    connaissance des rayons et cristaux, connaissance sur les rayons, connaissance sur les cristaux,
    connaissance sur les rayons ou les cristaux, rayons et cristaux, rayons ou cristaux, lore of rays or crystals, energy lore`,
  firearms: "armes de tir, armes à feu, maniement des armes de tir, tir, firearms, guns, shooting",
  unarmed: `combat à mains nues, mains nues, cmn, camn, unarmed, unarmed combat, bare hands, hand to hand,
    hand to hand combat`,
  fighter: "combattant, fighter",
  armourBreaker: "brise-armure, briseur d’armure, armour breaker, armor breaker",
  bruteForce: "force brute, brute force",
  parry: "parade, parer, parry",
  dodge: "esquive, esquiver, esq, dodge",
  executioner: "exécuteur, exécutrice, executioner",
  whirlwind: "combat en moulinet, attaque en moulinet, moulinet, whirlwind",
  stunningBlows: "coups assommants, stunning blows",
  fatalBlade: "lame fatale, fatal blade",
  ambidexterity: "ambidextrie, ambidextre, ambidextérité, ambi, ambidexterity, ambidextrous",
  athletics: "athlétisme, athlé, athletics",
  acrobatics: "acrobatie, acro, saut, saut acrobatie, saut et acrobatie, acrobatics",
  lightningReflexes: "vif comme l’éclair, vive comme l’éclair, vif, vce, lightning reflexes",
  taunt: "provocation, provoc, taunt",
  stealth: "discrétion, furtivité, stealth",
  observation: "observation, obs",
  firstAid: "premiers soins, premiers secours, 1ers soins, secourisme, first aid",
  medicine: "médecine, medicine",
  surgery: "chirurgie, surgery",
};

export const SKILL_WORDS = new Lexicon(SKILL_NAMES);
