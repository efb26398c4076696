/** Measuring and moving tokens, on a scene that nobody is looking at. */
import { moveToken } from "../../table/changes/move.ts";
import { bodyOf, centreOf, metresBetween, squaresOf } from "../../table/map/geometry.ts";
import { isCornered } from "../../table/map/movement.ts";
import { stopsMove } from "../../table/map/walls.ts";
import { expectSame, needed, probe, type Probe, untried, withHook } from "./probe.ts";
import { SQUARE, type Stage } from "./stage.ts";

export function mapProbes(stage: Stage): Probe[] {
  return [
    probe("TokenDocument#getOccupiedGridSpaceOffsets, across a wall", () => {
      const data = { name: "3 × 3", x: 0, y: 0, width: 3, height: 3 };
      const large = new TokenDocument.implementation(data, { parent: needed(stage.scene) });
      expectSame("squares", squaresOf(bodyOf(large)).length, 9);
    }),
    probe("TokenDocument#getCenterPoint, #getOccupiedGridSpaceOffsets, BaseGrid#measurePath", () => {
      const { linked, unlinked, twin } = needed(stage.tokens);
      expectSame("getCenterPoint()", centreOf(bodyOf(linked)), { x: 5.5 * SQUARE, y: 5.5 * SQUARE });
      expectSame("metres", metresBetween(bodyOf(linked), bodyOf(unlinked)), 1.5);
      const backedAgainst = (row: number) =>
        isCornered({ token: twin, x: SQUARE, y: row * SQUARE }, { token: linked, x: SQUARE, y: (row + 1) * SQUARE });
      expectSame("[stopped by the wall, stopped in the open]", [backedAgainst(2), backedAgainst(4)], [true, false]);
    }),
    probe("TokenDocument#move, #movement, #stopMovement, #locked", async () => {
      const { twin } = needed(stage.tokens);
      await moveToken(twin, { x: 18 * SQUARE, y: 0 });
      expectSame("_source.y", twin._source.y, 0);
      const found = [typeof twin.movement.state, typeof twin.stopMovement, twin.locked];
      expectSame("[movement.state, stopMovement, locked]", found, ["string", "function", false]);
    }),
    probe("TokenDocument#getSnappedPosition, GridMeasurePathResult#waypoints", async () => {
      const { findRoute } = await import("../../table/map/paths/find.ts");
      const scene = needed(stage.scene);
      const walker = new TokenDocument.implementation({ name: "1 × 1", x: 10, y: 9 * SQUARE }, { parent: scene });
      const spot = { scene: scene.id, x: 9.5 * SQUARE, y: 9.5 * SQUARE, elevation: 0 };
      const stretch = findRoute(walker, spot, { walk: "toward", metres: 4.5, apart: 0 })?.stretch;
      expectSame("[x, metres]", [stretch?.to.x, stretch?.metres], [3 * SQUARE, 4.5]);
    }),
    probe("TokenDocument#move, through waypoints", async () => {
      const { twin } = needed(stage.tokens);
      const { x, y } = twin._source;
      const corner = { x: x - SQUARE, y };
      let turned = false;
      const watch = (token: TokenDocument, { passed }: TokenDocument.MovementOperation) => {
        turned ||= token === twin && passed.waypoints.some((one) => one.x === corner.x && one.y === corner.y);
      };
      await withHook("preMoveToken", watch, () => moveToken(twin, { x: corner.x, y: y + SQUARE }, {}, [corner]));
      expectSame("[passed the corner, _source.y]", [turned, twin._source.y], [true, y + SQUARE]);
    }),
    probe("TokenDocument#sort", async () => {
      const { twin } = needed(stage.tokens);
      await twin.update({ sort: -1 });
      expectSame("sort", twin.sort, -1);
    }),
    probe("Hooks: preMoveToken", async () => {
      const { twin } = needed(stage.tokens);
      const { x, y } = twin._source;
      let seen: unknown;
      const refuse = (token: TokenDocument, movement: TokenDocument.MovementOperation) => {
        const { method, chain, passed, pending, origin, constrained } = movement;
        if (token !== twin) return true;
        seen = [method, chain.length, [...passed.waypoints, ...pending.waypoints].at(-1)?.x, origin.x, constrained];
        return false;
      };
      await withHook("preMoveToken", refuse, () => moveToken(twin, { x: x - SQUARE, y }));
      expectSame("[method, chain.length, last waypoint's x, origin.x, constrained]", seen, [
        "api",
        0,
        x - SQUARE,
        x,
        false,
      ]);
      expectSame("_source.x", twin._source.x, x);
    }),
  ];
}

/** Foundry tests walls on the viewed scene only, so the GM has to draw this one. */
export function oneWayWallProbe(): Probe {
  return probe("WallDocument#dir, foundry.utils.orient2dFast", () => {
    const isOneWay = ({ dir, move, door }: WallDocument) => Boolean(dir && move && !door);
    const wall = canvas.scene?.walls.find(isOneWay) ?? untried("oneWayWall");
    const [x0, y0, x1, y1] = wall.c;
    const scale = SQUARE / 10 / Math.hypot(x1 - x0, y1 - y0);
    const beside = (side: number) => ({
      x: (x0 + x1) / 2 + side * scale * (y1 - y0),
      y: (y0 + y1) / 2 - side * scale * (x1 - x0),
    });
    for (const side of [1, -1]) {
      const [from, to] = [beside(side), beside(-side)];
      const stopped = CONFIG.Canvas.polygonBackends.move.testCollision(from, to, { type: "move", mode: "any" });
      expectSame("testCollision()", stopped, stopsMove(wall, from, to));
    }
  });
}
