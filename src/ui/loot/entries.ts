/** The ways to the loot: the sidebar, the token HUD, and the GM's opening of it. The rest loads on demand. */
import { untypedHooks } from "../../compat.ts";
import { SYSTEM_ID } from "../../paths.ts";
import { activeProfile, setting } from "../../settings.ts";
import { locate } from "../../table/fighters.ts";
import { isHelpless } from "../../table/loot/open.ts";
import { addHudControls, type Control } from "../controls.ts";

export const lootCalls = () => import("./calls.ts");
export const lootWindow = () => import("./window.ts");

export function lootControls(): Control[] {
  const run = async () => (await lootWindow()).showLoot();
  return activeProfile().loot ? [{ name: "loot", icon: "sack-dollar", run }] : [];
}

/** Needs the world's settings. */
export function followLoot(): void {
  if (!activeProfile().loot) return;
  const listed = () => JSON.parse(setting("looting")) as string[];
  let known = listed();
  for (const hook of ["createSetting", "updateSetting"]) {
    untypedHooks.on(hook, ({ key }: { key: string }) => {
      if (key !== `${SYSTEM_ID}.looting`) return;
      const opened = listed().filter((id) => !known.includes(id));
      known = listed();
      if (opened.length > 0 && !game.user.isGM) void lootWindow().then(({ offerLoot }) => offerLoot(opened));
    });
  }

  untypedHooks.on("renderTokenHUD", ({ document }: { document: TokenDocument }, element: HTMLElement) => {
    const fighter = locate(document.uuid);
    if (!game.user.isGM || !fighter || !isHelpless(fighter)) return;
    const run = async ({ detail }: MouseEvent) => detail <= 1 && (await lootCalls()).toggleLoot(fighter);
    addHudControls(element, ".col.right", [{ name: "toggleLoot", icon: "sack-dollar", run }]);
  });
}
