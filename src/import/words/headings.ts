/** The titles of tables and posts, and the headings within a fighter's sheet. */
import type { Kind } from "../types.ts";
import { HEADERS } from "./headers.ts";
import { Lexicon } from "./lexicon.ts";

/** A title that holds one of these says what follows. */
export const TITLES = new Lexicon<Kind>({
  weapon: "armes, armement, arsenal, armurerie, weapons",
  armour: "armures, protections, armour, armor",
  creature: `créatures, bestiaire, monstres, ennemis, adversaires, pnj, bestiary, monsters, enemy, enemies, foes, npc, npcs`,
  character: "personnages, persos, pj, pjs, joueurs, fiche, groupe, héros, characters, pc, pcs, players, party",
});

/** Words that a title may have besides, and that a name would not be made of. */
const OF_TITLES = /\b(fiches?|feuille|sheets?|pr[ée]sentation|liste?|mes|nos|my|our|de|des|du|of|the|n°|no)\b|\d/gi;

/** The kind that a line announces, when it says nothing else: "Fiche de personnage", "Bestiaire". */
export function announcedKind(text: string): Kind | undefined {
  return TITLES.get(text) ?? TITLES.get(text.replace(OF_TITLES, ""));
}

export const LISTS = ["skills", "knowledges", "weapons", "armour", "gear", "traits"] as const;
export type List = (typeof LISTS)[number];

/** Under `figures` come labelled lines. The heading of `prose` is kept with it, and that of the `story` is not. */
export type Section = List | "figures" | "story" | "prose";

const SECTIONS = new Lexicon<Section>({
  figures: `identité, état civil, informations, informations générales, infos, général, généralités, profil, combat, consignes,
    caractéristiques principales, caractéristiques secondaires, identity, information, info, profile, basics, abilities,
    ability scores, standing orders`,
  skills: `compétences de combat, compétences générales, autres compétences, compétences et connaissances, combat skills,
    other skills, general skills, skills and knowledges`,
  armour: "protections",
  weapons: "attaques, attacks",
  gear: "divers, autres objets, misc",
  prose: `physique, description physique, apparence, caractère, traits de caractère, personnalité, psychologie, mental,
    description mentale, description psychologique, passé, relations, famille, objectifs, notes, remarques, autres, tactique,
    comportement, hors jeu, appearance, physical description, personality, family, goals, tactics, behaviour, behavior`,
});

export function isList(id: string | undefined): id is List {
  return LISTS.some((list) => list === id);
}

export function sectionOf(heading: string): Section | undefined {
  if (/\d/.test(heading)) return undefined;
  const ids = HEADERS.all(heading);
  if (ids.includes("description")) return "story";
  return ids.includes("details") ? "figures" : (ids.find(isList) ?? SECTIONS.get(heading));
}
