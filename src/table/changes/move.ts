/** Moves a token with Foundry's own call, and waits until it has arrived or been stopped. */
import type { Spot, TokenMove } from "../../data/card.ts";
import { isFighter } from "../../documents/fighter-actor.ts";
import { bodyOf } from "../map/geometry.ts";
import { runsThroughAnyone } from "../map/movement.ts";
import { pause } from "../writer/channel.ts";

const ANSWER_MS = 3000;
/** A long walk, at Foundry's six squares a second. */
const LEGS_MS = 10_000;
const POLL_MS = 100;

/** A walk has its own. A straight move by one who plays by its orders swerves round whoever stands in its line. */
export async function turnsOf(token: TokenDocument, { to, via }: TokenMove): Promise<Spot[]> {
  const { actor } = token;
  if (via || !isFighter(actor) || !actor.system.playsByOrders || to.elevation !== undefined) return via ?? [];
  if (!runsThroughAnyone(bodyOf(token), to)) return [];
  const { turnsOfRun } = await import("../map/paths/run-up.ts");
  return turnsOfRun(bodyOf(token), to) ?? [];
}

/** Walls were tested against the token's own scene; Foundry would test those of the scene on this GM's screen. */
export async function moveToken(
  token: TokenDocument,
  to: Spot,
  options = {},
  via: readonly Spot[] = [],
): Promise<void> {
  const constrainOptions = { ignoreWalls: true, ignoreCost: true } as TokenDocument.ConstrainOptions;
  const waypoints = [...via, to].map((spot) => ({ ...spot }));
  const move = token.move(waypoints, {
    ...options,
    method: "api",
    autoRotate: false,
    showRuler: false,
    constrainOptions,
  });
  // A region can pause a move for good. Foundry 14 then gives no answer, and the whole table would wait for one.
  await Promise.race([move, pause(ANSWER_MS)]);
  // A region also cuts a move in legs, and Foundry 13 answers after the first.
  for (let waited = 0; token.movement.state === "pending" && waited < LEGS_MS; waited += POLL_MS) await pause(POLL_MS);
  if (["pending", "paused"].includes(token.movement.state)) token.stopMovement();
}
