/** Finds how many enemies make a fight as hard as the GM wants. It counts fights and not time, so a seed fixes its answer. */
import type { Ruleset } from "../ruleset.ts";
import { DIFFICULTIES, type Difficulty, type Grade, gradeAt, gradeOf, winsOf } from "./difficulty.ts";
import { type Counts, type Kind, mostEnemies, partyOf, totalOf } from "./line-up.ts";
import type { Setup } from "./run-through.ts";
import type { Share } from "./share.ts";
import { type PlayFights, Trial } from "./trial.ts";

export interface Wish {
  difficulty: Difficulty;
  /** The line-up whose proportions are kept. */
  counts: Counts;
  /** The one kind whose number may change. By default, all may. */
  kind?: number;
}

/** Ever more enemies, one at a time. A mix gets one of each kind, and then keeps its proportions, rounding the rare down. */
export function ladderOf({ counts, kind }: Omit<Wish, "difficulty">, most: number): Counts[] {
  const weights = counts.map((count, index) => (kind === undefined ? count : Number(index === kind)));
  let rung = counts.map((count, index) => (weights[index] ? 0 : count));
  const ladder = totalOf(rung) > 0 ? [rung] : [];
  while (totalOf(rung) < most && totalOf(weights) > 0) {
    const claims = weights.map((weight, index) => (rung[index] ? weight / (rung[index] + 1) : weight * most));
    const next = claims.indexOf(Math.max(...claims));
    ladder.push((rung = rung.map((count, index) => count + Number(index === next))));
  }
  return ladder;
}

/** At most. A crowd, or a fight that drags on, runs out of turns first, and so takes no longer than a skirmish. */
interface Budget {
  fights: number;
  turns: number;
}

const FIRST_BATCH = 3;
const BATCH: Budget = { fights: 12, turns: 1500 };
const ON_THE_WAY: Budget = { fights: 72, turns: 4000 };
const AT_THE_END: Budget = { fights: 240, turns: 12_000 };
const CONFIRMATION: Budget = { fights: 500, turns: 40_000 };

const fightsFor = (trial: Trial, { fights, turns }: Budget) => Math.min(fights, trial.fightsIn(turns));

export class Search {
  /** The last line-up at which the party wins more than is wished, and the next. Either may be off the ladder. */
  easier?: Trial;
  harder?: Trial;
  isOver = false;
  readonly #party: string;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly scene: Setup,
    private readonly kinds: readonly Kind[],
    readonly wish: Wish,
  ) {
    const party = partyOf(ruleset, scene.fight.fighters);
    if (party === undefined) throw new Error("a difficulty needs a party");
    this.#party = party;
  }

  /** By bisection, since more enemies never make a fight easier. */
  async run(play: PlayFights): Promise<void> {
    const { aim } = DIFFICULTIES[this.wish.difficulty];
    const ladder = ladderOf(this.wish, mostEnemies(this.kinds));
    if (ladder.length === 0) throw new Error("a difficulty needs an enemy");
    let [below, above] = [-1, ladder.length];
    while (above - below > 1) {
      const middle = Math.floor((below + above) / 2);
      const trial = new Trial(this.ruleset, this.scene, this.kinds, ladder[middle] as Counts);
      await this.#playUntil(trial, play, ON_THE_WAY, ({ low, high }) => aim < low || aim > high);
      if (this.#winsIn(trial).value >= aim) [below, this.easier] = [middle, trial];
      else [above, this.harder] = [middle, trial];
    }
    for (const trial of this.#finalists) {
      await this.#playUntil(trial, play, AT_THE_END, ({ low, high }) => gradeAt(low) === gradeAt(high));
    }
    this.isOver = true;
  }

  gradeOf(trial: Trial): Grade {
    return gradeOf(trial.scoreboard.findings(), this.#party);
  }

  /** The line-up that has the difficulty or, failing that, comes nearest. More fights may change it. */
  get best(): Trial {
    const { difficulty } = this.wish;
    const miss = (trial: Trial) =>
      Number(this.gradeOf(trial) !== difficulty) + Math.abs(this.#winsIn(trial).value - DIFFICULTIES[difficulty].aim);
    return this.#finalists.reduce((best, trial) => (miss(trial) < miss(best) ? trial : best));
  }

  /** How many fights of its answer are worth playing in all, in tens. */
  fightsToConfirm(trial: Trial): number {
    return 10 * Math.ceil(Math.max(fightsFor(trial, CONFIRMATION), trial.scoreboard.fights) / 10);
  }

  get #finalists(): Trial[] {
    return [this.easier, this.harder].filter((trial) => trial !== undefined);
  }

  #winsIn(trial: Trial): Share {
    return winsOf(trial.scoreboard.findings(), this.#party);
  }

  async #playUntil(trial: Trial, play: PlayFights, most: Budget, isClear: (wins: Share) => boolean) {
    const { scoreboard } = trial;
    while (scoreboard.fights < most.fights && trial.turns < most.turns && !isClear(this.#winsIn(trial))) {
      await trial.playUpTo(scoreboard.fights + (fightsFor(trial, BATCH) || FIRST_BATCH), play);
    }
  }
}
