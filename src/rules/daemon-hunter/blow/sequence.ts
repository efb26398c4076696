/** 3: one blow, step by step, from the attack roll to the wound. */
import { stateOf } from "../../engine/fighter.ts";
import type { Rolled } from "../../engine/play.ts";
import { noteOpening, shakeHold } from "../manoeuvres/holds.ts";
import { between, msg } from "../messages.ts";
import { defenceOddsOf } from "../odds/blow.ts";
import { afflict, AFFLICTION_DICE } from "../traits/afflictions.ts";
import type { ArmedPair, Play } from "../types.ts";
import { bruise } from "../unarmed/bare-strikes.ts";
import { wearFirearm } from "../unarmed/butt-strikes.ts";
import { resolveAim, WOUND_DICE } from "../wounds/aimed-blows.ts";
import { type Attack, type Blow, rollAttack } from "./attack.ts";
import { rollCritical } from "./criticals.ts";
import { DAMAGE_DICE, dealDamage, type Dealt } from "./damage.ts";
import { chooseDefence, type Clash, type Defence, DEFENCE_DICE, parryingWeapon, rollDefence } from "./defence.ts";
import { type Cell, damageIn, type Exchange, LEAD_DICE, readLead } from "./lead.ts";
import { missesOutright } from "./natural-rolls.ts";
import { PIERCE_DICE, rollPierce } from "./pierce.ts";

export interface Struck {
  result: "missed" | "landed" | "parried" | "dodged";
  /** The critical's level. */
  level: number;
}

/** All that a blow may roll, with the counter-attack that it can earn. */
// prettier-ignore
export const BLOW_DICE = [
  "attack", ...DEFENCE_DICE, ...LEAD_DICE, "confirm", ...PIERCE_DICE, ...DAMAGE_DICE, ...WOUND_DICE, "release", "breakage",
  ...AFFLICTION_DICE,
];

const UNHARMED: Dealt = { dealt: 0, unmultiplied: 0 };

/** A whole blow, in the row that is open. */
export function strikeBlow(play: Play, blow: Blow, exchange: Exchange): Struck {
  const struck = resolveBlow(play, blow, rollAttack(play, blow), exchange);
  wearAfter(play, blow, struck);
  return struck;
}

/** The attacker's firearm may be damaged (4.6). */
export function wearAfter(play: Play, { by, weapon }: ArmedPair, { result, level }: Struck): void {
  wearFirearm(play, "breakage", by, weapon.item, result === "missed" || level > 0);
}

/** A blow from 3.2 on. */
export function resolveBlow(play: Play, blow: Blow, roll: Rolled, exchange: Exchange): Struck {
  if (missesOutright(play, blow, roll)) return { result: "missed", level: 0 };
  const defence = chooseDefence(play, blow, defenceOddsOf(blow));
  const clash = rollDefence(play, blow, roll, defence);
  const cell = readLead(play, blow, clash, exchange);
  if (cell.result === "parried" || cell.result === "dodged") return foil(play, blow, defence);
  return land(play, blow, clash, cell);
}

/** Concludes the row of an attack that is parried or dodged. */
export function foil(play: Play, attack: Attack, defence: Defence | null): Struck {
  const result = defence?.kind === "parry" ? "parried" : "dodged";
  noteOpening(attack, parryingWeapon(defence));
  play.conclude(between(`Outcome.${result}`, attack.by, attack.target), "defended");
  return { result, level: 0 };
}

/** A blow from 3.6 on. A graze cannot be critical. */
export function land(play: Play, blow: Blow, clash: Pick<Clash, "attack" | "defenceTotal">, cell: Cell): Struck {
  const { by, target, weapon, aim } = blow;
  const { attack, defenceTotal } = clash;
  const before = stateOf(target);
  const graze = cell.result === "graze";
  const level = graze ? 0 : rollCritical(play, blow, attack, defenceTotal);
  const pierce = rollPierce(play, "pierce", blow, blow.pierce);
  const { dealt, unmultiplied } = pierce > 0 ? dealDamage(play, blow, damageIn(cell, blow, level)) : UNHARMED;
  if (pierce <= 0 && weapon.limb) bruise(play, by, weapon.limb);
  if (aim && stateOf(target) !== "dead") {
    resolveAim(play, blow, aim, { hit: attack.total - defenceTotal, pierce, damage: unmultiplied }, level > 0);
  }
  if (dealt > 0) afflict(play, blow);
  shakeHold(play, target);

  const after = stateOf(target);
  const harm = pierce <= 0 ? "stopped" : dealt === 0 ? "shrugged" : graze ? "grazed" : level > 0 ? "critical" : "hit";
  const outcome = after === before ? harm : after === "dead" ? "killed" : "felled";
  const tone = outcome === "killed" ? "death" : dealt === 0 ? "defended" : level > 0 ? "critical" : "hit";
  const data = { count: dealt, level: msg(`Critical.level${Math.max(level, 1)}`) };
  const key = weapon.kind === "shot" ? `Shot.Outcome.${outcome}` : `Outcome.${outcome}`;
  play.conclude(between(key, by, target, data), tone);
  return { result: "landed", level };
}
