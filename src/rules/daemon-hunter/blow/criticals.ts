/** 3.6: criticals. */
import { D20 } from "../../engine/dice.ts";
import type { Rolled } from "../../engine/play.ts";
import { skillLevel } from "../fighter/skills.ts";
import { about, msg } from "../messages.ts";
import type { ArmedPair, Play } from "../types.ts";

/** By level: none, critical, heroic, legendary, divine. */
export const MULTIPLIERS = [1, 2, 4, 6, 8] as const;
export const DIVINE = MULTIPLIERS.length - 1;

/** The lowest attack die that threatens. Executioner counts here, but not further up the chain, nor at range (10.3). */
export function threatOf({ by, weapon }: ArmedPair): number {
  return weapon.critical - (weapon.ranged ? 0 : skillLevel(by, "executioner"));
}

/** @param margin the confirming total less the defence total. */
export function confirms(die: number, margin: number): boolean {
  return die === 20 || (die !== 1 && margin > 0);
}

/** @returns the level confirmed, from 0 to 4. */
export function rollCritical(play: Play, pair: ArmedPair, attack: Rolled, defenceTotal: number): number {
  let level = 0;
  let threatens = attack.die >= threatOf(pair);
  while (threatens && level < DIVINE) {
    const roll = play.roll("confirm", D20, pair.by, attack.terms);
    const confirmed = confirms(roll.die, roll.total - defenceTotal);
    const data = { level: msg(`Critical.level${level + 1}`), times: MULTIPLIERS[level + 1] ?? 1 };
    play.tell("3.6", msg(confirmed ? "Critical.confirmed" : "Critical.failed", data), roll);
    if (!confirmed) break;
    level++;
    threatens = roll.die >= pair.weapon.critical;
  }
  if (level === DIVINE) play.announce("3.6", about("Critical.divine", pair.by));
  if (level > (play.facts.critical ?? 0)) play.facts.critical = level;
  return level;
}
