/** What a GM's client asks of Play on, whether or not it is the writer. */
import { untypedHooks, writingGM } from "../../compat.ts";
import { msg } from "../../rules/engine/message.ts";
import { notifier } from "../notifier.ts";
import { request } from "../requests.ts";
import { lastTurnOf } from "../rounds/history.ts";
import type { Intent } from "../writer/intent.ts";
import { type Halt, playOnOf } from "./state.ts";

async function send(intent: Intent): Promise<boolean> {
  const { done, notice } = await request(intent);
  if (notice) notifier.tell(notice);
  return done;
}

export function switchPlayOn(combat: Combat, on: boolean): Promise<boolean> {
  return send({ kind: "playOn", combat: String(combat.id), mode: on ? "on" : "off" });
}

/**
 * The writer only notes the wish, so that the run can outlast any intent, and any writer.
 * @returns null when it is refused.
 */
export async function playOnce(combat: Combat): Promise<Halt | null> {
  if (!(await send({ kind: "playOn", combat: String(combat.id), mode: "once" }))) return null;
  for (;;) {
    if (!game.combats.has(String(combat.id))) return { reason: "stopped" };
    if (!writingGM()) return { reason: "failed", cause: msg("Table.noPermission") };
    const halt = playOnOf(combat)?.halt;
    if (halt) return halt;
    await anyOf(["updateCombat", "deleteCombat", "userConnected"]);
  }
}

function anyOf(hooks: string[]): Promise<void> {
  return new Promise((resolve) => {
    const ids = hooks.map((hook) => untypedHooks.on(hook, heard));
    function heard() {
      hooks.forEach((hook, index) => untypedHooks.off(hook, ids[index] ?? 0));
      resolve();
    }
  });
}

export async function undoLastTurn(combat: Combat): Promise<boolean> {
  const turn = lastTurnOf(combat);
  if (!turn) notifier.tell(msg("Table.noTurnToUndo"));
  return turn ? send({ kind: "undoTurn", combat: String(combat.id), began: turn.began }) : false;
}
