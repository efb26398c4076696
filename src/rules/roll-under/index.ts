import { has } from "../engine/fighter.ts";
import type { Readout, Ruleset } from "../engine/ruleset.ts";
import { sumOf, type Term } from "../engine/terms.ts";
import { actions } from "./actions.ts";
import { combatValue, isOut, jointPenalty, parryModifiers, staminaTerms, whySpent } from "./fighter.ts";
import { settle } from "./harm.ts";
import { interventions } from "./interventions.ts";
import { HOLDS } from "./hold.ts";
import { msg } from "./messages.ts";
import { profile } from "./profile.ts";
import { endFight, initiative, precedence } from "./round.ts";
import { likely, tactic } from "./tactics.ts";
import type { RollUnder } from "./types.ts";

/** A modifier that hardens the die is shown as so much off the value, which is the figure to roll under. */
function readout(id: string, value: Term[], modifiers: Term[] = []): Readout {
  const terms = [...value, ...modifiers.map((modifier) => ({ ...modifier, value: -modifier.value }))];
  return { label: msg(`Readout.${id}`), value: sumOf(terms), terms };
}

export const rollUnder: Ruleset<RollUnder> = {
  profile,
  actions,
  interventions,
  likely,
  allowances: (fight, fighter) => [
    { id: "attacks", left: whySpent(fight, fighter, "attack") ? 0 : 1, max: 1 },
    { id: "parries", left: whySpent(fight, fighter, "parry") ? 0 : 1, max: 1 },
  ],

  holds: HOLDS,
  initiative,
  precedence,
  rollsEachRound: () => true,
  endRound() {
    // Holds are played on their fighters' turns, and what lapses is in the round's tally.
  },
  endFight,
  settle,

  tactic,
  isBeaten: isOut,
  isMaimed: (fighter) => has(fighter, "broken"),

  readouts: (_fight, fighter) => [
    readout("attack", combatValue(fighter, "attack").terms, jointPenalty(fighter)),
    readout("parry", combatValue(fighter, "parry").terms, parryModifiers(fighter)),
    readout("stamina", staminaTerms(fighter)),
  ],
};
