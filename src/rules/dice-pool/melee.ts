/** One exchange of blows, from the defender's choice to its outcome (B.1, B.4, B.7). */
import { distance } from "../engine/fight.ts";
import { stateOf } from "../engine/fighter.ts";
import type { Hold } from "../engine/holds.ts";
import { named } from "../engine/message.ts";
import { effectKind } from "../engine/stored.ts";
import { MIN_TN } from "./chances.ts";
import { HIT_DICE, land } from "./damage.ts";
import { asAnswered, attackPool, BARRIER, dodgeTest, type Exchange, type Side, sidesOf, withPool } from "./exchange.ts";
import { modifiers, spendPool } from "./fighter.ts";
import { about, between, msg, termsOf } from "./messages.ts";
import { FULL, poolOf } from "./odds.ts";
import { MELEE } from "./profile.ts";
import { askDefence, askPool, askReach } from "./questions.ts";
import { diceIn, rollOpenTest, rollTest, tellTests } from "./rolls.ts";
import type { DicePool, Fighter, Play } from "./types.ts";

const BACKLASH_TN = 6;

/** `tn` is the one to get free. */
export const SNARED = effectKind("snared", { by: "by", tn: "amount" });

/** Ruling: a whip holds while its wielder stays up, on its feet and in the melee. */
export const SNARE: Hold<DicePool> = {
  id: "snared",
  fall: "prone",
  lasts: (fight, by, victim) => stateOf(by) === "up" && (!fight.onMap || distance(fight, by.id, victim.id) <= MELEE),
};

export const EXCHANGE_DICE = ["attack", "defence", "dodge", "whip", ...HIT_DICE];

export function fightExchange(play: Play, begun: Exchange): void {
  const { fight, attacker, defender } = begun;
  const who = { name: named(attacker), target: named(defender) };
  const weapon = begun.arms().name;
  play.open(msg(begun.snare ? "Title.snare" : "Title.attack", { ...who, weapon }));

  const exchange = { ...begun, defenderReach: askReach(play, begun) };
  const { option: chosen, fields } = askDefence(play, exchange);
  const { attack, defence } = sidesOf(asAnswered(exchange, fields));
  const struck = rollTest(play, "attack", withPool(attack, spendPool(fight, attacker, attackPool(exchange, attack))));
  const met = rollTest(play, "defence", withPool(defence, spendPool(fight, defender, poolOf(chosen))));
  const scores = { ...who, attack: struck.score, defence: met.score };
  if (chosen === FULL) tellTests(play, "B.4", msg("Step.fullDefence", scores), struck, met);
  else tellTests(play, "B.1", msg("Step.opposed", scores), struck, met);

  const lead = struck.score - met.score;
  if (lead < 0 && chosen === FULL) return play.conclude(msg("Outcome.blocked", who), "defended");
  if (lead < 0) {
    return land(play, { by: defender, victim: attacker, damage: defence.arms, net: -lead, barrier: 0 }, "countered");
  }
  const net = lead - (chosen === FULL ? dodge(play, defender, lead) : 0);
  if (net < 0) {
    if (attack.arms.kind === "monowhip" && !controlsWhip(play, attacker)) {
      return land(play, { by: attacker, victim: attacker, damage: attack.arms, net: 0, barrier: 0 }, "backlash");
    }
    return play.conclude(msg("Outcome.dodged", who), "defended");
  }
  if (exchange.snare) return ensnare(play, attack, defender, net);
  land(play, { by: attacker, victim: defender, damage: attack.arms, net, barrier: BARRIER.of(exchange) }, "hit");
}

/** @returns the dodge's successes. */
function dodge(play: Play, defender: Fighter, net: number): number {
  const test = askPool(play, "dodge", () => dodgeTest(defender, 0), { needed: net + 1 });
  if (diceIn(test) === 0) return 0;
  const result = rollTest(play, "dodge", test);
  tellTests(play, "B.4", about("Step.dodge", defender, { needed: net + 1 }), result);
  return result.score;
}

function controlsWhip(play: Play, by: Fighter): boolean {
  const tn = [...termsOf({ "Term.base": BACKLASH_TN }), ...modifiers(by)];
  const result = rollTest(play, "whip", { by, dice: termsOf({ "Value.whips": by.sheet.whips }), tn });
  tellTests(play, "B.7", about("Step.backlash", by), result);
  return result.score > 0;
}

/** Ruling: the open test has at least one die. */
function ensnare(play: Play, { by }: Side, victim: Fighter, net: number): void {
  const result = rollOpenTest(play, "snare", { by, dice: termsOf({ "Term.net": Math.max(net, 1) }) });
  const tn = Math.max(MIN_TN, result.score);
  SNARED.put(victim, { by: by.id, tn });
  tellTests(play, "B.7", msg("Step.snare", { tn }), result);
  play.conclude(between("Outcome.snared", by, victim, { tn }), "hit");
}
