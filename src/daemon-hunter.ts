import { api } from "./api.ts";
import { openWorld } from "./data/format.ts";
import { registerData } from "./data/register.ts";
import { registerRolls } from "./dice/rolls.ts";
import { registerCards } from "./documents/chat-message.ts";
import { registerCombat, sortCombats } from "./documents/combat.ts";
import { registerSettings, setting } from "./settings.ts";
import { combatTable, joinTable } from "./table/requests.ts";
import { onWriterChange } from "./table/writer/lease.ts";
import { cardPresenter, redrawCards } from "./ui/card/card.ts";
import { followCards } from "./ui/card/feedback.ts";
import { sweepLeftovers } from "./ui/check/leftovers.ts";
import { followWhatIsOpen } from "./ui/follow-open.ts";
import { watchDrops } from "./ui/gestures/drop.ts";
import { registerShortcuts } from "./ui/gestures/shortcuts.ts";
import { registerImport } from "./ui/import/entries.ts";
import { registerInterventions } from "./ui/interventions/entries.ts";
import { followLoot } from "./ui/loot/entries.ts";
import { registerAnswerKeys } from "./ui/question/prompt.ts";
import { hideOtherRulesets } from "./ui/rulebook.ts";
import { registerSheets } from "./ui/sheets/register.ts";
import { followFight, followTrackers, redrawFight } from "./ui/tracker/follow.ts";
import { addSidebarControls } from "./ui/tracker/sidebar-controls.ts";
import { tableNotifier } from "./ui/notifier.ts";

Hooks.once("init", () => {
  registerSettings({ onSecrecyChange: () => redrawCards(), onBannerChange: () => void redrawFight(), onWriterChange });
  registerData();
  registerRolls();
  registerCards(cardPresenter);
  registerCombat(combatTable);
  registerSheets();
  registerShortcuts();
  registerInterventions();
  registerImport();
  registerAnswerKeys();
  addSidebarControls();
  followTrackers();
  hideOtherRulesets();
  watchDrops();
  Object.assign(game.system, { api });
});

Hooks.once("ready", async () => {
  sortCombats();
  followFight();
  followCards();
  followWhatIsOpen();
  followLoot();
  Hooks.on("userConnected", (user) => {
    if (user.isGM) redrawCards((card) => card.system.status === "open");
  });
  await Promise.all([openWorld(), joinTable(tableNotifier)]);
  if (game.user.isGM && !setting("welcomed")) await (await import("./ui/welcome/welcome.ts")).offerWelcome();
  await sweepLeftovers();
});
