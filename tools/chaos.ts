/** `npm run chaos`: the long chaos run, which docs/dev/testing.md describes. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { RULESETS } from "../test/e2e/chaos/cast.js";
import { ChaosRun } from "../test/e2e/chaos/run.js";
import { runCommand } from "./build/command.ts";
import { BuildError, ROOT } from "./build/files.ts";
import { type Table, withPackage } from "./harness.ts";

const USAGE = "Usage: npm run chaos [-- --seed N --actions N --generation 13|14 --minutes N --ruleset ID]";
const FLAGS = {
  seed: { initial: 1, min: 0, max: 2 ** 32 },
  actions: { initial: 2000, min: 1, max: 10_000 },
  generation: { initial: 14, min: 13, max: 14 },
  minutes: { initial: 90, min: 1, max: 600 },
};
const SHOWN_FINDINGS = 20;
const PROGRESS_MS = 30_000;

type Flags = Record<keyof typeof FLAGS, number> & { ruleset: string };

interface Run {
  table: Table;
  readonly counts: { actions: number };
  /** @returns what it had not reached when it ran out of time. */
  play(flags: Flags): Promise<string[]>;
  judge(): Promise<{ findings: string[]; figures: Record<string, number> }>;
}

function readFlags(): Flags {
  const { values } = parseArgs({
    options: Object.fromEntries([...Object.keys(FLAGS), "ruleset"].map((flag) => [flag, { type: "string" } as const])),
  });
  const read = (flag: keyof typeof FLAGS): number => {
    const { initial, min, max } = FLAGS[flag];
    const typed = values[flag] ?? String(initial);
    if (/^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
    throw new BuildError(`--${flag} takes a whole number from ${min} to ${max}, not "${typed}".\n${USAGE}`);
  };
  const { ruleset = "daemon-hunter" } = values;
  if (!Object.hasOwn(RULESETS, ruleset))
    throw new BuildError(`--ruleset takes one of ${Object.keys(RULESETS).join(", ")}, not "${ruleset}".\n${USAGE}`);
  return {
    ruleset,
    seed: read("seed"),
    actions: read("actions"),
    generation: read("generation"),
    minutes: read("minutes"),
  };
}

/** The order of events differs from one run to the next, so a failure is kept whole. */
function saveWrites(run: Run, { seed, generation, ruleset }: Flags): string {
  const file = join(ROOT, "test-results", `chaos-${ruleset}-${generation}-${seed}.jsonl`);
  mkdirSync(join(ROOT, "test-results"), { recursive: true });
  writeFileSync(file, run.table.writes.map((write) => JSON.stringify(write)).join("\n"));
  return file;
}

async function playAndJudge(run: Run, flags: Flags): Promise<string[]> {
  const started = Date.now();
  const progress = setInterval(() => console.error(`${run.counts.actions} of ${flags.actions} actions`), PROGRESS_MS);
  const missing = await run.play(flags).finally(() => clearInterval(progress));
  const { findings, figures } = await run.judge();
  const { seed, generation, ruleset } = flags;
  const seconds = Math.round((Date.now() - started) / 1000);
  for (const [key, value] of Object.entries({ seed, generation, ruleset, seconds, ...figures }))
    console.log(`${key.padEnd(17)} ${String(value).padStart(6)}`);
  return [...missing.map((what) => `The run ended without ${what}`), ...findings, ...new Set(run.table.problems)];
}

async function playAndReport(flags: Flags, packageDir: string): Promise<void> {
  const run: Run = await ChaosRun.open({ ...flags, packageDir });
  try {
    const findings = await playAndJudge(run, flags);
    if (findings.length === 0) return console.log("\nEvery fighter equals its cards, and every client agrees.");
    console.log(`\n${findings.length} findings:\n${findings.slice(0, SHOWN_FINDINGS).join("\n")}`);
    console.log(`The server's log of writes is in ${saveWrites(run, flags)}`);
    process.exitCode = 1;
  } finally {
    // Closing throws the pages' problems, which are among the findings.
    await run.table.close().catch(() => (process.exitCode = 1));
  }
}

await runCommand(USAGE, async () => {
  const flags = readFlags();
  await withPackage((packageDir) => playAndReport(flags, packageDir));
});
