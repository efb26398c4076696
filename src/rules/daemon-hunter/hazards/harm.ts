/** 11.1: harm and healing that are no blow. The GM deals them, and an item can carry one. */
import { sumWithoutDice } from "../../engine/account.ts";
import { D20, maximumOf } from "../../engine/dice.ts";
import { has } from "../../engine/fighter.ts";
import { AMOUNT, type Control, diceOf, type Intervention, NAME } from "../../engine/intervention.ts";
import { forEachLiving, NOBODY, rollAmount, titleOf } from "../../engine/many.ts";
import { secret } from "../../engine/message.ts";
import type { Rolled } from "../../engine/play.ts";
import { bleed, BLEEDING, BLEEDS_FROM, DAMAGE_DICE } from "../blow/damage.ts";
import { PIERCE_DICE, shredArmour } from "../blow/pierce.ts";
import { acOf, acTerms } from "../fighter/armour.ts";
import { hurt, settle } from "../fighter/hit-points.ts";
import { loosenGrips } from "../manoeuvres/holds.ts";
import { about, msg, term } from "../messages.ts";
import { lessToughness, toughnessOf } from "../traits/toughness.ts";
import { type DaemonHunter, type Fight, type Fighter, type Harm, type Play, TIMED_CONDITIONS } from "../types.ts";
import { bringCondition } from "../wounds/conditions.ts";
import { judge } from "./check-roll.ts";
import { checkOf, checkTerms, everyCheck, REQUIRED } from "./checks.ts";

export interface Healing {
  amount: string | number;
}

export const PLAIN_HARM: Omit<Harm, "amount"> = {
  endurance: true,
  bleeds: true,
  pierce: false,
  check: "",
  required: REQUIRED.value,
  condition: "",
  turns: 0,
};

export const MAX_TURNS = 1000;
export const HARM_DICE = [...PIERCE_DICE, ...DAMAGE_DICE, "check"];
export const HEALING_DICE = ["healing"];

/** Whose dice they are, when a fighter causes it; and the rule that the card cites. */
interface Origin {
  by?: { id: string };
  rule?: string;
}

/** What is rolled once, for all the victims. */
interface Rolls {
  amount: number;
  pierce: Rolled | undefined;
}

/** Tells the shared dice in the row that is open, and concludes it; then opens a row for each victim. */
export function dealHarm(
  play: Play,
  victims: readonly Fighter[],
  described: Partial<Harm> & Pick<Harm, "amount">,
  { by = NOBODY, rule = "11.1" }: Origin = {},
): void {
  const harm = { ...PLAIN_HARM, ...described };
  const dice = diceOf(harm.amount);
  const pierce = harm.pierce ? play.roll("pierce", D20, by, term("Term.maximum", maximumOf(dice))) : undefined;
  if (pierce) play.tell(rule, msg("Hazard.pierces"), pierce);
  const amount = rollAmount(play, { rule, die: "damage", dice, by });
  if (harm.check)
    play.note(msg("Hazard.halvedBy", { check: checkOf(play.fight, harm.check).name, required: harm.required }));
  forEachLiving(play, victims, (victim) => suffer(play, rule, victim, harm, { amount, pierce }));
  loosenGrips(play);
}

function suffer(play: Play, rule: string, victim: Fighter, harm: Harm, { amount, pierce }: Rolls): void {
  if (pierce && !getsThrough(play, victim, pierce)) return play.conclude(about("Pierce.stopped", victim), "defended");

  const isHalved = harm.check !== "" && passesCheck(play, victim, harm);
  const rolled = isHalved ? Math.floor(amount / 2) : amount;
  const dealt = Math.max(rolled - (harm.endurance ? toughnessOf(victim) : 0), 0);
  if (harm.endurance) play.tell(rule, lessToughness("Hazard.lessEndurance", victim, { rolled, dealt }));
  hurt(play, victim, dealt);
  if (harm.bleeds && dealt >= BLEEDS_FROM) bleed(play, "3.10", "bleed", victim, BLEEDING);
  if (harm.condition && !isHalved) bringCondition(play, rule, victim, harm.condition, harm.turns || null);

  const outcome = about(dealt > 0 ? "Hazard.hurt" : "Hazard.unhurt", victim, { count: dealt });
  play.conclude(outcome, has(victim, "dead") ? "death" : dealt > 0 ? "hit" : "defended");
}

function getsThrough(play: Play, victim: Fighter, pierce: Rolled): boolean {
  const armour = sumWithoutDice(msg("Total.ac"), victim, acTerms(victim), acOf(victim));
  const isThrough = pierce.total > armour.total;
  play.tell("3.7", about(isThrough ? "Pierce.through" : "Pierce.stopped", victim), armour);
  if (pierce.die === 20) shredArmour(play, { id: pierce.by }, victim);
  return isThrough;
}

function passesCheck(play: Play, victim: Fighter, { check, required }: Harm): boolean {
  const rolled = play.roll("check", D20, victim, checkTerms(victim, checkOf(play.fight, check)));
  const passes = judge(play, victim, rolled, required);
  if (passes) play.note(msg("Hazard.halved"));
  return passes;
}

/** Like `dealHarm`, it starts in the row that is open. */
export function giveHealing(play: Play, patients: readonly Fighter[], healing: Healing, { by }: Origin = {}): void {
  const amount = rollAmount(play, { rule: "11.1", die: "healing", dice: diceOf(healing.amount), by });
  forEachLiving(play, patients, (patient) => {
    const [before, wasDown] = [patient.pools.hp, has(patient, "down")];
    patient.pools.hp += amount;
    settle(patient);
    if (wasDown && !has(patient, "down")) play.announce("9", about("Hazard.comesRound", patient));
    // What stops at the maximum tells how much was missing.
    play.conclude(about("Hazard.healed", patient, { amount: secret(patient.pools.hp - before, patient) }), "defended");
  });
}

/** The controls of a harm's description, for the GM's window and for an item's sheet. */
export function harmControls(fight?: Fight): Control[] {
  const label = (id: keyof Harm) => ({ id, label: msg(`Hazard.Field.${id}`) });
  const none = { id: "", label: msg("Hazard.none") };
  const conditions = TIMED_CONDITIONS.map((id) => ({ id, label: msg(`Effect.${id}`) }));
  return [
    AMOUNT,
    { ...label("endurance"), kind: "toggle", value: PLAIN_HARM.endurance },
    { ...label("bleeds"), kind: "toggle", value: PLAIN_HARM.bleeds },
    { ...label("pierce"), kind: "toggle", value: PLAIN_HARM.pierce },
    { ...label("check"), kind: "choice", value: "", options: [none, ...everyCheck(fight)], more: true },
    { ...REQUIRED, needs: "check", more: true },
    { ...label("condition"), kind: "choice", value: "", options: [none, ...conditions], more: true },
    { ...label("turns"), kind: "number", value: 0, min: 0, max: MAX_TURNS, needs: "condition", more: true },
  ];
}

export const harm: Intervention<DaemonHunter, Harm & { name: string }> = {
  id: "harm",
  dice: HARM_DICE,
  controls: (fight) => [...harmControls(fight), { ...NAME, more: true }],
  run(play, { fighters, options }) {
    play.open(titleOf("harm", options.name));
    dealHarm(play, fighters, options);
  },
};

export const heal: Intervention<DaemonHunter, Healing & { name: string }> = {
  id: "heal",
  dice: HEALING_DICE,
  controls: () => [AMOUNT, NAME],
  run(play, { fighters, options }) {
    play.open(titleOf("heal", options.name));
    giveHealing(play, fighters, options);
  },
};
