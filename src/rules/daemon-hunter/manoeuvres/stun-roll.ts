/** The stun roll of 6.5, which a fractured skull also calls for (7.1). */
import { D20, D4, type Dice } from "../../engine/dice.ts";
import { type Message, secret } from "../../engine/message.ts";
import type { Term } from "../../engine/terms.ts";
import { modified } from "../blow/modifiers.ts";
import { acOn, pieceOn } from "../fighter/armour.ts";
import { skillLevel } from "../fighter/skills.ts";
import { sum } from "../fighter/sums.ts";
import { about, msg } from "../messages.ts";
import { opposed } from "../round/strength-contests.ts";
import type { ArmedPair, Fighter, Play } from "../types.ts";
import { putOut, SHAKEN } from "../wounds/conditions.ts";

export const STUN_DICE = ["stun", "resist", "turns"];

const TOOLS = { butt: 6, gauntlet: 4, heavyObject: 4 };

/** From this lead, the attack also does its damage. */
export const CRACKS_FROM = 10;

// prettier-ignore
const RESULTS = [
  { upTo: -1,       condition: "shaken" },
  { upTo: 3,        condition: "dazed",       turns: 1 },
  { upTo: 6,        condition: "dazed",       turns: 2 },
  { upTo: Infinity, condition: "unconscious", turns: D4 },
] as const;

/** What the attacker adds to a stun roll. */
export interface StunAids {
  heavyObject?: boolean;
  modifier?: number;
}

function toolOf({ by, weapon }: ArmedPair, heavyObject = false): number {
  if (weapon.kind !== "bare") return weapon.kind === "butt" ? TOOLS.butt : weapon.maximum;
  if (heavyObject || weapon.improvised) return TOOLS.heavyObject;
  return weapon.limb === "fist" && pieceOn(by, "hands")?.gauntlet ? TOOLS.gauntlet : 0;
}

export function stunTerms(pair: ArmedPair, { heavyObject, modifier }: StunAids): Term[] {
  const { by, weapon } = pair;
  // 10.4: the firearm's maximum, and nothing else.
  if (weapon.kind === "shot") return sum(by).plus("tool", weapon.maximum).flat();
  const stun = sum(by)
    .bonus("str")
    .skill("stunningBlows", 2 * skillLevel(by, "stunningBlows"))
    .plus("tool", toolOf(pair, heavyObject));
  if (weapon.kind !== "weapon") stun.unarmed("hold");
  return modified(stun.for("str"), modifier);
}

export function resistTerms(target: Fighter): Term[] {
  return sum(target).bonus("end").plus("helmet", acOn(target, "head")).for("end");
}

/** @returns the stun total less the resistance, and the result in words. */
export function rollStun(play: Play, pair: ArmedPair, aids: StunAids = {}): { lead: number; result: Message } {
  const { by, target } = pair;
  const { rolls, lead } = opposed(
    play.roll("stun", D20, by, stunTerms(pair, aids)),
    play.roll("resist", D20, target, resistTerms(target)),
  );
  play.tell("6.5", msg("Stun.lead", { lead: secret(lead, by, target) }), ...rolls);
  const line = RESULTS.find(({ upTo }) => lead <= upTo) ?? RESULTS[0];
  if (line.condition === "shaken") {
    SHAKEN.put(target);
    return { lead, result: about("Stun.shaken", target) };
  }
  const count = typeof line.turns === "number" ? line.turns : rollTurns(play, target, line.turns);
  putOut(target, line.condition, count);
  return { lead, result: about(`Stun.${line.condition}`, target, { count }) };
}

function rollTurns(play: Play, target: Fighter, dice: Dice): number {
  const roll = play.roll("turns", dice, target);
  play.tell("6.5", about("Stun.turns", target), roll);
  return roll.total;
}
