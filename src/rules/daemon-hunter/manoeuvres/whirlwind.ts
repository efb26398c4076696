/** 6.3: the whirlwind. */
import { distance } from "../../engine/fight.ts";
import type { Term } from "../../engine/terms.ts";
import { type Blow, BLOW_OPTIONS, blowOf, openAttack, rollAttack } from "../blow/attack.ts";
import { damageTerms } from "../blow/damage.ts";
import type { Exchange } from "../blow/lead.ts";
import { modified, RUN_MODIFIER } from "../blow/modifiers.ts";
import { pierceTerms } from "../blow/pierce.ts";
import { resolveBlow, type Struck, wearAfter } from "../blow/sequence.ts";
import { skillLevel } from "../fighter/skills.ts";
import { sum } from "../fighter/sums.ts";
import { cannotStrikeWith } from "../fighter/weapons.ts";
import { about, option, refuse } from "../messages.ts";
import { blowOdds } from "../odds/blow.ts";
import { spend, spendBlow } from "../round/allowances.ts";
import { ENGAGED } from "../round/engagement.ts";
import type { AttackWeapon, Fighter, Play } from "../types.ts";
import { cannotCharge } from "./charge.ts";
import { type ArmedDraft, type Attempt, blowIn, manoeuvre } from "./manoeuvre.ts";
import {
  afterApproach,
  approachOdds,
  asDeclared,
  type Band,
  rollApproach,
  rollMomentum,
  RUN,
  rushDice,
} from "./runs.ts";

/** A polearm also reaches a second rank, under this many metres. */
const SECOND_RANK = 5;

/** It leaves Strength out of pierce and damage, and pushes every declared target. */
const DEFENSIVE = option.toggle("defensive");
/** By default it ends a charge when the first target is out of reach. */
const ENDS_CHARGE = option.toggle("charge", {
  initial: ({ fight, by, target, weapon }: ArmedDraft) =>
    target !== undefined && distance(fight, by.id, target.id) >= reachOf(weapon),
});

function reachOf(weapon: AttackWeapon): number {
  return weapon.form === "polearm" ? SECOND_RANK : ENGAGED;
}

/** Two targets with a one-handed weapon of size 3, five with a two-handed one. */
function capacityOf({ item }: AttackWeapon): number {
  if (!item) return 0;
  return item.hands === 2 ? 5 : item.size >= 3 ? 2 : 0;
}

/** Str and the weapon's modifier; level 1 adds the weapon skill, 2 adds Fighter, 3 to 5 add +2 each. */
function swingTerms({ by, weapon, given }: Attempt): Term[] {
  const level = skillLevel(by, "whirlwind");
  const attack = sum(by).bonus("str").plus("weapon", weapon.modifiers.attack);
  if (level >= 1) attack.gain(weapon.skill, "attack");
  if (level >= 2) attack.skill("fighter");
  if (level >= 3) attack.skill("whirlwind", 2 * (level - 2));
  return attack.plus("modifier", given.modifier ?? 0).for("attack", weapon.hands);
}

/** @param band that of the run, when it ends a charge. */
function blowAt(attempt: Attempt, target: Fighter, band?: Band): Blow {
  const { fight, by, weapon, given } = attempt;
  const withStrength = !DEFENSIVE.of(attempt);
  const blow = {
    ...(target === attempt.target ? blowIn(attempt) : blowOf({ by, target, weapon }, given)),
    terms: swingTerms(attempt),
    pierce: modified(pierceTerms(by, weapon, withStrength), given.pierceModifier),
    damage: modified(damageTerms(by, weapon, withStrength), given.damageModifier),
  };
  return band ? afterApproach(fight, RUN, blow, band) : blow;
}

/** Where a charger stops is known only once it has run, and some of its targets may be out of reach from there. */
function reachedAfterRun(play: Play, { by, target, targets, weapon, declaration }: Attempt): Fighter[] {
  return targets.filter((other) => {
    if (other === target || declaration.override || play.measure(by, other) < reachOf(weapon)) return true;
    play.announce("6.3", about("Refusal.beyondSwing", other));
    return false;
  });
}

/** One attack roll, and a blow for each target in order until one of them parries. */
function swing(play: Play, attempt: Attempt, band: Band | undefined, exchange: Exchange): void {
  const { by, targets } = attempt;
  const blows = targets.map((target) => blowAt(attempt, target, band));
  const [first] = blows as [Blow];
  const roll = rollAttack(play, first);
  const worst: Struck = { result: "landed", level: 0 };
  for (const blow of blows) {
    if (blow !== first) openAttack(play, "whirlwindOn", blow);
    const { result, level } = resolveBlow(play, blow, roll, exchange);
    if (blow === first && band) rollMomentum(play, RUN, first, band);
    Object.assign(worst, { result, level: Math.max(worst.level, level) });
    if (result === "parried") {
      spend(play.fight, by, "parries");
      play.announce("6.3", about("Whirlwind.stopped", by));
    }
    if (result === "parried" || result === "missed") break;
  }
  wearAfter(play, first, worst);
}

export const whirlwind = manoeuvre({
  id: "whirlwind",
  rule: "6.3",
  uses: {
    refusal: (fight, by, weapon) => (capacityOf(weapon) ? cannotStrikeWith(fight, by, weapon) : refuse("tooSmall", by)),
    picky: true,
  },
  options: [DEFENSIVE, ENDS_CHARGE, ...BLOW_OPTIONS, RUN_MODIFIER],
  dice: rushDice(RUN),
  targets: ({ weapon }) => ({ min: 1, max: Math.max(capacityOf(weapon), 2), sweep: reachOf(weapon) }),
  /** After a charge, the others are measured from the first target, beside whom the charger stops. */
  refusal(attempt) {
    const { fight, by, target, targets, weapon } = attempt;
    const charging = ENDS_CHARGE.of(attempt);
    const centre = charging ? target : by;
    const far = targets.find((other) => other !== centre && distance(fight, centre.id, other.id) >= reachOf(weapon));
    return (charging ? cannotCharge(fight, by, target) : null) ?? (far ? refuse("beyondSwing", far) : null);
  },
  run(play, attempt, exchange) {
    const { by, target } = attempt;
    const defensive = DEFENSIVE.of(attempt);
    spendBlow(play.fight, by);
    openAttack(play, defensive ? "defensiveWhirlwind" : "whirlwind", blowAt(attempt, target));
    const band = ENDS_CHARGE.of(attempt) ? rollApproach(play, asDeclared(RUN, attempt), attempt) : undefined;
    if (band === "failed") return;
    const targets = band ? reachedAfterRun(play, attempt) : attempt.targets;
    swing(play, { ...attempt, targets }, band, exchange);
    if (defensive) for (const pushed of targets) exchange.push("6.3", pushed, by);
  },
  odds(attempt, defence) {
    const oddsIn = (band?: Band) => blowOdds(attempt.fight, blowAt(attempt, attempt.target, band), defence);
    return ENDS_CHARGE.of(attempt) ? approachOdds(asDeclared(RUN, attempt), attempt, oddsIn) : oddsIn();
  },
});
