/** Asks a fighter's tactic what it does next, and carries that out like any GM's declaration. */
import { untypedHooks } from "../../compat.ts";
import { ledgerOf } from "../../documents/ledger.ts";
import { SYSTEM_ID } from "../../paths.ts";
import type { Declaration } from "../../rules/engine/action.ts";
import { type Fight, findFighter } from "../../rules/engine/fight.ts";
import { nextChoice } from "../../rules/engine/next-choice.ts";
import { isFighting, type Ruleset } from "../../rules/engine/ruleset.ts";
import { isWalk } from "../../rules/engine/tactic.ts";
import { setWay } from "../../rules/engine/way.ts";
import { declareActions } from "../cards/declare.ts";
import { fighterIdOfCombatant, locate, locateAll } from "../fighters.ts";
import { bodyOf } from "../map/geometry.ts";
import { tellIfNoWay, walk } from "../map/walk.ts";
import { wayBetween } from "../map/ways.ts";
import { notifier } from "../notifier.ts";
import { cardsSince, isDeed } from "../rounds/history.ts";
import { momentOf } from "../rounds/progress.ts";
import { snapshot } from "../snapshot.ts";
import { Declined } from "../writer/intent.ts";
import { isHidden } from "./field.ts";

/** Far more than any rules allow. */
const MAX_CARDS_A_TURN = 30;

/** @returns false when it has done nothing, so that its turn is over. */
export async function playByOrders(ruleset: Ruleset, combat: Combat, combatant: Combatant): Promise<boolean> {
  const { noteBarredRun, wayFor } = await import("../map/paths/route.ts");
  const deeds = () => cardsSince(combat, ledgerOf(combat).began).filter(isDeed).length;
  const before = deeds();
  if (isHidden(combatant) || before >= MAX_CARDS_A_TURN) return false;

  const id = fighterIdOfCombatant(combatant) ?? "";
  // In the order of joining, which breaks a tie between targets. The tracker's changes every round.
  const inSight = combat.combatants.filter((one) => !one.isDefeated && !isHidden(one));
  const known = inSight.flatMap((one) => fighterIdOfCombatant(one) ?? []);
  const fight = fightAround(ruleset, combat, id, known);
  const fighter = findFighter(fight, id);
  if (!fighter || !isFighting(ruleset, fighter)) return false;
  let choice;
  do choice = nextChoice(ruleset, fight, fighter, { isKnown: (other) => known.includes(other), wayFor });
  while (choice && !isWalk(choice) && noteBarredRun(fight, choice));

  const heading = { id: foundry.utils.randomID(), declarer: game.user };
  if (choice) await (isWalk(choice) ? walk(choice, heading) : declare(choice, heading.id));
  else if (before === 0) {
    const enemies = known.filter((other) => findFighter(fight, other)?.side !== fighter.side);
    await tellIfNoWay(id, enemies, heading);
  }
  return deeds() > before;
}

/** Only the ways from this fighter are looked for: a crowd has too many pairs. */
function fightAround({ profile }: Ruleset, combat: Combat, id: string, others: string[]): Fight {
  const reach = { also: others, neighbours: true, finders: [id], tactics: true, moment: momentOf(combat) };
  const fight = snapshot(profile, [id], reach);
  const own = locate(id)?.token;
  for (const other of locateAll(others)) {
    if (own && other.token && other.id !== id)
      setWay(fight, id, other.id, wayBetween(bodyOf(own), bodyOf(other.token)));
  }
  return fight;
}

/** A module's veto, or a refusal, costs the rest of the turn and no more. */
async function declare(declaration: Declaration, card: string): Promise<void> {
  const declarations = [declaration];
  if (!untypedHooks.call(`${SYSTEM_ID}.preAction`, declarations)) return;
  // It is public, whatever roll mode the writer's GM has left on.
  const audience = { whisper: [], blind: false };
  await declareActions({ kind: "declare", card, declarations, audience }, game.user).catch((error: unknown) => {
    if (!(error instanceof Declined)) throw error;
    notifier.tell(error.reason);
  });
}
