/** B.2. */
import { D20 } from "../engine/dice.ts";
import { putEffect, removeEffect } from "../engine/fighter.ts";
import { named } from "../engine/message.ts";
import { LOCKED, score } from "./fighter.ts";
import { hurt, rollBaseDamage } from "./harm.ts";
import { breakFree, force, type Grapple, type Hold, stayHeld, takeHold } from "./hold.ts";
import { between, msg, term } from "./messages.ts";
import { passes, type Test } from "./roll.ts";
import { gripTest, seizeTest, slipsAway } from "./throw.ts";
import type { Fighter, Given, Play } from "./types.ts";

const SEIZE = 4;
const WRENCH = { modifier: 1, damage: 3, sprainsFrom: 10, breaksFrom: 16 };
const BREAK = -4;

export const LOCK_DICE = ["seize", "grip", "escape", "damage"];

export function lockTest(holder: Fighter, given: Given): Test {
  return seizeTest(holder, [...term("Action.lock", SEIZE), ...given.modifiers]);
}

export function lock(play: Play, holder: Fighter, victim: Fighter, given: Given): void {
  const names = { name: named(holder), target: named(victim) };
  play.open(msg("Title.lock", names));
  if (passes(play, "B.2", lockTest(holder, given))) tighten(play, holder, victim);
  else play.conclude(msg("Outcome.notSeized", names), "miss");
}

/** The lock once the opponent is seized, in the row that is open. B.3 starts here. */
export function tighten(play: Play, holder: Fighter, victim: Fighter): void {
  const names = { name: named(holder), target: named(victim) };
  if (!passes(play, "B.2", gripTest(holder))) return play.conclude(msg("Outcome.notLocked", names), "miss");
  if (slipsAway(play, "B.2", victim)) return;
  takeHold(play, "locked", { holder, victim });
  const damage = hurt(play, "B.2", victim, rollBaseDamage(play, holder, victim));
  play.conclude(msg("Outcome.locked", { ...names, damage }), "hit");
}

function resist(play: Play, { holder, victim }: Grapple): void {
  const name = named(victim);
  const earlier = LOCKED.on(victim)?.tries ?? 0;
  LOCKED.update(victim, { tries: earlier + 1 });
  const tries = term("Term.earlierTries", earlier);
  if (!passes(play, "B.2", { die: "courage", by: victim, value: score(victim, "courage"), modifiers: tries })) {
    return play.conclude(msg("Outcome.daresNot", { name }), "miss");
  }
  const modifiers = [...term("Action.lock", WRENCH.modifier), ...tries];
  if (passes(play, "B.2", { die: "escape", by: victim, value: score(victim, "unarmed"), modifiers })) {
    return breakFree(play, victim);
  }
  const wrench = rollBaseDamage(play, holder, victim);
  wrench.terms.push(...term("Term.wrench", WRENCH.damage));
  const damage = hurt(play, "B.2", victim, wrench);
  const joint = play.roll("joint", D20, victim);
  if (joint.die < WRENCH.sprainsFrom) play.tell("B.2", msg("Step.jointHolds"), joint);
  else {
    const id = joint.die < WRENCH.breaksFrom ? "sprained" : "broken";
    hurtJoint(victim, id);
    play.announce("B.2", msg(`Note.${id}`, { name }), joint);
  }
  play.conclude(msg("Outcome.wrenched", { name, damage }), "hit");
}

function breakJoint(play: Play, grapple: Grapple): void {
  const { holder, victim } = grapple;
  const test = { ...gripTest(holder), die: "snap", modifiers: term("Option.breakJoint", BREAK) };
  if (!passes(play, "B.2", test)) return stayHeld(play, grapple);
  hurtJoint(victim, "broken");
  play.conclude(between("Outcome.jointBroken", holder, victim), "critical");
}

function hurtJoint(victim: Fighter, id: "sprained" | "broken"): void {
  removeEffect(victim, "sprained");
  putEffect(victim, id);
}

export const LOCK: Hold = {
  rule: "B.2",
  dice: ["courage", "escape", "damage", "joint", "snap"],
  resist(play, grapple) {
    resist(play, grapple);
    return false;
  },
  presses: { force: (play, grapple) => force(play, "B.2", grapple), breakJoint },
};
