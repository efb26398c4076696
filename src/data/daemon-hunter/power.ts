/** The harm or the healing that an item carries (12.2), stored at `system.power`. */
import { CHARACTERISTICS, type Power, SKILLS, TIMED_CONDITIONS } from "../../rules/daemon-hunter/types.ts";
import { MAX_TARGETS } from "../../rules/engine/action.ts";
import { choice, diceFormula, toggle, whole } from "../fields.ts";

export const POWER_KINDS = ["harm", "healing"] as const;
export const CHECKS = [...CHARACTERISTICS, ...SKILLS];

const MOST = 1000;

export type StoredPower = Omit<Power, "id" | "name" | "kind"> & { kind: Power["kind"] | "" };

/** A condition, and the check that keeps it off. */
export function conditionSchema(checks: readonly string[]) {
  return {
    condition: choice(TIMED_CONDITIONS, ""),
    turns: whole(0, 0, MOST),
    check: choice(checks, ""),
    required: whole(10, -100, MOST),
  };
}

export function powerField() {
  return new foundry.data.fields.SchemaField({
    kind: choice(POWER_KINDS, ""),
    amount: diceFormula("1d6"),
    range: whole(0, 0, MOST),
    targets: whole(1, 0, MAX_TARGETS),
    uses: whole(0, 0, MOST),
    endurance: toggle(true),
    bleeds: toggle(true),
    pierce: toggle(),
    ...conditionSchema(CHECKS),
  });
}

/** What the rules read of any item that has a `powerField`. */
export function powerOf({ id, name, system }: Item.Implementation): Power[] {
  const power = "power" in system ? (system.power as StoredPower) : undefined;
  if (!power?.kind) return [];
  // Gear that is used up has no other limit than its number.
  const uses = "consumable" in system && system.consumable ? 0 : power.uses;
  return [{ ...power, kind: power.kind, id: id ?? "", name, uses }];
}

/** The action that uses an item's power, if it has one. */
export function requestFor(item: Item.Implementation) {
  const [power] = powerOf(item);
  return power && { action: power.kind === "healing" ? "mend" : "unleash", options: { power: power.id } };
}
