/** What Play on does next in a combat, or why it cannot. */
import { openCards } from "../../documents/chat-message.ts";
import { ledgerOf, passesBehind } from "../../documents/ledger.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { msg } from "../../rules/engine/message.ts";
import { MAX_ROUNDS } from "../../rules/engine/rehearsal/run-through.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { activeProfile, setting } from "../../settings.ts";
import { carryOn } from "../cards/answer.ts";
import { locate } from "../fighters.ts";
import { playPlan } from "../post/play-plan.ts";
import { lastDeedIn } from "../rounds/history.ts";
import { stepTracker } from "../rounds/order.ts";
import { isOrderPending, wrongRuleset } from "../rounds/progress.ts";
import { signingTracker } from "../writer/signature.ts";
import { playByOrders } from "./by-orders.ts";
import { fighterIn, isLurking, sidesStanding } from "./field.ts";
import { hasNothingLeft } from "./spent.ts";
import { type Halt, playOnOf } from "./state.ts";
import { notePlaying } from "./switch.ts";

/** It writes something, or else says why it could not. */
export type Step = () => Promise<Halt | undefined>;

const STUCK: Halt = { reason: "failed", cause: msg("PlayOn.trackerStuck") };

export async function nextStep(combat: Combat): Promise<Step | Halt> {
  const ruleset = await loadRuleset(activeProfile().id);
  const refusal = wrongRuleset(combat);
  if (refusal) return { reason: "failed", cause: refusal };
  // A script's call is a GM's own act, and a GM may act in a paused game.
  if (game.paused && playOnOf(combat)?.mode === "on") return { reason: "paused" };
  return (
    openQuestion(combat) ?? endOfFight(ruleset, combat) ?? (combat.started ? turnStep(ruleset, combat) : begin(combat))
  );
}

function begin(combat: Combat): Step {
  return async () => {
    await signingTracker(() => combat.startCombat());
    return combat.started ? undefined : STUCK;
  };
}

/** Orders have answered what they could as the card ran, unless a character has been handed to them since. */
function openQuestion(combat: Combat): Step | Halt | undefined {
  const asked = openCards().flatMap((card) => {
    const { waiting, changeSets } = card.system;
    return waiting && changeSets[0]?.combat === combat.id ? { card, waiting } : [];
  });
  const answerable = asked.find(({ waiting }) => !waiting.forGm && locate(waiting.fighter)?.actor.system.isHandedOver);
  if (answerable) {
    const { card, waiting } = answerable;
    return async () => {
      await carryOn(card, waiting, null);
      const next = card.system.waiting;
      // Asked again, it would spin.
      if (next?.fighter === waiting.fighter && !next.forGm) throw new Error("Orders left a question unanswered");
      return undefined;
    };
  }
  const [first] = asked;
  if (!first) return undefined;
  return { reason: "question", card: first.card.id, ...(!first.waiting.forGm && { fighter: first.waiting.fighter }) };
}

function endOfFight(ruleset: Ruleset, combat: Combat): Halt | undefined {
  if (sidesStanding(ruleset, combat.turns) < 2) return { reason: "over" };
  const inTheOpen = combat.turns.filter((combatant) => !isLurking(combatant));
  if (sidesStanding(ruleset, inTheOpen) < 2) return { reason: "hidden" };

  const { round } = ledgerOf(combat);
  const lastSay = playOnOf(combat)?.round ?? round;
  if (!combat.started || round <= lastSay + 1) return undefined;
  const lastDeed = lastDeedIn(combat)?.system.changeSets[0]?.round ?? 0;
  if (round > lastDeed + 1) return { reason: "idle" };
  return round > lastSay + MAX_ROUNDS ? { reason: "endless" } : undefined;
}

function turnStep(ruleset: Ruleset, combat: Combat): Step | Halt {
  const { combatant } = combat;
  const { round, current } = ledgerOf(combat);
  const isBehind = combat.round < round || passesBehind(combat) > 0;
  // The tracker has only just moved. The start of that turn is in the queue, and wakes Play on.
  if (isOrderPending(combat) || (combatant && !isBehind && combatant.id !== current))
    return () => Promise.resolve(undefined);

  const endTurn: Step = async () => (combat.combatant !== combatant || (await stepTracker(combat)) ? undefined : STUCK);
  if (!combatant || combatant.isDefeated || (combatant.tokenId && !combatant.token)) return endTurn;
  const fighter = fighterIn(ruleset, combatant);
  // Such as a line for a trap, or an actor of a module's.
  if (!fighter) return { reason: "turn" };
  const { playsByOrders } = fighter.actor.system;
  // A turn to which the GM has stepped back, in a round that is over, has no allowance of its own.
  if (isBehind) return playsByOrders ? endTurn : { reason: "turn", fighter: fighter.id };

  return async () => {
    const plan = await playPlan(combatant);
    if (plan.kind === "impossible") return { reason: "plan", fighter: fighter.id, cause: plan.reason };
    if (plan.kind !== "none") {
      await notePlaying(combat, true);
      return plan.kind === "over" ? endTurn() : undefined;
    }
    if (playsByOrders) return (await playByOrders(ruleset, combat, combatant)) ? undefined : endTurn();
    const isDone = setting("autoEndTurn") && hasNothingLeft(ruleset, combat, fighter.id);
    return isDone ? endTurn() : { reason: "turn", fighter: fighter.id };
  };
}
