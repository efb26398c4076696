import type { Source } from "./source.ts";
import type { Reading, ReadOptions } from "./types.ts";

export async function readSource(_source: Source, _options: ReadOptions): Promise<Reading> {
  throw new Error("Not written yet.");
}
