/** Where one token can step on its scene, other tokens aside: its grid, its walls and its edges. */
import type { Spot } from "../../../data/card.ts";
import { type Body, metresPerPixel, pixelsBetween, sceneOf, snapped, squaresOf } from "../geometry.ts";
import { type Barrier, barriersFor } from "../walls.ts";
import type { Lattice, Place, Step, Toll } from "./search.ts";
import { Walls } from "./walls.ts";

/** All in squares. Without a grid, a token steps on a lattice that is fine enough for a door one square wide. */
const GRIDLESS_STEP = 0.5;
/** A step may come no nearer to a wall than this, so that nobody slips between two that were drawn a little apart. */
const SQUEEZE = { grid: 0.06, gridless: 0.2 };
/** A step that comes nearer than this cuts a corner, and is made only for want of another. */
const ELBOW_ROOM = 0.3;
const CORNER_TOLL = 3;
/** Of two ways that the grid counts the same, the one that looks shorter is taken. */
const LOOKS = 0.01;
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? { x, y } : [])));

export const plus = (a: Spot, b: Spot): Spot => ({ x: a.x + b.x, y: a.y + b.y });
const minus = (a: Spot, b: Spot): Spot => ({ x: a.x - b.x, y: a.y - b.y });

export class Floor implements Lattice {
  readonly steps: Step[];
  readonly walls: Walls;
  readonly shotWalls: Walls;
  /** Of a square, in pixels. */
  readonly size: number;
  readonly isGridless: boolean;
  /** The place of the lattice that is nearest to the token. */
  readonly #home: Spot;
  /** The centres of its squares, from its top-left corner. */
  readonly #squares: Spot[];
  /** Each two of those that touch. A large token fits only where no wall runs between them. */
  readonly #joints: [Spot, Spot][];
  /** The walls that it was put across, and must be able to get off. */
  readonly #straddled: Barrier[];
  /** Null on hexes. */
  readonly #diagonal: number | null;
  readonly #scene: Area;
  readonly #padded: Area;

  /** @param anchor without a grid, the lattice goes through it: a walker can then stop right against a token there. */
  constructor(
    readonly body: Body,
    anchor: Spot = body,
  ) {
    const { grid, dimensions } = sceneOf(body);
    this.size = grid.size;
    this.isGridless = grid.isGridless;
    const stride = GRIDLESS_STEP * grid.size;
    const onLattice = (axis: "x" | "y") => anchor[axis] + Math.round((body[axis] - anchor[axis]) / stride) * stride;
    this.#home = grid.isGridless ? { x: onLattice("x"), y: onLattice("y") } : snapped(body);
    this.#squares = squaresOf({ ...body, ...this.#home }).map((square) => minus(square, this.#home));

    const offset = { i: 0, j: 0 };
    const shifts = grid.isGridless
      ? AROUND.map(({ x, y }) => ({ x: x * stride, y: y * stride }))
      : grid.getAdjacentOffsets(offset).map((next) => minus(grid.getCenterPoint(next), grid.getCenterPoint(offset)));
    this.#diagonal = grid.isHexagonal ? null : shifts.length < AROUND.length ? 2 : diagonalOf(grid);
    this.steps = shifts.map((shift) => ({ ...shift, effort: this.effortBetween({ x: 0, y: 0 }, shift) }));

    const barriers = barriersFor(body);
    this.walls = new Walls(barriers);
    this.shotWalls = new Walls(barriers.filter(({ stopsShots }) => stopsShots));
    this.#joints = this.#squares.flatMap((one, index) =>
      this.#squares
        .slice(index + 1)
        .flatMap((other): [Spot, Spot][] => (pixelsBetween(one, other) < 1.5 * grid.size ? [[one, other]] : [])),
    );
    this.#straddled = this.#wallsUnder(body);
    const { sceneX: x, sceneY: y, sceneWidth, sceneHeight, width, height } = dimensions;
    this.#scene = { x, y, width: sceneWidth, height: sceneHeight };
    this.#padded = { x: 0, y: 0, width, height };
  }

  keyOf({ x, y }: Spot): number {
    const grain = this.size / 4;
    return Math.round((x - this.#home.x) / grain) * 2 ** 15 + Math.round((y - this.#home.y) / grain);
  }

  squaresAt(spot: Spot): Spot[] {
    return this.#squares.map((square) => plus(spot, square));
  }

  squaresIn(metres: number): number {
    return metres / metresPerPixel(sceneOf(this.body)) / this.size;
  }

  /** In squares, with nothing in the way. */
  effortBetween(a: Spot, b: Spot): number {
    const [across, down] = [Math.abs(a.x - b.x) / this.size, Math.abs(a.y - b.y) / this.size];
    const direct = Math.sqrt(across * across + down * down);
    if (this.#diagonal === null) return direct;
    return Math.max(across, down) + (this.#diagonal - 1) * Math.min(across, down) + LOOKS * direct;
  }

  /** The places at which a token can join the lattice, since it may stand off it. */
  starts(toll: Toll): Place[] {
    const previous = { x: this.body.x, y: this.body.y, effort: 0 };
    return [this.#home, ...this.steps.map((step) => plus(this.#home, step))].map(({ x, y }) => {
      const effort = x === previous.x && y === previous.y ? 0 : toll(previous, { x, y }) + LOOKS;
      return { x, y, effort: effort + this.effortBetween(previous, { x, y }), previous };
    });
  }

  readonly toll: Toll = (from, to) => {
    // A token that the GM has put in the scene's margin may move about there.
    if (!this.#isIn(this.#scene, to) && (this.#isIn(this.#scene, from) || !this.#isIn(this.#padded, to)))
      return Infinity;
    const room = ELBOW_ROOM * this.size;
    let least = room;
    for (const square of this.#squares) least = this.walls.clearance(plus(from, square), plus(to, square), least);
    if (least < SQUEEZE[this.isGridless ? "gridless" : "grid"] * this.size) return Infinity;
    if (this.#wallsUnder(to).some((wall) => !this.#straddled.includes(wall))) return Infinity;
    return least < room ? CORNER_TOLL : 0;
  };

  #wallsUnder(spot: Spot): Barrier[] {
    return this.#joints.flatMap(([one, other]) => this.walls.across(plus(spot, one), plus(spot, other)));
  }

  #isIn({ x, y, width, height }: Area, spot: Spot): boolean {
    const isWithin = (value: number, length: number) => value > -1 && value < length + 1;
    return this.#squares.every((one) => isWithin(spot.x + one.x - x, width) && isWithin(spot.y + one.y - y, height));
  }
}

/** In squares. Two are measured, for the rules under which they alternate. */
function diagonalOf(grid: Scene["grid"]): number {
  const ends = [0.5, 2.5].map((squares) => ({ x: squares * grid.size, y: squares * grid.size }));
  return grid.measurePath(ends, {}).distance / grid.distance / 2;
}

interface Area extends Spot {
  width: number;
  height: number;
}
