/** 10.3: shooting a firearm. */
import type { Refusal } from "../../engine/action.ts";
import { maximumOf, parseDice } from "../../engine/dice.ts";
import { sumOf } from "../../engine/terms.ts";
import { type Blow, blowOf, type Sums } from "../blow/attack.ts";
import { handsNeeded, isHeldInOneHand } from "../fighter/hands.ts";
import { sum, type SumBuilder } from "../fighter/sums.ts";
import { cannotWield } from "../fighter/weapons.ts";
import { type Attempt, manoeuvre } from "../manoeuvres/manoeuvre.ts";
import { cited, forbid, refuse } from "../messages.ts";
import { leaveExposed } from "../round/shooting-while-engaged.ts";
import { type AttackWeapon, DEFAULT_RANGE, type Fight, type Fighter, type Weapon } from "../types.ts";
import { cannotDischarge, discharge, usesSectionTen } from "./firearms.ts";
import {
  beginAtRange,
  cannotAimAt,
  isAttackerEngaged,
  oddsAtRange,
  RANGED_DICE,
  RANGED_OPTIONS,
  resolveAtRange,
} from "./required-value.ts";

export function rangeOf(firearm: Weapon): number {
  return firearm.range ?? DEFAULT_RANGE;
}

/** The firearm as it shoots. Held in one hand, it counts as one-handed for wounds. */
export function shotWith(by: Fighter, item: Weapon): AttackWeapon {
  const dice = parseDice(item.damage);
  return {
    kind: "shot",
    name: cited(item),
    item,
    limb: null,
    class: null,
    form: null,
    skill: "firearms",
    untrained: false,
    ranged: true,
    hands: isHeldInOneHand(by, item) ? 1 : item.hands,
    dice,
    maximum: maximumOf(dice),
    critical: item.critical,
    modifiers: item.modifiers,
  };
}

/** The shot, the pierce roll and the damage. */
export function shotSums(by: Fighter, { item, hands, maximum, modifiers }: AttackWeapon): Sums {
  /** With a rifle in one hand, the bonuses are halved together, rounded down, when they are positive. */
  const bonuses = (roll: "attack" | "pierce" | "damage"): SumBuilder => {
    const total = sum(by);
    if (roll !== "pierce") total.bonus("pre");
    total.gain("firearms", roll).plus("weapon", modifiers[roll]);
    return hands === item?.hands ? total : total.plus("oneHanded", -Math.ceil(Math.max(sumOf(total.flat()), 0) / 2));
  };
  const greatest = sum(by).plus("maximum", maximum).flat();
  return {
    terms: bonuses("attack").for("shot", hands),
    pierce: [...greatest, ...bonuses("pierce").for("pierce", hands)],
    damage: bonuses("damage").for("damage", hands),
  };
}

function shotIn(attempt: Attempt): Blow {
  return blowOf(attempt, attempt.given, shotSums(attempt.by, attempt.weapon));
}

/** A two-handed firearm in one hand needs Ambidexterity 4. */
export function cannotHoldToShoot(fight: Fight, by: Fighter, firearm: Weapon): Refusal | null {
  const needsBoth = isHeldInOneHand(by, firearm) && handsNeeded(by, firearm) === 2;
  return needsBoth ? refuse("bothHands", by, { weapon: firearm.name }) : cannotWield(fight, by, firearm);
}

function cannotShootWith(fight: Fight, by: Fighter, { item }: AttackWeapon): Refusal | null {
  if (item?.class !== "firearm") return forbid("noFirearm", by);
  return cannotDischarge(fight, by, item) ?? cannotHoldToShoot(fight, by, item);
}

export const shoot = manoeuvre({
  id: "shoot",
  rule: "10.3",
  listed: usesSectionTen,
  uses: {
    as: (by, weapon) => (weapon.item?.class === "firearm" ? shotWith(by, weapon.item) : weapon),
    refusal: cannotShootWith,
    picky: true,
  },
  options: RANGED_OPTIONS,
  dice: RANGED_DICE,
  refusal: (attempt) => cannotAimAt(attempt, rangeOf(attempt.weapon.item as Weapon)),
  run(play, attempt) {
    const shot = shotIn(attempt);
    beginAtRange(play, "shoot", shot);
    discharge(play, attempt.by, attempt.weapon.item as Weapon);
    if (isAttackerEngaged(attempt)) leaveExposed(play, attempt.by);
    resolveAtRange(play, attempt, shot);
  },
  odds: (attempt) => oddsAtRange(attempt, shotIn(attempt)),
});
