/** The words for the values of columns. */
import { Lexicon } from "./lexicon.ts";
import { CHARACTERISTIC_NAMES, SKILL_NAMES } from "./skills.ts";

const GUNS = `pistolet, revolver, fusil, carabine, mitraillette, mitrailleuse, mousquet, tromblon, arc, arbalète, blaster,
  colt, magnum, uzi, sniper, lance-flammes, lance-roquettes, lance-grenades, flamethrower, launcher,
  pistol, handgun, gun, rifle, shotgun, carbine, smg, musket, bow, longbow, crossbow`;

const FORMS = {
  knife: "couteau, coutelas, dague, poignard, stylet, surin, knife, knives, dagger, dirk, stiletto",
  sword: `épée, sabre, glaive, rapière, katana, claymore, espadon, cimeterre, machette, sword, longsword, shortsword,
    greatsword, broadsword, saber, rapier, scimitar, cutlass, machete`,
  axe: "hache, hachette, axe, axes, ax, hatchet, battleaxe, greataxe, handaxe, tomahawk",
  blunt: `contondante, arme contondante, masse, masse d’armes, marteau, maillet, massue, gourdin, matraque, bâton, batte, fléau,
    blunt, blunt weapon, bludgeoning, bludgeon, mace, hammer, warhammer, maul, club, cudgel, baton, staff, flail`,
  polearm: "arme d’hast, hast, lance, pique, hallebarde, faux, trident, épieu, polearm, spear, pike, halberd, scythe",
  claws: `griffes, crocs, serres, morsure, mâchoires, dents, cornes, pinces, mandibules, dard, tentacules, naturelle,
    arme naturelle, claws, fangs, talons, bite, jaws, teeth, horns, tusks, pincers, sting, tentacles, natural, natural weapon`,
};

const SLOTS = {
  head: "tête, crâne, casque, heaume, head, helmet, helm",
  neck: "cou, gorge, gorgerin, neck, throat, gorget",
  body: "torse, corps, buste, dos, thorax, tronc, poitrine, plastron, body, torso, chest",
  arms: "bras, avant-bras, épaules, poignets, brassards, arms, forearms, shoulders, wrists, bracers, vambraces",
  hands: "mains, gants, gantelets, hands, gloves, gauntlets",
  legs: "jambes, cuisses, tibias, genoux, jambières, legs, leg, thighs, shins, knees, greaves",
  feet: "pieds, bottes, feet, foot, boots",
};

const CONDITIONS = new Lexicon({
  prone: "à terre, prone",
  shaken: "déstabilisé, shaken",
  dazed: "sonné, dazed",
  unconscious: "inconscient, unconscious",
  coma: "coma",
  blind: "aveugle, blind",
});

const CHARACTERISTICS = new Lexicon(CHARACTERISTIC_NAMES);

/** By column. */
export const CHOICES: Record<string, Lexicon> = {
  class: new Lexicon({
    light: "légère, lég, arme légère, light, light weapon",
    heavy: "lourde, arme lourde, heavy, heavy weapon",
    energy: "énergétique, énergie, énerg, arme énergétique, energy, energy weapon",
    firearm: `arme de tir, tir, arme à feu, à feu, à distance, arme à distance, arme de poing, firearm, ranged, ${GUNS}`,
  }),
  form: new Lexicon(FORMS),
  hands: new Lexicon({
    1: "une main, une, 1 main, 1m, 1h, one hand, one-handed, one, 1-handed",
    2: "deux mains, deux, 2 mains, 2m, 2h, two hands, two-handed, two, 2-handed, both",
  }),
  size: new Lexicon({
    1: "petite, couteau, small, knife",
    2: "moyenne, épée courte, medium, short sword",
    3: "grande, épée longue, large, long sword",
  }),
  slot: new Lexicon(SLOTS),
  nature: new Lexicon({
    mortal: "mortel, mortelle, humain, animal, bête, homme-bête, vivant, mortal, human, beast, beastfolk, beastman",
    android: "androïde, robot, machine, automate, android",
    darkling: `créature des ténèbres, ténèbres, ténébreux, démon, ombre, shadow, darkling, creature of darkness, darkness, daemon`,
    pariah: "paria, pariah",
  }),
  place: new Lexicon({
    hand: "en main, équipée, dégainée, in hand, equipped, wielded, held",
    worn: "sur soi, porté, worn",
    carried: "dans le sac, rangée, au fourreau, carried, stowed, sheathed",
    ground: "au sol, on the ground",
  }),
  "orders.defence": new Lexicon({
    ask: "demander, ask",
    best: "au mieux, best odds, best",
    parry: SKILL_NAMES.parry,
    dodge: SKILL_NAMES.dodge,
    none: "aucune défense, aucune, no defence, no defense, none",
  }),
  "orders.counters": new Lexicon({
    ask: "demander, ask",
    take: "toujours, oui, always, yes",
    decline: "jamais, non, never, no",
  }),
  "orders.target": new Lexicon({ nearest: "le plus proche, nearest", weakest: "le plus faible, weakest" }),
  "orders.stance": new Lexicon({
    close: "au contact, close in",
    distance: "à distance, keep distance",
    hold: "sur place, hold ground",
  }),
  "orders.aim": new Lexicon({
    head: "tête, head",
    neck: "cou, neck",
    chest: "torse, poitrine, chest",
    belly: "ventre, belly",
    arm: "bras, arm",
    hand: "main, hand",
    leg: "jambe, leg, legs",
    foot: "pied, foot, feet",
  }),
  "power.kind": new Lexicon({ harm: "dégâts, harm, damage", healing: "guérison, soin, soigne, healing, heals" }),
  "power.condition": CONDITIONS,
  "power.check": new Lexicon({ ...CHARACTERISTIC_NAMES, ...SKILL_NAMES }),
  "affliction.condition": CONDITIONS,
  "affliction.check": CHARACTERISTICS,
  characteristic: CHARACTERISTICS,
  countsAs: new Lexicon({ piloting: "pilotage, piloting", craft: "artisanat, craft" }),
};

/** Words that are no mistake, but settle nothing. They go to the description. */
export const VAGUE = new Lexicon<string>({
  class: "mêlée, corps à corps, cac, contact, arme blanche, arme de corps à corps, arme de mêlée, melee",
  form: "lame, tranchante, perforante, blade, slashing, piercing",
  range: "courte, moyenne, longue, short, medium, long",
  bayonet: "oui, x, yes",
  critical: "x2, normal, standard",
  nature: "kurg, mimieh, shilorei, humanoïde, humanoid",
});

export const ANSWERS = new Lexicon({
  yes: "oui, o, x, vrai, 1, yes, y, true",
  no: "non, n, faux, 0, no, false",
  none: "aucun, aucune, néant, rien, sans, n/a, none, nothing, nowhere, nil",
});

/** Every fighter has these, and they are no item. */
export const BARE_HANDS = new Lexicon({
  bare: "poings, mains nues, coups de poing, fists, punch, bare hands, unarmed",
});

export const UNITS = new Lexicon({
  any: "points, pts, pt, max",
  range: "m, mètres, metres, meters",
  "power.range": "m, mètres, metres, meters",
  money: "crédits, cr, c, pièces, pièces d’or, écus, euros, credits, coins, gp",
  critical: "naturel, nat, natural, et plus, ou plus, et, ou, or more",
});

/** What the name of an item suggests, when nothing else says it. */
export const NAMES = {
  firearm: new Lexicon({ firearm: GUNS }),
  form: new Lexicon({ ...FORMS, sword: `${FORMS.sword}, lame, blade` }),
  slot: new Lexicon({
    ...SLOTS,
    head: `${SLOTS.head}, masque, capuche, cagoule, chapeau, mask, hood, hat, cap`,
    neck: `${SLOTS.neck}, collier, collar`,
    body: `${SLOTS.body}, cuirasse, gilet, veste, cotte, vest, jacket, cuirass, breastplate`,
    arms: "brassards, épaulières, coudières, bracers, vambraces, pauldrons",
    legs: `${SLOTS.legs}, pantalon, genouillères, grèves, cuissards, trousers, leggings`,
    feet: `${SLOTS.feet}, chaussures, rangers, solerets, shoes, sabatons`,
  }),
  power: new Lexicon({
    healing: "soin, guérison, potion, trousse, kit, bandage, élixir, heal, healing, medkit, medikit",
    harm: "grenade, bombe, dynamite, explosif, molotov, bomb, explosive",
  }),
};
