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
  /[;|•·\t\n]|(?<!\d),|,(?!\d)|\s\/\s|\s\+\s(?=\p{L}{3})(?!for|bfor|str)|(?<=[\d)])\s(?:et|and|&)\s|(?<=[\d)])\.\s/iuy;
/** Skills may also be run together: "Dodge 3 Parry 2". */
const BETWEEN_SKILLS = /(?<=\d)\s[-–—]?\s?(?=\p{Lu})|(?<=\d)\/(?=\p{L})/uy;
const AFTER_HEAD = /\s?[:=→]|\s[-–—]\s|\.{3,}|…/y;
const QUOTED = /^"((?:[^"]|"")+)"(?=$|\s*[(:]|\s+[x×]?\s?\d)/;
const OF_ITEMS = [...DETAILS.weapon, ...DETAILS.armour];

/** @param isOne the text is one point of a list already, so that only a capital starts another. */
export function pointsOf(text: string, ofSkills: boolean, isOne = false): Point[] {
  const points: Point[] = [];
  let explains = false;
  for (const { text: phrase, before } of splitOutside(text, BETWEEN_POINTS)) {
    const last = points.at(-1);
    const isRemark = (explains || isOne) && /^\p{Ll}/u.test(phrase) && !/\(|:|[x×]\s?\d/.test(phrase);
    const isDetail = /\d|\s/.test(phrase) && areDetails(phrase, OF_ITEMS) && !/^\p{Lu}\p{Ll}+\s*\(/u.test(phrase);
    if (last && !ofSkills && !before.includes("\n") && (isRemark || (isDetail && !startsPoint(phrase)))) {
      last.details.push(phrase);
      last.text += before + phrase;
      continue;
    }
    const parts = ofSkills ? splitOutside(phrase, BETWEEN_SKILLS) : [{ text: phrase }];
    points.push(...parts.filter((part) => !isNothing(part.text)).map((part) => pointOf(part.text)));
    explains = splitOutside(phrase, AFTER_HEAD).length > 1;
  }
  return points;
}

/** "Sword 1d8" is a weapon, though each of its words could describe the one before. */
function startsPoint(phrase: string): boolean {
  const first = phrase.replace(/^\d+\s/, "").split(/[\s:(]/)[0] ?? "";
  return (
    areDetails(
      first,
      OF_ITEMS.filter(({ id }) => ["form", "slot", "gauntlet", "class"].includes(id)),
    ) &&
    !areDetails(
      phrase,
      OF_ITEMS.filter(({ id }) => id === "class" || id === "hands"),
    )
  );
}

function pointOf(typed: string): Point {
  const text = typed.replace(/^[-*–—]\s+|(?<=[\p{L}\d)])\.$/gu, "");
  const quoted = QUOTED.exec(text);
  const rest = text.slice(quoted?.[0].length ?? 0);
  const [first, ...after] = splitOutside(rest, AFTER_HEAD);
  const own = first && !/^\s?[:=]/.test(first.before) ? first.text : "";
  const details = [own ? [] : (first ?? []), after].flat().map((phrase) => phrase.text);

  const { outside, brackets } = takeBrackets(own);
  const head = oneLine(quoted ? (quoted[1] ?? "").replaceAll('""', '"') : outside);
  const more = details.length > 0 ? [details.join(" : ")] : [];
  return {
    text: typed,
    head,
    quoted: quoted !== null,
    details: [quoted ? outside : "", ...brackets, ...more].filter(Boolean),
  };
}

/** The text outside its brackets, and what each pair of them holds. */
export function takeBrackets(text: string): { outside: string; brackets: string[] } {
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
