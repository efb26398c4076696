import { iconPath } from "../../paths.ts";
import { CHARACTERISTICS, CHECK_KINDS, type OwnSkill, type Skill, SKILLS } from "../../rules/daemon-hunter/types.ts";
import { choice, toggle, whole } from "../fields.ts";
import { ItemModel } from "../item.ts";

const MAX_LEVEL = 200;

const ICONS: Record<Skill, string> = {
  lightWeapons: iconPath("stiletto"),
  heavyWeapons: iconPath("battle-axe"),
  energyWeapons: iconPath("energy-sword"),
  energyLore: iconPath("crystal-growth"),
  firearms: iconPath("pistol-gun"),
  unarmed: iconPath("fist"),
  fighter: iconPath("crossed-swords"),
  armourBreaker: iconPath("cracked-shield"),
  bruteForce: iconPath("biceps"),
  parry: iconPath("sword-clash"),
  dodge: iconPath("dodging"),
  executioner: iconPath("executioner-hood"),
  whirlwind: iconPath("sword-spin"),
  stunningBlows: iconPath("knockout"),
  fatalBlade: iconPath("backstab"),
  ambidexterity: iconPath("daggers"),
  athletics: iconPath("sprint"),
  acrobatics: iconPath("acrobatic"),
  lightningReflexes: iconPath("lightning-trio"),
  taunt: iconPath("shouting"),
  stealth: iconPath("hidden"),
  observation: iconPath("eye-target"),
  firstAid: iconPath("first-aid-kit"),
  medicine: iconPath("medicines"),
  surgery: iconPath("scalpel"),
};

export function skillName(key: Skill): string {
  return game.i18n.localize(`DH.Hunter.Skill.${key}`);
}

/** A skill (section 5). The rules find it by its key; one without a key is the table's own, and only rolls. */
export class SkillModel extends ItemModel {
  declare key: Skill | "";
  declare level: number;
  /** It keeps the name that someone gave it, in every language. */
  declare renamed: boolean;
  /** These three are read only when it has no key (11.3). */
  declare characteristic: OwnSkill["characteristic"];
  declare countsAs: OwnSkill["countsAs"];
  /** It is listed among the knowledges, and rolls like any skill. */
  declare knowledge: boolean;

  static override defineSchema() {
    return this.itemSchema({
      key: choice(SKILLS, ""),
      level: whole(0, 0, MAX_LEVEL),
      renamed: toggle(),
      characteristic: choice(CHARACTERISTICS, ""),
      countsAs: choice(CHECK_KINDS, ""),
      knowledge: toggle(),
    });
  }

  /** Creation data, at level 0, for the skills that are not among `items`. */
  static missingFrom(items: Iterable<Item.Implementation>) {
    const known = new Set([...items].map(({ system }) => system instanceof SkillModel && system.key));
    return SKILLS.filter((key) => !known.has(key)).map((key) => ({
      _id: foundry.utils.randomID(),
      type: "skill" as const,
      name: skillName(key),
      img: ICONS[key],
      system: { key },
    }));
  }

  toOwnSkills(): OwnSkill[] {
    const { key, level, characteristic, countsAs } = this;
    return key ? [] : [{ name: this.parent.name, level, characteristic, countsAs }];
  }

  /** Completes an update, so that a name that someone typed survives a change of what the skill counts as. */
  keepName(changed: { name?: string }): void {
    const { getProperty, setProperty } = foundry.utils;
    const key = (getProperty(changed, "system.key") ?? this.key) as Skill | "";
    const name = changed.name || this.parent.name;
    if (key === this.key && name === this.parent.name) return;
    const usual = [
      game.i18n.localize("TYPES.Item.skill"),
      ...[this.key, key].flatMap((id) => (id ? skillName(id) : [])),
    ];
    setProperty(changed, "system.renamed", !usual.includes(name));
    // The stored name may be in another language.
    if (!key) changed.name = name;
  }

  override prepareBaseData(): void {
    if (this.key && !this.renamed) this.parent.name = skillName(this.key);
  }
}
