import type { Ruleset } from "../ruleset.ts";
import { type Outcome, Scoreboard } from "./findings.ts";
import { type Counts, type Kind, withCounts } from "./line-up.ts";
import type { Setup } from "./run-through.ts";

/** Plays the fights that have these numbers, on whatever threads it has. */
export type PlayFights = (setup: Setup, numbers: number[], onPlayed: (outcomes: Outcome[]) => void) => Promise<void>;

/** One line-up, and the fights that it has played so far. */
export class Trial {
  readonly setup: Setup;
  readonly scoreboard: Scoreboard;
  /** Rounds times fighters, which is roughly what its fights have cost. */
  turns = 0;

  constructor(
    ruleset: Ruleset,
    scene: Setup,
    kinds: readonly Kind[],
    readonly counts: Counts,
  ) {
    this.setup = withCounts(ruleset, scene, kinds, counts);
    this.scoreboard = new Scoreboard(ruleset, this.setup.fight);
  }

  /** How many of its fights would take so many turns, going by those that it has played. */
  fightsIn(turns: number): number {
    return this.turns > 0 ? Math.ceil((turns * this.scoreboard.fights) / this.turns) : 0;
  }

  /** Plays on, until this many fights have been played in all. */
  async playUpTo(fights: number, play: PlayFights, onProgress?: () => void): Promise<void> {
    const played = this.scoreboard.fights;
    if (played >= fights) return;
    const numbers = Array.from({ length: fights - played }, (_, index) => played + index);
    await play(this.setup, numbers, (outcomes) => {
      for (const outcome of outcomes) {
        this.scoreboard.add(outcome);
        this.turns += outcome.rounds * outcome.fates.length;
      }
      onProgress?.();
    });
  }
}
