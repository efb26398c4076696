/** Adds up a rehearsal's fights. Only counts are kept, so their order does not matter and memory stays flat. */
import type { Fight } from "../fight.ts";
import { isFighting, type Ruleset } from "../ruleset.ts";
import { sidesStanding } from "./run-through.ts";
import { type Share, shareOf, Z_95 } from "./share.ts";

export interface Risks<T> {
  /** Out of the fight by its end, the dead included. */
  falls: T;
  dies: T;
  /** Alive, with lasting harm. */
  maimed: T;
}

/** How one fight ended. */
export interface Outcome {
  rounds: number;
  /** Attack rolls, those of counter-attacks included. */
  blows: number;
  /** The sides still standing, of which there are several when the fight is undecided. */
  standing: string[];
  /** In the order of the fight's fighters. */
  fates: Risks<boolean>[];
}

export interface Findings {
  fights: number;
  blows: number;
  /** For each side that is standing at the start. */
  wins: { side: string; share: Share }[];
  /** Nobody is left standing. */
  allFall: Share;
  /** Several sides are still standing after `MAX_ROUNDS`. */
  undecided: Share;
  /** Either of those two. */
  draws: Share;
  /** At least one character falls, of those who stand at the start. */
  characterFalls: Share;
  /** The fights that last 1 round, 2 rounds, and so on up to the longest. */
  lengths: Share[];
  rounds: { mean: number; margin: number };
  risks: ({ fighter: string } & Risks<Share>)[];
}

export class Scoreboard {
  fights = 0;

  #blows = 0;
  #allFall = 0;
  #undecided = 0;
  #characterFalls = 0;
  readonly #isStandingCharacter: boolean[];
  readonly #wins: Map<string, number>;
  readonly #lengths: number[] = [];
  readonly #risks: ({ fighter: string } & Risks<number>)[];

  constructor(ruleset: Ruleset, { fighters }: Fight) {
    this.#wins = new Map(sidesStanding(ruleset, fighters).map((side) => [side, 0]));
    this.#isStandingCharacter = fighters.map((fighter) => fighter.player && isFighting(ruleset, fighter));
    this.#risks = fighters.map(({ id }) => ({ fighter: id, falls: 0, dies: 0, maimed: 0 }));
  }

  add({ rounds, blows, standing: [winner, rival], fates }: Outcome): void {
    this.fights++;
    this.#blows += blows;
    this.#lengths[rounds - 1] = (this.#lengths[rounds - 1] ?? 0) + 1;

    if (winner === undefined) this.#allFall++;
    else if (rival !== undefined) this.#undecided++;
    else this.#wins.set(winner, (this.#wins.get(winner) ?? 0) + 1);

    if (fates.some(({ falls }, index) => falls && this.#isStandingCharacter[index])) this.#characterFalls++;
    for (const [index, risks] of this.#risks.entries()) {
      for (const risk of ["falls", "dies", "maimed"] as const) if (fates[index]?.[risk]) risks[risk]++;
    }
  }

  findings(): Findings {
    const share = (count: number) => shareOf(count, this.fights);
    const lengths = Array.from(this.#lengths, (count: number | undefined) => count ?? 0);
    return {
      fights: this.fights,
      blows: this.#blows,
      wins: [...this.#wins].map(([side, count]) => ({ side, share: share(count) })),
      allFall: share(this.#allFall),
      undecided: share(this.#undecided),
      draws: share(this.#allFall + this.#undecided),
      characterFalls: share(this.#characterFalls),
      lengths: lengths.map(share),
      rounds: meanLength(lengths, this.fights),
      risks: this.#risks.map(({ fighter, falls, dies, maimed }) => ({
        fighter,
        falls: share(falls),
        dies: share(dies),
        maimed: share(maimed),
      })),
    };
  }
}

function meanLength(lengths: number[], fights: number): Findings["rounds"] {
  if (fights === 0) return { mean: 0, margin: 0 };
  const mean = lengths.reduce((sum, count, index) => sum + count * (index + 1), 0) / fights;
  const squares = lengths.reduce((sum, count, index) => sum + count * (index + 1 - mean) ** 2, 0);
  return { mean, margin: Z_95 * Math.sqrt(squares / Math.max(fights - 1, 1) / fights) };
}
