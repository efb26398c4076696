/** 10.6: throwing a knife or a one-handed axe. */
import type { Refusal } from "../../engine/action.ts";
import { type Blow, blowOf } from "../blow/attack.ts";
import { isNatural } from "../fighter/hands.ts";
import { sum } from "../fighter/sums.ts";
import { cannotStrikeWith } from "../fighter/weapons.ts";
import { type Attempt, manoeuvre } from "../manoeuvres/manoeuvre.ts";
import { between, forbid, refuse } from "../messages.ts";
import { keepCounting } from "../round/allowances.ts";
import type { AttackWeapon, Fight, Fighter, Weapon } from "../types.ts";
import { isSmallBlade } from "../wounds/table.ts";
import { usesSectionTen } from "./firearms.ts";
import {
  beginAtRange,
  cannotAimAt,
  oddsAtRange,
  RANGED_DICE,
  RANGED_OPTIONS,
  resolveAtRange,
} from "./required-value.ts";

/** It needs the same skill as a blow. The GM may allow any other melee weapon that can leave the hand. */
function cannotThrow(fight: Fight, by: Fighter, weapon: AttackWeapon): Refusal | null {
  if (weapon.kind !== "weapon" || !weapon.item || isNatural(weapon.item)) return forbid("notThrown", by);
  return isSmallBlade(weapon) ? cannotStrikeWith(fight, by, weapon) : refuse("notThrown", by);
}

/** Pierce, damage and aim are those of a blow. */
function throwIn(attempt: Attempt): Blow {
  const { by, weapon, given } = attempt;
  const attack = sum(by).bonus("pre").gain(weapon.skill, "attack").plus("weapon", weapon.modifiers.attack);
  return blowOf(attempt, given, { terms: attack.for("shot", weapon.hands) });
}

export const throwWeapon = manoeuvre({
  id: "throw",
  rule: "10.6",
  listed: usesSectionTen,
  uses: { as: (_by, weapon) => ({ ...weapon, ranged: true }), refusal: cannotThrow, picky: true },
  options: RANGED_OPTIONS,
  dice: RANGED_DICE,
  refusal: (attempt) => cannotAimAt(attempt, attempt.fight.settings.shortRange),
  run(play, attempt) {
    const { fight, by, target } = attempt;
    const [thrown, item] = [throwIn(attempt), attempt.weapon.item as Weapon];
    beginAtRange(play, "throw", thrown);
    keepCounting(fight, by, item);
    play.drop(by, item.id, { at: target.id });
    resolveAtRange(play, attempt, thrown);
    play.announce("10.6", between("Thrown.lies", by, target, { weapon: item.name }));
  },
  odds: (attempt) => oddsAtRange(attempt, throwIn(attempt)),
});
