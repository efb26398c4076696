/** A.1: tests. */
import { type Sum, sumWithoutDice } from "../engine/account.ts";
import { dice } from "../engine/dice.ts";
import { type Message, type Secret, secret } from "../engine/message.ts";
import { asSum, rollLabel } from "../engine/play.ts";
import { sumOf, type Term } from "../engine/terms.ts";
import { MIN_TN } from "./chances.ts";
import { about, msg } from "./messages.ts";
import type { Fighter, Play } from "./types.ts";

export interface Test {
  by: Fighter;
  dice: readonly Term[];
  tn: readonly Term[];
}

export interface Result {
  /** The name of its dice. */
  name: string;
  by: Fighter;
  /** The successes, or the highest die of an open test. */
  score: number;
  disaster: boolean;
  sums: Sum[];
}

export const diceIn = (test: Pick<Test, "dice">): number => Math.max(0, sumOf(test.dice));
export const tnOf = (test: Pick<Test, "tn">): number => Math.max(MIN_TN, sumOf(test.tn));

/** A TN gives away the values of the fighter who rolls, and of any other whose figure is in it. */
export function secretTn(test: Test): Secret {
  return secret(tnOf(test), test.by, ...test.tn.flatMap(({ of }) => (of ? [{ id: of }] : [])));
}

export function rollTest(play: Play, name: string, test: Test): Result {
  const tn = tnOf(test);
  const { faces, sum } = rollDice(play, name, test);
  const score = faces.filter((face) => face >= tn).length;
  const reading = msg("Reading.successes", { count: score, tn: secretTn(test) });
  const sums = [...itemised("dice", test.by, test.dice, faces.length), ...itemised("tn", test.by, test.tn, tn)];
  return { name, by: test.by, score, disaster: isDisaster(faces), sums: [...sums, { ...sum, total: score, reading }] };
}

export function rollOpenTest(play: Play, name: string, test: Omit<Test, "tn">): Result {
  const { faces, sum } = rollDice(play, name, test);
  const score = Math.max(0, ...faces);
  const highest = { ...sum, total: score, reading: msg("Reading.highest", { face: score }) };
  const sums = [...itemised("dice", test.by, test.dice, faces.length), highest];
  return { name, by: test.by, score, disaster: isDisaster(faces), sums };
}

/** Tells a step with its tests, and points out each disaster. */
export function tellTests(play: Play, rule: string, said: Message, ...results: Result[]): void {
  play.tell(rule, said, ...results.flatMap(({ sums }) => sums));
  for (const { name, by, disaster } of results) {
    if (disaster) play.announce("A.1", about("Step.disasterIn", by, { test: rollLabel(name) }));
  }
}

/** Sixes are rolled again whatever the TN: up to 6, that changes no success. */
function rollDice(play: Play, name: string, test: Omit<Test, "tn">): Pick<Sum, "faces"> & { sum: Sum } {
  const request = { name, dice: { ...dice(diceIn(test), 6), open: true } };
  if (diceIn(test) > 0) {
    const rolled = play.roll(name, request.dice, test.by);
    return { faces: rolled.faces, sum: asSum(rolled) };
  }
  const none = asSum({ ...request, by: test.by.id, terms: [], faces: [], die: 0, total: 0 });
  return { faces: [], sum: { ...none, formula: "" } };
}

const isDisaster = (faces: readonly number[]) => faces.length > 0 && faces.every((face) => face === 1);

/** A single term needs no sum of its own. */
function itemised(label: "dice" | "tn", by: Fighter, terms: readonly Term[], total: number): Sum[] {
  return terms.length > 1 ? [sumWithoutDice(msg(`Reading.${label}`), by, terms, total)] : [];
}
