/** Whether the fighter of a person, whose turn it is, has anything left to do. */
import { ledgerOf } from "../../documents/ledger.ts";
import { fitTo } from "../../rules/engine/draft.ts";
import { findFighter } from "../../rules/engine/fight.ts";
import { isFighting, type Ruleset } from "../../rules/engine/ruleset.ts";
import { declarersOf, refusalOf } from "../../rules/engine/task.ts";
import { fightersIn } from "../fighters.ts";
import { cardsSince } from "../rounds/history.ts";
import { momentOf } from "../rounds/progress.ts";
import { snapshot } from "../snapshot.ts";

/** It has used up its turn, or could do nothing to anyone, however near. One who is only out of reach can still walk. */
export function hasNothingLeft(ruleset: Ruleset, combat: Combat, id: string): boolean {
  // Unmeasured, all stand toe to toe.
  const fight = snapshot(ruleset.profile, [], { also: [id, ...fightersIn(combat)], moment: momentOf(combat) });
  const fighter = findFighter(fight, id);
  if (!fighter || !isFighting(ruleset, fighter)) return true;
  const cards = cardsSince(combat, ledgerOf(combat).began);
  const hasActed = cards.some(({ system }) => declarersOf(system.record.tasks).includes(id));
  if (hasActed && ruleset.tactic.isSpent(fight, fighter)) return true;

  const mayDo = ruleset.actions.filter(({ gmOnly }) => !gmOnly);
  return mayDo.every((action) =>
    fight.fighters.every((target) => {
      const declaration = fitTo(action, fight, { by: id, do: action.id, at: [target.id], options: {} });
      return refusalOf(ruleset, fight, declaration) !== null;
    }),
  );
}
