/** Where a combat stands, as every client can work it out. */
import { writingGM } from "../../compat.ts";
import { isFighter } from "../../documents/fighter-actor.ts";
import { ledgerOf, passesBehind, profileOfCombat, restartsOf } from "../../documents/ledger.ts";
import { type Message, msg } from "../../rules/engine/message.ts";
import { isFighting, type Ruleset } from "../../rules/engine/ruleset.ts";
import { activeProfile } from "../../settings.ts";
import { fightersIn, locateAll, sideOf } from "../fighters.ts";

/** A round of a combat. Outside one, the combat is empty and the round 0. */
export interface Moment {
  combat: string;
  round: number;
}

/** The latest round reached, so that going back in the tracker refills nothing. */
export function momentOf(combat: Combat | undefined): Moment {
  return { combat: combat?.id ?? "", round: combat ? Math.max(ledgerOf(combat).round, 1) : 0 };
}

/** Whether a change set was made in the round that is being played. A combat begun again counts its rounds anew. */
export function isPresent(made: Moment & { stamp: number }, combat: Combat | undefined): boolean {
  const now = momentOf(combat);
  return made.combat === now.combat && made.round === now.round && (!combat || made.stamp > ledgerOf(combat).since);
}

/** Why the combat cannot go on in this world. */
export function wrongRuleset(combat: Combat): Message | null {
  const [theirs, ours] = [profileOfCombat(combat), activeProfile()];
  if (theirs === ours) return null;
  return msg("Round.otherRuleset", { theirs: msg(`${theirs.words}.name`), ours: msg(`${ours.words}.name`) });
}

/** The linked actors that are in it, or have been. */
export function linkedIn(combat: Combat): string[] {
  const present = locateAll(fightersIn(combat)).flatMap(({ actor }) => (actor.isToken ? [] : actor.uuid));
  return [...new Set([...ledgerOf(combat).linked, ...present])];
}

/** Between a new round and its initiative, the tracker still shows the old order. */
export function isOrderPending(combat: Combat): boolean {
  const { round, restarts } = ledgerOf(combat);
  return (combat.round > round || restartsOf(combat) !== restarts) && Boolean(writingGM()) && !wrongRuleset(combat);
}

/** Several sides took part, and one at most is still fighting. */
export function isDecided(ruleset: Ruleset, combat: Combat): boolean {
  const [sides, standing] = [new Set<string>(), new Set<string>()];
  for (const combatant of combat.turns) {
    const { actor, token } = combatant;
    if (!isFighter(actor) || actor.system.profile !== ruleset.profile || (combatant.tokenId && !token)) continue;
    const side = sideOf({ actor, token });
    sides.add(side);
    if (standing.has(side) || combatant.isDefeated) continue;
    if (isFighting(ruleset, actor.toFighter("", side))) standing.add(side);
  }
  return sides.size > 1 && standing.size < 2;
}

/** Whether nobody is left to act in this pass after the current fighter. */
export function isLastOfPass(combat: Combat): boolean {
  const { round, pass } = ledgerOf(combat);
  const later = combat.turns.slice((combat.turn ?? 0) + 1);
  // The tracker no longer has the initiatives of an earlier pass.
  const allAct = pass === 1 || passesBehind(combat) > 0 || combat.round < round;
  return !later.some(({ isDefeated, initiative }) => !isDefeated && (allAct || (initiative ?? 0) > 0));
}
