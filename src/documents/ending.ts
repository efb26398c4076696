import { ledgerOf, profileOfCombat } from "./ledger.ts";

export interface Ending {
  combat: string;
  ruleset: string;
  round: number;
  /** That of its last event. */
  stamp: number;
  fighters: string[];
  /** Those whom its tracker hid from players. */
  unlisted: string[];
}

/** @returns undefined for a combat that never began. */
export function endingOf(combat: Combat): Ending | undefined {
  const { round, stamp, linked } = ledgerOf(combat);
  if (round === 0) return undefined;
  const idsOf = (combatants: Combatant[]) =>
    combatants.flatMap(({ tokenId, token, actor }) => (tokenId ? token : actor)?.uuid ?? []);
  return {
    combat: String(combat.id),
    ruleset: profileOfCombat(combat).id,
    round,
    stamp,
    fighters: [...idsOf(combat.turns), ...linked],
    unlisted: idsOf(combat.turns.filter(({ hidden }) => hidden)),
  };
}
