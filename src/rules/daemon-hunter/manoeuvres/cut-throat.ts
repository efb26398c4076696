/** 6.9: the throat cut. The hold before it is in `holds.ts`, and what the cut does in `cut-table.ts`. */
import { sumWithoutDice } from "../../engine/account.ts";
import type { Refusal } from "../../engine/action.ts";
import { D20 } from "../../engine/dice.ts";
import { has } from "../../engine/fighter.ts";
import { sumOf } from "../../engine/terms.ts";
import { modified, MODIFIER, PIERCE_MODIFIER } from "../blow/modifiers.ts";
import { pierceTerms } from "../blow/pierce.ts";
import { pieceOn } from "../fighter/armour.ts";
import { hurt } from "../fighter/hit-points.ts";
import { cannotWield } from "../fighter/weapons.ts";
import { about, between, msg, refuse, term } from "../messages.ts";
import { chanceAbove } from "../odds/chances.ts";
import { cutLosses, oddsOfLosses } from "../odds/losses.ts";
import type { AttackWeapon, Fight, Fighter, Play } from "../types.ts";
import { CUT_DICE, cutThroatOf } from "./cut-table.ts";
import {
  cannotHold,
  cutsThroats,
  HOLD_DICE,
  holdOf,
  playStage,
  type Stage,
  stageOdds,
  stealthOption,
  type Technique,
} from "./holds.ts";
import { type Attempt, manoeuvre } from "./manoeuvre.ts";

export const THROAT_CUT: Technique = {
  id: "cutThroat",
  rule: "6.9",
  contests: { melee: 2, stealth: 0 },
  fatalBlade: true,
};

const STEALTH = stealthOption(THROAT_CUT);

function stageOf(attempt: Attempt): Stage {
  const { by, target } = attempt;
  return { by, target, technique: THROAT_CUT, stealthy: STEALTH.of(attempt), modifier: MODIFIER.of(attempt) };
}

/** It needs no weapon skill (5). */
export function cannotCutWith(fight: Fight, by: Fighter, { item }: AttackWeapon): Refusal | null {
  return item && cutsThroats(item) ? cannotWield(fight, by, item) : refuse("needsKnife", by);
}

export function hasNoThroat(target: Fighter): Refusal | null {
  return target.sheet.throatless ? refuse("throatless", target) : null;
}

/** A gorget calls for a pierce roll against its AC alone; 3.8 does not apply. */
function getsPastGorget(play: Play, { by, target, weapon, given }: Attempt): boolean {
  const gorget = pieceOn(target, "neck");
  if (!gorget) return true;
  const roll = play.roll("pierce", D20, by, modified(pierceTerms(by, weapon), given.pierceModifier));
  const armour = sumWithoutDice(msg("Total.ac"), target, term("Term.gorget", gorget.ac));
  play.tell("6.9", about(roll.total > gorget.ac ? "Pierce.through" : "Pierce.stopped", target), roll, armour);
  return roll.total > gorget.ac;
}

export const cutThroat = manoeuvre({
  id: "cutThroat",
  rule: "6.9",
  uses: { refusal: cannotCutWith, picky: true },
  options: [STEALTH, MODIFIER, PIERCE_MODIFIER],
  dice: [...HOLD_DICE, "pierce", ...CUT_DICE],
  refusal: (attempt) => hasNoThroat(attempt.target) ?? cannotHold(attempt.fight, stageOf(attempt), attempt.weapon.item),
  keepsHold: (attempt) => !!holdOf(THROAT_CUT, attempt),
  run(play, attempt) {
    const { by, target, weapon } = attempt;
    if (!playStage(play, stageOf(attempt), weapon)) return;
    if (!getsPastGorget(play, attempt)) return play.conclude(between("Cut.gorget", by, target), "defended");
    cutThroatOf(play, target, weapon.form === "claws", hurt);
    play.conclude(between("Cut.done", by, target), has(target, "dead") ? "death" : "critical");
  },
  odds(attempt) {
    const { by, target, weapon } = attempt;
    const { chance, last } = stageOdds(stageOf(attempt));
    if (!last) return oddsOfLosses(target, chance);
    const gorget = pieceOn(target, "neck");
    const pierce = sumOf(pierceTerms(by, weapon)) + PIERCE_MODIFIER.of(attempt);
    const cuts = chance * (gorget ? chanceAbove(pierce, gorget.ac) : 1);
    return oddsOfLosses(target, cuts, cutLosses(target, weapon.form === "claws"));
  },
});
