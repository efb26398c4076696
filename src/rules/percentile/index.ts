import { formatDice } from "../engine/dice.ts";
import { has } from "../engine/fighter.ts";
import type { Readout, Ruleset } from "../engine/ruleset.ts";
import { sumOf, type Term } from "../engine/terms.ts";
import { actions } from "./actions.ts";
import {
  attackTerms,
  damageDice,
  damageTerms,
  hasSpent,
  isHelpless,
  parryTerms,
  strengthTerms,
  weaponsInHand,
} from "./fighter.ts";
import { settle } from "./harm.ts";
import { HOLD_DICE, HOLDS } from "./hold.ts";
import { interventions } from "./interventions.ts";
import { msg } from "./messages.ts";
import { profile } from "./profile.ts";
import { endFight, endRound, initiative, precedence } from "./round.ts";
import { woundRow } from "./tables.ts";
import { tactic } from "./tactics.ts";
import type { Percentile } from "./types.ts";

export const percentile: Ruleset<Percentile> = {
  profile,
  actions,
  interventions,
  likely: (_fight, by) => (has(by, "prone") ? "stand" : "attack"),
  standUp: (_fight, fighter) => (has(fighter, "prone") ? "stand" : undefined),
  allowances: (fight, fighter) => [
    { id: "actions", left: hasSpent(fight, fighter, "action") ? 0 : 1, max: 1 },
    { id: "parries", left: hasSpent(fight, fighter, "parry") ? 0 : 1, max: 1 },
  ],

  holds: HOLDS,
  initiative,
  precedence,
  rollsEachRound: () => true,
  roundDice: HOLD_DICE,
  endRound,
  endFight,
  settle,

  tactic,
  isBeaten: isHelpless,
  isMaimed: (fighter) => has(fighter, "coma"),

  readouts(fight, fighter) {
    const chance = (id: string, terms: Term[]): Readout => ({
      label: msg(`Readout.${id}`),
      value: sumOf(terms),
      terms,
    });
    const damage = damageDice(fight, weaponsInHand(fighter)[0]);
    const flat = damage.flat + sumOf(damageTerms(fighter));
    return [
      chance("attack", attackTerms(fighter, "attack")),
      chance("parry", parryTerms(fighter)),
      chance("hold", attackTerms(fighter, "hold")),
      chance("throw", attackTerms(fighter, "throw")),
      chance("strength", strengthTerms(fighter, woundRow(fighter.pools.wounds))),
      { label: msg("Readout.damage"), value: formatDice({ ...damage, flat }) },
    ];
  },
};
