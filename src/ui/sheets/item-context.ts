/** What an item's sheet shows of its values and its effects. Loaded on demand. */
import { ArmourModel, WEAPON_MODIFIERS, WeaponModel } from "../../data/daemon-hunter/gear.ts";
import { SkillModel, skillName } from "../../data/daemon-hunter/skill.ts";
import { StackModel } from "../../data/daemon-hunter/stack.ts";
import { TraitModel } from "../../data/daemon-hunter/trait.ts";
import { GearModel } from "../../data/item.ts";
import { profile as hunter } from "../../rules/daemon-hunter/profile.ts";
import {
  CHARACTERISTICS,
  CHECK_KINDS,
  FORMS,
  type Skill,
  SKILLS,
  SLOTS,
  WEAPON_CLASSES,
} from "../../rules/daemon-hunter/types.ts";
import { rulesetSettings } from "../../settings.ts";
import { t } from "../translate.ts";
import { among, type Control, type ControlMaker, describedControls } from "./controls.ts";
import { orNone, powerControls, traitGroups } from "./hunter/traits.ts";
import { effectsContext } from "./item-effects.ts";

interface Group {
  label: string;
  controls: Control[];
}

function weaponGroups(control: ControlMaker, weapon: WeaponModel): Group[] {
  const value = (id: string, extras = {}) => control(id, t(`Item.${id}`), extras);
  const firearm = weapon.class === "firearm";
  const build = [
    value("class", among(WEAPON_CLASSES, "Hunter.Class")),
    ...(firearm ? [] : [value("form", among(FORMS, "Hunter.Form"))]),
    value("hands", among(["1", "2"], "Item.Hands")),
    value("size", among(["1", "2", "3"], firearm ? "Item.FirearmSize" : "Item.Size")),
    value("damage"),
  ];
  // Fire rolls a formula of its own, and reads none of what section 10 does.
  const usesFire = firearm && rulesetSettings(hunter).shooting === "fire";
  const hinted = (id: string) => value(id, { hint: t(`Item.${id}Hint`) });
  const shooting = usesFire ? [value("shot")] : [value("critical"), value("range"), hinted("magazine")];
  if (!usesFire && weapon.magazine > 0) shooting.push(hinted("spent"));
  const own = firearm ? [...shooting, ...["bayonet", "robust", "damaged"].map((id) => value(id))] : [value("critical")];
  const modifiers = WEAPON_MODIFIERS.filter((id) => !usesFire || id === "parry").map((id) =>
    control(`modifiers.${id}`, t(`Hunter.Total.${firearm && id === "attack" ? "shot" : id}`)),
  );
  return [
    { label: t("Item.values"), controls: [...build, ...own] },
    { label: t("Item.modifiers"), controls: modifiers },
  ];
}

function armourControls(control: ControlMaker, armour: ArmourModel): Control[] {
  return [
    control("slot", t("Item.slot"), among(SLOTS, "Hunter.Slot")),
    control("ac", t("Item.ac")),
    control("penalty", t("Item.penalty"), { hint: t("Item.penaltyHint") }),
    ...(armour.slot === "hands" ? [control("gauntlet", t("Item.gauntlet"))] : []),
  ];
}

function skillControls(control: ControlMaker, skill: SkillModel): Control[] {
  const nameOf = (key: string) => (key ? skillName(key as Skill) : t("Item.ownSkill"));
  const characteristics = orNone(CHARACTERISTICS, (id) => t(`Hunter.Characteristic.${id}`));
  const own = [
    control("characteristic", t("Hunter.Check.Field.characteristic"), characteristics),
    control(
      "countsAs",
      t("Item.woundedAs"),
      orNone(CHECK_KINDS, (id) => t(`Hunter.CountsAs.${id}`)),
    ),
    control("knowledge", t("Sheet.knowledge")),
  ];
  return [
    control("key", t("Item.key"), { choices: ["", ...SKILLS], nameOf }),
    control("level", t("Sheet.level")),
    ...(skill.key ? [] : own),
  ];
}

function stackGroups(control: ControlMaker, { power, consumable }: StackModel): Group[] {
  const usedUp = power.kind ? [control("consumable", t("Gear.consumable"), { hint: t("Gear.consumableHint") })] : [];
  return [
    { label: t("Item.values"), controls: [control("quantity", t("Gear.quantity")), ...usedUp] },
    { label: t("Gear.whenUsed"), controls: powerControls(control, power, consumable) },
  ];
}

function groupsOf({ system, profile, type }: Item.Implementation, control: ControlMaker): Group[] {
  const group = (controls: Control[]) => [{ label: t("Item.values"), controls }];
  if (system instanceof WeaponModel) return weaponGroups(control, system);
  if (system instanceof ArmourModel) return group(armourControls(control, system));
  if (system instanceof StackModel) return stackGroups(control, system);
  if (system instanceof TraitModel) return traitGroups(control, system);
  if (profile?.form) return group(describedControls(control, profile, profile.form.items[type]?.values ?? []));
  return system instanceof SkillModel ? group(skillControls(control, system)) : [];
}

export function itemContext(item: Item.Implementation, control: ControlMaker): object {
  const { system } = item;
  const lasting = system instanceof StackModel ? "Gear.effects" : "Effects.always";
  return {
    groups: groupsOf(item, control),
    hasEffects: !(system instanceof SkillModel) || item.effects.size > 0,
    effects: effectsContext(item),
    effectsHint: t(system instanceof GearModel ? "Effects.whileUsed" : lasting),
    mayGive: game.user.isGM && system instanceof SkillModel && !system.key,
  };
}
