/** The figures that a sheet shows, from the same terms as the rolls. */
import { formatDice } from "../../engine/dice.ts";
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
  ];
}

/** Attack, pierce, damage and parry, in that order. @param weapon null for the fists; a firearm gives its butt's. */
export function weaponTotals(_fight: Fight, fighter: Fighter, weapon: Weapon | null): Readout[] {
  const used = weapon ? attackWeaponOf(fighter, weapon) : bareLimb(fighter);
  const damage = damageTerms(fighter, used);
  const formula = formatDice({ ...used.dice, flat: used.dice.flat + sumOf(damage) });
  return [
    bonus("attack", attackTerms(fighter, used)),
    bonus("pierce", pierceTerms(fighter, used)),
    { label: msg("Total.damage"), value: formula, terms: damage },
    bonus("parry", parryTerms(fighter, weapon ?? "fist")),
  ];
}
