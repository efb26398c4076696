/** How long the GM waits for 2,000 pasted rows, in the browser: for the preview, then for the world to have them. */
import type { Page } from "playwright-core";
import { openArena } from "../harness.ts";
import type { Figures } from "./targets.ts";

const ROWS = 2000;
const PATIENCE_MS = 600_000;

const TABLES = {
  Weapons: ["Nom\tCatégorie\tForme\tMains\tDégâts\tCritique\tPrix", "légère\tépée\t1\t1D8 + 1\t19+\t120"],
  Creatures: ["Nom\tPV\tForce\tAgilité\tCompétences\tArmes", "24\t15\t12\tEsquive 3, Armes légères 2\tGriffes (1D6)"],
};

async function timed(page: Page, gesture: () => Promise<void>, outcome: string): Promise<number> {
  const start = performance.now();
  await gesture();
  await page.locator(outcome).waitFor({ timeout: PATIENCE_MS });
  return performance.now() - start;
}

export async function measureImport(packageDir: string): Promise<Figures> {
  const { table, gm } = await openArena({ packageDir, fighters: {}, players: [], combat: false });
  try {
    const figures: Figures = {};
    await table.openTab(gm, "items");
    await gm.click("#items [data-dh-control=import]");
    for (const [kind, [header, row]] of Object.entries(TABLES)) {
      const text = [header, ...Array.from({ length: ROWS }, (_, index) => `Modèle n° ${index}\t${row}`)].join("\n");
      // Playwright's `fill` types a line at a time, where a paste is one change.
      const paste = () =>
        gm.locator(".dh-import textarea").evaluate((field, value) => {
          Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true }));
        }, text);
      const confirm = ".dh-import [data-action=confirm]:enabled";
      figures[`import${kind}PreviewMs`] = await timed(gm, paste, confirm);
      figures[`import${kind}Ms`] = await timed(
        gm,
        () => gm.click(confirm),
        `.dh-import-notice:has-text("${ROWS} created")`,
      );
    }
    return figures;
  } finally {
    await table.close();
  }
}
