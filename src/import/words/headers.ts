/** The headers of tables, which are also the labels of posts. */
import { Lexicon } from "./lexicon.ts";
import { CHARACTERISTIC_NAMES, SKILL_NAMES } from "./skills.ts";

/** Each word, with each pattern's `*` standing for it. */
function each(words: string, ...patterns: string[]): string {
  return patterns.flatMap((pattern) => words.split(",").map((word) => pattern.replace("*", word.trim()))).join();
}

const bonusTo = (words: string) =>
  each(words, "bonus *", "* bonus", "mod *", "* mod", "modif *", "modificateur *", "* modifier");
const orBonusTo = (words: string) => `${words}, ${bonusTo(words)}`;

/** The original writes "Bforce", "Bagi" and "BF". */
const bonusOf = (names: string) => `${bonusTo(names)}, ${each(`${names}, ${names[0]}`, "b *", "b*")}`;

const orScoreOf = (names: string) => each(names, "*", "score *", "* score", "valeur *");

const CHARACTERISTICS = Object.entries(CHARACTERISTIC_NAMES);
const DAMAGE = "dégâts, dég, dgt, dgts, dommages, dom, damage, dmg, dam";
const OWNERS = "arme, armure, objet, créature, monstre, ennemi, personnage, perso, pnj, pj";
const OWNERS_EN = "weapon, armour, armor, item, creature, monster, enemy, character, npc, pc";

/** A column with one of these headers holds that, and a cell that says otherwise is a problem. */
export const HEADERS = new Lexicon({
  name: `nom, name, nom complet, full name, nom et prénom, prénom et nom, nom prénom, prénom nom, désignation, intitulé,
    libellé, dénomination, nom de famille, last name, surname, ${each(OWNERS, "nom *")}, ${each(OWNERS_EN, "* name")}`,
  firstName: "prénom, first name",
  description:
    "description, desc, descriptif, biographie, bio, biography, histoire, background, bg, history, story, backstory",
  ignored: "blessures et états, wounds and conditions",

  class: "classe, catégorie, cat, catég, classe d’arme, catégorie d’arme, class, category, weapon class",
  form: "forme, form, shape, weapon form",
  hands: `mains, prise, nb mains, nbre mains, nombre de mains, hands, no of hands, number of hands, grip, handedness,
    deux mains, 2 mains, two-handed, two hands, 2h`,
  size: "gabarit, gab, size",
  damage: `${DAMAGE}, dés, dice, damage dice, damage die, damage roll, jet de dégâts, dégâts de base, base damage`,
  critical: `critique, crit, cc, coup critique, seuil de critique, seuil crit, seuil, zone de critique, plage de critique,
    critical, crit range, critical range, critical threshold, crit threshold, critical hit, crits on, crit on, threat range`,
  "modifiers.attack": orBonusTo("attaque, att, atq, atk, toucher, touche, attack, hit"),
  "modifiers.pierce": orBonusTo("percée, perc, percer, perforation, perfo, pénétration, pén, pierce, piercing"),
  "modifiers.damage": bonusTo(DAMAGE),
  "modifiers.parry": orBonusTo("parade, par, parry"),
  range: "portée, portée max, portée en mètres, range, max range, range in metres, range in meters",
  magazine: "chargeur, charg, capacité du chargeur, taille du chargeur, magazine, mag, magazine size, clip",
  robust: "robuste, robustesse, robust, sturdy",
  bayonet: "baïonnette, baïonette, dégâts de baïonnette, bayonet, bayonet dice, bayonet damage",
  shot: "jet de tir, shot roll",

  slot: "emplacement, empl, emplac, localisation, loc, partie du corps, partie protégée, slot, location, body part, worn on",
  ac: `ca, ac, classe d’armure, armour class, armor class, bonus ca, ca bonus, ac bonus, bonus ac, points d’armure,
    valeur d’armure, bonus d’armure, ${each("armour, armor", "* points", "* value", "* bonus")}`,
  penalty: `malus, pénalité, penalty, pen, acp, ${each("armure, esquive, initiative, init", "malus *", "pénalité *")},
    ${each("armour, armor, check, armour check, armor check, dodge, initiative", "* penalty")}`,
  gauntlet: "gantelet, gauntlet",

  race: "race, espèce, peuple, species",
  nature: "nature",
  level: "niveau, niv, nv, nvx, level, lvl, lv, lev",
  "hp.max": `${each("pv, pdv, points de vie, hp, hit points", "*", "* max", "max *", "* maximum", "maximum *")}, pts de vie`,
  naturalAc: `ca naturelle, ca nat, ca de base, classe d’armure naturelle, armure naturelle, natural ac, nat ac, base ac,
    ac natural, natural armour, natural armor, natural armour class, natural armor class`,
  ...Object.fromEntries(CHARACTERISTICS.map(([id, names]) => [`scores.${id}`, orScoreOf(names)])),
  ...Object.fromEntries(CHARACTERISTICS.map(([id, names]) => [`bonuses.${id}`, bonusOf(names)])),
  skills: "compétences, comp, compét, talents, aptitudes, skills",
  knowledges: "connaissances, savoirs, knowledge, lore",
  weapons: `armes, armement, armes naturelles, arme principale, arme secondaire, main droite, main gauche, weapons,
    natural weapons, main weapon, primary weapon, secondary weapon, sidearm, main hand, off hand`,
  armour: "armures, armour, armor",
  gear: `matériel, matos, équipement, équip, inventaire, objets, possessions, sac, sac à dos, dans le sac, armes et armures,
    armes et équipement, équipement de départ, starting equipment, starting gear, gear, equipment, inventory, items, belongings, backpack, weapons and armour, weapons and armor`,
  traits: "traits, pouvoirs, capacités, capacités spéciales, traits et pouvoirs, powers, special abilities",
  details: "caractéristiques, caracs, carac, stats, statistiques, attributs, characteristics, attributes",
  encumbrance: "encombrement, enc, encumbrance",
  immune: `immunité à la mort instantanée, immunisé à la mort instantanée, immunisé contre la mort instantanée,
    immune to instant death`,
  throatless: "pas de gorge à trancher, pas de gorge, sans gorge, no throat to cut, no throat, throatless",
  squares: "taille du jeton, cases, token size, squares",
  "orders.defence": "consigne de défense, defence order, defense order",
  "orders.counters": "contre-attaque, counters, counter-attacks",
  "orders.aim": "visée, aim",
  "orders.target": "consigne de cible, target order",
  "orders.stance": "consigne de déplacement, movement order, stance",
  experience: "expérience, exp, xp, px, points d’expérience, experience points",
  money: "argent, crédits, fortune, bourse, or, po, money, cash, gold, funds",

  place: "position, place",
  damaged: "endommagée, damaged",
  quantity: "quantité, qté, qt, nombre, nb, quantity, qty",
  consumable: "consommable, used up, consumable",
  "power.kind": "pouvoir, power",
  "power.amount": "dés, dice, amount",
  "power.range": "portée, range",
  "power.targets": "cibles, targets",
  "power.uses": "utilisations, usages, uses",
  "power.endurance": "moins l’endurance, less endurance",
  "power.bleeds": "hémorragie possible, may bleed",
  "power.pierce": "doit percer, must pierce",
  "power.condition": "état, condition",
  "power.turns": "tours, turns",
  "power.check": "jet, check",
  "power.required": "valeur requise, required value",
  "affliction.condition": "état des coups, blows bring",
  "affliction.turns": "tours des coups, blows’ turns",
  "affliction.check": "jet des coups, blows’ check",
  "affliction.required": "valeur requise des coups, blows’ required value",
  "affliction.natural": "armes naturelles seulement, natural weapons only",
  characteristic: "caractéristique, carac, characteristic",
  countsAs: "compte comme, counts as",
  knowledge: "connaissance, knowledge",
});

const TYPE = "type, genre, famille, sorte, kind, type d’arme, weapon type, type d’armure, armour type, armor type";
const CLASS = "classe, catégorie, cat, class, category";

/** A column with one of these holds that only if its cells bear it out. "Type" may be a class, a form or a nature. */
export const LOOSE_HEADERS = new Lexicon({
  class: TYPE,
  form: `${TYPE}, ${CLASS}, sous-type, subtype`,
  size: "taille",
  slot: `${TYPE}, ${CLASS}, zone, zone protégée, partie, position, place, protège, area, part, covers`,
  nature: `${TYPE}, ${CLASS}, type de créature, creature type`,
  hands: "maniement",
  "modifiers.attack": "précision, accuracy",
  "modifiers.damage": DAMAGE,
  range: "distance",
  magazine: "munitions, capacité, coups, balles, cartouches, ammo, capacity, rounds, shots",
  shot: "tir, shot",
  ac: "protection, prot, armure, armour, armor, défense, def, defence",
  penalty: "encombrement, gêne, encumbrance",
  "hp.max": "vie, santé, vitalité, health, life",
  naturalAc: "ca, ac, classe d’armure, armour class, armor class, armure, armour, armor",
  level: "rang, rank",
  ...Object.fromEntries(CHARACTERISTICS.map(([id, names]) => [`scores.${id}`, names[0]])),
  // As other games call them.
  "scores.agi": "a, dextérité, dex, dexterity",
  "scores.end": "e, constitution, con",
  immune: "immunisé, immunité, immune",
  "orders.defence": "défense, defence, defense",
  "orders.target": "cible, target",
  "orders.stance": "déplacement, movement",
  weapons: "attaques, attacks",
  armour: "protections",
  weaponDamage: DAMAGE,
  details: `${TYPE}, ${CLASS}, bonus, modificateurs, modifs, bonus malus, propriétés, spécial, modifiers, mods, properties`,
  ...Object.fromEntries(Object.entries(SKILL_NAMES).map(([key, names]) => [`skills.${key}`, names])),
  name: `${OWNERS}, ${OWNERS_EN}, pièce, pièce d’armure, protection, équipement, matériel, modèle, adversaire, bête,
    combattant, héros, piece, equipment, gear, model, foe, beast, fighter, hero`,
  // These have no field, but they show that a row is a header.
  notes: `prix, coût, valeur, poids, rareté, notes, remarques, commentaires, effets, joueur, âge, sexe, butin, base, total, score,
    price, cost, value, weight, rarity, remarks, comments, player, gender, loot`,
});

/** A number in one of these units is not the number that we would read. */
const FOREIGN_UNITS = /[([]\s*(en |in )?(km|ft|feet|pieds|yards|cases|squares|cm|kg|%)\s*[)\]]/i;

const NUMBERED =
  /^(arme|attaque|d[ée]g[âa]ts?|compétence|objet|trait|weapon|attack|damage|dmg|skill|item)\s?(?:n°|#)?\d$/i;

/** What a header may mean, with or without what follows it: "Portée (m)", "Arme 2", "Dégâts / Damage". */
export function meaningsOf(header: string): { firm: string[]; loose: string[] } {
  const plain = header.replace(/[([/].*/s, "").replace(NUMBERED, "$1");
  const forms = plain === header ? [header] : [header, plain];
  for (const form of FOREIGN_UNITS.test(header) ? [] : forms) {
    const [firm, loose] = [HEADERS.all(form), LOOSE_HEADERS.all(form)];
    if (firm.length + loose.length > 0) return { firm, loose };
  }
  return { firm: [], loose: [] };
}

export function idsOf(header: string): string[] {
  const { firm, loose } = meaningsOf(header);
  return [...firm, ...loose];
}

/** "Force (FOR)" is a label, and "Force (15)" is more than one. */
export function isLabel(text: string): boolean {
  return !/\d/.test(text) && idsOf(text).length > 0;
}

const MAX_HEADER = 200;
/** A figure, dice, "Strength: 15", "Strength (15)", or a piece of a list that was cut within its brackets. */
const VALUE = /^[+\-−]?\d[\d\s.,/+d-]*$|^d\d|:\s*\S|\(\+?\d+\)|\([^)]*$/i;

/** Whether these cells are the header of a table: words that we know, and no figures. */
export function isHeader(cells: readonly string[]): boolean {
  const words = cells.map((cell) => cell.trim()).filter(Boolean);
  if (words.length < 2 || words.some((cell) => cell.length > MAX_HEADER || VALUE.test(cell))) return false;
  const known = words.map(idsOf).filter((ids) => ids.some((id) => !id.startsWith("skills.")));
  const named = known.some((ids) => ids.includes("name"));
  return known.length >= (named || known.length === words.length ? 2 : Math.max(3, words.length / 2));
}
