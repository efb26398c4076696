/** A.3 to A.5: the attack die, the parry and the damage. */
import { D6 } from "../engine/dice.ts";
import { named } from "../engine/message.ts";
import type { Term } from "../engine/terms.ts";
import { combatValue, isOut, jointPenalty, OFF_BALANCE, parryModifiers } from "./fighter.ts";
import { type Damage, hurt, knockOut, rollBaseDamage } from "./harm.ts";
import { between, msg, term } from "./messages.ts";
import { passes, roll, type Test } from "./roll.ts";
import type { Blow, Fighter, Given, Play } from "./types.ts";

/** A.4: the faces that ignore modifiers and parries. */
const KNOCKOUT = 1;
const HEAVY = 2;
export const SURE = 3;
export const HEAVY_DAMAGE = 10;

export const BLOWS = {
  attack: { rule: "A.3", modifier: 0, percent: 0, offBalance: 0 },
  jump: { rule: "B.6", modifier: 2, percent: 50, offBalance: 2 },
  spin: { rule: "B.6", modifier: 2, percent: 50, offBalance: 2 },
  jumpSpin: { rule: "B.6", modifier: 3, percent: 75, offBalance: 3 },
  sweep: { rule: "B.8", modifier: 2, percent: 0, offBalance: 0 },
};
export type BlowId = keyof typeof BLOWS;

export const AFTER_SWEEP = { modifier: -3, bonuses: term("Action.sweep", 1), offBalance: 4 };

/** A feint that has worked also adds damage to a plain attack. */
export function blowOf(id: BlowId, attacker: Fighter, target: Fighter, given: Given): Blow {
  const { modifier, percent } = BLOWS[id];
  const modifiers = [...term(`Action.${id}`, modifier), ...given.modifiers];
  return { attacker, target, modifiers, percent, feinted: id === "attack" && given.fooled, sweep: id === "sweep" };
}

export type Result = "missed" | "stopped" | "landed";

/** All that a blow or a free attack may roll. */
export const BLOW_DICE = ["attack", "parry", "damage"];

/** B.1. */
export const feintBonus = (d6: number): number => Math.floor(d6 / 2);

export function attackTest({ attacker, modifiers }: Blow): Test {
  const value = combatValue(attacker, "attack");
  return { die: "attack", by: attacker, value, modifiers: [...modifiers, ...jointPenalty(attacker)], sure: SURE };
}

export function parryTest(by: Fighter, modifiers: Term[] = []): Test {
  return { die: "parry", by, value: combatValue(by, "parry"), modifiers: [...modifiers, ...parryModifiers(by)] };
}

export function parries(play: Play, rule: string, test: Test): boolean {
  OFF_BALANCE.clear(test.by);
  return passes(play, rule, test);
}

/**
 * Plays a blow in the row that is open, and concludes it.
 * @param stops the target's defence, tried only against a hit that can be parried.
 */
export function strike(play: Play, blow: Blow, stops: () => boolean): Result {
  const names = { name: named(blow.attacker), target: named(blow.target) };
  const die = roll(play, "A.3", attackTest(blow));
  if (die === null) {
    play.conclude(msg("Outcome.missed", names), "miss");
    return "missed";
  }
  if (die <= SURE) play.tell("A.4", msg(`Step.natural${die}`));
  else if (!isOut(blow.target) && stops()) {
    play.conclude(msg("Outcome.stopped", names), "defended");
    return "stopped";
  }

  if (die === KNOCKOUT) {
    knockOut(play, blow.target);
    play.conclude(msg("Outcome.knockedOut", names), "critical");
  } else if (blow.sweep) play.conclude(msg("Outcome.swept", names), "hit");
  else {
    const damage = hurt(play, "A.3", blow.target, damageOf(play, blow, die));
    if (damage === 0) play.conclude(msg("Outcome.absorbed", names), "defended");
    else play.conclude(msg("Outcome.hit", { ...names, damage }), die === HEAVY ? "critical" : "hit");
  }
  return "landed";
}

function damageOf(play: Play, { attacker, target, bonuses = [], percent = 0, feinted }: Blow, die: number): Damage {
  const damage: Damage =
    die === HEAVY
      ? { by: attacker, terms: term("Term.heavy", HEAVY_DAMAGE), rolls: [] }
      : rollBaseDamage(play, attacker, target);
  damage.terms.push(...bonuses);
  if (feinted) {
    const rolled = play.roll("feintDamage", D6, attacker);
    damage.rolls.push(rolled);
    damage.terms.push(...term("Action.feint", feintBonus(rolled.total)));
  }
  return { ...damage, percent };
}

/** A.5. Its parry costs nothing, so the target is not asked. */
export function freeAttack(play: Play, attacker: Fighter, target: Fighter, modifier = 0, bonuses: Term[] = []): void {
  if (isOut(attacker) || isOut(target)) return;
  play.open(between("Title.freeAttack", attacker, target));
  const blow = { attacker, target, modifiers: term("Term.freeAttack", modifier), bonuses };
  strike(play, blow, () => parries(play, "A.5", parryTest(target)));
}
