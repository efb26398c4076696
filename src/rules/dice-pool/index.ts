import { has } from "../engine/fighter.ts";
import type { Readout, Ruleset } from "../engine/ruleset.ts";
import { sumOf } from "../engine/terms.ts";
import { armsOf } from "./arms.ts";
import { attack, snare } from "./attacks.ts";
import { impactOf, modifiers, poolLeft, poolSize, settle, trackOf } from "./fighter.ts";
import { interventions } from "./interventions.ts";
import { SNARE } from "./melee.ts";
import { msg } from "./messages.ts";
import { breakFree, rangedHit, stand } from "./other-actions.ts";
import { cannotAct, sitOut } from "./pass.ts";
import { profile } from "./profile.ts";
import { endFight, endRound, endTurn, initiative, initiativeTerms, PASS_COST, startTurn } from "./round.ts";
import { likely, tactic } from "./tactics.ts";
import type { DicePool, Fight, Fighter } from "./types.ts";

function readouts(_fight: Fight, fighter: Fighter): Readout[] {
  const [arms, penalties, reaction] = [armsOf(fighter), modifiers(fighter), initiativeTerms(fighter)];
  return [
    { label: msg("Term.pool"), value: `${poolLeft(fighter)} / ${poolSize(fighter)}` },
    {
      label: msg("Readout.initiative"),
      value: `${sumOf(reaction)} + ${fighter.sheet.initiativeDice}d6`,
      terms: reaction,
    },
    { label: msg("Readout.dice"), value: sumOf(arms.dice), terms: arms.dice },
    { label: msg("Readout.power", { level: msg(`Choice.level.${arms.level}`) }), value: arms.power },
    { label: msg("Value.reach"), value: arms.reach },
    { label: msg("Value.impact"), value: impactOf(fighter) },
    { label: msg("Readout.modifier"), value: sumOf(penalties), terms: penalties },
  ];
}

export const dicePool: Ruleset<DicePool> = {
  profile,
  actions: [attack, snare, rangedHit, stand, breakFree],
  interventions,
  likely,
  standUp: (_fight, fighter) => (has(fighter, "prone") ? stand.id : undefined),
  allowances: (fight, fighter) => [
    { id: "actions", left: cannotAct(fight, fighter) ? 0 : 1, max: 1 },
    { id: "pool", left: poolLeft(fighter), max: poolSize(fighter) },
  ],
  holds: [SNARE],
  initiative,
  rollsEachRound: () => true,
  passCost: PASS_COST,
  sitOut: (_play, fighter) => sitOut(fighter),
  startTurn,
  endTurn,
  endRound,
  endFight,
  settle,
  tactic,
  isBeaten: () => false,
  isMaimed: (fighter) => fighter.pools.physical >= trackOf(fighter, "physical"),
  readouts,
};
