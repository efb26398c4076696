/** Where each sheet of a post starts: at "Name:", or at the heading above a new run of figures. */
import { DETAILS } from "../columns.ts";
import { BETWEEN_PHRASES, pairsIn, splitOutside } from "../phrases.ts";
import { isFighterKind } from "../types.ts";
import { HEADERS } from "../words/headers.ts";
import { announcedKind, isList, type Section, TITLES } from "../words/headings.ts";
import { fieldsOf, soundColumn } from "./fields.ts";
import { fighterIds, isItemLine, isProse, isTitle, itemIds, type Line } from "./lines.ts";

export interface PostSheet {
  /** The last title above it. */
  title: string;
  /** The line that names it, when no label does. */
  heading?: Line;
  lines: Line[];
  isFighter: boolean;
  /** Its heading gives a weapon's or an armour's values. */
  isItem?: boolean;
}

const ITEM_DETAILS = [...DETAILS.weapon, ...DETAILS.armour];
const OF_WEAPONS = ["damage", "form", "class"];
/** How many lines make a run of figures. */
const RUN = 6;

/** A heading may go on with values: "Wolf: HP 12, STR 10", "Axe (1d8, heavy)". */
export function splitHeading(text: string): { name: string; rest: string } {
  const at = text.search(/\s?[(:|]|\s[-–—]\s|,\s/);
  if (at <= 0) return { name: text, rest: "" };
  const rest = text.slice(at).replace(/^\s*\(([^()]*)\)[\s:|,–—-]*/, "$1, ");
  return { name: text.slice(0, at).trim(), rest: rest.replace(/^[\s:|,–—-]+|, $/g, "") };
}

/** Whether a line is a whole sheet, with a name and values. */
function oneLineSheet({ text, fields: [first] }: Line): "fighter" | "item" | undefined {
  const { name, rest } = splitHeading(text);
  const isField = first && (soundColumn(first) || first.ids.some(isList) || HEADERS.get(first.label) === "description");
  if (isField || !/\d/.test(rest) || isProse(name)) return undefined;
  const phrases = splitOutside(rest, BETWEEN_PHRASES).map((phrase) => phrase.text);
  if (fighterIds({ fields: phrases.flatMap(fieldsOf) }).length >= 2) return "fighter";
  const pairs = phrases.flatMap((phrase) => pairsIn(phrase, ITEM_DETAILS).pairs);
  const tells = pairs.some(({ column: { id }, label }) => id === "damage" || id === "class" || (id === "ac" && label));
  return tells && !first?.ids.length ? "item" : undefined;
}

function nameLabelOf({ fields }: Line): string | undefined {
  return fields.map(({ label, text }) => text && HEADERS.get(label)).find((id) => id === "name" || id === "firstName");
}

export function splitSheets(lines: readonly Line[]): { sheets: PostSheet[]; strays: Line[] } {
  const splitter = new Splitter();
  lines.forEach((line, at) => splitter.take(line, lines.slice(at, at + RUN)));
  return splitter;
}

/** A sheet while its lines are taken. */
interface Open extends PostSheet {
  /** The columns that it has given. */
  seen: Set<string>;
  section?: Section;
}

class Splitter {
  readonly sheets: PostSheet[] = [];
  readonly strays: Line[] = [];
  private title = "";
  private open?: Open;
  /** The lines that could name a new sheet, and whether figures have come since the last of them. */
  private headings: Line[] = [];
  private figuresSince = false;

  /** @param run the line and the next few. */
  take(line: Line, run: Line[]): void {
    if (this.isTitle(line, run)) {
      [this.title, this.open, this.headings] = [line.text, undefined, []];
      this.strays.push(line);
      return;
    }
    const label = nameLabelOf(line);
    if (label) this.takeName(label, line, run);
    else if (this.takeWhole(line)) return;
    else this.takeFigures(line, run);

    if (this.open && line.section) this.open.section = line.section;
    (this.open?.lines ?? this.strays).push(line);
    if (!isTitle(line) || (line.bullet && !line.strong && !line.gap)) return;
    if (this.figuresSince) [this.headings, this.figuresSince] = [[], false];
    this.headings.push(line);
  }

  /** "Bestiary", or "Heavy weapons". Within a fighter's sheet, "Weapons" heads its own. */
  private isTitle(line: Line, run: Line[]): boolean {
    if (!line.section && !isTitle(line)) return false;
    const kind = announcedKind(line.text);
    if (this.open?.isFighter) return isFighterKind(kind) && run.slice(1).some((next) => this.restarts(next));
    const [first = ""] = line.text.split(" ");
    // "Armure de cuir" is a name, and "Armures de cuir" a title.
    const isGroup = /s$|^(besti|arsenal|armurerie)/i.test(first) && TITLES.get(first) !== undefined;
    return kind !== undefined || isGroup;
  }

  private restarts(line: Line): boolean {
    const repeats = fighterIds(line).some((id) => this.open?.seen.has(id));
    return repeats || nameLabelOf(line) !== undefined || oneLineSheet(line) === "fighter";
  }

  private start(heading?: Line): Open {
    this.open = { title: this.title, heading, lines: [], seen: new Set(), isFighter: false };
    this.sheets.push(this.open);
    this.headings = [];
    return this.open;
  }

  private takeName(label: string, line: Line, run: Line[]): void {
    const { open } = this;
    // It may name one of the fighter's weapons, or someone in its story.
    const isWithin =
      open?.section === "story" || (open?.isFighter && isList(open.section) && run[1] && isItemLine(run[1]));
    if (isWithin && run.flatMap(fighterIds).length === 0 && (open.isFighter || !run.some(isItemLine))) return;
    const awaitsName = open && !open.seen.has(label) && (!open.heading || open.seen.size <= 2);
    (awaitsName ? open : this.start()).seen.add(label);
    this.note(line);
  }

  private takeWhole(line: Line): boolean {
    const whole = oneLineSheet(line);
    const inStory = this.open?.section === "story" && !line.strong && !line.gap;
    if (whole === "fighter" ? inStory : !whole || this.open?.isFighter) return false;
    const open = this.start(line);
    [open.isFighter, open.isItem] = [whole === "fighter", whole === "item"];
    open.seen.add("name");
    this.note({
      ...line,
      fields: splitOutside(splitHeading(line.text).rest, BETWEEN_PHRASES).flatMap(({ text }) => fieldsOf(text)),
    });
    return true;
  }

  private takeFigures(line: Line, run: Line[]): void {
    const { open, headings } = this;
    const ids = this.idsOf(line);
    if (ids.length === 0) return;
    const heading = headings.findLast(({ strong }) => strong) ?? headings.findLast(({ gap }) => gap) ?? headings.at(-1);
    if (!open || (heading && this.isRepeat(open, ids, run))) {
      const before = open?.lines ?? this.strays;
      const moved = heading ? before.splice(before.lastIndexOf(heading)).slice(1) : [];
      this.start(heading).lines.push(...moved);
      for (const earlier of moved) this.note(earlier);
    }
    this.note(line);
  }

  /** In a list or a story, one figure that comes again may be a skill's level, or just a word. */
  private isRepeat({ seen, section, isFighter }: Open, ids: string[], run: Line[]): boolean {
    const tells = (id: string) => [...OF_WEAPONS, "slot", "ac", "hp.max"].includes(id);
    if (!isFighter && ids.some(tells) && [...seen].some(tells)) return true;
    const repeats = new Set(run.flatMap((line) => this.idsOf(line)).filter((id) => seen.has(id)));
    const isSure = !section || section === "figures" || repeats.size >= 2 || ids.includes("hp.max");
    return isSure && ids.some((id) => seen.has(id));
  }

  private idsOf(line: Line): string[] {
    return this.open?.isFighter ? fighterIds(line) : [...fighterIds(line), ...itemIds(line)];
  }

  private note(line: Line): void {
    const { open } = this;
    if (!open) return;
    for (const id of this.idsOf(line)) open.seen.add(id);
    const own = fighterIds(line);
    const isOfItem = open.isItem || [...OF_WEAPONS, "slot"].some((id) => open.seen.has(id));
    open.isFighter ||= own.includes("hp.max") || own.includes("race") || (own.length > 0 && !isOfItem);
    this.figuresSince = true;
  }
}
