/** A character can be in a combat on each of two scenes. What it spends in one is not missing in the other. */
import type { Fighting } from "../../documents/fighter-actor.ts";
import type { Change } from "../../rules/engine/changes.ts";
import type { Fighter, Tally } from "../../rules/engine/fight.ts";
import type { Moment } from "./progress.ts";

type Tallies = Pick<Fighter, "round" | "combat">;

/** Those that were counted outside any combat go with the fighter into its next. */
function storedFor({ system }: Fighting, combat: string) {
  const { aside, ...last } = system._source.tally;
  return [last, ...aside].find(({ of }) => of === combat) ?? (last.of === "" ? last : undefined);
}

/** A round's tally lapses by itself, even for one who strikes into a combat without being in its tracker. */
export function talliesOf(actor: Fighting, moment: Moment): Tallies {
  const stored = storedFor(actor, moment.combat);
  const read = (json = "{}") => JSON.parse(json) as Tally;
  const hasLapsed = stored?.of !== "" && stored?.at !== moment.round;
  return { round: hasLapsed ? {} : read(stored?.round), combat: read(stored?.combat) };
}

/** Update data for an actor. */
export function tallyUpdate(actor: Fighting, moment: Moment, changes: Change[]): object {
  const own = changes.flatMap((change) => (change.kind === "round" || change.kind === "combat" ? change : []));
  if (own.length === 0) return {};
  const tallies = talliesOf(actor, moment);
  for (const { kind, key, to } of own) {
    if (to === null) Reflect.deleteProperty(tallies[kind], key);
    else tallies[kind][key] = to;
  }
  const { aside, ...last } = actor.system._source.tally;
  return {
    "system.tally.round": JSON.stringify(tallies.round),
    "system.tally.combat": JSON.stringify(tallies.combat),
    "system.tally.of": moment.combat,
    "system.tally.at": moment.round,
    "system.tally.aside": [last, ...aside].filter(({ of }) => of !== moment.combat && game.combats.has(of)),
  };
}
