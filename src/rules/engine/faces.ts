/** The check of faces that a person gives: the GM who changes a die, a player with real dice, the author of a case. */
import { MAX_OPEN_FACE } from "./cases/limits.ts";
import { type Dice, sidesOf } from "./dice.ts";
import { type Message, msg } from "./message.ts";

/** For each die. An open die's face is its final value. */
export function highestFaces(dice: Dice): number[] {
  return sidesOf(dice).map((sides) => (dice.open && sides > 1 ? MAX_OPEN_FACE : sides));
}

export function isFace(face: unknown, highest: number): boolean {
  return Number.isInteger(face) && Number(face) >= 1 && Number(face) <= highest;
}

/** @returns why these dice cannot show these faces, or null when they can. */
export function whyImpossible(dice: Dice, faces: readonly unknown[]): Message | null {
  const highest = highestFaces(dice);
  if (faces.length !== highest.length) return msg("Die.howMany", { count: highest.length, given: faces.length });
  const wrong = highest.findIndex((top, index) => !isFace(faces[index], top));
  if (wrong < 0) return null;
  const range = { sides: sidesOf(dice)[wrong] ?? 0, highest: highest[wrong] ?? 0 };
  const face = faces[wrong];
  return typeof face === "number" ? msg("Die.impossible", { ...range, face: String(face) }) : msg("Die.missing", range);
}

/** The field of an answer that holds a die's face: `die1` for the first. */
export const faceField = (place: number): string => `die${place + 1}`;
