/**
 * Daemon Hunter's fight, filed by the chapters of its rulebook:
 *
 *     fighter/  1, 5     blow/     3     manoeuvres/  6        shooting/  4.7, 10
 *     round/    2, 9     unarmed/  4     wounds/      7, 8     hazards/   11        traits/  12
 *
 * A file that holds a numbered rule begins with that number. `blow/sequence.ts` is the place to start reading.
 */
import type { Ruleset } from "../engine/ruleset.ts";
import { asCounter, counterable } from "./blow/counters.ts";
import { strike } from "./blow/strike.ts";
import { settle } from "./fighter/hit-points.ts";
import { sheetTotals } from "./fighter/totals.ts";
import { check } from "./hazards/asked-check.ts";
import { fall } from "./hazards/falls.ts";
import { harm, heal } from "./hazards/harm.ts";
import { rest } from "./hazards/rest.ts";
import { bayonet } from "./manoeuvres/bayonet.ts";
import { charge } from "./manoeuvres/charge.ts";
import { cutThroat } from "./manoeuvres/cut-throat.ts";
import { disarm } from "./manoeuvres/disarm.ts";
import { HOLDS } from "./manoeuvres/holds.ts";
import { leap } from "./manoeuvres/leap.ts";
import { powerThrow } from "./manoeuvres/power-throw.ts";
import { strangle } from "./manoeuvres/strangle.ts";
import { stun } from "./manoeuvres/stun.ts";
import { judo, sweep } from "./manoeuvres/sweep-and-judo.ts";
import { tackle } from "./manoeuvres/tackle.ts";
import { taunt } from "./manoeuvres/taunt.ts";
import { whirlwind } from "./manoeuvres/whirlwind.ts";
import { profile } from "./profile.ts";
import { ALLOWANCES, left, perRound } from "./round/allowances.ts";
import { initiative } from "./round/initiative.ts";
import { draw, drop, pickUp } from "./round/moving-weapons.ts";
import { letGo, stand } from "./round/simple-actions.ts";
import { endFight, endRound, endTurn, ROUND_DICE, startTurn } from "./round/turns.ts";
import { fire } from "./shooting/fire.ts";
import { reload } from "./shooting/reload.ts";
import { shoot } from "./shooting/shoot.ts";
import { throwWeapon } from "./shooting/throw.ts";
import { likely, standUp, tactic } from "./tactics.ts";
import { mend, unleash } from "./traits/powers.ts";
import type { DaemonHunter } from "./types.ts";
import { isMaimed, restore, treat } from "./wounds/care.ts";
import { isBeaten } from "./wounds/conditions.ts";
import { bleeds } from "./wounds/living-with-wounds.ts";

// prettier-ignore
const ATTACKS = [
  strike, charge, leap, whirlwind, disarm, stun, sweep, judo, powerThrow, tackle, cutThroat, strangle, bayonet,
  shoot, throwWeapon, fire, unleash, taunt,
];

export const daemonHunter: Ruleset<DaemonHunter> = {
  profile,
  actions: [...counterable(ATTACKS), mend, stand, reload, pickUp, draw, drop, letGo, treat, restore],
  actionsIn: (turn) => ATTACKS.map((attack) => asCounter(attack, turn)),
  interventions: [harm, heal, fall, check, rest],
  likely,
  standUp,
  allowances: (fight, fighter) =>
    ALLOWANCES.map((id) => ({ id, left: left(fight, fighter, id), max: perRound(fighter, id) })),
  holds: HOLDS,
  initiative,
  rollsEachRound: (settings) => settings.rerollInitiative,
  roundDice: ROUND_DICE,
  startTurn,
  endTurn,
  endRound,
  endFight,
  settle,
  tactic,
  isBeaten,
  isMaimed,
  bleeds,
  readouts: sheetTotals,
};
