/** Stores each run of an action on its card, then applies it. */
import type { Audience } from "../../compat.ts";
import { CARD_TYPE, type CardModel, type CastMember, type ChangeSet, type Waiting } from "../../data/card.ts";
import { asList, entriesOf, pack } from "../../data/card-packing.ts";
import { FORMAT } from "../../data/version.ts";
import { type Card, contentOf } from "../../documents/chat-message.ts";
import type { Row } from "../../rules/engine/account.ts";
import { type Change, changesBetween } from "../../rules/engine/changes.ts";
import type { Fight } from "../../rules/engine/fight.ts";
import type { FightRecord } from "../../rules/engine/record.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { fightersNamedBy } from "../../rules/engine/task.ts";
import { trimmed } from "../../rules/engine/trim.ts";
import type { RunResult } from "./run.ts";
import { castMember, combatOf, isHiddenInTracker, locateAll, speakerOf } from "../fighters.ts";
import { commit, newChangeSet } from "../changes/journal.ts";
import { partiesTo } from "../changes/parties.ts";
import { placeDrops } from "../map/lying.ts";
import { planMoves } from "../map/movement.ts";
import { signed } from "../writer/signature.ts";

/** Past this many, an open card's Rolls wait in `lateRolls`. */
const EARLY_ROLLS = 12;

export interface Heading {
  id: string;
  declarer?: User;
  audience?: Audience;
  /** Shown in the message's header when no single fighter speaks. */
  alias?: string;
  prose?: string;
  /** Those who were hidden in the tracker of a combat that has been deleted. */
  unlisted?: string[];
}

/** @param movesMade how many of the action's moves earlier change sets have made. */
export function changeSetOf(present: Fight, { play, record, fighters }: RunResult, movesMade = 0): ChangeSet {
  const named = fightersNamedBy(record.tasks);
  const combat = combatOf(named.length > 0 ? named : present.fighters.map(({ id }) => id));
  const changes = placeDrops(changesBetween(present, play.fight), play, movesMade);
  return newChangeSet(changes, planMoves(play.moves.slice(movesMade)), combat, fighters);
}

export async function openCard(
  ruleset: Ruleset,
  result: RunResult,
  changeSet: ChangeSet,
  heading: Heading,
): Promise<void> {
  const { id, declarer, audience = { whisper: [], blind: false }, alias, prose = "", unlisted } = heading;
  const { record, rows, waiting, changeSets, ...fields } = stateAfter(ruleset, result, [changeSet], [], unlisted);
  const [speaker] = locateAll(fightersNamedBy(result.record.tasks), result.fighters);
  const playersRead = audience.whisper.length === 0 || audience.whisper.some((user) => !game.users.get(user)?.isGM);
  const isUnseen = playersRead && fields.cast.some(({ id, hidden }) => hidden && id === speaker?.id);
  const isToldToo = declarer?.id && audience.whisper.length > 0 && !audience.blind;
  const data = {
    _id: id,
    type: CARD_TYPE,
    content: contentOf({ ...fields, record, rows, prose, declarer: declarer?.id ?? "" }),
    speaker: alias || !speaker ? { alias } : isUnseen ? { alias: "?" } : speakerOf(speaker),
    flags: result.record.tasks.some(({ kind }) => kind === "initiative") ? { core: { initiativeRoll: true } } : {},
    whisper: isToldToo ? [...new Set([...audience.whisper, declarer.id])] : audience.whisper,
    blind: audience.blind,
    rolls: result.rolls,
    system: {
      ...fields,
      format: FORMAT,
      ruleset: ruleset.profile.id,
      rulesVersion: ruleset.profile.rulesVersion,
      declarer: declarer?.id ?? "",
      prose,
      revision: 1,
      packed: pack({ record, rows, waiting, changeSets }, fields.cast),
    },
  };
  await commit(changeSet, (options) =>
    ChatMessage.implementation.create(data as ChatMessage.CreateData, { ...options, keepId: true }),
  );
}

export async function continueCard(
  ruleset: Ruleset,
  card: Card,
  result: RunResult,
  changeSet: ChangeSet,
  lastAnswer: string,
): Promise<void> {
  const { changeSets, heldRolls } = card.system;
  const state = stateAfter(ruleset, result, [...changeSets, changeSet], castOf(card));
  const rolls = [...rollsOf(card), ...heldRolls, ...result.rolls];
  await commit(changeSet, () => revise(card, { ...state, rolls, answered: true, lastAnswer }));
}

/** A card as it is read, whatever is stored beneath. */
export type CardState = Pick<CardModel, "status" | "stale" | "stamp" | "answered" | "lastAnswer" | "heldRolls"> & {
  /** Added to those that it has. */
  declined: Record<string, string>;
  cast: CastMember[];
  record: FightRecord;
  rows: Row[];
  waiting: Waiting | null;
  changeSets: ChangeSet[];
  /** All but those that are held, as JSON. */
  rolls: string[];
};

/** Every change to a card goes through here. Foundry sends only the stored parts that it alters. */
export function revise(card: Card, changes: Partial<CardState>): Promise<unknown> {
  const { system } = card;
  const {
    cast = castOf(card),
    record = system.record,
    rows = system.rows,
    waiting = system.lastQuestion,
    changeSets = system.changeSets,
    rolls: allRolls = rollsOf(card),
    ...fields
  } = changes;
  const packed = pack({ record, rows, waiting, changeSets }, cast, system.packed);
  const { status = system.status } = fields;
  const isOpen = status === "open";
  const content = contentOf({ status, declarer: system.declarer, prose: system.prose, cast, record, rows });
  const rolls = isOpen ? allRolls.slice(0, Math.max(EARLY_ROLLS, card._source.rolls.length)) : allRolls;
  const lateRolls = asList(allRolls.slice(rolls.length), system.lateRolls);
  const update = { content, rolls, system: { ...fields, cast, packed, lateRolls, revision: system.revision + 1 } };
  return card.update(update as ChatMessage.UpdateData, signed());
}

export function castOf({ system }: Card): CastMember[] {
  return system.toObject().cast as CastMember[];
}

export function rollsOf({ _source, system }: Card): string[] {
  return [...(_source.rolls as string[]), ...entriesOf(system.lateRolls)];
}

/** What a card holds after this run. */
export function stateAfter(
  ruleset: Ruleset,
  result: RunResult,
  changeSets: ChangeSet[],
  formerCast: CastMember[],
  unlisted?: string[],
) {
  const { play, record, waiting, heldRolls } = result;
  const concerned = concernedBy(result, changeSets);
  const newcomers = concerned.filter((id) => !formerCast.some((member) => member.id === id));
  const together = locateAll(concerned, result.fighters);
  const joining = locateAll(newcomers, result.fighters).map((fighter): CastMember => {
    const member = castMember(fighter, together);
    // Whom a deleted combat's tracker showed is known to the players, wherever it stands.
    if (unlisted) return { ...member, hidden: fighter.token?.hidden ?? false, unlisted: unlisted.includes(fighter.id) };
    return { ...member, unlisted: isHiddenInTracker(fighter.id) };
  });
  return {
    status: waiting ? "open" : "done",
    // A standing order is a choice too: its dice have been seen.
    answered: record.answers.some((answer) => "option" in answer),
    stamp: changeSets.at(-1)?.stamp ?? 0,
    cast: [...formerCast, ...joining],
    heldRolls,
    record: waiting ? record : trimmed(ruleset, record, [...concerned, ...(play.facts.bystanders ?? [])], play.rows),
    rows: play.rows,
    waiting,
    changeSets,
  } satisfies Partial<CardState>;
}

/** Those who were named, changed or spoken of. That a turn has passed, or a tally lapsed, concerns nobody. */
function concernedBy({ play, record, waiting }: RunResult, changeSets: ChangeSet[]): string[] {
  const declared = record.tasks.filter(({ kind }) => kind !== "startTurn" && kind !== "endTurn");
  const isAction = declared.some(({ kind }) => kind === "action");
  const counts = ({ kind }: Change) => isAction || (kind !== "round" && kind !== "combat");
  const changed = changeSets.flatMap((one) => partiesTo({ ...one, changes: one.changes.filter(counts) }));
  const told = JSON.stringify([play.rows, waiting]);
  const spokenOf = record.fight.fighters.map(({ id }) => id).filter((id) => told.includes(id));
  return [...new Set([...fightersNamedBy(declared), ...changed, ...spokenOf])];
}
