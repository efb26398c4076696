/** Writes a plan or withdraws it, with no GM needed. What could never be played is refused at once. */
import * as v from "valibot";
import { currentAudience, untypedHooks } from "../../compat.ts";
import { isNewerWorld } from "../../data/format.ts";
import { SYSTEM_ID } from "../../paths.ts";
import { loadRuleset } from "../../rules/catalogue.ts";
import type { Declaration, Refusal } from "../../rules/engine/action.ts";
import { clone, type Fight } from "../../rules/engine/fight.ts";
import { isFighting, type Ruleset } from "../../rules/engine/ruleset.ts";
import { actionOf, refusalOf } from "../../rules/engine/task.ts";
import { activeProfile } from "../../settings.ts";
import { checkRights, withKnownOptions } from "../cards/declare.ts";
import { combatantOf, fighterIdOfCombatant, locate, mayControl } from "../fighters.ts";
import { notifier } from "../notifier.ts";
import { checkFields, decline, Declined, reasonAgainst } from "../writer/intent.ts";
import { READING, refusalIn } from "../writer/shapes.ts";
import { foreseen, hasHadItsTurn, presentFor } from "./foresight.ts";
import { lastWritten, PLAN, type Plan, plans, type Step, turnOf } from "./plans.ts";

export interface PlanOptions {
  text?: string;
  approach?: boolean;
}

/** @returns false when it is refused, which the user is told. */
export async function writePlan(
  fighter: string,
  declarations: Declaration[],
  options: PlanOptions = {},
): Promise<boolean> {
  if (declarations.length > 0 && !untypedHooks.call(`${SYSTEM_ID}.preAction`, declarations)) return false;
  return telling(async () => {
    const combatant = combatantFor(fighter);
    if (declarations.some(({ by }) => locate(by)?.actor !== locate(fighter)?.actor)) decline("oneFighter");
    const ruleset = await loadRuleset(activeProfile().id);
    const plan = wellFormed(combatant, declarations, options);
    if (plan.steps.length === 0 && !plan.text) decline("emptyPlan");
    const after = hasHadItsTurn(ruleset, combatant) ? turnOf(combatant.parent as Combat) : "";
    await keep({ ...plan, ...checked(ruleset, combatant, plan.steps), after });
  });
}

export function withdrawPlan(fighter: string): Promise<boolean> {
  return telling(() => keep(wellFormed(combatantFor(fighter), [], {})));
}

/** It is the declaration itself that is amiss, and not the fight, which may change before the turn comes. */
export function isHopeless(refusal: Refusal | null): refusal is Refusal {
  return refusal?.firm === true && refusal.reason.key.startsWith("Refusal.");
}

async function telling(work: () => Promise<void>): Promise<boolean> {
  const reason = await reasonAgainst(work);
  if (reason) notifier.tell(reason);
  return !reason;
}

function combatantFor(fighter: string): Combatant {
  if (isNewerWorld()) decline("newerWorld");
  if (!mayControl(game.user, fighter)) decline("notOwner");
  return combatantOf(fighter) ?? decline("noTurnToPlan", { name: { fighter } });
}

function wellFormed(combatant: Combatant, declarations: Declaration[], options: PlanOptions): Plan {
  const { text = "", approach = false } = options;
  const plan = {
    id: foundry.utils.randomID(),
    combat: combatant.parent?.id,
    combatant: combatant.id,
    version: (lastWritten(combatant)?.plan.version ?? 0) + 1,
    steps: declarations.map((declaration) => ({ ...declaration, by: undefined })),
    text: typeof text === "string" ? text.replaceAll("\r\n", "\n").trim() : text,
    approach,
    fallen: [],
    after: "",
    audience: currentAudience(),
  };
  const result = v.safeParse(PLAN, clone(plan), READING);
  if (!result.success) throw new Declined(refusalIn(result.issues));
  return result.output;
}

function checked(ruleset: Ruleset, combatant: Combatant, steps: Step[]): Pick<Plan, "steps" | "fallen"> {
  const by = fighterIdOfCombatant(combatant) ?? decline("notOwner");
  const declarations = steps.map((step) => withKnownOptions(ruleset, { ...step, by }));
  checkRights(ruleset, declarations, game.user);
  const present = presentFor(ruleset, by, steps);
  return {
    steps: declarations.map((declaration, place) =>
      checkedStep(ruleset, foreseen(ruleset, present, combatant, declarations.slice(0, place)), declaration),
    ),
    fallen: present.fighters.flatMap((one) => (isFighting(ruleset, one) ? [] : one.id)),
  };
}

function checkedStep(ruleset: Ruleset, fight: Fight, declaration: Declaration): Step {
  const refusal = refusalOf(ruleset, fight, declaration);
  if (isHopeless(refusal)) throw new Declined(refusal.reason);
  const fields = actionOf(ruleset, declaration.do)?.fields(fight, declaration) ?? [];
  checkFields(fields, declaration.options);
  // The weapon is the one in hand now, so that a fighter who is disarmed does not go in with its fists.
  const weapon = fields.find(({ id }) => id === "with");
  const { do: action, at, options, override } = declaration;
  return { do: action, at, options: { ...(weapon && { with: weapon.value }), ...options }, override };
}

function keep(plan: Plan): Promise<void> {
  const isOfUse = ({ combat, combatant }: Plan) => game.combats.get(combat)?.combatants.has(combatant) ?? false;
  return plans.add(plan, (other) => other.combatant !== plan.combatant && isOfUse(other));
}
