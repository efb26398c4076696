/** One row of a table, or one sheet of a post, as an entry. */
import { msg } from "../../rules/engine/message.ts";
import { DETAILS } from "../columns.ts";
import type { Item } from "../layout/block.ts";
import { type Entry, isFighterKind, type ItemEntry, type Values } from "../types.ts";
import { oneLine } from "../values.ts";
import type { Catalogue } from "./catalogue.ts";
import { cellFor, type Context, draftOf } from "./cells.ts";
import { nameProblem } from "./draft.ts";
import { fighterOf } from "./fighters.ts";
import { type Outcome, rowOf } from "./items.ts";

export function entryOf(item: Item, context: Context): Outcome<Entry> {
  const { kind } = context;
  const name = oneLine(["firstName", "name"].map((target) => cellFor(target, item, context)?.text).join(" "));
  const refusal = item.flaw ? { line: item.line, text: item.text, reason: item.flaw } : nameProblem(name, item);
  if (refusal) return { entries: [], problems: [refusal] };
  return isFighterKind(kind) ? fighterOf(name, item, kind, context) : itemOf(name, item, context);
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
