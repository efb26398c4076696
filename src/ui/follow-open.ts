/** What is open stays true: sheets follow the rules' settings, and questions follow the fighters. */
import { untypedHooks } from "../compat.ts";
import { openCards } from "../documents/chat-message.ts";
import { SYSTEM_ID } from "../paths.ts";
import { PROFILES } from "../rules/catalogue.ts";
import { redrawCards } from "./card/card.ts";
import { followWorld } from "./follow.ts";

export function followWhatIsOpen(): void {
  for (const hook of ["createSetting", "updateSetting", "deleteSetting"]) {
    untypedHooks.on(hook, ({ key }: { key: string }) => {
      if (PROFILES.some(({ id }) => key.startsWith(`${SYSTEM_ID}.${id}-`))) redrawSheets();
    });
  }
  followWorld(() => void refreshQuestions());
  void refreshQuestions();
}

function redrawSheets(): void {
  for (const app of foundry.applications.instances.values()) {
    const { document } = app as { document?: unknown };
    if (app.rendered && (document instanceof Actor || document instanceof Item)) void app.render();
  }
}

async function refreshQuestions(): Promise<void> {
  if (openCards().length === 0) return;
  const changed = await (await import("./card/present.ts")).refreshOptions();
  if (changed.length > 0) redrawCards((card) => changed.includes(card));
}
