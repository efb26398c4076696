import { HunterModel } from "../data/daemon-hunter/hunter.ts";
import { SkillModel } from "../data/daemon-hunter/skill.ts";
import { FighterModel } from "../data/fighter.ts";
import { refusesWrites } from "../data/format.ts";
import { mendSource } from "../data/repairs.ts";
import { iconPath } from "../paths.ts";
import { PROFILES } from "../rules/catalogue.ts";
import type { Effect, Fighter } from "../rules/engine/fight.ts";
import { activeProfile } from "../settings.ts";

export class FighterActor extends Actor {
  /** Offers the active ruleset's types only. */
  static override createDialog(...[data, createOptions, options]: Parameters<typeof Actor.createDialog>) {
    const offer: object = { types: Object.values(activeProfile().actorTypes) };
    return super.createDialog(data, createOptions, { ...offer, ...options });
  }

  static override getDefaultArtwork(data?: Actor.CreateData) {
    const enemy = PROFILES.some(({ actorTypes }) => actorTypes.enemy === data?.type);
    const img = enemy ? iconPath("daemon-skull") : iconPath("visored-helm");
    return { img, texture: { src: img } };
  }

  /** The plain snapshot that the rules read. */
  toFighter(id: string, side: string): Fighter {
    const { system } = this;
    return {
      id,
      side,
      player: !system.isEnemy,
      orders: system.toOrders(),
      sheet: system.toSheet(),
      pools: system.toPools(),
      effects: this.toEffects(),
      gear: this.sortedItems.flatMap((item) => item.toGear() ?? []),
      round: system.toTally("round"),
      combat: system.toTally("combat"),
    };
  }

  get sortedItems(): Item.Implementation[] {
    return this.items.contents.sort((a, b) => a.sort - b.sort);
  }

  /** The same effect added twice by hand counts once. */
  private toEffects(): Effect[] {
    const effects = this.effects.contents.flatMap((effect) => effect.toEffect() ?? []);
    return effects.filter((effect) => effect === effects.find((e) => e.id === effect.id && e.place === effect.place));
  }

  protected override _initializeSource(data: never, options?: never) {
    mendSource(this, "Actor", data);
    return super._initializeSource(data, options);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // A module's sub-type has none of our data.
    if (!(this.system instanceof FighterModel)) return undefined;
    this.updateSource({ prototypeToken: foundry.utils.mergeObject(this.usualToken(), data.prototypeToken ?? {}) });
    if (this.system instanceof HunterModel) {
      this.updateSource({ items: [...this.toObject().items, ...SkillModel.missingFrom(this.items)] });
    }
    return undefined;
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    return refusesWrites(this) || (await super._preUpdate(changed, options, user)) === false ? false : undefined;
  }

  private usualToken() {
    const { isEnemy, profile } = this.system;
    const [pool] = profile.pools;
    return {
      actorLink: !isEnemy,
      // Foundry's defaults leave a player blind on a new scene, and turn a portrait as it moves.
      sight: { enabled: !isEnemy },
      lockRotation: true,
      appendNumber: isEnemy,
      disposition: isEnemy ? CONST.TOKEN_DISPOSITIONS.HOSTILE : CONST.TOKEN_DISPOSITIONS.FRIENDLY,
      displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
      displayBars: isEnemy ? CONST.TOKEN_DISPLAY_MODES.OWNER : CONST.TOKEN_DISPLAY_MODES.ALWAYS,
      bar1: { attribute: pool ? (pool.max === undefined ? `${pool.id}.value` : pool.id) : null },
    };
  }
}
