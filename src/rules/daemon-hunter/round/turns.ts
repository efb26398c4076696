/** What happens by itself as turns, rounds and the combat go by. */
import { removeEffects } from "../../engine/fighter.ts";
import { isUp } from "../fighter/hit-points.ts";
import { lapseHold, loosenGrips } from "../manoeuvres/holds.ts";
import { about, msg } from "../messages.ts";
import { regenerate } from "../traits/toughness.ts";
import type { Fighter, Play } from "../types.ts";
import { beginDurations, countDownDurations, isTimed, shakeOff } from "../wounds/conditions.ts";
import { bleedForRound } from "../wounds/living-with-wounds.ts";
import { isTurnOver, passTurn } from "./allowances.ts";
import { endExposure } from "./shooting-while-engaged.ts";

export const ROUND_DICE = ["wound"];

/** Besides those that are timed (9). Wounds stay, and the engine clears the count of 4.3. */
const CLEARED_AFTER_COMBAT = ["prone", "shaken", "dazed", "held", "pinned", "exposed"];

export function startTurn(play: Play, fighter: Fighter): void {
  loosenGrips(play);
  endExposure(fighter);
  beginDurations(fighter);
  if (isUp(fighter)) tellTurnLost(play, fighter);
}

function tellTurnLost(play: Play, fighter: Fighter): void {
  const lostTo = fighter.effects.find(({ id }) => id === "dazed" || id === "unconscious");
  if (!lostTo && !isTurnOver(fighter)) return;
  play.open(about("Round.turn", fighter));
  const data = lostTo && { condition: msg(`Effect.${lostTo.id}`) };
  play.conclude(about(lostTo ? "Round.turnLost" : "Round.turnUsed", fighter, data), "neutral");
}

export function endTurn(play: Play, fighter: Fighter): void {
  if (isUp(fighter)) passTurn(play.fight, fighter);
  countDownDurations(play, fighter);
}

export function endRound(play: Play): void {
  for (const fighter of play.fight.fighters) {
    bleedForRound(play, fighter);
    regenerate(play, fighter);
    shakeOff(play, fighter);
    lapseHold(play, fighter);
  }
  loosenGrips(play);
}

export function endFight(play: Play): void {
  for (const fighter of play.fight.fighters) {
    removeEffects(fighter, (effect) => CLEARED_AFTER_COMBAT.includes(effect.id) || isTimed(effect));
  }
}
