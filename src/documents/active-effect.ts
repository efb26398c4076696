import { alwaysShowIcon, holderOfChanges, isV14 } from "../compat.ts";
import { objectionTo, reportSenseless } from "../data/changes.ts";
import { StackModel } from "../data/daemon-hunter/stack.ts";
import { EffectModel } from "../data/effect.ts";
import { refusesWrites } from "../data/format.ts";
import { GearModel } from "../data/item.ts";
import { mendSource } from "../data/repairs.ts";
import { iconPath, SYSTEM_ID } from "../paths.ts";
import { type Effect, isSame, SIDES } from "../rules/engine/fight.ts";
import { newEffect } from "../rules/engine/fighter.ts";
import type { EffectSpec, Profile } from "../rules/engine/profile.ts";
import { PROFILES } from "../rules/catalogue.ts";
import { FALLEN } from "./fighter-actor.ts";
import { isHandEdit, noteEdit } from "./hand-edits.ts";

/** What some of an effect's statuses are to become, by their ids. Null ends one. */
export type Statuses = Record<string, Effect | null>;

/**
 * What the rules have made of a status whose effect is more than a wound or a condition: it has other statuses, or is
 * a GM's own, or an item's. An item keeps a status that has `ended`, and gives it again when it is next put on.
 */
type Note = Effect & { ended?: boolean };
const NOTES = `flags.${SYSTEM_ID}.statuses`;

/** A critical wound may go by words of its own, below `<words>.Critical.<id>`: `name`, `hint` and `treated`. */
export function wordsFor({ words }: Profile, { id, place, critical, treated }: Effect) {
  const text = (own: string, usual: string) => {
    const key = `DH.${words}.Critical.${id}.${own}`;
    return game.i18n.localize(critical && game.i18n.has(key) ? key : `DH.${words}.${usual}.${id}`);
  };
  const name = text("name", "Effect");
  return {
    name: place ? game.i18n.format(`DH.Data.Sided.${place}`, { name }) : name,
    hint: text(treated ? "treated" : "hint", "EffectHint"),
  };
}

export class FighterEffect extends ActiveEffect {
  /** Creation data. Its `system` is also valid update data. */
  static dataFor(profile: Profile, effect: Effect) {
    const { id, ...system } = effect;
    const spec = profile.effects.find((candidate) => candidate.id === id);
    if (!spec) throw new Error(`unknown effect "${id}"`);
    const { name } = wordsFor(profile, effect);
    return { type: spec.kind, name, img: iconPath(spec.icon), statuses: [id], system, ...alwaysShowIcon() };
  }

  /** The actor that it is on, or that it reaches from an item. */
  get bearer(): Actor.Implementation | null {
    const { parent } = this;
    return parent instanceof Item ? (this.transfer ? parent.actor : null) : parent;
  }

  /** Its bearer's ruleset. It goes by the type, which is known before the bearer's model is built. */
  get profile(): Profile | undefined {
    const type = this.bearer?.type ?? "";
    return PROFILES.find(({ actorTypes }) => Object.values(actorTypes).includes(type));
  }

  /** The wounds and conditions that its statuses name. */
  get specs(): EffectSpec[] {
    return this.profile?.effects.filter(({ id }) => this.statuses.has(id)) ?? [];
  }

  get spec(): EffectSpec | undefined {
    return this.specs[0];
  }

  /** It is one wound or one condition of an actor's, and nothing more. */
  get isPlain(): boolean {
    return this.system instanceof EffectModel && this.parent instanceof Actor && this._source.statuses.length === 1;
  }

  /** An item's effects count only while it is in hand or worn, and a stack's while it is not empty. */
  override get isSuppressed(): boolean {
    const gear: unknown = this.parent?.system;
    const isIdle = gear instanceof GearModel && gear.place !== gear.usedAt;
    return super.isSuppressed || isIdle || (gear instanceof StackModel && gear.quantity === 0);
  }

  /** Generation 13 draws only temporary effects on tokens. Generation 14 would hand them to its expiry registry. */
  override get isTemporary(): boolean {
    return (!isV14() && this.system instanceof EffectModel) || super.isTemporary;
  }

  /** Why some of its changes are left out. */
  get objections(): string[] {
    const { profile, bearer } = this;
    const { changes = [] } = holderOfChanges(this._source);
    return profile && bearer ? changes.flatMap((change) => objectionTo(profile, bearer, change) || []) : [];
  }

  /** What the rules read of it: nothing unless it is active. */
  toEffects(): Effect[] {
    return this.active ? this.specs.map((spec) => this.valuesOf(spec)) : [];
  }

  /** The first of `toEffects`. */
  toEffect(): Effect | null {
    return this.toEffects()[0] ?? null;
  }

  /** The rules ended just this, which an undo is to give back to it. */
  hasEnded(effect: Effect | null): boolean {
    return this.active && this.notes.some(({ ended, ...values }) => ended && isSame(values, effect));
  }

  /** The update that changes or ends some of its statuses and keeps the rest. Null when nothing would be left of it. */
  updateFor(statuses: Statuses): Record<string, unknown> | null {
    const changed = Object.values(statuses).flatMap((effect) => effect ?? []);
    const others = this.notes.filter(({ id }) => !(id in statuses));
    if (this.parent instanceof Item) {
      const ended = this.toEffects().filter(({ id }) => statuses[id] === null);
      return { [NOTES]: [...others, ...changed, ...ended.map((effect) => ({ ...effect, ended: true }))] };
    }
    if (this.isPlain) {
      const { id, ...system } = changed[0] ?? {};
      return id ? { system, ...this.fresh } : null;
    }
    const left = this._source.statuses.filter((id) => statuses[id] !== null);
    if (left.length === 0 && !holderOfChanges(this._source).changes?.length) return null;
    return { statuses: left, [NOTES]: [...others, ...changed] };
  }

  /** The update that gives it back its statuses as they were written. Empty when it has them. */
  get fresh(): object {
    return this.notes.length > 0 ? foundry.utils.expandObject({ [NOTES]: [] }) : {};
  }

  private get notes(): Note[] {
    const notes: unknown = foundry.utils.getProperty(this._source, NOTES);
    return Array.isArray(notes) ? (notes.filter(Boolean) as Note[]) : [];
  }

  private valuesOf({ id, sided }: EffectSpec): Effect {
    const own: Partial<Effect> = this.system instanceof EffectModel ? this.system : {};
    const effect = newEffect(id, this.notes.find((note) => note.id === id) ?? own);
    return { ...effect, place: sided ? effect.place || SIDES[0] : "" };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    const { profile, bearer } = this;
    if (!profile || !bearer) return;
    for (const { id, ended } of this.notes) if (ended) this.statuses.delete(id);
    const { spec } = this;
    // Each client names a wound or a condition in its own language.
    if (spec && this.isPlain) this.name = wordsFor(profile, this.valuesOf(spec)).name;
    if (spec) Object.assign(this, alwaysShowIcon());

    const holder = holderOfChanges(this);
    const { objections } = this;
    if (objections.length === 0) return;
    holder.changes = holder.changes?.filter((change) => !objectionTo(profile, bearer, change));
    for (const objection of bearer.isOwner ? objections : []) {
      reportSenseless({ effect: this.name, name: bearer.name, objection });
    }
  }

  protected override _initializeSource(data: never, options?: never) {
    mendSource(this, "ActiveEffect", data);
    return super._initializeSource(data, options);
  }

  protected override async _preCreate(
    data: ActiveEffect.CreateData,
    options: ActiveEffect.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if (refusesWrites(this) || (await super._preCreate(data, options, user)) === false) return false;
    if (FALLEN.some((id) => this.statuses.has(id))) this.updateSource({ flags: { core: { overlay: true } } });
    noteEdit(this.bearer, options);
    // The token HUD names no side.
    if (this.spec?.sided && this.system instanceof EffectModel && !this.system.place) {
      this.updateSource({ system: { place: this.unhurtSide() } });
    }
    return undefined;
  }

  protected override async _preUpdate(
    changed: ActiveEffect.UpdateData,
    options: ActiveEffect.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if (refusesWrites(this) || (await super._preUpdate(changed, options, user)) === false) return false;
    noteEdit(this.parent instanceof Item ? this.parent.actor : this.parent, options);
    // What is written by hand stands, whatever the rules had made of it.
    const rewritten = ["system", "statuses", "disabled"].some((key) => key in changed);
    if (rewritten && isHandEdit(options)) foundry.utils.mergeObject(changed, this.fresh, { overwrite: false });
    return undefined;
  }

  protected override async _preDelete(
    options: ActiveEffect.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if (refusesWrites(this) || (await super._preDelete(options, user)) === false) return false;
    noteEdit(this.bearer, options);
    return undefined;
  }

  private unhurtSide(): string {
    const same = this.bearer?.toEffects().filter(({ id }) => id === this.spec?.id) ?? [];
    return SIDES.find((side) => !same.some(({ place }) => place === side)) ?? SIDES[0];
  }
}
