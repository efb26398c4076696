import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { LIMITS, MEGABYTE } from "../../src/import/limits.ts";
import { openSource } from "../../src/import/source.ts";
import { ROOT } from "../../tools/build/files.ts";
import { sentenceOf } from "../../tools/import/preview.ts";
import { expectRead, named, workbook } from "./support.js";

describe("a text file", () => {
  const text = "Nom;Dégâts;Description\r\nŒil d’acier;1D6 – 1;5 €\r\n";
  const utf16 = (content) => Buffer.from(content, "utf16le");

  it.each([
    ["UTF-8 with a mark", Buffer.from(`\uFEFF${text}`)],
    ["decomposed UTF-8", Buffer.from(text.normalize("NFD"))],
    ["Excel's Unicode text", utf16(`\uFEFF${text.replaceAll(";", "\t")}`)],
    ["UTF-16 BE", utf16(`\uFEFF${text}`).swap16()],
    ["Windows-1252", Buffer.from("Nom;D\xe9g\xe2ts;Description\r\n\x8cil d\x92acier;1D6 \x96 1;5 \x80\r\n", "latin1")],
    ["an old Mac's line endings", Buffer.from(text.replaceAll("\r\n", "\r"))],
    ["quotation marks throughout", Buffer.from(text.replace(/[^;\r\n]+/g, '"$&"'))],
    ["a delimiter that it declares", Buffer.from(`sep=^\n${text.replaceAll(";", "^")}`)],
  ])("reads the same in %s", (_, bytes) =>
    expectRead(bytes, { weapons: [{ name: "Œil d’acier", damage: "1d6-1", description: "5 €" }] }),
  );
});

describe("a workbook", () => {
  it("has a table on each sheet, with numbers, formulas, booleans and merged cells", () =>
    expectRead(
      workbook({
        Monstres: [
          ["Nom", "PV", "Armes"],
          ["Ogre", { formula: "0.1*3*100", value: 30.000000000000004 }, "Tronc"],
        ],
        Vide: [],
        Armes: {
          rows: [
            [null, "Arsenal", null, null],
            [],
            [null, "Catégorie", "Nom", "Dégâts", "Robuste"],
            [null, "lourde", "Tronc", { formula: '"2d"&6', value: "2d6" }, null],
            [null, null, "Enclume", "1d12", false],
            [null, "tir", "Pétoire", "1d8", true],
          ],
          merged: ["B1:E1", "B4:B5"],
        },
      }),
      {
        weapons: [
          { name: "Tronc", class: "heavy" },
          { name: "Enclume", class: "heavy" },
          { name: "Pétoire", robust: true },
        ],
        fighters: [{ name: "Ogre", hp: 30, weapons: [{ damage: "2d6" }] }],
      },
    ));

  it("names the sheet and the row of a date, an error or a second entry of one name", () =>
    expectRead(
      workbook({
        Un: [[], ["Nom", "Dégâts", "Critique"], ["A", { date: 46358 }], ["B", "1d6", { error: "#REF!" }], ["C", "1d6"]],
        Deux: [
          ["Nom", "Dégâts"],
          ["C", "1d8"],
        ],
      }),
      {
        weapons: named("C"),
        problems: [
          { sheet: "Un", line: 3, text: "2026-12-02", reason: expect.stringContaining("is a date") },
          { sheet: "Un", line: 4, text: "#REF!" },
          { sheet: "Deux", line: 2, reason: expect.stringContaining("line 5 of “Un”") },
        ],
      },
    ));

  it("may have a sheet of notes, which is set aside", () =>
    expectRead(
      workbook({
        Lisez: [
          ["Version", 3],
          ["Auteur", "le MJ"],
        ],
        Armures: [
          ["Nom", "CA"],
          ["Cotte", 4],
        ],
      }),
      {
        armour: named("Cotte"),
        skipped: [
          { sheet: "Lisez", text: expect.stringContaining("Version") },
          { sheet: "Lisez", line: 2 },
        ],
      },
    ));
});

describe("a refusal", () => {
  const bytes = (text) => Buffer.from(text, "latin1");
  const sheet = [["Nom", "Dégâts"]];
  const withSheet = (xml) =>
    workbook({ sheet }, { "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${xml}</sheetData></worksheet>` });
  const cellAt = (address) => withSheet(`<row><c r="${address}"><v>1</v></c></row>`);

  it.each([
    ["an empty file", () => new Uint8Array(), "nothing in it"],
    ["blank cells", () => ";;\n \n;;", "nothing in it"],
    ["an empty workbook", () => workbook({ sheet: [] }), "nothing in it"],
    ["an .xls", () => bytes("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0"), "old Office file"],
    ["an .ods", () => zipSync({ mimetype: strToU8("application/vnd.oasis.opendocument.spreadsheet") }), "OpenDocument"],
    ["a .docx", () => zipSync({ "word/document.xml": strToU8("<w/>") }), "not an .xlsx"],
    ["a PDF", () => bytes("%PDF-1.7\n1 0 obj"), "PDF"],
    ["a web page", () => bytes("<!DOCTYPE html><table></table>"), "web page"],
    ["a picture", () => readFileSync(join(ROOT, "docs/images/table.en.png")).subarray(0, 999), "picture"],
    ["a workbook cut short", () => workbook({ sheet }).subarray(0, 300), "damaged"],
    ["text cut short", () => Buffer.from("\uFEFFNom;Dégâts", "utf16le").subarray(0, -1), "damaged further on"],
    ["too many bytes", () => new Uint8Array(LIMITS.megabytes * MEGABYTE + 1), "larger than 5 MB"],
    ["too many rows", () => `Nom;CA\n${"a;1\n".repeat(LIMITS.rows + 1)}`, "more than 5000 rows"],
    ["too many columns", () => `Nom;CA\n${"a;".repeat(LIMITS.columns + 1)}`, "Line 2 has more than 100 columns"],
    ["too long a cell", () => `Nom;CA\n${"a".repeat(LIMITS.cell + 1)};1`, "Line 2 has a cell of more than 20000"],
    ["a cell far down a workbook", () => cellAt("A1000000"), "more than 5000 rows"],
    ["a cell far across a workbook", () => cellAt("XFD2"), "more than 100 columns"],
    [
      "a workbook that unzips hugely",
      () => withSheet(" ".repeat(LIMITS.unzippedMegabytes * MEGABYTE)),
      "Once unzipped",
    ],
  ])("meets %s", async (_, input, cause) => {
    const refusal = await openSource(input()).catch((error) => error);
    expect(sentenceOf(refusal.reason)).toContain(cause);
  });

  it("does not count the header against the limit", async () => {
    const [{ rows }] = await openSource(`Titre\nNom;CA\n${"a;1\n".repeat(LIMITS.rows)}`);
    expect(rows).toHaveLength(LIMITS.rows + 2);
  });
});

describe("read-import", () => {
  function run(file, content) {
    const folder = mkdtempSync(join(tmpdir(), "import-"));
    if (content) writeFileSync(join(folder, file), content);
    const options = { cwd: ROOT, env: { ...process.env, INIT_CWD: folder }, encoding: "utf8" };
    const { status, stdout } = spawnSync(process.execPath, ["tools/run.js", "tools/read-import.ts", file], options);
    rmSync(folder, { recursive: true });
    return { status, ...JSON.parse(stdout) };
  }

  it("prints the entries of a file in the caller's folder", () => {
    expect(run("armour.csv", "Name,AC\nCape,2")).toMatchObject({ status: 0, armour: [{ ac: 2 }], problems: [] });
  });

  it("exits with 1 on a problem, such as a file that is not there", () => {
    expect(run("missing.csv")).toMatchObject({ status: 1, problems: [{ reason: "there is no such file" }] });
  });
});
