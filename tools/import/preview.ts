/** A reading, in the keys of the case format. */
import { join } from "node:path";
import type { Entry, FighterEntry, ItemEntry, Reading, Values } from "../../src/import/types.ts";
import type { Message, MessageValue } from "../../src/rules/engine/message.ts";
import { ROOT } from "../build/files.ts";
import { mergeFragments } from "../build/language.ts";

const english = mergeFragments(join(ROOT, "lang/en"));
const OF_FIREARMS = ["range", "magazine", "shot"];

export function sentenceOf({ key, data = {} }: Message): string {
  const word = (value: MessageValue | undefined): string => {
    if (Array.isArray(value)) return value.map(word).join(", ");
    return typeof value === "object" && "key" in value ? sentenceOf(value) : String(value);
  };
  return (english.get(`DH.${key}`) ?? key).replace(/\{(\w+)\}/g, (_, name: string) => word(data[name]));
}

export function previewOf({ tables, problems, skipped }: Reading) {
  const entries = tables.flatMap((table) => table.entries);
  return {
    weapons: itemsOf(entries, "weapon"),
    armour: itemsOf(entries, "armour"),
    fighters: entries.filter((entry) => "items" in entry).map(fighterOf),
    problems: problems.map((problem) => ({ ...problem, reason: sentenceOf(problem.reason) })),
    skipped,
  };
}

function nested(values: Values): Record<string, unknown> {
  const root: Record<string, unknown> = {};
  for (const [id, value] of Object.entries(values)) {
    const [group = id, key] = id.split(".");
    root[group] = key ? { ...(root[group] as object), [key]: value } : value;
  }
  return root;
}

function assumedOf({ assumed }: Entry) {
  return Object.keys(assumed).length > 0 && { assumed: Object.keys(assumed) };
}

function itemsOf(entries: Entry[], type: ItemEntry["type"]) {
  return entries
    .filter((entry) => entry.type === type)
    .map((entry) => {
      const unused = entry.values.class === "firearm" ? ["form"] : OF_FIREARMS;
      const isUsed = (id: string) =>
        !unused.includes(id) &&
        (!id.startsWith("power.") || entry.values["power.kind"]) &&
        (!id.startsWith("affliction.") || entry.values["affliction.condition"]);
      const values = nested(Object.fromEntries(Object.entries(entry.values).filter(([id]) => isUsed(id))));
      return { name: entry.name, ...values, description: entry.description, ...assumedOf(entry) };
    });
}

function fighterOf(fighter: FighterEntry) {
  const { name, type, values, items, description } = fighter;
  const skills = items.filter((item) => item.type === "skill");
  return {
    name,
    type,
    race: "",
    ...nested(values),
    hp: values["hp.max"],
    skills: Object.fromEntries(skills.map((skill) => [skill.values.key || skill.name, skill.values.level])),
    weapons: itemsOf(items, "weapon"),
    armour: itemsOf(items, "armour"),
    gear: itemsOf(items, "gear"),
    traits: itemsOf(items, "trait"),
    biography: description,
    ...assumedOf(fighter),
  };
}
