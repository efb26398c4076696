import { ledgerOf } from "../../documents/ledger.ts";
import { type Initiatives, inOrder, type Precedences, tieBreakUpdate } from "../../documents/combatant.ts";
import type { Row } from "../../rules/engine/account.ts";
import { fighterIdOfCombatant, locate } from "../fighters.ts";

/** The first who can act, the one who has it now, or whoever takes that one's place in the order. */
type TurnGoesTo = "first" | "same" | "next";

export function fightersRolling(combatants: Combatant[]): string[] {
  const standing = combatants.filter(({ isDefeated }) => !isDefeated);
  return [...new Set(standing.flatMap((combatant) => fighterIdOfCombatant(combatant) ?? []))];
}

/**
 * Update data for a combat, from the rows of its initiative roll. It goes by actor, since two tokens of one linked actor
 * are one fighter and roll once. The fallen get none.
 * @param others new initiatives for those who have not rolled.
 */
export function orderedBy(
  rows: Row[],
  combat: Combat,
  rolling: Combatant[],
  turnGoesTo: TurnGoesTo,
  others: Initiatives = new Map(),
): object {
  const [initiatives, precedences]: [Initiatives, Precedences] = [new Map(others), new Map()];
  for (const one of rolling) if (one.isDefeated && one.initiative !== null) initiatives.set(one, null);
  for (const { fighter, initiative, precedence } of rows.flatMap(({ order = [] }) => order)) {
    const actor = locate(fighter)?.actor;
    for (const combatant of rolling.filter((one) => actor && one.actor === actor)) {
      initiatives.set(combatant, initiative);
      precedences.set(combatant, precedence);
    }
  }
  return reordered(combat, initiatives, turnGoesTo, precedences);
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

/** Update data for a combat. The order and the turn change together, so that the marker never rests on the wrong fighter. */
export function reordered(
  combat: Combat,
  initiatives: Initiatives,
  turnGoesTo: TurnGoesTo,
  precedences?: Precedences,
): object {
  const order = [...combat.turns].sort(inOrder(initiatives, precedences));
  const turns = {
    first: order.findIndex((combatant) => !combatant.isDefeated),
    same: order.findIndex((combatant) => combatant === combat.combatant),
    next: order.findIndex((combatant, place) => place >= (combat.turn ?? 0) && !combatant.isDefeated),
  };
  const combatants = [...initiatives].map(([one, initiative]) => ({
    _id: one.id,
    initiative,
    ...tieBreakUpdate(one, precedences?.get(one)),
  }));
  return {
    ...(combatants.length > 0 && { combatants }),
    ...(combat.started && order.length > 0 && { turn: Math.max(0, turns[turnGoesTo]) }),
  };
}
