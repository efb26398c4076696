/** 12.3: the conditions that a fighter's blows bring when they do damage. */
import { D20 } from "../../engine/dice.ts";
import { isNatural } from "../fighter/hands.ts";
import { isUp } from "../fighter/hit-points.ts";
import { judge, plainTerms } from "../hazards/check-roll.ts";
import { about, msg } from "../messages.ts";
import type { Affliction, ArmedPair, AttackWeapon, Play } from "../types.ts";
import { bringCondition } from "../wounds/conditions.ts";

export const AFFLICTION_DICE = ["check"];

function carries({ natural }: Affliction, { ranged, limb, item }: AttackWeapon): boolean {
  return !ranged && (!natural || limb !== null || (item !== null && isNatural(item)));
}

/** Call it once a blow has done damage. */
export function afflict(play: Play, { by, target, weapon }: ArmedPair): void {
  for (const affliction of by.sheet.afflictions ?? []) {
    const { name, condition, turns, check, required } = affliction;
    if (!carries(affliction, weapon) || !isUp(target)) continue;
    const rolled = check && play.roll("check", D20, target, plainTerms(target, { characteristic: check }));
    play.tell("12.3", msg("Trait.afflicts", { trait: name }));
    if (rolled && judge(play, target, rolled, required)) play.note(about("Trait.resists", target, { trait: name }));
    else bringCondition(play, "12.3", target, condition, turns || null);
  }
}
