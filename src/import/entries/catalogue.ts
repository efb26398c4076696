/** The items that a text may name: those of the same import first, then the caller's. */
import { DETAILS } from "../columns.ts";
import type { ItemEntry, ItemType, KnownItem, Value, Values } from "../types.ts";
import { nameKey, phraseKey } from "../words/lexicon.ts";

export interface Match {
  type: ItemType;
  /** The caller's, if the caller knows it. */
  id?: string;
  values: Values;
}

/** These are of one copy, and not of the thing itself. */
const OF_A_COPY = ["place", "damaged", "quantity", "level"];

function valueAt(system: object, path: string): unknown {
  return path.split(".").reduce<unknown>((value, key) => (value as Record<string, unknown> | undefined)?.[key], system);
}

function valuesOf({ type, system }: KnownItem): Values {
  const ids = [...DETAILS[type].map(({ id }) => id), "key"].filter((id) => !OF_A_COPY.includes(id));
  const found = ids.map((id) => [id, valueAt(system, id)]).filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries(found as [string, Value][]);
}

/** Elsewhere "une" counts, as in "à une main". */
const looseKey = (name: string) => phraseKey(name.replace(/^une /i, ""));

export class Catalogue {
  private readonly exact = new Map<string, Match[]>();
  private readonly loose = new Map<string, Match[]>();
  private readonly skills = new Map<Value | undefined, Match>();

  constructor(known: readonly KnownItem[]) {
    for (const item of known.toReversed()) {
      const match = { type: item.type, id: item.id, values: valuesOf(item) };
      for (const name of item.names) this.file(name, match);
      if (item.type === "skill") this.skills.set(match.values.key, match);
    }
  }

  add({ type, name, known, values }: ItemEntry): void {
    this.file(name, { type, id: known, values });
  }

  /** A name also matches its plural, and itself without its small words or the "+1" that ends it. */
  find(name: string, type?: ItemType): Match | undefined {
    const among = (matches?: Match[]) => matches?.findLast((match) => !type || match.type === type);
    return among(this.exact.get(nameKey(name))) ?? among(this.loose.get(looseKey(name.replace(/ \+\d$/, ""))));
  }

  /** The item of a skill of the rules. */
  findSkill(key: string): Match | undefined {
    return this.skills.get(key);
  }

  private file(name: string, match: Match): void {
    for (const [index, key] of [[this.exact, nameKey(name)] as const, [this.loose, looseKey(name)] as const]) {
      if (key) index.set(key, [...(index.get(key) ?? []), match]);
    }
  }
}
