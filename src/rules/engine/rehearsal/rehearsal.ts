/** Plays one fight many times from its present state. */
import { clone } from "../fight.ts";
import { stateOf } from "../fighter.ts";
import { RandomSource, seededRandom } from "../random.ts";
import { isFighting, type Ruleset } from "../ruleset.ts";
import { type Findings, type Outcome, Scoreboard } from "./findings.ts";
import { Ground } from "./ground.ts";
import { RunThrough, type Setup, sidesStanding } from "./run-through.ts";
import { workingCopy } from "./working-copy.ts";

export class Rehearsal {
  readonly #setup: Setup;

  /** `setup` is left as it was. */
  constructor(
    private readonly ruleset: Ruleset,
    setup: Setup,
    private readonly seed: number,
  ) {
    // A tracked fight on open ground, where no GM is asked.
    const round = Math.max(setup.fight.round, 1);
    const fight = clone({ ...setup.fight, round, cornered: {}, cutOff: {}, confirmDeaths: false });
    new Ground(fight, setup.positions, setup.grid).measureMissing();
    this.#setup = { ...setup, fight };
  }

  /** A fight's dice follow from the seed and its number alone, so fights can be played in any order, on any thread. */
  play(number: number): Outcome {
    const { ruleset } = this;
    const fight = workingCopy(this.#setup.fight);
    const source = new RandomSource(seededRandom(this.seed, number), fight);
    const rounds = new RunThrough(ruleset, { ...this.#setup, fight }, source).playOut();
    return {
      rounds,
      blows: source.attackRolls,
      standing: sidesStanding(ruleset, fight.fighters),
      fates: fight.fighters.map((fighter) => {
        const dies = stateOf(fighter) === "dead";
        return { falls: !isFighting(ruleset, fighter), dies, maimed: !dies && ruleset.isMaimed(fighter) };
      }),
    };
  }
}

/** A whole rehearsal, on this thread. */
export function rehearse(ruleset: Ruleset, setup: Setup, fights: number, seed: number): Findings {
  const rehearsal = new Rehearsal(ruleset, setup, seed);
  const scoreboard = new Scoreboard(ruleset, setup.fight);
  for (let number = 0; number < fights; number++) scoreboard.add(rehearsal.play(number));
  return scoreboard.findings();
}
