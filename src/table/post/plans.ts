/** A plan is a fighter's next turn, written ahead. Its author keeps it, and the writer notes on the combat what came of it. */
import * as v from "valibot";
import { findCard } from "../../documents/chat-message.ts";
import { ledgerOf, passOf, restartsOf } from "../../documents/ledger.ts";
import { SYSTEM_ID } from "../../paths.ts";
import { MAX_ACTIONS } from "../../rules/engine/draft.ts";
import { type Message, msg } from "../../rules/engine/message.ts";
import { fighterIdOfCombatant, mayControl } from "../fighters.ts";
import { audience, declaration, fighter, id, listOf, word } from "../writer/shapes.ts";
import { UserList } from "./user-flags.ts";

export const MAX_PROSE = 1000;
export const UNDONE = msg("Plan.undone");

const STEP = v.omit(declaration, ["by"]);

export const PLAN = v.strictObject({
  id,
  combat: id,
  combatant: id,
  /** Of the plans that several users have written for one combatant, the highest counts. */
  version: v.pipe(v.number(), v.finite()),
  /** In order. With neither steps nor text, it withdraws those before it. */
  steps: listOf(STEP, MAX_ACTIONS, "Plan.tooManySteps"),
  text: v.pipe(v.string(), v.maxLength(MAX_PROSE, "Plan.tooLong")),
  /** The fighter may first walk up to a target that is out of reach. */
  approach: v.boolean(),
  /** Those around that had already fallen. An attack on another that falls is not what was meant. */
  fallen: listOf(fighter),
  /** The fighter's own turn, when it was written in one that had been played. It is for the next. */
  after: word,
  audience,
});

export type Plan = v.InferOutput<typeof PLAN>;
export type Step = Plan["steps"][number];

export const plans = new UserList("plans", PLAN);

export interface Progress {
  /** A copy, since its author may write the next while this one is played. */
  plan: Plan;
  author: string;
  turn: string;
  /** The ids of its cards, drawn beforehand so that a new writer finds those that were played: one for each step. */
  cards: string[];
  walkCard: string;
  /** How many steps are behind it. This and `walked` outlast the chat log. */
  done: number;
  walked: boolean;
  /** Why the next step could not be played. */
  refusal?: Message;
}

export function progressPath(combatant: Combatant): string {
  return `flags.${SYSTEM_ID}.plans.${combatant.id}`;
}

export function progressOf(combatant: Combatant): Progress | undefined {
  const stored: unknown = foundry.utils.getProperty(combatant.parent ?? {}, progressPath(combatant));
  return typeof stored === "string" ? (JSON.parse(stored) as Progress) : undefined;
}

/** Names the round and the pass at which the tracker stands. A combatant has one turn in each. */
export function turnOf(combat: Combat): string {
  return [restartsOf(combat), combat.round, passOf(combat)].join();
}

/** Its turn has been begun by the writer, and is not over. */
export function isTurnOf(combatant: Combatant): boolean {
  const combat = combatant.parent as Combat;
  const { round, current } = ledgerOf(combat);
  return combat.combatant === combatant && current === combatant.id && round === combat.round;
}

export function hasBegun({ done, walked }: Progress): boolean {
  return done > 0 || walked;
}

export function isUndone({ cards, walkCard }: Progress): boolean {
  return [walkCard, ...cards].some((card) => findCard(card)?.system.stands === false);
}

/** The plan that is being played in this turn, or has been. */
export function playedNow(combatant: Combatant): Progress | undefined {
  const progress = progressOf(combatant);
  const isNow = progress?.turn === turnOf(combatant.parent as Combat);
  return isNow && !progress.refusal && !isUndone(progress) ? progress : undefined;
}

/** The latest that an owner or a GM has written for it, even one that withdraws. */
export function lastWritten(combatant: Combatant): { plan: Plan; author: User } | undefined {
  const isFor = (plan: Plan) => plan.combatant === combatant.id && plan.combat === combatant.parent?.id;
  const mayWrite = (author: User) => {
    const fighter = fighterIdOfCombatant(combatant);
    return fighter && mayControl(author, fighter);
  };
  return game.users.contents
    .flatMap((author) => plans.of(author).flatMap((plan) => (isFor(plan) && mayWrite(author) ? { plan, author } : [])))
    .sort((a, b) => a.plan.version - b.plan.version || a.author.role - b.author.role)
    .at(-1);
}

export interface Pending {
  plan: Plan;
  author: User;
  /** Given once the writer has tried it. */
  progress?: Progress;
  setback?: Message;
}

/** What has yet to be played. A plan that was refused or undone stays until it is changed, and so keeps its prose. */
export function pendingPlan(combatant: Combatant): Pending | undefined {
  const written = lastWritten(combatant);
  if (!written || (written.plan.steps.length === 0 && !written.plan.text)) return undefined;
  const progress = progressOf(combatant);
  if (progress?.plan.id !== written.plan.id || progress.author !== written.author.id) return written;
  if (isUndone(progress)) return { ...written, progress, setback: UNDONE };
  const { plan, done, refusal } = progress;
  const left = { ...plan, steps: plan.steps.slice(done), text: hasBegun(progress) ? "" : plan.text };
  return refusal && { ...written, plan: left, progress, setback: refusal };
}
