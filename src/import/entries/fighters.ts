/** A creature or a character, with its skills and all that it has. */
import { COLUMNS, DETAILS } from "../columns.ts";
import type { Cell, Item } from "../layout/block.ts";
import type { FighterEntry, FighterKind, ItemEntry, Value, Values } from "../types.ts";
import { fits, isNothing } from "../values.ts";
import { BARE_HANDS, CHOICES } from "../words/choices.ts";
import { meaningsOf } from "../words/headers.ts";
import { nameKey } from "../words/lexicon.ts";
import { belongingOf } from "./belongings.ts";
import { cellFor, columnOf, type Context, draftOf, noteOn } from "./cells.ts";
import { defaultsOf, type Draft } from "./draft.ts";
import type { Outcome } from "./items.ts";
import { type Point, pointsOf, splitKnown } from "./lists.ts";
import { skillOf } from "./skills.ts";

const MONEY = COLUMNS.character.find(({ id }) => id === "money");
const USUAL_AC = Number(defaultsOf(COLUMNS.character).naturalAc);
const SKILL = "skills.";

export function fighterOf(name: string, item: Item, type: FighterKind, context: Context): Outcome<FighterEntry> {
  const draft = draftOf(item, context);
  const lists = listsOf(item, draft, context);
  const problems = [...draft.problems(), ...lists.flatMap((list) => list.problems)];
  if (problems.length > 0 && context.block.layout === "table") return { entries: [], problems };

  const figures = Object.entries(draft.given);
  const given = Object.fromEntries(figures.filter(([id]) => !id.startsWith(SKILL)));
  const skills = figures
    .filter(([id]) => id.startsWith(SKILL))
    .map(([id, level]) => columnSkill(id, level, item, context));
  const items = withoutRepeatedSkills([...skills, ...lists.flatMap((list) => list.entries)], draft);

  const nature = CHOICES.nature?.get(String(given.race ?? "")) ?? CHOICES.nature?.get(item.group ?? "");
  const assumed: Values = nature && nature !== "mortal" && !given.nature ? { nature } : {};
  const total = type === "character" && totalAc(item, given, items, context);
  if (total) {
    draft.note(noteOn(total, context));
    delete given.naturalAc;
    assumed.naturalAc = USUAL_AC;
  }
  const values = { ...defaultsOf(COLUMNS[type]), ...assumed, ...given };
  const { description, notes } = draft;
  return { entries: [{ type, name, line: item.line, given, assumed, values, description, notes, items }], problems };
}

/** The cell of a plain "AC" that is the usual one plus the armour, which must not count twice. */
function totalAc(item: Item, given: Values, items: ItemEntry[], context: Context): Cell | undefined {
  const cell = cellFor("naturalAc", item, context);
  if (!cell || meaningsOf(context.block.headers[cell.column]?.text ?? "").firm.includes("naturalAc")) return undefined;
  const pieces = items.filter(({ type, values }) => type === "armour" && values.slot !== "neck");
  const worn = pieces.reduce((sum, { values }) => sum + Number(values.ac), 0);
  return worn > 0 && given.naturalAc === USUAL_AC + worn ? cell : undefined;
}

function listsOf(item: Item, draft: Draft, context: Context): Outcome<ItemEntry>[] {
  const isKnown = (name: string) => context.catalogue.find(name) !== undefined;
  const lists = item.cells.flatMap((cell) => {
    const column = columnOf(cell, context);
    if (column?.holds !== "list") return [];
    const points = pointsOf(cell.text, column.of === "skill", cell.bullet);
    return { cell, column, points: points.flatMap((point) => splitKnown(point, isKnown)) };
  });

  const weapons = lists.filter(({ column }) => column.of === "weapon");
  for (const damage of item.cells) {
    if (context.targets[damage.column] !== "weaponDamage" || isNothing(damage.text)) continue;
    const [weapon] = (weapons.findLast(({ cell }) => cell.column < damage.column) ?? weapons[0])?.points ?? [];
    if (weapon) weapon.details.unshift(`damage: ${damage.text}`);
    else draft.note(noteOn(damage, context));
  }

  return lists.flatMap(({ cell, column, points }) =>
    points.flatMap((point) => {
      if (column.of === "skill") return skillOf(point, cell.line, context.catalogue, column.id === "knowledges");
      if (takeMoney(point, cell, draft) || takeBareHands(point, cell, draft, context)) return [];
      return belongingOf(point, column.of, cell.line, context.catalogue);
    }),
  );
}

/** "50 credits", in the midst of the gear. */
function takeMoney({ text }: Point, { line }: Cell, draft: Draft): boolean {
  if (!MONEY || !/^\d.*\D$/.test(text) || !fits(MONEY, text)) return false;
  draft.set(MONEY, { text, line, note: text });
  return true;
}

/** "Fists" among the weapons is a remark, unless it comes with values of its own. */
function takeBareHands({ text }: Point, cell: Cell, draft: Draft, context: Context): boolean {
  if (!BARE_HANDS.get(text) || context.catalogue.find(text, "weapon")) return false;
  draft.note(noteOn(cell, context, text));
  return true;
}

function columnSkill(id: string, level: Value, { line }: Item, { block, targets, catalogue }: Context): ItemEntry {
  const key = id.slice(SKILL.length);
  const name = block.headers[targets.indexOf(id)]?.text || key;
  const values = { ...defaultsOf(DETAILS.skill), key, level };
  const known = catalogue.findSkill(key)?.id;
  return { type: "skill", name, line, given: { level }, assumed: {}, values, description: "", notes: [], known };
}

/** Of a skill that is given twice, the higher level counts, as it does on a sheet. The other is noted. */
function withoutRepeatedSkills(items: ItemEntry[], draft: Draft): ItemEntry[] {
  const skills = items.filter(({ type }) => type === "skill");
  const best = new Map<Value, ItemEntry>();
  for (const skill of skills.sort((a, b) => Number(b.values.level) - Number(a.values.level))) {
    const id = skill.values.key || nameKey(skill.name);
    if (best.has(id)) draft.note(`${skill.name} ${skill.values.level}`);
    else best.set(id, skill);
  }
  const kept = new Set(best.values());
  return items.filter((item) => item.type !== "skill" || kept.has(item));
}
