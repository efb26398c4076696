/** From rows of cells to entries. It changes nothing, so a window may run it again at each correction. */
import { msg } from "../rules/engine/message.ts";
import { Catalogue } from "./entries/catalogue.ts";
import type { Context } from "./entries/cells.ts";
import { entryOf } from "./entries/row.ts";
import { samplesOf, targetsOf } from "./entries/targets.ts";
import { type Block, type Item } from "./layout/block.ts";
import { layoutOf } from "./layout/find.ts";
import type { Source } from "./source.ts";
import {
  type Correction,
  type Entry,
  isFighterKind,
  type Place,
  type Problem,
  type Reading,
  type ReadOptions,
  type Table,
} from "./types.ts";
import { nameKey } from "./words/lexicon.ts";

const PROGRESS_STEP = 100;

export async function readSource(source: Source, options: ReadOptions): Promise<Reading> {
  const { known, corrections = {}, noteOf = (header, text) => `${header}: ${text}`, onProgress } = options;
  const { blocks, skipped } = layoutOf(source);
  const parts = blocks.map((block, index) => ({ block, table: tableOf(block, corrections[index]) }));
  const catalogue = new Catalogue(known);
  const collector = new Collector(catalogue);

  // Items come first, since a fighter may carry one that a later table states.
  const rows = parts
    .toSorted((a, b) => Number(isFighterKind(a.table.kind)) - Number(isFighterKind(b.table.kind)))
    .flatMap(({ block, table }) => {
      const { kind, columns } = table;
      if (!kind || kind === "ignored") return [];
      const context = { block, kind, targets: columns.map(({ target }) => target), catalogue, noteOf };
      return block.items.map((item) => ({ item, table, context }));
    });
  for (const [done, { item, table, context }] of rows.entries()) {
    if (done % PROGRESS_STEP === 0) await onProgress?.(done, rows.length);
    collector.take(item, table, context);
  }
  await onProgress?.(rows.length, rows.length);

  const order = (place: Place) => source.findIndex(({ name }) => name === place.sheet);
  const problems = [...collector.problems, ...notUnderstood(parts, skipped)];
  problems.sort((a, b) => order(a) - order(b) || a.line - b.line);
  return { tables: parts.map(({ table }) => table), problems, skipped };
}

function placeOf({ line, sheet }: Place): Place {
  return sheet === undefined ? { line } : { line, sheet };
}

function tableOf(block: Block, { kind: chosen, columns }: Correction = {}): Table {
  const kind = chosen ?? block.kind;
  const samples = samplesOf(block);
  const targets = kind && kind !== "ignored" ? targetsOf(block, kind, samples, columns) : [];
  return {
    ...placeOf(block),
    title: block.title,
    kind,
    columns: block.headers.map(({ text }, at) => ({
      header: text,
      target: targets[at] ?? "notes",
      sample: samples[at]?.[0] ?? "",
    })),
    entries: [],
  };
}

function notUnderstood(parts: { block: Block; table: Table }[], [first]: Reading["skipped"]): Problem[] {
  if (parts.length === 0 && first) return [{ ...first, reason: msg("Import.Problem.nothing") }];
  return parts
    .filter(({ table }) => table.kind === null)
    .map(({ block }) => {
      const headers = block.headers.map(({ text }) => text).filter(Boolean);
      return {
        ...placeOf(block),
        text: headers.join(" | ") || (block.items[0]?.text ?? ""),
        reason: msg("Import.Problem.noKind"),
      };
    });
}

/** Keeps the first entry of each name, since an import updates by name. */
class Collector {
  readonly problems: Problem[] = [];
  private readonly firsts = new Map<string, Entry>();

  constructor(private readonly catalogue: Catalogue) {}

  take(item: Item, table: Table, context: Context): void {
    const { entries, problems } = entryOf(item, context);
    const inSheet = <T extends Place>(place: T) => ({ ...place, ...placeOf({ line: place.line, sheet: table.sheet }) });
    this.problems.push(...problems.map(inSheet));
    for (const entry of entries.map(inSheet)) {
      const key = `${entry.type} ${nameKey(entry.name)}`;
      const first = this.firsts.get(key);
      if (first) {
        const reason = first.sheet === entry.sheet ? "twice" : "twiceInSheet";
        const data = { name: entry.name, line: first.line, sheet: first.sheet ?? "" };
        this.problems.push({ ...placeOf(entry), text: entry.name, reason: msg(`Import.Problem.${reason}`, data) });
        continue;
      }
      this.firsts.set(key, entry);
      table.entries.push(entry);
      if (!("items" in entry)) this.catalogue.add(entry);
    }
  }
}
