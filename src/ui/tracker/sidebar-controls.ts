/** The system's buttons in the sidebar. */
import { api } from "../../api.ts";
import { untypedHooks } from "../../compat.ts";
import { recentCards } from "../../documents/chat-message.ts";
import { activeProfile } from "../../settings.ts";
import { type Control, putControlBar } from "../controls.ts";
import { importControls } from "../import/entries.ts";
import { interventionControls } from "../interventions/entries.ts";
import { lootControls } from "../loot/entries.ts";

const RECENT_MESSAGES = 20;

export function addSidebarControls(): void {
  untypedHooks.on("renderCombatTracker", (tracker: { viewed?: Combat | null }, element: HTMLElement) => {
    const combat = tracker.viewed;
    const later = combat?.turns.slice((combat.turn ?? 0) + 1) ?? [];
    const acts = (one: Combatant) => one.visible && !one.isDefeated;
    const mayWait = activeProfile().waiting && combat?.started && combat.combatant?.isOwner && later.some(acts);
    const wait = async () => combat && (await import("./wait.ts")).askWhomToWaitFor(combat, later.filter(acts));
    putControlBar(element, ".combat-tracker-header", [
      ...(mayWait ? [{ name: "wait", icon: "hourglass-half", run: wait }] : []),
      ...(game.user.isGM && combat
        ? [{ name: "rehearse", icon: "chart-simple", run: () => api.rehearse(combat) }]
        : []),
      ...careControl(),
      ...copyControls(combat),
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

/** The last round can still be copied once the combat has ended, while its cards are among the latest. */
function copyControls(combat?: Combat | null): Control[] {
  const round = combat?.round ?? 0;
  const hasEnded = () => recentCards(RECENT_MESSAGES).some(({ system }) => system.changeSets[0]?.combat);
  if (round === 0 && (combat || !hasEnded())) return [];
  const previous = () => api.copyRound(combat, { round: round - 1 });
  return [
    { name: "copyRound", icon: "clipboard-list", run: () => api.copyRound(combat) },
    ...(round > 1 ? [{ name: "copyPreviousRound", icon: "clock-rotate-left", iconOnly: true, run: previous }] : []),
  ];
}

function careControl() {
  return activeProfile().care ? [{ name: "careList", icon: "kit-medical", run: api.careList }] : [];
}
