/** A player who rolls at the table is asked for each die of a blow, as they are for a defence. */
import type { Waiting } from "../../data/card.ts";
import { isBlowDie } from "../../dice/rolls.ts";
import { formatDice, sidesOf } from "../../rules/engine/dice.ts";
import { faceField, whyImpossible } from "../../rules/engine/faces.ts";
import { msg, named } from "../../rules/engine/message.ts";
import { type DieRequest, rollLabel } from "../../rules/engine/play.ts";
import type { Answer } from "../../rules/engine/question.ts";
import { setting } from "../../settings.ts";
import { locate } from "../fighters.ts";
import { decline, Declined } from "../writer/intent.ts";

/** The two answers: the faces as typed, or a roll by Foundry after all. */
export const TYPED = "typed";
export const ROLL = "roll";

export function isRolledByHand({ name, by, dice }: DieRequest): boolean {
  const { orders, profile, isHandedOver } = locate(by)?.actor.system ?? {};
  if (!orders?.realDice || isHandedOver || !setting("realDice") || sidesOf(dice).length === 0) return false;
  return isBlowDie(name) || Boolean(profile?.blowDice?.includes(name));
}

export function waitingForDie({ name, by, dice }: DieRequest, veiledFrom: number): Waiting {
  const formula = formatDice({ ...dice, flat: 0 });
  return {
    // The defence is a question as well as a die.
    id: `${name} die`,
    fighter: by,
    words: msg("Die.question", { name: named({ id: by }), roll: rollLabel(name), formula }),
    options: [TYPED, ROLL].map((id) => ({ id, label: msg(`Die.Answer.${id}`) })),
    dice,
    veiledFrom,
  };
}

/** @returns null when Foundry is to roll. */
export function typedFaces({ dice }: Pick<DieRequest, "dice">, { option, fields = {} }: Answer): number[] | null {
  if (option === ROLL) return null;
  if (option !== TYPED) decline("noSuchOption");
  if (!setting("realDice")) decline("noRealDice");
  const faces = sidesOf(dice).map((_, place) => fields[faceField(place)]);
  const impossible = whyImpossible(dice, faces);
  if (impossible) throw new Declined(impossible);
  return faces as number[];
}
