/** 6.12: the taunt, and the riposte that it can earn. */
import { MAX_TARGETS, type Refusal } from "../../engine/action.ts";
import { D20 } from "../../engine/dice.ts";
import type { Option } from "../../engine/field.ts";
import type { Question } from "../../engine/question.ts";
import type { Term } from "../../engine/terms.ts";
import { blowOf, rollAttack } from "../blow/attack.ts";
import { UNDEFENDED_TOTAL } from "../blow/defence.ts";
import { Exchange, UNDEFENDED } from "../blow/lead.ts";
import { modified, MODIFIER } from "../blow/modifiers.ts";
import { land, strikeBlow, type Struck, wearAfter } from "../blow/sequence.ts";
import { isUp } from "../fighter/hit-points.ts";
import { sum } from "../fighter/sums.ts";
import { attackWeaponsOf, readyWeapon } from "../fighter/weapons.ts";
import { about, between, msg, refuse } from "../messages.ts";
import { chanceToLead } from "../odds/chances.ts";
import { oddsOfLosses } from "../odds/losses.ts";
import { hasActed, spend, useUpTurn } from "../round/allowances.ts";
import { isEngaged, outOfReach } from "../round/engagement.ts";
import { opposed } from "../round/strength-contests.ts";
import type { Fight, Fighter, Pair, Play } from "../types.ts";
import { bareLimb } from "../unarmed/bare-strikes.ts";
import { wearFirearm } from "../unarmed/butt-strikes.ts";
import { cannotAct, cannotAttack } from "../wounds/conditions.ts";
import { cannotCharge, chargeWith } from "./charge.ts";
import { beginAttack } from "./connect.ts";
import { cannotCutWith, hasNoThroat, THROAT_CUT } from "./cut-throat.ts";
import { holdsNothing, takeWeapon } from "./disarm.ts";
import { dropHold, getGoing, rollStage } from "./holds.ts";
import { type Attempt, manoeuvre } from "./manoeuvre.ts";
import { RUN, rushDice } from "./runs.ts";
import { doesNotBreathe, STRANGLING } from "./strangle.ts";
import { cannotStunWith, stunningEnd, stunWith } from "./stun.ts";
import { takeDown } from "./sweep-and-judo.ts";

export function tauntTerms(fighter: Fighter): Term[] {
  return sum(fighter).bonus("cha").skill("taunt").for("taunt");
}

function jeerTerms(attempt: Attempt): Term[] {
  return modified(tauntTerms(attempt.by), MODIFIER.of(attempt));
}

function composureTerms(enemy: Fighter): Term[] {
  return sum(enemy).bonus("cha").for("cha");
}

/** A plain blow, or a charge when not engaged. @returns null when no blow is struck. */
function lashOut(play: Play, enemy: Fighter, taunter: Fighter, exchange: Exchange): Struck | null {
  const { fight } = play;
  play.measure(enemy, taunter);
  const engaged = isEngaged(fight, enemy, taunter);
  const refusal = cannotAttack(enemy) ?? (engaged ? null : cannotCharge(fight, enemy, taunter));
  if (refusal) {
    play.announce("6.12", refusal.reason);
    return null;
  }
  const start = getGoing(play, enemy);
  if (start === "stuck") return null;
  const weapon = readyWeapon(fight, enemy);
  const blow = blowOf({ by: enemy, target: taunter, weapon }, { unopposed: start === "escaped" });
  if (!engaged) return chargeWith(play, RUN, blow, exchange);
  beginAttack(play, "strike", blow);
  return strikeBlow(play, blow, exchange);
}

/** It uses up the enemy's turn. The riposte comes in place of any counter of 3.5. */
function takeTheBait(play: Play, enemy: Fighter, taunter: Fighter): void {
  const exchange = new Exchange(play, false);
  const result = lashOut(play, enemy, taunter, exchange)?.result;
  useUpTurn(play.fight, enemy);
  if (result === "parried" || result === "dodged") riposte(play, { by: taunter, target: enemy });
  exchange.carryOutPushes();
}

interface Riposte {
  refusal?(fight: Fight, pair: Pair): Refusal | null;
  run(play: Play, pair: Pair): void;
}

/** Each connects with no roll; its other rolls are made (9). */
const RIPOSTES: Record<string, Riposte> = {
  strike: {
    run(play, pair) {
      const blow = blowOf({ ...pair, weapon: readyWeapon(play.fight, pair.by) });
      const attack = rollAttack(play, blow);
      play.tell("6.12", msg("Riposte.sure"), attack);
      wearAfter(play, blow, land(play, blow, { attack, defenceTotal: UNDEFENDED_TOTAL }, UNDEFENDED));
    },
  },
  stun: {
    run(play, { by, target }) {
      const tools = attackWeaponsOf(by).map((held) => stunningEnd(by, held));
      const weapon = tools.find((tool) => !cannotStunWith(play.fight, by, tool)) ?? bareLimb(by);
      stunWith(play, { by, target, weapon });
      wearFirearm(play, "breakage", by, weapon.item, false);
    },
  },
  disarm: {
    refusal: (_fight, { target }) => holdsNothing(target),
    run(play, { by, target }) {
      const weapon = readyWeapon(play.fight, by);
      takeWeapon(play, { by, target, weapon }, false);
      wearFirearm(play, "breakage", by, weapon.item, false);
    },
  },
  sweep: { run: (play, pair) => takeDown(play, "sweep", pair) },
  cutThroat: {
    refusal(fight, { by, target }) {
      const hasKnife = attackWeaponsOf(by).some((weapon) => !cannotCutWith(fight, by, weapon));
      return hasKnife ? hasNoThroat(target) : refuse("needsKnife", by);
    },
    run: (play, pair) => rollStage(play, { ...pair, technique: THROAT_CUT, stealthy: false }),
  },
  strangle: {
    refusal: (_fight, { target }) => doesNotBreathe(target),
    run: (play, pair) => rollStage(play, { ...pair, technique: STRANGLING, stealthy: false }),
  },
};

export const RIPOSTE_IDS = Object.keys(RIPOSTES);

function riposteQuestion(fight: Fight, pair: Pair): Question {
  const { by, target } = pair;
  const general = cannotAttack(by) ?? outOfReach(fight, by, target);
  const options = Object.entries(RIPOSTES).map(([id, { refusal }]): Option => {
    const reason = (general ?? refusal?.(fight, pair))?.reason;
    return { id, label: msg(`Action.${id}`), ...(reason && { refusal: reason }) };
  });
  return {
    id: "riposte",
    fighter: by.id,
    words: between("Riposte.question", by, target),
    options: [...options, { id: "none", label: msg("Riposte.none") }],
    best: () => options.find(({ refusal }) => !refusal)?.id ?? "none",
  };
}

function riposte(play: Play, pair: Pair): void {
  const id = play.ask(() => riposteQuestion(play.fight, pair)).option;
  const picked = RIPOSTES[id];
  if (!picked) return;
  dropHold(play, pair.by);
  play.open(between("Title.riposte", pair.by, pair.target, { riposte: msg(`Action.${id}`) }));
  picked.run(play, pair);
}

export const taunt = manoeuvre({
  id: "taunt",
  rule: "6.12",
  options: [MODIFIER],
  dice: ["taunt", "resist", ...rushDice(RUN)],
  targets: () => ({ min: 1, max: MAX_TARGETS }),
  refusal({ fight, targets }) {
    const unmoved = (enemy: Fighter) => cannotAct(enemy) ?? (hasActed(fight, enemy) ? refuse("hasActed", enemy) : null);
    return targets.map(unmoved).find(Boolean) ?? null;
  },
  run(play, attempt) {
    const { by, targets } = attempt;
    // It is no attack, so that a shaken taunter may still defend.
    spend(play.fight, by, "blows");
    const jeer = play.roll("taunt", D20, by, jeerTerms(attempt));
    for (const [index, enemy] of targets.entries()) {
      if (index > 0 && !isUp(by)) break;
      play.open(between("Title.taunt", by, enemy));
      const { rolls, lead } = opposed(jeer, play.roll("resist", D20, enemy, composureTerms(enemy)));
      play.tell("6.12", about(lead > 0 ? "Taunt.fails" : "Taunt.resists", enemy), ...rolls);
      play.conclude(between(lead > 0 ? "Taunt.enraged" : "Taunt.ignored", by, enemy), lead > 0 ? "hit" : "defended");
      if (lead > 0) takeTheBait(play, enemy, by);
    }
  },
  /** The chance that the first enemy takes the bait. What follows hangs on choices, and is left out. */
  odds: (attempt) => oddsOfLosses(attempt.target, chanceToLead(jeerTerms(attempt), composureTerms(attempt.target))),
});
