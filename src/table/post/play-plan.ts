/** The writer's side of a plan: plays it, a card at a time, when its fighter's turn has come. */
import { updatePaths } from "../../compat.ts";
import { findCard } from "../../documents/chat-message.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import type { Declaration } from "../../rules/engine/action.ts";
import { misfitAmong } from "../../rules/engine/field.ts";
import { type Fight, findFighter, isSame } from "../../rules/engine/fight.ts";
import { type Message, msg, named } from "../../rules/engine/message.ts";
import { isFighting, type Ruleset } from "../../rules/engine/ruleset.ts";
import { actionOf, standingRefusal } from "../../rules/engine/task.ts";
import { activeProfile } from "../../settings.ts";
import { checkRights, declareActions, withGms, withKnownOptions } from "../cards/declare.ts";
import { runRecord } from "../cards/run.ts";
import { type Heading, openCard } from "../cards/store.ts";
import { newChangeSet } from "../changes/journal.ts";
import { fighterIdOfCombatant, isKeptFromPlayers, locate } from "../fighters.ts";
import { walk } from "../map/walk.ts";
import { decline, Declined, reasonAgainst } from "../writer/intent.ts";
import { signed } from "../writer/signature.ts";
import { hasHadItsTurn, needsWalk, presentFor, walkFor } from "./foresight.ts";
import {
  hasBegun,
  isUndone,
  lastWritten,
  type Pending,
  pendingPlan,
  playedNow,
  type Progress,
  progressOf,
  progressPath,
  turnOf,
  UNDONE,
} from "./plans.ts";

export type PlanOutcome =
  /** There is no plan for this turn. */
  | { kind: "none" }
  /** One step of it has been played, whose card may be open. Ask again once that is closed. */
  | { kind: "used" }
  /** All of it has been played in this turn, which can end. */
  | { kind: "over" }
  /** The fight waits for another plan. Its author and the GM are shown why. */
  | { kind: "impossible"; reason: Message };

/** Call it within a job of the writer's queue. It is safe to call again. */
export async function playPlan(combatant: Combatant): Promise<PlanOutcome> {
  const ruleset = await loadRuleset(activeProfile().id);
  const progress = playedNow(combatant) ?? dueNow(ruleset, combatant);
  if (!progress) return { kind: "none" };
  if (isUndone(progress)) return { kind: "impossible", reason: UNDONE };

  // Noted before its first card, so that from here on a new plan is for the next turn.
  const before = await note(combatant, caughtUp(progress));
  const reason = await reasonAgainst(() => playStep(ruleset, combatant, before));
  const after = { ...caughtUp(before), refusal: undefined };
  // With the next turn's plan already written, nobody means to come back to this one.
  const isLeft = hasBegun(before) && lastWritten(combatant)?.plan.id !== before.plan.id;
  if (reason && !isLeft) {
    await note(combatant, { ...after, refusal: reason });
    return { kind: "impossible", reason };
  }
  const isOver = after.done === before.done && after.walked === before.walked;
  await note(combatant, isOver ? { ...after, done: after.cards.length } : after);
  return { kind: isOver ? "over" : "used" };
}

/** One who has lost its turn, or has played it by hand, keeps its plan for the next. */
function dueNow(ruleset: Ruleset, combatant: Combatant): Progress | undefined {
  const [pending, turn] = [pendingPlan(combatant), turnOf(combatant.parent as Combat)];
  if (!pending || pending.plan.after === turn) return undefined;
  if (pending.plan.steps.length > 0 && hasHadItsTurn(ruleset, combatant)) return undefined;
  const progress = pending.progress ?? begin(pending, turn);
  return progress.turn === turn ? progress : undefined;
}

function begin({ plan, author }: Pending, turn: string): Progress {
  const newId = () => foundry.utils.randomID();
  const cards = Array.from({ length: Math.max(plan.steps.length, 1) }, newId);
  return { plan, author: String(author.id), turn, cards, walkCard: newId(), done: 0, walked: false };
}

/** A card is stored before it is noted, and its writer may leave in between. */
function caughtUp(progress: Progress): Progress {
  const { cards, walkCard, done, walked } = progress;
  const isPlayed = (card: string) => findCard(card) !== undefined;
  return { ...progress, done: Math.max(done, cards.findLastIndex(isPlayed) + 1), walked: walked || isPlayed(walkCard) };
}

async function note(combatant: Combatant, progress: Progress): Promise<Progress> {
  if (!isSame(progress, progressOf(combatant)))
    await updatePaths(combatant.parent as Combat, { [progressPath(combatant)]: JSON.stringify(progress) }, signed());
  return progress;
}

/** Opens one card with the rights of the plan's author, or none when the turn is over. */
async function playStep(ruleset: Ruleset, combatant: Combatant, progress: Progress): Promise<void> {
  const { plan, cards, done, walked } = progress;
  if (done === cards.length) return;
  const declarer = game.users.get(progress.author) ?? decline("notOwner");
  const by = fighterIdOfCombatant(combatant) ?? refuse("Refusal.fighterGone");
  const headingFor = (id = ""): Heading => {
    if (game.messages.has(id)) decline("cardTaken");
    return { id, declarer, audience: withGms(plan.audience), prose: hasBegun(progress) ? "" : plan.text };
  };
  const left = plan.steps.slice(done).map((step) => withKnownOptions(ruleset, { ...step, by }));
  const fight = presentFor(ruleset, by, left);
  if (left.length === 0) return speak(ruleset, fight, combatant, headingFor(cards[0]));
  checkRights(ruleset, left, declarer);

  const fallenIn = (declaration: Declaration) =>
    fallenTargets(ruleset, fight, declaration).filter((id) => !plan.fallen.includes(id));
  const [fallen] = left.flatMap(fallenIn);
  if (fallen && done === 0) refuse("Plan.targetFallen", { name: { fighter: fallen } });
  // What was to follow a blow that has felled its target is passed over.
  const declaration = left.find((one) => fallenIn(one).length === 0);
  if (!declaration) return;

  const isSpent = fight.fighters.some((one) => one.id === by && ruleset.tactic.isSpent(fight, one));
  if (hasBegun(progress) && isSpent && standingRefusal(ruleset, fight, declaration)) return;
  checkWeapon(ruleset, fight, declaration);
  if (plan.approach && needsWalk(ruleset, fight, declaration)) {
    if (walked) return;
    if (await walkUp(ruleset, fight, declaration, headingFor(progress.walkCard))) return;
  }
  const { id: card, prose } = headingFor(cards[done + left.indexOf(declaration)]);
  await declareActions(
    { kind: "declare", card, declarations: [declaration], audience: plan.audience },
    declarer,
    prose,
  );
}

function refuse(...words: Parameters<typeof msg>): never {
  throw new Declined(msg(...words));
}

function fallenTargets(ruleset: Ruleset, fight: Fight, { do: action, at }: Declaration): string[] {
  const hasFallen = (id: string) => {
    const target = findFighter(fight, id);
    return target !== undefined && !isFighting(ruleset, target);
  };
  return actionOf(ruleset, action)?.group === "attack" ? at.filter(hasFallen) : [];
}

/** The check of an intent would only give the weapon's id. */
function checkWeapon(ruleset: Ruleset, fight: Fight, declaration: Declaration): void {
  const isKnown = [declaration.by, ...declaration.at].every((id) => findFighter(fight, id));
  const fields = (isKnown && actionOf(ruleset, declaration.do)?.fields(fight, declaration)) || [];
  if (misfitAmong(fields, declaration.options)?.id === "with")
    refuse("Plan.weaponGone", { name: named({ id: declaration.by }) });
}

/** @returns false when the rules let it take no step. */
async function walkUp(ruleset: Ruleset, fight: Fight, declaration: Declaration, heading: Heading): Promise<boolean> {
  const wanted = walkFor(ruleset, fight, declaration);
  const [walker, target] = [locate(declaration.by), locate(wanted?.other ?? "")];
  if (!wanted || !walker || !target) return false;
  if (!heading.declarer?.isGM && walker.token?.locked) decline("lockedToken", { name: named(walker) });
  // The way that it takes would show the players where an unseen enemy stands.
  if (!heading.declarer?.isGM && isKeptFromPlayers(target)) refuse("Refusal.fighterGone");
  await walk(wanted, heading);
  return findCard(heading.id) ? true : refuse("Plan.noWay", { name: named(walker), target: named(target) });
}

async function speak(ruleset: Ruleset, fight: Fight, combatant: Combatant, heading: Heading): Promise<void> {
  const result = await runRecord(ruleset, { fight, tasks: [], answers: [] }, fight);
  const [speaker] = result.fighters;
  if (!speaker) refuse("Refusal.fighterGone");
  result.play.open(msg("Plan.noAction", { name: named(speaker) }));
  await openCard(ruleset, result, newChangeSet([], [], combatant.parent as Combat), {
    ...heading,
    alias: speaker.name,
  });
}
