import { HunterModel } from "../data/daemon-hunter/hunter.ts";
import { SkillModel } from "../data/daemon-hunter/skill.ts";
import { FighterModel } from "../data/fighter.ts";
import { refusesWrites } from "../data/format.ts";
import { mendSource } from "../data/repairs.ts";
import { iconPath } from "../paths.ts";
import { PROFILES } from "../rules/catalogue.ts";
import type { Effect, Fighter } from "../rules/engine/fight.ts";
import { activeProfile } from "../settings.ts";
import { isFighter } from "./fighter-actor.ts";
import { boundPools, followEdit, isHandEdit, noteEdit } from "./hand-edits.ts";
import { restylePlacedTokens, restylePrototype } from "./token-looks.ts";

/** The option of a creation that gives an enemy no skill at level 0. Its sheet offers to add them. */
export const TRAINED_ONLY = { trainedOnly: true };

function bySeverity(a: Effect, b: Effect): number {
  const longer = (b.turns ?? Number.MAX_SAFE_INTEGER) - (a.turns ?? Number.MAX_SAFE_INTEGER);
  return Number(b.critical) - Number(a.critical) || longer || b.amount - a.amount;
}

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

  /** Its wounds and conditions, its items' included. One that comes twice counts once, at its worst. */
  toEffects(): Effect[] {
    const effects = [...this.allApplicableEffects()].flatMap((effect) => effect.toEffects());
    const worstFirst = effects.toSorted(bySeverity);
    return effects.filter(
      (effect) => effect === worstFirst.find((e) => e.id === effect.id && e.place === effect.place),
    );
  }

  override prepareData(): void {
    super.prepareData();
    if (this.system instanceof FighterModel) this.system.preparePools();
  }

  /** Foundry stops a bar at its maximum, which harm may pass. */
  override modifyTokenAttribute(attribute: string, value: number, isDelta?: boolean, isBar?: boolean) {
    const overflows = isBar !== false && this.system.profile?.pools.some(({ id, harm }) => harm && id === attribute);
    return super.modifyTokenAttribute(
      overflows ? `${attribute}.value` : attribute,
      value,
      isDelta,
      overflows ? false : isBar,
    );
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
    const maxima = this.system.toMaxima();
    for (const { id, harm } of this.system.profile.pools) {
      const path = `system.${id}.value`;
      // A fighter that is given only a maximum is unhurt.
      if (!harm && id in maxima && !foundry.utils.hasProperty(data, path)) this.updateSource({ [path]: maxima[id] });
    }
    if (this.system instanceof HunterModel && !(this.system.isEnemy && "trainedOnly" in options)) {
      this.updateSource({ items: [...this.toObject().items, ...SkillModel.missingFrom(this.items)] });
    }
    return undefined;
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if (refusesWrites(this) || (await super._preUpdate(changed, options, user)) === false) return false;
    if (!isFighter(this) || !isHandEdit(options)) return undefined;
    noteEdit(this, options);
    boundPools(this, changed, options);
    restylePrototype(this, changed);
    return undefined;
  }

  protected override _onUpdate(changed: Actor.UpdateData, options: Actor.Database.OnUpdateOperation, userId: string) {
    super._onUpdate(changed, options, userId);
    void followEdit(this, options, userId, changed);
    if (userId === game.userId) void restylePlacedTokens(this, changed);
  }

  protected override _onCreateDescendantDocuments(...args: Actor.OnCreateDescendantDocumentsArgs): void {
    super._onCreateDescendantDocuments(...args);
    void followEdit(this, args[4], args[5]);
  }

  protected override _onUpdateDescendantDocuments(...args: Actor.OnUpdateDescendantDocumentsArgs): void {
    super._onUpdateDescendantDocuments(...args);
    void followEdit(this, args[4], args[5]);
  }

  protected override _onDeleteDescendantDocuments(...args: Actor.OnDeleteDescendantDocumentsArgs): void {
    super._onDeleteDescendantDocuments(...args);
    void followEdit(this, args[4], args[5]);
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
