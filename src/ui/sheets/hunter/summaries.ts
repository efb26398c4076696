/** An item in one line, for a fighter's sheet and for the loot. */
import { ArmourModel, WeaponModel } from "../../../data/daemon-hunter/gear.ts";
import type { StoredPower } from "../../../data/daemon-hunter/power.ts";
import { StackModel } from "../../../data/daemon-hunter/stack.ts";
import { TraitModel } from "../../../data/daemon-hunter/trait.ts";
import { t } from "../../translate.ts";
import { changesSummary } from "../item-effects.ts";

export const conditionName = (id: string) => t(`Hunter.Effect.${id}`);
const pair = (label: string, value: string | number) => t("Sheet.pair", { label: t(label), value });

function ofWeapon({ class: kind, form, damage, hands }: WeaponModel): string[] {
  const shape = kind === "firearm" ? "" : t(`Hunter.Form.${form}`);
  return [t(`Hunter.Class.${kind}`), shape, damage, hands === 2 ? t("Item.Hands.2") : ""];
}

function ofArmour({ slot, ac, penalty }: ArmourModel): string[] {
  return [t(`Hunter.Slot.${slot}`), pair("Hunter.Total.ac", ac), penalty ? pair("Item.penalty", penalty) : ""];
}

function ofPower({ kind, amount, range, targets, condition }: StoredPower): string[] {
  if (!kind) return [];
  return [
    pair(`Trait.Kind.${kind}`, amount),
    kind === "harm" && condition ? conditionName(condition) : "",
    range > 0 ? t("Menu.metres", { metres: range }) : "",
    targets > 1 ? t("Trait.upTo", { count: targets }) : "",
  ];
}

function partsOf(item: Item.Implementation): string[] {
  const { system } = item;
  if (system instanceof WeaponModel) return ofWeapon(system);
  if (system instanceof ArmourModel) return ofArmour(system);
  if (!(system instanceof StackModel || system instanceof TraitModel)) return [];
  const afflictions = system instanceof TraitModel ? system.toAfflictions() : [];
  const brought = afflictions.map(({ condition }) => t("Trait.brings", { condition: conditionName(condition) }));
  return [...ofPower(system.power), ...brought, ...changesSummary(item)];
}

export function summaryOf(item: Item.Implementation): string {
  return partsOf(item).filter(Boolean).join(" · ");
}
