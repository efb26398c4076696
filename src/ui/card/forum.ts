/** Cards as BBCode. A forum is public, so they read as they would to a player who owns none of the fighters. */
import { allCards, type Card } from "../../documents/chat-message.ts";
import { plain } from "../../export/bbcode.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { asRolled } from "../../rules/engine/record.ts";
import { viewerOf } from "../reader.ts";
import { notify, translate, t } from "../translate.ts";
import { toldRows } from "./told.ts";
import { type RowView, rowViews, type SumView } from "./view.ts";

/** An enemy's armour is all secret, which would leave its label alone. */
function hasFigures({ faces, terms, total, reading }: SumView): boolean {
  return faces.length > 0 || terms.length > 0 || Boolean(total || reading);
}

function sumLine({ label, formula, faces, terms, total, reading }: SumView): string {
  const dice = faces.length > 0 ? `${formula} (${faces.join(", ")})`.trim() : "";
  const result = [total && `= ${total}`, reading && `→ ${reading}`].filter(Boolean).join(" ");
  return `${label} ${[dice, ...terms].filter(Boolean).join(", ")} ${result}`.trim();
}

function rowCode({ title, marks, outcome, order, notes, steps }: RowView, stands: boolean): string {
  const line = (code: string) => (stands ? code : `[s]${code}[/s]`);
  const items = steps.map(({ text, sums }) => {
    const figures = sums.filter(hasFigures).map((sum) => ` [i]${plain(sumLine(sum))}[/i]`);
    return `[*]${line(plain(text) + figures.join(" ·"))}`;
  });
  const lines = [
    [plain(title), ...marks.map((mark) => `[i](${plain(mark)})[/i]`)].join(" "),
    outcome && `[b]${plain(outcome)}[/b]`,
    plain(order.map(({ name, initiative }) => `${name} (${initiative})`).join(", ")),
    ...notes.map(({ text }) => plain(text)),
  ]
    .filter(Boolean)
    .map(line);
  if (items.length > 0) lines.push(`[spoiler][list]\n${items.join("\n")}\n[/list][/spoiler]`);
  return lines.join("\n");
}

/** What a player wrote for the turn, under the name of the fighter. Empty when there is none, or when it is hidden. */
export function proseOf({ system: { prose, cast } }: Card): string {
  const [author] = cast;
  if (!prose || !author || !viewerOf(cast, null).sees(author.id)) return "";
  return `[quote][b]${plain(author.name)}[/b]\n${plain(prose)}[/quote]`;
}

export async function cardAsBBCode(card: Card): Promise<string> {
  const viewer = viewerOf(card.system.cast, null);
  const rows = rowViews(card, viewer);
  if (!card.isContentVisible || rows.length === 0) return "";
  const { stands, status } = card.system;
  const code = rows.map((row) => rowCode(row, stands)).join("\n\n");
  if (!stands) return `[quote][b]${t(`Card.${status}`)}[/b]\n${code}[/quote]`;
  const ruleset = await loadRuleset(card.system.ruleset);
  const summaries = toldRows(card.system.rows, card.system.declarer, viewer).flatMap(
    (row) => (row.outcome && ruleset.summary?.(row)) ?? [],
  );
  const summary = summaries.map((words) => plain(translate(words, viewer))).join(" ; ");
  return `${proseOf(card)}[quote]${code}[/quote]${summary && `\n[${summary}]`}`;
}

function combatOfCard(card: Card): string {
  return card.system.changeSets[0]?.combat ?? "";
}

/** The public cards that stand, of the same combat as this one; by default, of the latest. */
export async function fightAsBBCode(sample?: Card): Promise<string> {
  const cards = allCards()
    .filter((card) => card.system.status === "done" && card.whisper.length === 0)
    .sort((a, b) => (a.system.changeSets[0]?.stamp ?? 0) - (b.system.changeSets[0]?.stamp ?? 0));
  const chosen = sample ?? cards.findLast(combatOfCard) ?? cards.at(-1);
  const fight = cards.filter((card) => chosen && combatOfCard(card) === combatOfCard(chosen));
  return (await Promise.all(fight.map(cardAsBBCode))).filter(Boolean).join("\n");
}

export async function copy(text: string, notice = t("Card.copied")): Promise<void> {
  if (!text) return notify("warn", t("Card.nothingToCopy"));
  await game.clipboard.copyPlainText(text);
  notify("info", notice);
}

/** What `npm run replay` reads. It holds every fighter's values. */
export function cardAsCase(card: Card): object {
  const { ruleset, record, rows, cast } = card.system;
  return { name: rows[0] ? translate(rows[0].title, viewerOf(cast)) : card.id, ruleset, record: asRolled(record) };
}
