/** The exact odds of a case's first step, for that step's first target. */
import type { Declaration } from "../action.ts";
import type { CaseFormat, CommonStep } from "../case-format.ts";
import { type Fight, findFighter } from "../fight.ts";
import { stateOf } from "../fighter.ts";
import type { Odds } from "../odds.ts";
import { actionOf, standingRefusal } from "../task.ts";
import { CaseError, type Failure, orFailure, shown, within } from "./case-error.ts";
import { END_ROUND, readCase } from "./read-case.ts";
import { isRecordCase } from "./read-record.ts";
import { StepPlayer } from "./steps.ts";

export type CaseOdds = { name: string } & Pick<Odds, "harmed" | "meanLoss" | "out">;

const NOTHING: Odds = { hit: 0, harmed: 0, meanLoss: 0, out: 0 };

/** Never throws: a case that cannot be read gives a `Failure`. */
export function oddsOfCase(format: CaseFormat, written: unknown): CaseOdds | Failure {
  return orFailure(written, () => {
    if (isRecordCase(written)) throw new CaseError("record", "odds are given for a case with steps");
    const { name, fight, steps } = readCase(format, written);
    const [step] = steps;
    if (!step) throw new CaseError("steps", "there is no first step");
    const { harmed, meanLoss, out } = within(step.where, () => {
      if (step.written.do === END_ROUND) throw new Error(`"${END_ROUND}" has no target, and so no odds`);
      if (step.intervention) throw new Error(`${shown(step.written.do)} is no action, and so has no odds`);
      const { declaration } = new StepPlayer(format, fight).prepare(step);
      if (standingRefusal(format.ruleset, fight, declaration)) return NOTHING;
      if (actionOf(format.ruleset, declaration.do)?.group === "self") return harmless(fight, declaration);
      return format.odds?.(fight, declaration, step.written) ?? actionOdds(format, fight, declaration, step.written);
    });
    return { name, harmed, meanLoss, out };
  });
}

/** Standing up, moving and the like attack nobody. */
function harmless(fight: Fight, { at }: Declaration): Odds {
  const target = findFighter(fight, at[0]);
  return { ...NOTHING, out: Number(target !== undefined && stateOf(target) !== "up") };
}

type DefendedStep = CommonStep & { defence?: string | Record<string, string> };

function actionOdds({ ruleset }: CaseFormat, fight: Fight, declaration: Declaration, step: DefendedStep): Odds {
  const defence = typeof step.defence === "object" ? (step.defence[step.at[0] ?? ""] ?? "none") : step.defence;
  const odds = actionOf(ruleset, declaration.do)?.odds?.(fight, declaration, defence);
  if (!odds) throw new Error(`the action ${shown(step.do)} has no odds`);
  return odds;
}
