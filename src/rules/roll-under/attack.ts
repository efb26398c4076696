/** The moves that roll the attack die (A.3, B.6 and B.8), with the defence that the target announces first. */
import { isTracked } from "../engine/fight.ts";
import { named } from "../engine/message.ts";
import {
  AFTER_SWEEP,
  BLOW_DICE,
  type BlowId,
  blowOf,
  BLOWS,
  freeAttack,
  parries,
  type Result,
  strike,
} from "./blow.ts";
import { acrobaticsTest, asAnswered, defenceQuestion, LAST_ACROBATICS, OUTFLANKED, stoppingTest } from "./defence.ts";
import { oddsOf } from "./fates.ts";
import { spend, unbalance } from "./fighter.ts";
import { hurt, letGo, rollFall } from "./harm.ts";
import { LOCK_DICE, tighten } from "./lock.ts";
import { about, msg } from "./messages.ts";
import { blowOutlook } from "./odds.ts";
import { passes } from "./roll.ts";
import { passInitiative } from "./round.ts";
import { heave, THROW_DICE } from "./throw.ts";
import type { Blow, Fighter, Given, Play } from "./types.ts";

/** A defence can turn the blow into a lock or a throw. */
export const ATTACK_DICE = [...BLOW_DICE, ...LOCK_DICE, ...THROW_DICE, "acrobatics"];

export function attack(play: Play, id: BlowId, attacker: Fighter, target: Fighter, declared: Given): void {
  const names = { name: named(attacker), target: named(target) };
  const blow = blowOf(id, attacker, target, declared);
  play.open(msg(`Title.${id}`, names));
  const { option: defence, fields } = play.ask(() => ({
    ...defenceQuestion(play.fight, attacker, target, declared),
    odds(choice, typed) {
      const prospect = { fight: play.fight, attacker, target, stated: { defence: choice } };
      return oddsOf(target, blowOutlook(prospect, blow, asAnswered(declared, typed)));
    },
  }));
  const given = asAnswered(declared, fields);

  let exposed = defence === "acrobatics" && !tumbles(play, blow, given);
  const result = strike(play, blow, () => {
    const stopped = defends(play, target, defence, given);
    exposed ||= defence === "throw" && !stopped;
    return stopped;
  });
  leaveOpenings(play, id, blow, result);
  if (blow.sweep && result === "landed") letGo(play, target);
  if (exposed) passInitiative(play, defence === "throw" ? "B.5" : "B.7", attacker, target);

  if (blow.sweep && result === "landed") {
    freeAttack(play, attacker, target, AFTER_SWEEP.modifier, AFTER_SWEEP.bonuses);
  }
  if (exposed) freeAttack(play, attacker, target);
  if (result !== "stopped" || (defence !== "lockParry" && defence !== "throw")) return;
  const isLock = defence === "lockParry";
  play.open(msg(isLock ? "Title.lock" : "Title.throw", { name: names.target, target: names.name }));
  (isLock ? tighten : heave)(play, target, attacker);
}

function defends(play: Play, target: Fighter, defence: string, given: Given): boolean {
  const test = stoppingTest(play.fight, target, defence, given);
  if (!test) return false;
  spend(play.fight, target, "parry");
  return defence === "throw" ? passes(play, "B.5", test) : parries(play, defence === "lockParry" ? "B.3" : "A.3", test);
}

/** B.7. */
function tumbles(play: Play, { target, modifiers }: Blow, given: Given): boolean {
  if (isTracked(play.fight)) LAST_ACROBATICS.set(target, play.fight.round);
  if (passes(play, "B.7", acrobaticsTest(target, given))) {
    modifiers.push(...OUTFLANKED);
    return true;
  }
  const damage = hurt(play, "B.7", target, rollFall(play, target));
  play.announce("B.7", about("Note.fell", target, { damage }));
  letGo(play, target);
  return false;
}

function leaveOpenings(play: Play, id: BlowId, { attacker, target, sweep }: Blow, result: Result): void {
  const { rule, offBalance } = BLOWS[id];
  if (offBalance > 0) unbalance(play, rule, attacker, offBalance);
  if (sweep && result === "stopped") unbalance(play, rule, attacker, AFTER_SWEEP.offBalance);
  if (sweep && result === "landed") passInitiative(play, rule, attacker, target);
}
