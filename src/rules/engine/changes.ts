/** What an action really changed, found by comparing the fight before and after it. */
import { type Effect, type Fight, type Fighter, findFighter, type Gear, isSame } from "./fight.ts";
import { effectOf, gearOf } from "./fighter.ts";

export type GearState = Pick<Gear, "id" | "place" | "damaged" | "spent" | "quantity" | "spot">;
export type TallyValue = number | string[] | null;

export type Change = { fighter: string } & (
  | { kind: "pool"; key: string; from: number; to: number }
  | { kind: "round" | "combat"; key: string; from: TallyValue; to: TallyValue }
  | { kind: "effect"; key: string; place: string; from: Effect | null; to: Effect | null }
  /** `fighter` has the gear afterwards, and `owner` had it before. */
  | { kind: "gear"; name: string; owner: string; from: GearState; to: GearState }
);

export function changesBetween(before: Fight, after: Fight): Change[] {
  return after.fighters.flatMap((now) => {
    const was = findFighter(before, now.id);
    if (!was) return [];
    return [
      ...poolChanges(was, now),
      ...tallyChanges(was, now),
      ...effectChanges(was, now),
      ...gearChanges(before, now),
    ];
  });
}

function* poolChanges(was: Fighter, now: Fighter): Generator<Change> {
  for (const [key, to] of Object.entries(now.pools)) {
    const from = was.pools[key] ?? 0;
    if (from !== to) yield { kind: "pool", fighter: now.id, key, from, to };
  }
}

function* tallyChanges(was: Fighter, now: Fighter): Generator<Change> {
  for (const kind of ["round", "combat"] as const) {
    for (const key of Object.keys({ ...was[kind], ...now[kind] })) {
      const [from, to] = [was[kind][key] ?? null, now[kind][key] ?? null];
      if (!isSame(from, to)) yield { kind, fighter: now.id, key, from, to };
    }
  }
}

function* effectChanges(was: Fighter, now: Fighter): Generator<Change> {
  const added = now.effects.filter(({ id, place }) => !effectOf(was, id, place));
  for (const { id: key, place } of [...was.effects, ...added]) {
    const [from, to] = [effectOf(was, key, place) ?? null, effectOf(now, key, place) ?? null];
    if (!isSame(from, to)) yield { kind: "effect", fighter: now.id, key, place, from, to };
  }
}

function* gearChanges(before: Fight, now: Fighter): Generator<Change> {
  const stateOf = ({ id, place, damaged, spent, quantity, spot }: Gear): GearState => ({
    id,
    place,
    damaged,
    ...(spent && { spent }),
    ...(quantity !== undefined && { quantity }),
    ...(spot && { spot }),
  });
  for (const gear of now.gear) {
    const origin = gear.takenFrom ?? { fighter: now.id, id: gear.id };
    const owner = findFighter(before, origin.fighter);
    const was = owner && gearOf(owner, origin.id);
    if (!was) continue;
    const [from, to] = [stateOf(was), stateOf(gear)];
    if (owner.id === now.id && isSame(from, to)) continue;
    yield { kind: "gear", fighter: now.id, name: gear.name, owner: owner.id, from, to };
  }
}
