/** What users ask of the order of play: an initiative roll, waiting, another pass, a round outside combat. */
import { updatePaths } from "../../compat.ts";
import { openCards } from "../../documents/chat-message.ts";
import type { Initiatives } from "../../documents/combatant.ts";
import { BEHIND, ledgerOf, ledgerUpdate, passesBehind, passOf } from "../../documents/ledger.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import type { Task } from "../../rules/engine/task.ts";
import { activeProfile } from "../../settings.ts";
import { combatFor } from "./combat-for.ts";
import { playEvent } from "./events.ts";
import { combatOf, fightersIn } from "../fighters.ts";
import { fightersRolling, orderedBy, reordered } from "./initiative.ts";
import { decline, type IntentOf } from "../writer/intent.ts";
import { signed, signingTracker } from "../writer/signature.ts";
import { isLastOfPass } from "./progress.ts";
import { idIn, remainingTurns, turnTasks } from "./rounds.ts";
import { ticksOf } from "./ticks.ts";

/** How far below another a waiting fighter's initiative is put. The tracker shows two decimals. */
const WAITING_GAP = 0.01;

function mayMove(user: User, combatant: Combatant | null | undefined): boolean {
  return user.isGM || (combatant?.actor?.testUserPermission(user, "OWNER") ?? false);
}

export async function rollInitiative(intent: IntentOf<"initiative">, sender: User): Promise<void> {
  const combat = combatFor(intent.combat);
  const asked = combat.turns.filter(({ id }) => intent.combatants.includes(String(id)));
  if (!asked.every((combatant) => mayMove(sender, combatant))) decline("notOwner");
  const rolling = asked.filter(({ initiative }) => sender.isGM || initiative === null);
  const fighters = fightersRolling(rolling);
  if (fighters.length === 0) return;
  await playEvent(
    { id: intent.card, fighters, tasks: [{ kind: "initiative", fighters }] },
    { combat, ledger: {}, update: (rows) => orderedBy(rows, combat, rolling, "same") },
  );
}

/** The current fighter takes its turn just after another. */
export async function wait(intent: IntentOf<"wait">, sender: User): Promise<void> {
  const combat = combatFor(intent.combat);
  const { combatant: waiter, turns } = combat;
  if (!mayMove(sender, waiter)) decline("notOwner");
  if (game.paused && !sender.isGM) decline("paused");
  const place = turns.findIndex(({ id }) => id === intent.after);
  const after = turns[place];
  const isLater = after && !after.isDefeated && place > (combat.turn ?? 0);
  if (!activeProfile().waiting || waiter?.id !== intent.combatant || !isLater) decline("cannotWait");

  // Those who are tied with `after` but follow it must also follow the waiter.
  const initiatives = new Map<Combatant, number>();
  let ceiling = after.initiative ?? 0;
  for (const combatant of [waiter, ...turns.slice(place + 1)]) {
    if (combatant !== waiter && (combatant.initiative ?? -Infinity) < ceiling) break;
    ceiling = Math.round((ceiling - WAITING_GAP) * 100) / 100;
    initiatives.set(combatant, ceiling);
  }
  const waited = { ...ledgerOf(combat).waited };
  for (const [{ id, initiative }, to] of initiatives)
    waited[String(id)] = { from: initiative, ...waited[String(id)], to };
  const ledger = ledgerUpdate(combat, { waited, current: "", ticks: ticksOf(combat) });
  await combat.update({ ...reordered(combat, initiatives, "next"), ...ledger }, signed());
}

/** Whether the round ends with this turn. @param passCost undefined in a ruleset of one pass. */
export function endsRound(combat: Combat, passCost = Infinity): boolean {
  return isLastOfPass(combat) && passesBehind(combat) === 0 && !hasAnotherPass(combat, passCost);
}

function hasAnotherPass(combat: Combat, passCost: number): boolean {
  return combat.turns.some(({ isDefeated, initiative }) => !isDefeated && (initiative ?? 0) > passCost);
}

export async function endPass(intent: IntentOf<"endPass">, sender: User): Promise<void> {
  const combat = combatFor(intent.combat);
  const { round, pass } = ledgerOf(combat);
  if (intent.round !== combat.round || intent.pass !== pass || !isLastOfPass(combat)) return;
  if (!mayMove(sender, combat.combatant)) decline("notOwner");
  const { passCost = Infinity } = await loadRuleset(activeProfile().id);
  if (combat.round === round && passesBehind(combat) > 0) {
    await updatePaths(
      combat,
      { ...reordered(combat, new Map(), "first"), [BEHIND]: passesBehind(combat) - 1 },
      signed(),
    );
    return;
  }
  if (combat.round < round || !hasAnotherPass(combat, passCost)) {
    await signingTracker(() => combat.nextRound());
    return;
  }
  const lowered: Initiatives = new Map(
    combat.turns.flatMap((one) => (one.initiative === null ? [] : [[one, Math.max(0, one.initiative - passCost)]])),
  );
  const spent = [...lowered].flatMap(([combatant, initiative]) => (initiative === 0 ? combatant : []));
  const tasks = [...remainingTurns(combat), ...turnTasks("sitOut", spent)];
  await playEvent(
    { id: idIn(combat, round, pass, "pass"), fighters: fightersIn(combat), tasks },
    {
      combat,
      place: { round, pass: pass + 1, turn: 0 },
      ledger: { pass: pass + 1, current: "", started: [], ended: [] },
      update: () => reordered(combat, lowered, "first"),
    },
  );
}

/** Next turn, from within the writer's queue, where no intent can be sent. @returns false when a module vetoes it. */
export async function stepTracker(combat: Combat): Promise<boolean> {
  const { passCost } = await loadRuleset(activeProfile().id);
  const place = () => [combat.round, passOf(combat), combat.turn, openCards().length].join();
  const [before, { pass }] = [place(), ledgerOf(combat)];
  if (passCost === undefined || !isLastOfPass(combat)) await signingTracker(() => combat.nextTurn());
  else await endPass({ kind: "endPass", combat: String(combat.id), round: combat.round, pass }, game.user);
  return place() !== before;
}

export async function passRound({ card, fighters }: IntentOf<"passRound">, sender: User): Promise<void> {
  if (!sender.isGM) decline("gmOnly");
  if (combatOf(fighters)) decline("inCombat");
  const turns = fighters.flatMap((fighter): Task[] => [
    { kind: "startTurn", fighter },
    { kind: "endTurn", fighter },
  ]);
  await playEvent({ id: card, fighters, tasks: [...turns, { kind: "endRound" }] });
}
