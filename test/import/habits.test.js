import { describe, expect, it } from "vitest";
import { expectRead, named, scores } from "./support.js";

describe("a GM's own table", () => {
  it("has firearms that only their range or magazine tells", () =>
    expectRead("Nom;Dégâts;Portée;Chargeur\nMK-4;2D6;150 m;\nK9;1D8;;6\nCouteau de lancer;1D4;10;\nFouet;1D4;3;", {
      weapons: [{ class: "firearm", range: 150 }, { class: "firearm" }, { class: "light" }, { class: "light" }],
    }));

  it("gives the class as the skill that it takes, and a critical as its multiplier", () =>
    expectRead("Name,Skill,Damage,Crit\nZweihander,Heavy Weapons,2d6,x2\nAutogun,Firearms,2d6,19", {
      weapons: [{ class: "heavy", critical: 20 }, { class: "firearm" }],
    }));

  it("does not give a class by its weights", () =>
    expectRead("Name,Weight,Damage\nClub,heavy,1d6\nRod,light,1d4", {
      weapons: [{ class: "light", description: "Weight: heavy" }, { class: "light" }],
    }));

  it("writes a class once for its rows, and sizes in the original's words", () =>
    expectRead("Catégorie;Nom;Dégâts;Gabarit\nLourdes;Francisque;1D12;épée longue\n;Maillet;2D6;couteau", {
      weapons: [
        { class: "heavy", size: 3 },
        { class: "heavy", size: 1, assumed: expect.arrayContaining(["class"]) },
      ],
    }));

  it("says in its Type column that a row is armour", () =>
    expectRead("Objet;Type;Dégâts;CA\nÉpée rouillée;Arme légère;1D6;\nCasque cabossé;Armure;;1", {
      weapons: named("Épée rouillée"),
      armour: [{ slot: "head", ac: 1 }],
    }));

  it.each([
    "Nom de l'armure;Partie protégée;Points d'armure;Malus esquive/init\nCanons;épaules;2;1",
    "Armour piece;Covers;Armor value;Check penalty\nCanons;Forearms;2;1",
  ])("has its own words for armour: %s", (text) => expectRead(text, { armour: [{ slot: "arms", ac: 2, penalty: 1 }] }));

  it("borrows the characteristics of other games", () =>
    expectRead("Monster,HP,Strength score,DEX,SPD,CON\nBot,25,15,5,6,17", {
      fighters: [{ scores: scores(15, 5, 6, 17) }],
    }));

  it("has a column of damage after each attack", () =>
    expectRead("Nom;PV;Attaque 1;Dégâts 1;Attaque 2;Dégâts 2\nMolosse;30;Crocs;1D10;Griffes;1D6", {
      fighters: [{ weapons: [{ damage: "1d10" }, { damage: "1d6" }] }],
    }));

  it("holds creatures when it has HP beside an attack and its damage", () =>
    expectRead("Nom;PV;Attaque;Dégâts\nRat;4;Morsure;1D4", { fighters: [{ weapons: [{ damage: "1d4" }] }] }));

  it("has a row of units under its header", () =>
    expectRead("Nom;Dégâts;Portée\n;-;(m)\nFusil;2D6;90", { weapons: [{ range: 90 }] }));

  it("says two-handed in a name", () => expectRead("Name,Damage\nTwo-handed flail,2d6", { weapons: [{ hands: 2 }] }));

  it("joins two known items with a word, and leaves other names whole", () =>
    expectRead("Nom;PV;Armes;Équipement;Compétences\nGarde;25;Lance et Pistolet;Sel et poivre;Combattant N2", {
      fighters: [{ weapons: named("Lance", "Pistolet"), gear: named("Sel et poivre"), skills: { fighter: 2 } }],
    }));

  it("has shadows, kurgs, fists, and skills run together", () =>
    expectRead("Nom;Nature;PV;Armes;Compétences\nA;ombre;9;;esquive 3 discrétion 4\nB;kurg;9;Poings;", {
      fighters: [
        { nature: "darkling", skills: { dodge: 3, stealth: 4 } },
        { nature: "mortal", weapons: [], biography: "Nature: kurg\nArmes: Poings" },
      ],
    }));
});

describe("a player's own post", () => {
  it("has dashes for colons", () =>
    expectRead("Name - Marcus Hale\nHit Points - 35\nStrength - 15\n\nGEAR\nRope, 50 ft", {
      fighters: [{ name: "Marcus Hale", hp: 35, scores: scores(15), gear: [{ name: "Rope", quantity: 1 }] }],
    }));

  it("has slashes in its labels, and sums", () =>
    expectRead("Nom/Prénom: Joss Ardent\nFor/Agi/Vit : 18/10/9\nEndurance : 14 + 2 (race) = 16", {
      fighters: [{ name: "Joss Ardent", scores: scores(18, 10, 9, 16) }],
    }));

  it("adds its scores up in a table", () =>
    expectRead("Name: Wren\nHP: 24\nStat\tBase\tRacial\tTotal\nStrength\t10\t1\t11\nAgility\t14\t2\t16", {
      fighters: [{ name: "Wren", scores: scores(11, 16) }],
    }));

  it("strikes out what is no more", () =>
    expectRead("Nom : Zia\nPV : [strike]26[/strike] 31\nÉquipement :\n- [s]Stylet[/s]\n- Une épée longue", {
      fighters: [{ hp: 31, weapons: [{ damage: "1d8" }], gear: [] }],
    }));

  it.each(["Dernière édition par Lulu le 13 mars 2011, 09:12, édité 2 fois.", "_________________\nCarpe diem"])(
    "is copied with what the forum puts under it: %s",
    (footer) =>
      expectRead(`Nom : Dorn\nPV : 30\nÉquipement :\nGourde\n\n${footer}`, { fighters: [{ gear: named("Gourde") }] }),
  );

  it("gives a nature and a level under the name", () =>
    expectRead("Ash Wolf\nDarkling, level 3\nHP 26, AC 12", {
      fighters: [{ name: "Ash Wolf", nature: "darkling", level: 3, hp: 26 }],
    }));

  it("gives its maximum HP in words, and a better copy of a known weapon", () =>
    expectRead("Name: Ann\nHP: 21 (max 34)\nEquipment: Long sword +1", {
      fighters: [{ hp: 34, weapons: [{ name: "Long sword +1", damage: "1d8" }] }],
    }));

  it.each([
    ["CA : 16", 10],
    ["CA : 12", 12],
    ["CA naturelle : 16", 16],
  ])("counts its armour once: %s", (line, naturalAc) =>
    expectRead(`Nom : Rho\nPV : 33\n${line}\nÉquipement : Gilet (CA 6)`, { fighters: [{ naturalAc }] }),
  );

  it("has weapons and skills on the line of its figures", () =>
    expectRead("Ogre : PV 50, For 25, massue 2D6, Force brute 2", {
      fighters: [{ weapons: [{ name: "massue", damage: "2d6" }], skills: { bruteForce: 2 } }],
    }));

  it("has a price after a dash", () =>
    expectRead("Casque léger : +1 CA (tête) - 20 crédits\nRapière : 1D6 - 50 crédits", {
      weapons: [{ damage: "1d6" }],
      armour: [{ slot: "head", ac: 1 }],
    }));
});
