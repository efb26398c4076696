/** One fight of a rehearsal, played to its end through the same rules as at the table. */
import type { Declaration } from "../action.ts";
import { type Fight, type Fighter, findFighter } from "../fight.ts";
import { stateOf } from "../fighter.ts";
import { mindingHolds } from "../holds.ts";
import { nextChoice } from "../next-choice.ts";
import { Play, type Source } from "../play.ts";
import { isFighting, type Ruleset } from "../ruleset.ts";
import { type Choice, isWalk, takeWalk, type Walk } from "../tactic.ts";
import { actionOf, perform, rollOrder, type Turn } from "../task.ts";
import { Ground, type Positions } from "./ground.ts";
import type { Grid } from "./lattice.ts";

/** A fight that nobody has won by then is left undecided. */
export const MAX_ROUNDS = 50;
/** Guards against a tactic that never ends its turn. */
const MAX_CHOICES_A_TURN = 50;

export interface Setup {
  fight: Fight;
  positions: Positions;
  /** By default, that of a new scene. */
  grid?: Grid;
  /** The round under way: the tracker's order, and the index of the turn that has begun. Omitted before the first. */
  underWay?: { order: { id: string; initiative: number }[]; turn: number };
}

export function sidesStanding(ruleset: Ruleset, fighters: readonly Fighter[]): string[] {
  return [...new Set(fighters.filter((fighter) => isFighting(ruleset, fighter)).map(({ side }) => side))];
}

export class RunThrough {
  readonly #fight: Fight;
  readonly #play: Play;
  readonly #ground: Ground;
  /** Like Play on, a rehearsal gives up after a whole round in which nobody has done anything. */
  #isIdle = false;

  /** The setup's fight is changed in place. */
  constructor(
    private readonly ruleset: Ruleset,
    private readonly setup: Setup,
    source: Source,
  ) {
    this.#fight = setup.fight;
    this.#play = new Play(setup.fight, source, false);
    this.#ground = new Ground(setup.fight, setup.positions, setup.grid);
  }

  /** @returns the rounds begun, counting the one under way at the start. */
  playOut(): number {
    const { ruleset } = this;
    const { underWay } = this.setup;
    let order = underWay ? this.#turnsOf(underWay.order) : this.#rollOrder();
    if (this.#isOver()) return 1;

    for (let round = 1; ; round++) {
      this.#isIdle = round > 1 || !underWay;
      if (round === 1 && underWay) this.#finishPass(underWay);
      else this.#playPass(order);
      this.#playFurtherPasses(order);
      if (this.#isOver()) return round;

      perform(ruleset, this.#play, { kind: "endRound" });
      if (this.#isOver() || this.#isIdle || round === MAX_ROUNDS) return round;
      this.#fight.round++;
      if (ruleset.rollsEachRound(this.#fight.settings)) order = this.#rollOrder();
    }
  }

  #isFighting(fighter: Fighter): boolean {
    return isFighting(this.ruleset, fighter);
  }

  #isOver(): boolean {
    return sidesStanding(this.ruleset, this.#fight.fighters).length < 2;
  }

  /** One who is beaten but has not fallen keeps its place, since it may be freed before its turn. */
  #rollOrder(): Turn[] {
    const standing = this.#fight.fighters.filter((fighter) => stateOf(fighter) === "up");
    return rollOrder(this.ruleset, this.#play, standing);
  }

  #turnsOf(tracked: { id: string; initiative: number }[]): Turn[] {
    return tracked.flatMap(({ id, initiative }) => {
      const fighter = findFighter(this.#fight, id);
      return fighter ? [{ fighter, initiative }] : [];
    });
  }

  #finishPass({ order, turn }: NonNullable<Setup["underWay"]>): void {
    const left = this.#turnsOf(order.slice(turn)).filter(({ initiative }) => !this.ruleset.passCost || initiative > 0);
    this.#playPass(left, order[turn]?.id);
  }

  /** @param begun the fighter whose turn had started before the rehearsal. */
  #playPass(turns: Turn[], begun?: string): void {
    for (const { fighter } of turns) {
      if (!this.#isFighting(fighter)) continue;
      if (fighter.id !== begun) this.ruleset.startTurn?.(this.#play, fighter);
      this.#act(fighter);
      this.ruleset.endTurn?.(this.#play, fighter);
    }
  }

  #playFurtherPasses(order: Turn[]): void {
    const { passCost } = this.ruleset;
    if (!passCost) return;
    for (let spent = passCost; !this.#isOver(); spent += passCost) {
      const turns = order.filter(({ initiative }) => initiative > spent);
      if (turns.length === 0) return;
      this.#playPass(turns);
    }
  }

  #act(fighter: Fighter): void {
    this.#carryOutMoves();
    for (let choices = 0; choices < MAX_CHOICES_A_TURN; choices++) {
      const choice = this.#choose(fighter);
      if (!choice) return;
      this.#isIdle = false;
      mindingHolds(this.#play, this.ruleset.holds ?? [], () => {
        if (isWalk(choice)) this.#walk(fighter, choice);
        else this.#attempt(choice);
      });
    }
  }

  /** Few fighters are ever surrounded, so the ground is asked about all only when the one that was picked is. */
  #choose(fighter: Fighter): Choice | null {
    const [fight, ground] = [this.#fight, this.#ground];
    fight.cutOff = {};
    const choice = nextChoice(this.ruleset, fight, fighter, ground);
    const target = choice && !isWalk(choice) && choice.at[0];
    if (!target || !ground.isCutOff(fighter.id, target)) return choice;
    const enemies = fight.fighters.filter((other) => other.side !== fighter.side && this.#isFighting(other));
    fight.cutOff[fighter.id] = enemies.map(({ id }) => id).filter((id) => ground.isCutOff(fighter.id, id));
    return nextChoice(this.ruleset, fight, fighter, ground);
  }

  #walk(fighter: Fighter, walk: Walk): void {
    takeWalk(this.ruleset, this.#fight, fighter, walk);
    this.#ground.walk(walk);
  }

  /** A tactic returns nothing that would be refused, so that is not checked again. */
  #attempt(declaration: Declaration): void {
    const action = actionOf(this.ruleset, declaration.do);
    if (!action) throw new Error(`unknown action "${declaration.do}"`);
    const { by } = declaration;
    const [target] = declaration.at;
    const cornered: Fight["cornered"] = (this.#fight.cornered = {});
    if (target && this.#ground.isCornered(by, target)) cornered[by] = [target];
    if (target && this.#ground.isCornered(target, by)) cornered[target] = [by];
    action.run(this.#play, declaration);
    this.#carryOutMoves();
  }

  #carryOutMoves(): void {
    const moves = this.#play.moves.splice(0);
    let made = 0;
    const moveUpTo = (count: number) => moves.slice(made, (made = count)).forEach((move) => this.#ground.move(move));
    for (const drop of this.#play.drops.splice(0)) {
      moveUpTo(drop.moves);
      this.#ground.drop(drop);
    }
    moveUpTo(moves.length);
  }
}
