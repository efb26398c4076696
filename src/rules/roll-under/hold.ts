/** What locks and chokes have in common. The victim's effect names the holder. */
import { dice } from "../engine/dice.ts";
import { findFighter } from "../engine/fight.ts";
import { putEffect } from "../engine/fighter.ts";
import type * as engine from "../engine/holds.ts";
import { areApart } from "../engine/reach.ts";
import { holdOn, isOut, spend } from "./fighter.ts";
import { atLeastOne, free, hurt, letGo, strengthTerm } from "./harm.ts";
import { about, between, term } from "./messages.ts";
import type { Fight, Fighter, Play, RollUnder } from "./types.ts";

export interface Grapple {
  holder: Fighter;
  victim: Fighter;
}

export interface Hold {
  rule: string;
  /** All that a later assault of it may roll. */
  dice: readonly string[];
  /** The victim's try to get free. @returns whether it leaves the holder a free hand; if not, it concludes the row. */
  resist(play: Play, grapple: Grapple): boolean;
  /** What the holder may do besides keeping hold. Each concludes the row. */
  presses: Record<string, (play: Play, grapple: Grapple) => void>;
}

export const HOLDS = ["locked", "choked"].map((id): engine.Hold<RollUnder> => ({
  id,
  lasts: (fight, holder, victim) => !isOut(holder) && !areApart(fight, holder, victim),
}));

/** Nobody, when the hold was added by hand or its holder has left the fight. */
export function holderOf(fight: Fight, victim: Fighter): Fighter | undefined {
  const holder = findFighter(fight, holdOn(victim)?.by);
  return holder && !isOut(holder) ? holder : undefined;
}

/** A fighter holds one opponent, and is in one hold, at a time. It is played from the next assault. */
export function takeHold(play: Play, id: "locked" | "choked", { holder, victim }: Grapple): void {
  free(victim);
  letGo(play, holder);
  letGo(play, victim);
  putEffect(victim, id, { by: holder.id });
  spend(play.fight, victim, "struggle");
}

export function breakFree(play: Play, victim: Fighter): void {
  free(victim);
  play.conclude(about("Outcome.freed", victim), "defended");
}

export function force(play: Play, rule: string, { holder, victim }: Grapple, strength = 0): void {
  const rolled = play.roll("damage", dice(2, 6), holder, strengthTerm(strength, victim));
  const terms = term("Term.base", atLeastOne(rolled.total));
  const damage = hurt(play, rule, victim, { by: holder, terms, rolls: [rolled] });
  play.conclude(between("Outcome.forced", holder, victim, { damage }), "hit");
}

export function stayHeld(play: Play, { holder, victim }: Grapple): void {
  play.conclude(between("Outcome.kept", holder, victim), "neutral");
}
