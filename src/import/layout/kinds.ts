/** What a table holds, from its headers and its title. */
import { READ_COLUMNS } from "../columns.ts";
import { isFighterKind, type Kind } from "../types.ts";
import { meaningsOf } from "../words/headers.ts";
import { TITLES } from "../words/headings.ts";

const FAMILIES = ["weapon", "armour", "creature"] as const;
type Family = (typeof FAMILIES)[number];

/** Any table may have these. */
const COMMON = ["name", "description", "details"];
/** A weapon, too, may call for a level or a strength, and have its powers. */
const WEAK = ["level", "scores.str", "money", "weapons", "armour", "gear", "traits", "skills", "encumbrance"];
/** "Attack 2" says no more than "Attack 1" did. */
const REPEAT = /\s[2-9]$/;
const WEIGHTS = { hp: 1.5, firm: 1, title: 0.9, weak: 0.6, loose: 0.5 };

function weightOf(header: string, family: Family): number {
  const { firm, loose } = meaningsOf(header);
  const isOwn = (id: string) => !COMMON.includes(id) && READ_COLUMNS[family].some((column) => column.id === id);
  const id = firm.find(isOwn);
  if (id === "hp.max") return WEIGHTS.hp;
  if (id) return WEAK.includes(id) ? WEIGHTS.weak : WEIGHTS.firm;
  return loose.some(isOwn) ? WEIGHTS.loose : 0;
}

/**
 * @param titles what may name the kind, the most telling first.
 * @param usual the kind of fighters that nothing names.
 */
export function kindOf(headers: readonly string[], titles: readonly string[], usual: Kind = "creature"): Kind | null {
  const ids = headers.flatMap((header) => meaningsOf(header).firm);
  // A column headed "Weapon" or "Monster" holds the names.
  const namer = ids.includes("name") ? undefined : headers.find((header) => meaningsOf(header).loose.includes("name"));
  const players = headers.filter((header) => /^(joueur|joueuse|player)$/i.test(header));
  const named = [namer ?? "", ...titles, ...players].flatMap(kindsIn);

  const scores = FAMILIES.map((family) => {
    const isNamed = named[0] === family || (family === "creature" && isFighterKind(named[0]));
    const weights = headers
      .filter((header) => header !== namer && !REPEAT.test(header))
      .map((header) => weightOf(header, family));
    return weights.reduce((total, weight) => total + weight, isNamed ? WEIGHTS.title : 0);
  });
  const best = Math.max(...scores);
  const family = FAMILIES[scores.indexOf(best)];
  if (!family || best < WEIGHTS.title) return null;
  if (family === "creature") return named.find(isFighterKind) ?? usual;
  return ids.includes("damage") && ids.includes("ac") ? "equipment" : family;
}

/** In "Fiche de monstre", the monster says more than the sheet. */
function kindsIn(title: string): Kind[] {
  const kinds = TITLES.within(title);
  return kinds[0] === "character" && kinds.includes("creature") ? ["creature"] : kinds;
}
