/** The models of a ruleset that describes its values in `profile.form`. */
import type { GearPlace } from "../rules/engine/fight.ts";
import type { Profile, ValueSpec } from "../rules/engine/profile.ts";
import { schemaFor } from "./fields.ts";
import { FighterModel } from "./fighter.ts";
import { GearModel } from "./item.ts";

function valuesOf(model: object, specs: readonly ValueSpec[]): Record<string, unknown> {
  return Object.fromEntries(specs.map(({ id }) => [id, foundry.utils.getProperty(model, id)]));
}

export function describedFighterModel(profile: Profile, enemy: boolean): typeof FighterModel {
  const specs = profile.form?.groups.flatMap((group) => group.values) ?? [];

  return class DescribedFighterModel extends FighterModel {
    static override defineSchema() {
      return this.fighterSchema(profile, enemy, schemaFor(specs));
    }

    get profile(): Profile {
      return profile;
    }

    toSheet(): object {
      const maxima = Object.entries(this.toMaxima()).map(([id, max]) => [`${id}Max`, max]);
      return { ...valuesOf(this, specs), ...Object.fromEntries(maxima) };
    }
  };
}

export function describedGearModel(usedAt: GearPlace, specs: readonly ValueSpec[]): typeof GearModel {
  return class DescribedGearModel extends GearModel {
    static override defineSchema() {
      return this.gearSchema(schemaFor(specs));
    }

    get usedAt(): GearPlace {
      return usedAt;
    }

    toValues(): object {
      return valuesOf(this, specs);
    }
  };
}
