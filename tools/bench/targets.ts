export type Figures = Record<string, number>;

const TARGETS: Record<string, { least: number } | { most: number }> = {
  gmGesturesPerFight: { most: 15 },
  writesPerHit: { most: 5 },
  rehearsalSpeedup: { least: 2 },
  rehearsalBlockMs: { most: 50 },
  difficultySearchMs: { most: 10_000 },
  menuOddsMs: { most: 16 },
  crowdedRatio: { most: 1.5 },
  bundleGzipKb: { most: 90 },
  hitStoredKb: { most: 8 },
  roundStoredKb: { most: 100 },
  groupSentKb: { most: 450 },
  group30SentKb: { most: 2000 },
};

export function tableOf(figures: Figures): string {
  const width = Math.max(...Object.keys(figures).map((key) => key.length));
  return Object.entries(figures)
    .map(([key, value]) => `${key.padEnd(width)} ${String(value).padStart(9)}  ${verdictOf(key, value)}`.trimEnd())
    .join("\n");
}

function verdictOf(key: string, value: number): string {
  const target = TARGETS[key];
  if (!target) return "";
  const [wanted, met] =
    "least" in target
      ? [`at least ${target.least}`, value >= target.least]
      : [`at most ${target.most}`, value <= target.most];
  return `${wanted}: ${met ? "met" : "MISSED"}`;
}
