/** One entry of the preview: what it would create, or change field by field, and what its reader should know. */
import { type KnownItems, keyOf } from "../../documents/import/known.ts";
import { creationData, iconOf, isFighterEntry, startingPlaces, typeOf } from "../../documents/import/creation.ts";
import type { Edit } from "../../documents/import/edit.ts";
import { ANOTHER, type Import, type Step } from "../../documents/import/plan.ts";
import { plainText } from "../../documents/import/prose.ts";
import { columnsOf, type Target } from "../../documents/import/values.ts";
import { BLANK, COUNTS, countText, detailText, isEssential, valueText } from "../../export/entries.ts";
import { COLUMNS } from "../../import/columns.ts";
import type { Entry, FighterEntry, ItemEntry, Place } from "../../import/types.ts";
import { wielded } from "../../rules/daemon-hunter/fighter/hands.ts";
import { lacksTraining } from "../../rules/daemon-hunter/fighter/skills.ts";
import type { Fighter } from "../../rules/daemon-hunter/types.ts";
import { t, translate } from "../translate.ts";

type Addition = Edit["additions"][number];

export function placeText({ line, sheet }: Place): string {
  return sheet ? t("Import.lineOf", { line, sheet }) : t("Import.line", { line });
}

/** A value is `unsaid` when it was inferred, taken from a known item, or left at its default. */
function factsOf({ type, values, given, assumed }: Entry, skipped: string[] = []) {
  return columnsOf(type).flatMap((column) => {
    const { id, initial = "" } = column;
    const value = values[id];
    const isTelling = isEssential(column) || id in assumed || value !== initial;
    if (value === undefined || skipped.includes(id) || !isTelling) return [];
    return { text: detailText(column, value, t), unsaid: !(id in given) };
  });
}

function belongingOf({ entry, place }: Addition, known: KnownItems) {
  const { name, type, values, given, description } = entry;
  const facts = factsOf(entry, [...COUNTS, "place"]);
  if (place) facts.push({ text: t(`Sheet.Place.${place}`), unsaid: place !== given.place });
  return {
    name: (values.key ? t(`Hunter.Skill.${values.key}`) : name) + countText(values),
    facts,
    description,
    remark: !entry.known && !values.key && (type === "skill" || type === "trait") ? t(`Import.Own.${type}`) : "",
    origin: values.key ? "" : originOf(entry, known),
  };
}

function originOf(entry: ItemEntry, known: KnownItems): string {
  const item = known.get(entry.known);
  return item ? t(item.pack ? "Import.fromPack" : "Import.fromWorld", { name: item.name }) : "";
}

function listsOf(additions: Addition[], known: KnownItems) {
  return COLUMNS.creature.flatMap((column) => {
    const listed = additions.filter(({ entry }) => column.holds === "list" && entry.type === column.of);
    if (listed.length === 0) return [];
    return { id: column.id, label: t(column.label), items: listed.map((one) => belongingOf(one, known)) };
  });
}

function changesOf({ name, newName, changes, prose, items }: Edit, owner = ""): Record<string, string>[] {
  const row = (label: string, from: string, to: string) => ({
    label: owner ? t("Sheet.named", { label: owner, value: t(label) }) : t(label),
    from: from || BLANK,
    to: to || BLANK,
  });
  return [
    ...(newName ? [row("Import.Column.name", name, newName)] : []),
    ...changes.map(({ column, from, to }) => row(column.label, valueText(column, from, t), valueText(column, to, t))),
    ...items.flatMap((item) => changesOf(item, item.name)),
    ...(prose ? [row("Import.Column.description", plainText(prose.from), plainText(prose.to))] : []),
  ];
}

/** The rules let nobody strike with a weapon that it has not learnt (5), which a table of creatures easily forgets. */
function untrainedWarnings(entry: FighterEntry, known: KnownItems): string[] {
  const actor = new Actor.implementation(creationData(entry, known) as never);
  const fighter = actor.toFighter("", "") as Fighter;
  const reasons = wielded(fighter).flatMap((weapon) => lacksTraining(fighter, weapon.class)?.reason ?? []);
  return [...new Set(reasons.map((reason) => translate(reason, { nameOf: () => entry.name, knows: () => true })))];
}

/** Many write "−2" for a penalty that hinders, and the rules would make a bonus of it. */
function penaltyWarnings(entry: Entry): string[] {
  const helping = (isFighterEntry(entry) ? entry.items : [entry]).filter(({ given }) => Number(given.penalty) < 0);
  return helping.map(({ name, given }) => t("Import.penaltyHelps", { name, amount: -Number(given.penalty) }));
}

function healthNote({ target, edit }: Step, refills: boolean): string[] {
  const change = edit?.changes.find(({ column }) => column.id === "hp.max");
  if (!change || !(target instanceof Actor)) return [];
  const [hp, max] = [Number(target.system.toPools().hp), Number(change.to)];
  const next = max < hp || (refills && hp >= Number(change.from)) ? max : hp;
  return [t(next === hp ? "Import.hpStay" : "Import.hpMove", { hp, next })];
}

function describe({ name, type, folder, id, documentName }: Target, all: Target[]): string {
  const kind = game.i18n.localize(`TYPES.${documentName}.${type}`);
  const text = t("Import.candidate", { name, kind, folder: folder?.name ?? t("Import.noFolder") });
  const twins = all.filter((other) => other.name === name && other.folder === folder);
  return twins.length > 1 ? `${text} (${twins.findIndex((twin) => twin.id === id) + 1})` : text;
}

/** The user says which document is meant when several have the name, or when the only one is of the other type. */
function choiceOf({ entry, candidates, target, action }: Step) {
  const isOtherType = candidates.some(({ type }) => type !== typeOf(entry));
  if (candidates.length < 2 && !isOtherType) return undefined;
  return {
    key: keyOf(entry),
    label: t(isOtherType ? `Import.OtherType.${entry.type}` : "Import.several", { count: candidates.length }),
    chosen: action === "create" ? ANOTHER : (target?.id ?? ""),
    options: [
      { value: "", label: t("Import.leaveAll") },
      ...candidates.map((one) => ({ value: one.id, label: describe(one, candidates) })),
      ...(isOtherType ? [{ value: ANOTHER, label: t("Import.another") }] : []),
    ],
  };
}

function creationOf(entry: Entry, known: KnownItems) {
  const own = { facts: factsOf(entry), description: entry.description };
  const warnings = penaltyWarnings(entry);
  if (!isFighterEntry(entry)) return { ...own, notes: [originOf(entry, known)].filter(Boolean), warnings };
  const places = startingPlaces(entry);
  const additions = entry.items.map((item, index) => ({ entry: item, place: places[index] }));
  return { ...own, lists: listsOf(additions, known), warnings: [...warnings, ...untrainedWarnings(entry, known)] };
}

export function rowOf(step: Step, { known, sheet }: Import, refills: boolean) {
  const { entry, action, target, edit } = step;
  const isRenamed = target && !sheet && target.name !== entry.name;
  return {
    action,
    name: entry.name,
    img: target?.img ?? iconOf(entry, known),
    kind: t(`Import.Type.${entry.type}`),
    place: placeText(entry),
    status: t(`Import.Action.${action}`),
    choice: choiceOf(step),
    ...(action === "create" && creationOf(entry, known)),
    ...((action === "repeated" || action === "foreign") && { warnings: [t(`Import.LeftOut.${action}`)] }),
    ...(edit && {
      changes: changesOf(edit),
      adds: true,
      warnings: action === "update" ? penaltyWarnings(entry) : [],
      lists: listsOf(edit.additions, known),
      notes: [...(isRenamed ? [t("Import.sameAs", { name: target.name })] : []), ...healthNote(step, refills)],
    }),
  };
}
