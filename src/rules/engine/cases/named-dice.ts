/** The dice that a step states, handed out as the rules ask for them. */
import { type Dice, sidesOf } from "../dice.ts";
import { highestFaces, isFace } from "../faces.ts";
import type { DieRequest } from "../play.ts";

/** A number is the face of every die of that name; a list is used in order. */
export type NamedDice = Record<string, number | number[] | undefined>;

export function namedRoller(stated: NamedDice): (request: DieRequest) => number[] {
  const used = new Map<string, number>();
  const next = (name: string, sides: number): number => {
    const faces = stated[name];
    if (faces === undefined) throw new Error(`missing die "${name}" (a d${sides})`);
    if (typeof faces === "number") return faces;
    const index = used.get(name) ?? 0;
    used.set(name, index + 1);
    const face = faces[index];
    if (face === undefined) throw new Error(`missing die "${name}" (a d${sides}): its list stops after ${index}`);
    return face;
  };
  return ({ name, dice }) => {
    const faces = sidesOf(dice).map((sides) => next(name, sides));
    checkFaces(name, dice, faces);
    return faces;
  };
}

export function checkFaces(name: string, dice: Dice, faces: readonly number[]): void {
  const allSides = sidesOf(dice);
  if (faces.length !== allSides.length) throw new Error(`"${name}" needs ${allSides.length} dice, not ${faces.length}`);
  const highest = highestFaces(dice);
  for (const [index, sides] of allSides.entries()) {
    const face = faces[index] ?? 0;
    if (isFace(face, highest[index] ?? 0)) continue;
    throw new Error(`impossible die "${name}": a d${sides} cannot show ${face}`);
  }
}
