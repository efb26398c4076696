/** The labelled values in a line of a post: "Race: Kurg | Level 4", "FOR 15, AGI 12". */
import { type Column, COLUMNS } from "../columns.ts";
import { BETWEEN_PHRASES, pairsIn, type Phrase, splitOutside } from "../phrases.ts";
import { fits, oneLine } from "../values.ts";
import { NAMES } from "../words/choices.ts";
import { HEADERS, idsOf, isLabel, meaningsOf } from "../words/headers.ts";
import { isList, sectionOf } from "../words/headings.ts";
import { SKILL_WORDS } from "../words/skills.ts";

export interface Field {
  label: string;
  text: string;
  /** What the label may mean. It is empty when we do not know it. */
  ids: string[];
  source: string;
}

const isFigure = ({ holds, id }: Column) => holds !== "list" && id !== "name" && id !== "description";
export const FIGHTER_FIGURES = COLUMNS.creature.filter(isFigure);
export const ITEM_FIGURES = COLUMNS.equipment.filter(isFigure);
const FIGURES = [...FIGHTER_FIGURES, ...ITEM_FIGURES];

const LABELLED = /^([^:=→]{1,50}?)\s*(?::|=>?|→|->|\.{3,}|…+)[\s:.…]*(.*)$/s;
const MAX_LABEL_WORDS = 6;
const MAX_COLONS = 30;

/** The column among these to which a field gives a sound value. */
export function soundColumn({ ids, text }: Field, columns: readonly Column[] = FIGURES): Column | undefined {
  return columns.find((column) => ids.includes(column.id) && fits(column, text.replace(/\s*\(.*/s, "")));
}

/** It is empty unless the text starts with a label. */
export function fieldsOf(typed: string): Field[] {
  const text = withColon(typed);
  const [, label = "", value = ""] = LABELLED.exec(text) ?? [];
  const section = sectionOf(label);
  if (section === "story" || section === "prose") return [fieldOf(label, value, text)];

  const [labels, values] = [label.split("/"), value.split("/")];
  // "STR/AGI: 18/10"
  if (labels.length > 1 && labels.length === values.length && labels.every(isLabel))
    return labels.map((one, at) => fieldOf(one, values[at]?.trim() ?? "", text));

  // The slash or the comma of "Nom/Prénom" parts nothing.
  const joined = HEADERS.get(label) ? label.replace(/\s*[/,]\s*/g, " ") + text.slice(label.length) : text;
  const fields: Field[] = [];
  for (const phrase of splitOutside(joined, BETWEEN_PHRASES).flatMap(splitAtLabels)) {
    const last = fields.at(-1);
    const found = fieldsOfPhrase(phrase.text);
    const list = found.length === 0 && listOf(phrase.text, fields);
    if (list) fields.push(fieldOf(list, phrase.text, phrase.text));
    else if (last && continues(last, found[0], phrase)) {
      last.text += phrase.before + phrase.text;
      last.source += phrase.before + phrase.text;
    } else if (found.length > 0) fields.push(...found);
    else if (last) fields.push(fieldOf("", phrase.text, phrase.text));
    else return [];
  }
  return fields;
}

/** A dash may stand for the colon after a fighter's label. After a weapon's, it may be a minus sign. */
function withColon(text: string): string {
  const [start = "", label = ""] = /^([^:]{1,50}?)\s[-–—]\s(?=[^:]*$)/.exec(text) ?? [];
  const isFighters = isLabel(label) && COLUMNS.character.some(({ id }) => meaningsOf(label).firm.includes(id));
  return isFighters ? `${label} : ${text.slice(start.length)}` : text;
}

export function fieldOf(label: string, text: string, source: string): Field {
  return { label: oneLine(label), text, ids: isLabel(label) ? idsOf(label) : [], source };
}

/** After a fighter's figures, "bite 1d4" and "Dodge 2" need no label. */
function listOf(phrase: string, before: Field[]): string {
  const [, name = "", dice] = /^([^\d(]+)[\s(](?:(\d*d\d.*)|\d+)$/i.exec(phrase) ?? [];
  const isAfterFigures = before.some(({ ids }) => ids.includes("hp.max"));
  // A list that has a label of its own goes on by itself.
  if (!isAfterFigures || before.some(({ ids, text, source }) => ids.some(isList) && text !== source)) return "";
  if (dice) return [NAMES.form, NAMES.firearm].some((names) => names.within(name).length > 0) ? "Weapons" : "";
  return SKILL_WORDS.get(name) ? "Skills" : "";
}

/** Words go on over commas, and a list even over its own labels: "Weapons: Axe, damage 1d8, Sword". */
function continues(last: Field, next: Field | undefined, { text, before }: Phrase): boolean {
  const inList = last.ids.some(isList);
  if (!next)
    return inList || !last.ids.some((id) => FIGURES.some((column) => column.id === id && column.holds !== "text"));
  if (!inList) return false;
  const isFighters = next.ids.some((id) => isList(id) || COLUMNS.creature.some((column) => column.id === id));
  return !isFighters || (!text.includes(":") && /^\s*[,;]/.test(before));
}

/** Splits "Name: Ann Race: Kurg", where only spaces come between two fields. */
function splitAtLabels(phrase: Phrase): Phrase[] {
  const [first, ...parts] = splitOutside(phrase.text, /:/y);
  if (!first || parts.length < 2 || parts.length > MAX_COLONS) return [phrase];
  let open = { text: first.text, before: phrase.before };
  const phrases = [open];
  for (const [index, { text }] of parts.entries()) {
    const at = index < parts.length - 1 ? labelAtEnd(text) : text.length;
    open.text += ` : ${text.slice(0, at).trim()}`;
    if (at < text.length) phrases.push((open = { text: text.slice(at), before: " " }));
  }
  return phrases;
}

/** Where the label that ends a text starts: one that we know, or any after two spaces. */
function labelAtEnd(text: string): number {
  const starts = [...text.matchAll(/(?<=\s)\p{Lu}/gu)].map(({ index }) => index).slice(-MAX_LABEL_WORDS);
  const known = starts.find((at) => isLabel(text.slice(at)));
  return known ?? starts.findLast((at) => /\s\s/.test(text.slice(at - 2, at))) ?? text.length;
}

function fieldsOfPhrase(phrase: string): Field[] {
  const [, label, text = ""] = LABELLED.exec(phrase) ?? [];
  const isLabelled = label !== undefined && !/\([^)]*$/.test(label) && !text.startsWith("//");
  if (isLabelled && HEADERS.get(label) === "details") return fieldsOfPhrase(text);

  const { pairs, whole } = /\d/.test(phrase) ? pairsIn(phrase, FIGURES) : { pairs: [], whole: false };
  const arePairs = whole && pairs.every((pair) => pair.label) && (pairs.length > 1 || !isLabelled);
  if (arePairs) return pairs.map((pair) => fieldOf(pair.label, pair.text, `${pair.label} ${pair.text}`));
  return isLabelled && label.split(/\s+/).length <= MAX_LABEL_WORDS ? [fieldOf(label, text, phrase)] : [];
}
