/** Every die of an action is a Foundry Roll, kept in its card's `rolls` where modules such as Dice So Nice find it. */
import { type Dice, formatDice, sidesOf } from "../rules/engine/dice.ts";
import type { DieRequest } from "../rules/engine/play.ts";
import { sumOf } from "../rules/engine/terms.ts";

/** Only `options` survives storage. The names of its bonuses are in the card's rows. */
export interface FightRollOptions extends Roll.Options {
  die: string;
  fighter: string;
}

export class FightRoll extends Roll {}
export class AttackRoll extends FightRoll {}
export class DefenceRoll extends FightRoll {}
export class PierceRoll extends FightRoll {}
export class DamageRoll extends FightRoll {}

const CLASSES: Record<string, typeof FightRoll> = {
  attack: AttackRoll,
  confirm: AttackRoll,
  defence: DefenceRoll,
  parry: DefenceRoll,
  dodge: DefenceRoll,
  pierce: PierceRoll,
  shotPierce: PierceRoll,
  damage: DamageRoll,
  shotDamage: DamageRoll,
};

export function registerRolls(): void {
  CONFIG.Dice.rolls.push(FightRoll, AttackRoll, DefenceRoll, PierceRoll, DamageRoll);
}

/** @returns one face for each die asked for, and the Rolls that gave them. */
export async function rollFor(request: DieRequest): Promise<{ faces: number[]; rolls: Roll[] }> {
  const sides = sidesOf(request.dice);
  if (sides.length === 0) return { faces: [], rolls: [] };
  const first = await evaluate(request);
  const [faces, rolls] = [facesOf(first), [first]];
  if (!request.dice.open) return { faces, rolls };

  let latest = faces.map((face, index) => ({ face, index, top: sides[index] ?? 0 }));
  while ((latest = latest.filter(({ face, top }) => top > 1 && face === top)).length > 0) {
    const dice: Dice = { groups: latest.map(({ top }) => ({ count: 1, sides: top, sign: 1 })), flat: 0 };
    const again = await evaluate({ ...request, dice, terms: [] });
    rolls.push(again);
    const added = facesOf(again);
    latest = latest.map((die, position) => ({ ...die, face: added[position] ?? 0 }));
    for (const { face, index } of latest) faces[index] = (faces[index] ?? 0) + face;
  }
  return { faces, rolls };
}

async function evaluate({ name, dice, by, terms }: DieRequest): Promise<Roll> {
  const groups = dice.groups.filter(({ count }) => count > 0);
  // Foundry stores some 150 bytes for each number of a formula, so they are added up first.
  const formula = formatDice({ groups, flat: dice.flat + sumOf(terms) })
    .replace(/^-/, "0-")
    .replace(/[+-]/g, " $& ");
  const options: FightRollOptions = { die: name, fighter: by };
  // A prompt for manual dice would open on the GM's screen and hold up every other card.
  return await new (CLASSES[name] ?? FightRoll)(formula, {}, options).evaluate({ allowInteractive: false });
}

function facesOf(roll: Roll): number[] {
  return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
}
