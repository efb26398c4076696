/** Who is open for looting. The world setting `looting` lists them. */
import { HunterModel } from "../../data/daemon-hunter/hunter.ts";
import { FALLEN } from "../../documents/fighter-actor.ts";
import { setting } from "../../settings.ts";
import { locateAll, type Located } from "../fighters.ts";

const HELPLESS = [...FALLEN, "coma", "unconscious"];

/** It can be looted, and cannot loot. */
export function isHelpless({ actor }: Located): boolean {
  return actor.system instanceof HunterModel && HELPLESS.some((status) => actor.statuses.has(status));
}

/** One who has got up, or is gone, no longer counts, even before the writer has struck it off. */
export function openForLooting(): Located[] {
  return locateAll(JSON.parse(setting("looting")) as string[]).filter(isHelpless);
}

export function isOpen({ actor }: Located): boolean {
  return openForLooting().some((open) => open.actor === actor);
}
