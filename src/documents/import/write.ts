/** Writes what a preview showed, in batches. Whatever is cut short, importing the same text again finishes it. */
import { nameKey } from "../../import/words/lexicon.ts";
import { SYSTEM_ID } from "../../paths.ts";
import { TRAINED_ONLY } from "../actor.ts";
import { KEEPING_POOLS } from "../hand-edits.ts";
import { groupBy, keyOf, type KnownItems } from "./known.ts";
import { belongingData, creationData, type Data, isFighterEntry } from "./creation.ts";
import type { Edit } from "./edit.ts";
import { type Import, isSameStep, planOf, type Step, writes } from "./plan.ts";
import { dataOf, proseFieldOf, type Target } from "./values.ts";

const BATCH = 250;
/** In an import of more entries, the 25 skills of each creature would be most of what is written and stored. */
const BESTIARY = 200;

export interface WriteOptions {
  /** An unhurt fighter's HP then follow a new maximum, as they do on its sheet. */
  refills: boolean;
  onProgress(done: number, total: number): Promise<void>;
}

/** `missed` had changed since the preview, or were refused. */
export type Outcome = Record<"created" | "updated" | "missed", number>;

interface Writable {
  createDocuments(data: Data[], options: object): Promise<unknown[]>;
  updateDocuments(updates: Data[], options: object): Promise<unknown[]>;
}

const classOf = (name: "Actor" | "Item" | "Folder") => CONFIG[name].documentClass as unknown as Writable;
const documentNameOf = ({ entry }: Step) => (isFighterEntry(entry) ? "Actor" : "Item");

/** An id drawn from a name (FNV-1a), so that two tabs that import the same text at once cannot both create it. */
function idFor(name: string, taken: { has(id: string): boolean }): string {
  let hash = 0xcbf29ce484222325n;
  for (const letter of name) hash = BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0) ?? 0)) * 0x100000001b3n);
  const id = hash.toString(16).padStart(16, "0");
  return taken.has(id) ? idFor(`${name}+`, taken) : id;
}

/** The folder that an earlier import made, wherever it is now, or else the one that has the usual name. */
async function folderFor(type: string, documentName: "Actor" | "Item"): Promise<string> {
  const name = game.i18n.localize(`DH.Packs.Folder.${type}`);
  const folders = game.folders.filter((folder) => folder.type === documentName);
  const found =
    folders.find((folder) => foundry.utils.getProperty(folder, `flags.${SYSTEM_ID}.imports`) === type) ??
    folders.find((folder) => nameKey(folder.name) === nameKey(name));
  if (found) return found.id;
  const [_id, flags] = [idFor(type, game.folders), { [SYSTEM_ID]: { imports: type } }];
  await classOf("Folder").createDocuments([{ _id, name, type: documentName, flags }], { keepId: true });
  return _id;
}

async function create(steps: Step[], documentName: "Actor" | "Item", known: KnownItems, options: object) {
  const taken = documentName === "Actor" ? game.actors : game.items;
  const data = steps.map(({ entry }): Data => ({ ...creationData(entry, known), _id: idFor(keyOf(entry), taken) }));
  for (const [type, those] of groupBy(data, (one) => String(one.type))) {
    const folder = await folderFor(type, documentName);
    for (const one of those) one.folder = folder;
  }
  await classOf(documentName).createDocuments(data, { ...options, keepId: true });
}

function updateOf({ id, newName, changes, prose }: Edit, proseField = "system.description"): Data {
  const values = dataOf(Object.fromEntries(changes.map(({ column, to }) => [column.id, to])));
  return { _id: id, ...values, ...(newName && { name: newName }), ...(prose && { [proseField]: prose.to }) };
}

async function updateBelongings(actor: Actor.Implementation, edit: Edit, known: KnownItems, options: object) {
  const [items, inActor] = [classOf("Item"), { ...options, parent: actor }];
  const last = Math.max(0, ...actor.items.map(({ sort }) => sort)) / CONST.SORT_INTEGER_DENSITY;
  const additions = edit.additions.map(({ entry, place }, rank) => ({
    ...belongingData(entry, place, Math.ceil(last) + rank, known),
    _id: idFor(`${keyOf(entry)} ${rank}`, actor.items),
  }));
  // A slot must be free before another piece is put on.
  const updates = edit.items.map((one) => updateOf(one));
  for (const putsOn of [false, true]) {
    const some = updates.filter((update) => (update["system.place"] === "worn") === putsOn);
    if (some.length > 0) await items.updateDocuments(some, inActor);
  }
  if (additions.length > 0) await items.createDocuments(additions, { ...inActor, keepId: true });
}

async function update(steps: Step[], documentName: "Actor" | "Item", known: KnownItems, options: object) {
  const edits = steps as (Step & { target: Target; edit: Edit })[];
  const own = edits.map(({ target, edit }) => updateOf(edit, proseFieldOf(target)));
  const updates = own.filter((one) => Object.keys(one).length > 1);
  // Only a token's own actor has a parent, and it is imported alone.
  const parent = edits[0]?.target.parent;
  if (updates.length > 0) await classOf(documentName).updateDocuments(updates, { ...options, parent });
  await Promise.all(
    edits.flatMap(({ target, edit }) =>
      target instanceof Actor ? updateBelongings(target, edit, known, options) : [],
    ),
  );
}

/** Each holds one action on one kind of document. */
function batchesOf(steps: Step[]): { wanted: Step[]; isLast: boolean }[] {
  return [...groupBy(steps, (step) => step.action + documentNameOf(step)).values()].flatMap((alike) =>
    Array.from({ length: Math.ceil(alike.length / BATCH) }, (_, index) => ({
      wanted: alike.slice(index * BATCH, (index + 1) * BATCH),
      isLast: (index + 1) * BATCH >= alike.length,
    })),
  );
}

/** Each batch is planned again just before it is written, and what is no longer as shown is left alone. */
export async function writeImport(
  source: Import,
  shown: Step[],
  { refills, onProgress }: WriteOptions,
): Promise<Outcome> {
  const steps = shown.filter(writes);
  const entriesOf = (some: Step[]) => some.map(({ entry }) => entry);
  const skills = source.entries.length > BESTIARY ? TRAINED_ONLY : {};
  const written: Step[] = [];
  for (const { wanted, isLast } of batchesOf(steps)) {
    await onProgress(written.length, steps.length);
    const batch = planOf(source, entriesOf(wanted)).filter((step, index) => isSameStep(step, wanted[index]));
    const [first] = batch;
    if (!first) continue;
    const name = documentNameOf(first);
    // A sidebar that lists thousands is slow to redraw.
    if (first.action === "create") await create(batch, name, source.known, { ...skills, render: isLast });
    else await update(batch, name, source.known, refills ? {} : KEEPING_POOLS);
    written.push(...batch);
  }
  // Foundry skips in silence what a module or a newer format refuses.
  const after = planOf({ ...source, choices: new Map() }, entriesOf(written));
  const landed = written.filter((_, index) => after[index]?.action === "same");
  const created = landed.filter(({ action }) => action === "create").length;
  return { created, updated: landed.length - created, missed: steps.length - landed.length };
}
