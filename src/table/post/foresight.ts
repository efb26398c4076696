/** What can be known of a planned turn before it comes. */
import type { Declaration } from "../../rules/engine/action.ts";
import { clone, distance, type Fight, fighterOf, findFighter, setDistance } from "../../rules/engine/fight.ts";
import { resume } from "../../rules/engine/record.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import type { Walk } from "../../rules/engine/tactic.ts";
import { refusalOf } from "../../rules/engine/task.ts";
import { fighterIdOfCombatant } from "../fighters.ts";
import { hasNothingLeft } from "../play-on/spent.ts";
import { snapshot } from "../snapshot.ts";
import { isTurnOf, playedNow } from "./plans.ts";

/** Toe to toe, in metres. */
const BESIDE = 1;

/** The tracker is still on its turn, but that has been played or lost, so that a plan is for the one after. */
export function hasHadItsTurn(ruleset: Ruleset, combatant: Combatant): boolean {
  if (!isTurnOf(combatant)) return false;
  const fighter = fighterIdOfCombatant(combatant) ?? "";
  return playedNow(combatant) !== undefined || hasNothingLeft(ruleset, combatant.parent as Combat, fighter);
}

export function presentFor({ profile }: Ruleset, by: string, steps: readonly { at: string[] }[]): Fight {
  const targets = steps.flatMap(({ at }) => at);
  return snapshot(profile, [by, ...new Set(targets)], { neighbours: true, attackers: [by], finders: [by] });
}

/** The fight as the fighter will find it, if nobody else does anything. Each step is played as far as its first die. */
export function foreseen(ruleset: Ruleset, present: Fight, combatant: Combatant, before: Declaration[]): Fight {
  let fight = { ...clone(present), round: present.round || 1 };
  const fighter = findFighter(fight, fighterIdOfCombatant(combatant));
  if (fighter && (!isTurnOf(combatant) || hasHadItsTurn(ruleset, combatant))) fighter.round = {};
  for (const declaration of before)
    fight = resume(ruleset, { fight, tasks: [{ kind: "action", declaration }], answers: [] }).play.fight;
  return fight;
}

/** It is refused, and would not be if the fighter stood beside its first target. */
export function needsWalk(ruleset: Ruleset, fight: Fight, declaration: Declaration): boolean {
  const { by, at } = declaration;
  if (!at[0] || distance(fight, by, at[0]) <= BESIDE || !refusalOf(ruleset, fight, declaration)) return false;
  const beside = { ...fight, distances: clone(fight.distances), cutOff: {}, walledOff: {} };
  setDistance(beside, by, at[0], BESIDE);
  return refusalOf(ruleset, beside, declaration) === null;
}

/** As far towards its first target as the rules let it go now, if they do. */
export function walkFor(ruleset: Ruleset, fight: Fight, { by, at: [other] }: Declaration): Walk | undefined {
  const metres = ruleset.tactic.stride(fight, fighterOf(fight, by), "toward");
  return other && metres > 0 ? { by, walk: "toward", other, metres, apart: 0 } : undefined;
}
