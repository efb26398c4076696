/** The writer walks a fighter that plays by its orders. The search for its way is loaded with the first walk. */
import { playableCards } from "../../documents/chat-message.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import { changesBetween } from "../../rules/engine/changes.ts";
import { msg, named } from "../../rules/engine/message.ts";
import type { Walk } from "../../rules/engine/tactic.ts";
import type { WalkTask } from "../../rules/engine/walk.ts";
import { activeProfile } from "../../settings.ts";
import { runRecord } from "../cards/run.ts";
import { type Heading, openCard } from "../cards/store.ts";
import { releaseHolds } from "../changes/holds.ts";
import { newChangeSet } from "../changes/journal.ts";
import { combatOf, locate } from "../fighters.ts";
import { snapshot } from "../snapshot.ts";
import { bodyOf, sceneOf } from "./geometry.ts";
import { findLying } from "./lying.ts";

const NO_WAY = "Map.noWay";

/** @returns whether the token has moved. It has not, and nothing is told, when it can get no nearer. */
export async function walk(wanted: Walk, heading: Heading): Promise<boolean> {
  const [ruleset, { routeOf }] = await Promise.all([loadRuleset(activeProfile().id), import("./paths/route.ts")]);
  const { by: fighter, ...rest } = wanted;
  const [token, stretch] = [locate(fighter)?.token, routeOf(wanted)?.stretch];
  if (!token || !stretch) return false;
  const start = bodyOf(token);
  const { via, to, metres } = stretch;

  const fight = snapshot(ruleset.profile, [fighter, findLying(rest.other)?.owner ?? rest.other], { tiesOnly: true });
  const task: WalkTask = { kind: "walk", fighter, ...rest, metres };
  const result = await runRecord(ruleset, { fight, tasks: [task], answers: [] }, fight);
  const moves = [{ fighter, from: { x: start.x, y: start.y }, to, ...(via.length > 0 && { via }) }];
  const changeSet = newChangeSet(changesBetween(fight, result.play.fight), moves, combatOf([fighter]), result.fighters);
  await openCard(ruleset, result, changeSet, heading);
  await releaseHolds([sceneOf(start)]);
  return token._source.x !== start.x || token._source.y !== start.y;
}

/** Whispers to the GMs that it has no way to any of these others, unless its last card says so already. */
export async function tellIfNoWay(fighter: string, others: readonly string[], heading: Heading): Promise<void> {
  const last = playableCards().findLast(({ system }) => system.declarer && system.cast[0]?.id === fighter);
  const combat = combatOf([fighter]);
  const isTold = last?.system.rows[0]?.title.key === NO_WAY && last.system.changeSets[0]?.combat === combat?.id;
  if (isTold || others.length === 0) return;
  const [ruleset, { routeOf }] = await Promise.all([loadRuleset(activeProfile().id), import("./paths/route.ts")]);
  const walker = locate(fighter);
  // A fighter with no token is within reach of all.
  const hasWayTo = (other: string) =>
    !locate(other)?.token || routeOf({ by: fighter, walk: "toward", other, metres: 0, apart: 0 });
  if (!walker?.token || others.some(hasWayTo)) return;

  const fight = snapshot(ruleset.profile, [fighter]);
  const result = await runRecord(ruleset, { fight, tasks: [], answers: [] }, fight);
  result.play.open(msg(NO_WAY, { name: named(walker) }));
  const audience = { whisper: game.users.filter(({ isGM }) => isGM).map(({ id }) => id), blind: false };
  await openCard(ruleset, result, newChangeSet([], [], combat), { ...heading, audience, alias: walker.name });
}
