/** B.4. */
import { putEffect } from "../engine/fighter.ts";
import { named } from "../engine/message.ts";
import type { Term } from "../engine/terms.ts";
import { parries, parryTest } from "./blow.ts";
import { asAnswered, defenceQuestion, modifierTerm } from "./defence.ts";
import { CHOKED, score, spend } from "./fighter.ts";
import { free, knockOut, strengthLead, strengthTerm } from "./harm.ts";
import { breakFree, force, type Grapple, type Hold, stayHeld, takeHold } from "./hold.ts";
import { about, between, msg, term } from "./messages.ts";
import { passes, type Test } from "./roll.ts";
import { gripTest, seizeTest } from "./throw.ts";
import type { Fighter, Given, Play } from "./types.ts";

const SEIZE = 6;
const STRUGGLE = 2;
const SLEEP = 11;

export const CHOKE_DICE = ["seize", "parry"];
export const CHOKE_DEFENCES = ["parry", "none"];

export function chokeTest(holder: Fighter, given: Given): Test {
  return seizeTest(holder, [...term("Action.choke", SEIZE), ...given.modifiers]);
}

export function choke(play: Play, holder: Fighter, victim: Fighter, given: Given): void {
  const names = { name: named(holder), target: named(victim) };
  play.open(msg("Title.choke", names));
  if (!passes(play, "B.4", chokeTest(holder, given))) {
    return play.conclude(msg("Outcome.notSeized", names), "miss");
  }
  const answer = play.ask(() => defenceQuestion(play.fight, holder, victim, given, CHOKE_DEFENCES));
  if (answer.option === "parry") {
    spend(play.fight, victim, "parry");
    const test = parryTest(victim, modifierTerm(asAnswered(given, answer.fields).defenceModifier));
    if (parries(play, "B.4", test)) return play.conclude(msg("Outcome.stopped", names), "defended");
  }
  takeHold(play, "choked", { holder, victim });
  play.conclude(msg("Outcome.choked", names), "hit");
}

function resist(play: Play, grapple: Grapple): boolean {
  const { holder, victim } = grapple;
  const lead = strengthLead(holder, victim);
  const strain = (die: string, by: Fighter, modifiers: Term[]): boolean =>
    passes(play, "B.4", { die, by, value: score(by, "strength"), modifiers });

  const squeezes = strain("squeeze", holder, strengthTerm(-lead, victim));
  const strains = strain("strain", victim, [
    ...term("Action.choke", STRUGGLE),
    ...term("Term.weakened", CHOKED.on(victim)?.assaultsHurt ?? 0),
    ...strengthTerm(lead, holder),
  ]);
  if (squeezes === strains) stayHeld(play, grapple);
  else if (strains) breakFree(play, victim);
  return squeezes && !strains;
}

function breakNeck(play: Play, grapple: Grapple): void {
  const { holder, victim } = grapple;
  if (!passes(play, "B.4", { ...gripTest(holder), die: "snap" })) return stayHeld(play, grapple);
  if (!play.mayKill(victim)) return fallAsleep(play, grapple);
  free(victim);
  putEffect(victim, "dead");
  play.conclude(between("Outcome.neckBroken", holder, victim), "death");
}

function putToSleep(play: Play, grapple: Grapple): void {
  const { holder } = grapple;
  const test = { die: "sleep", by: holder, value: score(holder, "unarmed"), modifiers: term("Option.sleep", SLEEP) };
  (passes(play, "B.4", test) ? fallAsleep : stayHeld)(play, grapple);
}

function fallAsleep(play: Play, { victim }: Grapple): void {
  free(victim);
  knockOut(play, victim);
  play.conclude(about("Outcome.asleep", victim), "critical");
}

export const CHOKE: Hold = {
  rule: "B.4",
  dice: ["squeeze", "strain", "damage", "snap", "sleep"],
  resist,
  presses: {
    force: (play, grapple) => force(play, "B.4", grapple, strengthLead(grapple.holder, grapple.victim)),
    breakNeck,
    sleep: putToSleep,
  },
};
