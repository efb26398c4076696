/** A card as lines of BBCode: one for each blow or event, with its dice. */
import type { Card } from "../../documents/chat-message.ts";
import { plain } from "../../export/bbcode.ts";
import type { CellView, SideView } from "../card/strip.ts";
import { storedTelling } from "../card/telling.ts";
import { isWalkRow } from "../card/told.ts";
import { type RowView, rowViews } from "../card/view.ts";
import { viewerOf } from "../reader.ts";
import { t } from "../translate.ts";
import { briefRow, type Cuts, shortName } from "./cuts.ts";

const LABEL_LETTERS = 3;
/** Why an aimed blow left no wound. Enemies always aim, so it would end most lines. */
const NO_WOUND = ["Hunter.Aim.missed", "Hunter.Aim.noWound"];

export interface Line {
  title: string;
  rest: string;
}

/** @param names those of everyone in the post. */
export function linesOf(card: Card, cuts: Cuts, names: readonly string[]): Line[] {
  const anyone = viewerOf(card.system.cast, null);
  const viewer = cuts.has("names")
    ? { ...anyone, nameOf: (id: string) => shortName(anyone.nameOf(id), names) }
    : anyone;
  const telling = storedTelling(card);
  if (cuts.has("asides") && telling.rows.every(isWalkRow)) return [];
  const told = telling.rows.map((row) => ({ ...row, notes: row.notes.filter(({ key }) => !NO_WOUND.includes(key)) }));
  const rows = cuts.has("sentences") ? told.map(briefRow) : told;
  const views = rowViews(card, viewer, { ...telling, rows });
  const lines = views.flatMap((view) => (cuts.has("asides") && view.order.length > 0 ? [] : lineOf(view, cuts)));
  return telling.waiting ? [...lines, { title: `[i]${t("RoundPost.open")}[/i]`, rest: "" }] : lines;
}

/** Blows that follow one another at the same target share its title, once labels are cut. */
export function joined(lines: Line[], cuts: Cuts): string[] {
  return lines.map(({ title, rest }, index) => {
    const isRepeated = cuts.has("labels") && rest && title === lines[index - 1]?.title;
    return (isRepeated ? "↳" : title) + rest;
  });
}

function lineOf({ title, marks, strip, outcome, notes, order }: RowView, cuts: Cuts): Line {
  const turns = order.map(({ name, initiative }) => `${name} ${initiative}`).join(", ");
  const aside = [diceIn(strip, cuts), ...(cuts.has("asides") ? [] : marks)].filter(Boolean).join(" · ");
  const words = [turns || outcome, ...(cuts.has("notes") ? [] : notes.map(({ text }) => text))]
    .filter(Boolean)
    .join(" ");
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
  const faces = dice.flatMap(({ face, stands }) => (stands === "idle" && cuts.has("idleDice") ? [] : face));
  const figures = [faces.join(" "), total].filter(Boolean).join("→");
  if (!figures || cuts.has("labels")) return figures;
  if (cuts.has("asides")) return `${label.slice(0, LABEL_LETTERS)} ${figures}`;
  const isKnown = !caption.includes(t("Card.secretValue"));
  return [label, figures, !total && isKnown && caption].filter(Boolean).join(" ");
}
