/** Finds words however they are typed: in any case, with or without accents, in the singular or the plural. */

const LINKS = new Set("a au aux d de des du l la le les un an the of to".split(" "));
/** No phrase of a lexicon is longer. */
export const MAX_WORDS = 7;
const MAX_LENGTH = 80;

function fold(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("œ", "oe").replaceAll("æ", "ae");
}

/** Two names with one key are the same name. */
export function nameKey(name: string): string {
  return fold(name)
    .replace(/[’‘ʼ`]/g, "'")
    .replace(/[‐-―−]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}

function wordsOf(text: string): string[] {
  // "C.A." is one word, and "Arme(s)" too.
  const joined = fold(text).replace(/(?<=\b[a-z])\.(?=[a-z]\b)|\([esx]\)/g, "");
  return joined.match(/\p{L}+|\d+/gu) ?? [];
}

function keyOfWords(words: string[]): string {
  const telling = words.filter((word) => !LINKS.has(word));
  const stems = (telling.length > 0 ? telling : words).map((word) => word.replace(/(?<=\p{L}{3})(e*s|e+|x)$/u, ""));
  return stems.join("");
}

/** The same few words come on every row. */
const keys = new Map<string, string>();
const MAX_KEYS = 5000;

/** Looser than `nameKey`: "Combat à mains-nues" and "combat main nue" have the same. */
export function phraseKey(text: string): string {
  if (text.length > MAX_LENGTH) return "";
  if (keys.size >= MAX_KEYS) keys.clear();
  const key = keys.get(text) ?? keyOfWords(wordsOf(text));
  keys.set(text, key);
  return key;
}

export class Lexicon<Meaning extends string = string> {
  private readonly meanings = new Map<string, Meaning[]>();

  /** @param phrases those of each meaning, with commas between them. */
  constructor(phrases: Partial<Record<Meaning, string>>) {
    for (const [meaning, list] of Object.entries(phrases) as [Meaning, string][]) {
      for (const key of new Set(list.split(",").map(phraseKey))) {
        this.meanings.set(key, [...(this.meanings.get(key) ?? []), meaning]);
      }
    }
  }

  /** What the whole text may mean. */
  all(text: string): Meaning[] {
    return this.meanings.get(phraseKey(text)) ?? [];
  }

  get(text: string): Meaning | undefined {
    return this.all(text)[0];
  }

  /** What the phrases within a text mean, from left to right. The longest phrase wins. */
  within(text: string): Meaning[] {
    const words = wordsOf(text.slice(0, MAX_LENGTH * 2));
    const found: Meaning[] = [];
    for (let from = 0; from < words.length; from++) {
      for (let to = Math.min(words.length, from + MAX_WORDS); to > from; to--) {
        const meaning = this.meanings.get(keyOfWords(words.slice(from, to)))?.[0];
        if (meaning === undefined) continue;
        found.push(meaning);
        from = to - 1;
        break;
      }
    }
    return found;
  }
}
