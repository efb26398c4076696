/** The compendium's items, from their sources. */
import { join } from "node:path";
import type { ItemType, KnownItem } from "../../src/import/types.ts";
import { ROOT } from "../build/files.ts";
import { readItems } from "../build/packs/sources.ts";

export function knownItems(): KnownItem[] {
  return readItems(join(ROOT, "packs/daemon-hunter")).map(({ key, type, name, system }) => ({
    id: key,
    type: type as ItemType,
    names: Object.values(name),
    system,
  }));
}
