import type { Fight, Fighter, Game, Tally } from "../fight.ts";

/** A copy that the rules may change. It shares the sheets and the settings, which they only read, and the gear, which they replace. */
export function workingCopy<G extends Game>(fight: Fight<G>): Fight<G> {
  return {
    ...fight,
    fighters: fight.fighters.map(copyFighter),
    distances: Object.fromEntries(Object.entries(fight.distances).map(([id, row]) => [id, { ...row }])),
  };
}

function copyFighter<G extends Game>(fighter: Fighter<G>): Fighter<G> {
  const { id, side, player, orders, sheet, gear } = fighter;
  return {
    id,
    side,
    player,
    orders,
    sheet,
    pools: { ...fighter.pools },
    effects: fighter.effects.map((effect) => ({ ...effect })),
    gear,
    round: copyTally(fighter.round),
    combat: copyTally(fighter.combat),
  };
}

function copyTally(tally: Tally): Tally {
  return Object.fromEntries(Object.entries(tally).map(([key, kept]) => [key, Array.isArray(kept) ? [...kept] : kept]));
}
