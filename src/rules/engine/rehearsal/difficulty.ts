/** How hard a fight is for the party. Each word covers whole tenths, so that it never contradicts "6 times in 10". */
import type { Findings } from "./findings.ts";
import { type Share, shareOf } from "./share.ts";

/** `from` is the least share of wins that earns the word, and `aim` what a search for it looks for. */
export const DIFFICULTIES = {
  easy: { from: 0.95, aim: 0.96 },
  fair: { from: 0.75, aim: 0.85 },
  hard: { from: 0.45, aim: 0.6 },
  deadly: { from: 0.15, aim: 0.3 },
} as const;

export type Difficulty = keyof typeof DIFFICULTIES;
export type Grade = Difficulty | "hopeless" | "stalemate";

/** With this share of fights undecided, the party's wins say little of its danger. */
const STALEMATE = 0.25;

export function winsOf({ wins, fights }: Findings, side: string): Share {
  return wins.find((one) => one.side === side)?.share ?? shareOf(0, fights);
}

export function gradeAt(wins: number): Grade {
  return (Object.keys(DIFFICULTIES) as Difficulty[]).find((id) => wins >= DIFFICULTIES[id].from) ?? "hopeless";
}

export function isStalemate({ undecided }: Findings): boolean {
  return undecided.value >= STALEMATE;
}

export function gradeOf(findings: Findings, party: string): Grade {
  return isStalemate(findings) ? "stalemate" : gradeAt(winsOf(findings, party).value);
}
