/** 12.1: damage reduction and regeneration, which an Active Effect gives. */
import { type Message, secret } from "../../engine/message.ts";
import { isUp, loseHp } from "../fighter/hit-points.ts";
import { about, msg } from "../messages.ts";
import type { Fighter, Play } from "../types.ts";

/** Below 0, it is a weakness. */
function reductionOf(fighter: Fighter): number {
  return fighter.sheet.modifiers.reduction ?? 0;
}

/** What comes off damage wherever End does. */
export function toughnessOf(fighter: Fighter): number {
  return fighter.sheet.bonuses.end + reductionOf(fighter);
}

/** The words of a subtraction of End, in their `…Reduced` form when there is a reduction as well. */
export function lessToughness(key: string, fighter: Fighter, data: Message["data"]): Message {
  const [end, reduction] = [secret(fighter.sheet.bonuses.end, fighter), reductionOf(fighter)];
  if (reduction === 0) return msg(key, { ...data, end });
  return msg(`${key}Reduced`, { ...data, end, reduction: secret(reduction, fighter) });
}

/** At the end of a round, after bleeding, for a fighter who is still up. Below 0, it is a loss that never kills. */
export function regenerate(play: Play, fighter: Fighter): void {
  const { pools, sheet } = fighter;
  const change = Math.min(sheet.modifiers.regeneration ?? 0, Math.max(sheet.hpMax - pools.hp, 0));
  if (change === 0 || !isUp(fighter)) return;
  play.open(about(change > 0 ? "Trait.regenerates" : "Trait.wastes", fighter));
  if (change > 0) pools.hp += change;
  else loseHp(play, fighter, -change);
  const outcome = about(change > 0 ? "Hazard.healed" : "Trait.loses", fighter, {
    amount: change > 0 ? secret(change, fighter) : -change,
  });
  play.tell("12.1", outcome);
  play.conclude(outcome, change > 0 ? "defended" : "hit");
}
