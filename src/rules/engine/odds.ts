import type { Message } from "./message.ts";

/** Exact chances, from 0 to 1, of what one action does to its first target. */
export interface Odds {
  /** The blow lands, or the manoeuvre succeeds. */
  hit: number;
  /** The target loses some of its health. */
  harmed: number;
  meanLoss: number;
  /** The target ends down or dead. */
  out: number;
  /** As `out`, with the other ways of leaving the fight that a ruleset has, such as a knockout. The menu shows it. */
  beaten?: number;
  /** No rule gives the chance to hit: the GM judges it, and these are the odds once the GM has said that it does. */
  ifHit?: boolean;
  /** The value that the roll must beat, when the rules fix it beforehand. It is no secret. */
  required?: number;
  /** By effect id. */
  wounds?: Record<string, number>;
  /** The result itself, when no die can change it. It says more than the chances, which are then all 0 or 1. */
  exact?: Message;
}
