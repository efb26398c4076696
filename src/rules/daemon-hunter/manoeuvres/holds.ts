/** The hold that the throat cut (6.9) and strangling (6.10) share: how it is won, and how it or a pin ends. */
import type { Draft, OptionSpec, Refusal } from "../../engine/action.ts";
import { D100, D20 } from "../../engine/dice.ts";
import { isTracked } from "../../engine/fight.ts";
import { addListed, has, listed, removeEffect, victimOf } from "../../engine/fighter.ts";
import { breakHolds, type Hold } from "../../engine/holds.ts";
import { effectKind } from "../../engine/stored.ts";
import type { Term } from "../../engine/terms.ts";
import { modified } from "../blow/modifiers.ts";
import { skillLevel } from "../fighter/skills.ts";
import { sum } from "../fighter/sums.ts";
import { about, between, option, refuse } from "../messages.ts";
import { chanceToLead } from "../odds/chances.ts";
import { hasUsedBlows, spendBlow, useUpTurn } from "../round/allowances.ts";
import { cannotReach, isEngaged } from "../round/engagement.ts";
import { CONTEST_DICE, opposed, strengthContest } from "../round/strength-contests.ts";
import type { AttackWeapon, DaemonHunter, Fight, Fighter, Pair, Play, Weapon } from "../types.ts";
import { cannotAct, knockDown } from "../wounds/conditions.ts";
import { escapePin } from "./tackle-pin.ts";

export interface Technique {
  id: "cutThroat" | "strangle";
  rule: string;
  /** The contests to win in all: from an opening, and after a stealthy approach. */
  contests: { melee: number; stealth: number };
  fatalBlade: boolean;
}

/** `won` and `needed` count contests. A hold entered by hand has no holder. */
export const HELD = effectKind("held", {
  holder: "by",
  technique: "mode",
  won: "stage",
  needed: "amount",
  wonThisRound: "fresh",
});

export const HOLD_DICE = ["stealth", "notice", ...CONTEST_DICE];

/** What each contest already won costs the victim in the next. */
const WEAKENING = -2;
/** The conditions that are an opening by themselves. */
const HELPLESS = ["pinned", "dazed", "unconscious", "coma"];
const RELEASE_PERCENT = 50;

/** One stage of a hold, as it is declared. */
export interface Stage extends Pair {
  technique: Technique;
  stealthy: boolean;
  /** To the attacker's roll: stealth, or the contest. */
  modifier?: number;
}

/** A knife or claws. */
export function cutsThroats(weapon: Weapon): boolean {
  return weapon.class !== "firearm" && (weapon.form === "knife" || weapon.form === "claws");
}

/** The hold of this kind that is under way between the two. */
export function holdOf({ id }: Technique, { by, target }: { by: Fighter; target: Fighter | undefined }) {
  const held = target && HELD.on(target);
  return held?.holder === by.id && held.technique === id ? held : undefined;
}

/** The option of coming up on an unaware target. It lapses once the hold is taken. */
export function stealthOption(technique: Technique): OptionSpec<Draft<DaemonHunter>, boolean> {
  const shown = (draft: Draft<DaemonHunter>) => !holdOf(technique, draft);
  const stealth = option.toggle("stealth", { shown, mark: "Mark.unaware" });
  return { ...stealth, of: (draft) => stealth.of(draft) && shown(draft) };
}

/** A dodge or a parry gives the defender an opening on the attacker, for this round. */
export function noteOpening({ by, target }: Pair, parriedWith: Weapon | null): void {
  addListed(target.round, "openings", parriedWith ? `${by.id} ${parriedWith.id}` : by.id);
}

/** @param knife the weapon that must not have made the parry. */
function hasOpening({ by, target }: Pair, knife: Weapon | null): boolean {
  const spoilt = knife && `${target.id} ${knife.id}`;
  const serves = (opening: string) =>
    opening === target.id || (opening.startsWith(`${target.id} `) && opening !== spoilt);
  return HELPLESS.some((id) => has(target, id)) || listed(by.round, "openings").some(serves);
}

export function cannotHold(fight: Fight, stage: Stage, knife: Weapon | null): Refusal | null {
  const { by, target, technique, stealthy } = stage;
  const refusal = cannotReach({ fight, by, targets: [target] }) ?? hasUsedBlows(fight, by);
  if (refusal) return refusal;
  const hold = holdOf(technique, stage);
  if (hold) return hold.wonThisRound && isTracked(fight) ? refuse("nextRound", by) : null;
  if (has(target, "held") && HELD.on(target)?.holder !== by.id) return refuse("heldByAnother", target);
  return stealthy || hasOpening(stage, knife) ? null : refuse("noOpening", by);
}

export function stealthTerms(fighter: Fighter, fatalBlade = 0): Term[] {
  return sum(fighter).bonus("agi").skill("stealth").skill("fatalBlade", fatalBlade).lessArmour().for("stealth");
}

export function observationTerms(fighter: Fighter): Term[] {
  return sum(fighter).bonus("int").skill("observation").for("observation");
}

/** The attacker's terms, then the target's: stealth against observation, or a Strength contest. */
function termsOf(stage: Stage): [Term[], Term[]] {
  const { by, target, technique, stealthy, modifier } = stage;
  const fatalBlade = technique.fatalBlade ? skillLevel(by, "fatalBlade") : 0;
  if (stealthy) return [modified(stealthTerms(by, fatalBlade), modifier), observationTerms(target)];
  const weakening = WEAKENING * (holdOf(technique, stage)?.won ?? 0);
  return [
    modified(sum(by).bonus("str").unarmed("grip").skill("fatalBlade", fatalBlade).for("str"), modifier),
    sum(target).bonus("str").plus("weakening", weakening).for("str"),
  ];
}

/** Where the hold stands if this stage succeeds. */
function progressOf(stage: Stage): { won: number; needed: number } {
  const { technique, stealthy } = stage;
  if (stealthy) return { won: 0, needed: technique.contests.stealth };
  const hold = holdOf(technique, stage);
  return { won: (hold?.won ?? 0) + 1, needed: hold?.needed || technique.contests.melee };
}

/** The chance that this stage succeeds, and whether it is the last. */
export function stageOdds(stage: Stage): { chance: number; last: boolean } {
  const { won, needed } = progressOf(stage);
  return { chance: chanceToLead(...termsOf(stage)), last: won >= needed };
}

/** One stage as a turn: it takes all the blows. @returns whether the target is now at the attacker's mercy. */
export function playStage(play: Play, stage: Stage, weapon: AttackWeapon): boolean {
  const { by, target, technique } = stage;
  spendBlow(play.fight, by, target);
  useUpTurn(play.fight, by);
  play.open(between(`Title.${technique.id}`, by, target, { means: weapon.name }));
  return rollStage(play, stage);
}

/** Losing ends the hold and leaves the attacker prone. The row is concluded unless this was the last stage. */
export function rollStage(play: Play, stage: Stage): boolean {
  const { by, target, technique, stealthy } = stage;
  const { won, needed } = progressOf(stage);
  const lead = stealthy ? sneakUp(play, stage) : strengthContest(play, technique.rule, stage, ...termsOf(stage));
  if (HELD.on(target)?.holder === by.id) removeEffect(target, "held");
  if (lead <= 0) {
    knockDown(play, technique.rule, by);
    play.conclude(between(stealthy ? "Hold.noticed" : "Hold.thrownOff", by, target), "defended");
    return false;
  }
  if (won >= needed) return true;
  HELD.put(target, { holder: by.id, technique: technique.id, won, needed, wonThisRound: true });
  play.conclude(between("Hold.holds", by, target, { count: needed - won }), "hit");
  return false;
}

/** @returns the attacker's lead. */
function sneakUp(play: Play, stage: Stage): number {
  const { by, target, technique } = stage;
  const [stealth, notice] = termsOf(stage);
  const { rolls, lead } = opposed(play.roll("stealth", D20, by, stealth), play.roll("notice", D20, target, notice));
  play.tell(technique.rule, about(lead > 0 ? "Hold.unseen" : "Hold.seen", target), ...rolls);
  return lead;
}

/** Each is an effect on the victim that names the other fighter. */
export const GRIPS = ["held", "pinned"] as const;

export function hasGrip(fight: Fight, fighter: Fighter): boolean {
  return GRIPS.some((grip) => victimOf(fight, fighter, grip));
}

/** In a row of its own. */
function endGrip(play: Play, victim: Fighter, grip: (typeof GRIPS)[number], why: "dropped" | "broken" | "lapsed") {
  removeEffect(victim, grip);
  play.open(about(`Grip.${grip}`, victim));
  play.conclude(about(`Grip.${why}`, victim), "neutral");
}

/** A hold ends when the holder does anything else. */
export function dropHold(play: Play, holder: Fighter): void {
  const victim = victimOf(play.fight, holder, "held");
  if (victim) endGrip(play, victim, "held", "dropped");
}

/** Each blow that lands on the holder may end it. This roll alone decides, even if the blow trips the holder. */
export function shakeHold(play: Play, holder: Fighter): void {
  const victim = victimOf(play.fight, holder, "held");
  if (!victim) return;
  const roll = play.roll("release", D100, holder);
  const released = roll.total <= RELEASE_PERCENT;
  if (released) removeEffect(victim, "held");
  else (play.facts.heldOn ??= []).push(holder.id);
  play.announce("6.9", between(released ? "Hold.released" : "Hold.kept", holder, victim), roll);
}

/** At the end of a round: it ends when the holder has let the round go by. */
export function lapseHold(play: Play, victim: Fighter): void {
  const held = HELD.on(victim);
  if (held?.wonThisRound) HELD.update(victim, { wonThisRound: false });
  else if (held?.holder) endGrip(play, victim, "held", "lapsed");
}

function gripOf(id: (typeof GRIPS)[number]): Hold<DaemonHunter> {
  return {
    id,
    fall: "prone",
    lasts(fight, holder, victim) {
      const stood = id === "pinned" && !has(holder, "prone");
      return !stood && !cannotAct(holder) && !has(victim, "dead") && isEngaged(fight, holder, victim);
    },
    tell(play, victim) {
      if (!has(victim, "dead")) endGrip(play, victim, id, "broken");
    },
  };
}

/** Each ends when the two are no longer engaged (9) or the holder is out of action; a pin, also when it stands up. */
export const HOLDS = GRIPS.map(gripOf);

export function loosenGrips(play: Play): void {
  breakHolds(play, HOLDS);
}

/**
 * What comes before any action: a holder lets go, and a pinned fighter must get free.
 * @returns `escaped` when its first blow allows no defence, and `stuck` when its turn is lost.
 */
export function getGoing(play: Play, fighter: Fighter, keepsHold = false): "ready" | "escaped" | "stuck" {
  if (!keepsHold) dropHold(play, fighter);
  if (!has(fighter, "pinned")) return "ready";
  return escapePin(play, fighter) ? "escaped" : "stuck";
}
