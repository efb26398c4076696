/** What the tracker says of each fighter: its health, what it has left this round, and whether it is awaited. */
import { openCards } from "../../documents/chat-message.ts";
import { precedenceOf } from "../../documents/combatant.ts";
import { passOf } from "../../documents/ledger.ts";
import { templatePath } from "../../paths.ts";
import type { Fight, Fighter } from "../../rules/engine/fight.ts";
import { healthPools, type Profile } from "../../rules/engine/profile.ts";
import type { AllowanceLeft, Ruleset } from "../../rules/engine/ruleset.ts";
import { mayAnswer } from "../../table/cards/asked.ts";
import { fighterIdOfCombatant, locate } from "../../table/fighters.ts";
import { momentOf } from "../../table/rounds/progress.ts";
import { snapshot } from "../../table/snapshot.ts";
import { viewerOf } from "../reader.ts";
import { t } from "../translate.ts";
import { handOverOf } from "./play-on.ts";

export interface Tracker {
  viewed?: Combat | null;
  element: HTMLElement;
  rendered: boolean;
}

/** Font Awesome's, as everywhere in Foundry's sidebar. */
const ICONS: Record<AllowanceLeft["id"], string> = {
  blows: "hand-fist",
  attacks: "hand-fist",
  actions: "bolt",
  parries: "shield-halved",
  dodges: "person-running",
  pool: "dice",
};

/** Foundry draws the whole tracker again at each change. In a crowd, only the lines of those who changed are worked out. */
const lines = new Map<Combatant, { actor: Actor | null; awaited: boolean; element: HTMLElement }>();

/** @param actor omitted when the change may concern anyone. */
export function forgetLines(actor?: Actor): void {
  for (const [combatant, line] of lines) {
    // Unlinked tokens follow the actor of which they are copies.
    if (!actor || line.actor === actor || (!actor.isToken && line.actor?.id === actor.id)) lines.delete(combatant);
  }
}

export async function drawRows(ruleset: Ruleset, tracker: Tracker): Promise<void> {
  const { getTemplate } = foundry.applications.handlebars;
  const template = await getTemplate(templatePath("tracker/row"));
  const { viewed: combat, element } = tracker;
  if (!combat) return;
  const awaitedNow = awaitedActors();

  for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const combatant = combat.combatants.get(row.dataset.combatantId ?? "");
    if (!combatant) continue;
    let line = lines.get(combatant);
    if (!line || line.awaited !== awaitedNow.has(line.actor)) {
      const { actor } = combatant;
      const awaited = awaitedNow.has(actor);
      const precedence = precedenceOf(combatant);
      const order = precedence && { precedence, label: t(`Round.${precedence}`) };
      const html = template({ ...lineOf(ruleset, combat, combatant), awaited, order, handOver: handOverOf(combatant) });
      lines.set(combatant, (line = { actor, awaited, element: elementOf("dh-tracker-row", html) }));
    }
    put(row.querySelector(".token-name") ?? row, line.element);
  }

  const header = element.querySelector(".combat-tracker-header");
  if (header && combat.started && ruleset.passCost !== undefined)
    put(header, elementOf("dh-tracker-pass", t("Tracker.pass", { pass: passOf(combat) })));
}

function lineOf(ruleset: Ruleset, combat: Combat, combatant: Combatant) {
  const id = fighterIdOfCombatant(combatant);
  // How many parries an enemy has gives its skills away, as its health would.
  if (!id || !viewerOf().knows(id)) return {};
  const fight = snapshot(ruleset.profile, [], { also: [id], moment: momentOf(combat) });
  const [fighter] = fight.fighters;
  if (!fighter) return {};
  const isCounted = combat.started && !combatant.isDefeated;
  return {
    health: healthOf(ruleset.profile, fighter),
    allowances: isCounted ? allowancesOf(ruleset, fight, fighter) : [],
  };
}

function awaitedActors(): Set<unknown> {
  const actors = openCards().flatMap((card) => {
    const { waiting } = card.system;
    const isRead = waiting && card.isContentVisible && viewerOf(card.system.cast).sees(waiting.fighter);
    const isTold = waiting && (isRead || mayAnswer(game.user, waiting));
    return (isTold && locate(waiting.fighter)?.actor) || [];
  });
  return new Set(actors);
}

function healthOf(profile: Profile, { pools, sheet }: Fighter) {
  return healthPools(profile).map(({ id, harm }) => {
    const value = pools[id] ?? 0;
    const max = (sheet as Record<string, number | undefined>)[`${id}Max`] ?? value;
    const share = max > 0 ? Math.clamp(value / max, 0, 1) : 0;
    const label = t("Tracker.pool", { name: t(`${profile.words}.Pool.${id}`), value, max });
    return { id, value, max, label, harm, percent: Math.round(100 * share) };
  });
}

function allowancesOf(ruleset: Ruleset, fight: Fight, fighter: Fighter) {
  return ruleset.allowances(fight, fighter).map(({ id, left, max }) => ({
    id,
    left,
    icon: ICONS[id],
    label: t("Tracker.left", { name: t(`Allowance.${id}`), left, max }),
  }));
}

function elementOf(className: string, innerHTML: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className, innerHTML });
}

const drawn = new WeakMap<Element, HTMLElement>();

/** Foundry redraws only parts of the tracker, so that an earlier drawing may still be there. */
function put(parent: Element, element: HTMLElement): void {
  if (drawn.get(parent) === element) return;
  if (drawn.has(parent)) parent.querySelector(`.${element.className}`)?.remove();
  drawn.set(parent, element);
  // A copy, since the tracker can be popped out as well.
  parent.append(element.cloneNode(true));
}
