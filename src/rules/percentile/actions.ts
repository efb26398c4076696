import {
  type Action,
  type Declaration,
  defineAction,
  type Draft,
  NO_TARGET,
  ONE_TARGET,
  waivable,
} from "../engine/action.ts";
import { fighterOf } from "../engine/fight.ts";
import { has, removeEffect } from "../engine/fighter.ts";
import { type Message, named } from "../engine/message.ts";
import { whyNotCloseIn } from "../engine/reach.ts";
import { attack, attackOdds, MODIFIER_RANGE } from "./attack.ts";
import { hasSpent, isReeling, spend, weaponsInHand, whyHelpless } from "./fighter.ts";
import { DAMAGE_DICE, STUN_DICE } from "./harm.ts";
import { free, HOLD_DICE, holds } from "./hold.ts";
import { about, forbid, msg, option } from "./messages.ts";
import type { Attempt, Fight, Fighter, Move, Percentile, Weapon } from "./types.ts";

export function whyNoAction(fight: Fight, fighter: Fighter): Message | undefined {
  const spent = hasSpent(fight, fighter, "action");
  return whyHelpless(fighter) ?? (spent ? about("Refusal.acted", fighter) : undefined);
}

export function whyNoAttack(fight: Fight, fighter: Fighter): Message | undefined {
  const reeling = isReeling(fighter);
  return whyNoAction(fight, fighter) ?? (reeling ? about("Refusal.stunned", fighter) : undefined);
}

const WITH = option.choice("with", {
  offered: ({ by }: Draft<Percentile>) =>
    weaponsInHand(by).map(({ id, name, damage }) => ({ id, label: msg("Field.weapon", { name, damage }) })),
});

const MODIFIER = option.number("modifier", { ...MODIFIER_RANGE, more: true });
const DEFENCE_MODIFIER = option.number("defenceModifier", { ...MODIFIER_RANGE, more: true });

const DICE: Record<Move, readonly string[]> = { attack: DAMAGE_DICE, hold: HOLD_DICE, throw: STUN_DICE };

function chosenWeapon(fighter: Fighter, declaration: Declaration): Weapon | undefined {
  const wanted = WITH.of(declaration);
  return weaponsInHand(fighter).find(({ id }) => !wanted || id === wanted);
}

function attemptOf(fight: Fight, move: Move, declaration: Declaration): Attempt {
  const attacker = fighterOf(fight, declaration.by);
  const weapon = move === "attack" ? chosenWeapon(attacker, declaration) : undefined;
  const [modifier, defenceModifier] = [MODIFIER.of(declaration), DEFENCE_MODIFIER.of(declaration)];
  return { move, attacker, target: fighterOf(fight, declaration.at[0]), weapon, modifier, defenceModifier };
}

function attackAction(move: Move, rule: string): Action<Percentile> {
  return defineAction({
    id: move,
    rule,
    group: "attack",
    targets: () => ONE_TARGET,
    options: [...(move === "attack" ? [WITH] : []), MODIFIER, DEFENCE_MODIFIER],
    dice: ["attack", "parry", ...DICE[move]],
    refusal(fight, declaration) {
      const fighter = fighterOf(fight, declaration.by);
      if (move === "attack" && WITH.of(declaration) && !chosenWeapon(fighter, declaration)) {
        return forbid("notInHand", fighter);
      }
      const { target, weapon } = attemptOf(fight, move, declaration);
      const unreachable = weapon?.ranged ? undefined : whyNotCloseIn(fight, fighter, target, has(fighter, "held"));
      return waivable(whyNoAttack(fight, fighter) ?? unreachable);
    },
    run: (play, declaration) => attack(play, attemptOf(play.fight, move, declaration)),
    odds: (fight, declaration, defence) => attackOdds(fight, attemptOf(fight, move, declaration), defence),
  });
}

const release = defineAction<Percentile>({
  id: "release",
  rule: "7",
  group: "attack",
  targets: () => ONE_TARGET,
  refusal(fight, { by, at }) {
    const [holder, victim] = [fighterOf(fight, by), fighterOf(fight, at[0])];
    if (holds(holder, victim)) return null;
    return forbid("notHolding", holder, { target: named(victim) });
  },
  run(play, { by, at }) {
    const victim = fighterOf(play.fight, at[0]);
    const names = { name: named({ id: by }), target: named(victim) };
    free(victim);
    play.open(msg("Title.release", names));
    play.conclude(msg("Note.released", names), "neutral");
  },
});

const stand = defineAction<Percentile>({
  id: "stand",
  rule: "8",
  group: "self",
  targets: () => NO_TARGET,
  refusal(fight, { by }) {
    const fighter = fighterOf(fight, by);
    if (!has(fighter, "prone")) return forbid("notProne", fighter);
    return waivable(whyNoAction(fight, fighter));
  },
  run(play, { by }) {
    const fighter = fighterOf(play.fight, by);
    spend(play.fight, fighter, "action");
    removeEffect(fighter, "prone");
    play.open(about("Title.stand", fighter));
    play.conclude(about("Outcome.stood", fighter), "neutral");
  },
});

export const actions = [
  attackAction("attack", "2"),
  attackAction("hold", "6"),
  attackAction("throw", "8"),
  release,
  stand,
];
