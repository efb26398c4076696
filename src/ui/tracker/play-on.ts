/** Play on in the tracker: its button, what it waits for, and the undoing of a turn. */
import morphdom from "morphdom";
import { updatePaths } from "../../compat.ts";
import { isFighter } from "../../documents/fighter-actor.ts";
import { ledgerOf } from "../../documents/ledger.ts";
import { templatePath } from "../../paths.ts";
import { locate, mayControl } from "../../table/fighters.ts";
import { playOnce, switchPlayOn, undoLastTurn } from "../../table/play-on/controls.ts";
import { type Halt, isPlayingOn, isWait, playOnOf } from "../../table/play-on/state.ts";
import { lastTurnOf } from "../../table/rounds/history.ts";
import { viewerOf } from "../reader.ts";
import { notify, t, translate } from "../translate.ts";

interface Tracker {
  viewed?: Combat | null;
  element: HTMLElement;
}

/** By tracker. Each stands above Foundry's own controls, where it does not move from under the pointer. */
const bars = new WeakMap<HTMLElement, HTMLElement>();

/** What `api.playOn` resolves to. */
export type PlayOnResult = Omit<Halt, "cause"> & { text: string };

export async function playOnByScript(given: Combat | string | null | undefined): Promise<PlayOnResult | null> {
  const combat = combatOf(given);
  const halt = combat && (await playOnce(combat));
  if (!halt) return null;
  const { reason, fighter, card } = halt;
  return { reason, ...(fighter && { fighter }), ...(card && { card }), text: haltText(halt) };
}

export async function undoTurnByScript(given: Combat | string | null | undefined): Promise<boolean> {
  const combat = combatOf(given);
  return combat ? undoLastTurn(combat) : false;
}

/** It stops a fight on another scene too, if there is none in view. */
export async function togglePlayOn(): Promise<void> {
  const combat = combatOf(game.combat ?? game.combats.find(isPlayingOn));
  if (combat) await switchPlayOn(combat, !isPlayingOn(combat));
}

function combatOf(given: Combat | string | null | undefined): Combat | undefined {
  const combat = game.combats.get(given instanceof Combat ? String(given.id) : String(given));
  if (!combat) notify("warn", t("Table.combatGone"));
  return combat;
}

/** As far as this user may know. */
function haltText({ reason, fighter, cause }: Halt): string {
  const viewer = viewerOf();
  const why = cause ? translate(cause, viewer) : "";
  if (reason !== "question" && reason !== "turn" && reason !== "plan") return t(`PlayOn.Halt.${reason}`, { why });
  const isPlayers = fighter && locate(fighter)?.actor.hasPlayerOwner;
  const isTold = fighter && (viewer.isGM || (isPlayers && viewer.follows(fighter)));
  if (!isTold) return t("PlayOn.Halt.gm");
  // A plan is its author's secret until it is played.
  const told = reason === "plan" && !mayControl(game.user, fighter) ? "turn" : reason;
  return t(`PlayOn.Halt.${told}`, { name: viewer.nameOf(fighter), why });
}

/** It has switched itself off. */
function isNews(halt: Halt): boolean {
  return !isWait(halt) && halt.reason !== "stopped";
}

function viewOf(combat: Combat) {
  const { isGM } = game.user;
  const { halt, round } = playOnOf(combat) ?? {};
  const on = isPlayingOn(combat);
  const hasStopped = isGM && halt && isNews(halt) && round === ledgerOf(combat).round;
  const running = game.users.activeGM ? (halt ? haltText(halt) : t("PlayOn.playing")) : t("PlayOn.noGm");
  const undone = isGM ? lastTurnOf(combat) : undefined;
  const whose = undone && (combat.combatants.get(undone.current)?.name ?? t("Card.someone"));
  return {
    isGM,
    on,
    state: on ? (halt ? "waiting" : "playing") : "off",
    status: on ? running : hasStopped ? haltText(halt) : "",
    undo: whose && t("PlayOn.undoTurnOf", { name: whose }),
  };
}

/** Its elements are kept, and with them the focus and the tooltip. */
export async function drawPlayOn(tracker: Tracker): Promise<void> {
  const template = await foundry.applications.handlebars.getTemplate(templatePath("tracker/play-on"));
  const bar = bars.get(tracker.element) ?? newBar(tracker);
  const footer = tracker.element.querySelector(".combat-controls");
  morphdom(bar, `<div>${tracker.viewed ? template(viewOf(tracker.viewed)) : ""}</div>`, { childrenOnly: true });
  if (!footer) tracker.element.querySelector(".combat-tracker-header")?.append(bar);
  else if (bar.nextElementSibling !== footer) footer.before(bar);
}

/** For a character's line in the tracker. An enemy's sheet says who plays it. */
export function handOverOf({ actor }: Combatant) {
  if (!isFighter(actor) || actor.system.isEnemy) return undefined;
  const { isHandedOver } = actor.system;
  return actor.isOwner || isHandedOver ? { isHandedOver, mayChange: actor.isOwner } : undefined;
}

async function toggleHandOver(actor: Actor | null | undefined): Promise<void> {
  if (!isFighter(actor) || !actor.isOwner) return;
  await updatePaths(actor, { "system.orders.playedBy": actor.system.playsByOrders ? "person" : "orders" });
}

function newBar(tracker: Tracker): HTMLElement {
  const bar = Object.assign(document.createElement("div"), { className: "dh-play-on" });
  bars.set(tracker.element, bar);
  watchClicks(tracker);
  return bar;
}

/** On its way down, a click has not reached Foundry's own line yet, which would select its token or open its sheet. */
function watchClicks(tracker: Tracker): void {
  let hasStopped = false;
  const follow = (event: MouseEvent) => {
    const button = (event.target as Element).closest<HTMLElement>(".dh-play-on button, button.dh-hand-over");
    const { viewed: combat } = tracker;
    if (!button || !combat || event.button !== 0) return;
    event.stopPropagation();
    // The second click of a double click would switch back, or undo one turn more.
    if (event.detail > 1) return;
    // The tracker is redrawn at every turn, which can cost a click. Stop therefore acts as it is pressed.
    if (event.type === "mousedown") hasStopped = "on" in button.dataset;
    const isByKey = event.detail === 0;
    if (event.type === "mousedown" ? hasStopped : isByKey || !hasStopped) void press(button, combat);
  };
  for (const type of ["mousedown", "click", "dblclick"] as const) tracker.element.addEventListener(type, follow, true);
}

function press(button: HTMLElement, combat: Combat): Promise<unknown> {
  const line = button.closest<HTMLElement>("[data-combatant-id]");
  if (line) return toggleHandOver(combat.combatants.get(line.dataset.combatantId ?? "")?.actor);
  if (button.dataset.dhControl === "undoTurn") return undoLastTurn(combat);
  return switchPlayOn(combat, !("on" in button.dataset));
}

/** The sidebar may be closed when it switches itself off. */
export function tellIfStopped(halt: Halt): void {
  if (isNews(halt)) notify(halt.reason === "over" ? "info" : "warn", haltText(halt));
}
