/** What the bar and the referee read of the world. */
import type { api as systemApi } from "../../../src/api.ts";

export const api = () => (game.system as unknown as { api: typeof systemApi }).api;

export const ruleset = () => String(game.settings.get(game.system.id as never, "ruleset" as never));

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export function isOver(combat: Combat): boolean {
  const standing = combat.turns.filter(({ token, actor, isDefeated }) => token && actor && !isDefeated);
  return new Set(standing.map(({ actor }) => actor?.hasPlayerOwner)).size < 2;
}
