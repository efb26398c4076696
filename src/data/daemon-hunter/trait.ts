import { type Affliction, CHARACTERISTICS } from "../../rules/daemon-hunter/types.ts";
import { toggle } from "../fields.ts";
import { ItemModel } from "../item.ts";
import { conditionSchema, powerField, type StoredPower } from "./power.ts";

/** A monster's or a race's power (section 12). Its lasting part is in its Active Effects. */
export class TraitModel extends ItemModel {
  declare power: StoredPower;
  declare affliction: Omit<Affliction, "name" | "condition"> & { condition: Affliction["condition"] | "" };

  static override defineSchema() {
    return this.itemSchema({
      power: powerField(),
      affliction: new foundry.data.fields.SchemaField({ ...conditionSchema(CHARACTERISTICS), natural: toggle() }),
    });
  }

  toAfflictions(): Affliction[] {
    const { condition } = this.affliction;
    return condition ? [{ ...this.affliction, condition, name: this.parent.name }] : [];
  }
}
