/** A card as lines of BBCode: one for each blow or event, with its dice. */
import type { Card } from "../../documents/chat-message.ts";
import { plain } from "../../export/bbcode.ts";
import type { Row } from "../../rules/engine/account.ts";
import type { Message, MessageValue } from "../../rules/engine/message.ts";
import type { CellView, SideView } from "../card/strip.ts";
import { storedTelling } from "../card/telling.ts";
import { isWalkRow } from "../card/told.ts";
import { type RowView, rowViews } from "../card/view.ts";
import { viewerOf } from "../reader.ts";
import { t } from "../translate.ts";

/** What a post gives up to be shorter. */
export interface Cuts {
  /** A sentence gives way to its short form under `RoundPost.Brief`, when it has one. */
  sentences?: boolean;
  /** The names of the rolls, the marks, the order of play, the walks, and a title that repeats the one above. */
  labels?: boolean;
  /** What follows from a blow. The table still shows where it has left its target. */
  notes?: boolean;
}

export interface Line {
  title: string;
  rest: string;
}

export function linesOf(card: Card, cuts: Cuts): Line[] {
  const viewer = viewerOf(card.system.cast, null);
  const telling = storedTelling(card);
  if (cuts.labels && telling.rows.every(isWalkRow)) return [];
  const rows = cuts.sentences ? telling.rows.map(briefRow) : telling.rows;
  const views = rowViews(card, viewer, { ...telling, rows });
  const lines = views.flatMap((view) => (cuts.labels && view.order.length > 0 ? [] : lineOf(view, cuts)));
  return telling.waiting ? [...lines, { title: `[i]${t("RoundPost.open")}[/i]`, rest: "" }] : lines;
}

/** Blows that follow one another at the same target share its title, once labels are cut. */
export function joined(lines: Line[], cuts: Cuts): string[] {
  return lines.map(({ title, rest }, index) => {
    const isRepeated = cuts.labels && rest && title === lines[index - 1]?.title;
    return (isRepeated ? "↳" : title) + rest;
  });
}

function lineOf({ title, marks, strip, outcome, notes, order }: RowView, cuts: Cuts): Line {
  const turns = order.map(({ name, initiative }) => `${name} ${initiative}`).join(", ");
  const aside = [diceIn(strip, cuts), ...(cuts.labels ? [] : marks)].filter(Boolean).join(" · ");
  const words = [turns || outcome, ...(cuts.notes ? [] : notes.map(({ text }) => text))].filter(Boolean).join(" ");
  return {
    title: plain(title),
    rest: (aside && ` (${plain(aside)})`) + (words && plain(t("RoundPost.then", { words }))),
  };
}

function diceIn(strip: CellView[], cuts: Cuts): string {
  const cells = strip.map(({ kind, sides }) =>
    // The outcome tells the harm.
    sides.map((side) => rollOf(kind === "harm" ? { ...side, total: "", caption: "" } : side, cuts)).filter(Boolean),
  );
  return cells.flatMap((rolls) => (rolls.length > 0 ? rolls.join(" / ") : [])).join(", ");
}

/** "Attack 15→19": the faces, then the total unless it is a secret. */
function rollOf({ label, dice, total, caption }: SideView, cuts: Cuts): string {
  const figures = [dice.map(({ face }) => face).join(" "), total].filter(Boolean).join("→");
  if (!figures || cuts.labels) return figures;
  return [label, figures, !total && caption].filter(Boolean).join(" ");
}

function briefRow(row: Row): Row {
  const { title, outcome, notes } = row;
  return { ...row, title: brief(title), outcome: outcome && brief(outcome), notes: notes.map(brief) };
}

function brief({ key, data = {} }: Message): Message {
  const short = `RoundPost.Brief.${key}`;
  const briefly = (value: MessageValue) => (typeof value === "object" && "key" in value ? brief(value) : value);
  return {
    key: game.i18n.has(`DH.${short}`) ? short : key,
    data: Object.fromEntries(Object.entries(data).map(([name, value]) => [name, briefly(value)])),
  };
}
