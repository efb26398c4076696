/** What each format changed in a card. These run as the world loads, before any ruleset has. */
import type { FightRecord } from "../rules/engine/record.ts";
import { upgradeRecord } from "../rules/engine/upgrade.ts";
import { type Contents, pack, type PackedCard } from "./card-packing.ts";
import type { Migrations, Source } from "./format.ts";

export const CARD_MIGRATIONS: Migrations = { 2: packFormat1 };

/** Format 1 kept four texts under `json`, and knew one version of the rules. */
function packFormat1(source: Source): void {
  if (!source.json) return;
  const cast = (source.cast ?? []) as PackedCard["cast"];
  try {
    const packed = pack(contentsOf(source.json as Record<string, string>), cast);
    // An update may have reached the card before it was stored whole.
    source.packed = foundry.utils.mergeObject(packed, source.packed ?? {});
    source.rulesVersion ??= 1;
    delete source.json;
  } catch (error) {
    console.warn("A card of format 1 is damaged, and is left empty.", error);
  }
}

function contentsOf({ record = "null", rows = "[]", waiting = "null", legs = "[]" }: Record<string, string>): Contents {
  const renameTally = (key: string, value: unknown) => (key === "kind" && value === "bout" ? "combat" : value);
  return {
    record: upgradeRecord(JSON.parse(record)) as FightRecord | null,
    rows: JSON.parse(rows) as Contents["rows"],
    waiting: JSON.parse(waiting) as Contents["waiting"],
    changeSets: JSON.parse(legs, renameTally) as Contents["changeSets"],
  };
}
