/** Documents as a CSV file or as a forum post. */
import { HunterModel } from "../../data/daemon-hunter/hunter.ts";
import { SkillModel, skillName } from "../../data/daemon-hunter/skill.ts";
import { type KnownItems, loadKnownItems } from "../../documents/import/known.ts";
import { plainText } from "../../documents/import/prose.ts";
import { isItemType, proseOf, type Target, valuesOf } from "../../documents/import/values.ts";
import { csvOf } from "../../export/csv.ts";
import type { Belonging, Exported } from "../../export/entries.ts";
import { postOf } from "../../export/post.ts";
import { copy } from "../card/forum.ts";
import { harmRows } from "../sheets/harm.ts";
import { notify, t } from "../translate.ts";
import { contentsOf, TABLE_TYPES, TABLES, type TableType } from "./folders.ts";

function belongingOf(item: Item.Implementation, known: KnownItems): Belonging[] {
  const { type, name, system } = item;
  if (!isItemType(type)) return [];
  const values = valuesOf(item);
  if (!(system instanceof SkillModel && system.key)) {
    return [{ type, name, values, namesakes: known.namesakesOf(item).map(valuesOf) }];
  }
  // It is read back by the name that the rules give it, whatever its owner calls it.
  const { level } = values;
  return level ? [{ type, name: skillName(system.key), values: { level }, namesakes: [] }] : [];
}

function exported(document: Target, known: KnownItems): Exported {
  const items = document instanceof Actor ? document.sortedItems.flatMap((item) => belongingOf(item, known)) : [];
  return { name: document.name, description: plainText(proseOf(document)), values: valuesOf(document), items };
}

/** @param type by default, the first that the folder holds. With no folder, it gives the template. */
export async function folderAsCsv(folder?: Folder, type?: TableType): Promise<string> {
  const held = folder ? contentsOf(folder) : [];
  const possible = TABLE_TYPES.filter((one) => !folder || TABLES[one] === folder.type);
  const wanted = type ?? possible.find((one) => held.some((document) => document.type === one)) ?? possible[0];
  if (!wanted || !possible.includes(wanted))
    throw new Error(t("Export.noTable", { types: possible.join(", ") || "—" }));
  const known = await loadKnownItems();
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  const documents = held.filter((document) => document.type === wanted).sort((a, b) => compare(a.name, b.name));
  const rows = documents.map((document) => exported(document, known));
  return csvOf(wanted === "enemy" ? "creature" : wanted, rows, t);
}

export async function saveFolder(folder: Folder | undefined, type: TableType): Promise<void> {
  const contents = t(`Export.Table.${type}`);
  const isMixed = folder && contentsOf(folder).some((document) => document.type !== type);
  const name = isMixed ? `${folder.name} - ${contents}` : (folder?.name ?? contents);
  foundry.utils.saveDataToFile(await folderAsCsv(folder, type), "text/csv", `${name}.csv`);
  if (isMixed) notify("info", t("Export.mixed", { folder: folder.name, contents }));
}

export async function actorAsPost(actor: Actor.Implementation): Promise<string> {
  const { system } = actor;
  if (!(system instanceof HunterModel)) throw new Error(t("Export.notAHunter", { name: actor.name }));
  const health = { hp: system.hp.value, harm: harmRows(actor).map(({ name }) => name) };
  return postOf(exported(actor, await loadKnownItems()), health, t);
}

export async function copyPost(actor: Actor.Implementation): Promise<void> {
  await copy(await actorAsPost(actor));
}
