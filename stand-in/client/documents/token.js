import { syntheticActor } from "../../common/store.js";
import { getProperty } from "../../common/utils.js";
import { footprint, pixelSize, snapPosition } from "../canvas/footprint.js";
import { blockingWalls, sideOf } from "../canvas/walls.js";
import { CONST } from "../constants.js";
import { number, optionalText, text } from "../data/document-fields.js";
import { BooleanField, DocumentIdField, FilePathField, ObjectField, SchemaField } from "../data/fields.js";
import { boot, V14 } from "../env.js";
import { Hooks } from "../hooks.js";
import { Document } from "./document.js";
import { headingOf, legsOf, planMovement } from "./movement.js";
import { runRegionScripts, splitAtRegions } from "./regions.js";
import { replica } from "./replica.js";

export const DEFAULT_LEVEL = "defaultLevel0000";

/** What a token shares with an actor's prototype. */
export const appearanceFields = () => ({
  name: text(),
  displayName: number(0),
  displayBars: number(0),
  actorLink: new BooleanField(),
  appendNumber: new BooleanField(),
  lockRotation: new BooleanField(),
  width: number(1, { positive: true }),
  height: number(1, { positive: true }),
  rotation: number(0),
  disposition: number(-1, { choices: [-2, -1, 0, 1] }),
  texture: new SchemaField({
    src: new FilePathField({ categories: ["IMAGE"], initial: CONST.DEFAULT_TOKEN }),
    scaleX: number(1),
    scaleY: number(1),
    tint: text("#ffffff"),
  }),
  bar1: new SchemaField({ attribute: optionalText(boot.manifest.primaryTokenAttribute ?? null) }),
  bar2: new SchemaField({ attribute: optionalText(boot.manifest.secondaryTokenAttribute ?? null) }),
  sight: new SchemaField({ enabled: new BooleanField(), range: number(0) }),
  flags: new ObjectField(),
});

export class TokenDocument extends Document {
  static documentName = "Token";

  static defineSchema() {
    return {
      _id: new DocumentIdField(),
      ...appearanceFields(),
      actorId: new DocumentIdField(),
      delta: new ObjectField(),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      shape: number(CONST.TOKEN_SHAPES.RECTANGLE_1),
      sort: number(0),
      hidden: new BooleanField(),
      locked: new BooleanField(),
      ...(V14 && { level: new DocumentIdField({ initial: DEFAULT_LEVEL }), depth: number(1) }),
    };
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor() {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    if (V14 && replica.loading) return null;
    const { delta } = this._record;
    if (this._merged?.base === base._record && this._merged.delta === delta) return this._synthetic;
    const inherited = this._merged?.base === base._record ? this._merged.inherited : base.toObject();
    this._merged = { base: base._record, inherited, delta };
    const record = syntheticActor(inherited, delta);
    if (this._synthetic) this._synthetic._absorb(record);
    else this._synthetic = new CONFIG.Actor.documentClass(record, { parent: this, _unprepared: true });
    this._synthetic.reset();
    return this._synthetic;
  }

  getEmbeddedDocument(name, id) {
    return name === "Actor" && !this.actorLink && this.actorId === id ? this.actor : undefined;
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  get isLinked() {
    return this.actorLink;
  }
  get object() {
    return (canvas.scene === this.parent && canvas.tokens?.get(this.id)) || null;
  }
  get rendered() {
    return Boolean(this.object);
  }
  get combatant() {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }
  get inCombat() {
    return Boolean(this.combatant);
  }

  /** While the token glides, its prepared position is the one on screen. Only `_source` is true. */
  prepareBaseData() {
    if (this.object?.document === this) Object.assign(this, this.object._shown);
    if (this._synthetic) void this.actor;
  }

  #placed({ x = this.x, y = this.y, width = this.width, height = this.height, elevation = this.elevation } = {}) {
    return { x, y, width, height, elevation };
  }

  getSize(data) {
    return pixelSize(this.parent.grid, this.#placed(data));
  }

  getCenterPoint(data) {
    const { x, y, elevation } = this.#placed(data);
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getSnappedPosition(data) {
    const placed = this.#placed(data);
    return { ...snapPosition(this.parent.grid, placed), elevation: placed.elevation };
  }

  /** Generation 14 adds the height, and leaves out the spaces that a wall cuts off from the token's centre. */
  getOccupiedGridSpaceOffsets(data) {
    const { grid } = this.parent;
    const offsets = footprint(grid, this.#placed(data));
    if (!V14) return offsets;
    const center = this.getCenterPoint(data);
    const isCutOff = (offset) =>
      blockingWalls(this.parent, center, grid.getCenterPoint(offset), { level: this.level }).some((wall) =>
        sideOf(wall, center),
      );
    const k = Math.floor(center.elevation / grid.distance);
    return offsets.filter((offset) => !isCutOff(offset)).map((offset) => ({ ...offset, k }));
  }

  getBarAttribute(bar) {
    const { attribute } = this[bar];
    const found = attribute && this.actor && getProperty(this.actor.system, attribute);
    if (typeof found === "number") return { type: "value", attribute, value: found };
    return found && "value" in found && "max" in found
      ? { type: "bar", attribute, value: found.value, max: found.max }
      : null;
  }

  hasStatusEffect(statusId) {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  get movement() {
    return { id: this._walk?.id ?? "", state: this._walk?.state ?? "completed" };
  }

  /** Generation 14 answers when the whole move is over, so not while it is paused. 13 answers at its first checkpoint. */
  move(waypoints, options = {}) {
    return new Promise((resolve, reject) => {
      const legs = legsOf(splitAtRegions(this, [waypoints].flat()));
      this.#walk(legs, options, () => V14 || resolve(true)).then(resolve, reject);
    });
  }

  async #walk(legs, { method = "api", constrainOptions, autoRotate, showRuler, ...options }, onCheckpoint) {
    this.stopMovement();
    for (const leg of legs) {
      const from = { x: this._source.x, y: this._source.y };
      const { x = from.x, y = from.y, elevation } = leg.waypoints.at(-1);
      const movement = { [this.id]: { ...leg, method, constrainOptions, autoRotate, showRuler } };
      const moved = Boolean(await this.update({ x, y, elevation }, { ...options, movement }));
      if (this._source.x !== Math.round(x) || this._source.y !== Math.round(y)) return !V14 && moved;
      if (!moved && leg.pending.length === 0) return false;
      const walk = (this._walk = { id: leg.id, state: leg.pending.length ? "pending" : "completed" });
      runRegionScripts(this, from);
      onCheckpoint();
      if (walk.resumed && !(await walk.resumed)) return false;
    }
    return true;
  }

  pauseMovement() {
    if (this._walk?.state !== "pending") return null;
    this._walk.state = "paused";
    return (this._walk.resumed = new Promise((resolve) => (this._walk.resume = resolve)));
  }

  resumeMovement(movementId) {
    if (this._walk?.id === movementId) this._walk.resume?.(true);
  }

  stopMovement() {
    if (this._walk?.state !== "paused") return this._walk?.state === "stopped";
    this._walk.state = "stopped";
    this._walk.resume(false);
    return true;
  }

  async _preUpdate(changes, options, user) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const movement = planMovement(this, changes, options.movement?.[this.id]);
    if (!movement) return;
    const allowed =
      (await this._preUpdateMovement(movement, options)) !== false &&
      Hooks.call("preMoveToken", this, movement, options);
    for (const key of ["x", "y", "elevation"]) changes[key] = movement[allowed ? "destination" : "origin"][key];
    if (allowed && movement.autoRotate && !this.lockRotation) changes.rotation = headingOf(movement);
    if (allowed) options._movement = { ...options._movement, [this.id]: movement };
  }

  async _preUpdateMovement() {}

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    const movement = options._movement?.[this.id];
    if ("x" in changes || "y" in changes) this.object?._glide(options.animate !== false, movement?.passed.waypoints);
    if (movement) Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    for (const app of Object.values(this._synthetic?.apps ?? {})) void app.close();
  }

  async toggleCombatant({ active = !this.inCombat } = {}) {
    if (active) await this.constructor.createCombatants([this]);
    else await this.combatant?.delete();
    return active;
  }

  static async createCombatants(tokens, { combat = game.combat } = {}) {
    if (!combat && !game.user.isGM) throw new Error("There is no active encounter");
    const encounter = combat ?? (await CONFIG.Combat.documentClass.create({ scene: canvas.scene.id, active: true }));
    const data = tokens
      .filter((token) => !encounter.getCombatantsByToken(token).length)
      // Some builds leave `actorId` empty: foundryvtt/foundryvtt, report 13095.
      .map(({ id, parent, hidden }) => ({ tokenId: id, sceneId: parent.id, actorId: null, hidden }));
    return encounter.createEmbeddedDocuments("Combatant", data);
  }
}
