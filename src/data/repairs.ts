/**
 * Foundry sets aside a stored document that fails validation, and it vanishes from the world. So each bad field is put
 * right before validation, and the GM is told. Edits never come this way: a bad edit is refused, and the old value stays.
 */
import { updatePaths } from "../compat.ts";
import type { Field } from "./fields.ts";
import { isNewerSource } from "./version.ts";

type Kind = "Actor" | "Item" | "ActiveEffect";
type Source = Record<string, unknown>;
type Loaded = Actor.Implementation | Item.Implementation | ActiveEffect.Implementation;

interface Mended {
  path: string;
  found: unknown;
  value: unknown;
}

interface Repair {
  root: Loaded;
  /** What follows the root's UUID, for an embedded document. */
  suffix: string;
  fields: Mended[];
}

const EMBEDDED = { items: "Item", effects: "ActiveEffect" } as const;
const QUOTED_LENGTH = 60;

const pending: Repair[] = [];
let reporting = false;

function isRecord(value: unknown): value is Source {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function soundValue(field: Field, found: unknown): unknown {
  try {
    const cleaned: unknown = field.clean(found);
    if (!field.validate(cleaned)) return cleaned;
  } catch {
    // Some values cannot even be cast.
  }
  return field.clean(undefined);
}

/** Such a field is Foundry's own, such as an effect's changes. Asking costs a copy of its initial value. */
function holdsStructure(field: Field): boolean {
  const initial: unknown = field.clean(undefined);
  return typeof initial === "object" && initial !== null;
}

function mendField(field: Field, holder: Source, key: string, path: string): Mended[] {
  const found = holder[key];
  if (found === undefined) return [];
  if (field instanceof foundry.data.fields.SchemaField) {
    if (!isRecord(found)) return [{ path, found, value: (holder[key] = field.clean({})) }];
    const children = Object.entries<Field>(field.fields);
    return children.flatMap(([name, child]) => mendField(child, found, name, `${path}.${name}`));
  }
  if (typeof found === "object" && holdsStructure(field)) return [];
  const value = soundValue(field, found);
  const isSound = String(value) === String(found).trim() || holdsStructure(field);
  return isSound ? [] : [{ path, found, value: (holder[key] = value) }];
}

function mendDocument(root: Loaded, kind: Kind, source: Source, suffix: string, writable: boolean): void {
  const models: Record<string, { schema: Field } | undefined> = CONFIG[kind].dataModels;
  const model = models[String(source.type)];
  const fields = model ? mendField(model.schema, source, "system", "system") : [];
  if (typeof source.name !== "string" || !source.name.trim()) {
    fields.push({ path: "name", found: source.name, value: (source.name = "?") });
  }
  // Newer data is made readable in memory, and nothing is written back.
  writable &&= !isNewerSource(source.system);
  if (writable && fields.length > 0) pending.push({ root, suffix, fields });

  for (const [collection, childKind] of Object.entries(EMBEDDED)) {
    const children = source[collection];
    for (const child of Array.isArray(children) ? children : []) {
      if (isRecord(child)) mendDocument(root, childKind, child, `${suffix}.${childKind}.${child._id}`, writable);
    }
  }
}

/** Mends the data that a document is being built from. Data without an id is a creation, which is validated instead. */
export function mendSource(document: Loaded, kind: Kind, source: unknown): void {
  if (!isRecord(source) || !source._id || source instanceof foundry.abstract.DataModel) return;
  mendDocument(document, kind, source, "", true);
  // Token actors and compendium entries are built long after the world opens.
  if (reporting && pending.length > 0) setTimeout(() => void reportRepairs());
}

function quoted(value: unknown): string {
  return (JSON.stringify(value) ?? "").slice(0, QUOTED_LENGTH);
}

/** Tells the GM of each repair, and stores it so that it is told once. */
export async function reportRepairs(): Promise<void> {
  reporting = true;
  for (const { root, suffix, fields } of pending.splice(0)) {
    // A passing copy shares its original's UUID, and must not overwrite it.
    if ((await fromUuid(root.uuid)) !== root) continue;
    const document = (await fromUuid(root.uuid + suffix)) as Loaded | null;
    if (!document) continue;
    const name = document.parent ? `${document.name} (${document.parent.name})` : document.name;
    for (const { path, found, value } of fields) {
      const data = { name, field: path, found: quoted(found), value: quoted(value) };
      ui.notifications.warn("DH.Data.repaired", { format: data, permanent: true });
    }
    if (!game.user.isActiveGM || document.pack) continue;
    await updatePaths(document, Object.fromEntries(fields.map(({ path, value }) => [path, value])), { diff: false });
  }
}
