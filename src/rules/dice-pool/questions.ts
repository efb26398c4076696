/** The choices of the fighter who is attacked or hit. Its standing order for defence answers them all. */
import type { Option } from "../engine/field.ts";
import { stateOf } from "../engine/fighter.ts";
import { type MessageValue, named, secret } from "../engine/message.ts";
import type { Answer } from "../engine/question.ts";
import {
  ANSWER_MODIFIER,
  asAnswered,
  type Exchange,
  MODIFIER_OPPOSED,
  REACH_USES,
  sidesOf,
  withModifier,
  withPool,
} from "./exchange.ts";
import { poolLeft, spendPool } from "./fighter.ts";
import { about, msg } from "./messages.ts";
import { bestDefence, bestPool, counterWith, defencesOf, exchangeOdds, FULL, poolOf } from "./odds.ts";
import { secretTn, type Test } from "./rolls.ts";
import type { Play } from "./types.ts";

/** B.3. Asked only of a defender with the longer reach; the attacker chooses in the menu. */
export function askReach(play: Play, exchange: Exchange): string | undefined {
  const { attack, defence } = sidesOf(exchange);
  if (defence.arms.reach <= attack.arms.reach) return undefined;
  return play.ask(() => ({
    id: "reach",
    fighter: exchange.defender.id,
    order: "defence",
    words: about("Question.reach", exchange.defender),
    options: REACH_USES.map((id) => ({ id, label: msg(`Reach.${id}`) })),
    best: () => sidesOf(exchange).reachUse,
    odds: (defenderReach) => exchangeOdds({ ...exchange, defenderReach }),
  })).option;
}

/** B.1 and B.4, in one question: full defence, or how many pool dice to fight back with. */
export function askDefence(play: Play, exchange: Exchange): Required<Answer> {
  const { defender } = exchange;
  return play.ask(() => ({
    id: "defence",
    fighter: defender.id,
    order: "defence",
    words: about("Question.defence", defender, { left: secret(poolLeft(defender), defender) }),
    options: (stateOf(defender) === "up" ? defencesOf(sidesOf(exchange).defence) : [counterWith(0)]).map(defenceOption),
    fields: ANSWER_MODIFIER.fields(MODIFIER_OPPOSED.of(exchange)),
    best: () => bestDefence(exchange),
    odds: (defence, fields) => exchangeOdds(asAnswered(exchange, fields), defence),
  }));
}

function defenceOption(id: string): Option {
  const count = poolOf(id);
  return {
    id,
    label: count > 0 ? msg("Answer.counter", { count }) : msg(id === FULL ? "Order.full" : "Order.counter"),
  };
}

/** Asks how many pool dice go into a dodge or a resistance test, and spends them. @returns the test, as answered. */
export function askPool(
  play: Play,
  id: "dodge" | "resist",
  testOf: () => Test,
  data: Record<string, MessageValue>,
): Test {
  const { by } = testOf();
  const answer = play.ask(() => ({
    id,
    fighter: by.id,
    order: "defence",
    words: msg(`Question.${id}`, { ...data, name: named(by), tn: secretTn(testOf()) }),
    options: Array.from({ length: poolLeft(by) + 1 }, (_, count) => ({
      id: String(count),
      label: count > 0 ? msg("Answer.dice", { count }) : msg("Answer.none"),
    })),
    fields: ANSWER_MODIFIER.fields(),
    best: () => String(bestPool(testOf(), poolLeft(by))),
  }));
  const pool = spendPool(play.fight, by, Number(answer.option));
  return withModifier(withPool(testOf(), pool), ANSWER_MODIFIER.of(answer.fields));
}
