/** One skill of a list: "Parry lvl3", "Dodge: 2", "Piloting 2 (Agility)". */
import { DETAILS } from "../columns.ts";
import type { ItemEntry } from "../types.ts";
import { withPlainSigns } from "../values.ts";
import { SKILL_WORDS } from "../words/skills.ts";
import type { Catalogue, Match } from "./catalogue.ts";
import { areDetails, Draft, nameProblem } from "./draft.ts";
import { copyOf, type Outcome } from "./items.ts";
import type { Point } from "./lists.ts";

const WORD = "(?:(?:au |at )?(?:niveau|niv|nv|nvx|level|lvl|lv|rang|rank|[nl](?=\\d))\\.? ?:? ?)";
const FIGURE = "([+-]?\\d+(?:[.,]\\d+)?)(?: ?/ ?\\d+)?";
const LEVEL_LAST = new RegExp(`^(.*?)(?:\\s*\\b${WORD}|\\s+[x×] ?|\\s*)${FIGURE}$`, "i");
const LEVEL_FIRST = new RegExp(`^${WORD}?${FIGURE} (?:en |in )?(\\D+)$`, "i");
const LEVEL_ALONE = new RegExp(`^(?:${WORD}|[x×])?${FIGURE}(?=$|[\\s,;|:(])[\\s,;|:]*`, "i");
const ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];

const [LEVEL, ...OTHERS] = DETAILS.skill;

export function findSkill(name: string, catalogue: Catalogue): Match | undefined {
  const key = SKILL_WORDS.get(name);
  const known = catalogue.find(name, "skill");
  if (!key || known?.values.key) return known;
  return catalogue.findSkill(key) ?? { type: "skill", values: { key } };
}

function nameAndLevel({ head, quoted }: Point): [name: string, level?: string] {
  const plain = withPlainSigns(head).slice(0, 300);
  if (quoted) return [head];
  const last = LEVEL_LAST.exec(plain);
  if (last) return [head.slice(0, last[1]?.length), last[2]];
  const first = LEVEL_FIRST.exec(plain);
  if (first?.[2]) return [head.slice(-first[2].length), first[1]];
  const roman = ROMAN.indexOf(plain.split(" ").at(-1) ?? "");
  return roman < 0 ? [head] : [head.replace(/ ((niv|niveau|level)\.? )?\S+$/i, ""), String(roman + 1)];
}

export function skillOf(point: Point, line: number, catalogue: Catalogue, isKnowledge = false): Outcome<ItemEntry> {
  const [name, inHead] = nameAndLevel(point);
  const unnamed = nameProblem(name, { line, text: point.text });
  if (unnamed || !LEVEL) return { entries: [], problems: unnamed ? [unnamed] : [] };

  const match = findSkill(name, catalogue);
  const draft = new Draft();
  let level = inHead;
  for (const detail of point.details) {
    const found = level === undefined ? LEVEL_ALONE.exec(withPlainSigns(detail)) : null;
    level ??= found?.[1];
    const rest = detail.slice(found?.[0].length);
    // "Dodge: lots" is a level that cannot be read, where "Dodge (on a horse)" is a remark.
    if (
      match &&
      level === undefined &&
      point.details.length === 1 &&
      /:[^(]*$/.test(point.text) &&
      !areDetails(rest, OTHERS)
    )
      level = rest;
    else draft.setDetails(OTHERS, rest, line);
  }
  if (level !== undefined) draft.set(LEVEL, { text: level, line, note: point.text });
  if (isKnowledge && !match?.values.key) draft.given.knowledge ??= true;

  const outcome = copyOf({ type: "skill", name, line }, draft, match);
  if (level === undefined) for (const entry of outcome.entries) entry.assumed.level = 1;
  return outcome;
}
