/** What a walk makes for, or leaves: a fighter, or a piece of gear on the ground. */
import { onSameLevel } from "../../../compat.ts";
import type { Spot } from "../../../data/card.ts";
import type { GroundSpot } from "../../../rules/engine/fight.ts";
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

/** Undefined when it is on another scene or level. */
export function markOf(walker: Body, other: TokenDocument | GroundSpot): Mark | undefined {
  if (!(other instanceof TokenDocument)) {
    const [corner, rise] = [{ x: other.x, y: other.y }, other.elevation - elevationOf(walker)];
    return other.scene === sceneOf(walker).id ? { corner, squares: [corner], rise } : undefined;
  }
  if (other.parent !== sceneOf(walker) || !onSameLevel(other, walker.token)) return undefined;
  const body = bodyOf(other);
  return { corner: body, squares: squaresOf(body), rise: riseTo(walker, body) };
}

export class Goal {
  /** Where the walker would stand with its first square on the mark's. */
  readonly #centre: Spot;
  /** In squares: no place from which it is beside the mark, or in range of it, is further than this from there. */
  readonly #radius: { beside: number; inRange: number };

  /** @param apart in metres; 0 for beside it. */
  constructor(
    private readonly floor: Floor,
    private readonly mark: Mark,
    private readonly apart: number,
  ) {
    const [own, theirs] = [floor.squares[0] as Spot, mark.squares[0] as Spot];
    const breadth = (first: Spot, all: Spot[]) => Math.max(...all.map((one) => floor.effortBetween(first, one)));
    const bulk = breadth(own, floor.squares) + breadth(theirs, mark.squares);
    this.#centre = { x: theirs.x - own.x, y: theirs.y - own.y };
    this.#radius = { beside: bulk + 2.1, inRange: bulk + 2.1 + 1.1 * floor.squaresIn(apart) };
  }

  /** Nobody walks up or down. */
  get isTooHigh(): boolean {
    return inMetres(this.floor.body, Math.abs(this.mark.rise)) > Math.max(this.apart, REACH_METRES);
  }

  readonly estimate = (spot: Spot): number =>
    Math.max(0, this.floor.effortBetween(spot, this.#centre) - this.#radius.inRange);

  isMetAt(spot: Spot): boolean {
    const squares = this.floor.effortBetween(spot, this.#centre);
    if (squares <= this.#radius.beside && this.#isBeside(spot)) return true;
    const mayBeInRange = this.apart > 0 && squares <= this.#radius.inRange;
    return mayBeInRange && this.hasShotFrom(spot) && this.metresFrom(spot) <= this.apart;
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
