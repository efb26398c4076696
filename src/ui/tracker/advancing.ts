/** What a user is told before a combat goes on. A click is asked to confirm; a script is only warned, and never held up. */
import { untypedHooks } from "../../compat.ts";
import { type Card, openCards } from "../../documents/chat-message.ts";
import { ledgerOf } from "../../documents/ledger.ts";
import { msg } from "../../rules/engine/message.ts";
import { mayAnswer } from "../../table/cards/asked.ts";
import { wrongRuleset } from "../../table/rounds/progress.ts";
import { notify, t, translate } from "../translate.ts";

const STEPS = ["nextTurn", "nextRound", "endCombat"] as const;
export type Step = (typeof STEPS)[number];

/** The combats whose warning this user has just read and confirmed. */
export const confirmed = new Set<Combat>();

export function watchAdvances(): void {
  const watched = new WeakSet<HTMLElement>();
  untypedHooks.on("renderCombatTracker", (tracker: { viewed?: Combat | null }, element: HTMLElement) => {
    if (watched.has(element)) return;
    watched.add(element);
    // On its way down, the click has not reached Foundry's own listener yet.
    element.addEventListener("click", (event) => holdClick(event, tracker.viewed), true);
  });
  untypedHooks.on("preUpdateCombat", (combat: Combat, changes: { round?: number }, options: { direction?: number }) => {
    const { round = combat.round } = changes;
    const isLeap = !game.user.isGM && round > Math.max(combat.round, ledgerOf(combat).round) + 1;
    const isStep = round !== combat.round || options.direction;
    const refusal = isLeap ? msg("Round.oneAtATime") : isStep && wrongRuleset(combat);
    if (refusal) notify("warn", translate(refusal));
    else if (round > Math.max(combat.round, ledgerOf(combat).round)) warn(combat);
    return !refusal;
  });
  untypedHooks.on("preDeleteCombat", warn);
}

/** Those of its cards that still wait for an answer, as far as this user may know. */
export function waitingCards(combat: Combat): Card[] {
  return openCards().filter((card) => {
    const { changeSets, waiting } = card.system;
    const isTold = card.isContentVisible || (waiting !== null && mayAnswer(game.user, waiting));
    return isTold && changeSets[0]?.combat === combat.id;
  });
}

/** Takes a step that a user has clicked on. */
export async function advance(combat: Combat, step: Step): Promise<void> {
  if (waitingCards(combat).length > 0) await (await import("./confirm.ts")).confirmStep(combat, step);
  else await combat[step]();
}

function holdClick(event: MouseEvent, combat: Combat | null | undefined): void {
  const action = (event.target as Element).closest<HTMLElement>("[data-action]")?.dataset.action;
  const step = STEPS.find((one) => one === action);
  if (!step || !combat || waitingCards(combat).length === 0) return;
  event.stopPropagation();
  void advance(combat, step);
}

function warn(combat: Combat): void {
  const count = waitingCards(combat).length;
  if (count > 0 && !confirmed.has(combat)) notify("warn", t("Turn.stillOpen", { count }));
}
