/**
 * Where the fighters of a rehearsal stand: open, level ground with no walls, on the scene's grid. Bodies take up room
 * as they do on the map, so that a push or a charge can be blocked, and only so many fit round one fighter.
 */
import { distance, FAR, type Fight, type Fighter, fighterOf, lyingId, setDistance } from "../fight.ts";
import { stateOf } from "../fighter.ts";
import type { Drop, Move } from "../play.ts";
import { ARMS_LENGTH } from "../reach.ts";
import type { Terrain, Walk } from "../tactic.ts";
import { type Grid, headingOf, Lattice, type Point, USUAL_GRID } from "./lattice.ts";

/** In metres. */
export interface Position extends Point {
  /** How much nearer than its centre a large fighter is. */
  radius?: number;
}

/** By fighter, and by `lyingId` for what is on the ground. A fighter that has none is toe to toe with everyone. */
export type Positions = Record<string, Position | undefined>;

interface Body {
  fighter: Fighter;
  position: Position;
}

const TOE_TO_TOE = 1;
/** In cells: two fighters who are nearer than this overlap. */
const OVERLAPPING = 0.85;
/** Only those in or near a melee can be cornered. */
const MELEE_METRES = 4;
/** A weapon's flight or a walk takes no more, whatever the size of a cell. */
const MAX_STEPS = 400;

/** Keeps a fight's distances in step with its fighters' moves. */
export class Ground implements Terrain {
  readonly #positions = new Map<string, Position>();
  /** The fighters that have a position. A move changes it in place. */
  readonly #bodies: Body[];
  readonly #lattice: Lattice;

  constructor(
    private readonly fight: Fight,
    positions: Positions,
    grid: Grid = USUAL_GRID,
  ) {
    for (const [id, at] of Object.entries(positions)) if (at) this.#positions.set(id, placeFor(at, at));
    this.#bodies = fight.fighters.flatMap((fighter) => {
      const position = this.#positions.get(fighter.id);
      return position ? { fighter, position } : [];
    });
    this.#lattice = new Lattice(grid);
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

  wayFor(walk: Walk): number {
    const { by, other, apart } = walk;
    const metres = distance(this.fight, by, other);
    const [start, anchor] = [this.#positions.get(by), this.#positions.get(other)];
    if (!start || !anchor) return walk.walk === "away" ? Infinity : metres;
    if (walk.walk === "away") return this.#endOf(walk, start, anchor) === start ? Infinity : metres;
    const isBarred = apart === 0 && (this.fight.cutOff[by]?.includes(other) || !this.#placeBeside(start, anchor));
    if (!isBarred) return metres;
    return this.#canStep(start, headingOf(start, anchor)) ? FAR + metres : FAR;
  }

  /** There is no free place beside the target. */
  isCutOff(by: string, target: string): boolean {
    if (distance(this.fight, by, target) < ARMS_LENGTH) return false;
    const [start, anchor] = [this.#positions.get(by), this.#positions.get(target)];
    return start !== undefined && anchor !== undefined && !this.#placeBeside(start, anchor);
  }

  /** Someone stands just behind it. */
  isCornered(who: string, by: string): boolean {
    const [start, anchor] = [this.#positions.get(who), this.#positions.get(by)];
    if (!start || !anchor || distance(this.fight, who, by) >= MELEE_METRES) return false;
    return !this.#canStep(start, headingOf(anchor, start));
  }

  walk(walk: Walk): void {
    this.#go(walk.by, walk.other, (start, anchor) => this.#endOf(walk, start, anchor));
  }

  move({ who, direction, other, metres }: Move): void {
    this.#go(who, other, (start, anchor) => {
      if (direction === "toward") return this.#placeBeside(start, anchor) ?? start;
      if (direction === "walk") return this.#approach(start, anchor, metres, 0);
      const goesOn = (at: Position, next: Position) => this.#gap(at, anchor) < metres && this.#isFree(next, start);
      return this.#line(start, headingOf(anchor, start), goesOn).at(-1) ?? start;
    });
  }

  drop({ owner, gear, at, awayFrom = at, metres = 0 }: Drop): void {
    const [feet, from] = [this.#positions.get(at), this.#positions.get(awayFrom)];
    if (!feet) return;
    const flight = this.#line(feet, headingOf(from ?? feet, feet), (_at, next) => this.#length(feet, next) <= metres);
    const { x, y } = flight.at(-1) ?? feet;
    this.#positions.set(lyingId(owner, gear), { x, y, radius: 0 });
    this.#measureGear(owner);
  }

  #go(who: string, other: string, endFrom: (start: Position, anchor: Position) => Position): void {
    const [start, anchor] = [this.#positions.get(who), this.#positions.get(other)];
    if (start && anchor) Object.assign(start, endFrom(start, anchor));
    this.#measureGear(who);
    // Nobody brings the fallen back in a rehearsal, so they need no measuring.
    for (const fighter of this.fight.fighters) if (stateOf(fighter) === "up") this.#measure(who, fighter.id);
  }

  #endOf({ walk, metres, apart }: Walk, start: Position, anchor: Position): Position {
    return walk === "toward"
      ? this.#approach(start, anchor, metres, apart)
      : this.#retreat(start, anchor, metres, apart);
  }

  /** The nearest place that is far enough, or else the furthest: straight back, or along the grid. */
  #retreat(start: Position, anchor: Position, metres: number, apart: number): Position {
    const headings = [headingOf(anchor, start), ...this.#lattice.steps.map((step) => headingOf({ x: 0, y: 0 }, step))];
    const gain = (place: Position) => Math.min(this.#gap(place, anchor), apart);
    const goesOn = (at: Position, next: Position) => gain(next) > gain(at) && this.#length(start, next) <= metres;
    const ends = headings.map((heading) => this.#lastFree(this.#line(start, heading, goesOn), start));
    return ends.sort((a, b) => gain(b) - gain(a) || this.#length(start, a) - this.#length(start, b))[0] ?? start;
  }

  /** A walker finds its way round bodies, and the detour is not counted. */
  #approach(start: Position, anchor: Position, metres: number, apart: number): Position {
    const beside = apart > 0 ? undefined : this.#placeBeside(start, anchor);
    if (beside && this.#length(start, beside) <= metres) return beside;
    const near = Math.max(apart, this.#lattice.grid.metres * Math.SQRT2 + 0.01);
    const goesOn = (at: Position, next: Position) =>
      this.#gap(at, anchor) > near && this.#length(start, next) <= metres;
    return this.#lastFree(this.#line(start, headingOf(start, beside ?? anchor), goesOn), start);
  }

  /** The places after `start`, in a straight line. */
  #line(start: Position, heading: Point, goesOn: (at: Position, next: Position) => boolean): Position[] {
    const places: Position[] = [];
    while (places.length < MAX_STEPS) {
      const at = places.at(-1) ?? start;
      const next = placeFor(start, this.#lattice.stepOn(start, heading, at));
      if (!goesOn(at, next)) break;
      places.push(next);
    }
    return places;
  }

  #canStep(start: Position, heading: Point): boolean {
    return this.#isFree(this.#lattice.stepOn(start, heading, start), start);
  }

  #lastFree(places: Position[], start: Position): Position {
    return places.findLast((place) => this.#isFree(place, start)) ?? start;
  }

  /** The nearest that is free. */
  #placeBeside(start: Position, anchor: Position): Position | undefined {
    const scale = 1 + bulk(start, anchor) / this.#lattice.grid.metres;
    const reach = bulk(start, anchor) + this.#lattice.grid.metres;
    const around = this.#bodies.filter((body) => this.#isInTheWay(body, anchor, start, reach));
    let best: Position | undefined;
    let least = Infinity;
    for (const step of this.#lattice.steps) {
      const place = placeFor(start, { x: anchor.x + step.x * scale, y: anchor.y + step.y * scale });
      const squared = (place.x - start.x) ** 2 + (place.y - start.y) ** 2;
      if (squared < least && this.#isFree(place, start, around)) [best, least] = [place, squared];
    }
    return best;
  }

  /** @param mover where the fighter that wants the place now stands. */
  #isFree(place: Point, mover: Position, among = this.#bodies): boolean {
    return !among.some((body) => this.#isInTheWay(body, place, mover, 0));
  }

  /** At this place, or within `reach` of it. The fallen are in nobody's way. */
  #isInTheWay({ fighter, position }: Body, place: Point, mover: Position, reach: number): boolean {
    const overlaps = overlap(position, place, reach + bulk(mover, position), this.#lattice.grid);
    return overlaps && position !== mover && stateOf(fighter) === "up";
  }

  /** No tactic picks up what is another's. */
  #measureGear(owner: string): void {
    for (const { id, place } of fighterOf(this.fight, owner).gear) {
      if (place === "ground" && this.#positions.has(lyingId(owner, id))) this.#measure(owner, lyingId(owner, id));
    }
  }

  #measure(a: string, b: string): void {
    const [one, other] = [this.#positions.get(a), this.#positions.get(b)];
    setDistance(this.fight, a, b, one && other ? this.#gap(one, other) : TOE_TO_TOE);
  }

  /** Between the nearest cells that the two occupy. */
  #gap(a: Position, b: Position): number {
    const room = bulk(a, b);
    const x = Math.max(Math.abs(a.x - b.x) - room, 0);
    const y = Math.max(Math.abs(a.y - b.y) - room, 0);
    return toTheCentimetre(this.#lattice.measure(x, y));
  }

  #length(from: Point, to: Point): number {
    return toTheCentimetre(this.#lattice.measure(to.x - from.x, to.y - from.y));
  }
}

/** So that a push to 3 m does not end at 2.999… */
function toTheCentimetre(metres: number): number {
  return Math.round(metres * 100) / 100;
}

function placeFor({ radius = 0 }: Position, { x, y }: Point): Position {
  return { x, y, radius };
}

/** @param radii the `bulk` of the two who would stand there. */
export function overlap(a: Point, b: Point, radii: number, { metres }: Grid): boolean {
  const room = OVERLAPPING * metres + radii;
  return Math.abs(a.x - b.x) < room && Math.abs(a.y - b.y) < room;
}

export function bulk(a: Position, b: Position): number {
  return (a.radius ?? 0) + (b.radius ?? 0);
}
