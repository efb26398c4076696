/** 6.5: the stun. The roll that follows it is in `stun-roll.ts`. */
import type { Refusal } from "../../engine/action.ts";
import { has } from "../../engine/fighter.ts";
import { sumOf } from "../../engine/terms.ts";
import { ATTACK_OPTIONS, attackTerms } from "../blow/attack.ts";
import { DAMAGE_DICE, damageTerms, dealDamage } from "../blow/damage.ts";
import type { Defence } from "../blow/defence.ts";
import { DAMAGE_MODIFIER, modified, STUN_MODIFIER } from "../blow/modifiers.ts";
import { wearAfter } from "../blow/sequence.ts";
import { cannotStrikeWith } from "../fighter/weapons.ts";
import { between, option, refuse } from "../messages.ts";
import { chanceToLead } from "../odds/chances.ts";
import { chanceToConnect } from "../odds/landings.ts";
import { damageLosses, oddsOfLosses } from "../odds/losses.ts";
import { cannotReach } from "../round/engagement.ts";
import type { ArmedPair, AttackWeapon, Fight, Fighter, Play } from "../types.ts";
import { bareLimb } from "../unarmed/bare-strikes.ts";
import { buttOf } from "../unarmed/butt-strikes.ts";
import { beginAttack, CONNECT_DICE, holdSum, rollToConnect, type Venture, ventureOdds } from "./connect.ts";
import { type ArmedDraft, attackIn, type Attempt, manoeuvre } from "./manoeuvre.ts";
import { CRACKS_FROM, resistTerms, rollStun, STUN_DICE, type StunAids, stunTerms } from "./stun-roll.ts";

const HEAVY_OBJECT = option.toggle("heavyObject", {
  shown: ({ weapon }: ArmedDraft) => weapon.kind === "bare" && !weapon.improvised,
});

/** A sword stuns with its pommel, and an improvised weapon is the heavy object of a bare hand. */
export function stunningEnd(by: Fighter, weapon: AttackWeapon): AttackWeapon {
  if (weapon.improvised) return { ...bareLimb(by), name: weapon.name, improvised: true };
  return weapon.form === "sword" && weapon.item ? buttOf(by, weapon.item) : weapon;
}

export function cannotStunWith(fight: Fight, by: Fighter, weapon: AttackWeapon): Refusal | null {
  return weapon.form && weapon.form !== "blunt" ? refuse("notBlunt", by) : cannotStrikeWith(fight, by, weapon);
}

function aidsIn(attempt: Attempt): StunAids {
  return { heavyObject: HEAVY_OBJECT.of(attempt), modifier: STUN_MODIFIER.of(attempt) };
}

/** Bare-handed, it is a hold. */
function ventureOf(attempt: Attempt): Venture {
  const { by, target, weapon } = attempt;
  const attack = attackIn(attempt, weapon.kind === "bare" ? holdSum(by).for("attack") : attackTerms(by, weapon));
  const odds = (defence: Defence | null) => {
    const connects = chanceToConnect(attack, defence);
    const cracks = chanceToLead(stunTerms(attempt, aidsIn(attempt)), resistTerms(target), CRACKS_FROM);
    const losses = damageLosses(target, weapon.dice, sumOf(damageTerms(by, weapon)) + DAMAGE_MODIFIER.of(attempt));
    return oddsOfLosses(target, connects, losses, connects * cracks);
  };
  return { attack, odds };
}

/** Once it connects. At the top of the table the attack also does its damage, with no pierce roll. */
export function stunWith(play: Play, pair: ArmedPair, aids?: StunAids, damageModifier = 0): void {
  const { by, target, weapon } = pair;
  const { lead, result } = rollStun(play, pair, aids);
  if (lead < CRACKS_FROM) return play.conclude(result, "hit");
  play.announce("6.5", result);
  const terms = modified(damageTerms(by, weapon), damageModifier);
  const { dealt } = dealDamage(play, pair, { die: "damage", dice: weapon.dice, terms });
  play.conclude(between("Stun.cracks", by, target, { count: dealt }), has(target, "dead") ? "death" : "critical");
}

export const stun = manoeuvre({
  id: "stun",
  rule: "6.5",
  uses: { refusal: cannotStunWith, as: stunningEnd, picky: true },
  options: [HEAVY_OBJECT, ...ATTACK_OPTIONS, STUN_MODIFIER, DAMAGE_MODIFIER],
  dice: [...CONNECT_DICE, ...STUN_DICE, ...DAMAGE_DICE, "breakage"],
  refusal: cannotReach,
  run(play, attempt) {
    beginAttack(play, "stun", attempt);
    const struck = rollToConnect(play, ventureOf(attempt));
    if (struck.result === "landed") stunWith(play, attempt, aidsIn(attempt), DAMAGE_MODIFIER.of(attempt));
    wearAfter(play, attempt, struck);
  },
  odds: (attempt, defence) => ventureOdds(attempt.fight, ventureOf(attempt), defence),
});
