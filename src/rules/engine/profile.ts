/** What must be known of a ruleset at start-up, before its rules are loaded. Plain data, kept small. */
import type { GearPlace } from "./fight.ts";
import type { StripSpec } from "./strip.ts";

/** Named `<profile.words>.Effect.<id>`, described by `<profile.words>.EffectHint.<id>`. */
export interface EffectSpec {
  id: string;
  kind: "wound" | "condition";
  /** A file of `assets/icons/`, without its extension. */
  icon: string;
  /** It comes on the left or on the right. */
  sided?: boolean;
  /** The condition that it brings when it is on both sides. */
  onBothSides?: string;
  /** `settle` keeps it in step with the pools. */
  derived?: boolean;
  /** In a ruleset with a `form`: the one figure of it that the rules read, which a GM may therefore set. */
  measure?: "turns" | "amount";
}

export type ValueSpec = { id: string } & (
  | { kind: "number"; initial: number; min?: number; max?: number; decimals?: boolean }
  /** A whole number that may be left empty, and is then null. */
  | { kind: "optionalNumber" }
  | { kind: "toggle"; initial: boolean }
  | { kind: "choice"; initial: string; choices: readonly string[] }
  | { kind: "dice"; initial: string }
);

/** Stored at `system.<id>.value`, and named `<profile.words>.Pool.<id>`. The first is the token's bar. */
export interface PoolSpec {
  id: string;
  initial: number;
  /** The initial `system.<id>.max`, which the sheet's rules read as `<id>Max`. Omitted when there is none. */
  max?: number;
  /** The maximum is a rule's, and cannot be changed. */
  fixed?: boolean;
  /** It counts harm taken, so that more is worse. */
  harm?: boolean;
}

export interface Profile {
  id: string;
  /** Raised by a release that changes what an action rolls, asks or does. Each card carries it. */
  rulesVersion: number;
  /** Fighters this near to an exchange weigh on its dice, so that a finished card keeps them. */
  bystanderMetres?: number;
  /** Its branch of `lang/`, below `DH.`. It holds the ruleset's `name`. */
  words: string;
  actorTypes: { character: string; enemy: string };
  itemTypes: readonly string[];
  pools: readonly PoolSpec[];
  effects: readonly EffectSpec[];
  /** World settings, given to the rules as `fight.settings`; `<words>.Setting.<id>` holds `name` and `hint`. */
  settings: readonly ValueSpec[];
  /** The standing orders for defence besides `ask` and `best`, named `<words>.Order.<id>`. */
  defences: readonly string[];
  /** How a folded card shows its rolls. Without it, every sum is shown and none is judged. */
  strip?: StripSpec;
  /** It rolls nothing, so that there is no standing order for real dice. */
  diceless?: boolean;
  /** Rolls that a player with real dice types, besides those named for attack, defence, pierce and damage. */
  blowDice?: readonly string[];
  /** The rules offer counter-attacks, so that there is a standing order for them. */
  counters?: boolean;
  /** Where a blow can be aimed, so that there is a standing order for it. Named `<words>.Zone.<id>`. */
  zones?: readonly string[];
  /** Its wounds are treated from the care list. */
  care?: boolean;
  /** The fallen can be looted. */
  loot?: boolean;
  /** The GM can ask for a roll. */
  checks?: boolean;
  /** By the key of a card's note: the intervention that it offers the GM, on the note's `target`. */
  offers?: Readonly<Record<string, string>>;
  /** A fighter may put its turn off until later in the round. */
  waiting?: boolean;
  /** Of two fighters with the same initiative, the one with the higher figure goes first. */
  tieBreak?(sheet: object): number;
  /**
   * For a ruleset whose data models and sheets are built from a description. Values are stored at `system.<id>` and
   * reach the rules in `fighter.sheet` or on the gear, under that id. They are named `<words>.Value.<id>`, their choices
   * `<words>.Choice.<id>.<choice>`, and groups `<words>.Group.<id>`.
   */
  form?: {
    groups: readonly { id: string; values: readonly ValueSpec[] }[];
    items: Record<string, { usedAt: GearPlace; icon: string; values: readonly ValueSpec[] }>;
  };
}

/** A pool without a maximum, such as lost AC, is not health, unless it is the one on the token's bar. */
export function healthPools({ pools }: Profile): PoolSpec[] {
  return pools.filter(({ max }, index) => index === 0 || max !== undefined);
}
