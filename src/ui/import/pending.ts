/** One text or file on its way into the world: how it is read, what the user has corrected, and what it would do. */
import { loadKnownItems } from "../../documents/import/known.ts";
import { type Import, isSameStep, planOf, type Step } from "../../documents/import/plan.ts";
import { LIMITS, MEGABYTE } from "../../import/limits.ts";
import { readSource } from "../../import/read.ts";
import { ImportRefusal } from "../../import/refusal.ts";
import { openSource, type Source } from "../../import/source.ts";
import type { Correction, Reading, ReadOptions } from "../../import/types.ts";
import { t } from "../translate.ts";

export interface Decisions {
  corrections: Record<number, Correction>;
  choices: Map<string, string>;
}

/** @throws ImportRefusal */
export async function sourceOf(input: string | File): Promise<Source> {
  if (typeof input === "string") return openSource(input);
  if (input.size > LIMITS.megabytes * MEGABYTE) throw new ImportRefusal("tooLarge", { max: LIMITS.megabytes });
  return openSource(new Uint8Array(await input.arrayBuffer()));
}

const noteOf = (label: string, value: string) => t("Sheet.named", { label, value });

export class Pending {
  steps: Step[];

  private constructor(
    readonly reading: Reading,
    readonly source: Import,
  ) {
    this.steps = planOf(source);
  }

  static async read(
    source: Source,
    { corrections, choices }: Decisions,
    { sheet, onProgress }: Pick<Import, "sheet"> & Pick<ReadOptions, "onProgress">,
  ): Promise<Pending> {
    const known = await loadKnownItems();
    const reading = await readSource(source, { known: known.all, corrections, noteOf, onProgress });
    return new Pending(reading, { entries: reading.tables.flatMap(({ entries }) => entries), known, choices, sheet });
  }

  /** @returns whether it would now write something else. */
  planAgain(): boolean {
    const before = this.steps;
    this.steps = planOf(this.source);
    return this.steps.some((step, index) => !isSameStep(step, before[index]));
  }
}
