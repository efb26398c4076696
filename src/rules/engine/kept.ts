/** The dice and choices of a record that is played again, each waiting for the rules to ask for it once more. */
import { formatDice } from "./dice.ts";
import { misfitAmong } from "./field.ts";
import { isSame } from "./fight.ts";
import type { Play } from "./play.ts";
import { isOpen } from "./question.ts";
import type { Kept, Need, StoredAnswer } from "./record.ts";

/**
 * Names what is asked for by its task, its row, its fighter and its formula, and not by its rank in the record. A blow
 * that now misses therefore hands no die to the next.
 */
export function placeOf({ rows, taskStarts, moves }: Play, need: Need): string {
  if ("measure" in need) return JSON.stringify([taskStarts.length, need.measure, moves]);
  const titles = rows.slice(taskStarts.at(-1)).map(({ title }) => title);
  const title = titles.at(-1);
  const row = [title, titles.filter((other) => isSame(other, title)).length];
  if ("die" in need)
    return JSON.stringify([taskStarts.length, row, need.die.by, need.die.name, formatDice(need.die.dice)]);
  const { fighter, id, order, forGm, words } = need.question;
  // A counter is offered after the last blow, whichever earned it. The GM rules on what the question tells.
  return JSON.stringify([taskStarts.length, order === "counters" ? null : row, fighter, id, forGm ? words : null]);
}

/** A choice that is no longer open has to be made again. */
export function suits(answer: StoredAnswer, need: Need): boolean {
  if (!("question" in answer && "question" in need)) return true;
  return isOpen(need.question, answer.option) && !misfitAmong(need.question.fields ?? [], answer.fields ?? {});
}

/** Gives what it knows before anything is rolled or asked. */
export interface Memory {
  /** @returns what comes next in the record, or undefined when the rules need something new. */
  recall(play: Play, need: Need): StoredAnswer | undefined;
  /** What has not been asked for yet. It waits on the card while a new question does. */
  readonly kept: Kept[];
}

export class KeptAnswers implements Memory {
  readonly kept: Kept[];

  constructor(kept: readonly Kept[] = []) {
    this.kept = [...kept];
  }

  recall(play: Play, need: Need): StoredAnswer | undefined {
    const place = this.kept.length > 0 && placeOf(play, need);
    const index = this.kept.findIndex((one) => one.place === place);
    const answer = index < 0 ? undefined : this.kept.splice(index, 1)[0]?.answer;
    return answer && suits(answer, need) ? answer : undefined;
  }
}
