/** The writer's side of a plan: plays it, a card at a time, when its fighter's turn has come. */
import type { Message } from "../../rules/engine/message.ts";

export type PlanOutcome =
  /** There is no plan for this turn. */
  | { kind: "none" }
  /** One step of it has been played, whose card may be open. Ask again once that is closed. */
  | { kind: "used" }
  /** All of it has been played in this turn, which can end. */
  | { kind: "over" }
  /** The fight waits for another plan. Its author and the GM have been told why. */
  | { kind: "impossible"; reason: Message };

/** Call it within a job of the writer's queue. It is safe to call again. */
export function playPlan(combatant: Combatant): Promise<PlanOutcome> {
  void combatant;
  return Promise.resolve({ kind: "none" });
}
