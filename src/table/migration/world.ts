/** Stores a world of an older format in the present one. It goes on from where it was cut off, and is harmless twice. */
import { FORMAT } from "../../data/version.ts";
import { msg } from "../../rules/engine/message.ts";
import { changeSetting, setting } from "../../settings.ts";
import { notifier } from "../notifier.ts";
import { signed } from "../writer/signature.ts";
import { documentsToStore, store } from "./documents.ts";
import { addFirearmsSkill, keepFire } from "./shooting.ts";

const BATCH_SIZE = 100;

/** What a format changes besides documents, by the format that it leads to. */
const WORLD_MIGRATIONS: Record<number, (() => Promise<void>)[]> = { 2: [addFirearmsSkill, keepFire] };

export async function migrateWorld(from: number): Promise<void> {
  const report = notifier.progress(msg("Migration.running", { version: game.system.version }));
  try {
    await storeDocuments(from, report);
    for (let format = from + 1; format <= FORMAT; format++) {
      for (const step of WORLD_MIGRATIONS[format] ?? []) await step();
    }
    await keep("migratedUpTo", "");
    await keep("formatVersion", FORMAT);
  } finally {
    report(1);
  }
}

async function storeDocuments(from: number, report: (share: number) => void): Promise<void> {
  const left = documentsToStore().filter(({ uuid }) => uuid > setting("migratedUpTo"));
  for (let start = 0; start < left.length; start += BATCH_SIZE) {
    const batch = left.slice(start, start + BATCH_SIZE);
    report(start / left.length);
    await store(batch, from);
    await keep("migratedUpTo", batch.at(-1)?.uuid ?? "");
  }
}

const keep: typeof changeSetting = (key, value) => changeSetting(key, value, signed());
