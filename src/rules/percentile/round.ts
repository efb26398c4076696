import type { Precedence } from "../engine/account.ts";
import { dice } from "../engine/dice.ts";
import { effectOf, has, removeEffect } from "../engine/fighter.ts";
import { named } from "../engine/message.ts";
import { combatCount } from "../engine/stored.ts";
import { addTerm } from "../engine/terms.ts";
import { woundPenalty } from "./fighter.ts";
import { free, struggleAgain } from "./hold.ts";
import { about, keyOf, msg } from "./messages.ts";
import type { Fight, Fighter, Play } from "./types.ts";

const STUNNED = -5;
/** Rule 8: the round in which a fighter who was thrown acts last. */
export const LAST_IN = combatCount("lastIn");

/** Rule 8. The thrown keep their order among themselves. */
export function precedence({ round }: Fight, fighter: Fighter): Precedence | undefined {
  return round > 0 && LAST_IN.of(fighter) === round ? "last" : undefined;
}

/** Rules 1 and 5. */
export function initiative(play: Play, fighter: Fighter): number {
  const terms = addTerm([], keyOf("Value.agility"), fighter.sheet.agility);
  if (has(fighter, "stunned")) addTerm(terms, keyOf("Effect.stunned"), STUNNED);
  const rolled = play.roll("initiative", dice(1, 10), fighter, terms);
  play.tell("1", about("Step.initiative", fighter), rolled);
  if (precedence(play.fight, fighter)) play.tell("8", about("Step.actsLast", fighter));
  return rolled.total;
}

export function endRound(play: Play): void {
  for (const fighter of play.fight.fighters) {
    struggleAgain(play, fighter);
    wearOffStun(fighter);
  }
}

function wearOffStun(fighter: Fighter): void {
  const stun = effectOf(fighter, "stunned");
  if (!stun) return;
  if (stun.fresh) stun.fresh = false;
  else if (stun.turns !== null && stun.turns > 1) stun.turns--;
  else removeEffect(fighter, "stunned");
}

/** Rule 4: the wounds stay and their penalty goes. */
export function endFight(play: Play): void {
  const eased = play.fight.fighters.filter((fighter) => woundPenalty(fighter) > 0 && !has(fighter, "dead"));
  for (const fighter of play.fight.fighters) {
    fighter.pools.oldWounds = fighter.pools.wounds;
    free(fighter);
    removeEffect(fighter, "stunned");
  }
  if (eased.length === 0) return;
  play.open(msg("Title.endFight"));
  play.conclude(msg("Outcome.eased", { names: eased.map(named) }), "neutral");
}
