import { toggle, whole } from "../fields.ts";
import { ItemModel } from "../item.ts";
import { powerField, type StoredPower } from "./power.ts";

/** An item of type `gear`: so many of one thing that is neither held nor worn, such as ropes or grenades. */
export class StackModel extends ItemModel {
  declare quantity: number;
  /** Each use takes one from the stack. */
  declare consumable: boolean;
  declare power: StoredPower;

  static override defineSchema() {
    return this.itemSchema({ quantity: whole(1, 0), consumable: toggle(true), power: powerField() });
  }
}
