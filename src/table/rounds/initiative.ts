import { ledgerOf } from "../../documents/combat.ts";
import { type Initiatives, inOrder, tieBreakUpdate } from "../../documents/combatant.ts";
import type { Row } from "../../rules/engine/account.ts";
import { fighterIdOfCombatant, locate } from "../fighters.ts";

export function fightersRolling(combatants: Combatant[]): string[] {
  const standing = combatants.filter(({ isDefeated }) => !isDefeated);
  return [...new Set(standing.flatMap((combatant) => fighterIdOfCombatant(combatant) ?? []))];
}

/** By actor, since two tokens of one linked actor are one fighter and roll once. The fallen get none. */
export function rolledBy(rows: Row[], combatants: Combatant[]): Initiatives {
  const fallen = combatants.filter(({ isDefeated, initiative }) => isDefeated && initiative !== null);
  const rolled: Initiatives = new Map(fallen.map((combatant) => [combatant, null]));
  for (const { fighter, initiative } of rows.flatMap(({ order = [] }) => order)) {
    const actor = locate(fighter)?.actor;
    if (!actor) continue;
    for (const combatant of combatants) if (combatant.actor === actor) rolled.set(combatant, initiative);
  }
  return rolled;
}

/** What waiting changed, unless the GM has typed another value since. */
export function beforeWaiting(combat: Combat): Initiatives {
  const { waited } = ledgerOf(combat);
  const former: Initiatives = new Map();
  for (const combatant of combat.turns) {
    const { from = null, to } = waited[String(combatant.id)] ?? {};
    if (from !== null && combatant.initiative === to) former.set(combatant, from);
  }
  return former;
}

/**
 * Update data for a combat. The order and the turn change together, so that the marker never rests on the wrong fighter.
 * @param turnGoesTo the first who can act, the one who has it now, or whoever takes that one's place in the order.
 */
export function reordered(combat: Combat, initiatives: Initiatives, turnGoesTo: "first" | "same" | "next"): object {
  const order = [...combat.turns].sort(inOrder(initiatives));
  const turns = {
    first: order.findIndex((combatant) => !combatant.isDefeated),
    same: order.findIndex((combatant) => combatant === combat.combatant),
    next: order.findIndex((combatant, place) => place >= (combat.turn ?? 0) && !combatant.isDefeated),
  };
  const combatants = [...initiatives].map(([one, initiative]) => ({ _id: one.id, initiative, ...tieBreakUpdate(one) }));
  return {
    ...(combatants.length > 0 && { combatants }),
    ...(combat.started && order.length > 0 && { turn: Math.max(0, turns[turnGoesTo]) }),
  };
}
