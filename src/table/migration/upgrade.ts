import { FORMAT } from "../../data/version.ts";
import { changeSetting, setting } from "../../settings.ts";

/**
 * The writer's first duty: a change written to a document that is still stored in an older format would be migrated
 * again at the next loading. A new world has format 0, and nothing to migrate.
 */
export async function upgradeWorld(): Promise<void> {
  const from = setting("formatVersion");
  if (from >= FORMAT) return;
  if (from === 0) await changeSetting("formatVersion", FORMAT);
  else await (await import("./world.ts")).migrateWorld(from);
}
