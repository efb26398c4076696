/** The version of what is stored: stamped on the world and on each model, raised by migrations, never lowered. */
import { setting } from "../settings.ts";
import { whole } from "./fields.ts";
import { reportRepairs } from "./repairs.ts";
import { FORMAT, isNewerSource } from "./version.ts";

export type Source = Record<string, unknown>;

/**
 * A model's migrations, by the format that each leads to. A step may be given only part of a source, such as what an
 * unlinked token overrides, or one that it has already seen: it fills in no default, and overwrites nothing newer.
 */
export type Migrations = Record<number, (source: Source) => void>;

export function formatField() {
  return whole(FORMAT, 1);
}

/** For a model's `migrateData`. An update carries no stamp, and is left as it is. */
export function migrate<S extends Source>(source: S, migrations: Migrations = {}): S {
  for (let format = Number(source.format) + 1; format > 1 && format <= FORMAT; format++) {
    migrations[format]?.(source);
    Object.assign(source, { format });
  }
  return source;
}

/** The option of an update that only stores a document in the present format. Nothing has happened in the game. */
export const MIGRATING = { isMigration: true };

export function isMigration(options: object): boolean {
  return "isMigration" in options;
}

export function isNewerWorld(): boolean {
  return setting("formatVersion") > FORMAT;
}

interface Stored {
  name: string;
  _source: { system?: unknown };
  parent: unknown;
}

function isNewer(document: Stored): boolean {
  const { parent } = document;
  return isNewerSource(document._source.system) || (parent instanceof Actor && isNewerSource(parent._source.system));
}

/** Writing with an older schema would drop what the newer one added. Tells the user when it refuses. */
export function refusesWrites(document: Stored): boolean {
  if (!isNewerWorld() && !isNewer(document)) return false;
  ui.notifications.warn("DH.Data.newerDocument", { format: { name: document.name } });
  return true;
}

/** Warns that the world is newer, or else reports the fields that were repaired on loading. */
export async function openWorld(): Promise<void> {
  if (isNewerWorld()) {
    const formats = { found: String(setting("formatVersion")), known: String(FORMAT) };
    ui.notifications.warn("DH.Data.newerWorld", { format: formats, permanent: true });
    return;
  }
  if (!game.user.isGM) return;
  for (const document of [...game.actors, ...game.items]) refusesWrites(document);
  await reportRepairs();
}
