import { isTracked } from "../engine/fight.ts";
import { has } from "../engine/fighter.ts";
import type { Readout, Ruleset } from "../engine/ruleset.ts";
import { sumOf } from "../engine/terms.ts";
import { attacks } from "./attacks.ts";
import { interventions } from "./interventions.ts";
import { msg, summary } from "./messages.ts";
import { HOLD, movements } from "./movements.ts";
import { profile } from "./profile.ts";
import { endFight, endRound, initiative } from "./round.ts";
import { likely, tactic } from "./tactics.ts";
import { ACTIONS, actionsLeft } from "./turn.ts";
import type { Diceless, Fight, Fighter } from "./types.ts";
import { edgeOf, inHand, protectionOf, settle, strideOf, valueTerms } from "./values.ts";

function readouts(fight: Fight, fighter: Fighter): Readout[] {
  const lowered = (["strength", "speed"] as const).map((id) => {
    const terms = valueTerms(fighter, id);
    return { label: msg(`Readout.${id}`), value: sumOf(terms), terms };
  });
  const armour = (["solidity", "rigidity"] as const).map((id) => ({
    label: msg(`Value.${id}`),
    value: protectionOf(fighter, id),
  }));
  const weapons = inHand(fighter).map((weapon) => ({
    label: msg("Readout.weapon", { name: weapon.name }),
    value: (["slashing", "piercing", "blunt"] as const).map((edge) => edgeOf(weapon, edge)).join(" / "),
  }));
  const actions = isTracked(fight) ? [{ label: msg("Readout.actions"), value: actionsLeft(fighter) }] : [];
  return [...lowered, ...armour, { label: msg("Readout.stride"), value: strideOf(fighter) }, ...actions, ...weapons];
}

export const diceless: Ruleset<Diceless> = {
  profile,
  actions: [...attacks, ...movements],
  interventions,
  likely,
  standUp: (_fight, fighter) => (has(fighter, "unbalanced") ? "stand" : undefined),
  allowances: (_fight, fighter) => [{ id: "actions", left: actionsLeft(fighter), max: ACTIONS }],
  holds: [HOLD],
  initiative,
  rollsEachRound: () => true,
  endRound,
  endFight,
  settle,
  tactic,
  isBeaten: () => false,
  isMaimed: () => false,
  readouts,
  summary,
};
