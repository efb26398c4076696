/** The sentences that answer the GM: how hard the fight is, and how many enemies would make it otherwise. */
import { gradeOf, isStalemate, winsOf } from "../../rules/engine/rehearsal/difficulty.ts";
import type { Findings } from "../../rules/engine/rehearsal/findings.ts";
import type { Search } from "../../rules/engine/rehearsal/search.ts";
import type { Share } from "../../rules/engine/rehearsal/share.ts";
import type { Trial } from "../../rules/engine/rehearsal/trial.ts";
import { t } from "../translate.ts";

export interface Verdict {
  /** Empty when there is no party to find it easy or hard. */
  grade: string;
  text: string;
}

const tenthsOf = ({ value }: Share) => Math.round(10 * value);

/** Only what happened in every fight, or in none, is "always" or "never". */
function oftenOf(share: Share): string {
  const tenths = tenthsOf(share);
  if (tenths === 0) return share.count === 0 ? "never" : "almostNever";
  if (tenths === 10) return share.value === 1 ? "always" : "almostAlways";
  return "tenths";
}

function clause(subject: string, share: Share): string {
  return t(`Rehearsal.Verdict.${subject}.${oftenOf(share)}`, { count: tenthsOf(share) });
}

function fallsClause(share: Share): string {
  const tenths = tenthsOf(share);
  const between = tenths < 2 ? "almostNever" : tenths < 5 ? "sometimes" : tenths < 7 ? "often" : "usually";
  return t(`Rehearsal.Verdict.falls.${oftenOf(share) === "tenths" ? between : oftenOf(share)}`);
}

/** @param sideName names a side by its members. */
export function verdictOf(findings: Findings, party: string | undefined, sideName: (side: string) => string): Verdict {
  const { wins, draws, characterFalls } = findings;
  const drawn = tenthsOf(draws) > 0 ? [clause("draws", draws)] : [];
  if (party === undefined) {
    const favourite = wins.reduce((best, one) => (one.share.count > best.share.count ? one : best));
    const ahead = t("Rehearsal.Verdict.favourite", {
      side: sideName(favourite.side),
      wins: clause("side", favourite.share),
    });
    const undecided = t("Rehearsal.Verdict.noFavourite", { draws: clause("draws", draws) });
    const sentence = isStalemate(findings) || favourite.share.count === 0 ? undecided : [ahead, ...drawn].join(", ");
    return { grade: "", text: `${sentence}.` };
  }
  const [grade, won] = [gradeOf(findings, party), winsOf(findings, party)];
  const isDearlyWon = (grade === "easy" || grade === "fair") && tenthsOf(characterFalls) >= 2;
  const text = t(isDearlyWon ? "Rehearsal.Verdict.but" : "Rehearsal.Verdict.and", {
    grade: t(`Rehearsal.Grade.${grade}`),
    wins: [clause("party", won), ...drawn].join(", "),
    falls: fallsClause(characterFalls),
  });
  return { grade, text };
}

/** @param enemiesOf names a trial's line-up. */
export function answerOf(search: Search, enemiesOf: (trial: Trial) => string): string {
  const { wish, best, easier, harder } = search;
  const wished = t(`Rehearsal.Fight.${wish.difficulty}`);
  const told = (trial: Trial) => ({ enemies: enemiesOf(trial), fight: t(`Rehearsal.Fight.${search.gradeOf(trial)}`) });
  if (search.gradeOf(best) === wish.difficulty) return t("Rehearsal.Answer.found", told(best));
  const tried = [easier, harder].flatMap((trial) => (trial ? t("Rehearsal.Answer.tried", told(trial)) : []));
  const key = easier && harder ? "between" : easier ? "tooWeak" : "tooStrong";
  return t(`Rehearsal.Answer.${key}`, { wished, first: tried[0] ?? "", second: tried[1] ?? "" });
}
