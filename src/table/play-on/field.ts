/** Who is in the fight, as Play on sees it. */
import { isNewerSource } from "../../data/version.ts";
import { isFighter } from "../../documents/fighter-actor.ts";
import { isFighting, type Ruleset } from "../../rules/engine/ruleset.ts";
import { fighterIdOfCombatant, locate, type Located, sideOf } from "../fighters.ts";

export function fighterIn({ profile }: Ruleset, combatant: Combatant): Located | undefined {
  const fighter = locate(fighterIdOfCombatant(combatant) ?? "");
  return fighter?.actor.system.profile === profile && !isNewerSource(fighter.actor._source.system)
    ? fighter
    : undefined;
}

/** On the map or in the tracker, or by being invisible. No orders go for it, and its own do nothing. */
export function isHidden({ hidden, token, actor }: Combatant): boolean {
  return Boolean(hidden || token?.hidden || actor?.statuses.has(CONFIG.specialStatusEffects.INVISIBLE));
}

/** It keeps no fight going. A hidden character does, since its player can still come out. */
export function isLurking(combatant: Combatant): boolean {
  const { actor } = combatant;
  return isHidden(combatant) && isFighter(actor) && (actor.system.isEnemy || actor.system.playsByOrders);
}

export function sidesStanding(ruleset: Ruleset, combatants: readonly Combatant[]): number {
  const fighters = combatants.flatMap((combatant) =>
    combatant.isDefeated ? [] : (fighterIn(ruleset, combatant) ?? []),
  );
  return new Set(fighters.filter(({ id, actor }) => isFighting(ruleset, actor.toFighter(id, ""))).map(sideOf)).size;
}
