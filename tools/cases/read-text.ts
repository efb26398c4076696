/** Reads a file, with a limit on its size and a plain reason when it cannot be read. */
import { createReadStream } from "node:fs";
import { decode } from "../../src/import/decode.ts";
import { CaseError } from "../../src/rules/engine/cases/case-error.ts";
import { MAX_FILE_MEGABYTES } from "../../src/rules/engine/cases/limits.ts";

const MAX_BYTES = MAX_FILE_MEGABYTES * 2 ** 20;

const READ_PROBLEMS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission to read it is denied",
};

/** Up to one byte past `limit`, which is enough to refuse the file. */
export async function readStart(path: string, limit: number): Promise<Uint8Array> {
  try {
    return Buffer.concat(await createReadStream(path, { end: limit }).toArray());
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new CaseError("", READ_PROBLEMS[code] ?? message);
  }
}

export async function readText(path: string): Promise<string> {
  const bytes = await readStart(path, MAX_BYTES);
  if (bytes.length > MAX_BYTES)
    throw new CaseError("", `the file is larger than the limit of ${MAX_FILE_MEGABYTES} MB`);
  const decoded = decode(bytes);
  if ("text" in decoded) return decoded.text;
  if ("damaged" in decoded) throw new CaseError("", `the file starts as ${decoded.damaged} but is damaged further on`);
  throw new CaseError("", "this is not text in UTF-8, UTF-16 or Windows-1252");
}
