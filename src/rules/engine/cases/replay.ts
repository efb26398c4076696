/** Replays a case through the rules that the table uses. */
import type { CaseFormat } from "../case-format.ts";
import type { Fight } from "../fight.ts";
import type { Play } from "../play.ts";
import { type Need, resume } from "../record.ts";
import { type Failure, orFailure, within } from "./case-error.ts";
import { readCase } from "./read-case.ts";
import { isRecordCase, readRecord } from "./read-record.ts";
import { StepPlayer } from "./steps.ts";

export interface CaseResult {
  name: string;
  fighters: Record<string, object>;
  steps: object[];
  /** What an unfinished record stopped for. */
  waiting?: { fighter: string } & ({ die: string } | { question: string });
}

/** Never throws: a case that cannot be run gives a `Failure`. */
export function replayCase(format: CaseFormat, written: unknown): CaseResult | Failure {
  return orFailure(written, () => (isRecordCase(written) ? replayRecord : replaySteps)(format, written));
}

function replaySteps(format: CaseFormat, written: unknown): CaseResult {
  const { name, fight, steps } = readCase(format, written);
  const player = new StepPlayer(format, fight);
  const results = steps.map((step) => within(step.where, () => stepResult(format, player.play(step))));
  return { name, fighters: fighterResults(format, fight), steps: results };
}

function replayRecord(format: CaseFormat, written: unknown): CaseResult {
  const { name, record } = readRecord(format, written);
  const { play, need } = within("record", () => resume(format.ruleset, record));
  const result = { name, fighters: fighterResults(format, play.fight), steps: [stepResult(format, play)] };
  return need ? { ...result, waiting: waitingFor(need) } : result;
}

function waitingFor(need: Need): CaseResult["waiting"] {
  if ("die" in need) return { fighter: need.die.by, die: need.die.name };
  if ("measure" in need) return { fighter: need.measure[0], question: "distance" };
  return { fighter: need.question.fighter, question: need.question.id };
}

/** Sorted, so that the output does not depend on the order in which a tool saved the keys. */
function fighterResults(format: CaseFormat, fight: Fight): CaseResult["fighters"] {
  const fighters = fight.fighters.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return Object.fromEntries(fighters.map((fighter) => [fighter.id, format.fighterResult(fighter, fight)]));
}

function stepResult(format: CaseFormat, play: Play): object {
  return { refused: play.facts.refused === true, ...format.stepResult(play) };
}
