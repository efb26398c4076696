/** A row's rolls at a glance: a cell for each roll or pair of rolls, and one for the harm. */
import type { Row, Step, Sum } from "../../rules/engine/account.ts";
import type { StripSpec } from "../../rules/engine/strip.ts";
import { figure, type Reader, t, translate } from "../translate.ts";
import { diceOf, type DieView, shapeOf } from "./dice.ts";

export interface SideView {
  label: string;
  dice: DieView[];
  /** Empty when the die is the total, or when it would give a secret away. */
  total: string;
  secret: boolean;
  /** What it had to come under, or how a pool was read. */
  caption: string;
  verdict: "won" | "lost" | "";
}

export interface CellView {
  kind: "test" | "contest" | "harm";
  sides: SideView[];
  /** A pool, or too many dice to share a line with other cells. */
  wide: boolean;
}

const MOST_DICE_IN_LINE = 3;

export function stripView(row: Row, spec: StripSpec | undefined, reader: Reader): CellView[] {
  const leftOut = [...(spec?.minor ?? []), ...(spec?.damage ?? [])];
  return row.steps.flatMap((step) => {
    const sums = step.sums.filter(({ label }) => !leftOut.includes(label.key));
    return [...rollCell({ ...step, sums }, spec, reader), ...harmCell(step, row, spec)];
  });
}

/** Whether the total can be shown without giving away a value that is kept from this reader. */
export function knowsTotal(sum: Sum, reader: Reader): boolean {
  const { by, terms, unmodified } = sum;
  if (sum.public) return true;
  return (reader.knows(by) || Boolean(unmodified)) && terms.every((term) => reader.knows(term.of ?? by));
}

const isRolled = ({ faces, reading }: Sum) => faces.length > 0 || reading !== undefined;

function rollCell(step: Step, spec: StripSpec | undefined, reader: Reader): CellView[] {
  const plainSumOf = (fighter: string) => step.sums.findLast((sum) => sum.by === fighter && !isRolled(sum));
  const rolls = (fighter: string) => step.sums.some((sum) => sum.by === fighter && isRolled(sum));
  // Beside a fighter's roll, its other sums only explain it. One who does not roll stands by its figure, as armour does.
  const shown = step.sums.filter((sum) => isRolled(sum) || (!rolls(sum.by) && sum === plainSumOf(sum.by)));
  if (shown.length < 2 && !shown.some(isRolled)) return [];

  const succeeds = spec?.succeeds(step);
  const sides = shown.map((sum, index): SideView => {
    const limit = spec?.rollsUnder && isRolled(sum) ? plainSumOf(sum.by) : undefined;
    return {
      ...sideOf(sum, spec, reader),
      ...(limit && limitOf(limit, reader)),
      verdict: succeeds === undefined ? "" : succeeds === (index === 0) ? "won" : "lost",
    };
  });
  const isPool = shown.some((sum) => spec?.successes?.(sum) !== undefined);
  return [cellOf(sides.length > 1 ? "contest" : "test", sides, isPool)];
}

function sideOf(sum: Sum, spec: StripSpec | undefined, reader: Reader): Omit<SideView, "verdict"> {
  const label = translate(sum.label, reader);
  const successes = spec?.successes?.(sum);
  if (successes !== undefined) {
    // The highest dice are the successes, so that marking them tells no more than their number.
    const sorted = diceOf(sum).sort((a, b) => b.face - a.face);
    const dice = sorted.map((die, rank): DieView => (rank < successes ? die : { ...die, stands: "idle" }));
    const caption = sum.reading ? translate(sum.reading, reader) : "";
    return { label, dice, total: figure(successes), secret: false, caption };
  }
  const dice = diceOf(sum).map((die) => withNatural(die, spec));
  const secret = !knowsTotal(sum, reader);
  const isBareDie = dice.length === 1 && dice[0]?.face === sum.total;
  return { label, dice, total: secret || isBareDie ? "" : figure(sum.total), secret, caption: "" };
}

/** One question mark is enough for a roll whose total and limit are both secret. */
function limitOf(limit: Sum, reader: Reader): Partial<SideView> {
  if (knowsTotal(limit, reader)) return { caption: t("Card.atMost", { limit: limit.total }) };
  return { caption: t("Card.atMost", { limit: t("Card.secretValue") }), secret: false };
}

function harmCell(step: Step, row: Row, spec: StripSpec | undefined): CellView[] {
  const harm = spec?.harm(step, row);
  if (!harm) return [];
  const side: SideView = {
    label: t("Roll.damage"),
    dice: step.sums.filter(({ label }) => spec?.damage.includes(label.key)).flatMap(diceOf),
    total: figure(harm.amount),
    secret: false,
    caption: harm.times && harm.times > 1 ? `×${harm.times}` : "",
    verdict: harm.amount > 0 ? "won" : "lost",
  };
  return [cellOf("harm", [side])];
}

function cellOf(kind: CellView["kind"], sides: SideView[], isPool = false): CellView {
  return { kind, sides, wide: isPool || sides.some(({ dice }) => dice.length > MOST_DICE_IN_LINE) };
}

function withNatural(die: DieView, spec: StripSpec | undefined): DieView {
  if (die.shape !== shapeOf(20) || (die.face !== 1 && die.face !== 20)) return die;
  const isBest = die.face === (spec?.rollsUnder ? 1 : 20);
  return { ...die, stands: isBest ? "best" : "worst", note: t("Card.natural", { face: die.face }) };
}
