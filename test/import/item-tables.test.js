import { describe, expect, it } from "vitest";
import { expectRead, named } from "./support.js";

describe("a table of weapons", () => {
  it("has its columns in any order, shouted and without accents", () =>
    expectRead("DEGATS;CRIT.;NOM;MAINS;CATEGORIE;FORME\n2D6+1;18+;Fendoir;2;LOURDE;HACHE\nd4;;Surin;1;legere;couteau", {
      weapons: [
        { name: "Fendoir", class: "heavy", form: "axe", hands: 2, damage: "2d6+1", critical: 18 },
        { name: "Surin", class: "light", form: "knife", size: 1, damage: "1d4", critical: 20 },
      ],
    }));

  it("has the abbreviations of French players", () =>
    expectRead(
      "Arme\tCat.\tType\tNb mains\tDgts\tCC\tAtt\tPerc.\tPar.\tDég.\nEstoc\tlég.\tépée\t1M\t1D8\t19/20\t+1\t−2\t– 1\t+3",
      {
        weapons: [
          {
            name: "Estoc",
            class: "light",
            form: "sword",
            hands: 1,
            critical: 19,
            modifiers: { attack: 1, pierce: -2, parry: -1, damage: 3 },
          },
        ],
      },
    ));

  it("has those of English players, with spaces after its commas", () =>
    expectRead(
      `Weapon, Type, Grip, Dmg, Crit range, To hit, Notes, Cost
Boarding axe, Heavy weapon, two-handed, 1d10 + 2, 19–20, -1, "Notched, and proud of it", 40
Shock baton, energy, One hand, D6, 20, 0, , 90`,
      {
        weapons: [
          {
            class: "heavy",
            form: "axe",
            hands: 2,
            damage: "1d10+2",
            critical: 19,
            modifiers: { attack: -1 },
            description: "Notes: Notched, and proud of it\nCost: 40",
          },
          { class: "energy", form: "blunt", hands: 1, damage: "1d6", assumed: ["form"] },
        ],
      },
    ));

  it("holds firearms, with units in its headers and cells", () =>
    expectRead(
      `Nom;Classe;Forme;Dégâts (dés);Portée (m);Chargeur;Robuste ?;Baïonnette;Poids (kg)
Fusil Kurg;arme à feu;fusil;2D6;1\u202F200 m;8 balles;oui;1D6;4,5
Pistolet d’alarme;tir;—;1D4;25,0;-;non;non;0,8
Canon long;Tir;;3D6;1,5 km;1;x;;
Matraque;légère;contondante;1D6;contact;n/a;;;1`,
      {
        weapons: [
          {
            class: "firearm",
            range: 1200,
            magazine: 8,
            robust: true,
            bayonet: "1d6",
            description: "Poids (kg): 4,5\nForme: fusil",
          },
          { class: "firearm", range: 25, magazine: 0, robust: false, bayonet: "" },
          { range: 1500, robust: true },
          { class: "light", description: "Poids (kg): 1\nPortée (m): contact" },
        ],
      },
    ));

  it("is sorted under subheadings, with its header again, a total and a footnote", () =>
    expectRead(
      `Armurerie du Bastion;;;
Mise à jour : 12/03;;;
;;;
Nom;Forme;Dégâts;Prix
Armes légères;;;
Dague;couteau;1d4;10
;;;
ARMES LOURDES;;;
NOM;FORME;DÉGÂTS;PRIX
Espadon;épée;2d6;90
Total;;;100
;;;
* Les prix sont en crédits impériaux.;;;`,
      {
        weapons: [
          { name: "Dague", class: "light" },
          { name: "Espadon", class: "heavy" },
        ],
      },
    ));

  it("tells a class from a form under one header, and reads a column of bonuses", () =>
    expectRead(
      `Nom;Type;Dégâts;Bonus
Brise-crâne;masse;1D8+BF;+2 percée, -1 parade
Croc;dague;1d4 (poison);+1 en attaque
Vouge;arme d'hast;1d10 tranchant;+2 dégâts contre les démons`,
      {
        weapons: [
          { form: "blunt", damage: "1d8", modifiers: { pierce: 2, parry: -1 } },
          { form: "knife", damage: "1d4", modifiers: { attack: 1 }, description: "Dégâts: 1d4 (poison)" },
          {
            form: "polearm",
            modifiers: { damage: 0 },
            description: "Dégâts: 1d10 tranchant\nBonus: +2 dégâts contre les démons",
          },
        ],
      },
    ));

  it("describes each weapon in a few words", () =>
    expectRead("Nom|Type|Dégâts\nRosalie|épée lourde à deux mains|2d6\nPiqûre|couteau énergétique|1d6", {
      weapons: [
        { class: "heavy", form: "sword", hands: 2 },
        { class: "energy", form: "knife" },
      ],
    }));

  it("has a header of two rows, and a yes for two hands", () =>
    expectRead(
      "Nom;Dégâts;Deux mains;Modificateurs;;\n;;;Attaque;Dégâts;Parade\nFauchard;1d10;oui;1;2;-1\nSerpe;1d6;non;;;",
      {
        weapons: [{ hands: 2, damage: "1d10", modifiers: { attack: 1, damage: 2, parry: -1 } }, { hands: 1 }],
      },
    ));

  it("is written in Markdown", () =>
    expectRead(
      `## Weapons

| **Name** | Class | Damage | Critical |
|:---|---|:---:|---:|
| **Cutlass** | light | 1d6+1 | 19+ |
| Maul | heavy | 2d6 | |

Prices are up to the quartermaster, as usual.`,
      {
        weapons: [
          { name: "Cutlass", form: "sword", critical: 19 },
          { name: "Maul", form: "blunt", critical: 20 },
        ],
      },
    ));

  it("is lined up with spaces", () =>
    expectRead(
      `[code]
Nom             Classe    Critique   Dégâts
Sabre de bord   légère    19+        1D8
Marteau-pilon   lourde               2D8
[/code]`,
      {
        weapons: [
          { name: "Sabre de bord", critical: 19 },
          { name: "Marteau-pilon", critical: 20, damage: "2d8" },
        ],
      },
    ));

  it("is a BBCode table, with a cell on each line and tags left open", () =>
    expectRead(
      `Salut, voici la liste.
[TABLE border="1"]
[tr]
[td][b]Nom[/b][/td]
[td][b]Dégâts[/td]
[/tr]
[tr][td][color=#ff0000]Lame [rare][/color][/td][td]1D8[/td][/tr]
[tr]
[td]Gourdin[/td]
[td]plein[/td]
[/tr]
[/TABLE]
Bon jeu !`,
      { weapons: [{ name: "Lame [rare]", damage: "1d8" }], problems: [{ line: 10, text: "plein" }] },
    ));

  it("takes from the compendium only what a weapon cannot do without", () =>
    expectRead("Name,Damage,Critical\nstylet,,\nWar axe,2d8,19", {
      weapons: [
        { form: "knife", damage: "1d4", critical: 20 },
        { class: "heavy", hands: 2, damage: "2d8", modifiers: { parry: 0 } },
      ],
    }));

  it("keeps what is typed as text, but for a spreadsheet's guard", () =>
    expectRead(
      `Nom;Dégâts;Description\n'=SOMME(A1);1d4;'-- vieux\n<img src=x>;1d4;[b]gras[/b]\n"Bébé" la hache;1d6;Un 12" d’acier\n__proto__;1d4;`,
      {
        weapons: [
          { name: "=SOMME(A1)", description: "-- vieux" },
          { name: "<img src=x>", description: "[b]gras[/b]" },
          { name: '"Bébé" la hache', description: 'Un 12" d’acier' },
          { name: "__proto__" },
        ],
      },
    ));

  it("has its names under a header that we do not know, after a column of numbers", () =>
    expectRead("N°;Truc;Classe;Mains;Dégâts\n1;Tison;légère;1;1d4", {
      weapons: [{ name: "Tison", description: "N°: 1" }],
    }));
});

describe("a table of armour", () => {
  it("is in French", () =>
    expectRead(
      `sep=;
Armure;Localisation;Bonus CA;Malus d'armure;Gantelet
Heaume kurg;Tête;+4;1,00E+00;
Moufles d’acier;mains;2,0;aucun;X
Cape vive;Corps;1;−1;`,
      {
        armour: [
          { name: "Heaume kurg", slot: "head", ac: 4, penalty: 1, gauntlet: false },
          { slot: "hands", ac: 2, penalty: 0, gauntlet: true },
          { slot: "body", penalty: -1 },
        ],
      },
    ));

  it("is in American, and finds a slot in a name", () =>
    expectRead("Item\tArmor class\tWeight\nRiot helmet\t3\t2 lb\nMarching boots\t1\t\nPoncho\t1\t", {
      armour: [{ slot: "head", assumed: ["slot"] }, { slot: "feet" }, { slot: "body", assumed: ["slot"] }],
    }));

  it("calls the slot a type, and the AC a protection", () =>
    expectRead("Nom;Type;Protection\nVieux seau;casque;1\nTôle;torse;4", {
      armour: [
        { slot: "head", ac: 1 },
        { slot: "body", ac: 4 },
      ],
    }));
});

describe("several tables", () => {
  it("follow each other, each with its own delimiter", () =>
    expectRead(
      `Créatures
Nom\tPV\tArmes\tArmure
Garde\t20\tVouge\tBroigne

Armes
Nom;Classe;Dégâts;Critique
Vouge;lourde;1d10;19
Armures
Name,Slot,AC
Broigne,body,5`,
      {
        weapons: named("Vouge"),
        armour: named("Broigne"),
        fighters: [{ weapons: [{ class: "heavy", damage: "1d10", critical: 19 }], armour: [{ ac: 5 }] }],
      },
    ));

  it("stand side by side", () =>
    expectRead("Arme;Dégâts;;Armure;CA;Emplacement\nPic;1d6;;Cotte;4;torse\nFaucille;1d4;;;;", {
      weapons: named("Pic", "Faucille"),
      armour: [{ name: "Cotte", ac: 4 }],
    }));

  it("are one, with weapons and armour together", () =>
    expectRead("Objet;Type;Dégâts;CA;Prix\nPic;arme;1d6;;5\nSalade;armure;;2;8\nCorde;divers;;;1", {
      weapons: named("Pic"),
      armour: named("Salade"),
      problems: [{ line: 4, text: "Corde", reason: expect.stringContaining("neither a weapon nor armour") }],
    }));
});

describe("a faulty row", () => {
  const problem = (line, text, reason) => ({ line, text, reason: expect.stringContaining(reason) });

  it("is left out, with its line, its cell and the cause", () =>
    expectRead(
      `Nom;Classe;Mains;Dégâts;Critique;Robuste;Description
Bonne;légère;1;1d6;;;"sur
deux lignes"

A;volante;1;1d6;;;
B;légère;3;1d6;;;
C;légère;1,5;1d6;;;
D;légère;1;2-12;;;
E;légère;1;02-déc;;;
F;légère;1;1d0;;;
G;légère;1;1d6;21;;
H;légère;1;1d6;17-19;;
I;légère;1;1d6;;parfois;
J;légère;1;;;;
;légère;1;1d6;;;
BONNE;légère;1;1d8;;;
"K;légère;1;1d6;;;
Gourdin;;;;;;
L;légère;1;1d6 ou 1d8;;;
Dernière;lourde;2;1d12;;;`,
      {
        weapons: named("Bonne", "Dernière"),
        problems: [
          problem(5, "volante", "is none of these: Light, Heavy, Energy, Firearm"),
          problem(6, "3", "Hands: “3” is above the maximum, 2"),
          problem(7, "1,5", "not a whole number"),
          problem(8, "2-12", "dice formula"),
          problem(9, "02-déc", "is a date"),
          problem(10, "1d0", "at least one side"),
          problem(11, "21", "above the maximum, 20"),
          problem(12, "17-19", "not a threshold"),
          problem(13, "parfois", "neither yes nor no"),
          problem(14, "J", "Damage: this cell is empty"),
          problem(15, "légère | 1 | 1d6", "no name"),
          problem(16, "BONNE", "already on line 2"),
          problem(17, '"K | légère | 1 | 1d6', "quotation mark"),
          problem(18, "Gourdin", "Damage: this cell is empty"),
          problem(19, "1d6 ou 1d8", "dice formula"),
        ],
      },
    ));

  it("may have a cell too many, unless its last column is prose", async () => {
    await expectRead("Name,Weight,AC\nCape,1,5,2", {
      problems: [problem(2, "Cape | 1 | 5 | 2", "more cells than the 3")],
    });
    await expectRead("Name,Weight,AC,Price\nCape,1,5,2,40", { problems: [{ line: 2 }] });
    await expectRead("Name,AC,Description\nCape,2,Warm, dry", { armour: [{ description: "Warm, dry" }] });
  });
});
