/** The other tokens, as they hinder one that walks. */
import { onSameLevel } from "../../../compat.ts";
import type { Spot } from "../../../data/card.ts";
import { isFallen } from "../../../documents/fighter-actor.ts";
import { bodyOf, elevationOf, sceneOf, squaresOf } from "../geometry.ts";
import { indexOf, type Near } from "./boxes.ts";
import type { Floor } from "./floor.ts";
import type { Toll } from "./search.ts";

/** In squares, across and down between the centres of two that overlap. Hexes that touch are 0.87 apart. */
const OVERLAPPING = { grid: 0.85, gridless: 0.98 };
/** The fallen are stepped over only to save this many squares. */
const FALLEN_TOLL = 2;

interface Occupied extends Spot {
  token: TokenDocument;
  isFallen: boolean;
}

export class Crowd {
  readonly #near: Near<Occupied>;
  /** Those that it was put on top of, and must be able to get off. */
  readonly #underfoot: TokenDocument[];

  constructor(private readonly floor: Floor) {
    const { body } = floor;
    const { tokens, grid } = sceneOf(body);
    const isInTheWay = (token: TokenDocument) =>
      token !== body.token &&
      onSameLevel(token, body.token) &&
      Math.abs(elevationOf(bodyOf(token)) - elevationOf(body)) < grid.distance;
    const occupied = tokens
      .filter(isInTheWay)
      .flatMap((token) => squaresOf(bodyOf(token)).map((one) => ({ ...one, token, isFallen: isFallen(token.actor) })));
    this.#near = indexOf(occupied, (square) => [square, square]);
    this.#underfoot = this.#under(squaresOf(body)).map(({ token }) => token);
  }

  hasRoomAt(spot: Spot): boolean {
    return this.#under(this.floor.squaresAt(spot)).every(({ isFallen }) => isFallen);
  }

  /** With the floor's own. A way round a hidden token would give it away, so it is walked through, though never onto. */
  readonly toll: Toll = (from, to) => {
    const met = this.#under(this.floor.squaresAt(to)).filter(
      ({ token }) => !token.hidden && !this.#underfoot.includes(token),
    );
    if (met.some(({ isFallen }) => !isFallen)) return Infinity;
    return this.floor.toll(from, to) + (met.length > 0 ? FALLEN_TOLL : 0);
  };

  #under(squares: readonly Spot[]): Occupied[] {
    const { size, isGridless } = this.floor;
    return squares.flatMap((one) => this.#near(one, one, OVERLAPPING[isGridless ? "gridless" : "grid"] * size));
  }
}
