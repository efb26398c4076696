/** Wakes Play on whenever the world changes. Its driver is loaded when it is first switched on. */
import { untypedHooks } from "../../compat.ts";
import { isWritersNote } from "../../settings.ts";
import { isWriter } from "../writer/lease.ts";
import { enqueue } from "../writer/queue.ts";
import { isPlayingOn, playOnOf } from "./state.ts";
import { stopPlayOn } from "./switch.ts";

/** What a wait can hang on. A plan is kept on its author, and a door that opens can make it possible again. */
const DOCUMENTS = ["Combat", "Combatant", "ChatMessage", "Actor", "Item", "ActiveEffect", "Token", "Wall", "User"];

export function wakePlayOn(): void {
  if (isWriter() && game.combats.some(isPlayingOn)) void import("./driver.ts").then(({ wake }) => wake());
}

export function watchPlayOn(): void {
  // It would only step forward again.
  untypedHooks.on("updateCombat", (combat: Combat, _changes: object, { direction = 0 }: { direction?: number }) => {
    if (isWriter() && direction < 0) void enqueue(() => stopPlayOn(combat));
  });
  Hooks.on("pauseGame", (paused) => {
    const scripted = game.combats.filter((combat) => paused && isWriter() && playOnOf(combat)?.mode === "once");
    for (const combat of scripted) void enqueue(() => stopPlayOn(combat, { reason: "paused" }));
    wakePlayOn();
  });
  for (const change of ["create", "update", "delete"]) {
    for (const name of DOCUMENTS) untypedHooks.on(`${change}${name}`, wakePlayOn);
    untypedHooks.on(`${change}Setting`, (setting: Setting) => isWritersNote(setting) || wakePlayOn());
  }
}
