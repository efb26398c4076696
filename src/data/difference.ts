/** Plain data as its difference from other plain data, so that a card does not store twice what is the same. */

/** What differs, by key. As in Foundry's updates, an object is merged into the older one unless its key starts with `==`. */
export type Difference = Record<string, unknown>;

const REPLACE = "==";

const isNested = (value: unknown): value is Difference => typeof value === "object" && value !== null;

/** Two lists, or two objects with the same keys in the same order: the rules may walk through them. */
function isAlike(a: unknown, b: unknown): boolean {
  if (!isNested(a) || !isNested(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  return Array.isArray(a) || JSON.stringify(Object.keys(a)) === JSON.stringify(Object.keys(b));
}

/** @returns null when `after` cannot be told by its difference from `before`. */
export function differenceOf(before: unknown, after: unknown): Difference | null {
  if (!isAlike(before, after)) return null;
  const isResized = Array.isArray(after) && after.length !== (before as unknown[]).length;
  const difference: Difference = isResized ? { length: after.length } : {};
  for (const [key, value] of Object.entries(after as Difference)) {
    const former = (before as Difference)[key];
    if (value === former) continue;
    if (key.startsWith(REPLACE)) return null;
    const inner = differenceOf(former, value);
    if (!inner) difference[isNested(value) ? REPLACE + key : key] = value;
    else if (Object.keys(inner).length > 0) difference[key] = inner;
  }
  return difference;
}

/** `before` is left as it was, and shares with the result all that did not change. */
export function withDifference<T>(before: T, difference: Difference): T {
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Difference;
  for (const [key, value] of Object.entries(difference)) {
    if (key.startsWith(REPLACE)) after[key.slice(REPLACE.length)] = value;
    else after[key] = isNested(value) ? withDifference(after[key], value) : value;
  }
  return after as T;
}

/** An entry of a list, or what sets it apart from the one before. */
export type Alike<T> = T | { asBefore: Difference };

/** Ten orcs are one orc and nine differences. */
export function withoutRepeats<T extends object>(list: readonly T[]): Alike<T>[] {
  return list.map((entry, index) => {
    const asBefore = differenceOf(list[index - 1], entry);
    return asBefore && JSON.stringify({ asBefore }).length < JSON.stringify(entry).length ? { asBefore } : entry;
  });
}

export function withRepeats<T extends object>(list: readonly Alike<T>[]): T[] {
  let last: T;
  return list.map((entry) => (last = "asBefore" in entry ? withDifference(last, entry.asBefore) : entry));
}
