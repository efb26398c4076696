/** `npm run check [rules|import|system|tools]`: type-checks the source. The rules and the reader compile without Foundry's types. */
import { spawnSync } from "node:child_process";

const PROJECTS = { rules: "src/rules", import: "src/import", system: ".", tools: "tools" };
const wanted = process.argv.slice(2);

for (const [name, folder] of Object.entries(PROJECTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const tsc = spawnSync(process.execPath, ["node_modules/typescript-7/bin/tsc", "-p", folder], { stdio: "inherit" });
  if (tsc.status !== 0) process.exitCode = 1;
}
