/** 7.3: treating a wound; and giving back HP, armour and firearms. */
import { type Declaration, defineAction, type Draft, ONE_TARGET } from "../../engine/action.ts";
import { type Effect, fighterOf, SIDES } from "../../engine/fight.ts";
import { changeGear, effectOf, has, removeEffect } from "../../engine/fighter.ts";
import { settle } from "../fighter/hit-points.ts";
import { skillLevel, untrained } from "../fighter/skills.ts";
import { dropHold } from "../manoeuvres/holds.ts";
import { about, between, forbid, msg, option, refuse } from "../messages.ts";
import { profile } from "../profile.ts";
import type { DaemonHunter, Fight, Fighter, Play } from "../types.ts";
import { healBruises } from "../unarmed/bare-strikes.ts";
import { cannotAct } from "./conditions.ts";
import { hasLostBothEyes } from "./living-with-wounds.ts";
import { type Care, CARES, criticalHarm, woundOf } from "./table.ts";

/** The conditions that end with care (8), and the care of the wounds that cause them. */
const CONDITION_CARE: Record<string, Care> = { unconscious: "firstAid", coma: "surgery", blind: "surgery" };

/** The least care that does something for a wound or a condition, or null when none does. */
export function careNeeded(effect: Effect): Care | null {
  const critical = criticalHarm(effect);
  if (effect.treated && critical?.leaves) return critical.leaves === "scar" ? "surgery" : null;
  return critical?.care ?? woundOf(effect.id)?.care ?? CONDITION_CARE[effect.id] ?? null;
}

/** It has lost a limb, or has a wound that only surgery mends. */
export function isMaimed(fighter: Fighter): boolean {
  return fighter.effects.some(
    (effect) => woundOf(effect.id) && (criticalHarm(effect)?.leaves || careNeeded(effect) === "surgery"),
  );
}

const EFFECT = option.choice("effect", {
  ids: profile.effects.map(({ id }) => id),
  offered({ target }: Draft<DaemonHunter>) {
    const ids = new Set(target?.effects.filter(careNeeded).map(({ id }) => id));
    return [...ids].map((id) => ({ id, label: msg(`Effect.${id}`) }));
  },
});
const PLACE = option.oneOf("place", SIDES, { names: "Side", blank: "Field.eitherSide", more: true });
const SPELL = option.toggle("spell", { mark: "Mark.spell" });

/** The ailment is the effect named; by default, the first that care can help. */
function partiesOf(fight: Fight, declaration: Declaration) {
  const [carer, patient] = [fighterOf(fight, declaration.by), fighterOf(fight, declaration.at[0])];
  const [id, place] = [EFFECT.of(declaration), PLACE.of(declaration)];
  const ailment = patient.effects.find(
    (effect) => careNeeded(effect) && (!id || effect.id === id) && (!place || effect.place === place),
  );
  return { carer, patient, ailment };
}

/** A better kind of care serves for a lesser one, and a spell for any. @returns an index of `CARES`, or −1. */
function bestCare(carer: Fighter, declaration: Declaration): number {
  return CARES.findLastIndex((care) => SPELL.of(declaration) || skillLevel(carer, care) >= 1);
}

/** The conditions that a wound brought end with its care (8). */
function relieve(play: Play, patient: Fighter, ailment: Effect): void {
  const brought = criticalHarm(ailment)?.condition;
  const blinding = ailment.id === "eyeLost" && !hasLostBothEyes(patient);
  const lasting = brought !== "prone" && effectOf(patient, brought ?? "")?.turns === null;
  const condition = blinding ? "blind" : lasting ? brought : undefined;
  if (!condition || !removeEffect(patient, condition)) return;
  play.announce("8", about("Condition.ends", patient, { condition: msg(`Effect.${condition}`) }));
}

export const treat = defineAction<DaemonHunter>({
  id: "treat",
  rule: "7.3",
  group: "care",
  options: [EFFECT, PLACE, SPELL],
  targets: () => ONE_TARGET,
  refusal(fight, declaration) {
    const { carer, patient, ailment } = partiesOf(fight, declaration);
    const needed = ailment && careNeeded(ailment);
    if (!needed) return forbid("nothingToTreat", patient);
    if (has(patient, "dead")) return refuse("targetDead", patient);
    const skilled = bestCare(carer, declaration) >= CARES.indexOf(needed);
    return cannotAct(carer) ?? (skilled ? null : untrained(carer, needed));
  },
  run(play, declaration) {
    const { carer, patient, ailment } = partiesOf(play.fight, declaration);
    if (!ailment) return;
    // When the GM overrides, the care is the least that serves.
    const given = CARES[Math.max(bestCare(carer, declaration), CARES.indexOf(careNeeded(ailment) as Care))];
    const leaves = criticalHarm(ailment)?.leaves;
    const remains = leaves === "scar" && given === "surgery" ? undefined : leaves;
    const wound = msg(`Effect.${ailment.id}`);
    dropHold(play, carer);
    play.open(between(carer === patient ? "Title.treatSelf" : "Title.treat", carer, patient, { wound }));
    play.tell("7.3", msg("Care.given", { care: msg(SPELL.of(declaration) ? "Field.spell" : `Skill.${given}`) }));
    if (remains) ailment.treated = true;
    else removeEffect(patient, ailment.id, ailment.place);
    relieve(play, patient, ailment);
    play.conclude(about(`Care.${remains ?? "healed"}`, patient, { wound }), "neutral");
  },
});

export const RESTORABLE = ["hp", "ac", "firearms"] as const;

const WHAT = option.oneOf("what", RESTORABLE, { names: "Restore.what", initial: "hp" });

export function giveBack(patient: Fighter, what: (typeof RESTORABLE)[number]): void {
  if (what === "hp") {
    patient.pools.hp = patient.sheet.hpMax;
    // This matters at a table that never ends a combat.
    healBruises(patient);
  }
  if (what === "ac") patient.pools.acLost = 0;
  if (what === "firearms") for (const { id } of patient.gear) changeGear(patient, id, { damaged: false, spent: 0 });
  settle(patient);
}

/** They come back when the GM says so (9). */
export const restore = defineAction<DaemonHunter>({
  id: "restore",
  rule: "9",
  group: "care",
  gmOnly: true,
  options: [WHAT],
  targets: () => ONE_TARGET,
  refusal: (fight, declaration) =>
    WHAT.of(declaration) ? null : forbid("nothingToRestore", fighterOf(fight, declaration.at[0])),
  run(play, declaration) {
    const [patient, what] = [fighterOf(play.fight, declaration.at[0]), WHAT.of(declaration)];
    if (what) giveBack(patient, what);
    play.open(about("Title.restore", patient));
    play.conclude(about(`Restore.${what}`, patient), "neutral");
  },
});
