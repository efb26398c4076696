/** What each move may do to its target, with the falls, reversals and free attacks that can follow on the same card. */
import { D6, distributionOf, parseDice } from "../engine/dice.ts";
import { clone, fighterOf } from "../engine/fight.ts";
import { answerByOrders, isOpen, type Question } from "../engine/question.ts";
import { sumOf, type Term } from "../engine/terms.ts";
import { AFTER_SWEEP, attackTest, feintBonus, HEAVY_DAMAGE, parryTest, SURE } from "./blow.ts";
import { CHOKE_DEFENCES, chokeTest } from "./choke.ts";
import { acrobaticsTest, defenceQuestion, modifierTerm, OUTFLANKED, stoppingTest } from "./defence.ts";
import { type Amounts, chanceOf, type Fate, harmed, isOver, type Outlook, untouched, when } from "./fates.ts";
import { witsTest } from "./feint.ts";
import { isOut, OFF_BALANCE } from "./fighter.ts";
import { atLeastOne, fallDamage, strengthBonus } from "./harm.ts";
import { lockTest } from "./lock.ts";
import { term } from "./messages.ts";
import { highestFace, probabilityOf, type Test } from "./roll.ts";
import { AFTER_FAILURE, AFTER_THROW, escapeTest, gripTest, reversalQuestion, throwTest } from "./throw.ts";
import type { Blow, Fight, Fighter, Given } from "./types.ts";

const FACE = 1 / 20;

export interface Prospect {
  fight: Fight;
  attacker: Fighter;
  target: Fighter;
  /** The answers that are known in advance, by question. */
  stated: Record<string, string | undefined>;
}

function answer({ fight, stated }: Prospect, question: Question): string {
  const wanted = stated[question.id];
  if (wanted && isOpen(question, wanted)) return wanted;
  return answerByOrders(question, fighterOf(fight, question.fighter)) ?? question.best();
}

const ofD6 = (read: (face: number) => number): Amounts =>
  [...distributionOf(D6)].map(([face, chance]) => [read(face), chance]);

function baseDamage({ fight, attacker, target }: Prospect): Amounts {
  const bonus = strengthBonus(fight, attacker, target);
  const rolls = [...distributionOf(parseDice(fight.settings.baseDamage))];
  return rolls.map(([total, chance]) => [atLeastOne(total + bonus), chance]);
}

/** @param stopping the test that stops a hit, for the target as it then is. */
function struck(prospect: Prospect, fates: Fate[], blow: Blow, stopping: (target: Fighter) => Test | null) {
  const { target } = prospect;
  const steadied = clone(target);
  OFF_BALANCE.clear(steadied);
  const tests = [stopping(target), stopping(steadied)];
  const stops = (fate: Fate) => {
    const test = tests[Number(fate.parried)];
    return test && !isOver(target, fate) ? probabilityOf(test) : 0;
  };
  const extras: Amounts = blow.feinted ? ofD6(feintBonus) : [[0, 1]];
  const bonus = sumOf(blow.bonuses ?? []);
  const land = (hit: Fate[], amounts: Amounts) => {
    const totals = amounts.flatMap(([base, a]) => extras.map(([extra, b]) => [base + extra + bonus, a * b] as const));
    return blow.sweep ? hit : harmed(hit, target, totals, blow.percent);
  };

  const highest = highestFace(attackTest(blow));
  const opposed = when(fates, (highest - SURE) * FACE);
  const tried = tests[0]?.die === "parry" ? { parried: true } : {};
  const unstopped = when(opposed, (fate) => 1 - stops(fate), tried);
  return {
    missed: when(fates, 1 - highest * FACE),
    stopped: when(opposed, stops, tried),
    unstopped: land(unstopped, baseDamage(prospect)),
    sure: [
      ...when(fates, FACE, { knockedOut: true }),
      ...land(when(fates, FACE), [[HEAVY_DAMAGE, 1]]),
      ...land(when(fates, FACE), baseDamage(prospect)),
    ],
  };
}

function afterFreeAttack(prospect: Prospect, fates: Fate[], modifier = 0, bonuses: Term[] = []): Fate[] {
  const { attacker, target } = prospect;
  const isSpared = (fate: Fate) => isOut(attacker) || isOver(target, fate);
  const blow = { attacker, target, modifiers: term("Term.freeAttack", modifier), bonuses };
  const open = fates.filter((fate) => !isSpared(fate));
  return [...fates.filter(isSpared), ...Object.values(struck(prospect, open, blow, parryTest)).flat()];
}

function afterThrow(prospect: Prospect, fates: Fate[]): Fate[] {
  const fallen = harmed(fates, prospect.target, ofD6(fallDamage));
  return AFTER_THROW.reduce((before, modifier) => afterFreeAttack(prospect, before, modifier), fallen);
}

const staysSeized = (victim: Fighter): number => (isOut(victim) ? 1 : 1 - probabilityOf(escapeTest(victim)));

/** B.5: the target has seized the attacker, who takes its revenge if the throw then fails. */
function afterBeingSeized(prospect: Prospect, fates: Fate[]): Fate[] {
  const { attacker, target } = prospect;
  if (isOut(attacker)) return [];
  const opening = when(fates, staysSeized(attacker) * (1 - probabilityOf(gripTest(target))));
  return answer(prospect, reversalQuestion(attacker, target)) === "attack"
    ? afterFreeAttack(prospect, opening, AFTER_FAILURE)
    : afterThrow(prospect, when(opening, probabilityOf(gripTest(attacker))));
}

export function blowOutlook(prospect: Prospect, blow: Blow, given: Given): Outlook {
  const { fight, attacker, target } = prospect;
  const defence = answer(prospect, defenceQuestion(fight, attacker, target, given));
  const play = (before: Fate[], tried: Blow): Outlook => {
    const { missed, stopped, ...hits } = struck(prospect, before, tried, (by) =>
      stoppingTest(fight, by, defence, given),
    );
    const sweep = (fates: Fate[]) =>
      blow.sweep ? afterFreeAttack(prospect, fates, AFTER_SWEEP.modifier, AFTER_SWEEP.bonuses) : fates;
    const opposed =
      defence === "throw"
        ? [...afterFreeAttack(prospect, sweep(hits.unstopped)), ...afterBeingSeized(prospect, stopped)]
        : [...sweep(hits.unstopped), ...stopped];
    return { hit: chanceOf([...hits.sure, ...hits.unstopped]), fates: [...missed, ...sweep(hits.sure), ...opposed] };
  };
  if (defence !== "acrobatics") return play(untouched(target), blow);

  const tumbles = probabilityOf(acrobaticsTest(target, given));
  const clear = play(when(untouched(target), tumbles), { ...blow, modifiers: [...blow.modifiers, ...OUTFLANKED] });
  const fallen = play(harmed(when(untouched(target), 1 - tumbles), target, ofD6(fallDamage)), blow);
  return { hit: clear.hit + fallen.hit, fates: [...clear.fates, ...afterFreeAttack(prospect, fallen.fates)] };
}

function gripChance({ attacker, target }: Prospect, seizing: Test): number {
  return probabilityOf(seizing) * probabilityOf(gripTest(attacker)) * staysSeized(target);
}

export function lockOutlook(prospect: Prospect, given: Given): Outlook {
  const { attacker, target } = prospect;
  const hit = gripChance(prospect, lockTest(attacker, given));
  return { hit, fates: harmed(when(untouched(target), hit), target, baseDamage(prospect)) };
}

export function throwOutlook(prospect: Prospect, given: Given): Outlook {
  const hit = gripChance(prospect, throwTest(prospect.attacker, given));
  return { hit, fates: afterThrow(prospect, when(untouched(prospect.target), hit)) };
}

export function chokeOutlook(prospect: Prospect, given: Given): Outlook {
  const { fight, attacker, target } = prospect;
  const parries = answer(prospect, defenceQuestion(fight, attacker, target, given, CHOKE_DEFENCES)) === "parry";
  const unparried = parries ? 1 - probabilityOf(parryTest(target, modifierTerm(given.defenceModifier))) : 1;
  return { hit: probabilityOf(chokeTest(attacker, given)) * unparried, fates: [] };
}

/** B.1. It succeeds when the move that follows does, whether or not the target is fooled. */
export function feintOutlook({ attacker, target }: Prospect, seen: Outlook, fooled: Outlook): Outlook {
  const made = probabilityOf(witsTest("feint", attacker));
  const read = isOut(target) ? 0 : probabilityOf(witsTest("feintOpposed", target));
  const [ifSeen, ifFooled] = [made * read, made * (1 - read)];
  return {
    hit: ifSeen * seen.hit + ifFooled * fooled.hit,
    fates: [...when(seen.fates, ifSeen), ...when(fooled.fates, ifFooled)],
  };
}
