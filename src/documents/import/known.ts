/** The items that a text may name: the world's that this user may read, then the compendia's in both languages. */
import type { ItemType, KnownItem } from "../../import/types.ts";
import { nameKey, phraseKey } from "../../import/words/lexicon.ts";
import { SYSTEM_ID } from "../../paths.ts";
import { profile } from "../../rules/daemon-hunter/profile.ts";
import { isItemType } from "./values.ts";

type AnyItem = Item.Implementation;

/** The same for what an import takes to be one thing. */
export function keyOf({ type, name }: { type: string; name: string }): string {
  return `${isItemType(type) ? type : "fighter"}:${nameKey(name)}`;
}

export function groupBy<T>(all: Iterable<T>, key: (one: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const one of all) {
    const group = groups.get(key(one));
    if (group) group.push(one);
    else groups.set(key(one), [one]);
  }
  return groups;
}

/** A skill's `name` is in this user's language. */
const stored = ({ type, _source }: AnyItem) => ({ type, name: _source.name });

export class KnownItems {
  readonly all: KnownItem[];
  readonly #items: Map<string, AnyItem>;
  readonly #byName: Map<string, AnyItem[]>;
  readonly #translations = new Map<string, string[]>();

  constructor(packed: AnyItem[]) {
    const packKey = (item: AnyItem) => String(foundry.utils.getProperty(item, `flags.${SYSTEM_ID}.key`));
    for (const twins of groupBy(packed, packKey).values()) {
      const names = twins.map((twin) => stored(twin).name);
      for (const twin of twins) this.#translations.set(keyOf(stored(twin)), names);
    }
    const own = game.items.filter((item) => isItemType(item.type) && item.testUserPermission(game.user, "OBSERVER"));
    const entryOf = (item: AnyItem, names: string[]): KnownItem => ({
      id: item.uuid,
      type: item.type as ItemType,
      names,
      system: item._source.system,
    });
    // An item of the world also answers to its name in the other language, unless another bears that one.
    const translated = own.filter((item) => this.#translations.has(keyOf(stored(item))));
    this.all = [
      ...own.map((item) => entryOf(item, [stored(item).name])),
      ...translated.map((item) => entryOf(item, this.namesOf(stored(item)))),
      ...packed.map((item) => entryOf(item, [stored(item).name])),
    ];
    this.#items = new Map([...own, ...packed].map((item) => [item.uuid, item]));
    this.#byName = groupBy([...own, ...packed], (item) => phraseKey(stored(item).name));
  }

  /** @param id that of a `KnownItem`. */
  get(id: string | undefined): AnyItem | undefined {
    return this.#items.get(id ?? "");
  }

  /** In every language. */
  namesOf(item: { type: string; name: string }): string[] {
    return this.#translations.get(keyOf(item)) ?? [item.name];
  }

  /** All those that the reader could take this one's name for. */
  namesakesOf(item: AnyItem): AnyItem[] {
    const alike = this.namesOf(item).flatMap((name) => this.#byName.get(phraseKey(name)) ?? []);
    return alike.filter(({ type }) => type === item.type);
  }
}

let packed: AnyItem[] | undefined;

export async function loadKnownItems(): Promise<KnownItems> {
  const packs = game.packs.filter(
    ({ collection, documentName }) => documentName === "Item" && collection.startsWith(`${SYSTEM_ID}.${profile.id}-`),
  );
  // A name that both languages share is the user's own.
  const isOwn = ({ collection }: { collection: string }) => Number(collection.endsWith(`-${game.i18n.lang}`));
  packs.sort((a, b) => isOwn(b) - isOwn(a));
  packed ??= (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as AnyItem[];
  return new KnownItems(packed);
}
