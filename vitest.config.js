import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** The files of a project share their process, and with it a browser, the packs and the compiled scripts. */
const AT_A_TABLE = { isolate: false, testTimeout: 180_000, hookTimeout: 300_000 };
const BUILT = { globalSetup: "test/e2e/support/build.js" };

export default defineConfig(({ mode }) => {
  // `npm run test:all` adds the second generation and the chaos run. A flag sets the variable in any shell.
  if (mode === "all") process.env.DH_ALL = "1";
  if (mode === "agreement") process.env.DH_AGREEMENT = "1";
  const projects = [
    {
      ...AT_A_TABLE,
      ...BUILT,
      name: "e2e",
      include: ["test/{e2e,stand-in}/**/*.test.{js,ts}"],
      exclude: process.env.DH_ALL ? [] : ["test/e2e/chaos/**"],
      expect: { poll: { timeout: 15_000 } },
    },
    {
      ...AT_A_TABLE,
      ...BUILT,
      name: "table",
      include: ["test/table/**/*.test.js"],
      env: { DH_SEATS: process.env.DH_SEATS ?? "node" },
      expect: { poll: { timeout: 5000, interval: 1 } },
      // Seats are short-lived and make much garbage, and the other cores have workers of their own.
      execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64", "--single-threaded-gc"],
    },
    {
      name: "unit",
      include: ["test/**/*.test.{js,ts}"],
      exclude: ["test/{e2e,stand-in,table}/**"],
      isolate: false,
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  ];
  // Vitest would leave a core free, which is half of a small machine.
  return { test: { maxWorkers: Math.min(availableParallelism(), 8), projects: projects.map((test) => ({ test })) } };
});
