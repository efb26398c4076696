/** Whatever comes to hand: a stone, a candlestick, a stick. It is no item, and finding one is the GM's to judge (6.5). */
import { D4, maximumOf } from "../../engine/dice.ts";
import { msg } from "../messages.ts";
import type { AttackWeapon } from "../types.ts";
import { NO_MODIFIERS } from "./bare-strikes.ts";

export const IMPROVISED_ID = "improvised";

/** A light blunt weapon whose maximum is the 4 that the original gives a heavy object. It needs a free hand, and no skill. */
export const IMPROVISED: AttackWeapon = {
  kind: "weapon",
  name: msg("With.improvised"),
  item: null,
  limb: null,
  class: "light",
  form: "blunt",
  skill: "lightWeapons",
  untrained: false,
  improvised: true,
  hands: 1,
  dice: D4,
  maximum: maximumOf(D4),
  critical: 20,
  modifiers: NO_MODIFIERS,
};
