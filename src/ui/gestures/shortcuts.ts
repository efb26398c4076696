/** Other ways to the menu: the token HUD, the hotbar and keys. */
import { api } from "../../api.ts";
import { untypedHooks } from "../../compat.ts";
import { requestFor } from "../../data/daemon-hunter/power.ts";
import { FighterItem } from "../../documents/item.ts";
import { iconPath, SYSTEM_ID } from "../../paths.ts";
import { activeProfile } from "../../settings.ts";
import { combatantOf, locate } from "../../table/fighters.ts";
import { addHudControls } from "../controls.ts";
import { groupAttack, openMenu, selectedTokens } from "../menu/open.ts";
import { t } from "../translate.ts";

interface Dropped {
  type?: string;
  uuid?: string;
  actorUuid?: string;
  action?: string;
}

export function registerShortcuts(): void {
  untypedHooks.on("renderTokenHUD", (hud: { document: TokenDocument }, element: HTMLElement) => {
    const token = hud.document;
    if (!locate(token.uuid)) return;
    const controls = [{ name: "act", icon: "hand-fist", run: (): unknown => openMenu({ token }) }];
    if (combatantOf(token.uuid) && token.actor?.hasPlayerOwner)
      controls.push({ name: "plan", icon: "feather", run: () => openMenu({ token, targets: [], plan: true }) });
    if (selectedTokens().length > 1) controls.push({ name: "groupAttack", icon: "users", run: () => groupAttack() });
    addHudControls(element, ".col.left", controls);
  });

  // Not async: only a plain `false` stops Foundry from making a macro of its own.
  untypedHooks.on("hotbarDrop", (_bar: unknown, dropped: Dropped, slot: number) => {
    const macro = macroFor(dropped);
    if (macro) void assign(macro, slot);
    return !macro;
  });

  const keys = {
    act: ["KeyX", () => openMenu()],
    groupAttack: ["KeyG", () => groupAttack()],
    careList: ["KeyH", api.careList],
  } as const;
  for (const [name, [key, run]] of Object.entries(keys)) {
    game.keybindings.register(SYSTEM_ID, name, {
      name: `DH.Control.${name}`,
      editable: [{ key }],
      onDown() {
        void run();
        return true;
      },
    });
  }
}

interface MacroDraft {
  name: string;
  img: string;
  request: object;
}

function macroFor({ type, uuid = "", actorUuid, action }: Dropped): MacroDraft | undefined {
  if (type === `${SYSTEM_ID}.action` && action) {
    const name = t(`${activeProfile().words}.Action.${action}`);
    return { name, img: iconPath("crossed-swords"), request: { actor: actorUuid, action } };
  }
  const item: unknown = type === "Item" && /^(Actor|Scene)\./.test(uuid) && foundry.utils.fromUuidSync(uuid as never);
  if (!(item instanceof FighterItem) || !item.actor) return undefined;
  const use = item.isWeapon ? { options: { with: item.id } } : requestFor(item);
  return use && { name: item.name, img: item.img ?? "", request: { actor: item.actor.uuid, ...use } };
}

async function assign({ name, img, request }: MacroDraft, slot: number): Promise<void> {
  const command = `game.system.api.openMenu(${JSON.stringify(request)});`;
  const macro =
    game.macros.find((other) => other.command === command && other.isOwner) ??
    (await Macro.implementation.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
