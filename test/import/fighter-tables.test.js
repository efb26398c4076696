import { describe, expect, it } from "vitest";
import { expectRead, named, scores } from "./support.js";

describe("a table of fighters", () => {
  it("has the abbreviations of French players", () =>
    expectRead(
      `Monstre;Type;Niv.;P.V.;C.A.;FOR;AGI;VIT;END;CHA;INT;PRÉ;Comp.;Attaques;Butin
Goule;démon;3;18 PV;11;14;12;10;8;2;4;6;"Esq 2 ; arme légère CàC niv.3 ; Brise armure (1)";Griffes x2 (1D4+1) et Morsure 1D6;os
Sentinelle;robot;5;30/30;17;20;5;5;20;1;10;15;Tir 4 / Observation +2;Fusil à pompe;`,
      {
        fighters: [
          {
            name: "Goule",
            type: "creature",
            nature: "darkling",
            level: 3,
            hp: 18,
            naturalAc: 11,
            scores: scores(14, 12, 10, 8, 2, 4, 6),
            skills: { dodge: 2, lightWeapons: 3, armourBreaker: 1 },
            weapons: [
              { name: "Griffes", damage: "1d4+1" },
              { name: "Griffes" },
              { name: "Morsure", form: "claws", damage: "1d6" },
            ],
            biography: "Butin: os",
          },
          {
            nature: "android",
            hp: 30,
            skills: { firearms: 4, observation: 2 },
            weapons: [{ class: "firearm", damage: "3d4+1", magazine: 5 }],
          },
        ],
      },
    ));

  it("is in English, and takes what it does not say from the compendium", () =>
    expectRead(
      `Name,Nature,Lvl,Hit Points,Natural AC,Str,Agi,Spd,End,Skills,Weapons,Armor,Gear,Traits,Immune to instant death
Warden,Pariah,6,44,12,16,14,12,15,"Heavy weapons lvl 4, Parry: 2, Lockpicking 3","War axe (crit 19-20), pistol (carried)","Full helm, Bone plate (AC 5, penalty 2)","3 torches, Rope","Thick hide, Howl (2d6, range 9)",yes
Rat,beast,1,3,10,2,12,12,4,none,-,,,,no`,
      {
        fighters: [
          {
            nature: "pariah",
            immune: true,
            skills: { heavyWeapons: 4, parry: 2, Lockpicking: 3 },
            weapons: [
              { class: "heavy", damage: "1d12", critical: 19, modifiers: { parry: -2 } },
              { class: "firearm", place: "carried" },
            ],
            armour: [
              { slot: "head", ac: 4, penalty: 1 },
              { name: "Bone plate", slot: "body", ac: 5, penalty: 2 },
            ],
            gear: [
              { name: "torches", quantity: 3 },
              { name: "Rope", quantity: 1 },
            ],
            traits: [
              { name: "Thick hide" },
              { name: "Howl", power: { kind: "harm", amount: "2d6", range: 9 }, assumed: ["power.kind"] },
            ],
          },
          { nature: "mortal", immune: false, skills: {}, weapons: [] },
        ],
      },
    ));

  it("has a column for each skill, each weapon and a weapon's damage", () =>
    expectRead(
      "Nom;PV;Esquive;Parade;Force brute;Arme 1;Dégâts;Arme 2;Armure\nOgre;50;;2;3;Massue;2D6;Couteau de combat;14",
      {
        fighters: [
          {
            naturalAc: 14,
            skills: { parry: 2, bruteForce: 3 },
            weapons: [{ name: "Massue", form: "blunt", damage: "2d6" }, { damage: "1d4+1" }],
          },
        ],
      },
    ));

  it("gives bonuses as the original does, or all the scores in a cell", async () => {
    await expectRead("Nom;PV;BF;Bagi;B. Vit;BE\nKurg;35;+4;2;1;3", {
      fighters: [{ bonuses: { str: 4, agi: 2, spd: 1, end: 3 } }],
    });
    await expectRead("Nom;PV;Caracs\nKurg;35;FOR 20 AGI 10, VIT: 8 / END 15", {
      fighters: [{ scores: scores(20, 10, 8, 15) }],
    });
  });

  it("keeps the commas of its cells, and reads a no or dice after a label", () =>
    expectRead(
      "Nom;PV;Matériel;Armes\nSapeur;9;Bombe (Dés 3d6+1, Consommable non);Pic (Légère, Mains 1, Gabarit 2, Attaque +1, Parade +1)",
      {
        fighters: [
          { gear: [{ consumable: false, power: { amount: "3d6+1" } }], weapons: [{ modifiers: { attack: 1 } }] },
        ],
      },
    ));

  it("lists the party", () =>
    expectRead(
      "Joueur;Personnage;Race;Niveau;XP;Argent;PV max;Connaissances\nLéa;Nox;Androïde;2;1 250;1.500 crédits;28;Cristaux 2\nTom;Brak;Kurg;3;300/1000;3 po et une bague;36;",
      {
        fighters: [
          {
            name: "Nox",
            type: "character",
            nature: "android",
            assumed: ["nature"],
            experience: 1250,
            money: 1500,
            skills: { Cristaux: 2 },
          },
          {
            name: "Brak",
            experience: 300,
            money: 0,
            biography: "Joueur: Tom\nXP: 300/1000\nArgent: 3 po et une bague",
          },
        ],
      },
    ));

  it("has a line for each skill within a cell", () =>
    expectRead(
      'Nom\tPV\tCompétences\tÉquipement\nIsa\t22\t"- Esquive 2\n- Parade III\nSaut, acrobatie 1"\t"Épée courte\nGilet pare-balles\nRations (x5)"\nBob\t9\tEsquive 1 Parade 2\tHache, 1d8, critique 19+, Corde',
      {
        fighters: [
          {
            skills: { dodge: 2, parry: 3, acrobatics: 1 },
            weapons: named("Épée courte"),
            armour: [{ ac: 6 }],
            gear: [{ name: "Rations", quantity: 5 }],
          },
          {
            skills: { dodge: 1, parry: 2 },
            weapons: [{ name: "Hache", damage: "1d8", critical: 19 }],
            gear: named("Corde"),
          },
        ],
      },
    ));

  it("has a fighter in each column", () =>
    expectRead(
      "Nos héros;;\n;Ysolde;Brak\nRace;Shilorei;Kurg\nPV;28;beaucoup\nForce;10;20\nCompétences;Esquive 3;Parade 2\nÂge;24;31",
      {
        fighters: [{ name: "Ysolde", type: "character", hp: 28, skills: { dodge: 3 }, biography: "Âge: 24" }],
        problems: [{ line: 4, text: "beaucoup" }],
      },
    ));

  it("is one character's sheet, with its labels down a column", () =>
    expectRead(
      `Nom;Mira Tann;;
Race;Mimieh;Niveau;3
PV;26;;
;;;
Caractéristique;Valeur;Bonus;
Force;10;+2;
Agilité;17;+3;
;;;
Compétence;Niveau;;
Esquive;4;;
Mécanique;2;;
;;;
Arme;Dégâts;Critique;
Clé anglaise;1D6;;
Stylet;;18;
;;;
Histoire;"Née dans une soute.
Elle y est restée.";;`,
      {
        fighters: [
          {
            name: "Mira Tann",
            race: "Mimieh",
            level: 3,
            hp: 26,
            scores: scores(10, 17),
            skills: { dodge: 4, Mécanique: 2 },
            weapons: [
              { name: "Clé anglaise", damage: "1d6" },
              { name: "Stylet", damage: "1d4", critical: 18 },
            ],
            biography: "Née dans une soute.\nElle y est restée.",
          },
        ],
      },
    ));

  it("leaves out a row for a fault within a list", () =>
    expectRead(
      `Nom;Nature;PV;Compétences;Armes
A;végétal;5;;
B;;-4;;
C;;5;Esquive : beaucoup;
D;;5;Parade 999;
E;;5;;Dard (1d6, critique 25)
F;;5;;Dard x50
G;;12/12/2026;;
H;;5;Esquive;Dard`,
      {
        fighters: [{ name: "H", skills: { dodge: 1 }, weapons: [{ assumed: expect.arrayContaining(["damage"]) }] }],
        problems: ["végétal", "-4", "beaucoup", "999", "25", "Dard x50", "12/12/2026"].map((text, at) => ({
          line: at + 2,
          text,
        })),
      },
    ));
});
