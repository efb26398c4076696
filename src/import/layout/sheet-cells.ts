/** The lines of one sheet of a post, as cells: its labelled figures, the points of its lists, and its story. */
import { BETWEEN_PHRASES, splitOutside } from "../phrases.ts";
import type { Target } from "../types.ts";
import { HEADERS } from "../words/headers.ts";
import { isList, type List, type Section, sectionOf } from "../words/headings.ts";
import { SKILL_WORDS } from "../words/skills.ts";
import type { Cell } from "./block.ts";
import { type Field, fieldsOf, FIGHTER_FIGURES, ITEM_FIGURES, soundColumn } from "./fields.ts";
import { isItemLine, isProse, isTitle, type Line } from "./lines.ts";
import { type PostSheet, splitHeading } from "./sheets.ts";

export type LabelledCell = Omit<Cell, "column"> & { label: string; target?: Target };

/** "Sheet of Ann Korr" names Ann Korr. */
const SHEET_OF =
  /^(fiche|feuille|présentation|character sheet|sheet)( de personnage| technique)?\s*(:|[-–—]|de\s|d['’]|of\s|for\s)\s*/i;

/** What a forum adds under a post, and is copied with it. */
const FOOTER =
  /^(dernière (édition|modification) par|modifié en dernier par|last edited by|revenir en haut|back to top)/i;

const isName = ({ label, text }: Field) => text !== "" && HEADERS.get(label) === "name";

export function cellsOf({ heading, lines }: PostSheet, isFighter: boolean): LabelledCell[] {
  const reader = new SheetReader(
    isFighter,
    lines.some(({ section }) => section === "skills"),
  );
  const firstList = lines.findIndex(({ section }) => isList(section) || section === "story");
  const isNamed = lines.slice(0, firstList < 0 ? undefined : firstList).some(({ fields }) => fields.some(isName));
  if (heading && isNamed) reader.add(heading, "", "notes", heading.raw);
  else if (heading) reader.readHeading(heading);
  lines.forEach((line, at) => reader.read(line, lines[at + 1]));
  return reader.cells;
}

class SheetReader {
  readonly cells: LabelledCell[] = [];
  private section?: Section;
  private heading = "";
  /** The cell of a list that began on its label's line. It goes on where that line was wrapped, or with bullets. */
  private inline?: LabelledCell;
  private last?: Line;
  /** The columns and sections that the sheet has given. */
  private readonly seen = new Set<string>();

  constructor(
    private readonly isFighter: boolean,
    private readonly listsSkills: boolean,
  ) {}

  add({ line }: Line, label: string, target: Target | undefined, text: string, more: Partial<Cell> = {}): void {
    if (text) this.cells.push({ line, label, target, text, ...more });
  }

  readHeading(line: Line): void {
    const text = line.text.replace(SHEET_OF, "").replace(/\s*:$/, "");
    const { name, rest } = splitHeading(text);
    const hasValues = /\d/.test(rest) || !this.isFighter;
    this.add(line, "", "name", hasValues ? name : text);
    if (!hasValues) return;
    // Before the first label may come a word such as "android".
    const labelled = splitOutside(rest, BETWEEN_PHRASES).find(
      (phrase) => this.isFighter && fieldsOf(phrase.text).length > 0,
    );
    const at = labelled ? rest.indexOf(labelled.text) : rest.length;
    this.add(line, "", "details", rest.slice(0, at));
    for (const field of fieldsOf(rest.slice(at))) this.readField(line, field);
    this.last = line;
  }

  read(line: Line, next: Line | undefined): void {
    if (FOOTER.test(line.text)) this.section = "prose";
    if (!this.goesOn(line)) this.inline = undefined;
    if (this.inline) this.inline.text += `${line.bullet ? "\n" : " "}${line.text}`;
    else if (line.section && this.opens(line, line.section, next)) this.open(line, line.section);
    else if (this.section === "story" || this.section === "prose") this.readStory(line);
    else if (isList(this.section) && this.staysInList(line, next)) this.readListed(line, this.section);
    else if (line.fields.some(({ text }) => text)) for (const field of line.fields) this.readField(line, field);
    else this.readOther(line, next);
    this.last = line;
  }

  private goesOn(line: Line): boolean {
    if (line.gap || line.section || this.isOwnField(line) || isProse(line.text)) return false;
    if (line.bullet) return !this.last?.bullet || this.last.fields.length === 0;
    return /[,;]$/.test(this.last?.text ?? "") || (/^[\p{Ll}\d(]/u.test(line.text) && line.fields.length === 0);
  }

  private opens({ bullet, strong, text }: Line, section: Section, next: Line | undefined): boolean {
    if (!this.isFighter) return section === "story";
    if (this.section === "story" && this.seen.has(section)) return false;
    if (section === "figures" && this.sortsSkills(next)) return false;
    // A backpack may well be among the gear.
    const isPoint = isList(this.section) && bullet && !strong && !text.endsWith(":");
    return !(isPoint && (this.last?.bullet || section === this.section));
  }

  private open(line: Line, section: Section): void {
    [this.section, this.heading] = [section, line.text.replace(/\s*:$/, "")];
    if (section === "prose" || (section === "story" && this.seen.has("story"))) this.addStory(line);
    this.seen.add(section);
  }

  private addStory(line: Line): void {
    const isParagraph = line.gap && this.cells.some(({ target }) => target === "description");
    this.add(
      line,
      this.section === "story" ? this.heading : "",
      "description",
      isParagraph ? `\n${line.raw}` : line.raw,
    );
  }

  /** A story is kept whole, but for a sound figure or a list that the sheet has not given yet. */
  private readStory(line: Line): void {
    const [first] = line.fields;
    if (!first || !(line.text.includes(":") || line.fields.length > 1)) return this.addStory(line);
    const figure = soundColumn(first, this.isFighter ? FIGHTER_FIGURES : ITEM_FIGURES);
    const list = /\d/.test(first.text) && !isProse(first.text) ? first.ids.find(isList) : undefined;
    const id = figure && figure.holds !== "text" ? figure.id : list;
    if (!id || this.seen.has(id)) return this.addStory(line);
    for (const field of line.fields) this.readField(line, field);
  }

  private staysInList(line: Line, next: Line | undefined): boolean {
    if (this.isOwnField(line)) return false;
    if (line.section && !line.bullet) return false;
    if (line.bullet || /\d/.test(line.text) || SKILL_WORDS.get(line.text) || !isTitle(line)) return true;
    if (next && this.describes(next)) return true;
    // A heading of the author's own ends the list, and so does the rule above a signature.
    const isCutOff = line.ruled && !this.last?.section;
    const startsPassage = line.gap && (isCutOff || this.last?.bullet || isProse(next?.text ?? ""));
    return !(line.strong || line.text.endsWith(":") || startsPassage);
  }

  /** "Money: 120" may come in the midst of the gear. */
  private isOwnField(line: Line): boolean {
    const [first] = line.fields;
    if (!first?.text || isName(first) || this.describesLast(line)) return false;
    const section = sectionOf(first.label);
    if (first.ids.includes("ignored") || (section && section !== "figures")) return true;
    if (FIGHTER_FIGURES.some(({ id }) => first.ids.includes(id) && !this.seen.has(id))) return true;
    const standsApart = line.gap && !line.bullet && !/\d/.test(first.text) && this.section !== "traits";
    return first.ids.length === 0 && Boolean(standsApart);
  }

  /** "Damage: 1d8" or "Level: 3", as may come under the name of a weapon or a skill. */
  private describes(line: Line): boolean {
    const ofSkills = this.section === "skills" || this.section === "knowledges";
    return !line.gap && (ofSkills ? Boolean(line.fields[0]?.ids.includes("level")) : isItemLine(line));
  }

  private describesLast(line: Line): boolean {
    const { last } = this;
    if (!last || this.cells.at(-1)?.target !== this.section || !this.describes(line)) return false;
    // A level or an AC may also be the fighter's own.
    const mayBeOwn = FIGHTER_FIGURES.some(({ id }) => line.fields[0]?.ids.includes(id));
    return !mayBeOwn || isItemLine(last) || (!/\d/.test(last.text) && (line.bullet || !last.bullet));
  }

  private readListed(line: Line, list: List): void {
    const last = this.cells.at(-1);
    const isRemark =
      isProse(splitHeading(line.text).name) || (!line.bullet && /^\D*[.!?]$/.test(line.text) && isProse(line.text));
    if (last && this.describesLast(line)) last.text += ` (${line.text})`;
    else if (isRemark) this.add(line, "", "notes", line.raw);
    else this.add(line, this.heading, list, line.fields.find(isName)?.text ?? line.text, { bullet: line.bullet });
  }

  /** Whether a heading with this line under it only sorts the skills, as "Combat" and "Crafts" do. */
  private sortsSkills(next: Line | undefined): boolean {
    if (this.section !== "skills" || !next || isProse(next.text) || this.isOwnField(next)) return false;
    return /(?<![+d]|\+ )\d\W?$/i.test(next.text);
  }

  private readOther(line: Line, next: Line | undefined): void {
    if (this.sortsSkills(next)) return;
    this.section = undefined;
    // A label with nothing after it is a blank of the form.
    if (!line.fields[0]?.ids.length) this.add(line, "", "notes", line.raw);
  }

  private readField(line: Line, { label, text, ids, source }: Field): void {
    const section = sectionOf(label);
    this.inline = undefined;
    if (isList(this.section) && (section === "story" || section === "prose")) this.section = undefined;
    if (section === "story") return this.add(line, label, "description", text);
    // "Armour: 12" is an AC, and "Attack: +5" a total.
    if (this.isFighter && isList(section) && !/^\d+$|^[+−-]\d|^1?d20/i.test(text)) {
      this.seen.add(section);
      this.inline = { line: line.line, label, target: section, text };
      return void this.cells.push(this.inline);
    }
    for (const id of ids) if (!isList(id)) this.seen.add(id);
    // So is "Dodge: +5", and "Dodge: 5" on a sheet that lists its skills.
    const isTotal = this.isFighter && SKILL_WORDS.get(label) && (this.listsSkills || !/^[\p{L} .]*\d+$/u.test(text));
    this.add(line, label, isTotal || !label ? "notes" : undefined, text, { source });
  }
}
