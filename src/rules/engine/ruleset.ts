import type { Precedence, Row } from "./account.ts";
import type { Action } from "./action.ts";
import type { Fight, Fighter, Game } from "./fight.ts";
import { stateOf } from "./fighter.ts";
import type { Intervention } from "./intervention.ts";
import type { Hold } from "./holds.ts";
import type { Message } from "./message.ts";
import type { Play } from "./play.ts";
import type { Profile } from "./profile.ts";
import type { GrantedTurn } from "./question.ts";
import type { Tactic } from "./tactic.ts";
import type { Term } from "./terms.ts";

/** A derived figure for a sheet, with its sum. */
export interface Readout {
  label: Message;
  value: number | string;
  terms?: readonly Term[];
}

/** Something that a fighter may do so many times a round. Named `Allowance.<id>`. */
export interface AllowanceLeft {
  id: "blows" | "attacks" | "actions" | "parries" | "dodges" | "pool";
  left: number;
  max: number;
}

/** All that the table knows of a game. A round event that opens no row makes no card. */
export interface Ruleset<G extends Game = Game> {
  profile: Profile;
  /** In the menu's order. */
  actions: readonly Action<G>[];
  /** The actions that a turn granted by a question allows, as it allows them. */
  actionsIn?(turn: GrantedTurn): readonly Action<G>[];
  /** What the GM can do with no fighter acting. Every ruleset has `harm`, `heal` and `rest`. */
  interventions?: readonly Intervention<G>[];
  /** The id of the action that the menu opens on. @param weapon the id of the one whose Attack button was pressed. */
  likely(fight: Fight<G>, by: Fighter<G>, target?: Fighter<G>, weapon?: string): string;
  /** The id of the action that gets a prone fighter up, unless that would end its hold. The menu opens on it. */
  standUp?(fight: Fight<G>, fighter: Fighter<G>, target?: Fighter<G>): string | undefined;
  /** For the tracker. */
  allowances(fight: Fight<G>, fighter: Fighter<G>): AllowanceLeft[];

  /** The engine ends each as soon as it no longer lasts. */
  holds?: readonly Hold<G>[];

  /** Rolls and tells one fighter's initiative, in the row that is open. The highest acts first. */
  initiative(play: Play<G>, fighter: Fighter<G>): number;
  /** When a rule puts it before or after the others, for this round. */
  precedence?(fight: Fight<G>, fighter: Fighter<G>): Precedence | undefined;
  /** False when the first round's initiative stands for the whole combat. */
  rollsEachRound(settings: G["settings"]): boolean;
  /** What every initiative loses once all have acted. Those still above 0 then act again in the same round. */
  passCost?: number;
  /** A new pass has begun, for which this fighter has no initiative left. */
  sitOut?(play: Play<G>, fighter: Fighter<G>): void;
  /** The names of the dice that the start or the end of a turn or a round may roll. */
  roundDice?: readonly string[];
  startTurn?(play: Play<G>, fighter: Fighter<G>): void;
  endTurn?(play: Play<G>, fighter: Fighter<G>): void;
  /** Every fighter has had its turn. The engine empties the round's tallies afterwards. */
  endRound(play: Play<G>): void;
  /** The engine empties both tallies afterwards. */
  endFight(play: Play<G>): void;
  /** Brings the pools back in range and the derived effects in step, after an undo or an edit by hand. */
  settle(fighter: Fighter<G>): void;

  /** How a fighter plays by its orders. Ask `nextChoice`. */
  tactic: Tactic<G>;
  /** Out of the fight, although neither down nor dead: in a coma, for instance. */
  isBeaten(fighter: Fighter<G>): boolean;
  /** It has harm that outlasts the fight and simple care. */
  isMaimed(fighter: Fighter<G>): boolean;
  /** It loses health each round until it is cared for. */
  bleeds?(fighter: Fighter<G>): boolean;

  readouts?(fight: Fight<G>, fighter: Fighter<G>): Readout[];
  /** A few words on a row, for forums whose players post a summary of their turn in square brackets. */
  summary?(row: Row): Message | null;
}

/** Every die that a case may name. */
export function diceNamesOf({ actions, interventions = [], roundDice = [] }: Ruleset): string[] {
  return [...new Set([...[...actions, ...interventions].flatMap(({ dice }) => dice), ...roundDice])];
}

export function isFighting<G extends Game>(ruleset: Ruleset<G>, fighter: Fighter<G>): boolean {
  return stateOf(fighter) === "up" && !ruleset.isBeaten(fighter);
}

/** The ruleset as it stands for one who takes a granted turn. */
export function during<G extends Game>(ruleset: Ruleset<G>, turn: GrantedTurn): Ruleset<G> {
  return { ...ruleset, actions: ruleset.actionsIn?.(turn) ?? [], standUp: undefined };
}
