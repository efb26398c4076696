/** What the rehearsal's window shows of a run. */
import { DIFFICULTIES } from "../../rules/engine/rehearsal/difficulty.ts";
import { type Counts, countsOf, mostEnemies, totalOf } from "../../rules/engine/rehearsal/line-up.ts";
import { sidesStanding } from "../../rules/engine/rehearsal/run-through.ts";
import type { Search } from "../../rules/engine/rehearsal/search.ts";
import type { Trial } from "../../rules/engine/rehearsal/trial.ts";
import { t } from "../translate.ts";
import { chartOf, localised } from "./chart.ts";
import type { Stage } from "./stage.ts";
import { answerOf, verdictOf } from "./verdict.ts";

export interface Run {
  stage: Stage;
  seed: number;
  trial: Trial;
  /** How many of the trial's are to be played. */
  fights: number;
  search?: Search;
  status: "searching" | "running" | "done" | "stopped" | "failed" | "oneSide";
  /** Why it failed. */
  cause: string;
}

export function contextOf(run: Run): object {
  const { stage, trial, fights, search, status, cause } = run;
  const played = trial.scoreboard.fights;
  const findings = played > 0 && status !== "failed" ? trial.scoreboard.findings() : undefined;
  const sideName = (side: string) => stage.sideName(trial.setup, side);
  return {
    busy: status === "running" || status === "searching",
    failed: status === "failed",
    status: t(`Rehearsal.Status.${status}`, { played: localised(played), fights: localised(fights), cause }),
    played,
    fights,
    verdict: findings && verdictOf(findings, stage.party, sideName),
    chart: findings && chartOf(findings, trial.setup, stage),
    ...lineUpOf(stage, trial.counts),
    difficulties: Object.keys(DIFFICULTIES).map((id) => ({
      id,
      label: t(`Rehearsal.Grade.${id}`),
      pressed: id === search?.wish.difficulty,
    })),
    answer: search?.isOver && answerOf(search, ({ counts }) => stage.enemiesIn(counts)),
    notes: notesOf(run),
    tactics: t(`${stage.ruleset.profile.words}.tactics`),
    limits: t("Rehearsal.limits", { most: mostEnemies(stage.kinds) }),
  };
}

function lineUpOf(stage: Stage, counts: Counts): object {
  const { kinds, party, staging, needsHidden, countsHidden } = stage;
  const spare = mostEnemies(kinds) - totalOf(counts);
  const hidden = staging.hidden.map((id) => stage.nameOf(id));
  return {
    kinds: kinds.map((kind, index) => {
      const [name, count] = [stage.labelOf(kind), counts[index] ?? 0];
      return {
        index,
        name,
        count,
        most: count + spare,
        onScene: count !== kind.members.length && t("Rehearsal.onScene", { count: kind.members.length }),
        only: t("Rehearsal.varyOne", { name }),
        fewer: t("Rehearsal.fewer", { name }),
        more: t("Rehearsal.more", { name }),
      };
    }),
    isChanged: counts.join() !== countsOf(kinds).join(),
    isMixed: kinds.length > 1,
    hasParty: party !== undefined,
    hidden: hidden.length > 0 && !needsHidden && { names: hidden.join(", "), counted: countsHidden },
  };
}

/** What the GM must know to read the verdict aright. */
function notesOf({ stage, trial }: Run): string[] {
  const { ruleset, staging, party, needsHidden } = stage;
  const sides = sidesStanding(ruleset, trial.setup.fight.fighters).length;
  const hidden = staging.hidden.map((id) => stage.nameOf(id)).join(", ");
  return [
    party === undefined && t("Rehearsal.noParty"),
    sides > 2 && t("Rehearsal.manySides", { count: sides }),
    needsHidden && t("Rehearsal.ambush", { names: hidden }),
    staging.leftOut.length > 0 && t("Rehearsal.leftOut", { names: staging.leftOut.join(", ") }),
  ].filter((note) => note !== false);
}
