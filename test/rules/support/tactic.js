import { distance, fighterOf } from "../../../src/rules/engine/fight.ts";
import { nextChoice } from "../../../src/rules/engine/next-choice.ts";

/**
 * What a fighter does next by its orders.
 * @param hidden the ids of those that it does not know of.
 * @param ways the metres round to a fighter or a piece of gear, where a wall makes them more than the distance.
 */
export function choiceOf(ruleset, fight, by, { hidden = [], ways = {} } = {}) {
  return nextChoice(ruleset, fight, fighterOf(fight, by), {
    isKnown: (id) => !hidden.includes(id),
    wayFor: ({ other }) => ways[other] ?? distance(fight, by, other),
  });
}
