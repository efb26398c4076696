/** Reads and checks the YAML lists of packs/<ruleset>/. */
import { join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { causeOf } from "../../../src/rules/engine/errors.ts";
import { GEAR_PLACES } from "../../../src/rules/engine/fight.ts";
import { BuildError, filesIn, readText } from "../files.ts";

const Text = v.pipe(v.string(), v.nonEmpty());
const Translated = v.strictObject({ en: Text, fr: Text });
const common = { key: Text, type: Text, icon: Text, name: Translated, description: Translated };

const Item = v.strictObject({
  ...common,
  /** Its figures are ours and not the original game's, which its description will say. */
  suggested: v.optional(v.boolean(), false),
  system: v.optional(v.record(v.string(), v.unknown()), {}),
  /** What its Active Effect adds to its bearer's figures, by their paths below `system`. */
  changes: v.optional(v.record(v.string(), v.number())),
});

const Actor = v.strictObject({
  ...Item.entries,
  items: v.optional(v.array(v.strictObject({ key: Text, place: v.optional(v.picklist(GEAR_PLACES)) })), []),
  skills: v.optional(v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))), {}),
  /** The token's width and height, in squares. */
  squares: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 1),
});

const Macro = v.strictObject({ ...common, command: Text });

export type Language = keyof v.InferOutput<typeof Translated>;
export type ItemSource = v.InferOutput<typeof Item>;
export type ActorSource = v.InferOutput<typeof Actor>;
export type MacroSource = v.InferOutput<typeof Macro>;

export const readItems = (folder: string): ItemSource[] => readLists(folder, "items", Item);
/** Traits have a pack of their own. */
export const readEquipment = (folder: string) => readItems(folder).filter(({ type }) => type !== "trait");
export const readTraits = (folder: string) => readItems(folder).filter(({ type }) => type === "trait");
export const readActors = (folder: string): ActorSource[] => readLists(folder, "actors", Actor);
export const readMacros = (folder: string): MacroSource[] => readLists(folder, "macros", Macro);

/** A long list may be split: `items.weapons.yaml` is read as part of `items.yaml`. */
function readLists<T extends { key: string }>(folder: string, kind: string, schema: v.GenericSchema<unknown, T>): T[] {
  const files = filesIn(folder).filter((file) => file.startsWith(`${kind}.`) && file.endsWith(".yaml"));
  if (files.length === 0) throw new BuildError(`${join(folder, kind)}.yaml is missing.`);
  const entries = files.flatMap((file) => readList(join(folder, file), schema));
  const twin = entries.find(({ key }, index) => entries.findIndex((other) => other.key === key) !== index);
  if (twin) throw new BuildError(`The ${kind} of ${folder} have the key "${twin.key}" twice.`);
  return entries;
}

function readList<T>(file: string, schema: v.GenericSchema<unknown, T>): T[] {
  const list = readYaml(file);
  if (!Array.isArray(list)) throw new BuildError(`${file} must hold a list.`);
  return list.map((entry, index) => {
    const result = v.safeParse(schema, entry);
    if (result.success) return result.output;
    const [issue] = result.issues;
    throw new BuildError(`${file}, entry ${entry?.key ?? index + 1}, ${v.getDotPath(issue)}: ${issue.message}.`);
  });
}

function readYaml(file: string): unknown {
  const text = readText(file);
  try {
    return parse(text, { merge: true });
  } catch (error) {
    throw new BuildError(`${file} is not valid YAML: ${causeOf(error)}`);
  }
}
