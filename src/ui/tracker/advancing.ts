/** What a user is told before a combat goes on. A click is asked to confirm; a script is only warned, and never held up. */
import { untypedHooks } from "../../compat.ts";
import { ledgerOf } from "../../documents/ledger.ts";
import { msg } from "../../rules/engine/message.ts";
import { wrongRuleset } from "../../table/rounds/progress.ts";
import { notify, t, translate } from "../translate.ts";
import { confirmed, type Step, STEPS, waitingCards } from "./open-cards.ts";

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
