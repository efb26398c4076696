/** The system's buttons in the sidebar. */
import { api } from "../../api.ts";
import { untypedHooks } from "../../compat.ts";
import { activeProfile } from "../../settings.ts";
import { putControlBar } from "../controls.ts";
import { importControls } from "../import/entries.ts";
import { interventionControls } from "../interventions/entries.ts";
import { lootControls } from "../loot/entries.ts";

export function addSidebarControls(): void {
  untypedHooks.on("renderCombatTracker", (tracker: { viewed?: Combat | null }, element: HTMLElement) => {
    const combat = tracker.viewed;
    const later = combat?.turns.slice((combat.turn ?? 0) + 1).filter((one) => one.visible && !one.isDefeated) ?? [];
    const mayWait = activeProfile().waiting && combat?.started && later.length > 0 && combat.combatant?.isOwner;
    const wait = async () => combat && (await import("./wait.ts")).askWhomToWaitFor(combat, later);
    putControlBar(element, ".combat-tracker-header", [
      ...(mayWait ? [{ name: "wait", icon: "hourglass-half", run: wait }] : []),
      ...(game.user.isGM && combat
        ? [{ name: "rehearse", icon: "chart-simple", run: () => api.rehearse(combat) }]
        : []),
      ...careControl(),
      ...(combat?.started ? [] : lootControls()),
    ]);
  });
  untypedHooks.on("renderActorDirectory", (_directory: unknown, element: HTMLElement) => {
    putControlBar(element, ".directory-header", [
      ...careControl(),
      ...lootControls(),
      ...interventionControls(),
      ...importControls(),
    ]);
  });
  untypedHooks.on("renderSettings", (_settings: unknown, element: HTMLElement) => {
    const forGm = [
      { name: "demo", icon: "dice-d20", run: api.demoFight },
      { name: "checkInstallation", icon: "stethoscope", run: api.checkInstallation },
    ];
    putControlBar(element, ".info", [
      { name: "rulebook", icon: "book", run: () => api.openRule() },
      ...(game.user.isGM ? forGm : []),
    ]);
  });
}

function careControl() {
  return activeProfile().care ? [{ name: "careList", icon: "kit-medical", run: api.careList }] : [];
}
