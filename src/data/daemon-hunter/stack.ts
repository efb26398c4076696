import { isSame } from "../../rules/engine/fight.ts";
import { MAX_FIGURE, toggle, whole } from "../fields.ts";
import { ItemModel } from "../item.ts";
import { powerField, type StoredPower } from "./power.ts";

/** An item of type `gear`: so many of one thing that is neither held nor worn, such as ropes or grenades (12.4). */
export class StackModel extends ItemModel {
  declare quantity: number;
  /** Each use takes one from the stack. */
  declare consumable: boolean;
  declare power: StoredPower;

  static override defineSchema() {
    return this.itemSchema({ quantity: whole(1, 0), consumable: toggle(true), power: powerField() });
  }

  /** The rules then count it. */
  get isUsedUp(): boolean {
    return this.consumable && this.power.kind !== "";
  }
}

/** What is no stack is one of a kind. */
export function quantityOf({ system }: Item.Implementation): number {
  return system instanceof StackModel ? system.quantity : 1;
}

/** Whether two stacks differ by nothing but their number, so that one can hold both. */
export function areAlike(one: Item.Implementation, other: Item.Implementation): boolean {
  return one.system instanceof StackModel && one.name === other.name && isSame(essenceOf(one), essenceOf(other));
}

export function hasRoom(quantity: number, more: number): boolean {
  return quantity + more <= MAX_FIGURE;
}

function essenceOf(item: Item.Implementation): object {
  const { type, img, system, effects } = item.toObject();
  const anonymous = effects.map(({ _id, _stats, origin, sort, ...effect }) => effect);
  return { type, img, system: { ...system, quantity: 0 }, effects: anonymous };
}
