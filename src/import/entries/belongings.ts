/** One point of a fighter's list of weapons, armour, gear or traits. */
import { msg } from "../../rules/engine/message.ts";
import { DETAILS } from "../columns.ts";
import type { ItemEntry, ItemType } from "../types.ts";
import { NAMES } from "../words/choices.ts";
import type { Catalogue } from "./catalogue.ts";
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

/** A list of gear may hold anything, and a list of attacks a breath of fire. */
function typeOf({ name, details }: Parts, list: ItemType, catalogue: Catalogue): ItemType {
  if (catalogue.find(name, list)) return list;
  const idsAs = (type: ItemType) =>
    details
      .flatMap((text) => pairsOfDetails(text, DETAILS[type]))
      .filter(({ label, column }) => label || column.id !== "ac")
      .map(({ column }) => column.id);
  const known = catalogue.find(name)?.type;
  if (list === "weapon" && idsAs("weapon").includes("damage")) return list;
  if (known && (known !== "skill" || list === "trait")) return known;
  if (list !== "gear") return list;

  const isGear =
    idsAs("gear").some((id) => id === "power.kind" || id === "consumable") || NAMES.power.within(name).length > 0;
  if (!isGear && idsAs("weapon").includes("damage")) return "weapon";
  return !isGear && idsAs("armour").includes("ac") ? "armour" : "gear";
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
  for (const text of details) draft.setDetails(DETAILS[type], text, line);
  const quantity = DETAILS[type].find(({ id }) => id === "quantity");
  if (quantity && count) draft.set(quantity, { text: count, line, note: point.text });
  const copies = quantity ? 1 : Number(count ?? 1);
  if (copies > MAX_COPIES)
    draft.fault({ text: point.text, line, note: "" }, msg("Import.Problem.tooManyCopies", { max: MAX_COPIES }));
  settlePlace(type, draft);

  const { entries, problems } = copyOf({ type, name, line }, draft, catalogue.find(name, type));
  return { entries: entries.flatMap((entry) => Array.from({ length: copies }, () => entry)), problems };
}

/** Armour that is "equipped" is worn, and a weapon that is "worn" is not in hand. */
function settlePlace(type: ItemType, { given }: Draft): void {
  if (type === "armour" && given.place === "hand") given.place = "worn";
  if (type === "weapon" && given.place === "worn") given.place = "carried";
}
