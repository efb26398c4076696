/** A list of what a fighter has, as points: "Long sword (1d8+1), Rope x2", "Dodge 3, Parry lvl 2". */
import { DETAILS } from "../columns.ts";
import { splitOutside } from "../phrases.ts";
import { isNothing, oneLine } from "../values.ts";
import { areDetails } from "./draft.ts";

export interface Point {
  /** As typed. */
  text: string;
  /** Up to the first bracket, colon or dash. */
  head: string;
  /** A name in quotation marks is taken whole. */
  quoted: boolean;
  /** What stands in brackets or after the head, phrase by phrase. */
  details: string[];
}

const BETWEEN_POINTS =
  /[;|•·\t\n]|(?<!\d),|,(?!\d)|\s\/\s|(?<!\d)\s\+\s(?=\p{L})|\s\+\s(?=\p{Lu}\p{Ll}{2})(?!B?[Ff]or|Str|Bonus)|(?<=[\d)])\s(?:et|and|&)\s|(?<=[\d)])\.\s/uy;
/** Skills may also be run together: "Dodge 3 Parry 2". */
const BETWEEN_SKILLS = /(?<=\d)\s[-–—]?\s?(?=\p{Lu}|(?!niveau|level)\p{L}{5}[\p{L} ]*\d)|(?<=\d)\/(?=\p{L})/uy;
const CONJUNCTION = /\s(?:et|and|&|ou|or|[-–—])\s/iy;
const AFTER_HEAD = /\s?(?:[:=→]|\.{3,}|…+)|\s[-–—]\s/;
const QUOTED = /^"((?:[^"]|"")+)"(?=$|\s*[(:]|\s+[x×]?\s?\d)/;
const MEASURE = /^\d[\d.,]* ?(ft|feet|k?g|lbs?|l|litres?)$/i;
const OF_ITEMS = [...DETAILS.weapon, ...DETAILS.armour];
const OF_THINGS = OF_ITEMS.filter(
  ({ id, holds }) => ["class", "form", "slot", "bayonet"].includes(id) || holds === "toggle",
);
const OF_HANDLING = OF_ITEMS.filter(({ id }) => id === "hands");

/** @param isOne the text is one point of a list already, so that only a capital starts another. */
export function pointsOf(text: string, ofSkills: boolean, isOne = false): Point[] {
  const points: Point[] = [];
  let explains = false;
  for (const { text: phrase, before } of splitOutside(text, BETWEEN_POINTS)) {
    const last = points.at(-1);
    const isRemark =
      (explains ? /^\P{Lu}/u.test(phrase) : isOne && /^\p{Ll}/u.test(phrase)) && !/\(|:|[x×]\s?\d/.test(phrase);
    if (last && !ofSkills && !before.includes("\n") && (isRemark || isDetail(phrase))) {
      last.details.push([last.details.pop(), phrase].filter(Boolean).join(", "));
      last.text += before + phrase;
      continue;
    }
    const parts = ofSkills ? splitOutside(phrase, BETWEEN_SKILLS) : [{ text: phrase }];
    points.push(...parts.filter((part) => !isNothing(part.text)).map((part) => pointOf(part.text)));
    explains = AFTER_HEAD.test(takeBrackets(phrase).outside);
  }
  return points;
}

/** "Spear and Pistol" is two points, when both are known. Otherwise it is a name, or a name and a remark. */
export function splitKnown(point: Point, isKnown: (name: string) => boolean): Point[] {
  const parts = splitOutside(point.text, CONJUNCTION).map(({ text }) => pointOf(text));
  const known = parts.filter(({ head }) => isKnown(head.replace(/ [x×]\d+$/i, "")));
  return known.length >= 2 ? parts : [point];
}

/** Whether a phrase goes on about the item before it. "Sword 1d8" does not, though each of its words could. */
function isDetail(phrase: string): boolean {
  if (MEASURE.test(phrase)) return true;
  const [first = ""] = phrase.replace(/^\d+\s/, "").split(/[\s:(]/);
  const isThing = areDetails(first, OF_THINGS) && !areDetails(phrase, OF_HANDLING);
  return /[\d\s]/.test(phrase) && !isThing && areDetails(phrase, OF_ITEMS);
}

function pointOf(typed: string): Point {
  const text = typed.replace(/^[-*–—]\s+|(?<=[\p{L}\d)])\.$/gu, "");
  const quoted = QUOTED.exec(text);
  const { outside, brackets } = takeBrackets(text.slice(quoted?.[0].length ?? 0));
  const at = outside.search(AFTER_HEAD);
  const before = at < 0 ? outside : outside.slice(0, at);
  const after = at < 0 ? "" : outside.slice(at).replace(AFTER_HEAD, "").trim();
  const head = oneLine(quoted?.[1]?.replaceAll('""', '"') ?? before);
  return {
    text: typed,
    head,
    quoted: quoted !== null,
    details: [quoted ? before : "", after, ...brackets].filter(Boolean),
  };
}

/** The text outside its brackets, and what each pair of them holds. */
function takeBrackets(text: string): { outside: string; brackets: string[] } {
  const brackets: string[] = [];
  let [outside, depth] = ["", 0];
  for (const char of text) {
    const opens = char === "(" || char === "[";
    if (depth > 0 && (char === ")" || char === "]") && --depth === 0) continue;
    if (opens && depth++ === 0) brackets.push("");
    else if (depth > 0) brackets[brackets.length - 1] += char;
    else outside += char;
  }
  return { outside: outside.trim(), brackets: brackets.map((inside) => inside.trim()) };
}
