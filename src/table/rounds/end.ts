import { dropEnding, type Ending } from "../../documents/ending.ts";
import { ledgerOf } from "../../documents/ledger.ts";
import { locateAll, type Located } from "../fighters.ts";
import { signed } from "../writer/signature.ts";
import { eventId, playEvent } from "./events.ts";

export async function endFight(ending: Ending): Promise<void> {
  const { combat, round, ruleset, unlisted } = ending;
  const fighters = locateAll(ending.fighters).flatMap((fighter) => (fightsOn(fighter, ending) ? [] : fighter.id));
  if (fighters.length > 0) {
    const id = eventId(combat, "over");
    await playEvent({ id, fighters, tasks: [{ kind: "endFight" }], moment: { combat, round }, ruleset, unlisted });
  }
  await dropEnding(ending, signed());
}

/** Ending a combat that was left running takes nothing from a fighter who has gone on to another. */
function fightsOn({ actor }: Located, { stamp }: Ending): boolean {
  return game.combats.some(
    (other) => other.started && ledgerOf(other).stamp > stamp && other.combatants.some((one) => one.actor === actor),
  );
}
