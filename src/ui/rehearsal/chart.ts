/** A rehearsal's findings, as the bars and sentences of its template. */
import type { Findings } from "../../rules/engine/rehearsal/findings.ts";
import { MAX_ROUNDS, type Setup } from "../../rules/engine/rehearsal/run-through.ts";
import { type Share, shareOf } from "../../rules/engine/rehearsal/share.ts";
import { t } from "../translate.ts";
import type { Stage } from "./stage.ts";

const MAX_COLUMNS = 12;
const USUAL_SHARE = 0.95;
/** A longer table would push the rest out of the window, and hold the page up at each redraw. */
const MAX_RISKS_UNFOLDED = 8;

export function chartOf(findings: Findings, setup: Setup, stage: Stage): object {
  const { fighters } = setup.fight;
  const characters = fighters.filter(({ player }) => player);
  const watched = new Set((characters.length > 0 ? characters : fighters).map(({ id }) => id));
  return {
    outcomes: outcomesOf(findings, setup, stage),
    meanLength: t("Rehearsal.meanLength", { mean: localised(findings.rounds.mean, 1), margin: marginOf(findings) }),
    columns: columnsOf(findings),
    showsRisks: watched.size <= MAX_RISKS_UNFOLDED,
    risks: findings.risks
      .filter(({ fighter }) => watched.has(fighter))
      .map(({ fighter, falls, dies, maimed }) => ({
        name: stage.nameOf(fighter),
        bars: [falls, dies, maimed].map((share) => barOf(share)),
      })),
  };
}

/** Making a format takes far longer than using it, and a chart has hundreds of figures. */
const formats = new Map<string, Intl.NumberFormat>();

export function localised(value: number, decimals = 0, style: "decimal" | "percent" = "decimal"): string {
  const key = `${style} ${decimals}`;
  const format = formats.get(key) ?? new Intl.NumberFormat(game.i18n.lang, { style, maximumFractionDigits: decimals });
  formats.set(key, format);
  return format.format(value);
}

function marginOf({ rounds }: Findings): string {
  return localised(rounds.margin, rounds.margin < 0.05 ? 2 : 1);
}

/** A rare event keeps a decimal, so that it does not read as impossible. */
function percent(value: number): string {
  return localised(value, value < 0.01 || value > 0.99 ? 1 : 0, "percent");
}

/** @param scale the share that fills the whole bar. */
function barOf({ value, low, high }: Share, scale = 1) {
  const extent = (share: number) => `${((100 * share) / scale).toFixed(1)}%`;
  return {
    text: percent(value),
    range: t("Rehearsal.range", { low: percent(low), high: percent(high) }),
    style: `--value: ${extent(value)}; --low: ${extent(low)}; --high: ${extent(high)}`,
  };
}

function outcomesOf({ wins, allFall, undecided }: Findings, setup: Setup, stage: Stage): object[] {
  const sides = wins.map(({ side, share }) => {
    const hasCharacter = setup.fight.fighters.some((fighter) => fighter.player && fighter.side === side);
    return { label: stage.sideName(setup, side), tone: hasCharacter ? "good" : "bad", ...barOf(share) };
  });
  const draws = [
    { label: t("Rehearsal.allFall"), share: allFall },
    { label: t("Rehearsal.undecided", { rounds: MAX_ROUNDS }), share: undecided },
  ];
  return [
    ...sides.sort((a, b) => Number(b.tone === "good") - Number(a.tone === "good")),
    ...draws
      .filter(({ share }) => share.count > 0)
      .map(({ label, share }) => ({ label, tone: "draw", ...barOf(share) })),
  ];
}

/** Rounds are grouped when there are too many for a column each, and the last column gathers the rare long fights. */
function columnsOf({ lengths, fights }: Findings): object[] {
  const countOf = (shares: Share[]) => shares.reduce((total, { count }) => total + count, 0);
  const usual = lengths.findIndex((_, index) => countOf(lengths.slice(0, index + 1)) >= USUAL_SHARE * fights) + 1;
  const width = Math.ceil(usual / (MAX_COLUMNS - 1));
  const groups: { rounds: string; share: Share }[] = [];
  for (let start = 0; start < lengths.length && groups.length < MAX_COLUMNS; start += width) {
    const group = lengths.slice(start, groups.length === MAX_COLUMNS - 1 ? undefined : start + width);
    const rounds = group.length > 1 ? `${start + 1}–${start + group.length}` : String(start + 1);
    groups.push({ rounds, share: shareOf(countOf(group), fights) });
  }
  const scale = Math.max(...groups.map(({ share }) => share.high));
  return groups.map(({ rounds, share }) => ({ rounds, ...barOf(share, scale) }));
}
