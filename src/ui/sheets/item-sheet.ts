import { ArmourModel, WEAPON_MODIFIERS, WeaponModel } from "../../data/daemon-hunter/gear.ts";
import { SkillModel, skillName } from "../../data/daemon-hunter/skill.ts";
import { GearModel } from "../../data/item.ts";
import { templatePath } from "../../paths.ts";
import { profile as hunter } from "../../rules/daemon-hunter/profile.ts";
import { FORMS, type Skill, SKILLS, SLOTS, WEAPON_CLASSES } from "../../rules/daemon-hunter/types.ts";
import { rulesetSettings } from "../../settings.ts";
import { PartsItemSheet, type RenderOptions } from "../application.ts";
import { t } from "../translate.ts";
import { among, type Control, type ControlMaker, controlsOf, describedControls } from "./controls.ts";
import { PARTIALS } from "./partials.ts";
import { richText } from "./rich-text.ts";
import { pickImage, SAVED_AS_TYPED, saveInput } from "./typing.ts";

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

function skillControls(control: ControlMaker): Control[] {
  const nameOf = (key: string) => (key ? skillName(key as Skill) : t("Item.ownSkill"));
  return [control("key", t("Item.key"), { choices: ["", ...SKILLS], nameOf }), control("level", t("Sheet.level"))];
}

function groupsOf({ system, profile, type }: Item.Implementation, control: ControlMaker): Group[] {
  const group = (controls: Control[]) => [{ label: t("Item.values"), controls }];
  if (system instanceof WeaponModel) return weaponGroups(control, system);
  if (system instanceof ArmourModel) return group(armourControls(control, system));
  if (profile?.form) return group(describedControls(control, profile, profile.form.items[type]?.values ?? []));
  return system instanceof SkillModel ? group(skillControls(control)) : [];
}

/** The sheet of every ruleset's items. */
export class FighterItemSheet extends PartsItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["daemon-hunter", "dh-sheet", "dh-item-sheet"],
    position: { width: 520 },
    window: { resizable: true },
    form: SAVED_AS_TYPED,
    actions: {
      pickImage(this: FighterItemSheet) {
        if (this.isEditable) void pickImage(this.document);
      },
    },
  };

  static override PARTS = {
    sheet: { template: templatePath("sheets/item"), templates: PARTIALS, scrollable: [".dh-page"] },
  };

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const item = this.document;
    const place = item.actor && item.system instanceof GearModel ? t(`Sheet.Place.${item.system.place}`) : "";
    return {
      ...(await super._prepareContext(options)),
      id: this.id,
      name: item.name,
      img: item.img,
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      subtitle: place,
      groups: item.limited ? [] : groupsOf(item, controlsOf(item, this.id)),
      description: await richText(item, "description"),
    };
  }

  protected override _onChangeForm(form: never, event: Event): void {
    // Foundry's own handler reveals a secret block.
    super._onChangeForm(form, event);
    if (this.isEditable) void saveInput(this.document, event);
  }
}
