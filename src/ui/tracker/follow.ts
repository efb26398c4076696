/** Keeps the tracker's rows and the turn banner up with the fight. Neither is loaded until there is a combat. */
import { untypedHooks } from "../../compat.ts";
import { SYSTEM_ID } from "../../paths.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { activeProfile, isWritersNote } from "../../settings.ts";
import { PLAY_ON, playOnOf } from "../../table/play-on/state.ts";
import { watchAdvances } from "./advancing.ts";
import type { forgetLines, Tracker } from "./rows.ts";

const DOCUMENTS = ["Combat", "Combatant", "Actor", "Item", "ActiveEffect", "Token", "ChatMessage", "Setting"];
const OTHER_CAUSES = ["canvasReady", "userConnected", "updateUser", "pauseGame"];
/** A blow is several writes. */
const SETTLE_MS = 30;

/** The sidebar's, and any that is popped out. */
const trackers = new Set<Tracker>();
let forget: typeof forgetLines | undefined;

export function followTrackers(): void {
  watchAdvances();
  game.keybindings.register(SYSTEM_ID, "playOn", {
    name: "DH.Control.playOn",
    editable: [{ key: "KeyP" }],
    restricted: true,
    onDown() {
      void import("./play-on.ts").then(({ togglePlayOn }) => togglePlayOn());
      return true;
    },
  });
  untypedHooks.on("renderCombatTracker", (tracker: Tracker) => {
    trackers.add(tracker);
    if (game.ready) void redrawFight();
  });
}

export function followFight(): void {
  const redrawSoon = foundry.utils.debounce(() => void redrawFight(), SETTLE_MS);
  const changes = DOCUMENTS.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
  for (const hook of [...changes, ...OTHER_CAUSES]) {
    untypedHooks.on(hook, (cause: unknown) => {
      if (hook.endsWith("Setting") && isWritersNote(cause as Setting)) return;
      if (!(cause instanceof ChatMessage)) forget?.(actorOf(cause));
      redrawSoon();
    });
  }
  Hooks.on("updateCombat", (combat, changed) => {
    const halt = game.user.isGM && foundry.utils.hasProperty(changed, PLAY_ON) && playOnOf(combat)?.halt;
    if (halt) void import("./play-on.ts").then(({ tellIfStopped }) => tellIfStopped(halt));
  });
  void redrawFight();
}

function actorOf(cause: unknown): Actor | undefined {
  if (cause instanceof Actor) return cause;
  return cause instanceof Item || cause instanceof ActiveEffect ? actorOf(cause.parent) : undefined;
}

export async function redrawFight(): Promise<void> {
  if (!forget && game.combats.size === 0) return;
  const [ruleset, rows, { drawTurnBanner }, { drawPlayOn }, { drawPlans }] = await Promise.all([
    loadRuleset(activeProfile().id),
    import("./rows.ts"),
    import("./turn-banner.ts"),
    import("./play-on.ts"),
    import("../post/tracker.ts"),
  ]);
  forget = rows.forgetLines;
  const shown = [...trackers].filter(({ rendered }) => rendered);
  const drawn = shown.flatMap((tracker) => [rows.drawRows(ruleset, tracker), drawPlayOn(tracker), drawPlans(tracker)]);
  await Promise.all([...drawn, drawTurnBanner(ruleset)]);
}
