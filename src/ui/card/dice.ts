/** Dice as they are drawn: in the strip, in the unfolded steps, and where they are typed. */
import type { Sum } from "../../rules/engine/account.ts";
import { type Dice, sidesOf } from "../../rules/engine/dice.ts";
import { faceField, highestFaces } from "../../rules/engine/faces.ts";
import { t } from "../translate.ts";

export interface DieView {
  face: number;
  shape: string;
  /** A d20's best or worst face, or one of a pool that is no success. */
  stands: "best" | "worst" | "idle" | "";
  note: string;
  /** Its roll's number in the record, and its own place in that roll. */
  roll?: number;
  place: number;
  /** Whose hand gave it, if it was not rolled by Foundry. */
  origin?: string;
  /** For a GM who can change it. */
  button?: { roll: string; name: string; tooltip: string };
}

/** Named and not numbered, so that no class of a card holds a figure. */
const SHAPES: Record<number, string> = { 4: "tetra", 6: "cube", 8: "octa", 10: "deca", 12: "dodeca", 20: "icosa" };

export const shapeOf = (sides = 0): string => SHAPES[sides] ?? "round";

export function diceOf({ formula, faces, roll }: Sum): DieView[] {
  const groups = [...formula.matchAll(/(\d+)d(\d+)/g)];
  const sizes = groups.flatMap(([, count, sides]) => Array<number>(Number(count)).fill(Number(sides)));
  return faces.map((face, place) => ({ face, shape: shapeOf(sizes[place]), stands: "", note: "", roll, place }));
}

/** For `faces.hbs`: a field in the shape of each die. */
export function facesView(dice: Dice, shown: readonly number[] = []) {
  const [sizes, highest] = [sidesOf(dice), highestFaces(dice)];
  const faces = sizes.map((sides, place) => ({
    id: faceField(place),
    shape: shapeOf(sides),
    face: shown[place],
    highest: highest[place],
    label: t("Die.face", { number: place + 1, sides }),
  }));
  return { faces, hint: dice.open ? t("Die.open", { sides: sizes[0] ?? 0 }) : "" };
}
