import { decline, Declined } from "../writer/intent.ts";
import { wrongRuleset } from "./progress.ts";

/** The combat that an intent names, if it can be played. */
export function combatFor(id: string): Combat {
  const combat = game.combats.get(id) ?? decline("combatGone");
  const refusal = wrongRuleset(combat);
  if (refusal) throw new Declined(refusal);
  return combat;
}
