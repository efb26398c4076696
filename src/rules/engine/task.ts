/** Everything that can happen in a fight, run the same way at the table, in a replay and in a rehearsal. */
import { type Precedence, rankOf } from "./account.ts";
import { type Action, type Declaration, firm, MAX_TARGETS, type Refusal } from "./action.ts";
import { type Fight, type Fighter, fighterOf, fightersOf, findFighter, type Game } from "./fight.ts";
import { breakHolds, type HoldsTask, mindingHolds } from "./holds.ts";
import { intervene, type InterventionTask } from "./intervention.ts";
import { type Message, msg, named } from "./message.ts";
import type { Play } from "./play.ts";
import { isFighting, type Ruleset } from "./ruleset.ts";
import { summarise } from "./summary.ts";
import { performWalk, type WalkTask } from "./walk.ts";

export interface ActionTask {
  kind: "action";
  declaration: Declaration;
  /** It is another fighter's turn. That is allowed, and said. */
  outOfTurn?: boolean;
  /** One of a group attack: it is dropped, and costs nothing, once its targets have fallen. */
  together?: boolean;
}

export type Task =
  | ActionTask
  | InterventionTask
  | HoldsTask
  | WalkTask
  | { kind: "startTurn" | "endTurn" | "sitOut"; fighter: string }
  | { kind: "initiative"; fighters: string[] }
  /** `startFight` and `startRound` only empty the tallies, in case the end of the last one was never played. */
  | { kind: "startFight" | "startRound" | "endRound" | "endFight" };

export function fightersNamedBy(tasks: readonly Task[]): string[] {
  const named = tasks.flatMap((task) => {
    if (task.kind === "action") return [task.declaration.by, ...task.declaration.at];
    if (task.kind === "intervention") return task.fighters.concat(task.opponent ?? []);
    return "fighter" in task ? [task.fighter] : "fighters" in task ? task.fighters : [];
  });
  return [...new Set(named)];
}

export function declarersOf(tasks: readonly Task[]): string[] {
  return tasks.flatMap((task) => (task.kind === "action" ? task.declaration.by : []));
}

export function actionOf<G extends Game>(ruleset: Ruleset<G>, id: string): Action<G> | undefined {
  return ruleset.actions.find((action) => action.id === id);
}

/** Why a declaration is refused, whether or not the GM waives it. */
export function refusalOf<G extends Game>(ruleset: Ruleset<G>, fight: Fight<G>, declared: Declaration): Refusal | null {
  const refuse = (key: string, data = {}) => firm(msg(`Refusal.${key}`, data));
  const action = actionOf(ruleset, declared.do);
  if (!action) return refuse("unknownAction", { action: declared.do });
  if (![declared.by, ...declared.at].every((id) => findFighter(fight, id))) return refuse("fighterGone");
  if (declared.at.length > MAX_TARGETS) return refuse("tooManyTargets", { max: MAX_TARGETS });
  if (action.group === "attack" && declared.at.includes(declared.by)) return refuse("selfTarget");
  const { min, max, repeats } = action.targets(fight, declared);
  if (declared.at.length < min) return refuse("noTarget");
  if (!repeats && new Set(declared.at).size < declared.at.length) return refuse("repeatedTarget");
  const refusal = action.refusal(fight, declared);
  if (refusal || declared.at.length <= max) return refusal;
  return { reason: msg("Refusal.tooManyTargets", { max }), firm: max <= 1 && !repeats };
}

/** The refusal that stands once the GM's override is taken into account. */
export function standingRefusal<G extends Game>(
  ruleset: Ruleset<G>,
  fight: Fight<G>,
  declaration: Declaration,
): Refusal | null {
  const refusal = refusalOf(ruleset, fight, declaration);
  return refusal && (refusal.firm || !declaration.override) ? refusal : null;
}

/** A refused action changes nothing, and sets the fact `refused`. */
export function perform<G extends Game>(ruleset: Ruleset<G>, play: Play<G>, task: Task): void {
  const { fight } = play;
  play.taskStarts.push(play.rows.length);
  switch (task.kind) {
    case "action":
      return act(ruleset, play, task);
    case "intervention":
      return mindingHolds(play, ruleset.holds ?? [], () => intervene(ruleset.interventions ?? [], play, task));
    case "holds":
      return breakHolds(
        play,
        ruleset.holds ?? [],
        (_hold, by, { id }) => id === task.fighter && task.lost.includes(by),
      );
    case "walk":
      return performWalk(ruleset, play, task);
    case "startTurn":
    case "endTurn":
    case "sitOut":
      return ruleset[task.kind]?.(play, fighterOf(fight, task.fighter));
    case "initiative":
      return rollInitiative(ruleset, play, task.fighters);
    case "endRound":
      ruleset.endRound(play);
      return perform(ruleset, play, { kind: "startRound" });
    case "endFight":
      ruleset.endFight(play);
      summarise(ruleset, play);
      return perform(ruleset, play, { kind: "startFight" });
    case "startRound":
      for (const fighter of fight.fighters) fighter.round = {};
      return;
    case "startFight":
      for (const fighter of fight.fighters) Object.assign(fighter, { round: {}, combat: {} });
  }
}

export interface Turn<G extends Game = Game> {
  fighter: Fighter<G>;
  initiative: number;
  precedence?: Precedence;
}

/** By precedence, then the highest initiative; then the ruleset's own figure, players, and ids, as in the tracker. */
export function rollOrder<G extends Game>(ruleset: Ruleset<G>, play: Play<G>, fighters: Fighter<G>[]): Turn<G>[] {
  const tieBreak = ({ fighter }: Turn<G>) => ruleset.profile.tieBreak?.(fighter.sheet) ?? 0;
  const player = ({ fighter }: Turn<G>) => Number(fighter.player);
  const byId = (a: Turn<G>, b: Turn<G>) => (a.fighter.id > b.fighter.id ? 1 : -1);
  const ahead = (a: Turn<G>, b: Turn<G>) => rankOf(b.precedence) - rankOf(a.precedence) || b.initiative - a.initiative;
  return fighters
    .map((fighter): Turn<G> => {
      const precedence = ruleset.precedence?.(play.fight, fighter);
      return { fighter, initiative: ruleset.initiative(play, fighter), ...(precedence && { precedence }) };
    })
    .sort((a, b) => ahead(a, b) || tieBreak(b) - tieBreak(a) || player(b) - player(a) || byId(a, b));
}

function rollInitiative<G extends Game>(ruleset: Ruleset<G>, play: Play<G>, ids: string[]): void {
  play.open(msg("Round.initiative", { round: Math.max(play.fight.round, 1) }));
  const order = rollOrder(ruleset, play, fightersOf(play.fight, ids));
  for (const { fighter, initiative } of order) (play.facts.initiatives ??= {})[fighter.id] = initiative;
  play.conclude(msg("Round.ordered"), "neutral");
  const row = play.rows.at(-1);
  if (row) row.order = order.map((turn) => ({ ...turn, fighter: turn.fighter.id }));
}

function marksOf<G extends Game>(ruleset: Ruleset<G>, fight: Fight<G>, task: ActionTask): Message[] {
  const { declaration, outOfTurn } = task;
  const fields = actionOf(ruleset, declaration.do)?.fields(fight, declaration) ?? [];
  const isWaived = declaration.override && refusalOf(ruleset, fight, declaration);
  return [
    ...(outOfTurn ? [msg("Mark.outOfTurn")] : []),
    ...(isWaived ? [msg("Mark.override")] : []),
    ...fields.flatMap((field) => (field.kind === "toggle" && declaration.options[field.id] && field.mark) || []),
  ];
}

function act<G extends Game>(ruleset: Ruleset<G>, play: Play<G>, task: ActionTask): void {
  const { declaration } = task;
  const { fight } = play;
  if (task.together && !fightersOf(fight, declaration.at).some((target) => isFighting(ruleset, target))) {
    const stopped = msg("Mark.groupStops");
    if (!play.rows.at(-1)?.notes.some(({ key }) => key === stopped.key)) play.note(stopped);
    return;
  }
  // Those who went before on this card may have pushed the target off, or taken the last place beside it.
  const [by, ...targets] = [...new Set([declaration.by, ...declaration.at])].map((id) => findFighter(fight, id));
  for (const target of targets) if (by && target) play.measure(by, target);
  const refusal = standingRefusal(ruleset, fight, declaration);
  play.facts.refused = refusal !== null;
  play.marks = refusal ? [] : marksOf(ruleset, fight, task);
  if (!refusal)
    return mindingHolds(play, ruleset.holds ?? [], () => actionOf(ruleset, declaration.do)?.run(play, declaration));
  play.open(msg("Refusal.title", { name: named({ id: declaration.by }) }));
  play.conclude(refusal.reason, "neutral");
}
