/** The figures that a sheet shows, from the same terms as the rolls. */
import { type Dice, formatDice } from "../../engine/dice.ts";
import type { Readout } from "../../engine/ruleset.ts";
import { sumOf, type Term } from "../../engine/terms.ts";
import { attackTerms } from "../blow/attack.ts";
import { damageTerms } from "../blow/damage.ts";
import { dodgeTerms, parryTerms } from "../blow/defence.ts";
import { pierceTerms } from "../blow/pierce.ts";
import { checkTerms } from "../hazards/checks.ts";
import { msg } from "../messages.ts";
import { type Allowance, left, perRound } from "../round/allowances.ts";
import { initiativeTerms } from "../round/initiative.ts";
import { formulaOf } from "../shooting/fire.ts";
import { usesSectionTen } from "../shooting/firearms.ts";
import { roundsIn } from "../shooting/magazines.ts";
import { rangeOf, shotSums, shotWith } from "../shooting/shoot.ts";
import type { Fight, Fighter, Weapon } from "../types.ts";
import { bareLimb } from "../unarmed/bare-strikes.ts";
import { acOf, acTerms, armourPenalty } from "./armour.ts";
import { wielded } from "./hands.ts";
import { skillLevel } from "./skills.ts";
import { attackWeaponOf } from "./weapons.ts";

export { acTerms, checkTerms, skillLevel };

/** What a level of Athletics adds to stamina checks, in percent (5). */
const STAMINA_PER_LEVEL = 5;

function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

function bonus(id: string, terms: readonly Term[]): Readout {
  return { label: msg(`Total.${id}`), value: signed(sumOf(terms)), terms };
}

function firstParryTerms(fighter: Fighter): Term[] {
  return parryTerms(fighter, wielded(fighter)[0] ?? "fist");
}

export function sheetTotals(fight: Fight, fighter: Fighter): Readout[] {
  const allowance = (id: Allowance): Readout => ({
    label: msg(`Total.${id}`),
    value: `${left(fight, fighter, id)} / ${perRound(fighter, id)}`,
  });
  return [
    { label: msg("Total.ac"), value: acOf(fighter), terms: acTerms(fighter) },
    bonus("initiative", initiativeTerms(fighter)),
    bonus("parry", firstParryTerms(fighter)),
    bonus("dodge", dodgeTerms(fighter)),
    allowance("blows"),
    allowance("parries"),
    allowance("dodges"),
    { label: msg("Total.armourPenalty"), value: armourPenalty(fighter) },
    { label: msg("Total.stamina"), value: `+${STAMINA_PER_LEVEL * skillLevel(fighter, "athletics")}%` },
    ...(["reduction", "regeneration"] as const).flatMap((id) => {
      const value = fighter.sheet.modifiers[id];
      return value ? { label: msg(`Total.${id}`), value } : [];
    }),
  ];
}

function damageReadout(dice: Dice, terms: readonly Term[]): Readout {
  return { label: msg("Total.damage"), value: formatDice({ ...dice, flat: dice.flat + sumOf(terms) }), terms };
}

/** The shot, pierce and damage of 10.3, then the range and the rounds left; or the formula of Fire. */
function shotTotals({ settings }: Fight, fighter: Fighter, firearm: Weapon): Readout[] {
  if (!usesSectionTen(settings)) return [{ label: msg("Total.shot"), value: formatDice(formulaOf(firearm)) }];
  const shot = shotWith(fighter, firearm);
  const { terms, pierce, damage } = shotSums(fighter, shot);
  const rounds = roundsIn(firearm);
  return [
    bonus("shot", terms),
    bonus("pierce", pierce),
    damageReadout(shot.dice, damage),
    { label: msg("Total.range"), value: `${rangeOf(firearm)}\u00a0m` },
    ...(rounds === undefined ? [] : [{ label: msg("Total.magazine"), value: `${rounds} / ${firearm.magazine}` }]),
  ];
}

/** Attack, pierce, damage and parry; for a firearm, its shot and its butt. @param weapon null for the fists. */
export function weaponTotals(fight: Fight, fighter: Fighter, weapon: Weapon | null): Readout[] {
  const used = weapon ? attackWeaponOf(fighter, weapon) : bareLimb(fighter);
  const [attack, parry] = [attackTerms(fighter, used), bonus("parry", parryTerms(fighter, weapon ?? "fist"))];
  if (weapon?.class === "firearm") return [...shotTotals(fight, fighter, weapon), bonus("butt", attack), parry];
  return [
    bonus("attack", attack),
    bonus("pierce", pierceTerms(fighter, used)),
    damageReadout(used.dice, damageTerms(fighter, used)),
    parry,
  ];
}
