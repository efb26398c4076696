/** Compiles every pack that system.json lists. A pack's name, `<ruleset>-<kind>-<language>`, says where its source is. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { Profile } from "../../../src/rules/engine/profile.ts";
import { BuildError, readText, write } from "../files.ts";
import type { Texts } from "../language.ts";
import type { Manifest, PackEntry } from "../manifest.ts";
import type { Pack, PackDocument } from "./document.ts";
import { actorDocuments, itemDocuments } from "./fighters.ts";
import { macroDocuments } from "./macros.ts";
import { rulebookDocument } from "./rulebook.ts";
import { type Language, readActors, readEquipment, readItems, readMacros, readTraits } from "./sources.ts";

export interface PackBuild {
  manifest: Manifest;
  profiles: readonly Profile[];
  languages: Map<string, Texts>;
  sourceDir: string;
  outDir: string;
}

/** LevelDB makes these again when it opens a pack, and its log holds the time. */
const TRANSIENT = ["LOCK", "LOG", "LOG.old"];

export async function compilePacks(build: PackBuild): Promise<void> {
  const packs = build.manifest.packs.map((entry) => ({ entry, documents: documentsOf(entry, build) }));
  await Promise.all(packs.map(({ entry, documents }) => compile(documents, join(build.outDir, entry.path))));
}

function documentsOf(entry: PackEntry, { manifest, profiles, languages, sourceDir }: PackBuild): PackDocument[] {
  const [, ruleset = "", kind, language = ""] =
    /^(.+)-(items|traits|actors|rulebook|macros)-(\w+)$/.exec(entry.name) ?? [];
  const profile = profiles.find(({ id }) => id === ruleset);
  const texts = languages.get(language);
  if (!profile || !texts) throw new BuildError(`The pack "${entry.name}" is not named <ruleset>-<kind>-<language>.`);

  const pack: Pack = { ...entry, manifest, profile, texts, language: language as Language };
  const folder = join(sourceDir, ruleset);
  switch (kind) {
    case "items":
      return itemDocuments(pack, readEquipment(folder));
    case "traits":
      return itemDocuments(pack, readTraits(folder));
    case "actors":
      return actorDocuments(pack, readActors(folder), profile.itemTypes.length > 0 ? readItems(folder) : []);
    case "macros":
      return macroDocuments(pack, readMacros(folder));
    default:
      return [rulebookDocument(pack, readText(join(folder, `rulebook.${language}.md`)))];
  }
}

/** The official CLI takes one file for each document. */
async function compile(documents: PackDocument[], packDir: string): Promise<void> {
  const staging = mkdtempSync(join(tmpdir(), "daemon-hunter-pack-"));
  try {
    for (const document of documents) write(join(staging, `${document._id}.json`), JSON.stringify(document));
    await compilePack(staging, packDir);
    for (const file of TRANSIENT) rmSync(join(packDir, file), { force: true });
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
