/** After each card, Play on lets its tokens arrive and its dice land, and then gives everyone time to read it. */
import type { Card } from "../../documents/chat-message.ts";
import { setting } from "../../settings.ts";
import { locate } from "../fighters.ts";
import { pixelsBetween } from "../map/geometry.ts";
import { notifier } from "../notifier.ts";
import { pause } from "../writer/channel.ts";

/** Foundry's default speed. The writer may be looking at another scene, and so cannot watch the token. */
const SQUARES_A_SECOND = 6;
const LONGEST_MOVE_SECONDS = 4;
const DICE_POLL_MS = 100;

/** For each combat, how many of its cards are being shown. */
const showing = new WeakMap<Combat, number>();

export function isShowing(combat: Combat): boolean {
  return (showing.get(combat) ?? 0) > 0 && setting("playOnPace") > 0;
}

/** Settles once the card has been seen. At a pace of 0, it sets no timer. */
export async function letBeSeen(combat: Combat, card: Card): Promise<void> {
  const pace = setting("playOnPace");
  if (!(pace > 0)) return;
  const count = (step: number) => showing.set(combat, (showing.get(combat) ?? 0) + step);
  count(1);
  await pause(1000 * secondsOfMoves(card));
  while (notifier.showsDice()) await pause(DICE_POLL_MS);
  await pause(1000 * pace);
  count(-1);
}

function secondsOfMoves({ system }: Card): number {
  const seconds = (system.changeSets.at(-1)?.moves ?? []).map(({ fighter, from, via = [], to }) => {
    const square = locate(fighter)?.token?.parent?.grid.size ?? Infinity;
    const legs = [...via, to].map((end, index) => pixelsBetween(via[index - 1] ?? from, end));
    return legs.reduce((sum, leg) => sum + leg) / square / SQUARES_A_SECOND;
  });
  return Math.min(Math.max(0, ...seconds), LONGEST_MOVE_SECONDS);
}
