/** One row of a table, or one sheet of a post, as an entry. */
import { msg } from "../../rules/engine/message.ts";
import { type Column, COLUMNS, DETAILS, READ_COLUMNS } from "../columns.ts";
import type { Block, Cell, Item } from "../layout/block.ts";
import {
  type Entry,
  type FighterEntry,
  type FighterKind,
  isFighterKind,
  type ItemEntry,
  type Kind,
  type Target,
  type Values,
} from "../types.ts";
import { fits, isNothing, oneLine } from "../values.ts";
import { ANSWERS, CHOICES } from "../words/choices.ts";
import { nameKey } from "../words/lexicon.ts";
import { belongingOf } from "./belongings.ts";
import type { Catalogue } from "./catalogue.ts";
import { defaultsOf, Draft, nameProblem } from "./draft.ts";
import { type Outcome, rowOf } from "./items.ts";
import { pointsOf } from "./lists.ts";
import { skillOf } from "./skills.ts";
import { detailsOf } from "./targets.ts";

export interface Context {
  block: Block;
  kind: Kind;
  targets: Target[];
  catalogue: Catalogue;
  noteOf: (header: string, text: string) => string;
}

const MONEY = COLUMNS.character.find(({ id }) => id === "money");

export function entryOf(item: Item, context: Context): Outcome<Entry> {
  const { kind, targets } = context;
  const textOf = (target: Target) => item.cells.find(({ column }) => targets[column] === target)?.text ?? "";
  const name = oneLine(`${textOf("firstName")} ${textOf("name")}`);
  const refusal = item.flaw ? { line: item.line, text: item.text, reason: item.flaw } : nameProblem(name, item);
  if (refusal) return { entries: [], problems: [refusal] };
  return isFighterKind(kind) ? fighterOf(name, item, kind, context) : itemOf(name, item, context);
}

/** Reads every cell but the lists. */
function draftOf(item: Item, { block, kind, targets, noteOf }: Context): Draft {
  const draft = new Draft();
  const named = new Set<Target>();
  for (const { column: at, text, line, source } of item.cells) {
    const [header, target = "notes"] = [block.headers[at]?.text ?? "", targets[at]];
    const noted = (words: string) => (header ? noteOf(header, words) : words);
    const note = source ?? noted(text);
    const column = READ_COLUMNS[kind].find(({ id }) => id === target);
    if (target === "ignored" || column?.holds === "list" || target === "weaponDamage") continue;

    if (target === "description") draft.paragraphs.push(text);
    else if (target === "details") draft.setDetails(detailsOf(kind), text, line, noted);
    else if ((target === "name" || target === "firstName") && !named.has(target)) named.add(target);
    else if (column && !named.has(target)) setCell(draft, column, header, { text, line, note });
    else if (!isNothing(text)) draft.note(note);
  }
  return draft;
}

function setCell(
  draft: Draft,
  column: Column,
  header: string,
  typed: { text: string; line: number; note: string },
): void {
  // "Two-handed: yes"
  const answer = column.id === "hands" && CHOICES.hands?.get(header) === "2" ? ANSWERS.get(typed.text) : undefined;
  // "Strength: 15 (bonus +4)"
  const [, score, bonus] =
    (column.id.startsWith("scores.") && /^(.{1,20}?)\s*\(bonus:? ([+−-]?\d+)\)$/i.exec(typed.text)) || [];
  const bonusColumn = COLUMNS.character.find(({ id }) => id === column.id.replace("scores", "bonuses"));
  const isUsual = Number(bonus) === Math.floor(Number(score) / 5);
  if (bonus && bonusColumn && !isUsual) draft.set(bonusColumn, { ...typed, text: bonus });
  draft.set(column, { ...typed, text: answer ? (answer === "yes" ? "2" : "1") : (score ?? typed.text) });
}

function itemOf(name: string, item: Item, context: Context): Outcome<ItemEntry> {
  const { kind, targets, catalogue, block } = context;
  const draft = draftOf(item, context);
  const type = kind === "weapon" || kind === "armour" ? kind : typeOf(name, draft.given, catalogue);
  const match = catalogue.find(name, type);
  const outcome = rowOf({ type, name, line: item.line, group: item.group ?? block.title }, draft, match);

  // A table that has a column for them leaves no damage and no AC to a default.
  const needed = type === "weapon" ? "damage" : "ac";
  const isAsked = targets.includes(needed) || (kind === "equipment" && block.layout === "table");
  if (outcome.problems.length > 0 || match || needed in draft.given || !isAsked) return outcome;
  const label = DETAILS[type].find(({ id }) => id === needed)?.label ?? "";
  const reason =
    kind === "equipment" ? msg("Import.Problem.neither") : msg("Import.Problem.missing", { field: msg(label) });
  return { entries: [], problems: [{ line: item.line, text: name, reason }] };
}

function typeOf(name: string, given: Values, catalogue: Catalogue): "weapon" | "armour" {
  if ("damage" in given) return "weapon";
  return "ac" in given || "slot" in given || catalogue.find(name, "armour") ? "armour" : "weapon";
}

function fighterOf(name: string, item: Item, type: FighterKind, context: Context): Outcome<FighterEntry> {
  const draft = draftOf(item, context);
  const lists = item.cells.flatMap((cell) => listed(cell, item, draft, context));
  const isSkill = (id: string) => id.startsWith("skills.");
  const given = Object.fromEntries(Object.entries(draft.given).filter(([id]) => !isSkill(id)));
  const inColumns = Object.entries(draft.given).filter(([id]) => isSkill(id));
  const outcomes = [...inColumns.map(([id, level]) => columnSkill(id, Number(level), item, context)), ...lists];
  const items = withoutRepeatedSkills(
    outcomes.flatMap(({ entries }) => entries),
    draft,
  );
  const damage = item.cells.find(({ column }) => context.targets[column] === "weaponDamage");
  if (damage && !isNothing(damage.text) && !firstWeapons(item, context))
    draft.note(context.noteOf(context.block.headers[damage.column]?.text ?? "", damage.text));

  const problems = [...draft.problems(), ...outcomes.flatMap((outcome) => outcome.problems)];
  if (problems.length > 0 && context.block.layout === "table") return { entries: [], problems };
  const nature = CHOICES.nature?.get(String(given.race ?? "")) ?? CHOICES.nature?.get(item.group ?? "");
  const assumed: Values = nature && nature !== "mortal" && !given.nature ? { nature } : {};
  const values = { ...defaultsOf(COLUMNS[type]), ...assumed, ...given };
  const { description, notes } = draft;
  return { entries: [{ type, name, line: item.line, given, assumed, values, description, notes, items }], problems };
}

function columnSkill(
  id: string,
  level: number,
  { line }: Item,
  { block, targets, catalogue }: Context,
): Outcome<ItemEntry> {
  const key = id.replace("skills.", "");
  const name = block.headers[targets.indexOf(id)]?.text || key;
  const values = { ...defaultsOf(DETAILS.skill), key, level };
  const known = catalogue.findSkill(key)?.id;
  return {
    entries: [{ type: "skill", name, line, given: { level }, assumed: {}, values, description: "", notes: [], known }],
    problems: [],
  };
}

function firstWeapons({ cells }: Item, { targets }: Context): Cell | undefined {
  return cells.find(({ column, text }) => targets[column] === "weapons" && !isNothing(text));
}

function listed(cell: Cell, item: Item, draft: Draft, context: Context): Outcome<ItemEntry>[] {
  const { kind, targets, catalogue } = context;
  const column = READ_COLUMNS[kind].find(({ id }) => id === targets[cell.column]);
  if (column?.holds !== "list") return [];
  const points = pointsOf(cell.text, column.of === "skill", cell.bullet);
  if (column.of === "skill")
    return points.map((point) => skillOf(point, cell.line, catalogue, column.id === "knowledges"));

  const damage = item.cells.find((other) => targets[other.column] === "weaponDamage" && !isNothing(other.text));
  if (damage && cell === firstWeapons(item, context)) points[0]?.details.unshift(`damage: ${damage.text}`);
  return points.flatMap((point) => {
    if (!MONEY || !isMoney(point.text, MONEY)) return belongingOf(point, column.of, cell.line, catalogue);
    draft.set(MONEY, { text: point.text, line: cell.line, note: point.text });
    return [];
  });
}

/** "50 credits", in the midst of the gear. */
function isMoney(text: string, money: Column): boolean {
  return /^\d.*\D$/.test(text) && fits(money, text);
}

/** Of a skill that is given twice, the higher level counts, as it does on a sheet. The other is noted. */
function withoutRepeatedSkills(items: ItemEntry[], draft: Draft): ItemEntry[] {
  const best = new Map<unknown, ItemEntry>();
  for (const item of items.filter(({ type }) => type === "skill")) {
    const id = item.values.key || nameKey(item.name);
    const [kept = item, dropped] = [best.get(id) ?? [], item]
      .flat()
      .sort((a, b) => Number(b.values.level) - Number(a.values.level));
    if (dropped) draft.note(`${dropped.name} ${dropped.values.level}`);
    best.set(id, kept);
  }
  const kept = new Set(best.values());
  return items.filter((item) => item.type !== "skill" || kept.has(item));
}
