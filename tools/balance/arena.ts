/** Rehearses fights between compendium actors, under the default settings. */
import { join } from "node:path";
import { daemonHunter } from "../../src/rules/daemon-hunter/index.ts";
import type { Settings } from "../../src/rules/daemon-hunter/types.ts";
import { rehearse as rehearseFight } from "../../src/rules/engine/rehearsal/rehearsal.ts";
import { ROOT } from "../build/files.ts";
import { type ActorSource, readActors, readItems } from "../build/packs/sources.ts";
import { fighterFrom } from "./fighters.ts";

const SEED = 1;
const SQUARE = 1.5;
const BETWEEN_LINES = 9;

const sources = join(ROOT, "packs/daemon-hunter");
export const items = readItems(sources);
export const actors = readActors(sources);

export const settings = Object.fromEntries(
  daemonHunter.profile.settings.map((spec) => [spec.id, "initial" in spec ? spec.initial : null]),
) as unknown as Settings;

export function actor(key: string): ActorSource {
  const found = actors.find((candidate) => candidate.key === key);
  if (!found) throw new Error(`unknown actor "${key}"`);
  return found;
}

/** How the first side fares. The two face each other in lines, by default a charge apart. */
export function rehearse(ours: ActorSource[], theirs: ActorSource[], fights: number, metres = BETWEEN_LINES) {
  const placed = [ours, theirs].flatMap((line, rank) =>
    line.map((source, file) => ({
      fighter: { ...fighterFrom(source, items, settings), id: `${rank}.${file}`, side: rank === 0 ? "ours" : "theirs" },
      position: { x: (file - Math.floor(line.length / 2)) * SQUARE, y: rank * metres },
    })),
  );
  const fighters = placed.map(({ fighter }) => fighter);
  const fight = { round: 1, settings, fighters, distances: {}, cornered: {}, cutOff: {}, confirmDeaths: false };
  const positions = Object.fromEntries(placed.map(({ fighter, position }) => [fighter.id, position]));

  const { wins, rounds, risks } = rehearseFight(daemonHunter, { fight, positions }, fights, SEED);
  return {
    wins: wins.find(({ side }) => side === "ours")?.share.value ?? 0,
    rounds: rounds.mean,
    fallen: risks.slice(0, ours.length).reduce((sum, { falls }) => sum + falls.value, 0),
  };
}
