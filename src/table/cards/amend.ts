/** The GM changes a die: its card is played again, and the world moves by the difference. */
import type { ChangeSet, TokenMove } from "../../data/card.ts";
import { rollFor } from "../../dice/rolls.ts";
import type { Card } from "../../documents/chat-message.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { Amendment, historyOf, type PastRoll } from "../../rules/engine/amendment.ts";
import { type Change, changesBetween } from "../../rules/engine/changes.ts";
import { sidesOf } from "../../rules/engine/dice.ts";
import { whyImpossible } from "../../rules/engine/faces.ts";
import { clone, isSame } from "../../rules/engine/fight.ts";
import type { Message } from "../../rules/engine/message.ts";
import { replaceChanges } from "../../rules/engine/net-changes.ts";
import type { Move } from "../../rules/engine/play.ts";
import { Replay } from "../../rules/engine/record.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { fightersNamedBy } from "../../rules/engine/task.ts";
import { commit, newChangeSet } from "../changes/journal.ts";
import { partiesTo } from "../changes/parties.ts";
import { combatOf, locate } from "../fighters.ts";
import { placeDrops } from "../map/lying.ts";
import { afterMoves, type Moved, tokenMovesOf } from "../map/movement.ts";
import { isPresent } from "../rounds/progress.ts";
import { snapshot } from "../snapshot.ts";
import { decline, Declined, type IntentOf } from "../writer/intent.ts";
import { cardFor, presentOf } from "./answer.ts";
import { assertNothingInTheWay } from "./in-the-way.ts";
import { Run } from "./run.ts";
import { castOf, revise, stateAfter } from "./store.ts";
import { changesInForce, inForceInstead, movesBack } from "./undo.ts";

export async function amendCard(intent: IntentOf<"amend">, sender: User): Promise<void> {
  const { die, nth, faces: given } = intent;
  if (!sender.isGM) decline("gmOnly");
  const card = cardFor(intent.card);
  const ruleset = await amendableUnder(card, sender);
  if (intent.revision !== card.system.revision) decline("cardMoved");

  const history = historyOf(ruleset, card.system.record);
  const roll = history.rolls.filter(({ name }) => name === die)[nth] ?? decline("noSuchDie", { die, nth });
  const wanted = Array.isArray(given) ? given : roll.faces.map(() => given ?? null);
  const faces = await facesFor(roll, wanted);

  const { changeSets } = card.system;
  const combat = combatOf(fightersNamedBy(history.record.tasks)) ?? game.combats.get(changeSets[0]?.combat ?? "");
  const present = presentOf(ruleset, history.record);
  const former = changesInForce(card);
  const { moves } = history.play;
  // The allowances of another round are not the ones that this card drew on.
  const now =
    changeSets[0] && isPresent(changeSets[0], combat) ? { world: present, changes: former, moves } : undefined;
  const index = history.rolls.indexOf(roll);
  const amendment = new Amendment(ruleset, history, index, faces, now);
  const standing = (latter: readonly Move[]) => standingAfter(changeSets, moves, latter);
  const thrown = wanted.includes(null) ? index : undefined;
  const run = new Run(new Replay(ruleset, amendment.start), present, { memory: amendment, standing, thrown });
  const result = await run.toItsEnd();

  const { play } = result;
  const difference = differenceOf(ruleset, former, inForceInstead(card, amendment.changesIn(play)));
  const changes = placeDrops(difference, play, play.moves.length);
  const changeSet = { ...newChangeSet(changes, tokenMovesOf(standing(play.moves)), combat), amends: true };
  const state = stateAfter(ruleset, result, [...changeSets, changeSet], castOf(card));
  await commit(changeSet, () => revise(card, { ...state, rolls: result.rolls, answered: true, lastAnswer: "" }));
}

/** @returns why no die of this card can be changed, or null. */
export async function whyNotAmendable(card: Card): Promise<Message | null> {
  try {
    await amendableUnder(card, game.user);
    return null;
  } catch (error) {
    if (error instanceof Declined) return error.reason;
    throw error;
  }
}

async function amendableUnder(card: Card, sender: User): Promise<Ruleset> {
  const { stands, rows, hasPresentRules, stale } = card.system;
  if (!stands) decline("cardClosed");
  if (rows.some(({ order }) => order)) decline("initiativeDie");
  if (!hasPresentRules || stale) decline("otherRules");
  const ruleset = await loadRuleset(card.system.ruleset);
  assertNothingInTheWay(ruleset, card, sender);
  return ruleset;
}

/** @param wanted null for each die that is to be rolled again. */
async function facesFor(roll: PastRoll, wanted: (number | null)[]): Promise<number[]> {
  const impossible = whyImpossible(
    roll.dice,
    wanted.map((face) => face ?? 1),
  );
  if (impossible) throw new Declined(impossible);
  const again = sidesOf(roll.dice).filter((_, place) => wanted[place] === null);
  const groups = again.map((sides) => ({ count: 1, sides, sign: 1 as const }));
  const { faces } = await rollFor({ ...roll, dice: { ...roll.dice, groups } });
  return wanted.map((face) => face ?? faces.shift() ?? 0);
}

/** What takes the world, as it is now, from the one outcome to the other. */
function differenceOf(ruleset: Ruleset, former: Change[], latter: Change[]): Change[] {
  const world = snapshot(ruleset.profile, [], { also: partiesTo({ changes: [...former, ...latter], moves: [] }) });
  const moved = clone(world);
  replaceChanges(ruleset, moved, former, latter);
  return changesBetween(world, moved);
}

/** A token whose moves are no longer the same goes back, and makes the new ones. One that has since walked off stays. */
function standingAfter(changeSets: ChangeSet[], former: readonly Move[], latter: readonly Move[]): Moved {
  const of = (moves: readonly Move[], fighter: string) => moves.filter(({ who }) => who === fighter);
  const differs = (fighter: string) => !isSame(of(former, fighter), of(latter, fighter));
  const made = changeSets.map((set) => ({ ...set, moves: set.moves.filter(({ fighter }) => differs(fighter)) }));
  const back = movesBack(made);
  const hasWalkedOff = (who: string) =>
    of(former, who).length > 0 &&
    made.some(({ moves }) => moves.some(({ fighter }) => fighter === who)) &&
    !back.some(({ fighter }) => fighter === who);
  return afterMoves(
    latter.filter(({ who }) => differs(who) && !hasWalkedOff(who)),
    bodiesAfter(back),
  );
}

function bodiesAfter(moves: TokenMove[]): Moved {
  const bodies = moves.flatMap(({ fighter, to }) => {
    const token = locate(fighter)?.token;
    return token ? { token, ...to } : [];
  });
  return new Map(bodies.map((body) => [body.token, body]));
}
