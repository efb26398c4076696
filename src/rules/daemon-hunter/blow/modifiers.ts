/** The situational modifier that every roll may take (3.1). Only that of an action's own roll is unfolded in the menu. */
import type { Term } from "../../engine/terms.ts";
import { option, term } from "../messages.ts";

const RANGE = { min: -100, max: 100 };
const folded = (roll: string) => option.number(`${roll}Modifier`, { ...RANGE, more: true });

export const MODIFIER = option.number("modifier", RANGE);
/** It reaches a target who is never asked. One who is finds it in the question, as `ANSWER_MODIFIER`, and may change it. */
export const DEFENCE_MODIFIER = folded("defence");
export const ANSWER_MODIFIER = option.answerModifier(RANGE);
export const PIERCE_MODIFIER = folded("pierce");
export const DAMAGE_MODIFIER = folded("damage");
export const RUN_MODIFIER = folded("run");
export const LEAP_MODIFIER = folded("leap");
export const STUN_MODIFIER = folded("stun");

export function modified(terms: readonly Term[], modifier = 0): Term[] {
  return [...terms, ...term("Term.modifier", modifier)];
}
