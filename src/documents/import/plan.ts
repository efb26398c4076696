/** What an import would do to the world as it is now, entry by entry. It writes nothing. */
import { HunterModel } from "../../data/daemon-hunter/hunter.ts";
import type { Entry } from "../../import/types.ts";
import { type KnownItems, groupBy, keyOf } from "./known.ts";
import { isFighterEntry, typeOf } from "./creation.ts";
import { changesNothing, type Edit, editOf } from "./edit.ts";
import { isItemType, type Target } from "./values.ts";

/** Among the choices, beside a document's id. */
export const ANOTHER = "another";

/**
 * `ambiguous`: several documents have its name, or a fighter of the other type has. `repeated`: an earlier entry has.
 * `foreign`: it is not the sheet's.
 */
type LeftOut = "ambiguous" | "repeated" | "foreign";

export interface Step {
  entry: Entry;
  action: "create" | "update" | "same" | LeftOut;
  /** The documents of that name. */
  candidates: Target[];
  target?: Target;
  edit?: Edit;
}

export interface Import {
  entries: Entry[];
  known: KnownItems;
  /** By `keyOf` an entry: which document it is for, where its name does not tell. */
  choices: ReadonlyMap<string, string>;
  /** The one fighter that is filled, whatever its name. */
  sheet?: Actor.Implementation;
}

export function writes({ action }: Step): boolean {
  return action === "create" || action === "update";
}

/** Whether two plans for one entry write the same thing over the same thing. */
export function isSameStep(a: Step, b: Step | undefined): boolean {
  if (!b || !(writes(a) || writes(b))) return Boolean(b);
  return a.action === b.action && JSON.stringify(a.edit) === JSON.stringify(b.edit);
}

function updating(entry: Entry, target: Target, edit: Edit, candidates: Target[] = []): Step {
  return { entry, action: changesNothing(edit) ? "same" : "update", candidates, target, edit };
}

function sheetPlanner({ entries, known }: Import, sheet: Actor.Implementation): (entry: Entry) => Step {
  const fighters = entries.filter(isFighterEntry);
  const own = fighters.find((entry) => keyOf(entry) === keyOf(sheet)) ?? fighters[0];
  return (entry) => {
    if (entry !== own) return { entry, action: "foreign", candidates: [] };
    const newName = keyOf(entry) === keyOf(sheet) ? undefined : entry.name;
    return updating(entry, sheet, { ...editOf(entry, sheet, known), newName });
  };
}

function worldPlanner({ entries, known, choices }: Import): (entry: Entry) => Step {
  const fighters = game.actors.filter(({ system }) => system instanceof HunterModel);
  const world = groupBy<Target>([...fighters, ...game.items.filter(({ type }) => isItemType(type))], keyOf);
  const inText = groupBy(entries, keyOf);

  const candidatesFor = (entry: Entry): Target[] => {
    const translations = known.namesOf(entry).map((name) => keyOf({ type: entry.type, name }));
    const named = world.get(keyOf(entry)) ?? translations.flatMap((key) => (!inText.has(key) && world.get(key)) || []);
    const alike = named.filter(({ type }) => type === typeOf(entry));
    return alike.length > 0 ? alike : named;
  };

  return (entry) => {
    if (inText.get(keyOf(entry))?.[0] !== entry) return { entry, action: "repeated", candidates: [] };
    const [candidates, choice] = [candidatesFor(entry), choices.get(keyOf(entry))];
    if (candidates.length === 0 || choice === ANOTHER) return { entry, action: "create", candidates };
    const steps = candidates.map((target) => updating(entry, target, editOf(entry, target, known), candidates));
    const isPlain = candidates.length === 1 && candidates[0]?.type === typeOf(entry);
    const step = isPlain ? steps[0] : steps.find(({ target }) => target?.id === choice);
    return step ?? steps.find(({ action }) => action === "same") ?? { entry, action: "ambiguous", candidates };
  };
}

/** @param some those of the import's entries to plan for. */
export function planOf(source: Import, some = source.entries): Step[] {
  return some.map(source.sheet ? sheetPlanner(source, source.sheet) : worldPlanner(source));
}
