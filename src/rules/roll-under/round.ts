/** A.3: the order of an assault, and the passing of the initiative. */
import { type Precedence, sumWithoutDice } from "../engine/account.ts";
import { isTracked } from "../engine/fight.ts";
import { rollLabel } from "../engine/play.ts";
import { combatCount } from "../engine/stored.ts";
import { free } from "./harm.ts";
import { about, term } from "./messages.ts";
import type { Fight, Fighter, Play } from "./types.ts";

/** The assault in which a fighter goes first. */
const FIRST_IN = combatCount("firstIn");

export function precedence({ round }: Fight, fighter: Fighter): Precedence | undefined {
  return round > 0 && FIRST_IN.of(fighter) === round ? "first" : undefined;
}

export function initiative(play: Play, fighter: Fighter): number {
  const sum = sumWithoutDice(rollLabel("initiative"), fighter, term("Value.courage", fighter.sheet.courage));
  play.tell("A.3", about(precedence(play.fight, fighter) ? "Step.leads" : "Step.courage", fighter), sum);
  return sum.total;
}

export function passInitiative(play: Play, rule: string, winner: Fighter, loser: Fighter): void {
  if (!isTracked(play.fight)) return;
  FIRST_IN.set(winner, play.fight.round + 1);
  FIRST_IN.clear(loser);
  play.announce(rule, about("Note.initiative", winner));
}

export function endFight(play: Play): void {
  for (const fighter of play.fight.fighters) {
    free(fighter);
    fighter.pools.staminaSpent = 0;
  }
}
