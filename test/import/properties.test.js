import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ImportRefusal } from "../../src/import/refusal.ts";
import { KINDS } from "../../src/import/types.ts";
import { sentenceOf } from "../../tools/import/preview.ts";
import { preview, read, workbook } from "./support.js";

/** A fixed seed keeps the suite from flaking. `DH_FUZZ=20000` tries that many of each, from a new one. */
const RUNS = process.env.DH_FUZZ ? { numRuns: Number(process.env.DH_FUZZ) } : { numRuns: 150, seed: 16 };
const holds = (...parts) => fc.assert(fc.asyncProperty(...parts), RUNS);

const WORDS =
  `Nom|Name|Dégâts|CA|PV|Force|Race|Niveau|Type|Armes|Compétences|Équipement|Histoire|Bestiaire|Esquive|Stylet|Tête|
  légère|critique|niv|x2|1d6|2D8 + 1|19+|15|-3|1,5|0|999999999999|oui|constructor|__proto__|sep=|é|😀|[b]|[/b]|[*]|[list]|[table]|
  [tr]|[td]|[/td]|[/table]|[spoiler=|[|]|(|)|"|'|**|#|- |---|:| : |;|,|\t|\n|\n|\n\n|\r| |  |/`.split(/\|(?:\n {2})?/);
const soup = fc.array(fc.constantFrom(...WORDS, "|"), { maxLength: 60, size: "max" }).map((words) => words.join(""));
const starts = fc.constantFrom(
  "",
  "Nom;Dégâts;Type\n",
  "Nom\tPV\tCompétences\tÉquipement\nA\t1\t",
  "Nom : A\nPV : 3\n",
);

/** Whatever it is given, the reader refuses it or reads it, and has words for what it finds wrong. */
async function expectCalm(input, options) {
  const outcome = await read(input, options).catch((error) =>
    error instanceof ImportRefusal ? error : Promise.reject(error),
  );
  for (const { reason } of outcome.problems ?? [outcome])
    expect(sentenceOf(reason)).not.toMatch(/^(Import|Typing)\.|undefined/);
  for (const entry of outcome.tables?.flatMap(({ entries }) => entries) ?? []) {
    for (const { name, values } of [entry, ...(entry.items ?? [])]) {
      expect(name).toMatch(/\S/);
      expect(Object.values(values).filter((value) => value === undefined || Number.isNaN(value))).toEqual([]);
    }
  }
}

describe("the reader never throws", () => {
  it("on the words of tables and posts in any order, whatever the GM says they are", () =>
    holds(starts, soup, fc.constantFrom(undefined, ...KINDS), (start, text, kind) =>
      expectCalm(start + text, { corrections: { 0: { kind } } }),
    ));

  it("on any bytes", () => holds(fc.uint8Array({ maxLength: 200 }), expectCalm));

  it("on a workbook with a damaged byte", () => {
    const sound = workbook({
      Armes: [
        ["Nom", "Dégâts"],
        ["Pic", "1d6"],
      ],
    });
    return holds(fc.nat(sound.length - 1), fc.nat(255), (at, byte) => expectCalm(sound.with(at, byte)));
  });

  it.each(["(", "[", '"', "[b]", "1", " ", "-", "a:", "a,", "1d6 ", "* ", "Force 1 ", "( ", "."])(
    "on a long run of %j",
    async (unit) => {
      const run = unit.repeat(4000 / unit.length);
      await expectCalm(`Nom : A\nPV : 3\n${run}x\nÉquipement\n${run}x\nCompétences\n${run}x`);
      await expectCalm(`Nom\tPV\tArmes\tCompétences\nA\t${run}\t${run}x\t${run}x`);
    },
  );
});

const HEADERS = [
  ["Nom", "Name"],
  ["Catégorie", "Class"],
  ["Mains", "Hands"],
  ["Dégâts", "Dmg"],
  ["Critique", "Crit."],
  ["Percée", "Pierce"],
];
const CLASSES = { light: "légère", heavy: "lourde", energy: "énergétique" };
const weapon = fc.record({
  name: fc.constantFrom("Épée", "Lame d’acier", 'Croc "long"', "Pic; rouillé", "Dard, vif"),
  class: fc.constantFrom(...Object.keys(CLASSES)),
  hands: fc.constantFrom(1, 2),
  damage: fc.constantFrom("1d4", "2d6+1", "1d12-2"),
  critical: fc.integer({ min: 17, max: 20 }),
  modifiers: fc.record({ pierce: fc.integer({ min: -4, max: 4 }) }, { noNullPrototype: true }),
});
const weapons = fc
  .array(weapon, { minLength: 1, maxLength: 5 })
  .map((list) => list.map((one, at) => ({ ...one, name: `${one.name} ${at}` })));
const cellsOf = (one) =>
  [one.name, CLASSES[one.class], one.hands, one.damage, one.critical, one.modifiers.pierce].map(String);

const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
const delimited = (delimiter, ending) => (rows) =>
  rows.map((cells) => cells.map((cell) => (/[";,\n]/.test(cell) ? quoted(cell) : cell)).join(delimiter)).join(ending);
const FORMATS = [
  delimited(";", "\r\n"),
  delimited(",", "\n"),
  delimited("\t", "\r"),
  (rows) => rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n"),
  (rows) => `[table]${rows.map((cells) => `[tr][td]${cells.join("[/td][td]")}[/td][/tr]`).join("\n")}[/table]`,
  (rows) => workbook({ Feuil1: rows.map((cells) => cells.map((cell) => cell || null)) }),
];
const SPELLINGS = [
  (text) => text,
  (text) => text.toUpperCase(),
  (text) => text.normalize("NFD"),
  (text) => text.normalize("NFD").replace(/\p{M}/gu, ""),
  (text) => `\u00A0${text.replace("-", "−")} `,
];
const layout = fc.record({
  format: fc.constantFrom(...FORMATS),
  spell: fc.constantFrom(...SPELLINGS),
  language: fc.nat(1),
  order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 }),
  title: fc.boolean(),
  between: fc.constantFrom("nothing", "blank", "header"),
});

/** @returns the file, and the line of each row. */
function laidOut(rows, { format, spell, language, order, title, between }) {
  const blank = order.map(() => "");
  const header = order.map((at) => spell(HEADERS[at][language]));
  const all = [...(title ? [blank.with(0, "Campagne du Nord"), blank] : []), header];
  const lines = rows.map((cells) => {
    const line = all.push(order.map((at) => (at === 0 ? cells[at] : spell(cells[at]))));
    if (between !== "nothing") all.push(between === "blank" ? blank : header);
    return line;
  });
  return [format(all), lines];
}

describe("a table", () => {
  it("gives the same entries in any layout", () =>
    holds(weapons, layout, async (list, how) => {
      const [file] = laidOut(list.map(cellsOf), how);
      expect(await preview(file)).toMatchObject({ weapons: list, problems: [] });
    }));

  it("loses no row in silence, and none but the one that is spoilt", () =>
    holds(weapons, layout, fc.nat(), fc.integer({ min: 1, max: 5 }), soup, async (list, how, row, column, text) => {
      const rows = list.map(cellsOf);
      const spoilt = row % rows.length;
      rows[spoilt][column] = text.replace(/[\r\n\t|"[]/g, "").slice(0, 12);
      const [file, lines] = laidOut(rows, how);
      const { tables, problems } = await read(file);
      const kept = tables.flatMap(({ entries }) => entries.map(({ line }) => line));
      const faulty = [...new Set(problems.map(({ line }) => line))];
      expect([...kept, ...faulty].sort((a, b) => a - b)).toEqual(lines);
      expect(faulty.filter((line) => line !== lines[spoilt])).toEqual([]);
    }));
});

describe("a post", () => {
  const LINES = [
    ["Race", "Kurg"],
    ["Niveau", "4"],
    ["PV", "32"],
    ["Force", "15"],
    ["Agilité", "12"],
    ["Âge", "30 ans"],
  ];
  const STYLES = [
    (label, value) => `${label} : ${value}`,
    (label, value) => `[b]${label}\u00A0:[/b] ${value}`,
    (label, value) => `[color=red][u]${label}[/color][/u]: [i]${value}[/i]`,
    (label, value) => `- **${label}**: ${value}`,
    (label, value) => `${label.toUpperCase()}\t${value}`,
    (label, value) => `► ${label} = ${value}`,
  ];
  const HEADINGS = ["§", "§ :", "[b]§[/b]", "### §", "~~ § ~~", "[spoiler=§]"];
  const one = (values) => fc.constantFrom(...values);

  it("gives the same characters however it is dressed", () =>
    holds(
      fc.shuffledSubarray(LINES, { minLength: LINES.length }),
      one(STYLES),
      one(HEADINGS),
      one(["", "- ", "[*]", "• "]),
      one(["\n", "\r\n", "\n\n"]),
      async (lines, style, heading, bullet, ending) => {
        const list = (title, ...points) => [heading.replace("§", title), ...points.map((point) => bullet + point)];
        const sheet = (name) => [
          ...[["Nom", name], ...lines].map(([label, value]) => style(label, value)),
          ...list("Compétences", "Parade niv 3", "Pilotage 2"),
          ...list("Équipement", "Pic (1d6, 19+)", "Corde x2"),
        ];
        const fighter = (name) => ({
          ...{ name, race: "Kurg", level: 4, hp: 32, scores: { str: 15, agi: 12 }, skills: { parry: 3, Pilotage: 2 } },
          ...{
            weapons: [{ name: "Pic", critical: 19 }],
            gear: [{ quantity: 2 }],
            biography: expect.stringContaining("30 ans"),
          },
        });
        const text = [...sheet("Ana"), ...sheet("Bo")].join(ending);
        expect(await preview(text)).toMatchObject({ fighters: [fighter("Ana"), fighter("Bo")], problems: [] });
      },
    ));
});
