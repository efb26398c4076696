/** A character as a forum post, which the reader reads back. */
import { type Column, COLUMNS } from "../import/columns.ts";
import { plain } from "./bbcode.ts";
import { type Exported, listOf, needsSaying, valueText, type Words } from "./entries.ts";

/** What a post tells, and an import leaves alone. */
export interface Health {
  hp: number;
  /** The names of its wounds and conditions. */
  harm: string[];
}

const isScore = ({ id }: Column) => id.startsWith("scores.");
const isBonus = ({ id }: Column) => id.startsWith("bonuses.");

export function postOf(character: Exported, { hp, harm }: Health, words: Words): string {
  const { name, description, values } = character;
  const line = (label: string, text: string) => `[b]${words(label)}${words("Export.colon")}[/b] ${plain(text)}`;
  const valueLine = (column: Column) => {
    const text = valueText(column, values[column.id], words);
    return line(column.label, column.id === "hp.max" ? `${hp}/${text}` : text);
  };
  const section = (label: string, body: string) => body && `[u]${words(label)}[/u]\n${body}`;
  const list = (entries: string[]) => entries.map((entry) => `[*]${plain(entry)}`).join("\n");

  const said = COLUMNS.character.filter((column) => needsSaying(column, values));
  const scores = said.filter((column) => isScore(column) || isBonus(column));
  const identity = [
    line("Import.Column.name", name),
    ...said.filter((column) => !scores.includes(column)).map(valueLine),
    ...(harm.length > 0 ? [line("Harm.title", harm.join(", "))] : []),
  ];
  const belongings = COLUMNS.character.map((column) => {
    const entries = column.holds === "list" ? listOf(character, column.of, words) : [];
    return entries.length > 0 && section(column.label, `[list]${list(entries)}[/list]`);
  });
  return [
    `[center][size=18][b]${words("Export.postTitle")}[/b][/size][/center]`,
    identity.join("\n"),
    section("Sheet.characteristics", scores.map(valueLine).join("\n")),
    ...belongings,
    section("Sheet.biography", plain(description)),
  ]
    .filter(Boolean)
    .join("\n\n");
}
