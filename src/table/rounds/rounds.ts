/**
 * Keeps a combat's ledger up with its tracker. It compares the two and does what is missing, instead of reacting to
 * Foundry's turn events, which repeat after a rewind, run twice for a GM in two tabs, and not at all without a GM.
 */
import { endingOf, notedEndings } from "../../documents/ending.ts";
import { BEHIND, FIRST_LEDGER, ledgerOf, ledgerUpdate, passesBehind, restartsOf } from "../../documents/ledger.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { msg } from "../../rules/engine/message.ts";
import type { Task } from "../../rules/engine/task.ts";
import { activeProfile, rulesetSettings } from "../../settings.ts";
import { notifier } from "../notifier.ts";
import { signed } from "../writer/signature.ts";
import { eventId, playEvent } from "./events.ts";
import { fighterIdOfCombatant, fightersIn } from "../fighters.ts";
import { beforeWaiting, fightersRolling, orderedBy, reordered } from "./initiative.ts";
import { linkedIn, wrongRuleset } from "./progress.ts";
import { isAhead, ticksOf } from "./ticks.ts";

/** A round number typed far ahead plays no more round ends than this. */
const MAX_ROUNDS_SKIPPED = 20;
/** No fight lasts longer, and rounds far beyond could not be counted one by one. */
const LAST_ROUND = 100_000;

/** The round at which a combat stood when a player made it leap ahead. */
const leaps = new WeakMap<Combat, number>();

/** A player ends one round at a time. Foundry lets their console write any number, which would bleed an enemy dry. */
export function noteLeap(combat: Combat, userId: string): void {
  const from = Math.max(combat.previous?.round ?? 0, ledgerOf(combat).round);
  if (!game.users.get(userId)?.isGM && combat.round > from + 1 && !leaps.has(combat)) leaps.set(combat, from);
}

export async function keepUp(combat: Combat): Promise<void> {
  const exists = () => game.combats.has(String(combat.id));
  if (!exists() || wrongRuleset(combat)) return;
  if (ledgerOf(combat).undoing !== null) await (await import("./undo-turn.ts")).finishUndoing(combat);
  const hasLeapt = () => leaps.has(combat) || combat.round > LAST_ROUND;
  if (hasLeapt()) return putRoundBack(combat);
  await dropRemnants(combat);
  if (exists()) await followTicks(combat);
  if (exists() && isRestarted(combat)) await restart(combat);
  while (exists() && !hasLeapt() && combat.round > ledgerOf(combat).round) {
    if (!(await closeRound(combat)) || !(await openRound(combat))) return;
  }
  const isAtLatest = combat.round === ledgerOf(combat).round && passesBehind(combat) === 0;
  if (exists() && combat.started && isAtLatest) await changeTurn(combat);
  if (exists() && combat.started) await enrol(combat);
}

/** The id of one of a combat's events. After a restart, or once a turn has been undone, the same round is another event. */
export function idIn(combat: Combat, ...parts: (string | number)[]): string {
  const { restarts, rewinds } = ledgerOf(combat);
  const again = [...(restarts > 0 ? ["again", restarts] : []), ...(rewinds > 0 ? ["undone", rewinds] : [])];
  return eventId(combat.id, ...again, ...parts);
}

async function putRoundBack(combat: Combat): Promise<void> {
  const [found, round] = [combat.round, leaps.get(combat) ?? ledgerOf(combat).round];
  const turn = combat.turns.findIndex(({ id }) => id === ledgerOf(combat).current);
  await combat.update({ round, ...(turn >= 0 && { turn }) }, signed());
  leaps.delete(combat);
  notifier.tell(msg("Round.putBack", { found, round }));
}

/** A new order that crosses a combatant's deletion brings it back, with nothing but its initiative. */
async function dropRemnants(combat: Combat): Promise<void> {
  const ids = combat.combatants.contents.flatMap(({ id, actorId, tokenId, _source }) =>
    actorId || tokenId || _source.name ? [] : String(id),
  );
  if (ids.length > 0) await combat.deleteEmbeddedDocuments("Combatant", ids, signed());
}

function isRestarted(combat: Combat): boolean {
  return restartsOf(combat) !== ledgerOf(combat).restarts;
}

async function followTicks(combat: Combat): Promise<void> {
  const ticks = ticksOf(combat);
  const ahead = ticks.map((tick) => isRestarted(combat) || isAhead(combat, tick));
  if (ticks.every(({ rewound = false }, index) => rewound === ahead[index])) return;
  await (await import("./retrace.ts")).retrace(combat, ahead);
}

/** Forgets the rounds that were played. The initiatives stand, unless later passes have worn them down. */
async function restart(combat: Combat): Promise<void> {
  const { pass } = ledgerOf(combat);
  const initiatives = pass > 1 ? new Map(combat.turns.map((one) => [one, null])) : beforeWaiting(combat);
  await playEvent(
    { id: idIn(combat, "restart"), fighters: fightersIn(combat), tasks: [{ kind: "startFight" }] },
    {
      combat,
      ledger: { ...FIRST_LEDGER, restarts: restartsOf(combat) },
      update: () => reordered(combat, initiatives, "first"),
    },
  );
}

/** One who joins may lose its token before the next event. */
async function enrol(combat: Combat): Promise<void> {
  const linked = linkedIn(combat);
  if (linked.length === ledgerOf(combat).linked.length) return;
  await combat.update(ledgerUpdate(combat, { linked }), signed());
}

export function turnTasks(kind: "startTurn" | "endTurn" | "sitOut", combatants: Combatant[]): Task[] {
  return combatants.flatMap((combatant) => {
    const fighter = fighterIdOfCombatant(combatant);
    return fighter ? [{ kind, fighter }] : [];
  });
}

/** Whoever has not had its turn passes it. */
export function remainingTurns(combat: Combat): Task[] {
  const { started, ended, pass } = ledgerOf(combat);
  return combat.turns
    .filter(({ id, initiative }) => !ended.includes(String(id)) && (pass === 1 || (initiative ?? 0) > 0))
    .flatMap((combatant) => [
      ...turnTasks("startTurn", started.includes(String(combatant.id)) ? [] : [combatant]),
      ...turnTasks("endTurn", [combatant]),
    ]);
}

async function closeRound(combat: Combat): Promise<boolean> {
  const { round, closed } = ledgerOf(combat);
  if (round === 0 || closed) return true;
  const tasks: Task[] = [...remainingTurns(combat), { kind: "endRound" }];
  const event = { id: idIn(combat, round, "end"), fighters: fightersIn(combat), tasks };
  return playEvent(event, {
    combat,
    ledger: { closed: true, current: "" },
    place: { round: round + 1, pass: 1, turn: 0 },
  });
}

async function openRound(combat: Combat): Promise<boolean> {
  const ruleset = await loadRuleset(activeProfile().id);
  const last = ledgerOf(combat).round;
  const round = last === 0 ? combat.round : Math.max(last + 1, combat.round - MAX_ROUNDS_SKIPPED);
  const afresh = last > 0 && ruleset.rollsEachRound(rulesetSettings(ruleset.profile));
  const rolling = round < combat.round ? [] : combat.turns.filter(({ initiative }) => afresh || initiative === null);
  const tasks: Task[] = [
    { kind: last === 0 ? "startFight" : "startRound" },
    { kind: "initiative", fighters: fightersRolling(rolling) },
  ];
  return playEvent(
    {
      id: idIn(combat, round, "start"),
      fighters: fightersIn(combat),
      tasks,
      moment: { combat: String(combat.id), round },
    },
    {
      combat,
      ledger: { round, pass: 1, closed: false, current: "", started: [], ended: [], waited: {} },
      update: (rows) => ({
        ...orderedBy(rows, combat, rolling, "first", beforeWaiting(combat)),
        ...(passesBehind(combat) > 0 && { [BEHIND]: 0 }),
      }),
    },
  );
}

async function changeTurn(combat: Combat): Promise<void> {
  const { round, pass, current, started, ended } = ledgerOf(combat);
  const [combatant, turn] = [combat.combatant, combat.turn ?? 0];
  if (!combatant?.id || combatant.id === current) return;
  // One that waits has moved down the order, so its turn is not over; nor is any after a step back.
  const ending = combat.turns
    .slice(0, turn)
    .filter(({ id }) => started.includes(String(id)) && !ended.includes(String(id)));
  const starting = started.includes(combatant.id) ? [] : [combatant];
  const idsOf = (combatants: Combatant[]) => combatants.map(({ id }) => String(id));
  const tasks = [...turnTasks("endTurn", ending), ...turnTasks("startTurn", starting)];
  const fighters = [...ending, ...starting].flatMap((one) => fighterIdOfCombatant(one) ?? []);
  await playEvent(
    { id: idIn(combat, round, pass, ...idsOf(ending), "then", ...idsOf(starting)), fighters, tasks },
    {
      combat,
      place: { round, pass, turn },
      ledger: {
        current: combatant.id,
        turn,
        started: [...started, ...idsOf(starting)],
        ended: [...ended, ...idsOf(ending)],
      },
    },
  );
}

/** Plays the end of the combat that has just been deleted, and of any whose deletion a reload has cut off from it. */
export async function endFight(deleted?: Combat): Promise<void> {
  const noted = notedEndings().filter(({ combat }) => combat !== deleted?.id && !game.combats.has(combat));
  for (const ending of [...noted, deleted && endingOf(deleted)]) {
    if (ending) await (await import("./end.ts")).endFight(ending);
  }
}
