/** Where one token can step on its scene, other tokens aside: its grid, its walls and its edges. */
import type { Spot } from "../../../data/card.ts";
import { type Body, metresPerPixel, pixelsBetween, sceneOf, snapped, squaresOf } from "../geometry.ts";
import { type Barrier, barriersFor, crosses } from "../walls.ts";
import type { Lattice, Place, Step, Toll } from "./search.ts";
import { clearance, Walls } from "./walls.ts";

/** All in squares. Without a grid, a token steps on a lattice that is fine enough for a door one square wide. */
const GRIDLESS_STEP = 0.5;
/** Nobody slips through a narrower gap, such as one between two walls that were drawn a little apart. */
const NARROWEST = 0.4;
/** A step that comes nearer than this to a wall cuts a corner, and is made only for want of another. */
const ELBOW_ROOM = 0.3;
const CORNER_TOLL = 3;
/** Of two ways that the grid counts the same, the one that looks shorter is taken. */
const LOOKS = 0.01;

const ORIGIN = { x: 0, y: 0 };
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? { x, y } : [])));

/** Its top-left and bottom-right corners. */
type Box = [Spot, Spot];

const plus = (a: Spot, b: Spot): Spot => ({ x: a.x + b.x, y: a.y + b.y });
const minus = (a: Spot, b: Spot): Spot => ({ x: a.x - b.x, y: a.y - b.y });

export class Floor implements Lattice {
  readonly steps: Step[];
  readonly barriers: Barrier[];
  readonly walls: Walls;
  readonly shotWalls: Walls;
  /** Of a square, in pixels. */
  readonly size: number;
  readonly isGridless: boolean;
  /** The centres of the token's squares, from its top-left corner. */
  readonly squares: Spot[];
  /** The scene, without its padding. */
  readonly bounds: Box;
  readonly #box: Box;
  /** Each two of its squares that touch. A large token fits only where no wall runs between them. */
  readonly #joints: Box[];
  /** The walls that it was put across, and must be able to get off. */
  readonly #straddled: Barrier[];
  /** The place of the lattice that is nearest to the token. */
  readonly #home: Spot;
  /** In squares. Null on hexes. */
  readonly #diagonal: number | null;
  readonly #padded: Box;

  /** @param anchor without a grid, the lattice goes through it: a walker can then stop right against a token there. */
  constructor(
    readonly body: Body,
    anchor: Spot,
  ) {
    const { grid, dimensions } = sceneOf(body);
    this.size = grid.size;
    this.isGridless = grid.isGridless;
    const stride = GRIDLESS_STEP * grid.size;
    const onLattice = (axis: "x" | "y") => anchor[axis] + Math.round((body[axis] - anchor[axis]) / stride) * stride;
    this.#home = grid.isGridless ? { x: onLattice("x"), y: onLattice("y") } : snapped(body);
    const shifts = grid.isGridless ? AROUND.map(({ x, y }) => ({ x: x * stride, y: y * stride })) : shiftsOn(grid);
    this.#diagonal = grid.isHexagonal ? null : shifts.length < AROUND.length ? 2 : diagonalOf(grid);
    this.steps = shifts.map((shift) => ({ ...shift, effort: this.effortBetween(ORIGIN, shift) }));

    this.squares = squaresOf({ ...body, ...this.#home }).map((square) => minus(square, this.#home));
    this.#box = boxOf(this.squares);
    const pairs = this.squares.flatMap((one, index) => this.squares.slice(index + 1).map((other): Box => [one, other]));
    this.#joints = pairs.filter((pair) => pixelsBetween(...pair) < 1.5 * grid.size);

    this.barriers = barriersFor(body);
    this.walls = new Walls(this.barriers);
    this.shotWalls = new Walls(this.barriers.filter(({ stopsShots }) => stopsShots));
    this.#straddled = this.barriers.filter((wall) => this.#straddles(body, wall));
    const { sceneX, sceneY, sceneWidth, sceneHeight, width, height } = dimensions;
    this.bounds = [
      { x: sceneX, y: sceneY },
      { x: sceneX + sceneWidth, y: sceneY + sceneHeight },
    ];
    this.#padded = [ORIGIN, { x: width, y: height }];
  }

  keyOf({ x, y }: Spot): number {
    const grain = this.size / 4;
    return Math.round((x - this.#home.x) / grain) * 2 ** 15 + Math.round((y - this.#home.y) / grain);
  }

  squaresAt(spot: Spot): Spot[] {
    return this.squares.map((square) => plus(spot, square));
  }

  squaresIn(metres: number): number {
    return metres / metresPerPixel(sceneOf(this.body)) / this.size;
  }

  /** In squares, with nothing in the way. */
  effortBetween(a: Spot, b: Spot): number {
    const direct = pixelsBetween(a, b) / this.size;
    if (this.#diagonal === null) return direct;
    const [across, down] = [Math.abs(a.x - b.x) / this.size, Math.abs(a.y - b.y) / this.size];
    return Math.max(across, down) + (this.#diagonal - 1) * Math.min(across, down) + LOOKS * direct;
  }

  /** The places at which a token can join the lattice, since it may stand off it. */
  starts(toll: Toll): Place[] {
    const previous = { x: this.body.x, y: this.body.y, effort: 0 };
    return [ORIGIN, ...this.steps].map((step) => {
      const { x, y } = plus(this.#home, step);
      const extra = x === previous.x && y === previous.y ? 0 : toll(previous, { x, y }) + LOOKS;
      return { x, y, effort: this.effortBetween(previous, { x, y }) + extra, previous };
    });
  }

  readonly toll: Toll = (from, to) => {
    // A token that the GM has put in the scene's margin may move about there.
    if (!this.#isIn(this.bounds, to) && (this.#isIn(this.bounds, from) || !this.#isIn(this.#padded, to)))
      return Infinity;
    const [first, last] = boxOf([from, to]);
    const narrowest = NARROWEST * this.size;
    const near = this.walls.near(plus(first, this.#box[0]), plus(last, this.#box[1]), narrowest);
    if (near.length === 0) return 0;
    if (near.some((wall) => this.#straddles(to, wall) && !this.#straddled.includes(wall))) return Infinity;
    const least = Math.min(...this.squares.map((one) => clearance(near, plus(from, one), plus(to, one), narrowest)));
    return least === 0 ? Infinity : least < ELBOW_ROOM * this.size ? CORNER_TOLL : 0;
  };

  #straddles(spot: Spot, wall: Barrier): boolean {
    return this.#joints.some(([one, other]) => crosses(wall, plus(spot, one), plus(spot, other)));
  }

  /** To the pixel, since hexes have their centres on the scene's edge. */
  #isIn([min, max]: Box, { x, y }: Spot): boolean {
    const [first, last] = this.#box;
    return x + first.x > min.x - 1 && y + first.y > min.y - 1 && x + last.x < max.x + 1 && y + last.y < max.y + 1;
  }
}

function boxOf(spots: readonly Spot[]): Box {
  const corner = (pick: typeof Math.min) => spots.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
  return [corner(Math.min), corner(Math.max)];
}

/** From any square or hex to each of its neighbours. */
function shiftsOn(grid: Scene["grid"]): Spot[] {
  const offset = { i: 0, j: 0 };
  return grid.getAdjacentOffsets(offset).map((next) => minus(grid.getCenterPoint(next), grid.getCenterPoint(offset)));
}

/** In squares. Two are measured, for the rules under which they alternate. */
function diagonalOf(grid: Scene["grid"]): number {
  const ends = [0.5, 2.5].map((squares) => ({ x: squares * grid.size, y: squares * grid.size }));
  return grid.measurePath(ends, {}).distance / grid.distance / 2;
}
