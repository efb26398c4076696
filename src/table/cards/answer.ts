/** Takes an answer to a card's question, against the world as it is now. */
import type { Waiting } from "../../data/card.ts";
import { FORMAT } from "../../data/version.ts";
import { type Card, findCard } from "../../documents/chat-message.ts";
import type { FieldValues } from "../../rules/engine/field.ts";
import { type Fight, isSame } from "../../rules/engine/fight.ts";
import { declarationIn } from "../../rules/engine/granted-turn.ts";
import { type Answer, type GrantedTurn, isOpen, WHO } from "../../rules/engine/question.ts";
import { type FightRecord, storedAnswer } from "../../rules/engine/record.ts";
import { during, type Ruleset } from "../../rules/engine/ruleset.ts";
import { declarersOf, fightersNamedBy } from "../../rules/engine/task.ts";
import { withNeededDistances } from "../../rules/engine/trim.ts";
import { msg } from "../../rules/engine/message.ts";
import { mayAnswer } from "./asked.ts";
import { continueCard, changeSetOf, revise } from "./store.ts";
import { refusalFor } from "./declare.ts";
import { typedFaces } from "./real-dice.ts";
import { reopen } from "./reopen.ts";
import { Run, waitingOn } from "./run.ts";
import { combatOf } from "../fighters.ts";
import { afterMoves } from "../map/movement.ts";
import { checkFields, decline, Declined, type IntentOf } from "../writer/intent.ts";
import { asOfItsRound, withoutSpending } from "../rounds/late.ts";
import { roundOf, snapshot } from "../snapshot.ts";

export function cardFor(id: string): Card {
  const card = findCard(id) ?? decline("cardGone");
  return card.system.format > FORMAT ? decline("newerCard") : card;
}

export async function answerCard(intent: IntentOf<"answer">, sender: User): Promise<void> {
  const { revision, option, fields } = intent;
  const card = cardFor(intent.card);
  const signature = [sender.id, revision, option, fields?.[WHO] ?? []].flat().join(" ");
  if (card.system.stands && signature === card.system.lastAnswer) return;
  await carryOn(card, questionFor(intent, sender), { option, fields }, signature);
}

/** The question that an answer is for, if it is still asked, and of this user. */
export function questionFor({ card: id, revision, fields }: IntentOf<"answer">, sender: User): Waiting {
  const card = cardFor(id);
  const { waiting, stands } = card.system;
  const who = fields?.[WHO];
  if (card.system.stale && stands) decline("staleCard");
  // A question put to several stands for each of them, whoever else has answered since.
  const fighter = waiting?.among && who !== undefined ? String(who) : undefined;
  const isAsked = fighter ? waiting?.among?.some((one) => one.fighter === fighter) : revision === card.system.revision;
  if (!waiting || !isAsked) decline(stands ? "answered" : "cardClosed");
  if (!mayAnswer(sender, { forGm: waiting.forGm, fighter: fighter || waiting.fighter }))
    decline(waiting.forGm ? "gmOnly" : "notOwner");
  if (fields?.override && !sender.isGM) decline("gmOnly");
  return waiting;
}

/** The fighters of a record as they are now. */
export function presentOf(ruleset: Ruleset, { fight, tasks }: FightRecord): Fight {
  const everyone = fight.fighters.map(({ id }) => id);
  const named = fightersNamedBy(tasks);
  const present =
    tasks[0]?.kind === "intervention"
      ? unmeasured(ruleset, everyone)
      : snapshot(ruleset.profile, named.length > 0 ? named : everyone, {
          also: everyone,
          attackers: declarersOf(tasks),
        });
  return withNeededDistances(present, tasks);
}

/** No distance matters to an intervention, which may reach too many fighters to measure every pair. */
export function unmeasured({ profile }: Ruleset, ids: readonly string[]): Fight {
  return { ...snapshot(profile, [], { also: ids }), round: roundOf(combatOf(ids)) };
}

/** @param answer null when nobody is left to answer. */
export async function carryOn(card: Card, waiting: Waiting, answer: Answer | null, signature = ""): Promise<void> {
  const { ruleset, replay, paused } = (await reopen(card)) ?? decline("staleCard");
  const present = asOfItsRound(card, presentOf(ruleset, replay.record), paused.fight);
  if (!isSame(present, paused.fight)) replay.add({ present });

  const { play, need } = replay.advance();
  const asked = need && "question" in need ? need.question : undefined;
  // Left with a single option, the question has answered itself and the action has gone on.
  const question = asked?.id === waiting.id && play.rows.length === paused.rows.length ? asked : undefined;
  if (question && answer) {
    const { option, fields = {} } = answer;
    if (!isOpen(question, option)) {
      await revise(card, { waiting: { ...waiting, ...waitingOn(question, waiting.veiledFrom) } });
      throw new Declined(question.options.find(({ id }) => id === option)?.refusal ?? msg("Table.noSuchOption"));
    }
    const turn = option === question.turn?.option ? question.turn : undefined;
    if (turn) checkTurn(during(ruleset, turn), play.fight, question.fighter, turn, fields);
    else checkFields(question.fields ?? [], fields);
    replay.add(storedAnswer(question, answer));
  }
  const run = new Run(replay, present, { standing: (moves) => afterMoves(moves.slice(paused.moves.length)) });
  if (waiting.dice && need && "die" in need) await run.giveDie(need.die, play, answer && typedFaces(need.die, answer));
  const result = await run.toItsEnd();
  const changeSet = withoutSpending(card, changeSetOf(present, result, paused.moves.length));
  await continueCard(ruleset, card, result, changeSet, signature);
}

/** The action of a granted turn is checked like any that is declared. */
function checkTurn(ruleset: Ruleset, fight: Fight, by: string, turn: GrantedTurn, fields: FieldValues): void {
  const declaration = declarationIn(fight, by, turn, ruleset.actions, fields);
  const refusal = refusalFor(ruleset, fight, declaration);
  if (refusal) throw new Declined(refusal);
}
