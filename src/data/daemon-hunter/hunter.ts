import { profile } from "../../rules/daemon-hunter/profile.ts";
import {
  type Characteristic,
  CHARACTERISTICS,
  type Modifier,
  MODIFIERS,
  type Nature,
  NATURES,
  type Settings,
  type Sheet,
} from "../../rules/daemon-hunter/types.ts";
import type { Profile } from "../../rules/engine/profile.ts";
import { rulesetSettings } from "../../settings.ts";
import { choice, each, optionalWhole, text, toggle, whole } from "../fields.ts";
import { FighterModel } from "../fighter.ts";
import { powerOf } from "./power.ts";
import { SkillModel } from "./skill.ts";
import { StackModel } from "./stack.ts";
import { TraitModel } from "./trait.ts";

const ORDINARY_SCORE = 10;
/** Of money and of experience, which no rule sums. */
export const MAX_FORTUNE = 999_999_999;

function hunterSchema() {
  return {
    scores: each(CHARACTERISTICS, () => whole(ORDINARY_SCORE, 0)),
    bonuses: each(CHARACTERISTICS, () => optionalWhole()),
    level: whole(1, 1),
    race: text(),
    experience: whole(0, 0, MAX_FORTUNE),
    money: whole(0, 0, MAX_FORTUNE),
    naturalAc: whole(10, 0),
    encumbrance: whole(0, 0),
    nature: choice(NATURES, "mortal"),
    immune: toggle(),
    throatless: toggle(),
    modifiers: each(MODIFIERS, () => whole(0)),
  };
}

/** An empty stack that is used up stays in the rules' sight, for them to say that none is left and for an undo. */
function isAtHand({ system }: Item.Implementation): boolean {
  return !(system instanceof StackModel) || system.isUsedUp || system.quantity > 0;
}

/** A Daemon Hunter fighter (section 1). */
export abstract class HunterModel extends FighterModel {
  declare scores: Record<Characteristic, number>;
  /** Set directly; null follows the score. */
  declare bonuses: Record<Characteristic, number | null>;
  declare hp: { value: number; max: number };
  declare acLost: { value: number };
  declare level: number;
  /** No rule reads these three: what a race can do is in its `nature` and its traits. */
  declare race: string;
  declare experience: number;
  declare money: number;
  declare naturalAc: number;
  declare encumbrance: number;
  declare nature: Nature;
  declare immune: boolean;
  declare throatless: boolean;
  /** The targets of a GM's own Active Effects. */
  declare modifiers: Record<Modifier, number>;

  get profile(): Profile {
    return profile;
  }

  toSheet(): Sheet {
    const { scoreDivisor } = rulesetSettings(profile) as unknown as Settings;
    const bonuses = { ...this.scores };
    for (const id of CHARACTERISTICS) bonuses[id] = this.bonuses[id] ?? Math.floor(this.scores[id] / scoreDivisor);

    const skills: Sheet["skills"] = {};
    for (const { system } of this.parent.items) {
      if (!(system instanceof SkillModel) || !system.key) continue;
      if (system.level > (skills[system.key] ?? 0)) skills[system.key] = system.level;
    }

    const modifiers: Sheet["modifiers"] = {};
    for (const id of MODIFIERS) if (this.modifiers[id]) modifiers[id] = this.modifiers[id];

    const { level, naturalAc, encumbrance, nature, immune, throatless } = this;
    const typed = { level, naturalAc, encumbrance, nature, immune, throatless };
    return {
      ...typed,
      scores: { ...this.scores },
      bonuses,
      hpMax: this.hp.max,
      skills,
      modifiers,
      ...this.fromItems(),
    };
  }

  /** A list is left out when it is empty, since every card stores the sheet. */
  private fromItems(): Pick<Sheet, "ownSkills" | "powers" | "afflictions"> {
    const items = this.parent.sortedItems;
    const lists = {
      ownSkills: items.flatMap(({ system }) => (system instanceof SkillModel ? system.toOwnSkills() : [])),
      powers: items.filter(isAtHand).flatMap(powerOf),
      afflictions: items.flatMap(({ system }) => (system instanceof TraitModel ? system.toAfflictions() : [])),
    };
    return Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0));
  }
}

export class CharacterModel extends HunterModel {
  static override defineSchema() {
    return this.fighterSchema(profile, false, hunterSchema());
  }
}

export class EnemyModel extends HunterModel {
  static override defineSchema() {
    return this.fighterSchema(profile, true, hunterSchema());
  }
}
