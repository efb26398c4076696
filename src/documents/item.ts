import { ArmourModel } from "../data/daemon-hunter/gear.ts";
import { SkillModel } from "../data/daemon-hunter/skill.ts";
import { StackModel } from "../data/daemon-hunter/stack.ts";
import { isMigration, refusesWrites } from "../data/format.ts";
import { GearModel } from "../data/item.ts";
import { mendSource } from "../data/repairs.ts";
import { iconPath } from "../paths.ts";
import { PROFILES } from "../rules/catalogue.ts";
import type { Gear } from "../rules/engine/fight.ts";
import type { Profile } from "../rules/engine/profile.ts";
import { activeProfile } from "../settings.ts";
import { noteEdit } from "./hand-edits.ts";

const { getProperty, setProperty } = foundry.utils;

const HUNTER_ICONS: Record<string, string> = {
  weapon: iconPath("broadsword"),
  armour: iconPath("breastplate"),
  gear: iconPath("knapsack"),
  trait: iconPath("magic-swirl"),
};

function profileOfType(type: string): Profile | undefined {
  return PROFILES.find(({ itemTypes }) => itemTypes.includes(type));
}

export class FighterItem extends Item {
  /** Offers the types of its owner's ruleset, or else of the active one. */
  static override createDialog(...[data, createOptions, options]: Parameters<typeof Item.createDialog>) {
    const profile = createOptions?.parent?.system.profile ?? activeProfile();
    if (profile.itemTypes.length === 0) {
      ui.notifications.info("DH.Data.noItems", { format: { rules: game.i18n.localize(`DH.${profile.words}.name`) } });
      return Promise.resolve(null);
    }
    const offer: object = { types: [...profile.itemTypes] };
    return super.createDialog(data, createOptions, { ...offer, ...options });
  }

  static override getDefaultArtwork(data?: Item.CreateData) {
    const type = String(data?.type);
    const described = profileOfType(type)?.form?.items[type]?.icon;
    return { img: described ? iconPath(described) : (HUNTER_ICONS[type] ?? iconPath("skills")) };
  }

  /** Undefined for a module's sub-type. */
  get profile(): Profile | undefined {
    return profileOfType(this.type);
  }

  /** In every ruleset, a weapon is what is used in the hand. */
  get isWeapon(): boolean {
    const { system } = this;
    return system instanceof GearModel && system.usedAt === "hand";
  }

  /** Null for what is neither held, worn nor used up, such as a skill. */
  toGear(): Gear | null {
    const { id, name, type, system } = this;
    if (system instanceof StackModel && system.isUsedUp) {
      return { id: id ?? "", name, type, place: "carried", damaged: false, quantity: system.quantity };
    }
    if (!(system instanceof GearModel)) return null;
    return { ...system.toValues(), id: id ?? "", name, type, place: system.place, damaged: system.damaged };
  }

  protected override _initializeSource(data: never, options?: never) {
    mendSource(this, "Item", data);
    return super._initializeSource(data, options);
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if (this.actor && (refusesWrites(this.actor) || this.refusesOwner(this.actor))) return false;
    if ((await super._preCreate(data, options, user)) === false) return false;
    noteEdit(this.actor, options);
    if (this.freshEffects.length > 0) this.updateSource({ effects: this.freshEffects });
    const { system } = this;
    if (system instanceof ArmourModel && system.place === "worn" && system.rivalIn(system.slot)) {
      const changes = {};
      setProperty(changes, "system.place", "carried");
      this.updateSource(changes);
    }
    return undefined;
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if (refusesWrites(this) || (await super._preUpdate(changed, options, user)) === false) return false;
    if (isMigration(options)) return undefined;
    noteEdit(this.actor, options);
    const { system, freshEffects } = this;
    if (system instanceof SkillModel) system.keepName(changed);
    const moves =
      system instanceof GearModel && (getProperty(changed, "system.place") ?? system.place) !== system.place;
    if (moves && freshEffects.length > 0) changed.effects ??= freshEffects;
    if (system instanceof ArmourModel && (getProperty(changed, "system.place") ?? system.place) === "worn") {
      const rival = system.rivalIn(String(getProperty(changed, "system.slot") ?? system.slot));
      if (rival) {
        ui.notifications.info("DH.Data.slotTaken", { format: { name: this.name, rival: rival.name } });
        setProperty(changed, "system.place", "carried");
      }
    }
    return undefined;
  }

  protected override async _preDelete(
    options: Item.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((this.actor && refusesWrites(this)) || (await super._preDelete(options, user)) === false) return false;
    noteEdit(this.actor, options);
    return undefined;
  }

  /** The updates that give its effects back the statuses that the rules had ended. */
  private get freshEffects(): { _id: string }[] {
    const worn = this.effects.filter(({ fresh }) => Object.keys(fresh).length > 0);
    return worn.map(({ id, fresh }) => ({ ...fresh, _id: String(id) }));
  }

  /** An actor takes no item of another ruleset. Tells the user when it refuses. */
  private refusesOwner(actor: Actor.Implementation): boolean {
    const [own, owners] = [this.profile, actor.system.profile];
    if (!own || !owners || own === owners) return false;
    const nameOf = ({ words }: Profile) => game.i18n.localize(`DH.${words}.name`);
    const data = { item: this.name, itemRules: nameOf(own), actor: actor.name, actorRules: nameOf(owners) };
    ui.notifications.warn("DH.Data.otherRuleset", { format: data });
    return true;
  }
}
