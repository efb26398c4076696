import { guard } from "../env.js";

const isOffset = (coordinates) => "i" in coordinates;

class BaseGrid {
  constructor({ type, size, distance, units, diagonals }) {
    Object.assign(this, { type, size, sizeX: size, sizeY: size, distance, units, diagonals });
  }
  get isGridless() {
    return this.type === 0;
  }
  get isSquare() {
    return this.type === 1;
  }
  get isHexagonal() {
    return this.type >= 2;
  }

  getOffset(coordinates) {
    return isOffset(coordinates) ? { i: coordinates.i, j: coordinates.j } : this._offsetAt(coordinates);
  }
  getCenterPoint(coordinates) {
    return this._centerOf(this.getOffset(coordinates));
  }
  getTopLeftPoint(coordinates) {
    const { x, y } = this.getCenterPoint(coordinates);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }
  getAdjacentOffsets(coordinates) {
    const from = this.getOffset(coordinates);
    return around(from).filter((to) => this._steps(from, to).spaces === 1);
  }
  testAdjacency(a, b) {
    const { i, j } = this.getOffset(b);
    return this.getAdjacentOffsets(a).some((offset) => offset.i === i && offset.j === j);
  }

  /** Point to point: the size of a token plays no part. */
  measurePath(waypoints) {
    let diagonalsSoFar = 0;
    const segments = waypoints.slice(1).map((to, index) => {
      const [a, b] = [waypoints[index], to].map((one) => (isOffset(one) ? this.getCenterPoint(one) : one));
      const euclidean = (Math.hypot(b.x - a.x, b.y - a.y) / this.size) * this.distance;
      const { spaces, diagonals, length } = this._steps(this.getOffset(a), this.getOffset(b), diagonalsSoFar);
      diagonalsSoFar += diagonals;
      const distance = this.isGridless ? euclidean : length * this.distance;
      return { distance, cost: distance, spaces, diagonals, euclidean };
    });
    const totals = [{ distance: 0, cost: 0, spaces: 0, diagonals: 0, euclidean: 0 }];
    for (const segment of segments) {
      totals.push(Object.fromEntries(Object.entries(totals.at(-1)).map(([key, sum]) => [key, sum + segment[key]])));
    }
    return { ...totals.at(-1), waypoints: totals, segments };
  }
}

const around = ({ i, j }) => [-1, 0, 1].flatMap((di) => [-1, 0, 1].map((dj) => ({ i: i + di, j: j + dj })));

class GridlessGrid extends BaseGrid {
  _offsetAt({ x, y }) {
    return { i: Math.floor(y), j: Math.floor(x) };
  }
  _steps() {
    return { spaces: 0, diagonals: 0, length: 0 };
  }
  getCenterPoint(coordinates) {
    return isOffset(coordinates) ? { x: coordinates.j, y: coordinates.i } : { x: coordinates.x, y: coordinates.y };
  }
  getTopLeftPoint(coordinates) {
    return this.getCenterPoint(coordinates);
  }
}

/** So many diagonals, in squares, under each of `CONST.GRID_DIAGONALS`. Rules 4 and 5 alternate along a whole path. */
const lengthOfDiagonals = (count, rule) =>
  count * [1, Math.SQRT2, 1.5, 2, 1.5, 1.5, 2][rule] + ({ 4: -0.5, 5: 0.5 }[rule] ?? 0) * (count % 2);

class SquareGrid extends BaseGrid {
  _offsetAt({ x, y }) {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }
  _centerOf({ i, j }) {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }
  _steps(a, b, before = 0) {
    const [short, long] = [Math.abs(a.i - b.i), Math.abs(a.j - b.j)].sort((p, q) => p - q);
    const length =
      long - short + lengthOfDiagonals(before + short, this.diagonals) - lengthOfDiagonals(before, this.diagonals);
    return this.diagonals === 6 ? { spaces: length, diagonals: 0, length } : { spaces: long, diagonals: short, length };
  }
}

/** Worked out for rows of hexes; columns are the same with the axes exchanged. */
class HexagonalGrid extends BaseGrid {
  constructor(config) {
    super(config);
    this.columns = config.type >= 4;
    this.even = config.type % 2 === 1;
    this._long = (2 * this.size) / Math.sqrt(3);
    this[this.columns ? "sizeX" : "sizeY"] = this._long;
  }
  /** Where a hex lies along its line, in hexes. The odd (or even) lines stick out by half a hex. */
  _place({ i, j }) {
    const [line, index] = this.columns ? [j, i] : [i, j];
    return { line, along: index + ((line % 2 === 0) === this.even ? 0.5 : 0) };
  }
  _centerOf(offset) {
    const { line, along } = this._place(offset);
    const [u, v] = [along * this.size, (0.75 * line + 0.5) * this._long];
    return this.columns ? { x: v, y: u } : { x: u, y: v };
  }
  _offsetAt({ x, y }) {
    const [stepX, stepY] = this.columns ? [0.75 * this._long, this.size] : [this.size, 0.75 * this._long];
    const away = (offset) => Math.hypot(this._centerOf(offset).x - x, this._centerOf(offset).y - y);
    const candidates = around({ i: Math.floor(y / stepY), j: Math.floor(x / stepX) });
    return candidates.reduce((best, offset) => (away(offset) < away(best) ? offset : best));
  }
  _steps(a, b) {
    const [from, to] = [this._place(a), this._place(b)];
    const lines = Math.abs(from.line - to.line);
    const spaces = lines + Math.max(0, Math.abs(from.along - to.along) - lines / 2);
    return { spaces, diagonals: 0, length: spaces };
  }
}

export function createGrid(config) {
  const Grid = [GridlessGrid, SquareGrid][config.type] ?? HexagonalGrid;
  return guard("grid", Object.assign(new Grid(config), config.type < 2 && { columns: undefined, even: undefined }));
}
