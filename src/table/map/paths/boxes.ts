/** Finds what is near a step among a scene's thousand walls, or its tokens. */
import Flatbush from "flatbush";
import type { Spot } from "../../../data/card.ts";

/** All that lies in the box of these two corners, widened by a margin. */
export type Near<T> = (a: Spot, b: Spot, margin: number) => T[];

export function indexOf<T>(items: readonly T[], cornersOf: (item: T) => [Spot, Spot]): Near<T> {
  if (items.length === 0) return () => [];
  const index = new Flatbush(items.length);
  for (const item of items) index.add(...boxOf(...cornersOf(item), 0));
  index.finish();
  return (a, b, margin) => index.search(...boxOf(a, b, margin)).map((place) => items[place] as T);
}

function boxOf(a: Spot, b: Spot, margin: number): [number, number, number, number] {
  const { min, max } = Math;
  return [min(a.x, b.x) - margin, min(a.y, b.y) - margin, max(a.x, b.x) + margin, max(a.y, b.y) + margin];
}
