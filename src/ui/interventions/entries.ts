/** The GM's ways to harm, healing, checks and rest: keys, the token HUD, the chat and the sidebar. */
import { type ContextEntry, contextEntry, untypedHooks } from "../../compat.ts";
import { SYSTEM_ID } from "../../paths.ts";
import { activeProfile } from "../../settings.ts";
import { locate } from "../../table/fighters.ts";
import { addHudControls, type Control } from "../controls.ts";
import type { Opening } from "./window.ts";

export async function openIntervention(opening: Opening): Promise<void> {
  await (await import("./window.ts")).InterventionWindow.show(opening);
}

/** @param token the one whose HUD they are on. */
export function interventionControls(token?: TokenDocument): Control[] {
  if (!game.user.isGM) return [];
  const control = (name: string, icon: string) => ({ name, icon, run: () => openIntervention({ do: name, token }) });
  return [
    control("harm", "heart-crack"),
    ...(activeProfile().checks ? [control("check", "dice-d20")] : []),
    ...(token
      ? []
      : [
          {
            name: "rest",
            icon: "bed",
            run: async (click: MouseEvent) => (await import("./calls.ts")).restParty(click),
          },
        ]),
  ];
}

export function registerInterventions(): void {
  const keys = { harm: "KeyK", ...(activeProfile().checks && { check: "KeyJ" }) };
  for (const [name, key] of Object.entries(keys)) {
    game.keybindings.register(SYSTEM_ID, name, {
      name: `DH.Control.${name}`,
      editable: [{ key }],
      restricted: true,
      onDown() {
        void openIntervention({ do: name });
        return true;
      },
    });
  }

  untypedHooks.on("renderTokenHUD", ({ document }: { document: TokenDocument }, element: HTMLElement) => {
    if (locate(document.uuid)) addHudControls(element, ".col.right", interventionControls(document));
  });

  // The chat log builds this menu once, before the hook `ready`.
  untypedHooks.on("getChatMessageContextOptions", (_log: unknown, entries: object[]) => {
    entries.push(...[fromRoll("harm", "heart-crack"), fromRoll("heal", "heart-pulse")].map(contextEntry));
  });
}

function fromRoll(id: string, icon: string): ContextEntry {
  const messageAt = ({ dataset }: HTMLElement) => game.messages.get(dataset.messageId ?? "") as ChatMessage | undefined;
  return {
    label: `DH.Intervention.FromRoll.${id}`,
    icon: `fa-solid fa-${icon}`,
    visible: (entry) => game.user.isGM && Boolean(messageAt(entry)?.isContentVisible && messageAt(entry)?.rolls.length),
    run: (entry) => void openIntervention({ do: id, message: messageAt(entry) }),
  };
}
