/** `npm run bench [-- --json]`: measures what the project sets a target for. */
import { cpus } from "node:os";
import { measureBundle } from "./bench/bundle.ts";
import { measureGestures } from "./bench/gestures.ts";
import { measureHits } from "./bench/hits.ts";
import { measureImport } from "./bench/import.ts";
import { measureLargeRehearsal } from "./bench/large-rehearsal.ts";
import { measureNoWay } from "./bench/no-way.ts";
import { measureRules } from "./bench/rules.ts";
import { measureSearch } from "./bench/search.ts";
import { tableOf } from "./bench/targets.ts";
import { measureWeight } from "./bench/weight.ts";
import { withPackage } from "./harness.ts";

const options = process.argv.slice(2);
if (options.some((option) => option !== "--json")) {
  console.error("Usage: npm run -s bench [-- --json]");
  process.exit(1);
}

await withPackage(async (packageDir) => {
  const measured = {
    ...(await measureRules()),
    ...(await measureLargeRehearsal(packageDir)),
    ...(await measureSearch(packageDir)),
    ...(await measureHits(packageDir)),
    ...(await measureWeight(packageDir)),
    ...(await measureGestures(packageDir)),
    ...(await measureNoWay(packageDir)),
    ...(await measureImport(packageDir)),
    ...measureBundle(packageDir),
  };
  const figures = Object.fromEntries(Object.entries(measured).map(([key, value]) => [key, Number(value.toFixed(2))]));
  const machine = `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model ?? "unknown processor"}`;
  console.log(options.includes("--json") ? JSON.stringify(figures) : `${tableOf(figures)}\n\n${machine}`);
});
