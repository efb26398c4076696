/** Rule 7. */
import { findFighter, isTracked } from "../engine/fight.ts";
import { effectOf, has, putEffect, removeEffect } from "../engine/fighter.ts";
import type { Hold } from "../engine/holds.ts";
import { named, secret } from "../engine/message.ts";
import { areApart } from "../engine/reach.ts";
import { effectKind } from "../engine/stored.ts";
import { sumOf } from "../engine/terms.ts";
import { attackTerms, escapeTerms, isHelpless } from "./fighter.ts";
import { about, between, msg } from "./messages.ts";
import { rollUnder } from "./roll.ts";
import type { Fighter, Percentile, Play } from "./types.ts";

const HELD = effectKind("held", { holder: "by", failedEscapes: "stage", takenThisRound: "fresh" });

export const HOLD_DICE = ["escape", "keep"];

export function holds(holder: Fighter, victim: Fighter): boolean {
  return HELD.on(victim)?.holder === holder.id;
}

export const HOLDS: Hold<Percentile>[] = [
  {
    id: "held",
    causes: ["paralysed"],
    fall: "prone",
    lasts: (fight, holder, victim) => !isHelpless(holder) && !areApart(fight, holder, victim),
  },
  // The GM may take the hold off by hand.
  { id: "paralysed", lasts: (_fight, _holder, victim) => has(victim, "held") },
];

export function failedEscapes(victim: Fighter): number {
  return HELD.on(victim)?.failedEscapes ?? 0;
}

export function free(victim: Fighter): void {
  if (removeEffect(victim, "held")) removeEffect(victim, "paralysed");
}

/** Frees whoever this fighter holds, other than `kept`. */
export function letGo(play: Play, holder: Fighter, kept?: Fighter): void {
  for (const victim of play.fight.fighters) {
    if (victim === kept || !holds(holder, victim)) continue;
    free(victim);
    play.announce("7", between("Note.released", holder, victim));
  }
}

export function takeHold(play: Play, holder: Fighter, victim: Fighter): void {
  letGo(play, holder, victim);
  HELD.put(victim, { holder: holder.id, failedEscapes: failedEscapes(victim), takenThisRound: isTracked(play.fight) });
  if (effectOf(victim, "paralysed")?.by) putEffect(victim, "paralysed", { by: holder.id });
  if (isHelpless(victim)) play.conclude(about("Outcome.held", victim, { holder: named(holder) }), "hit");
  else struggle(play, holder, victim);
}

/** The try of each later round. A hold that was added by hand has no holder to roll against, and stays as it is. */
export function struggleAgain(play: Play, victim: Fighter): void {
  const held = HELD.on(victim);
  if (held?.takenThisRound) return HELD.update(victim, { takenThisRound: false });
  const holder = findFighter(play.fight, held?.holder);
  if (!holder || (isHelpless(victim) && !isHelpless(holder))) return;
  const names = { name: named(victim), holder: named(holder) };
  play.open(msg("Title.struggle", names));
  if (!isHelpless(holder)) return struggle(play, holder, victim);
  free(victim);
  play.conclude(msg("Outcome.escaped", names), "defended");
}

function struggle(play: Play, holder: Fighter, victim: Fighter): void {
  const names = { name: named(victim), holder: named(holder) };
  const failures = failedEscapes(victim);
  const terms = escapeTerms(victim, failures);
  if (sumOf(terms) <= 0) {
    if (!has(victim, "paralysed")) putEffect(victim, "paralysed", { by: holder.id });
    play.tell("7", msg("Step.noChance", names));
    return play.conclude(msg("Outcome.paralysed", names), "critical");
  }
  const escape = rollUnder(play, "escape", victim, terms);
  const keep = rollUnder(play, "keep", holder, attackTerms(holder, "hold", victim));
  const margins = { escape: secret(escape.margin, victim), keep: secret(keep.margin, holder) };
  play.tell("7", msg("Step.margins", { ...names, ...margins }), ...escape.sums, ...keep.sums);
  if (escape.margin > keep.margin) {
    free(victim);
    return play.conclude(msg("Outcome.escaped", names), "defended");
  }
  HELD.update(victim, { failedEscapes: failures + 1 });
  play.conclude(msg("Outcome.held", names), "hit");
}
