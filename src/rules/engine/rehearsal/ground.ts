/** Where the fighters of a rehearsal stand: open, level ground, with no walls and no crowding. */
import { distance, type Fight, fighterOf, lyingId, setDistance } from "../fight.ts";
import { stateOf } from "../fighter.ts";
import type { Drop, Move } from "../play.ts";
import type { Terrain, Walk } from "../tactic.ts";

/** In metres. */
export interface Position {
  x: number;
  y: number;
  /** How much nearer than its centre a large fighter is. */
  radius?: number;
}

/** By fighter, and by `lyingId` for what is on the ground. A fighter that has none stands at the origin. */
export type Positions = Record<string, Position | undefined>;

const ORIGIN: Position = { x: 0, y: 0 };
const TOE_TO_TOE = 1;

/** Keeps a fight's distances in step with its fighters' moves. */
export class Ground implements Terrain {
  readonly #positions: Map<string, Position | undefined>;

  constructor(
    private readonly fight: Fight,
    positions: Positions,
  ) {
    this.#positions = new Map(Object.entries(positions));
  }

  /** The distances that the fight already has stand until someone moves. */
  measureMissing(): void {
    const { fighters, distances } = this.fight;
    for (const one of fighters) {
      for (const other of fighters) if (distances[one.id]?.[other.id] === undefined) this.#measure(one.id, other.id);
      this.#measureGear(one.id);
    }
  }

  /** An ambush is rehearsed as it will be once it is sprung. */
  isKnown(): boolean {
    return true;
  }

  wayFor({ by, other }: Walk): number {
    return distance(this.fight, by, other);
  }

  walk(walk: Walk): void {
    const { by: who, other } = walk;
    const now = distance(this.fight, who, other);
    const metres =
      walk.walk === "away" ? Math.min(now + walk.metres, walk.apart) : Math.min(walk.metres, now - walk.apart);
    this.move({ who, direction: walk.walk, other, metres });
  }

  move({ who, direction, other, metres }: Move): void {
    const mover = this.#positionOf(who);
    const anchor = this.#positionOf(other);
    const now = gap(mover, anchor);
    const wanted = direction === "away" ? Math.max(metres, now) : Math.max(now - metres, TOE_TO_TOE);
    const reach = wanted + bulk(mover, anchor);
    const bearing = Math.atan2(mover.y - anchor.y, mover.x - anchor.x);
    const [x, y] = [anchor.x + reach * Math.cos(bearing), anchor.y + reach * Math.sin(bearing)];
    const reached = { x, y, radius: mover.radius };
    this.#positions.set(who, reached);
    this.#measureGear(who);
    // Nobody heals in a rehearsal, so the fallen need no measuring.
    for (const fighter of this.fight.fighters) {
      if (stateOf(fighter) === "up")
        setDistance(this.fight, who, fighter.id, gap(reached, this.#positionOf(fighter.id)));
    }
  }

  drop({ owner, gear, at, awayFrom = at, metres = 0 }: Drop): void {
    const [feet, from] = [this.#positionOf(at), this.#positionOf(awayFrom)];
    const bearing = Math.atan2(feet.y - from.y, feet.x - from.x);
    this.#positions.set(lyingId(owner, gear), {
      x: feet.x + metres * Math.cos(bearing),
      y: feet.y + metres * Math.sin(bearing),
    });
    this.#measureGear(owner);
  }

  /** No tactic picks up what is another's. */
  #measureGear(owner: string): void {
    for (const { id, place } of fighterOf(this.fight, owner).gear) {
      if (place === "ground" && this.#positions.has(lyingId(owner, id))) this.#measure(owner, lyingId(owner, id));
    }
  }

  #positionOf(id: string): Position {
    return this.#positions.get(id) ?? ORIGIN;
  }

  #measure(a: string, b: string): void {
    setDistance(this.fight, a, b, gap(this.#positionOf(a), this.#positionOf(b)));
  }
}

/** To the centimetre, so that a push to 3 m does not end at 2.999… */
function gap(a: Position, b: Position): number {
  const [across, down] = [a.x - b.x, a.y - b.y];
  const metres = Math.sqrt(across * across + down * down) - bulk(a, b);
  return Math.max(Math.round(metres * 100) / 100, TOE_TO_TOE);
}

function bulk(a: Position, b: Position): number {
  return (a.radius ?? 0) + (b.radius ?? 0);
}
