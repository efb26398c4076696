/** Takes back a turn and all that the tracker has played since, the newest first, and gives that turn again. */
import type { ChangeSet } from "../../data/card.ts";
import { playableCards } from "../../documents/chat-message.ts";
import { type Initiatives, precedenceOf, type Precedences } from "../../documents/combatant.ts";
import { BEHIND, ledgerOf, ledgerUpdate, passesBehind } from "../../documents/ledger.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { type Change, changesBetween } from "../../rules/engine/changes.ts";
import { clone } from "../../rules/engine/fight.ts";
import { type Message, msg } from "../../rules/engine/message.ts";
import { reverse } from "../../rules/engine/undo.ts";
import { activeProfile } from "../../settings.ts";
import { assertNothingInTheWay } from "../cards/in-the-way.ts";
import { takeBack } from "../cards/undo.ts";
import { commit, newChangeSet } from "../changes/journal.ts";
import { changesByActor, current, partiesTo } from "../changes/parties.ts";
import { locate } from "../fighters.ts";
import { stopPlayOn } from "../play-on/switch.ts";
import { snapshot } from "../snapshot.ts";
import { decline, Declined, type IntentOf } from "../writer/intent.ts";
import { signed } from "../writer/signature.ts";
import { combatFor } from "./combat-for.ts";
import { cardsSince, openingOf, type PastEvent, pastEvents, pastTurns } from "./history.ts";
import { reordered } from "./initiative.ts";

/** @param began says which turn, so that an intent that comes twice goes no further back. */
export async function undoTurn(
  { combat: id, began }: IntentOf<"undoTurn">,
  sender: User,
): Promise<Message | undefined> {
  if (!sender.isGM) decline("gmOnly");
  const combat = combatFor(id);
  await stopPlayOn(combat);
  if (ledgerOf(combat).undoing === null) {
    const isKnown = combat.started && [...pastTurns(combat)].some((turn) => turn.began === began);
    if (!isKnown) decline("noTurnToUndo");
    const [ruleset, cards] = [await loadRuleset(activeProfile().id), cardsSince(combat, began)];
    for (const card of cards) assertNothingInTheWay(ruleset, card, sender, cards);
    const rewinds = ledgerOf(combat).rewinds + 1;
    await combat.update(ledgerUpdate(combat, { undoing: began, rewinds }), signed());
  }
  return finishUndoing(combat);
}

/**
 * It takes several writes, so the ledger notes it first, and any writer finishes it before it plays a round.
 * @returns a notice when something could not be restored.
 */
export async function finishUndoing(combat: Combat): Promise<Message | undefined> {
  const began = ledgerOf(combat).undoing ?? Infinity;
  let notice: Message | undefined;
  try {
    for (;;) {
      const [[card], [event]] = [cardsSince(combat, began), pastEvents(combat)];
      const isEventDue = event !== undefined && event.stamp > began;
      if (isEventDue && !(card && openingOf(card) >= event.stamp)) await goBackBefore(combat, event);
      else if (card) notice = (await takeBack(card)) ?? notice;
      else return notice;
    }
  } finally {
    // After a failure, the fight goes on from as far back as it got.
    await bringTrackerBack(combat);
  }
}

async function bringTrackerBack(combat: Combat): Promise<void> {
  const { round, current, turn } = ledgerOf(combat);
  const place = combat.turns.findIndex(({ id }) => id === current);
  const tracker = { round, turn: place < 0 ? Math.max(0, Math.min(turn, combat.turns.length - 1)) : place };
  const behind = passesBehind(combat) > 0 && { [BEHIND]: 0 };
  await combat.update({ ...tracker, ...behind, ...ledgerUpdate(combat, { undoing: null }) }, signed());
}

async function goBackBefore(combat: Combat, event: PastEvent): Promise<void> {
  const ticks = ledgerOf(combat).ticks.filter(({ changeSet }) => changeSet.stamp < event.stamp);
  const changeSet = event.changeSet && (await reversalOf(combat, event.changeSet));
  const ledger = ledgerUpdate(combat, { ...event.ledger, ticks, ...(changeSet && { changeSet }) });
  const store = (options: object) => combat.update({ ...formerOrder(combat, event), ...ledger }, options);
  if (changeSet) await commit(changeSet, store);
  else if (!(await store(signed()))) throw new Declined(msg("PlayOn.trackerStuck"));
}

async function reversalOf(combat: Combat, made: ChangeSet): Promise<ChangeSet> {
  const ruleset = await loadRuleset(activeProfile().id);
  const moment = { combat: made.combat, round: made.round };
  const changes = current(made).changes.filter((change) => !wasTakenBack(change, made.stamp));
  const present = snapshot(ruleset.profile, [], { also: partiesTo({ changes, moves: [] }), moment });
  const restored = clone(present);
  reverse(ruleset, restored, changes);
  return { ...newChangeSet(changesBetween(present, restored), [], combat), ...moment };
}

/** The stun that a turn ended must not come back if its blow has been undone since. */
function wasTakenBack(change: Change, stamp: number): boolean {
  if (change.kind !== "effect") return false;
  const actor = locate(change.fighter)?.actor;
  const isSame = (other: Change) =>
    other.kind === "effect" && other.key === change.key && locate(other.fighter)?.actor === actor;
  return playableCards()
    .filter((card) => !card.system.stands && card.system.stamp > stamp && openingOf(card) < stamp)
    .some(({ system }) => system.changeSets.flatMap(changesByActor).some(isSame));
}

/** Update data. Those who have joined since keep their initiative. */
function formerOrder(combat: Combat, { order }: PastEvent): object {
  const [initiatives, precedences]: [Initiatives, Precedences] = [new Map(), new Map()];
  for (const combatant of combat.turns) {
    const [initiative, precedence] = order[String(combatant.id)] ?? [];
    if (initiative === undefined) continue;
    if (initiative === combatant.initiative && precedence === precedenceOf(combatant)) continue;
    initiatives.set(combatant, initiative);
    precedences.set(combatant, precedence);
  }
  return initiatives.size > 0 ? reordered(combat, initiatives, "same", precedences) : {};
}
