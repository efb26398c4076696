/** A GM asks for a hard fight: how long until the answer is shown, and until it has been confirmed. */
import { openArena } from "../harness.ts";
import { ENEMY, HUNTERS } from "./battle.ts";
import type { Figures } from "./targets.ts";

const GUN = { id: "gun", class: "firearm", form: "blunt", damage: "1d10", shot: "1d20+1", range: 30, magazine: 6 };

/** Four hunters, 6 m from ten enemies of three kinds. */
const FIGHTERS = {
  ...Object.fromEntries(
    HUNTERS.map((hunter, file) => [`Hunter ${file + 1}`, { ...hunter, owner: "Alice", at: [4 + file, 2] }]),
  ),
  Raider: { ...ENEMY, copies: 7, at: [2, 6] },
  Gunman: { ...ENEMY, skills: { ...ENEMY.skills, firearms: 2 }, weapons: [GUN], copies: 2, at: [4, 8] },
  Chief: { ...ENEMY, hp: 45, at: [6, 7] },
};

export async function measureSearch(packageDir: string): Promise<Figures> {
  const { table, gm } = await openArena({ packageDir, fighters: FIGHTERS, players: [] });
  try {
    await table.openTab(gm, "combat");
    await gm.locator("[data-dh-control=rehearse]").click();
    const button = gm.locator("[data-difficulty=hard]");
    await button.hover();
    const start = performance.now();
    await button.click();
    await gm.locator(".dh-rehearsal-answer:not(:empty)").waitFor();
    const difficultyAnswerMs = performance.now() - start;
    await gm.locator(".dh-rehearsal [data-action=again]").waitFor();
    const difficultySearchMs = performance.now() - start;
    const status = await gm.locator("#dh-rehearsal-status").innerText();
    if (!status.startsWith("Played")) throw new Error(`The measured search did not finish: ${status}`);
    return { difficultySearchMs, difficultyAnswerMs };
  } finally {
    await table.close();
  }
}
