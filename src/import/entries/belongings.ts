/** One point of a fighter's list of weapons, armour, gear or traits. */
import { msg } from "../../rules/engine/message.ts";
import { type Column, DETAILS } from "../columns.ts";
import type { Pair } from "../phrases.ts";
import type { ItemEntry, ItemType } from "../types.ts";
import { CHOICES, NAMES } from "../words/choices.ts";
import type { Catalogue, Match } from "./catalogue.ts";
import { Draft, nameProblem, pairsOfDetails } from "./draft.ts";
import { copyOf, type Outcome } from "./items.ts";
import { type Point, pointsOf } from "./lists.ts";
import { findSkill, skillOf } from "./skills.ts";

/** Of one weapon or piece of armour, each of which is an item of its own. */
const MAX_COPIES = 20;

const COUNT_LAST = /^(.*?)\s+[x×*]\s?(\d+)$/i;
/** "2 torches", but not "10 m of rope". */
const COUNT_FIRST =
  /^(\d+)\s?(?:[x×]\s?|\s)(?!(?:[kcm]?[mgl]|mètres?|metres?|meters?|feet|ft|litres?|kilos?|jours?|days?)\s)(\p{L}.*)$/iu;
const COUNT_ALONE =
  /(?<=^|[,;|]\s?)(?:(?:[x×]|qté|quantité|nombre|qty|quantity)\.?\s?:?\s?(\d+)|(\d+)\s?[x×])(?=$|\s?[,;|])/i;
/** Where values start, when no bracket sets them apart: "Claws 1d6", "Helmet AC 3". */
const VALUES_START = /\s(?=\d*d\d|(?:ca|ac|dégâts|damage)\s?[+\d]|\+\d+\s?(?:ca|ac)\b)/i;

const BY_SLOT = /^(t[êe]te|cou|torse|corps|bras|mains|jambes|pieds|head|neck|body|torso|arms|hands|legs|feet)\s*:/i;

interface Parts {
  name: string;
  count?: string;
  details: string[];
}

function partsOf({ head, quoted, details: all }: Point): Parts {
  const alone = all.map((detail) => COUNT_ALONE.exec(detail)).find(Boolean);
  const details = all.map((detail) => detail.replace(COUNT_ALONE, ""));
  const count = alone?.[1] ?? alone?.[2];
  if (quoted) return { name: head, count, details };

  const [last, first] = [COUNT_LAST.exec(head), COUNT_FIRST.exec(head)];
  const counted = last?.[1] ?? first?.[2] ?? head;
  const at = counted.search(VALUES_START);
  const name = at > 0 ? counted.slice(0, at) : counted;
  return { name, count: last?.[2] ?? first?.[1] ?? count, details: at > 0 ? [counted.slice(at), ...details] : details };
}

function pairsAs(type: ItemType, { details }: Parts): Pair[] {
  return details.flatMap((text) => pairsOfDetails(text, DETAILS[type]));
}

/** A list of gear may hold anything, and a list of attacks a breath of fire. */
function typeOf(parts: Parts, list: ItemType, catalogue: Catalogue): ItemType {
  if (catalogue.find(parts.name, list)) return list;
  const hasDice = pairsAs("weapon", parts).some(({ column }) => column.id === "damage");
  const known = catalogue.find(parts.name)?.type;
  if (known && known !== "skill" && !(list === "weapon" && hasDice)) return known;
  if (list !== "gear") return list;

  // A label sets a power apart from a weapon's "damage 1d8", and an AC from a number of things.
  const isUsed = ({ column: { id }, label, text }: Pair) =>
    id === "consumable" || (id === "power.kind" && (label !== "" || CHOICES[id]?.get(text) === "healing"));
  if (pairsAs("gear", parts).some(isUsed) || NAMES.power.within(parts.name).length > 0) return "gear";
  if (hasDice) return "weapon";
  const isWorn = NAMES.slot.within(parts.name).length > 0;
  const isAc = ({ column, label, text }: Pair) =>
    column.id === "ac" && (label !== "" || (isWorn && text.startsWith("+")));
  return pairsAs("armour", parts).some(isAc) ? "armour" : "gear";
}

/** Without a power, the "10 m" of a rope is no range. */
function columnsOf(type: ItemType, parts: Parts, match: Match | undefined): readonly Column[] {
  const hasPower =
    match?.values["power.kind"] ||
    pairsAs(type, parts).some(({ column, label }) =>
      label !== "" ? column.id.startsWith("power.") : /power\.(kind|amount)/.test(column.id),
    );
  return DETAILS[type].filter(({ id }) => hasPower || !id.startsWith("power."));
}

/** In "Head: Combat helmet (AC 3)", the item comes after where it is worn. */
function afterSlot(point: Point): Point | undefined {
  const [inner] = pointsOf(point.text.replace(BY_SLOT, ""), false, true);
  return inner && { ...inner, text: point.text, details: [...inner.details, ...point.details.slice(1), point.head] };
}

export function belongingOf(typed: Point, list: ItemType, line: number, catalogue: Catalogue): Outcome<ItemEntry> {
  const worn = BY_SLOT.test(typed.text);
  const point = worn ? afterSlot(typed) : typed;
  if (!point) return { entries: [], problems: [] };
  const parts = partsOf(point);
  const { name, count, details } = parts;
  const unnamed = nameProblem(name, { line, text: point.text });
  if (unnamed) return { entries: [], problems: [unnamed] };
  if (list === "trait" && !catalogue.find(name, list) && findSkill(name.replace(/\s*\d+$/, ""), catalogue))
    return skillOf(point, line, catalogue);

  const type = typeOf(parts, worn ? "armour" : list, catalogue);
  const draft = new Draft();
  const match = catalogue.find(name, type);
  const columns = columnsOf(type, parts, match);
  for (const text of details) draft.setDetails(columns, text, line);
  const quantity = DETAILS[type].find(({ id }) => id === "quantity");
  if (quantity && count) draft.set(quantity, { text: count, line, note: point.text });
  const copies = quantity ? 1 : Number(count ?? 1);
  if (copies > MAX_COPIES)
    draft.fault({ text: point.text, line, note: "" }, msg("Import.Problem.tooManyCopies", { max: MAX_COPIES }));
  settlePlace(type, draft);

  const { entries, problems } = copyOf({ type, name, line }, draft, match);
  return { entries: entries.flatMap((entry) => Array.from({ length: copies }, () => entry)), problems };
}

/** Armour that is "equipped" is worn, and a weapon that is "worn" is not in hand. */
function settlePlace(type: ItemType, { given }: Draft): void {
  if (type === "armour" && given.place === "hand") given.place = "worn";
  if (type === "weapon" && given.place === "worn") given.place = "carried";
}
