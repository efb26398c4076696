import { describe, it } from "vitest";
import { expectRead, named, scores } from "./support.js";

describe("a post with several sheets", () => {
  it("starts each at its name", () =>
    expectRead(
      `[b]Fiche de personnage[/b]
Nom : Ana
PV : 20
Histoire
Rien à dire.

[b]Fiche de personnage[/b]
Nom : Bo
PV : 25
Équipement
- Corde
-----
Nom : Cy
Force : 12`,
      {
        fighters: [
          { name: "Ana", hp: 20, biography: "Rien à dire." },
          { name: "Bo", hp: 25, gear: named("Corde") },
          { name: "Cy", gear: [] },
        ],
      },
    ));

  it("is a bestiary with a heading for each", () =>
    expectRead(
      `[size=20]Bestiaire des marais[/size]

[b]Sangsue géante[/b]
Elle attend sous la vase, parfois des années.
PV : 14 - CA : 9
For 12 / Agi 4 / Vit 4 / End 14
Attaques : Morsure (1D6+1)

[b]Feu follet[/b] (niveau 3)
Nature : créature des ténèbres
PV 6, CA 18
Compétences : Esquive 6
Pouvoirs : Arc électrique

Noyé
PV : 20
Armes :
- Griffes
Description : Lent, mais patient.`,
      {
        fighters: [
          {
            name: "Sangsue géante",
            type: "creature",
            hp: 14,
            naturalAc: 9,
            scores: scores(12, 4, 4, 14),
            weapons: [{ form: "claws" }],
            biography: "Elle attend sous la vase, parfois des années.",
          },
          {
            name: "Feu follet",
            level: 3,
            nature: "darkling",
            hp: 6,
            naturalAc: 18,
            skills: { dodge: 6 },
            traits: [{ power: { range: 6 } }],
          },
          { name: "Noyé", hp: 20, weapons: [{ damage: "1d4+1" }], biography: "Lent, mais patient." },
        ],
      },
    ));

  it("has a line for each", () =>
    expectRead(
      `Enemies
- Scrap dog: HP 9, AC 11, STR 8, AGI 14. Weapons: Fangs
- Drone (android, 12 HP, AC 15, SPD 20)`,
      {
        fighters: [
          {
            name: "Scrap dog",
            type: "creature",
            hp: 9,
            naturalAc: 11,
            scores: scores(8, 14),
            weapons: [{ damage: "1d8" }],
          },
          { name: "Drone", nature: "android", hp: 12, scores: { spd: 20 } },
        ],
      },
    ));

  it("is a shop's list", () =>
    expectRead(
      `Bienvenue chez Gorm, tout est à vendre.

[b]Armes légères[/b]
[list][*]Dague ondulée : 1D4+1, critique 19+, 30 crédits
[*]Sabre court (1D6, +1 parade)[/list]
[b]Armes lourdes[/b]
Fléau - 2D6 - deux mains

[b]Armures[/b]
- Casque à pointe (CA 2)
- Cotte : torse, CA 5, malus 2`,
      {
        weapons: [
          { name: "Dague ondulée", class: "light", critical: 19, description: "30 crédits" },
          { name: "Sabre court", modifiers: { parry: 1 } },
          { name: "Fléau", class: "heavy", form: "blunt", hands: 2, damage: "2d6" },
        ],
        armour: [
          { slot: "head", ac: 2 },
          { name: "Cotte", ac: 5, penalty: 2 },
        ],
      },
    ));

  it("gives each weapon a paragraph", () =>
    expectRead(
      `Nom : Larme
Type : épée
Dégâts : 1D8
Prix : 300
Description : Elle chante.

Nom : Bouche à feu
Catégorie : arme de tir
Dégâts : beaucoup

[u]Écaille[/u]
Emplacement : torse
CA : 7`,
      {
        weapons: [{ name: "Larme", form: "sword", description: "Elle chante.\nPrix : 300" }],
        armour: [{ name: "Écaille", ac: 7 }],
        problems: [{ line: 9, text: "beaucoup" }],
      },
    ));

  it("comes after a table, whose weapons it carries", () =>
    expectRead("Nom;Dégâts\nTison;1d4+2\n\n[b]Nom :[/b] Ana\n[b]PV :[/b] 20\n[b]Armes :[/b] tison; Machette", {
      weapons: named("Tison"),
      fighters: [{ name: "Ana", weapons: [{ damage: "1d4+2" }, { damage: "1d6+1" }] }],
    }));
});
