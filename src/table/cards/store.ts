/** Stores each run of an action on its card, then applies it. */
import type { Audience } from "../../compat.ts";
import { CARD_TYPE, type CastMember, type ChangeSet } from "../../data/card.ts";
import { FORMAT } from "../../data/version.ts";
import type { Card } from "../../documents/chat-message.ts";
import { changesBetween } from "../../rules/engine/changes.ts";
import type { Fight } from "../../rules/engine/fight.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { fightersNamedBy } from "../../rules/engine/task.ts";
import { trimmed } from "../../rules/engine/trim.ts";
import type { RunResult } from "./run.ts";
import { castMember, combatOf, isHiddenInTracker, locateAll, speakerOf } from "../fighters.ts";
import { commit, newChangeSet } from "../changes/journal.ts";
import { fightersChangedBy } from "../changes/parties.ts";
import { planMoves } from "../map/movement.ts";

export interface Heading {
  id: string;
  declarer?: User;
  audience?: Audience;
  /** Shown in the message's header when no single fighter speaks. */
  alias?: string;
  /** Those who were hidden in the tracker of a combat that has been deleted. */
  unlisted?: string[];
}

/** @param movesMade how many of the action's moves earlier change sets have made. */
export function changeSetOf(present: Fight, { play, record, fighters }: RunResult, movesMade = 0): ChangeSet {
  const combat = combatOf([...fightersNamedBy(record.tasks), ...present.fighters.map(({ id }) => id)].slice(0, 2));
  return newChangeSet(changesBetween(present, play.fight), planMoves(play.moves.slice(movesMade)), combat, fighters);
}

export async function openCard(
  ruleset: Ruleset,
  result: RunResult,
  changeSet: ChangeSet,
  heading: Heading,
): Promise<void> {
  const { id, declarer, audience = { whisper: [], blind: false }, alias, unlisted } = heading;
  const system = contentsOf(ruleset, result, [changeSet], [], unlisted);
  const [speaker] = locateAll(fightersNamedBy(result.record.tasks), result.fighters);
  const isToldToo = declarer?.id && audience.whisper.length > 0 && !audience.blind;
  const data = {
    _id: id,
    type: CARD_TYPE,
    // Foundry would draw the rolls into a message that has no markup of its own.
    content: "<div></div>",
    speaker: alias || !speaker ? { alias } : speaker.token?.hidden ? { alias: "?" } : speakerOf(speaker),
    flags: result.record.tasks.some(({ kind }) => kind === "initiative") ? { core: { initiativeRoll: true } } : {},
    whisper: isToldToo ? [...new Set([...audience.whisper, declarer.id])] : audience.whisper,
    blind: audience.blind,
    rolls: result.rolls,
    system: { ...system, format: FORMAT, ruleset: ruleset.profile.id, declarer: declarer?.id ?? "", revision: 1 },
  };
  await commit(changeSet, () => ChatMessage.implementation.create(data as ChatMessage.CreateData, { keepId: true }));
}

export async function continueCard(
  ruleset: Ruleset,
  card: Card,
  result: RunResult,
  changeSet: ChangeSet,
  lastAnswer: string,
): Promise<void> {
  const system = contentsOf(
    ruleset,
    result,
    [...card.system.changeSets, changeSet],
    card.system.toObject().cast as CastMember[],
  );
  const rolls = [...card.toObject().rolls, ...card.system.heldRolls, ...result.rolls];
  await commit(changeSet, () => revise(card, { ...system, answered: true, lastAnswer }, { rolls }));
}

export function revise(card: Card, system: object, rest: object = {}): Promise<unknown> {
  return card.update({ ...rest, system: { ...system, revision: card.system.revision + 1 } });
}

function contentsOf(
  ruleset: Ruleset,
  result: RunResult,
  changeSets: ChangeSet[],
  formerCast: CastMember[],
  unlisted: string[] = [],
) {
  const { play, record, waiting, heldRolls } = result;
  const rows = JSON.stringify(play.rows);
  const mentions = rows + JSON.stringify(waiting);
  const involved = new Set([
    ...fightersNamedBy(record.tasks),
    ...changeSets.flatMap(fightersChangedBy),
    ...record.fight.fighters.map(({ id }) => id).filter((id) => mentions.includes(id)),
  ]);
  const newcomers = [...involved].filter((id) => !formerCast.some((member) => member.id === id));
  const joining = locateAll(newcomers, result.fighters).map((fighter) => ({
    ...castMember(fighter),
    unlisted: unlisted.includes(fighter.id) || isHiddenInTracker(fighter.id),
  }));
  return {
    status: waiting ? "open" : "done",
    // A standing order is a choice too: its dice have been seen.
    answered: record.answers.some((answer) => "option" in answer),
    stamp: changeSets.at(-1)?.stamp,
    cast: [...formerCast, ...joining],
    heldRolls,
    json: {
      record: JSON.stringify(waiting ? record : trimmed(ruleset, record, involved)),
      rows,
      waiting: JSON.stringify(waiting),
      changeSets: JSON.stringify(changeSets),
    },
  };
}
