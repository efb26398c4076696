/** What a walk makes for, or leaves: a fighter, or a piece of gear on the ground. */
import { onSameLevel } from "../../../compat.ts";
import type { Spot } from "../../../data/card.ts";
import { locate } from "../../fighters.ts";
import {
  type Body,
  bodyOf,
  elevationOf,
  inMetres,
  nearestPair,
  pixelsBetween,
  riseTo,
  sceneOf,
  squaresOf,
} from "../geometry.ts";
import { findLying } from "../lying.ts";
import type { Floor } from "./floor.ts";

/** In squares: a neighbour, across a corner too. */
const BESIDE = 1.45;
/** The shortest reach of any ruleset. On a coarse grid, a neighbour across a corner may be beyond it. */
const REACH_METRES = 2.5;

export interface Mark {
  /** Its top-left corner. */
  corner: Spot;
  squares: Spot[];
  /** In the scene's units. */
  rise: number;
}

/** Undefined when it is gone, or on another scene or level. */
export function markOf(walker: Body, id: string): Mark | undefined {
  const spot = findLying(id)?.gear.spot;
  if (spot) {
    const [corner, rise] = [{ x: spot.x, y: spot.y }, spot.elevation - elevationOf(walker)];
    return spot.scene === sceneOf(walker).id ? { corner, squares: [corner], rise } : undefined;
  }
  const token = locate(id)?.token;
  if (token?.parent !== sceneOf(walker) || !onSameLevel(token, walker.token)) return undefined;
  const body = bodyOf(token);
  return { corner: body, squares: squaresOf(body), rise: riseTo(walker, body) };
}

export class Goal {
  /** In squares: no place from which it is met is further than this from the mark's first square. */
  readonly #slack: number;

  /** @param apart in metres; 0 for beside it. */
  constructor(
    private readonly floor: Floor,
    private readonly mark: Mark,
    private readonly apart: number,
  ) {
    const breadthOf = ([first, ...others]: Spot[]) =>
      Math.max(0, ...others.map((other) => floor.effortBetween(first as Spot, other)));
    this.#slack =
      Math.max(floor.squaresIn(apart) * 1.1 + 0.5, 2.1) +
      breadthOf(mark.squares) +
      breadthOf(floor.squaresAt(floor.body));
  }

  /** Nobody walks up or down. */
  get isTooHigh(): boolean {
    return inMetres(this.floor.body, Math.abs(this.mark.rise)) > Math.max(this.apart, REACH_METRES);
  }

  readonly estimate = (spot: Spot): number => {
    const [[own], [theirs]] = [this.floor.squaresAt(spot), this.mark.squares];
    return Math.max(0, this.floor.effortBetween(own as Spot, theirs as Spot) - this.#slack);
  };

  isMetAt(spot: Spot): boolean {
    if (this.estimate(spot) > 0) return false;
    return this.#isBeside(spot) || (this.apart > 0 && this.hasShotFrom(spot) && this.metresFrom(spot) <= this.apart);
  }

  hasShotFrom(spot: Spot): boolean {
    const { floor, mark } = this;
    return floor.squaresAt(spot).some((from) => mark.squares.some((to) => !floor.shotWalls.stop(from, to)));
  }

  /** As `metresBetween` would give them. */
  metresFrom(spot: Spot): number {
    const { body } = this.floor;
    const across = sceneOf(body).grid.measurePath(this.#nearestSquares(spot), {}).distance;
    return inMetres(body, Math.hypot(across, this.mark.rise));
  }

  #isBeside(spot: Spot): boolean {
    const pair = this.#nearestSquares(spot);
    const squares = pixelsBetween(...pair) / this.floor.size;
    if (squares > BESIDE || this.floor.walls.stop(...pair)) return false;
    return this.metresFrom(spot) <= REACH_METRES || (squares < 1.05 && this.mark.rise === 0);
  }

  #nearestSquares(spot: Spot): [Spot, Spot] {
    return nearestPair(this.floor.squaresAt(spot), this.mark.squares);
  }
}
