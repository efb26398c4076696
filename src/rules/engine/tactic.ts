/** What a fighter that plays by its orders can choose from, and each ruleset's part in it. `next-choice.ts` chooses. */
import type { Declaration } from "./action.ts";
import type { FieldValues } from "./field.ts";
import { distance, FAR, type Fight, type Fighter, type Game, isTracked } from "./fight.ts";
import { count } from "./fighter.ts";

/** Ruling: how far a fighter walks in a turn, where its rules do not say. */
export const WALK_METRES = 15;
/** Ruling: one who keeps its distance steps back from an enemy nearer than this, once a turn. */
const SAFE_METRES = 10;
/** No more than the slowest walk, so that whoever follows it catches up. */
const STEP_BACK_METRES = 5;

export interface Walk {
  by: string;
  walk: "toward" | "away";
  /** A fighter, or the `lyingId` of a piece of gear. */
  other: string;
  /** At most, along its way. */
  metres: number;
  /** It stops this far from the other, or beside it for 0. One who comes up to shoot also needs a line of fire. */
  apart: number;
}

export type Choice = Declaration | Walk;

export function isWalk(choice: Choice): choice is Walk {
  return "walk" in choice;
}

/** What only a map knows. The walls and bodies that block a shot or a charge are in the fight itself. */
export interface Terrain {
  /** False for one who is hidden, or no part of the combat. */
  isKnown(fighter: string): boolean;
  /**
   * The metres to the walk's `other` by the way round; Infinity when there is none. When others bar the way, so that it
   * can only queue behind them, `FAR` more; and just `FAR` once it is as near as it can get.
   */
  wayFor(walk: Walk): number;
}

/** A ruleset's part. None of it may return what would be refused. `<profile.words>.tactics` describes it to the GM. */
export interface Tactic<G extends Game = Game> {
  /** It has no blow or action left this turn. */
  isSpent(fight: Fight<G>, by: Fighter<G>): boolean;
  /** What comes before going for anyone: getting free, standing up, finding a weapon. */
  prepare(situation: Situation<G>): Choice | undefined;
  /** Its best attack on an enemy that no wall shelters, if it has one now. */
  attack(situation: Situation<G>, target: Fighter<G>): Declaration | undefined;
  isWithinReach(fight: Fight<G>, by: Fighter<G>, target: Fighter<G>): boolean;
  /** The metres from which it can shoot this enemy. Omitted, or 0, when it has nothing to shoot with. */
  range?(fight: Fight<G>, by: Fighter<G>, target: Fighter<G>): number;
  /** The metres that it may walk now. */
  stride(fight: Fight<G>, by: Fighter<G>, direction: Walk["walk"]): number;
  /** Omitted when a walk costs nothing. */
  payForWalk?(fight: Fight<G>, by: Fighter<G>, walk: Walk): void;
}

export function hasWalked(fighter: Fighter): boolean {
  return count(fighter.round, "walked") > 0;
}

/** For a ruleset in which a fighter has several turns a round. */
export function allowWalk(fighter: Fighter): void {
  delete fighter.round.walked;
}

/** Takes what a walk costs. The map, or the rehearsal's ground, makes the move. */
export function takeWalk<G extends Game>(
  { tactic }: { tactic: Tactic<G> },
  fight: Fight<G>,
  by: Fighter<G>,
  walk: Walk,
): void {
  if (isTracked(fight)) by.round.walked = 1;
  tactic.payForWalk?.(fight, by, walk);
}

export interface Opposition<G extends Game> {
  /** Those of other sides that it knows of and that still fight, nearest first. */
  enemies: Fighter<G>[];
  /** Those of them whom its orders single out, the first before the next. */
  quarries: Fighter<G>[];
}

/** A fighter, as it looks about it before one choice. */
export class Situation<G extends Game = Game> {
  readonly enemies: Fighter<G>[];
  readonly quarries: Fighter<G>[];
  readonly #tactic: Tactic<G>;

  constructor(
    tactic: Tactic<G>,
    readonly fight: Fight<G>,
    readonly by: Fighter<G>,
    private readonly terrain: Terrain,
    { enemies, quarries }: Opposition<G>,
  ) {
    this.#tactic = tactic;
    this.enemies = enemies;
    this.quarries = quarries;
  }

  /** Its orders let it charge, or otherwise move as part of an attack. */
  get mayCloseIn(): boolean {
    return (this.by.orders.stance ?? "close") === "close" && !hasWalked(this.by);
  }

  get canShoot(): boolean {
    const [nearest] = this.enemies;
    return nearest !== undefined && this.#rangeAt(nearest) > 0;
  }

  metresTo({ id }: { id: string }): number {
    return distance(this.fight, this.by.id, id);
  }

  declare(action: string, targets: readonly Fighter[] = [], options: FieldValues = {}): Declaration {
    return { by: this.by.id, do: action, at: targets.map(({ id }) => id), options };
  }

  /** A walk to a piece of gear, unless it lies further than both a turn's walk and the nearest enemy. */
  fetch(lying: string): Walk | undefined {
    const walk = this.#walkTo(lying, 0);
    if (!walk) return undefined;
    const [nearest] = this.enemies;
    const length = this.terrain.wayFor(walk);
    return length <= Math.max(walk.metres, nearest ? this.metresTo(nearest) : FAR - 1) ? walk : undefined;
  }

  /** Its quarry if it can get at one; else the nearest that it can attack; else it sets off by the shortest way. */
  goForSomeone(): Choice | undefined {
    for (const quarry of this.quarries) {
      const choice = this.attack(quarry) ?? this.#approach([quarry], FAR);
      if (choice) return choice;
    }
    for (const enemy of this.enemies) {
      const attack = this.attack(enemy);
      if (attack) return attack;
    }
    return this.enemies.some((enemy) => this.#isPlacedFor(enemy)) ? undefined : this.#approach(this.enemies);
  }

  stepBack(): Walk | undefined {
    const { fight, by } = this;
    if (by.orders.stance !== "distance" || hasWalked(by)) return undefined;
    const threat = this.enemies.find((enemy) => !this.#isSheltered(enemy));
    if (!threat) return undefined;
    const apart = Math.min(SAFE_METRES, this.#rangeAt(threat) || Infinity);
    const metres = Math.min(STEP_BACK_METRES, this.#tactic.stride(fight, by, "away"));
    if (metres === 0 || this.metresTo(threat) >= apart) return undefined;
    const walk: Walk = { by: by.id, walk: "away", other: threat.id, metres, apart };
    return this.terrain.wayFor(walk) < Infinity ? walk : undefined;
  }

  attack(target: Fighter<G>): Declaration | undefined {
    return this.#isSheltered(target) ? undefined : this.#tactic.attack(this, target);
  }

  /** Whichever of these is nearest by the way round. One who has a place in a queue leaves it only for a free way. */
  #approach(targets: readonly Fighter<G>[], within = Infinity): Walk | undefined {
    let best: Walk | undefined;
    let least = within;
    for (const target of targets) {
      // No way is shorter than the straight line, and looking for one is dear.
      if (this.metresTo(target) >= least) continue;
      const range = this.#rangeAt(target);
      if (this.#isPlacedFor(target) || (range === 0 && this.by.orders.stance === "distance")) continue;
      const walk = this.#walkTo(target.id, range);
      const length = walk ? this.terrain.wayFor(walk) : Infinity;
      if (length < least) [best, least] = [walk, length];
    }
    return least === FAR ? undefined : best;
  }

  #walkTo(other: string, apart: number): Walk | undefined {
    const { fight, by } = this;
    const metres = by.orders.stance === "hold" ? 0 : this.#tactic.stride(fight, by, "toward");
    return metres > 0 ? { by: by.id, walk: "toward", other, metres, apart } : undefined;
  }

  /** No walk would help it to attack. */
  #isPlacedFor(target: Fighter<G>): boolean {
    if (this.#isSheltered(target)) return false;
    return this.#tactic.isWithinReach(this.fight, this.by, target) || this.metresTo(target) <= this.#rangeAt(target);
  }

  #isSheltered({ id }: Fighter): boolean {
    return this.fight.walledOff?.[this.by.id]?.includes(id) ?? false;
  }

  #rangeAt(target: Fighter<G>): number {
    return this.#tactic.range?.(this.fight, this.by, target) ?? 0;
  }
}
