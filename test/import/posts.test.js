import { describe, expect, it } from "vitest";
import { expectRead, named, scores } from "./support.js";

describe("a character's post", () => {
  it("is in BBCode, with spoilers, a motto and a story that names figures", () =>
    expectRead(
      `[center][img]portrait.png[/img]
[i]« On ne meurt qu'une fois. »[/i][/center]
[b][color=darkred]Nom[/color][/b] : Varn
[b]Prénom[/b] : Élias
[b]Âge :[/b] 31 ans
[B]Race:[/B] Homme-bête
[b]Niv.[/b] 6   [b]Points de vie :[/b] 21 / 40
[hr]
[spoiler="Caractéristiques"]FOR 18 (+3) | AGI 11 | VIT 9 | END 16
CHA : 7, INT : 8, PRE : 10[/spoiler]
[spoiler=Compétences][list=1][*]Arme lourde de corps à corps (niv 4)[*]Combat à mains-nue niveau 2
[*]Exécuteur niv1 (critique -1)[*]Connaissance des rayons[*]Cuisine : 3[/list][/spoiler]
[size=150][u]Inventaire[/u][/size]
[list][*][b]Hache de guerre[/b]
[*]Couteau de chasse : 1D4+1, critique 19-20, offert par son père
[*]Plastron cabossé (CA +5, malus 1)
[*]2 grenades (3D6)
[*]Sac à dos
[*]10 m de corde[/list]
[b]Argent :[/b] 250 crédits

[b]Histoire :[/b]
Force : voilà tout ce qu'il respecte.
Niveau 2 du bunker, c'est là qu'il est né.

Nom : il n'en avait pas.`,
      {
        fighters: [
          {
            name: "Élias Varn",
            type: "character",
            race: "Homme-bête",
            level: 6,
            hp: 40,
            money: 250,
            scores: scores(18, 11, 9, 16, 7, 8, 10),
            skills: { heavyWeapons: 4, unarmed: 2, executioner: 1, energyLore: 1, Cuisine: 3 },
            weapons: [
              { name: "Hache de guerre", class: "heavy", damage: "1d12" },
              {
                name: "Couteau de chasse",
                form: "knife",
                damage: "1d4+1",
                critical: 19,
                description: "offert par son père",
              },
            ],
            armour: [{ slot: "body", ac: 5, penalty: 1 }],
            gear: [
              { name: "grenades", quantity: 2, power: { amount: "3d6" } },
              { name: "Sac à dos" },
              { name: "10 m de corde", quantity: 1 },
            ],
            biography: `Force : voilà tout ce qu'il respecte.
Niveau 2 du bunker, c'est là qu'il est né.

Nom : il n'en avait pas.
portrait.png
« On ne meurt qu'une fois. »
Âge : 31 ans`,
          },
        ],
      },
    ));

  it("is copied from the page, with no mark of what was a heading or a list", () =>
    expectRead(
      `Sujet: Fiche de Sen   Mar 12 Juin - 21:04
Nom: Sen Oro
Race: Mimieh
Niveau: 2

Physique
Petit et nerveux, il ne tient jamais en place.

Caractéristiques
Force 8
Agilité 17
Vitesse\t16

Compétences
Esquive niv 4
Lame fatale 2
Crochetage

Equipement
Stylet x2
Blouson renforcé
Lampe torche

Ses amis
Il n'en a aucun, et cela lui convient très bien.`,
      {
        fighters: [
          {
            name: "Sen Oro",
            level: 2,
            scores: scores(8, 17, 16),
            skills: { dodge: 4, fatalBlade: 2, Crochetage: 1 },
            weapons: [{ critical: 19 }, { critical: 19 }],
            armour: [{ ac: 3 }],
            gear: named("Lampe torche"),
            biography: expect.stringMatching(/Physique\nPetit et nerveux.*Ses amis\nIl n'en a aucun/s),
          },
        ],
      },
    ));

  it("is in English Markdown, named by its heading", () =>
    expectRead(
      `# Dana Reeve

*Level 5*
**Race:** Human · **HP:** 34 · **XP:** 1,200

## Attributes
| STR | AGI | SPD | END | CHA | INT | PRE |
|---|---|---|---|---|---|---|
| 12 | 14 | 13 | 12 | 9 | 15 | 18 |

## Skills
1. Firearms - 5
2. First aid (2)
3. **Piloting** lvl 3

## Equipment
* Sniper rifle
* Trench knife — 1d4+2, crit 19+
* Flak jacket (body, AC 4)
* Bandages ×3

## Background
Left the fleet at 19.`,
      {
        fighters: [
          {
            name: "Dana Reeve",
            race: "Human",
            level: 5,
            hp: 34,
            experience: 1200,
            scores: scores(12, 14, 13, 12, 9, 15, 18),
            skills: { firearms: 5, firstAid: 2, Piloting: 3 },
            weapons: [{ range: 500 }, { name: "Trench knife", damage: "1d4+2", critical: 19 }],
            armour: [{ name: "Flak jacket", ac: 4 }],
            gear: [{ name: "Bandages", quantity: 3 }],
            biography: "Left the fleet at 19.",
          },
        ],
      },
    ));

  it("is decorated, and wrapped by a mail program", () =>
    expectRead(
      `~*~ Fiche de Lune Arkady ~*~
════════════
► Race ....... Shilorei
► PV = 30
★ Force → 11
=== COMPÉTENCES ===
• Parade 2, Esquive 1,
Vif comme l'éclair 2
-=- Armes -=-
→ Rapière de famille (1D6+1, critique
18+, +1 parade)
Armure : Casque de combat, Gilet
pare-balles`,
      {
        fighters: [
          {
            name: "Lune Arkady",
            race: "Shilorei",
            scores: { str: 11 },
            skills: { parry: 2, dodge: 1, lightningReflexes: 2 },
            weapons: [{ name: "Rapière de famille", critical: 18, modifiers: { parry: 1 } }],
            armour: named("Casque de combat", "Gilet pare-balles"),
          },
        ],
      },
    ));

  it("is laid out in BBCode tables", () =>
    expectRead(
      `[table][tr][td][img]a.png[/img][/td][td][b]Nom :[/b] Orsk
[b]Race :[/b] Kurg
[b]PV :[/b] 41[/td][/tr][/table]
[table][tr][td]Force[/td][td]21[/td][td]Agilité[/td][td]9[/td][/tr]
[tr][td]Vitesse[/td][td]8[/td][td]Endurance[/td][td]19[/td][/tr][/table]
[b]Compétences[/b]
[table][tr][td]Force brute[/td][td]3[/td][/tr][tr][td]Forge[/td][td]niv 2[/td][/tr][/table]
[table][tr][th]Objet[/th][th]Qté[/th][/tr][tr][td]Clous[/td][td]40[/td][/tr][tr][td]Masse de guerre[/td][td]1[/td][/tr][/table]`,
      {
        fighters: [
          {
            name: "Orsk",
            hp: 41,
            scores: scores(21, 9, 8, 19),
            skills: { bruteForce: 3, Forge: 2 },
            weapons: [{ name: "Masse de guerre", description: "" }],
            gear: [{ name: "Clous", quantity: 40 }],
          },
        ],
      },
    ));

  it("gives each item a few lines, and each slot its piece", () =>
    expectRead(
      `Nom
Tev
Force
14
Attaque : 1D20+7
Esquive : +4

Armes :
[b]Vieille amie[/b]
Catégorie : lourde
Dégâts : 1D12
Critique : 19+

Nom : Poinçon
Dégâts : 1D4

Armures :
Tête : Bol de fer (CA 1)
Mains : Gantelets d'acier
Pieds : rien

Compétences :
Combat :
- Parade 3
Métiers :
- Forge 1`,
      {
        fighters: [
          {
            name: "Tev",
            scores: { str: 14 },
            skills: { parry: 3, Forge: 1 },
            weapons: [
              { name: "Vieille amie", class: "heavy", damage: "1d12", critical: 19 },
              { name: "Poinçon", damage: "1d4" },
            ],
            armour: [
              { name: "Bol de fer", slot: "head", ac: 1 },
              { ac: 3, gauntlet: true },
            ],
            biography: expect.stringContaining("Attaque : 1D20+7\nEsquive : +4"),
          },
        ],
      },
    ));

  it("has everything on a few lines", () =>
    expectRead(
      "Name: Kit Race: Kurg Level: 2\nStrength: 15 (bonus +4) Agility: 12\nSkills: Dodge: 2, Parry: 1 | Weapons: Machete; Pistol | HP: 20",
      {
        fighters: [
          {
            name: "Kit",
            race: "Kurg",
            level: 2,
            hp: 20,
            scores: scores(15, 12),
            bonuses: { str: 4 },
            skills: { dodge: 2, parry: 1 },
            weapons: named("Machete", "Pistol"),
          },
        ],
      },
    ));

  it("recalls each bonus in its own way, and has its purse among its gear", () =>
    expectRead(
      `Nom : Kael
Force : 17 (BF 3)
Agilité : 12 [+2]
Vitesse : 10 / +2
Endurance : 15 => +3
Charisme : 8 (bonus +1)
Intelligence : 10 +2
Équipement
Épieu (dégâts 1d8), Plates : CA 8 (malus 2), Corde (10 m), 50 po
Caractère : têtu.
Signe particulier : borgne`,
      {
        fighters: [
          {
            scores: scores(17, 12, 10, 15, 8, 10),
            money: 50,
            weapons: [{ name: "Épieu", damage: "1d8" }],
            armour: [{ ac: 8, penalty: 2 }],
            gear: [{ name: "Corde", description: "10 m" }],
            biography: "Caractère : têtu.\nSigne particulier : borgne",
          },
        ],
      },
    ));

  it("has labels in bold, and no colons", () =>
    expectRead(
      "[center][b]~ Ilya ~[/b][/center]\n[b]Race[/b] Kurg\n[b]Force[/b] 12\n[b]Traits[/b] Rage : frappe fort, 1 fois par jour",
      {
        fighters: [
          {
            name: "Ilya",
            race: "Kurg",
            scores: { str: 12 },
            traits: [{ description: "frappe fort, 1 fois par jour" }],
          },
        ],
      },
    ));

  it("loses a faulty line, and nothing else", () =>
    expectRead("Nom : Ana\n\nForce : quinze\nAgilité : 12\nÉquipement\n- Épée (1d8, critique 30)\n- Corde", {
      fighters: [{ name: "Ana", scores: { agi: 12 }, weapons: [], gear: named("Corde") }],
      problems: [
        { line: 3, text: "quinze" },
        { line: 6, text: "30" },
      ],
    }));

  it("needs a name", () => expectRead("Force : 15\nPV : 20", { problems: [{ line: 1, reason: "It has no name." }] }));
});
