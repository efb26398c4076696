/** Every die of an action is a Foundry Roll, kept in its card's `rolls` where modules such as Dice So Nice find it. */
import { type Dice, formatDice, sidesOf, totalOf } from "../rules/engine/dice.ts";
import type { DieRequest } from "../rules/engine/play.ts";
import { sumOf } from "../rules/engine/terms.ts";

/** Only `options` survives storage. The names of its bonuses are in the card's rows. */
export interface FightRollOptions extends Roll.Options {
  die: string;
  fighter: string;
  /** It is not thrown on screen: its faces were typed, or have been seen already. */
  quiet?: boolean;
}

export class FightRoll extends Roll {}
export class AttackRoll extends FightRoll {}
export class DefenceRoll extends FightRoll {}
export class PierceRoll extends FightRoll {}
export class DamageRoll extends FightRoll {}

const CLASSES: Record<string, typeof FightRoll> = {
  attack: AttackRoll,
  confirm: AttackRoll,
  shot: AttackRoll,
  defence: DefenceRoll,
  parry: DefenceRoll,
  dodge: DefenceRoll,
  pierce: PierceRoll,
  shotPierce: PierceRoll,
  damage: DamageRoll,
  extra: DamageRoll,
  shotDamage: DamageRoll,
};

/** Whether it is an attack, a defence, a pierce or a damage roll. */
export function isBlowDie(name: string): boolean {
  return Object.hasOwn(CLASSES, name);
}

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
    const again = await evaluate({ ...request, dice: oneOfEach(latest), terms: [] });
    rolls.push(again);
    const added = facesOf(again);
    latest = latest.map((die, position) => ({ ...die, face: added[position] ?? 0 }));
    for (const { face, index } of latest) faces[index] = (faces[index] ?? 0) + face;
  }
  return { faces, rolls };
}

/** The Rolls that would have given these faces. They draw no random number. */
export async function rollsShowing(request: DieRequest, faces: readonly number[], quiet: boolean): Promise<Roll[]> {
  if (faces.length === 0) return [];
  const sides = sidesOf(request.dice);
  const shown = faces.map((face, index) => Math.min(face, sides[index] ?? face));
  const roll = await evaluate(request, { minimize: true });
  for (const [index, result] of roll.dice.flatMap((die) => die.results).entries()) result.result = shown[index] ?? 0;
  if (quiet) Object.assign(roll.options, { quiet });
  const total = totalOf(request.dice, shown) + sumOf(request.terms);
  const first = Roll.fromJSON(JSON.stringify({ ...roll.toJSON(), total })) as Roll;

  const open = faces.map((face, index) => ({ rest: face - (shown[index] ?? 0), top: sides[index] ?? 0 }));
  const again = open.filter(({ rest }) => rest > 0);
  const rests = again.map(({ rest }) => rest);
  return [first, ...(await rollsShowing({ ...request, dice: oneOfEach(again), terms: [] }, rests, quiet))];
}

function oneOfEach(dice: { top: number }[]): Dice {
  return { groups: dice.map(({ top }) => ({ count: 1, sides: top, sign: 1 })), flat: 0 };
}

async function evaluate({ name, dice, by, terms }: DieRequest, { minimize = false } = {}): Promise<Roll> {
  const groups = dice.groups.filter(({ count }) => count > 0);
  // Foundry stores some 150 bytes for each number of a formula, so they are added up first.
  const formula = formatDice({ groups, flat: dice.flat + sumOf(terms) })
    .replace(/^-/, "0-")
    .replace(/[+-]/g, " $& ");
  const options: FightRollOptions = { die: name, fighter: by };
  // A prompt for manual dice would open on the GM's screen and hold up every other card.
  return await new (CLASSES[name] ?? FightRoll)(formula, {}, options).evaluate({ allowInteractive: false, minimize });
}

function facesOf(roll: Roll): number[] {
  return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
}
