/** The smallest ruleset that uses the whole seam: a d6 for damage, halved by a block. Its odds can be worked out by hand. */
import * as v from "valibot";
import { defineAction } from "../../../../src/rules/engine/action.ts";
import { D6, dice } from "../../../../src/rules/engine/dice.ts";
import { distance, fighterOf } from "../../../../src/rules/engine/fight.ts";
import { addCount, count, has, putEffect, removeEffect, stateOf } from "../../../../src/rules/engine/fighter.ts";
import { msg } from "../../../../src/rules/engine/message.ts";
import { optionsNamedBy } from "../../../../src/rules/engine/options.ts";

const REACH = 2;
/** Each takes its value off the damage: the first is the attacker's option, the second goes with the defence. */
const FEEBLE = optionsNamedBy(msg).number("feeble", { min: 0, max: 3 });
const BRACE = { id: "brace", label: msg("Toy.brace"), kind: "number", value: 0, min: 0, max: 2 };

function settle(fighter) {
  fighter.pools.hp = Math.min(Math.max(fighter.pools.hp, 0), fighter.sheet.hpMax);
  if (fighter.pools.hp === 0) putEffect(fighter, "down");
  else removeEffect(fighter, "down");
}

const hit = defineAction({
  id: "hit",
  rule: "1",
  group: "attack",
  options: [FEEBLE],
  dice: ["attack"],
  targets: () => ({ min: 1, max: 1 }),
  refusal(fight, { by, at }) {
    if (distance(fight, by, at[0]) > REACH) return { reason: msg("Toy.far") };
    return count(fighterOf(fight, by).round, "blows") >= 1 ? { reason: msg("Toy.spent") } : null;
  },
  run(play, declaration) {
    const { by, at } = declaration;
    const [attacker, target] = [by, at[0]].map((id) => fighterOf(play.fight, id));
    addCount(attacker.round, "blows");
    const { total } = play.roll("attack", dice(attacker.sheet.dice, 6), attacker);
    const answer = play.ask(() => ({
      id: "defence",
      fighter: target.id,
      order: "defence",
      words: msg("Toy.defend"),
      options: [
        { id: "block", label: msg("Toy.block"), refusal: target.sheet.shield ? undefined : msg("Toy.noShield") },
        { id: "none", label: msg("Toy.none") },
      ],
      fields: [BRACE],
      best: () => "block",
    }));
    const damage = answer.option === "block" ? Math.floor(total / 2) : total;
    target.pools.hp -= Math.max(damage - answer.fields.brace - FEEBLE.of(declaration), 0);
    settle(target);
    if (total === 6 && play.fight.settings.pushes) play.move(target, "away", attacker, 3);
  },
  odds: (_fight, _declaration, defence) =>
    defence === "block"
      ? { hit: 1, harmed: 5 / 6, meanLoss: 1.5, out: 0 }
      : { hit: 1, harmed: 1, meanLoss: 3.5, out: 0 },
});

export const toy = {
  profile: {
    id: "toy",
    pools: [{ id: "hp", initial: 10, max: 10 }],
    effects: [{ id: "dead" }, { id: "down", derived: true }, { id: "lame" }],
    settings: [{ id: "pushes", kind: "toggle", initial: false }],
  },
  actions: [hit],
  initiative: (play, fighter) => fighter.sheet.speed || play.roll("initiative", D6, fighter).total,
  rollsEachRound: () => true,
  startTurn(_play, fighter) {
    addCount(fighter.combat, "turns");
    delete fighter.round.blows;
  },
  endRound() {},
  endFight() {},
  settle,
  tactic: {
    isSpent: (_fight, fighter) => count(fighter.round, "blows") > 0,
    prepare: () => undefined,
    attack: (situation, enemy) => (situation.metresTo(enemy) > REACH ? undefined : situation.declare("hit", [enemy])),
    isWithinReach: (fight, fighter, enemy) => distance(fight, fighter.id, enemy.id) <= REACH,
    stride: () => Infinity,
    payForWalk: (_fight, fighter) => addCount(fighter.round, "blows"),
  },
  isBeaten: () => false,
  isMaimed: (fighter) => has(fighter, "lame"),
};

export function toyFighter(id, { hp = 10, dice = 1, speed = 0, shield = false, ...rest } = {}) {
  return {
    id,
    side: id,
    player: false,
    orders: { defence: "best", counters: "decline" },
    sheet: { hpMax: hp, dice, speed, shield },
    pools: { hp },
    effects: [],
    gear: [],
    round: {},
    combat: {},
    ...rest,
  };
}

export function toyFight(...fighters) {
  return {
    round: 1,
    settings: { pushes: false },
    fighters,
    distances: {},
    cornered: {},
    cutOff: {},
    confirmDeaths: false,
  };
}

export const toyFormat = {
  ruleset: toy,
  fighterSchema: v.strictObject({
    hp: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 10),
    dice: v.optional(v.number(), 1),
    shield: v.optional(v.boolean(), false),
  }),
  stepSchema: v.strictObject({ defence: v.optional(v.picklist(["block", "none"]), "none") }),
  fighter: toyFighter,
  answer: (_question, step) => step.defence,
  fighterResult: (fighter) => ({
    state: stateOf(fighter),
    hp: fighter.pools.hp,
    turns: count(fighter.combat, "turns"),
  }),
  stepResult: (play) => ({ pushed: play.moves.map(({ who }) => who) }),
};

export const hitTask = (by, target) => ({ kind: "action", declaration: { by, do: "hit", at: [target], options: {} } });
