import { alwaysShowIcon, leaveEffectsOnItems } from "../compat.ts";
import { FighterEffect } from "../documents/active-effect.ts";
import { FighterActor } from "../documents/actor.ts";
import { FighterItem } from "../documents/item.ts";
import { iconPath } from "../paths.ts";
import { PROFILES } from "../rules/catalogue.ts";
import type { Profile } from "../rules/engine/profile.ts";
import { activeProfile } from "../settings.ts";
import { ArmourModel, WeaponModel } from "./daemon-hunter/gear.ts";
import { CharacterModel, EnemyModel } from "./daemon-hunter/hunter.ts";
import { SkillModel } from "./daemon-hunter/skill.ts";
import { StackModel } from "./daemon-hunter/stack.ts";
import { TraitModel } from "./daemon-hunter/trait.ts";
import { describedFighterModel, describedGearModel } from "./described.ts";
import { EffectModel } from "./effect.ts";

declare module "fvtt-types/configuration" {
  interface DocumentClassConfig {
    Actor: typeof FighterActor;
    Item: typeof FighterItem;
    ActiveEffect: typeof FighterEffect;
  }

  /* eslint-disable @typescript-eslint/no-unused-vars -- one class serves every sub-type */
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: FighterActor;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: FighterItem;
  }
  interface ConfiguredActiveEffect<SubType extends ActiveEffect.SubType> {
    document: FighterEffect;
  }
  /* eslint-enable @typescript-eslint/no-unused-vars */

  /** The described rulesets' sub-types exist only at run time. Their models share these models' bases. */
  interface DataModelConfig {
    Actor: { character: typeof CharacterModel; enemy: typeof EnemyModel };
    Item: {
      weapon: typeof WeaponModel;
      armour: typeof ArmourModel;
      gear: typeof StackModel;
      skill: typeof SkillModel;
      trait: typeof TraitModel;
    };
    ActiveEffect: { wound: typeof EffectModel; condition: typeof EffectModel };
  }

  interface SystemConfig {
    Actor: { moduleSubtype: "ignore"; base: "ignore" };
    Item: { moduleSubtype: "ignore"; base: "ignore" };
  }
}

function registerDescribed(profile: Profile): void {
  if (!profile.form) return;
  Object.assign(CONFIG.Actor.dataModels, {
    [profile.actorTypes.character]: describedFighterModel(profile, false),
    [profile.actorTypes.enemy]: describedFighterModel(profile, true),
  });
  for (const [type, { usedAt, values }] of Object.entries(profile.form.items)) {
    Object.assign(CONFIG.Item.dataModels, { [type]: describedGearModel(usedAt, values) });
  }
}

function tokenBars({ actorTypes, pools }: Profile) {
  const bar = pools.filter(({ max }) => max !== undefined).map(({ id }) => id);
  const value = pools.filter(({ max }) => max === undefined).map(({ id }) => `${id}.value`);
  return Object.values(actorTypes).map((type) => [type, { bar, value }] as const);
}

/** A status carries its effect's data, so that the token HUD creates the right sub-type. */
function statusesOf({ effects, words }: Profile) {
  return effects.map(({ id, kind, icon }) => ({
    id,
    type: kind,
    name: `DH.${words}.Effect.${id}`,
    img: iconPath(icon),
    ...alwaysShowIcon(),
  }));
}

/** Those that Foundry itself acts on, such as invisibility, unless the ruleset has its own. */
function specialStatuses({ effects }: Profile) {
  const special: string[] = Object.values(CONFIG.specialStatusEffects);
  return [...CONFIG.statusEffects].filter(({ id }) => special.includes(id) && !effects.some((own) => own.id === id));
}

/** Every ruleset's models are registered, so that switching rulesets loses no document. Needs the settings. */
export function registerData(): void {
  CONFIG.Actor.documentClass = FighterActor;
  CONFIG.Item.documentClass = FighterItem;
  CONFIG.ActiveEffect.documentClass = FighterEffect;
  leaveEffectsOnItems();

  Object.assign(CONFIG.Actor.dataModels, { character: CharacterModel, enemy: EnemyModel });
  Object.assign(CONFIG.Item.dataModels, {
    weapon: WeaponModel,
    armour: ArmourModel,
    gear: StackModel,
    skill: SkillModel,
    trait: TraitModel,
  });
  Object.assign(CONFIG.ActiveEffect.dataModels, { wound: EffectModel, condition: EffectModel });
  PROFILES.forEach(registerDescribed);

  CONFIG.Actor.trackableAttributes = Object.fromEntries(PROFILES.flatMap(tokenBars));
  CONFIG.statusEffects = [...statusesOf(activeProfile()), ...specialStatuses(activeProfile())];
}
