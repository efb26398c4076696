/** What the benchmarks of Play on run in their pages. See `in-page.ts` for what such a function may use. */

interface Spot {
  x: number;
  y: number;
}

interface Token {
  id: string;
  uuid: string;
  actorId: string;
  disposition: number;
  _source: Spot;
  actor: { statuses: Set<string> };
  object: { checkCollision(to: Spot, options: { origin: Spot }): boolean };
  move(to: Spot): Promise<boolean>;
}

interface Combat {
  round: number;
  flags: Record<string, { playOn?: string } | undefined>;
  createEmbeddedDocuments(name: string, data: object[], options: object): Promise<unknown>;
}

export interface Halt {
  reason: string;
  fighter?: string;
  card?: string;
}

declare const Combat: { implementation: { create(data: object): Promise<Combat> } };
declare const canvas: { scene: { id: string; grid: { size: number }; tokens: { contents: Token[] } } };
declare const game: {
  combat: Combat;
  system: { api: { act(request: object): Promise<unknown>; playOn(): Promise<unknown> } };
};
declare const window: {
  gestures: number;
  addEventListener(type: string, listener: (event: { isTrusted: boolean }) => void, capture: boolean): void;
};

/** Every token is in it, and nobody has rolled initiative. */
export async function createCombat(): Promise<void> {
  const { id: sceneId, tokens } = canvas.scene;
  const combat = await Combat.implementation.create({ scene: sceneId, active: true });
  const combatants = tokens.contents.map(({ id, actorId }) => ({ _id: id, tokenId: id, sceneId, actorId }));
  await combat.createEmbeddedDocuments("Combatant", combatants, { keepId: true });
}

/** A click and a drag each begin with one press. Only what comes from the mouse and the keyboard is trusted. */
export function countGestures(): void {
  window.gestures = 0;
  for (const type of ["pointerdown", "keydown", "wheel"])
    window.addEventListener(type, ({ isTrusted }) => (window.gestures += Number(isTrusted)), true);
}

export function gestures(): number {
  return window.gestures;
}

export async function playOn(): Promise<void> {
  await game.system.api.playOn();
}

export function playOnState(): { round: number; halt: Halt | null } {
  const { halt = null } = JSON.parse(game.combat.flags["daemon-hunter"]?.playOn ?? "{}") as { halt?: Halt };
  return { round: game.combat.round, halt };
}

/** Strikes or charges the nearest enemy that the rules allow; failing that, walks in a straight line. @returns whether it attacked. */
export async function takeTurn(by: string): Promise<boolean> {
  const { tokens, grid } = canvas.scene;
  const standing = tokens.contents.filter(({ actor }) => !actor.statuses.has("down") && !actor.statuses.has("dead"));
  const own = tokens.contents.find(({ uuid }) => uuid === by) as Token;
  const origin = { x: own._source.x + grid.size / 2, y: own._source.y + grid.size / 2 };
  const enemies = standing
    .filter(({ disposition }) => disposition !== own.disposition)
    .map(({ uuid, _source: { x, y } }) => ({ uuid, x: x + grid.size / 2, y: y + grid.size / 2 }))
    .sort((a, b) => Math.hypot(a.x - origin.x, a.y - origin.y) - Math.hypot(b.x - origin.x, b.y - origin.y));

  if (own.actor.statuses.has("prone") && (await game.system.api.act({ by, do: "stand" }))) return true;
  for (const { uuid, x, y } of enemies) {
    if (own.object.checkCollision({ x, y }, { origin })) continue;
    const isBeside = Math.hypot(x - origin.x, y - origin.y) < 1.5 * grid.size;
    if (await game.system.api.act({ by, do: isBeside ? "strike" : "charge", at: uuid })) return true;
  }

  const [target] = enemies;
  if (!target) return false;
  const steps = Array.from({ length: 13 }, (_, index) => (index - 6) * grid.size);
  const [best] = steps
    .flatMap((across) => steps.map((down) => ({ x: origin.x + across, y: origin.y + down })))
    .filter((spot) => !own.object.checkCollision(spot, { origin }))
    .map((spot) => ({
      to: { x: spot.x - grid.size / 2, y: spot.y - grid.size / 2 },
      isSheltered: own.object.checkCollision(target, { origin: spot }),
      gap: Math.hypot(spot.x - target.x, spot.y - target.y),
    }))
    .filter(({ to }) => !standing.some(({ _source }) => _source.x === to.x && _source.y === to.y))
    .sort((a, b) => Number(a.isSheltered) - Number(b.isSheltered) || a.gap - b.gap);
  if (best) await own.move(best.to);
  return false;
}
