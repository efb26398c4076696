import {
  type Armour,
  DEFAULT_RANGE,
  FORMS,
  SLOTS,
  type Weapon,
  WEAPON_CLASSES,
} from "../../rules/daemon-hunter/types.ts";
import type { Gear, GearPlace, GroundSpot } from "../../rules/engine/fight.ts";
import { choice, diceFormula, each, text, toggle, whole } from "../fields.ts";
import { GearModel } from "../item.ts";

const { NumberField, SchemaField } = foundry.data.fields;

const coordinate = () => new NumberField({ required: true, nullable: false, initial: 0 });

export const WEAPON_MODIFIERS = ["attack", "pierce", "damage", "parry"] as const;

/** A melee weapon or a firearm (1.5). */
export class WeaponModel extends GearModel {
  declare class: Weapon["class"];
  declare form: Weapon["form"];
  declare hands: number;
  declare size: number;
  declare damage: string;
  declare critical: number;
  declare modifiers: Weapon["modifiers"];
  declare robust: boolean;
  declare bayonet: string;
  declare shot: string;
  declare range: number;
  declare magazine: number;
  /** The rounds fired since it was last loaded. */
  declare spent: number;
  /** Where it lies when it is on the ground. With no scene it has no place, and is within its owner's reach. */
  declare spot: GroundSpot;

  static override defineSchema() {
    return this.gearSchema({
      class: choice(WEAPON_CLASSES, "light"),
      form: choice(FORMS, "sword"),
      hands: whole(1, 1, 2),
      size: whole(2, 1, 3),
      damage: diceFormula("1d6"),
      critical: whole(20, 2, 20),
      modifiers: each(WEAPON_MODIFIERS, () => whole(0)),
      robust: toggle(),
      bayonet: diceFormula(""),
      shot: diceFormula("1d20"),
      range: whole(DEFAULT_RANGE, 1),
      magazine: whole(0, 0),
      spent: whole(0, 0),
      spot: new SchemaField({ scene: text(), x: coordinate(), y: coordinate(), elevation: coordinate() }),
    });
  }

  get usedAt(): GearPlace {
    return "hand";
  }

  toValues(): Omit<Weapon, keyof Gear> {
    const { form, hands, size, damage, critical, robust, bayonet, shot } = this;
    const modifiers = { ...this.modifiers };
    const lies = this.place === "ground" && this.spot.scene !== "" && { spot: { ...this.spot } };
    const values = {
      class: this.class,
      form,
      hands,
      size,
      damage,
      critical,
      modifiers,
      robust,
      bayonet,
      shot,
      ...lies,
    };
    if (this.class !== "firearm") return values;
    const { range, magazine, spent } = this;
    return { ...values, range, magazine, ...(spent && { spent }) };
  }
}

/** A piece of armour (1.2). */
export class ArmourModel extends GearModel {
  declare slot: Armour["slot"];
  declare ac: number;
  declare penalty: number;
  declare gauntlet: boolean;

  static override defineSchema() {
    return this.gearSchema({ slot: choice(SLOTS, "body"), ac: whole(1, 0), penalty: whole(0), gauntlet: toggle() });
  }

  get usedAt(): GearPlace {
    return "worn";
  }

  toValues(): Omit<Armour, keyof Gear> {
    const { slot, ac, penalty, gauntlet } = this;
    return { slot, ac, penalty, gauntlet };
  }

  /** The other piece that its owner wears in a slot. */
  rivalIn(slot: string): Item.Implementation | undefined {
    return this.parent.actor?.items.find(
      ({ id, system }) =>
        id !== this.parent.id && system instanceof ArmourModel && system.place === "worn" && system.slot === slot,
    );
  }
}
