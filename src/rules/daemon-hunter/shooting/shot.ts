/** A shot that has hit: the bayonet's (6.11), or Fire's (4.7). It takes nothing of the shooter but its wounds. */
import type { Tone } from "../../engine/account.ts";
import { maximumOf, parseDice } from "../../engine/dice.ts";
import { has } from "../../engine/fighter.ts";
import type { Term } from "../../engine/terms.ts";
import type { Circumstances } from "../blow/attack.ts";
import { type Damage, dealDamage } from "../blow/damage.ts";
import { modified } from "../blow/modifiers.ts";
import { rollPierce } from "../blow/pierce.ts";
import { sum } from "../fighter/sums.ts";
import { between } from "../messages.ts";
import type { Pair, Play, Weapon } from "../types.ts";

export const SHOT_DICE = ["shotPierce", "shred", "shotDamage", "bleed"];

/** A shot from this firearm, with the situational modifiers of its two rolls. */
export interface SureShot extends Pair {
  firearm: Weapon;
  given?: Circumstances;
}

export function shotPierceTerms({ by, firearm, given }: SureShot): Term[] {
  const maximum = maximumOf(parseDice(firearm.damage));
  return modified(sum(by).plus("maximum", maximum).for("pierce", firearm.hands), given?.pierceModifier);
}

export function shotDamageOf({ by, firearm, given }: SureShot): Damage {
  const terms = modified(sum(by).for("damage", firearm.hands), given?.damageModifier);
  return { die: "shotDamage", dice: parseDice(firearm.damage), terms };
}

export function resolveShot(play: Play, shot: SureShot): void {
  const { by, target } = shot;
  const wasDead = has(target, "dead");
  const pierced = rollPierce(play, "shotPierce", shot, shotPierceTerms(shot)) > 0;
  const count = pierced ? dealDamage(play, shot, shotDamageOf(shot)).dealt : 0;
  const conclude = (key: string, tone: Tone) => play.conclude(between(key, by, target, { count }), tone);
  if (has(target, "dead") && !wasDead) conclude("Shot.kills", "death");
  else if (count > 0) conclude("Shot.hurts", "hit");
  else conclude("Shot.harmless", "defended");
}
