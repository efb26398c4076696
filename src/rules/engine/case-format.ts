/** How one ruleset's cases are written. Only the command-line tools load these. */
import type { GenericSchema } from "valibot";
import type { Declaration } from "./action.ts";
import type { FieldValues } from "./field.ts";
import type { Fight, Fighter, Game } from "./fight.ts";
import type { Odds } from "./odds.ts";
import type { Play } from "./play.ts";
import type { Answer, Question } from "./question.ts";
import type { Ruleset } from "./ruleset.ts";

/** The keys that the steps of every ruleset share. The reader checks them, and turns a single `at` into a list. */
export interface CommonStep {
  by: string;
  do: string;
  at: string[];
  /** In metres. */
  distance: number;
  /** The keys of the step that are options of the ruleset's actions. */
  options: FieldValues;
}

/**
 * The replay sets the distance from `by` to each target to the step's `distance` (1 by default), starts a fighter's turn
 * before its first action of a round that is not refused, and ends every turn at `endRound`, starting those not begun.
 */
export interface CaseFormat<G extends Game = Game, Written = unknown, Step = unknown> {
  ruleset: Ruleset<G>;
  /** A strict schema with the defaults, for one entry of `fighters`. */
  fighterSchema: GenericSchema<unknown, Written>;
  /** A strict schema for the keys of a step that are no action's option, such as its answers. */
  stepSchema: GenericSchema<unknown, Step>;
  fighter(id: string, written: Written): Fighter<G>;
  /** When a step does not read as a declaration by itself. An error thrown here is given the step's number. */
  declaration?(fight: Fight<G>, step: Step & CommonStep): Declaration;
  /** The id of an open option, with its fields if it has any. */
  answer(question: Question, step: Step & CommonStep): string | Answer;
  fighterResult(fighter: Fighter<G>, fight: Fight<G>): object;
  /** Besides `refused`. */
  stepResult(play: Play<G>): object;
  /** The odds of a step that is not refused, when passing its `defence` to the action's own `odds` is not enough. */
  odds?(fight: Fight<G>, declaration: Declaration, step: Step & CommonStep): Odds;
}
