import { h } from "../dom.js";
import { track, unimplemented } from "../env.js";
import { Hooks } from "../hooks.js";
import { isInSight } from "./vision.js";
import { blockingWalls } from "./walls.js";

const GLIDE_MS = 150;
const DISPOSITIONS = { "-2": "secret", "-1": "hostile", 0: "neutral", 1: "friendly" };

export function testCollision(origin, destination, { type, mode = "all" } = {}) {
  if (type !== "move") unimplemented(`collisions of type ${type}`);
  if (mode === "closest") unimplemented('the collision mode "closest"');
  const walls = blockingWalls(canvas.scene, origin, destination, { level: canvas.level?.id });
  return mode === "any" ? walls.length > 0 : walls;
}

/** A token on the canvas. */
export class Token {
  #controlled = false;
  #glides = 0;
  #drawn = "";

  constructor(document) {
    this.document = document;
    this._shown = { x: document._source.x, y: document._source.y };
    this._element = h("div.token", { "data-token-id": document.id });
  }

  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  get scene() {
    return this.document.parent;
  }
  get x() {
    return this.document.x;
  }
  get y() {
    return this.document.y;
  }
  get w() {
    return this.document.getSize().width;
  }
  get h() {
    return this.document.getSize().height;
  }
  get isOwner() {
    return this.document.isOwner;
  }
  get combatant() {
    return this.document.combatant;
  }
  get inCombat() {
    return this.document.inCombat;
  }
  get controlled() {
    return this.#controlled;
  }
  get isTargeted() {
    return game.user.targets.has(this);
  }
  /** A player's own token stays in view, since Foundry hands them control of it as the scene opens. */
  get isVisible() {
    if (this.document.hidden && !game.user.isGM) return false;
    return this.controlled || isInSight(this, canvas.tokens._sources) || (this.isOwner && !game.user.isGM);
  }
  get visible() {
    return this.isVisible;
  }
  get center() {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  control({ releaseOthers = true } = {}) {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    this.#setControlled(true);
    return true;
  }

  release() {
    if (canvas.hud.token.object === this) void canvas.hud.token.close();
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled) {
    if (this.#controlled === controlled) return;
    this.#controlled = controlled;
    canvas.tokens._selection[controlled ? "add" : "delete"](this);
    this._draw();
    canvas.tokens._look();
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targets.has(this) === targeted) return;
    targets[targeted ? "add" : "delete"](this);
    this._draw();
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  checkCollision(destination, { origin = this.center, type = "move", mode = "any" } = {}) {
    return testCollision(origin, destination, { type, mode });
  }

  /** Slides to the stored position by way of a move's waypoints, taking the document's prepared x and y along. */
  _glide(animate, waypoints = []) {
    const path = [this._shown, ...waypoints.slice(0, -1), this.document._source];
    const [legs, started, glide] = [path.length - 1, performance.now(), ++this.#glides];
    const step = (resolve) => {
      if (glide !== this.#glides) return resolve();
      const progress = animate ? Math.min(1, (performance.now() - started) / (GLIDE_MS * Math.min(legs, 4))) : 1;
      const leg = Math.min(Math.floor(progress * legs), legs - 1);
      const [from, to, share] = [path[leg], path[leg + 1], progress * legs - leg];
      const along = (axis) => (progress < 1 ? from[axis] + (to[axis] - from[axis]) * share : to[axis]);
      this._shown = { x: along("x"), y: along("y") };
      Object.assign(this.document, this._shown);
      this.#place();
      return progress < 1 ? setTimeout(step, 25, resolve) : resolve();
    };
    void track(new Promise(step));
  }

  #place() {
    const { x, y, w, h: height } = this;
    Object.assign(this._element.style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${height}px` });
  }

  _draw() {
    const { document, actor } = this;
    const bar = this.isOwner || document.displayBars === 50 ? document.getBarAttribute("bar1") : null;
    const effects = actor?.appliedEffects.filter((effect) => effect._showsIcon && effect.img) ?? [];
    const overlay = effects.findLast(({ flags }) => flags.core?.overlay);
    const rotate = `rotate: ${document.lockRotation ? 0 : document.rotation}deg`;
    const states = {
      [DISPOSITIONS[document.disposition]]: true,
      controlled: this.controlled,
      targeted: this.isTargeted,
      concealed: document.hidden,
      hidden: !this.isVisible,
      acting: game.combat?.combatant?.tokenId === this.id,
    };
    this.#place();
    this._element.className = ["token", ...Object.keys(states).filter((state) => states[state])].join(" ");
    // Every write redraws every token, and most have not changed.
    const icons = effects.map((effect) => [effect.img, effect.name, effect === overlay]);
    const look = JSON.stringify([document.name, document.texture.src, rotate, bar, icons]);
    if (look === this.#drawn) return;
    this.#drawn = look;
    const fresh = h("div", {}, [
      h("img.token-art", { src: document.texture.src, alt: "", style: rotate }),
      h(
        "div.token-effects",
        {},
        effects.map((effect) =>
          h("img", { src: effect.img, alt: effect.name, class: { overlay: effect === overlay } }),
        ),
      ),
      bar?.type === "bar" &&
        h("meter.token-bar", {
          value: bar.value,
          max: bar.max,
          low: bar.max / 4,
          high: bar.max / 2,
          optimum: bar.max,
          "aria-label": bar.attribute,
        }),
      h("span.token-name", {}, document.name),
    ]);
    this._element.replaceChildren(...fresh.children);
  }
}
