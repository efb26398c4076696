/** 3.2, 3.3: the defences open to a target, its choice among them, and its roll. */
import { D20 } from "../../engine/dice.ts";
import type { FieldValues, Option } from "../../engine/field.ts";
import { isTracked } from "../../engine/fight.ts";
import { type Message, secret } from "../../engine/message.ts";
import type { Odds } from "../../engine/odds.ts";
import type { Rolled } from "../../engine/play.ts";
import { isOpen, type Question } from "../../engine/question.ts";
import { addTerm, sumOf, type Term } from "../../engine/terms.ts";
import { inHand, isNatural, wielded } from "../fighter/hands.ts";
import { sum } from "../fighter/sums.ts";
import { cutsThroats } from "../manoeuvres/holds.ts";
import { isTooBulky } from "../manoeuvres/tackle-pin.ts";
import { about, between, cited, keyOf, msg } from "../messages.ts";
import { left, spend } from "../round/allowances.ts";
import { defendsWithoutBonuses, withoutBonuses } from "../round/shooting-while-engaged.ts";
import {
  DEFENCE_KINDS,
  type DefenceKind,
  type Fight,
  type Fighter,
  type Limb,
  type Play,
  type Weapon,
} from "../types.ts";
import { guardOf, steelAgainstFlesh, withGuard } from "../unarmed/bare-strikes.ts";
import { wearFirearm } from "../unarmed/butt-strikes.ts";
import { barToDefence, commitTo, rouse } from "../wounds/conditions.ts";
import type { Attack } from "./attack.ts";
import { ANSWER_MODIFIER } from "./modifiers.ts";
import { isWonByNatural, leadOf } from "./natural-rolls.ts";

export interface Defence {
  /** `parry`, `dodge`, or `parry:` and what else it parries with. */
  id: string;
  kind: DefenceKind;
  /** What parries; null for a dodge. */
  using: Weapon | Limb | null;
  terms: readonly Term[];
  /** The situational one, for a roll that takes the defence's place (6.4). */
  modifier: number;
}

/** What each defence, or none, is worth against one attack. */
export interface DefenceOdds {
  /** The best defence is the one whose figure is lowest. */
  risks(defences: readonly (Defence | null)[]): number[];
  odds(defence: Defence | null): Odds;
}

/** The attack roll, once it has met the defence. */
export interface Clash {
  /** With the guard's AC of 4.1, when that counts. */
  attack: Rolled;
  defence: Defence | null;
  defenceTotal: number;
  /** The attacker's lead, natural 20s included. */
  lead: number;
}

/** 3.3: against no defence, the defence total counts as this. */
export const UNDEFENDED_TOTAL = 10;

const NONE = "none";
const ALLOWANCE_OF = { parry: "parries", dodge: "dodges" } as const;
const ROUNDING = 1e-9;

export function parryTerms(fighter: Fighter, using: Weapon | Limb): Term[] {
  const parry = sum(fighter).bonus("str").bonus("end").skill("parry");
  if (typeof using !== "string") return parry.plus("weapon", using.modifiers.parry).for("parry", using.hands);
  return parry.plus("guard", guardOf(fighter, using)).gain("unarmed", "guard").for("parry");
}

export function dodgeTerms(fighter: Fighter): Term[] {
  const dodge = sum(fighter).bonus("agi").bonus("spd").skill("dodge").lessArmour();
  if (inHand(fighter).length === 0) dodge.gain("unarmed", "guard");
  return dodge.for("dodge");
}

export function parryingWeapon(defence: Defence | null): Weapon | null {
  return defence && typeof defence.using !== "string" ? defence.using : null;
}

function defenceOf(attack: Attack, id: string, using: Weapon | Limb | null): Defence {
  const { target, weapon, defenceBonus, defenceModifier: modifier } = attack;
  const terms = using ? parryTerms(target, using) : dodgeTerms(target);
  if (using) terms.push(...steelAgainstFlesh(weapon, using));
  addTerm(terms, keyOf("Term.slowRun"), defenceBonus);
  addTerm(terms, keyOf("Term.modifier"), modifier);
  const kind = using ? "parry" : "dodge";
  return { id, kind, using, modifier, terms: defendsWithoutBonuses(target) ? withoutBonuses(terms) : terms };
}

/** The first weapon or the hands, then whatever else would give another result or keep a knife free for 6.9. */
function parriesAgainst(fight: Fight, attack: Attack): Defence[] {
  const { target } = attack;
  const [first, ...others] = wielded(target).filter((weapon) => !isTooBulky(fight, target, weapon));
  const second = others.find((weapon) => !isNatural(weapon)) ?? others[0];
  const usual = defenceOf(attack, "parry", first ?? "fist");
  if (first && second) {
    const other = defenceOf(attack, "parry:second", second);
    const differs = sumOf(other.terms) !== sumOf(usual.terms) || first.class !== second.class;
    return differs || cutsThroats(first) ? [usual, other] : [usual];
  }
  if (first && !cutsThroats(first)) return [usual];
  const leg = guardOf(target, "knee") > guardOf(target, "foot") ? "knee" : "foot";
  const isOffered = first || guardOf(target, leg) > guardOf(target, "fist");
  return isOffered ? [usual, defenceOf(attack, `parry:${leg}`, leg)] : [usual];
}

/** What a target can do against an attack: its question's options, refused or not, and the defences that are open. */
interface Prospects {
  options: Option[];
  open: Defence[];
}

function whyNot({ target, unopposed, defences }: Attack, kind: DefenceKind, remaining?: number): Message | undefined {
  const bar = barToDefence(target);
  if (bar) return about("Refusal.cannotDefend", target, { condition: msg(`Effect.${bar}`) });
  if (unopposed) return msg("Refusal.unopposed");
  if (!defences.includes(kind)) return msg(kind === "parry" ? "Refusal.onlyDodged" : "Refusal.onlyParried");
  return remaining === 0 ? msg(kind === "parry" ? "Refusal.noParry" : "Refusal.noDodge") : undefined;
}

function prospectsOf(fight: Fight, attack: Attack): Prospects {
  const { options, open }: Prospects = { options: [], open: [] };
  for (const kind of DEFENCE_KINDS) {
    const remaining = isTracked(fight) ? left(fight, attack.target, ALLOWANCE_OF[kind]) : undefined;
    const refusal = whyNot(attack, kind, remaining);
    if (refusal) {
      options.push({ id: kind, label: msg(`Defence.${kind}`), refusal, left: remaining });
      continue;
    }
    for (const defence of kind === "parry" ? parriesAgainst(fight, attack) : [defenceOf(attack, kind, null)]) {
      open.push(defence);
      options.push({ id: defence.id, label: labelOf(defence), left: remaining });
    }
  }
  options.push({ id: NONE, label: msg("Defence.none") });
  return { options, open };
}

function picked(open: Defence[], id: string): Defence | null {
  return open.find((defence) => defence.id === id) ?? null;
}

/** The defence picked, with the modifier that came with the answer. */
function answered(attack: Attack, open: Defence[], id: string, fields?: FieldValues): Defence | null {
  const defence = picked(open, id);
  if (!defence || !fields) return defence;
  if (ANSWER_MODIFIER.of(fields) === defence.modifier) return defence;
  return defenceOf({ ...attack, defenceModifier: ANSWER_MODIFIER.of(fields) }, id, defence.using);
}

/** No defence at all is best only when it is strictly so: a hopeless dodge can add damage (3.5). */
function safest(open: Defence[], worth: DefenceOdds): Defence | null {
  if (open.length === 0) return null;
  const risks = worth.risks([...open, null]);
  const undefended = risks.pop() ?? 0;
  const least = risks.reduce((lowest, risk) => Math.min(lowest, risk));
  return undefended < least - ROUNDING ? null : (open[risks.indexOf(least)] ?? null);
}

function labelOf({ id, kind, using }: Defence): Message {
  if (id === kind || !using) return msg(`Defence.${kind}`);
  return msg("Defence.parryWith", { means: typeof using === "string" ? msg(`With.${using}`) : cited(using) });
}

function questionOf(attack: Attack, { options, open }: Prospects, worth: DefenceOdds): Question {
  const { by, target } = attack;
  return {
    id: "defence",
    fighter: target.id,
    words: between("Defence.question", by, target),
    options,
    fields: ANSWER_MODIFIER.fields(attack.defenceModifier),
    order: "defence",
    best: () => safest(open, worth)?.id ?? NONE,
    odds: (id, fields) => (isOpen({ options }, id) ? worth.odds(answered(attack, open, id, fields)) : undefined),
  };
}

/** Asks the target, and spends what it picks. @returns null for no defence. */
export function chooseDefence(play: Play, attack: Attack, worth: DefenceOdds): Defence | null {
  const { fight } = play;
  const { target } = attack;
  let prospects: Prospects = { options: [], open: [] };
  const answer = play.ask(() => questionOf(attack, (prospects = prospectsOf(fight, attack)), worth));
  const defence = answered(attack, prospects.open, answer.option, answer.fields);
  if (defence) {
    spend(fight, target, ALLOWANCE_OF[defence.kind]);
    commitTo(fight, target, "defend");
    if (defendsWithoutBonuses(target)) play.tell("2.5", about("Defence.withoutBonuses", target));
  }
  rouse(play, target);
  return defence;
}

/**
 * The odds against the defence named, which counts as none when it cannot be made. With no name, the target follows its
 * standing order if it can, and else takes the safest.
 */
export function oddsAgainst(fight: Fight, attack: Attack, worth: DefenceOdds, id?: string): Odds {
  const { open } = prospectsOf(fight, attack);
  const order = attack.target.orders.defence;
  if (id !== undefined || order === NONE) return worth.odds(picked(open, id ?? order));
  return worth.odds(picked(open, order) ?? safest(open, worth));
}

export const DEFENCE_DICE = ["defence", "breakageOpposed"];

export function rollDefence(play: Play, attack: Attack, roll: Rolled, defence: Defence | null): Clash {
  const { by, target } = attack;
  if (!defence) {
    play.tell("3.3", about("Clash.undefended", target), roll);
    return { attack: roll, defence, defenceTotal: UNDEFENDED_TOTAL, lead: Infinity };
  }
  const met = defence.kind === "parry" ? withGuard(roll, attack.guard) : roll;
  const answer = play.roll("defence", D20, target, defence.terms);
  const lead = leadOf(met.die, answer.die, met.total - answer.total);
  const natural = isWonByNatural(met.die, answer.die);
  const key = natural ? "Clash.natural" : lead === 0 ? "Clash.level" : "Clash.ahead";
  const said = about(key, lead > 0 ? by : target, { lead: secret(Math.abs(lead), by, target) });
  play.tell(natural ? "3.4" : "3.2", said, met, { ...answer, name: defence.kind });
  wearFirearm(play, "breakageOpposed", target, parryingWeapon(defence), answer.die === 1);
  return { attack: met, defence, defenceTotal: answer.total, lead };
}
