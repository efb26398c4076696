/** The melee attack and the whip's snare, as actions. */
import {
  type Declaration,
  defineAction,
  type Draft,
  ONE_TARGET,
  type OptionSpec,
  type Refusal,
} from "../engine/action.ts";
import type { Option } from "../engine/field.ts";
import { distance, fighterOf, findFighter } from "../engine/fight.ts";
import { stateOf } from "../engine/fighter.ts";
import { secret } from "../engine/message.ts";
import { type Arms, armsOf, HANDS, inHand, isWhip, KICK, NO_SECOND, secondsOf } from "./arms.ts";
import { CIRCUMSTANCES, type Exchange, REACH_USES, type Sides, sidesOf } from "./exchange.ts";
import { poolLeft } from "./fighter.ts";
import { EXCHANGE_DICE, fightExchange } from "./melee.ts";
import { about, forbid, msg, option, refuse } from "./messages.ts";
import { MELEE } from "./profile.ts";
import { exchangeOdds } from "./odds.ts";
import { cannotAct, takePass } from "./pass.ts";
import type { DicePool, Fight, Fighter, Play, Weapon } from "./types.ts";

/** The sixth attack of an action is already at +10. */
const MAX_ATTACKS = 6;
const MAX_POOL = 1000;

type Attacking = Draft<DicePool>;

const isSnare = (declared: Declaration) => declared.do === "snare";
const weaponOption = ({ id, name }: Weapon): Option => ({ id, label: msg("Arms.item", { name }) });
const armsOption = (id: string): Option => ({ id, label: msg(`Arms.${id}`) });

const WITH = option.choice("with", {
  offered({ by, declaration }: Attacking) {
    if (isSnare(declaration)) return inHand(by).filter(isWhip).map(weaponOption);
    return [...inHand(by).map(weaponOption), ...(by.sheet.troll ? [HANDS, KICK] : [HANDS]).map(armsOption)];
  },
  initial: ({ by, declaration }) => attackArms(by, declaration).id,
});

const SECOND = option.choice("second", {
  offered({ by, declaration }: Attacking) {
    const seconds = secondsOf(by, attackArms(by, declaration).id).map(weaponOption);
    return seconds.length > 0 ? [armsOption(NO_SECOND), ...seconds] : [];
  },
  initial: ({ by, declaration }) => attackArms(by, declaration).secondId,
});

/** Each attack of an action has its own pool dice: `pool`, `pool2`, `pool3`… */
function poolOption(index: number): OptionSpec<Attacking, number, Declaration> {
  const id = index === 0 ? "pool" : `pool${index + 1}`;
  return {
    ...option.number(id, { min: 0, max: MAX_POOL }),
    fields({ by, declaration }) {
      const attacks = Math.max(1, declaration.at.length);
      if (index >= attacks) return [];
      const max = Math.min(attackArms(by, declaration).poolCap, poolLeft(by));
      const label = attacks > 1 ? msg("Field.poolOf", { attack: index + 1, max }) : msg("Field.pool", { max });
      return [{ id, kind: "number", label, value: 0, min: 0, max }];
    },
  };
}

const POOLS = Array.from({ length: MAX_ATTACKS }, (_, index) => poolOption(index));

/** B.3. It is offered only when the attacker outreaches one of its targets. */
const REACH = option.choice("reach", {
  ids: REACH_USES,
  offered: (draft: Attacking) =>
    outreaching(draft) ? REACH_USES.map((id) => ({ id, label: msg(`Reach.${id}`) })) : [],
  initial: (draft) => outreaching(draft)?.reachUse ?? "",
});

function outreaching({ fight, declaration }: Attacking): Sides | undefined {
  return declaration.at
    .flatMap((target, index) => (findFighter(fight, target) ? sidesOf(exchangeOf(fight, declaration, index)) : []))
    .find((sides) => sides.attack.arms.reach > sides.defence.arms.reach);
}

function attackArms(attacker: Fighter, declared: Declaration): Arms {
  const primary = WITH.of(declared) ?? (isSnare(declared) ? inHand(attacker).find(isWhip)?.id : undefined);
  return armsOf(attacker, primary, SECOND.of(declared));
}

export function exchangeOf(fight: Fight, declared: Declaration, index: number): Exchange {
  const attacker = fighterOf(fight, declared.by);
  return {
    fight,
    attacker,
    defender: fighterOf(fight, declared.at[index]),
    options: declared.options,
    arms: () => attackArms(attacker, declared),
    pool: POOLS[index]?.of(declared) ?? 0,
    attackerReach: REACH.of(declared),
    index,
    snare: isSnare(declared),
  };
}

function refusal(fight: Fight, declared: Declaration): Refusal | null {
  const { at } = declared;
  const by = fighterOf(fight, declared.by);
  const arms = attackArms(by, declared);
  if (isSnare(declared) && !isWhip(arms)) return forbid("noWhip", by);
  if ((WITH.of(declared) ?? arms.id) !== arms.id) return forbid("notInHand", by);

  const pools = POOLS.slice(0, at.length).map((pool) => pool.of(declared));
  if (pools.some((pool) => pool > arms.poolCap)) {
    return arms.clumsy ? refuse("clumsy", by) : refuse("poolCap", by, { max: secret(arms.poolCap, by) });
  }
  if (pools.reduce((total, pool) => total + pool, 0) > poolLeft(by)) {
    return refuse("poolLeft", by, { left: secret(poolLeft(by), by) });
  }
  const isFar = at.some((target) => distance(fight, by.id, target) > MELEE);
  return cannotAct(fight, by) ?? (isFar ? refuse("outOfReach", by, { metres: MELEE }) : null);
}

/** An attack is lost when a defender has put the attacker out of the fight, or a push has parted the two. */
function run(play: Play, declared: Declaration): void {
  const by = fighterOf(play.fight, declared.by);
  takePass(play.fight, by);
  // A target that was never in reach has been allowed by the GM.
  const inReach = new Set(declared.at.filter((target) => distance(play.fight, by.id, target) <= MELEE));
  for (const index of declared.at.keys()) {
    if (index > 0 && stateOf(by) !== "up") break;
    const exchange = exchangeOf(play.fight, declared, index);
    const { defender } = exchange;
    if (index > 0 && stateOf(defender) === "dead") continue;
    if (index > 0 && inReach.has(defender.id) && play.measure(by, defender) > MELEE) {
      play.announce("B.2", about("Step.outOfReach", defender, { attack: index + 1 }));
    } else fightExchange(play, exchange);
  }
}

const odds = (fight: Fight, declared: Declaration, defence?: string) =>
  exchangeOdds(exchangeOf(fight, declared, 0), defence);

export const attack = defineAction<DicePool>({
  id: "attack",
  rule: "B.1",
  group: "attack",
  options: [WITH, SECOND, ...POOLS, REACH, ...CIRCUMSTANCES],
  dice: EXCHANGE_DICE,
  targets: () => ({ min: 1, max: MAX_ATTACKS, repeats: true }),
  refusal,
  run,
  odds,
});

export const snare = defineAction<DicePool>({
  id: "snare",
  rule: "B.7",
  group: "attack",
  options: [WITH, SECOND, poolOption(0), REACH, ...CIRCUMSTANCES],
  dice: [...EXCHANGE_DICE, "snare"],
  targets: () => ONE_TARGET,
  refusal,
  run,
  odds,
});
