/**
 * Plays on, one step to a job of the writer's queue. Each step is worked out from the world alone, so that nothing is
 * lost or played twice when the writer changes, and whatever else is asked for passes between two steps.
 */
import { isCard } from "../../documents/chat-message.ts";
import { fighterIdOfCombatant } from "../fighters.ts";
import { keepUp } from "../rounds/rounds.ts";
import { isWriter } from "../writer/lease.ts";
import { enqueue } from "../writer/queue.ts";
import { nextStep } from "./next-step.ts";
import { isShowing, letBeSeen } from "./pace.ts";
import { isPlayingOn, playOnOf } from "./state.ts";
import { noteHalt, notePlaying, stopPlayOn } from "./switch.ts";

/** Those that have a step in the queue, which will see whatever changes until it begins. */
const queued = new WeakSet<Combat>();

/** Something has changed, so that the fight may be able to go on. Every step changes something, and so brings the next. */
export function wake(): void {
  for (const combat of game.combats) if (isPlayingOn(combat) && !queued.has(combat)) void queueStep(combat);
}

async function queueStep(combat: Combat): Promise<void> {
  queued.add(combat);
  const reply = await enqueue(() => {
    queued.delete(combat);
    return step(combat);
  });
  if (!reply) queued.delete(combat);
  else if (!reply.done) await enqueue(() => stopPlayOn(combat, { reason: "failed", cause: reply.notice }));
}

async function step(combat: Combat): Promise<void> {
  const goesOn = () => game.combats.has(String(combat.id)) && isPlayingOn(combat);
  if (goesOn()) await keepUp(combat);
  if (!goesOn()) return;
  const next = await nextStep(combat);
  if (typeof next !== "function") return noteHalt(combat, next);
  if (isWaitOver(combat)) return notePlaying(combat);
  if (isShowing(combat)) return;
  const halt = await next();
  await (halt ? noteHalt(combat, halt) : notePlaying(combat));
}

/** Whether a person has finished a turn that is still theirs is only known by trying it again. */
function isWaitOver(combat: Combat): boolean {
  const halt = playOnOf(combat)?.halt;
  const current = combat.combatant && fighterIdOfCombatant(combat.combatant);
  const isAboutTurn = (halt?.reason === "turn" || halt?.reason === "plan") && halt.fighter === current;
  return Boolean(halt) && !isAboutTurn;
}

// Only the cards that come after Play on was first switched on need to be waited for.
for (const hook of ["createChatMessage", "updateChatMessage"] as const) {
  Hooks.on(hook, (message: ChatMessage) => {
    if (!isWriter() || !isCard(message)) return;
    const combat = game.combats.get(message.system.changeSets[0]?.combat ?? "");
    if (combat && isPlayingOn(combat)) void letBeSeen(combat, message).then(wake);
  });
}
