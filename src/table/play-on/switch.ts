/** The writer's side of the switch. */
import { updatePaths } from "../../compat.ts";
import { ledgerOf, passOf } from "../../documents/ledger.ts";
import { isSame } from "../../rules/engine/fight.ts";
import { msg } from "../../rules/engine/message.ts";
import { combatFor } from "../rounds/combat-for.ts";
import { decline, Declined, type IntentOf } from "../writer/intent.ts";
import { signed } from "../writer/signature.ts";
import { type Halt, isPlayingOn, isWait, PLAY_ON, type PlayOn, playOnOf } from "./state.ts";

export async function switchPlayOn({ combat: id, mode }: IntentOf<"playOn">, sender: User): Promise<void> {
  if (!sender.isGM) decline("gmOnly");
  if (mode === "off") return stopPlayOn(game.combats.get(id));
  const combat = combatFor(id);
  const isRoundAhead = passOf(combat) === 1 && combat.turns.find(({ isDefeated }) => !isDefeated) === combat.combatant;
  await store(combat, {
    // A script leaves the GM's own switch as it found it.
    mode: playOnOf(combat)?.mode === "on" ? "on" : mode,
    halt: null,
    round: combat.started ? ledgerOf(combat).round - Number(isRoundAhead) : 0,
  });
  if (!isPlayingOn(combat)) throw new Declined(msg("PlayOn.trackerStuck"));
}

export async function stopPlayOn(combat: Combat | undefined, halt: Halt = { reason: "stopped" }): Promise<void> {
  if (combat && isPlayingOn(combat)) await noteHalt(combat, halt);
}

export function noteHalt(combat: Combat, halt: Halt): Promise<void> {
  const staysOn = isWait(halt) && playOnOf(combat)?.mode === "on";
  return store(combat, { mode: staysOn ? "on" : "off", halt, round: ledgerOf(combat).round });
}

/** @param hadSay a person has decided something, although nobody had to wait for it. */
export async function notePlaying(combat: Combat, hadSay = false): Promise<void> {
  const state = playOnOf(combat);
  if (state) await store(combat, { ...state, halt: null, ...(hadSay && { round: ledgerOf(combat).round }) });
}

async function store(combat: Combat, state: PlayOn): Promise<void> {
  if (isSame(state, playOnOf(combat)) || !game.combats.has(String(combat.id))) return;
  await updatePaths(combat, { [PLAY_ON]: JSON.stringify(state) }, signed());
}
