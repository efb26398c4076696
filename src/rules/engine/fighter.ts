/** Reading and changing a fighter's effects, tallies and gear, whatever the ruleset. */
import type { Effect, Fight, Fighter, Game, Gear, GearPlace, Tally } from "./fight.ts";

export type State = "up" | "down" | "dead";

/** `down` and `dead` are effects in every ruleset, so that tokens show them. */
export function stateOf(fighter: Fighter): State {
  return has(fighter, "dead") ? "dead" : has(fighter, "down") ? "down" : "up";
}

export function newEffect(id: string, values: Partial<Effect> = {}): Effect {
  const { place = "", critical = false, treated = false, turns = null, fresh = false, by = "" } = values;
  const { stage = 0, amount = 0, mode = "" } = values;
  return { id, place, critical, treated, turns, fresh, by, stage, amount, mode };
}

const matching = (id: string, place?: string) => (effect: Effect) =>
  effect.id === id && (place === undefined || effect.place === place);

export function effectOf(fighter: Fighter, id: string, place?: string): Effect | undefined {
  return fighter.effects.find(matching(id, place));
}

export function has(fighter: Fighter, id: string): boolean {
  return fighter.effects.some((effect) => effect.id === id);
}

/** The fighter on whom `holder` has put this effect, such as a hold. */
export function victimOf<G extends Game>(fight: Fight<G>, holder: Fighter, id: string): Fighter<G> | undefined {
  return fight.fighters.find(({ effects }) => effects.some((effect) => effect.id === id && effect.by === holder.id));
}

/** Replaces the effect with the same id and place, if there is one. */
export function putEffect(fighter: Fighter, id: string, values: Partial<Effect> = {}): Effect {
  const effect = newEffect(id, values);
  removeEffect(fighter, id, effect.place);
  fighter.effects = [...fighter.effects, effect];
  return effect;
}

/** @returns whether there was one to remove. */
export function removeEffect(fighter: Fighter, id: string, place?: string): boolean {
  if (!effectOf(fighter, id, place)) return false;
  removeEffects(fighter, matching(id, place));
  return true;
}

export function removeEffects(fighter: Fighter, ends: (effect: Effect) => boolean): void {
  fighter.effects = fighter.effects.filter((effect) => !ends(effect));
}

export function count(tally: Tally, key: string): number {
  const value = tally[key];
  return typeof value === "number" ? value : 0;
}

export function addCount(tally: Tally, key: string, amount = 1): void {
  tally[key] = count(tally, key) + amount;
}

export function listed(tally: Tally, key: string): readonly string[] {
  const value = tally[key];
  return Array.isArray(value) ? value : [];
}

/** The list is replaced and never changed, so that copies of a fight can share it. */
export function addListed(tally: Tally, key: string, entry: string): void {
  const entries = listed(tally, key);
  if (!entries.includes(entry)) tally[key] = [...entries, entry];
}

export function gearOf<G extends Game>(fighter: Fighter<G>, id: string | undefined): G["gear"] | undefined {
  return fighter.gear.find((gear) => gear.id === id);
}

type GearChange = Partial<Pick<Gear, "place" | "damaged" | "spent" | "quantity" | "spot">>;

/** What changes place no longer lies where it did. */
function changed<Piece extends Gear>(gear: Piece, change: GearChange): Piece {
  const { spent, spot, ...rest } = { ...gear, ...(change.place && { spot: undefined }), ...change };
  return { ...rest, ...(spent && { spent }), ...(spot && { spot }) } as Piece;
}

/** The piece and the list are replaced and never changed, so that copies of a fight can share them. */
export function changeGear(fighter: Fighter, id: string, change: GearChange): void {
  fighter.gear = fighter.gear.map((gear) => (gear.id === id ? changed(gear, change) : gear));
}

/** Gives a piece of gear to another fighter. Does nothing when the giver no longer has it. */
export function handOver<G extends Game>(
  from: Fighter<G>,
  to: Fighter<G>,
  id: string,
  place: GearPlace,
  newId = id,
): void {
  const gear = gearOf(from, id);
  if (!gear) return;
  from.gear = from.gear.filter((other) => other !== gear);
  const takenFrom = gear.takenFrom ?? { fighter: from.id, id };
  to.gear = [...to.gear, { ...changed(gear, { place }), id: freeGearId(to, newId), takenFrom }];
}

/** Copies of one enemy carry items with the same ids. The length is kept, since Foundry's ids have a fixed one. */
function freeGearId(fighter: Fighter, wanted: string): string {
  let id = wanted;
  for (let attempt = 1; gearOf(fighter, id); attempt++) id = wanted.slice(0, -String(attempt).length) + attempt;
  return id;
}

/** Holders and those they hold, and the like. */
export function tiesIn({ fighters }: Fight): string[][] {
  return fighters.flatMap(({ id, effects }) => effects.flatMap(({ by }) => (by ? [[id, by]] : [])));
}
