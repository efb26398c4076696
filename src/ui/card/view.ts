/** A card as one person may see it, in their language. The chat log, the panel and the forum export all draw from this. */
import { type Card, isCard } from "../../documents/chat-message.ts";
import { profileOf } from "../../rules/catalogue.ts";
import type { Row, Sum } from "../../rules/engine/account.ts";
import { isOneOfMany } from "../../rules/engine/many.ts";
import { type Message, type MessageValue, msg } from "../../rules/engine/message.ts";
import type { Viewer } from "../reader.ts";
import { figure, translate, signed, t } from "../translate.ts";
import { diceOf, type DieView } from "./dice.ts";
import { Origins, rollsIn } from "./origins.ts";
import { type CellView, knowsTotal, stripView } from "./strip.ts";
import { storedTelling, type Telling } from "./telling.ts";
import { fightersNamedIn, isWalkRow, toldRows } from "./told.ts";

export interface SumView {
  label: string;
  formula: string;
  faces: readonly number[];
  dice: DieView[];
  terms: string[];
  /** Empty when it would give a secret away. */
  total: string;
  reading: string;
  partial: boolean;
}

export interface NoteView {
  text: string;
  /** What the GM may make of it: a push can lead to a fall. */
  offer?: { do: string; fighter: string; label: string };
  /** For a line of the summary: the same sentence, cut around its list of fighters. */
  roster?: { kind: string; before: string; after: string; entries: { text: string; img: string }[] };
}

export interface RowView {
  title: string;
  isSummary: boolean;
  /** For a row about one fighter of many. */
  brief?: { fighter: string; img: string };
  marks: string[];
  strip: CellView[];
  outcome: string;
  tone: string;
  notes: NoteView[];
  order: { name: string; img: string; initiative: string; precedence: string }[];
  steps: { text: string; rule: string; sums: SumView[] }[];
}

const SUMMARY = "Summary.";
/** Stands for the list while its sentence is translated. */
const GAP = "\0";

export function rowViews(card: Card, viewer: Viewer, telling = storedTelling(card)): RowView[] {
  const isEvent = card.system.declarer === "";
  const { strip } = profileOf(card.system.ruleset);
  const rows = veiled(telling);
  const attack = telling.waiting?.attack;
  const origins = new Origins(card.system.record, viewer);
  const mayChange = viewer.isGM && isCard(card) && card.system.stands && !telling.rolling;
  const veiledRolls = origins.untoldIn(telling.rolling ? card.system.rows : rows);
  return toldRows(rows, card.system.declarer, viewer).map((row, index, told): RowView => {
    const isLast = index === told.length - 1;
    const untold = attack && isLast ? [{ words: attack.label, rule: "", sums: [attack] }] : [];
    const view: RowView = {
      title: translate(row.title, viewer),
      isSummary: row.title.key.startsWith(SUMMARY),
      brief: isOneOfMany(row) || isWalkRow(row) ? briefOf(row, card, viewer) : undefined,
      marks: (row.marks ?? []).map((mark) => translate(mark, viewer)),
      strip: isEvent ? [] : stripView({ ...row, steps: [...row.steps, ...untold] }, strip, viewer),
      outcome: row.outcome ? translate(row.outcome, viewer) : "",
      tone: row.tone,
      notes: row.notes.map((note) => noteView(note, card, viewer)),
      order: (row.order ?? []).map(({ fighter, initiative, precedence }) => ({
        name: viewer.nameOf(fighter),
        img: portraitOf(fighter, card, viewer),
        initiative: figure(initiative),
        precedence: precedence ? t(`Round.${precedence}`) : "",
      })),
      steps: row.steps.map(({ words, rule, sums }) => ({
        text: translate(words, viewer),
        rule,
        sums: sums.map((sum) => (isEvent ? eventSumView : sumView)(sum, viewer)),
      })),
    };
    view.marks.push(...origins.marksOf([...rollsIn(row), ...(isLast ? veiledRolls : [])]));
    markDice(view, origins, mayChange && !row.order);
    return view;
  });
}

function markDice({ strip, steps }: RowView, origins: Origins, mayChange: boolean): void {
  for (const { label, dice } of [...strip.flatMap(({ sides }) => sides), ...steps.flatMap(({ sums }) => sums)]) {
    for (const die of dice) {
      if (die.roll === undefined) continue;
      const { origin, note } = origins.ofDie(die.roll, die.place);
      die.origin = origin;
      die.note = [die.note, note].filter(Boolean).join(" · ");
      if (!mayChange) continue;
      const name = [t("Die.changeFace", { roll: label, face: die.face }), die.note].filter(Boolean).join(". ");
      die.button = { roll: label, name, tooltip: die.note || t("Die.tooltip") };
    }
  }
}

/** @returns null when this user may read none of it: it is private, or about hidden fighters only. */
export function readableRows(card: Card, viewer: Viewer, telling: Telling): RowView[] | null {
  if (!card.isContentVisible) return null;
  const rows = rowViews(card, viewer, telling);
  return rows.length > 0 || telling.rows.length === 0 || telling.rolling ? rows : null;
}

export function portraitOf(fighter: string | undefined, { system }: Card, viewer: Viewer): string {
  return system.cast.find(({ id }) => id === fighter && viewer.sees(id))?.img ?? "";
}

function veiled({ rows, veiledFrom }: Telling): Row[] {
  return rows.map((row, index) => {
    const { title, marks } = row;
    return index < veiledFrom ? row : { title, marks, outcome: null, tone: "neutral", notes: [], steps: [] };
  });
}

function briefOf({ title }: Row, card: Card, viewer: Viewer): RowView["brief"] {
  const [fighter = ""] = fightersNamedIn(title);
  return { fighter, img: portraitOf(fighter, card, viewer) };
}

function noteView(note: Message, card: Card, viewer: Viewer): NoteView {
  const text = translate(note, viewer);
  const offered = profileOf(card.system.ruleset).offers?.[note.key];
  const [fighter] = fightersNamedIn(note.data?.target ?? "");
  if (offered && fighter) return { text, offer: { do: offered, fighter, label: t(`Intervention.Offer.${offered}`) } };
  const names = note.data?.names;
  if (!note.key.startsWith(SUMMARY) || !Array.isArray(names)) return { text };
  const [before = "", after = ""] = translate(msg(note.key, { ...note.data, names: GAP }), viewer).split(GAP);
  const entryOf = (name: MessageValue) => ({
    text: translate(msg("Card.entry", { name }), viewer),
    img: portraitOf(fightersNamedIn(name)[0], card, viewer),
  });
  return { text, roster: { kind: note.key.slice(SUMMARY.length), before, after, entries: names.map(entryOf) } };
}

function sumView(sum: Sum, viewer: Viewer): SumView {
  const { label, by, formula, faces, terms, total, reading, unmodified } = sum;
  const known = sum.public ? terms : terms.filter((term) => viewer.knows(term.of ?? by));
  const partial = !knowsTotal(sum, viewer);
  // "Unarmed = 16" needs no "Unarmed +16" before it.
  const isBare = faces.length === 0 && terms.length === 1 && terms[0]?.label === label.key;
  const name = translate(label, viewer);
  const parts = isBare ? [] : known.map((term) => ({ name: t(term.label), value: signed(term.value) }));
  // Nor does "Natural AC +10" need "AC" before it.
  const [first] = parts;
  const isSaidTwice =
    faces.length === 0 && first && ` ${first.name} `.toLowerCase().includes(` ${name.toLowerCase()} `);
  return {
    label: isSaidTwice ? first.name : name,
    formula: viewer.knows(by) ? formula : "",
    faces,
    dice: diceOf(sum),
    terms: parts.map((part) => (isSaidTwice && part === first ? part.value : `${part.name} ${part.value}`)),
    total: partial || reading || (unmodified && faces.length === 1) ? "" : figure(total),
    reading: reading ? translate(reading, viewer) : "",
    partial,
  };
}

/** The tracker shows an enemy's initiative, so it is the die that would give its bonus away. */
function eventSumView(sum: Sum, viewer: Viewer): SumView {
  const view = sumView(sum, viewer);
  if (sum.label.key !== "Roll.initiative" || viewer.knows(sum.by)) return view;
  return { ...view, faces: [], dice: [], total: view.reading ? "" : figure(sum.total), partial: false };
}
