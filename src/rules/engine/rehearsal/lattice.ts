/** A scene's grid, as plain geometry in metres. */

export interface Point {
  x: number;
  y: number;
}

export interface Grid {
  shape: "square" | "hexRows" | "hexColumns" | "none";
  /** From the centre of a cell to the next. */
  metres: number;
  /** What one, then two, diagonal steps count for, in cells. */
  diagonals: [number, number];
}

/** That of a new scene. */
export const USUAL_GRID: Grid = { shape: "square", metres: 1.5, diagonals: [Math.SQRT2, 2 * Math.SQRT2] };

/** Row by row, as the map tries them. */
const SQUARE_STEPS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].flatMap((x) => (x || y ? { x, y } : [])));

export class Lattice {
  /** From a cell to each of its neighbours. Without a grid, as many fit round a fighter as on squares. */
  readonly steps: Point[];

  constructor(readonly grid: Grid) {
    const { shape, metres } = grid;
    const hexStep = (side: number) => {
      const angle = ((side + (shape === "hexColumns" ? 0.5 : 0)) * Math.PI) / 3;
      return { x: Math.cos(angle), y: Math.sin(angle) };
    };
    const steps = shape === "square" || shape === "none" ? SQUARE_STEPS : [0, 1, 2, 3, 4, 5].map(hexStep);
    this.steps = steps.map(({ x, y }) => ({ x: x * metres, y: y * metres }));
  }

  /** The length of a move, as the scene counts it: in whole cells, where there are cells. */
  measure(x: number, y: number): number {
    const { shape, metres, diagonals } = this.grid;
    if (shape === "none") return Math.sqrt(x * x + y * y);
    if (shape !== "square") {
      const [along, across] = shape === "hexRows" ? [Math.abs(x), Math.abs(y)] : [Math.abs(y), Math.abs(x)];
      return metres * Math.round(Math.max(along + across / Math.sqrt(3), (2 * across) / Math.sqrt(3)) / metres);
    }
    const columns = Math.round(Math.abs(x) / metres);
    const rows = Math.round(Math.abs(y) / metres);
    const slanted = Math.min(columns, rows);
    return metres * (Math.abs(columns - rows) + Math.floor(slanted / 2) * diagonals[1] + (slanted % 2) * diagonals[0]);
  }

  /** The next place on the straight line from `start`, for one who has come as far as `at`. */
  stepOn(start: Point, heading: Point, at: Point): Point {
    if (this.grid.shape === "none") {
      const step = this.grid.metres / 4;
      return { x: at.x + heading.x * step, y: at.y + heading.y * step };
    }
    let best = { x: 0, y: 0 };
    let least = Infinity;
    for (const step of this.steps) {
      const aside = Math.abs((at.x + step.x - start.x) * heading.y - (at.y + step.y - start.y) * heading.x);
      if (aside >= least || step.x * heading.x + step.y * heading.y < 0.01) continue;
      best = step;
      least = aside;
    }
    return { x: at.x + best.x, y: at.y + best.y };
  }
}

/** Of length 1. Two who stand on the same spot part along a row. */
export function headingOf(from: Point, to: Point): Point {
  const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
  return length > 0 ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : { x: 1, y: 0 };
}
