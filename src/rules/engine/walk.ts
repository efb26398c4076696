/** A walk as a card tells it. The map has found the way: the rules only take what it costs. */
import { type Fight, fighterOf, type Game, lyingId } from "./fight.ts";
import { type Message, msg, named } from "./message.ts";
import type { Play } from "./play.ts";
import type { Ruleset } from "./ruleset.ts";
import { takeWalk, type Walk } from "./tactic.ts";

/** Its `metres` are those that were walked. */
export interface WalkTask extends Omit<Walk, "by"> {
  kind: "walk";
  fighter: string;
}

export function performWalk<G extends Game>(ruleset: Ruleset<G>, play: Play<G>, task: WalkTask): void {
  takeWalk(ruleset, play.fight, fighterOf(play.fight, task.fighter), { ...task, by: task.fighter });
  play.open(titleOf(play.fight, task));
}

function titleOf({ fighters }: Fight, { fighter, walk, other, metres }: WalkTask): Message {
  const told = { name: named({ id: fighter }), metres: Math.round(metres * 10) / 10 };
  const [gear] = fighters.flatMap((owner) => owner.gear.filter(({ id }) => lyingId(owner.id, id) === other));
  return gear
    ? msg("Walk.toGear", { ...told, gear: gear.name })
    : msg(`Walk.${walk}`, { ...told, other: named({ id: other }) });
}
