/** Checks what the GM does to fighters with none of them acting, and opens its card. */
import { loadRuleset } from "../../rules/catalogue.ts";
import { interventionRefusal, type InterventionTask, MAX_REACHED } from "../../rules/engine/intervention.ts";
import { msg } from "../../rules/engine/message.ts";
import { fightersNamedBy } from "../../rules/engine/task.ts";
import { activeProfile } from "../../settings.ts";
import { heldAmong } from "../changes/holds.ts";
import { locateAll, type Located, onceEach } from "../fighters.ts";
import { decline, Declined, type IntentOf } from "../writer/intent.ts";
import { unmeasured } from "./answer.ts";
import { mismatchAmong } from "./declare.ts";
import { runRecord } from "./run.ts";
import { changeSetOf, openCard } from "./store.ts";

export async function openIntervention(
  { card, audience, ...asked }: IntentOf<"intervene">,
  sender: User,
): Promise<void> {
  if (!sender.isGM) decline("gmOnly");
  const ruleset = await loadRuleset(activeProfile().id);
  const task = taskOf(asked);
  const named = fightersNamedBy([task]);
  const fault =
    task.fighters.length > MAX_REACHED
      ? msg("Intervention.Refusal.tooMany", { max: MAX_REACHED })
      : mismatchAmong(named);
  if (fault) throw new Declined(fault);

  const fight = unmeasured(ruleset, withTheirHolds(named));
  const refusal = interventionRefusal(ruleset.interventions ?? [], fight, task);
  if (refusal) throw new Declined(refusal);
  const result = await runRecord(ruleset, { fight, tasks: [task], answers: [] }, fight);
  await openCard(ruleset, result, changeSetOf(fight, result), {
    id: card,
    declarer: sender,
    audience,
    alias: String(sender.name),
  });
}

function taskOf({ do: id, fighters, opponent, options }: Omit<InterventionTask, "kind">): InterventionTask {
  return { kind: "intervention", do: id, fighters: onceEach(fighters), ...(opponent && { opponent }), options };
}

/** These fighters and the other sides of their holds. */
function withTheirHolds(ids: readonly string[]): string[] {
  const reached = locateAll(ids);
  const holdersOf = ({ actor }: Located) => actor.toEffects().flatMap(({ by }) => by || []);
  const scenes = new Set(reached.flatMap(({ token }) => token?.parent ?? []));
  const held = heldAmong([...scenes]).filter((one) => holdersOf(one).some((by) => ids.includes(by)));
  return [...ids, ...held.map(({ id }) => id), ...reached.flatMap(holdersOf)];
}
