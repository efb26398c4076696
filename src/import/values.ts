/** One cell, read as the value of a column. */
import { DiceError, formatDice, MAX_DICE, MAX_FLAT, MAX_SIDES, parseDice } from "../rules/engine/dice.ts";
import { type Message, type MessageValue, msg } from "../rules/engine/message.ts";
import type { Column } from "./columns.ts";
import type { Value } from "./types.ts";
import { ANSWERS, CHOICES, UNITS, VAGUE } from "./words/choices.ts";
import { idsOf } from "./words/headers.ts";

/** With none of these, the cell is blank. */
export interface Read {
  value?: Value;
  /** The cell says more than its value, and belongs in the description too. */
  more?: boolean;
  reason?: Message;
}

type Whole = Extract<Column, { holds: "whole" }>;

const MAX_LENGTH = 200;
const MONTHS = "jan|f[eé][bv]|mar|a[pv]r|ma[iy]|jui?n|jui?l|ao[uû]|aug|sep|oct|nov|d[eé]c";
/** What a spreadsheet makes of `12/12` or `2-12`. */
const DATE = new RegExp(`^(\\d+([-/.])\\d+\\2\\d+$|\\d+[- ](${MONTHS})|(${MONTHS})\\p{L}*\\.?[- ]\\d+$)`, "iu");
/** The rules add it to every blow by themselves. */
const STRENGTH = /\s*\+\s*(bonus (de )?|b\.?\s?)?(f|for|force|str|strength)\b\.?/i;
/** The bonus after a score: `15 [+3]`, `15 / +3`, `15 => +3`, `15 +3`. */
const REMINDER = /(?<=\d) ?(?:[[/→]|[=-]?>|=| (?=\+)) ?(\D{0,12}\d+)\]?$/;
/** A sum with its total: `14 + 2 (race) = 16`. */
const SUM = /^\d+[^=]*[+-] ?\d[^=]*= ?(?=\d)/;
/** `21 (max 34)`, `21 sur 34` */
const MAXIMUM = /^\d+ \(?(?:max(?:imum)?|sur|(?:out )?of)[ .:]*(\d+)\)?$/i;
const IN_THOUSANDS = ["money", "experience", "range", "hp.max"];

/** Keeps the length of the text. */
export function withPlainSigns(text: string): string {
  return text.replace(/[−‐-―]/g, "-").replace(/\s/g, " ");
}

export function isNothing(text: string): boolean {
  return /^[\s\-−‐-―/.∅ø]*$/i.test(text) || ANSWERS.all(text).includes("none");
}

export function readValue(column: Column, typed: string): Read {
  if (column.holds === "text" || column.holds === "list") return isNothing(typed) ? {} : { value: oneLine(typed) };
  const text = withPlainSigns(typed.slice(0, MAX_LENGTH).normalize("NFKC"))
    .replace(/ +/g, " ")
    .replace(/(?<=\S)\.$/, "");
  const read = typed.length > MAX_LENGTH ? undefined : readAs(column, text);
  if (read && !read.reason) return read;
  if (isNothing(text) || ANSWERS.get(text) === "no") return { value: blankOf(column) };
  if (VAGUE.all(text).includes(column.id)) return { more: true };
  if (DATE.test(text)) return fault("date", column, typed);
  return read ?? misfit(column, typed);
}

/** Whether a cell gives the column a value, and says nothing else. */
export function fits(column: Column, text: string): boolean {
  if (column.holds === "text" || column.holds === "list") return /\p{L}{2}/u.test(text);
  const { value, more } = readValue(column, text);
  return value !== undefined && !more;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function readAs(column: Column, text: string): Read | undefined {
  switch (column.holds) {
    case "whole":
      return readWhole(column, text);
    case "dice":
      return readDice(column, text);
    case "toggle":
      return readToggle(column, text);
    default:
      return readChoice(column, text);
  }
}

/** A dash or "none" takes away what can be done without. */
function blankOf({ initial }: Column): Value | undefined {
  return initial ? undefined : initial;
}

function fault(cause: string, { label }: Column, typed: string, data: Record<string, MessageValue> = {}): Read {
  return {
    reason: msg(cause.includes(".") ? cause : `Import.Problem.${cause}`, { field: msg(label), typed, ...data }),
  };
}

function misfit(column: Column, typed: string): Read {
  if (column.holds === "whole")
    return fault(column.id === "critical" ? "notCritical" : "Typing.notNumber", column, typed);
  if (column.holds === "choice") {
    return fault("notChoice", column, typed, { choices: Object.values(column.choices).map((key) => msg(key)) });
  }
  return fault(column.holds === "dice" ? "Typing.unreadable" : "notToggle", column, typed);
}

function readToggle(column: Column, text: string): Read | undefined {
  if (ANSWERS.get(text) === "yes" || /^[✓✔☑✅×]/u.test(text) || idsOf(text).includes(column.id)) return { value: true };
  return ANSWERS.get(text) === "no" || /^[✗✘☐❌]/u.test(text) ? { value: false } : undefined;
}

function readChoice({ id }: Column, text: string): Read | undefined {
  const exact = CHOICES[id]?.get(text);
  if (exact) return { value: exact };
  const [value, ...others] = new Set(CHOICES[id]?.within(text));
  return value && others.length === 0 ? { value, more: true } : undefined;
}

function readDice(column: Column, text: string): Read | undefined {
  const plain = text.replace(/(?<=\d) ?d[ée]s? ?(?=\d)/gi, "d").replace(STRENGTH, "");
  // A remark may follow, as in "1d6 (fire)" or "1d8 slashing", but no other figure.
  const [, formula, remark] = /^(\d* ?d ?\d[\d d+-]*?|\d+)( ?\(.*\)| \p{L}\D*)?$/iu.exec(plain) ?? [];
  if (!formula || formula === "0" || (remark && !/d/i.test(formula)) || /[+-]$/.test(formula)) return undefined;
  try {
    return { value: formatDice(parseDice(formula)), more: remark !== undefined && !isUnit(column, remark) };
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    return fault(`Typing.${error.problem}`, column, text, { dice: MAX_DICE, sides: MAX_SIDES, flat: MAX_FLAT });
  }
}

function readWhole(column: Whole, text: string): Read | undefined {
  const word = CHOICES[column.id]?.get(text);
  if (word) return { value: Number(word) };
  const maximum = column.id === "hp.max" && MAXIMUM.exec(text)?.[1];
  if (maximum) return readWhole(column, maximum);
  const total = SUM.test(text) && readWhole(column, text.replace(SUM, ""));
  if (total) return { ...total, more: true };
  const plain = column.id.startsWith("scores.") ? text.replace(REMINDER, " ($1)") : text;
  const [, main = "", remark] = /^([^(]*?) ?(\(.*\))?$/.exec(plain) ?? [];
  const [, before = "", sign, digits, after = ""] =
    /^([\p{L} .:]*)([+-]?) ?(\d[\d .,']*(?:[Ee][+-]?\d+)?)(.*)$/u.exec(figureIn(column, main)) ?? [];
  const kilometres = column.id === "range" && after === "km";
  if (!digits || !isUnit(column, before) || !(kilometres || isUnit(column, after))) return undefined;

  const value = numberOf(column, `${sign}${digits.trim()}`) * (kilometres ? 1000 : 1);
  if (Number.isNaN(value)) return undefined;
  if (!Number.isInteger(column.halves ? value * 2 : value)) return fault("Typing.notWhole", column, text);
  if (value < column.min) return fault("Typing.tooLow", column, text, { min: column.min });
  if (value > column.max) return fault("Typing.tooHigh", column, text, { max: column.max });
  return { value: value || 0, more: saysMore(column, value, main, remark) };
}

/** Leaves the one number that counts in `19-20`, `19+`, `20/32` or `2 : short sword`. */
function figureIn({ id }: Column, text: string): string {
  if (id === "hp.max") return text.replace(/\d+ ?\/ ?(?=\d)/, "");
  if (id === "experience") return text.replace(/ ?\/[\d ]+/, "");
  if (id === "size") return text.replace(/ ?:.*/, "");
  if (id !== "critical") return text;
  return text
    .replace(/^(≥|>=|sur|on) ?| ?\/? ?[x×]2$/gi, "")
    .replace(/(?<=^\D*\d+)( ?\+|( ?(-|\/|,|à|a|to|ou|or|et) ?1\d)* ?(-|\/|,|à|a|to|ou|or|et) ?20)(?!\d)/, "");
}

function numberOf({ id }: Column, text: string): number {
  const grouped = /^\+?\d{1,3}([ ']\d{3})+([.,]0+)?$/.test(text);
  if (grouped) return Number(text.replace(/[ ']/g, "").replace(",", "."));
  const pointed = IN_THOUSANDS.includes(id) && /^\+?[1-9]\d{0,2}([.,]\d{3})+$/.test(text);
  return Number(pointed ? text.replace(/[.,]/g, "") : text.replace(",", "."));
}

/** Whether the words beside a number only repeat what it is: "30 m", "24 HP", "lvl 3". */
function isUnit({ id }: Column, words: string): boolean {
  if (/^[\s.:]*$/.test(words) || (id === "money" && /^\p{Sc}$/u.test(words))) return true;
  const meanings = [...UNITS.all(words), ...idsOf(words)];
  return !/\d/.test(words) && (meanings.includes("any") || meanings.includes(id));
}

function saysMore({ id }: Column, value: number, main: string, remark: string | undefined): boolean {
  // A reminder of the bonus is worth a note only when it is not the usual one.
  if (id.startsWith("scores.") && remark) return Number(/^\(\D*(\d+)\)$/.exec(remark)?.[1]) !== Math.floor(value / 5);
  return remark !== undefined || (id === "experience" && main.includes("/"));
}
