/** `npm run -s read-import -- FILE`: prints what the import window would preview, as docs/import.md describes. */
import { resolve } from "node:path";
import { LIMITS, MEGABYTE } from "../src/import/limits.ts";
import { readSource } from "../src/import/read.ts";
import { ImportRefusal } from "../src/import/refusal.ts";
import { openSource } from "../src/import/source.ts";
import { CaseError } from "../src/rules/engine/cases/case-error.ts";
import { readStart } from "./cases/read-text.ts";
import { knownItems } from "./import/known.ts";
import { previewOf, sentenceOf } from "./import/preview.ts";

const USAGE = "Usage: npm run -s read-import -- FILE  (text, CSV or xlsx; see docs/import.md)";

async function preview(file: string) {
  try {
    // npm runs a script from the project's root, and says in INIT_CWD where it was called from.
    const bytes = await readStart(resolve(process.env.INIT_CWD ?? ".", file), LIMITS.megabytes * MEGABYTE);
    return previewOf(await readSource(await openSource(bytes), { known: knownItems() }));
  } catch (error) {
    if (!(error instanceof ImportRefusal || error instanceof CaseError)) throw error;
    const reason = error instanceof ImportRefusal ? sentenceOf(error.reason) : error.message;
    return { weapons: [], armour: [], fighters: [], problems: [{ line: 1, text: "", reason }], skipped: [] };
  }
}

const [file, ...others] = process.argv.slice(2);
if (file === "--help" || file === "-h") console.log(USAGE);
else if (file === undefined || others.length > 0) {
  console.error(USAGE);
  process.exitCode = 1;
} else {
  const result = await preview(file);
  console.log(JSON.stringify(result, null, 2));
  for (const { line, reason } of result.problems) console.error(`${file}:${line}: ${reason}`);
  if (result.problems.length > 0) process.exitCode = 1;
}
