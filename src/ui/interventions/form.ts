/** An intervention's controls as the window draws them, and what is entered in them. */
import { isCard } from "../../documents/chat-message.ts";
import type { FightRollOptions } from "../../dice/rolls.ts";
import type { FieldValues } from "../../rules/engine/field.ts";
import type { Control } from "../../rules/engine/intervention.ts";
import { translate } from "../translate.ts";

/** The controls that mean something, given what the others hold. */
export function relevant(controls: readonly Control[], entered: FieldValues, isOpposed: boolean): Control[] {
  return controls.filter(({ needs, opposed }) => (!needs || entered[needs]) && (opposed ?? isOpposed) === isOpposed);
}

/** Text that is no number stays as it was typed, so that the rules' refusal can quote it. */
export function optionsFrom(controls: readonly Control[], entered: FieldValues): FieldValues {
  const entries = controls.flatMap((control): [string, FieldValues[string]][] => {
    const value = entered[control.id];
    if (value === undefined || (control.kind === "choice" && !control.options.some(({ id }) => id === value)))
      return [];
    if (control.kind !== "number" || typeof value !== "string") return [[control.id, value]];
    const number = Number(value.replace(",", ".").replace("−", "-"));
    return value.trim() === "" ? [] : [[control.id, Number.isFinite(number) ? number : value]];
  });
  return Object.fromEntries(entries);
}

export function controlView(control: Control, entered: FieldValues) {
  const value = entered[control.id] ?? control.value;
  const choices = (control.kind === "choice" ? control.options : []).map(({ id, label }) => ({
    id,
    label: translate(label),
    selected: id === value,
  }));
  return { id: control.id, kind: control.kind, label: translate(control.label), value, choices };
}

/** What a message's dice come to. A card has many rolls, of which the last for damage or healing is meant. */
export function amountIn(message: ChatMessage): number {
  const isAmount = ({ options }: Roll) => /damage|healing/i.test((options as FightRollOptions).die);
  const rolls = isCard(message) ? [message.rolls.findLast(isAmount) ?? message.rolls.at(-1)] : message.rolls;
  return Math.floor(rolls.reduce((sum, roll) => sum + (roll?.total ?? 0), 0));
}
