/** Values in running text: "1D8+1, critique 19+, à deux mains", "FOR 15 AGI 12", "+1 to hit". */
import type { Column } from "./columns.ts";
import { fits, readValue, withPlainSigns } from "./values.ts";
import { CHOICES } from "./words/choices.ts";
import { meaningsOf } from "./words/headers.ts";
import { MAX_WORDS } from "./words/lexicon.ts";

export interface Pair {
  /** As typed. It is blank when the value stands alone. */
  label: string;
  text: string;
  column: Column;
}

export interface Phrase {
  text: string;
  /** What parts it from the one before, with its spaces. */
  before: string;
}

const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "«": "»", "“": "”", '"': '"' };

/** Splits text where `separator`, a sticky pattern, matches outside brackets and quotation marks. */
export function splitOutside(text: string, separator: RegExp): Phrase[] {
  const parts: Phrase[] = [];
  const open: string[] = [];
  let [from, lastEnd] = [0, 0];
  const cut = (to: number) => {
    const part = text.slice(from, to).trim();
    if (!part) return;
    const start = text.indexOf(part, from);
    parts.push({ text: part, before: text.slice(lastEnd, start) });
    lastEnd = start + part.length;
  };
  for (let at = 0; at < text.length; at++) {
    const char = text.charAt(at);
    const closer = CLOSERS[char];
    separator.lastIndex = at;
    if (char === open.at(-1)) open.pop();
    else if (closer && open.at(-1) !== '"' && text.includes(closer, at + 1)) open.push(closer);
    else if (open.length === 0 && separator.test(text)) {
      cut(at);
      from = separator.lastIndex;
      at = from - 1;
    }
  }
  cut(text.length);
  return parts;
}

/** A comma or a slash between two digits is part of a figure. */
export const BETWEEN_PHRASES =
  /[;|•·\t\n]|(?<!\d ?)[,/]|,(?! ?\d)|\/(?! ?[+-]?\d)|(?<!\b1\d), |, (?!(?:19|20)\b(?! ?\p{L}))|\s[-–—](?=\s(?!\d)|\s\d+ ?d\d|\s\d{2,} ?[\p{L}\p{Sc}])|(?<=[\d)]|\p{L}{5})\.\s/uy;

const DICE = /(?:\d+ ?)?d ?\d+(?: ?[+-] ?(?:\d*d)?\d+| ?\+ ?b?(?:f|for|force|str)\b)*/;
const NUMBER = /(?:[+-] ?)?\d+(?:[.,]\d+| \d{3}\b)*(?:(?: ?[-/à] ?\d+)+|\+(?!\d))?(?: ?k?m\b)?(?: ?\([^()]*\))?/;
const TOKEN = new RegExp(
  `(?<dice>${DICE.source})|(?<number>${NUMBER.source})|(?<word>\\p{L}+)|(?<sign>[^\\s.'’():=])`,
  "giu",
);
const FILLER = /^(à|a|au|aux|en|de|d|du|sur|et|pour|to|on|and|for|of|arme|weapon|-)$/i;
/** These choices need no label. */
const BARE = ["class", "form", "hands", "slot", "place", "nature", "characteristic", "countsAs", "power.kind"];
const MAX_LENGTH = 300;

interface Token {
  kind: string;
  from: number;
  to: number;
}

type Match = { pair: Pair; next: number } | undefined;

/** The pairs that a phrase starts with, and whether they are all of it. */
export function pairsIn(phrase: string, columns: readonly Column[]): { pairs: Pair[]; whole: boolean } {
  return phrase.length > MAX_LENGTH ? { pairs: [], whole: false } : new Scanner(phrase, columns).scan();
}

class Scanner {
  private readonly tokens: Token[];

  constructor(
    private readonly phrase: string,
    private readonly columns: readonly Column[],
  ) {
    this.tokens = [...withPlainSigns(phrase).matchAll(TOKEN)].map(({ 0: text, index, groups = {} }) => ({
      kind: Object.keys(groups).find((kind) => groups[kind]) ?? "",
      from: index,
      to: index + text.length,
    }));
  }

  scan(): { pairs: Pair[]; whole: boolean } {
    const pairs: Pair[] = [];
    let at = 0;
    while (at < this.tokens.length) {
      const match = this.isFigure(at) ? (this.figureThenLabel(at) ?? this.figureAlone(at)) : this.words(at);
      if (match) pairs.push(match.pair);
      else if (!FILLER.test(this.text(at))) break;
      at = match?.next ?? at + 1;
    }
    return { pairs, whole: pairs.length > 0 && at >= this.tokens.length };
  }

  private text(from: number, to = from + 1): string {
    return this.phrase.slice(this.tokens[from]?.from ?? Infinity, this.tokens[to - 1]?.to).trim();
  }

  private isFigure(at: number): boolean {
    return ["dice", "number"].includes(this.tokens[at]?.kind ?? "");
  }

  /** The ends of the runs of words that start at a token, the longest first. */
  private runs(from: number): number[] {
    const ends: number[] = [];
    for (let at = from; ends.length < MAX_WORDS; at++) {
      if (this.tokens[at]?.kind === "word") ends.unshift(at + 1);
      else if (at === from || this.text(at) !== "-") break;
    }
    return ends;
  }

  /** The column of this label that a value suits. A figure that suits none goes to the first, to be faulted there. */
  private labelled(label: string, text: string, isFigure: boolean): Pair | undefined {
    const { firm, loose } = meaningsOf(label);
    const among = (ids: string[]) =>
      this.columns.filter(({ id, holds }) => ids.includes(id) && holds !== "text" && holds !== "list");
    const column =
      [...among(firm), ...among(loose)].find((candidate) => fits(candidate, text)) ??
      (isFigure ? among(firm).find(({ holds }) => holds === "whole" || holds === "dice") : undefined) ??
      among(loose).find((candidate) => isFigure && readValue(candidate, text).value !== undefined);
    return column && { label, text, column };
  }

  private words(at: number): Match {
    for (const end of this.runs(at)) {
      const label = this.text(at, end);
      const isFigure = this.isFigure(end);
      for (const next of isFigure || this.tokens[end]?.kind === "sign" ? [end + 1] : this.runs(end)) {
        const pair = this.labelled(label, this.text(end, next), isFigure);
        if (pair) return { pair, next };
      }
      const column = this.columns.find(
        (candidate) =>
          (BARE.includes(candidate.id) && CHOICES[candidate.id]?.get(label)) ||
          (candidate.holds === "toggle" && meaningsOf(label).firm.includes(candidate.id)),
      );
      if (column) return { pair: { label: "", text: label, column }, next: end };
    }
    return undefined;
  }

  private figureThenLabel(at: number): Match {
    const text = this.text(at);
    const first = [at + 1, ...(FILLER.test(this.text(at + 1)) ? [at + 2] : [])];
    for (const start of first) {
      for (const next of this.runs(start)) {
        const pair = this.labelled(this.text(start, next), text, false);
        // In "1d8 damage +1 attack" the label is the first figure's, and in "+2 penalty 1" the last one's.
        const claimed = this.isFigure(next) && next + 1 === this.tokens.length;
        if (pair && !claimed) return { pair, next };
      }
    }
    const hands = this.columns.find(({ id }) => id === "hands");
    const next = this.runs(this.text(at + 1) === "-" ? at + 2 : at + 1).at(-1) ?? at + 1;
    const grip = hands &&
      CHOICES.hands?.get(this.text(at, next)) && { label: "", text: this.text(at, next), column: hands };
    return grip ? { pair: grip, next } : undefined;
  }

  private figureAlone(at: number): Match {
    const text = this.text(at);
    const plain = withPlainSigns(text);
    let ids = ["ac", "quantity"];
    if (this.tokens[at]?.kind === "dice") ids = ["damage", "power.amount"];
    else if (/^\d+\+|[-/à] ?20$/.test(plain)) ids = ["critical"];
    else if (/m$/.test(plain)) ids = ["range", "power.range"];
    const column = this.columns.find(({ id }) => ids.includes(id));
    return column && { pair: { label: "", text, column }, next: at + 1 };
  }
}
