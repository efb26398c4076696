/** The plain snapshot that every rule reads and changes. It survives JSON, so a card can store it. */

/** What one ruleset keeps about its fighters. */
export interface Game {
  sheet: object;
  gear: Gear;
  pool: string;
  settings: object;
  /** What its rules note of a play, besides the engine's own `Facts`. They must survive JSON. */
  facts: object;
}

export const GEAR_PLACES = ["hand", "worn", "carried", "ground"] as const;
export type GearPlace = (typeof GEAR_PLACES)[number];

/** A point of a scene, in pixels, and its elevation. */
export interface GroundSpot {
  scene: string;
  x: number;
  y: number;
  elevation: number;
}

/** An item, with its ruleset's own values beside these. An action changes only its state and its owner. */
export interface Gear {
  readonly id: string;
  readonly name: string;
  readonly type: string;
  /** Changed by `changeGear`, as are the next four. */
  readonly place: GearPlace;
  readonly damaged: boolean;
  /** The rounds fired since it was last loaded. Omitted when there is none. */
  readonly spent?: number;
  /** How many are left, of gear that is used up. */
  readonly quantity?: number;
  /** Where it lies on the ground, when that is known. The rules read only its distances, under `lyingId`. */
  readonly spot?: GroundSpot;
  /** Set by `handOver`, so that a theft is recorded as one change and not as a loss and a find. */
  readonly takenFrom?: { fighter: string; id: string };
}

export const SIDES = ["right", "left"] as const;

/** A wound or a condition. A fighter has at most one for each `id` and `place`. */
export interface Effect {
  readonly id: string;
  /** One of `SIDES`, or empty. */
  readonly place: string;
  readonly critical: boolean;
  /** Cared for, with only its lasting harm left. */
  treated: boolean;
  /** Turns or rounds left; null lasts until something ends it. */
  turns: number | null;
  /** Its duration has not begun to run. */
  fresh: boolean;
  /** The other fighter of a hold or a pin. */
  readonly by: string;
  /** These three mean what the effect's own rule says: see `effectKind`. */
  stage: number;
  amount: number;
  mode: string;
}

/** Counts and lists that lapse by themselves. A missing key is 0, or an empty list. */
export type Tally = Record<string, number | string[]>;

/** Close in, keep its distance, or hold its ground. */
export const STANCES = ["close", "distance", "hold"] as const;

export interface Orders {
  /** `ask`, `best`, or one of the profile's `defences`. */
  defence: string;
  counters: "ask" | "take" | "decline";
  /** One of the profile's `zones`. */
  aim?: string;
  /** A character that has been handed to its orders, so that its player is asked nothing. */
  handedOver?: boolean;
  /** Whom it goes for: `nearest` (the default), `weakest`, or a fighter's id. Like the next, it is on no card. */
  target?: string;
  /** By default it closes in. */
  stance?: (typeof STANCES)[number];
}

export interface Fighter<G extends Game = Game> {
  readonly id: string;
  /** Fighters of one side are allies. */
  readonly side: string;
  /** A player's character. */
  readonly player: boolean;
  readonly orders: Orders;
  readonly sheet: G["sheet"];
  /** Lasting numbers, such as hit points. */
  pools: Record<G["pool"], number>;
  effects: Effect[];
  gear: G["gear"][];
  /** Emptied when a round ends. */
  round: Tally;
  /** Emptied when the combat ends. Rules reach it through `combatCount`. */
  combat: Tally;
}

export interface Fight<G extends Game = Game> {
  /** The round of a tracked combat, from 1; 0 outside one, where no allowance is counted. */
  round: number;
  settings: G["settings"];
  /** At the table: those an action names, those near them, and those their effects name. */
  fighters: Fighter<G>[];
  /** Metres, in both directions. Read with `distance`. */
  distances: Record<string, Record<string, number>>;
  /** Given when `distances` lists only those that matter: any other two of these fighters are far apart. */
  mapped?: string[];
  /** For each fighter, those it cannot back away from, for a wall or a token behind it. */
  cornered: Record<string, string[]>;
  /** For each fighter, those beside whom it finds no free place that it can reach in a straight line. */
  cutOff: Record<string, string[]>;
  /** From an attacker to its targets and back: the metres up, or down when negative. Read with `climb`. */
  climbs?: Record<string, Record<string, number>>;
  /** It was read from a table, whose map can be asked again. A case has none, nor has a record of format 1. */
  onMap?: boolean;
  /** For each attacker, those that a wall keeps from its shots. Omitted when there is none. */
  walledOff?: Record<string, string[]>;
  /** A GM confirms before a player's character is killed outright. */
  confirmDeaths: boolean;
}

/** Outside a tracked combat, no allowance is counted. */
export function isTracked(fight: Fight): boolean {
  return fight.round > 0;
}

/** Without a map, fighters stand toe to toe. */
const UNMEASURED = 1;
export const FAR = 9999;

export function distance(fight: Fight, a: string, b: string): number {
  const { distances, mapped } = fight;
  return distances[a]?.[b] ?? (a !== b && mapped?.includes(a) && mapped.includes(b) ? FAR : UNMEASURED);
}

export function isMeasured(fight: Fight, a: string, b: string): boolean {
  return fight.distances[a]?.[b] !== undefined;
}

/** Stands for a piece of gear on the ground, in distances. */
export function lyingId(owner: string, gear: string): string {
  return `${owner} ${gear}`;
}

export function setDistance(fight: Fight, a: string, b: string, metres: number): void {
  (fight.distances[a] ??= {})[b] = metres;
  (fight.distances[b] ??= {})[a] = metres;
}

export function findFighter<G extends Game>(fight: Fight<G>, id: string | undefined): Fighter<G> | undefined {
  return fight.fighters.find((fighter) => fighter.id === id);
}

export function fighterOf<G extends Game>(fight: Fight<G>, id: string | undefined): Fighter<G> {
  const fighter = findFighter(fight, id);
  if (!fighter) throw new Error(`unknown fighter "${id}"`);
  return fighter;
}

export function fightersOf<G extends Game>(fight: Fight<G>, ids: readonly string[]): Fighter<G>[] {
  return ids.map((id) => fighterOf(fight, id));
}

export function clone<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  return Object.keys({ ...left, ...right }).every((key) => isSame(left[key], right[key]));
}
