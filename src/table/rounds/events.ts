/** Plays what the passing of time does to fighters. An event makes a card only when it has something to tell. */
import type { ChangeSet } from "../../data/card.ts";
import { findCard } from "../../documents/chat-message.ts";
import { type Ledger, ledgerOf, ledgerUpdate, type Place } from "../../documents/ledger.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import type { Row } from "../../rules/engine/account.ts";
import { findFighter } from "../../rules/engine/fight.ts";
import type { Task } from "../../rules/engine/task.ts";
import { activeProfile } from "../../settings.ts";
import { changeSetOf, openCard } from "../cards/store.ts";
import { runRecord } from "../cards/run.ts";
import { commit, commitLoose, lastLooseEvent } from "../changes/journal.ts";
import { combatOf } from "../fighters.ts";
import { cardIdFor } from "../writer/card-ids.ts";
import { signed } from "../writer/signature.ts";
import { snapshot } from "../snapshot.ts";
import { historyUpdate, keepsHistory } from "./history.ts";
import { linkedIn, type Moment, momentOf } from "./progress.ts";
import { withTicks } from "./ticks.ts";

export interface RoundEvent {
  /** Its card is named after it. An event that has been stored is not played again. */
  id: string;
  fighters: string[];
  tasks: Task[];
  /** By default, that of the entry's combat, or of the fighters'. */
  moment?: Moment;
  /** By default, the world's. */
  ruleset?: string;
  /** Of a combat that has been deleted: those whom it hid from players. */
  unlisted?: string[];
}

/** What to write to the combat to record that the event has happened. */
export interface Entry {
  combat: Combat;
  ledger: Partial<Ledger>;
  /** Where the tracker has come to. Going back before it takes back what the event does to conditions. */
  place?: Place;
  update?(rows: Row[]): object;
}

/** @returns false while its card waits for an answer; nothing is recorded until then. */
export async function playEvent(event: RoundEvent, entry?: Entry): Promise<boolean> {
  if (lastLooseEvent()?.id === event.id) return true;
  const id = cardIdFor(event.id);
  const played = findCard(id);
  if (played?.system.waiting) return false;
  if (played) {
    if (entry) await record(entry, played.system.rows, played.system.changeSets);
    return true;
  }

  const ruleset = await loadRuleset(event.ruleset ?? activeProfile().id);
  const moment = event.moment ?? momentOf(entry?.combat ?? combatOf(event.fighters));
  const fight = snapshot(ruleset.profile, event.fighters, {
    neighbours: event.tasks.every((task) => "fighter" in task),
    tiesOnly: true,
    moment,
  });
  const isHere = (id: string) => findFighter(fight, id) !== undefined;
  const tasks = event.tasks
    .filter((task) => !("fighter" in task) || isHere(task.fighter))
    .map((task) => ("fighters" in task ? { ...task, fighters: task.fighters.filter(isHere) } : task))
    .filter((task) => !("fighters" in task) || task.fighters.length > 0);
  const result = await runRecord(ruleset, { fight, tasks, answers: [] }, fight);
  const changeSet = { ...changeSetOf(fight, result), ...moment };

  if (result.play.rows.length > 0 || result.waiting) {
    const { unlisted } = event;
    await openCard(ruleset, result, changeSet, { id, unlisted, alias: game.i18n.localize("DH.Card.event") });
    if (result.waiting) return false;
    if (entry) await record(entry, result.play.rows, [changeSet]);
  } else if (entry) await commit(changeSet, () => record(entry, result.play.rows, [changeSet], { changeSet }));
  else await commitLoose({ id: event.id, changeSet });
  return true;
}

function record(entry: Entry, rows: Row[], changeSets: ChangeSet[], more: Partial<Ledger> = {}): Promise<unknown> {
  const { combat, place } = entry;
  const stamp = changeSets.at(-1)?.stamp ?? 0;
  // An initiative roll moves no turn, and a restart forgets all.
  const isKept = keepsHistory(combat) && "current" in entry.ledger && entry.ledger.round !== 0;
  const past = isKept && historyUpdate(combat, changeSets[0]?.stamp ?? stamp, more.changeSet);
  const ledger: Partial<Ledger> = {
    ...entry.ledger,
    stamp,
    ...(entry.ledger.current && { began: stamp }),
    ...(isKept && { events: ledgerOf(combat).events + 1 }),
    ...(entry.ledger.round === 0 && { since: stamp }),
    ruleset: activeProfile().id,
    linked: linkedIn(combat),
    ...(place && { ticks: withTicks(combat, place, changeSets) }),
    ...more,
  };
  return combat.update({ ...entry.update?.(rows), ...past, ...ledgerUpdate(combat, ledger) }, signed());
}

/** A document id that is the same on every client for the same event. */
export function eventId(...parts: (string | number | null)[]): string {
  const PRIME = 0x100000001b3n;
  let hash = 0xcbf29ce484222325n;
  for (const character of parts.join("/")) hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * PRIME);
  return hash.toString(16).padStart(16, "0");
}
