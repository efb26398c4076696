/** Plans in the tracker and in the turn's banner, for their fighters' owners and the GM. */
import { templatePath } from "../../paths.ts";
import { fighterIdOfCombatant, locate } from "../../table/fighters.ts";
import { isTurnOf, type Pending, pendingPlan, turnOf } from "../../table/post/plans.ts";
import { openMenu } from "../menu/open.ts";
import type { Tracker } from "../tracker/rows.ts";
import { showNotice, t } from "../translate.ts";
import { planText, setbackText } from "./summary.ts";

const watched = new WeakSet<HTMLElement>();
const drawn = new WeakMap<Element, string>();

export async function drawPlans(tracker: Tracker): Promise<void> {
  const template = await foundry.applications.handlebars.getTemplate(templatePath("post/line"));
  if (!watched.has(tracker.element)) watchClicks(tracker);
  for (const row of tracker.element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const combatant = tracker.viewed?.combatants.get(row.dataset.combatantId ?? "");
    const view = combatant && planView(combatant);
    const html = view ? template(view) : "";
    if (html === (drawn.get(row) ?? "")) continue;
    drawn.set(row, html);
    row.querySelector(".dh-plans")?.remove();
    (row.querySelector(".token-name") ?? row).insertAdjacentHTML("beforeend", html);
  }
}

/** On its way down, a click has not reached Foundry's own row yet, which would select its token or open its sheet. */
function watchClicks(tracker: Tracker): void {
  const follow = (event: MouseEvent) => {
    const row = (event.target as Element).closest(".dh-plans button")?.closest<HTMLElement>("[data-combatant-id]");
    if (!row) return;
    event.stopPropagation();
    if (event.type === "click") void openPlan(tracker.viewed?.combatants.get(row.dataset.combatantId ?? ""));
  };
  watched.add(tracker.element);
  for (const type of ["click", "dblclick"] as const) tracker.element.addEventListener(type, follow, true);
}

export async function openPlan(combatant: Combatant | undefined): Promise<void> {
  const fighter = combatant && locate(fighterIdOfCombatant(combatant) ?? "");
  if (!fighter) return;
  // A new plan starts from the user's targets.
  const targets = pendingPlan(combatant) && [];
  await openMenu({ actor: fighter.actor, token: fighter.token ?? undefined, targets, plan: true });
}

/** A GM owns every fighter, and is shown only the plans that there are. */
function planView(combatant: Combatant) {
  if (!combatant.isOwner) return undefined;
  const pending = pendingPlan(combatant);
  if (!pending && (game.user.isGM || combatant.isDefeated || !fighterIdOfCombatant(combatant))) return undefined;
  return {
    id: String(combatant.id),
    summary: pending ? t("Plan.planned", { summary: planText(pending) }) : "",
    text: pending?.plan.text ?? "",
    setback: pending ? setbackText(pending) : "",
  };
}

export type PlanView = NonNullable<ReturnType<typeof planView>>;

/** The plan that holds the fight up; or else, for a player, that of their next fighter to act. */
export function planInBanner(combat: Combat): PlanView | undefined {
  const { combatant, turns, turn } = combat;
  if (combatant && holdingUp(combatant)) return planView(combatant);
  if (game.user.isGM) return undefined;
  for (const next of [...turns.slice(turn ?? 0), ...turns.slice(0, turn ?? 0)]) {
    const view = planView(next);
    if (view) return view;
  }
  return undefined;
}

function holdingUp(combatant: Combatant): Pending | undefined {
  const pending = combatant.isOwner && isTurnOf(combatant) ? pendingPlan(combatant) : undefined;
  return pending?.progress?.turn === turnOf(combatant.parent as Combat) ? pending : undefined;
}

let told: { text: string; notice?: ReturnType<typeof showNotice> } = { text: "" };

/** It is worked out from the world, and so reaches those who log in later. The banner and the sidebar may both be closed. */
export function tellOfSetback(): void {
  const combatant = game.combat?.combatant;
  const pending = combatant && holdingUp(combatant);
  const text = pending?.progress?.refusal
    ? t("Plan.whose", { name: combatant?.name ?? "", setback: setbackText(pending) })
    : "";
  if (text === told.text) return;
  told.notice?.remove?.();
  told = { text, notice: text ? showNotice("warn", text) : undefined };
}
