/** A rehearsal of 20 against 100 in the browser: how long it keeps the page from answering, and how long the GM waits. */
import { openArena } from "../harness.ts";
import { ENEMY, HUNTERS } from "./battle.ts";
import { longestTaskDuring } from "./longest-task.ts";
import type { Figures } from "./targets.ts";

const FILES = 20;
const ENEMY_RANKS = 5;
const SCENE = { width: 1320, height: 780 };
const PATIENCE_MS = 600_000;

/** A line of hunters, 6 m from five ranks of enemies. */
function armies(): Record<string, object> {
  const hunters = Array.from({ length: FILES }, (_, file): [string, object] => [
    `Hunter ${file + 1}`,
    { ...HUNTERS[file % HUNTERS.length], owner: "Alice", at: [1 + file, 2] },
  ]);
  const ranks = Array.from({ length: ENEMY_RANKS }, (_, rank): [string, object] => [
    `Rank ${rank + 1}`,
    { ...ENEMY, copies: FILES, at: [1, 6 + rank] },
  ]);
  return Object.fromEntries([...hunters, ...ranks]);
}

export async function measureLargeRehearsal(packageDir: string): Promise<Figures> {
  const { table, gm } = await openArena({ packageDir, fighters: armies(), players: [], scene: SCENE });
  try {
    await table.openTab(gm, "combat");
    const button = gm.locator("[data-dh-control=rehearse]");
    // Playwright loads its own script in the page at the first gesture, which is no part of the rehearsal.
    await button.hover();
    const waits: Figures = {};
    const rehearsalBlockMs = await longestTaskDuring(gm, async () => {
      const start = performance.now();
      await button.click();
      await gm.locator(".dh-rehearsal-chart").waitFor();
      waits.largeRehearsalFirstMs = performance.now() - start;
      await gm.locator(".dh-rehearsal [data-action=again]").waitFor({ timeout: PATIENCE_MS });
      waits.largeRehearsalMs = performance.now() - start;
      await table.settle();
    });
    const status = await gm.locator("#dh-rehearsal-status").innerText();
    if (!status.startsWith("Played")) throw new Error(`The measured rehearsal did not finish: ${status}`);
    return { rehearsalBlockMs, ...waits };
  } finally {
    await table.close();
  }
}
