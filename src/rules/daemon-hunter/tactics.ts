/** What a fighter does when it is left to itself. `Hunter.tactics` describes this to the GM. */
import { type Declaration, repeated } from "../engine/action.ts";
import { lyingId } from "../engine/fight.ts";
import { has, victimOf } from "../engine/fighter.ts";
import { type Choice, hasWalked, type Situation, type Tactic } from "../engine/tactic.ts";
import { strike } from "./blow/strike.ts";
import { freeHands, handsNeeded, inHand, wielded } from "./fighter/hands.ts";
import { lacksTraining } from "./fighter/skills.ts";
import { cannotWield, firstUsable } from "./fighter/weapons.ts";
import { cannotCharge, charge } from "./manoeuvres/charge.ts";
import { cutThroat, THROAT_CUT } from "./manoeuvres/cut-throat.ts";
import { GRIPS, hasGrip, holdOf } from "./manoeuvres/holds.ts";
import { strangle, STRANGLING } from "./manoeuvres/strangle.ts";
import { hasActed, left, MAX_OPPONENTS, opponentsOf, useUpTurn } from "./round/allowances.ts";
import { isEngaged } from "./round/engagement.ts";
import { draw, liesTooFar, onTheGround, pickUp } from "./round/moving-weapons.ts";
import { stand } from "./round/simple-actions.ts";
import { fire } from "./shooting/fire.ts";
import { usesSectionTen } from "./shooting/firearms.ts";
import { isEmpty } from "./shooting/magazines.ts";
import { reload } from "./shooting/reload.ts";
import { cannotHoldToShoot, rangeOf, shoot } from "./shooting/shoot.ts";
import { rangesOfPowers, usePower } from "./traits/tactic.ts";
import type { DaemonHunter, Fight, Fighter, Weapon } from "./types.ts";
import { cannotAct, cannotAttack } from "./wounds/conditions.ts";
import type { Zone } from "./wounds/table.ts";

/** Aiming is free, and no zone is easier to wound, whatever the weapon (7.1). */
const BEST_ZONE: Zone = "head";

/** The firearms in hand that can shoot, once they are loaded. */
function firearmsOf(fight: Fight, by: Fighter): Weapon[] {
  if (has(by, "blind")) return [];
  return inHand(by).filter((one) => one.class === "firearm" && !one.damaged && !cannotHoldToShoot(fight, by, one));
}

/**
 * What the menu opens on: the next stage of a hold, or a strike when engaged. From afar it is a shot, or reloading, for
 * one who has a firearm, and else a charge.
 * @param weapon the one that the user has picked. A firearm then shoots, engaged or not.
 */
export function likely(fight: Fight, by: Fighter, target?: Fighter, weapon?: string): string {
  const underWay = [THROAT_CUT, STRANGLING].find((technique) => holdOf(technique, { by, target }));
  if (underWay) return underWay.id;
  const engaged = target !== undefined && isEngaged(fight, by, target);
  const firearms = firearmsOf(fight, by).filter(({ id }) => (weapon ? id === weapon : !engaged));
  if (firearms.length > 0 && usesSectionTen(fight.settings)) return firearms.every(isEmpty) ? reload.id : shoot.id;
  if (!target) return has(by, "prone") ? stand.id : strike.id;
  return engaged ? strike.id : charge.id;
}

/** Not when standing would end its hold, waste the free blow of one who gets out of a pin (6.8), or put off a shot (10.2). */
export function standUp(fight: Fight, by: Fighter, target?: Fighter): string | undefined {
  const isGunman = usesSectionTen(fight.settings) && firearmsOf(fight, by).length > 0;
  const shoots = isGunman && target && !isEngaged(fight, by, target);
  return has(by, "prone") && !has(by, "pinned") && !hasGrip(fight, by) && !shoots ? stand.id : undefined;
}

function meleeWeaponOf(fight: Fight, by: Fighter): Weapon | undefined {
  return wielded(by).find(
    (one) => one.class !== "firearm" && !lacksTraining(by, one.class) && !cannotWield(fight, by, one),
  );
}

/** The next stage of a hold that it has, since anything else would end it. */
function keepHold(situation: Situation<DaemonHunter>): Declaration | undefined {
  const { fight, by, enemies } = situation;
  const target = enemies.find((enemy) => has(enemy, "held") && victimOf(fight, by, "held") === enemy);
  if (!target) return undefined;
  const action = holdOf(THROAT_CUT, { by, target }) ? cutThroat : strangle;
  const stage = situation.declare(action.id, [target]);
  return action.refusal(fight, stage) ? undefined : stage;
}

/**
 * It stays down to keep its grip, to strike the free blow of one who gets out of a pin (6.8), or to shoot from afar:
 * being prone changes nothing for a shot, but much for a defence.
 */
function getUp(situation: Situation<DaemonHunter>): Declaration | undefined {
  const { fight, by, enemies } = situation;
  if (!has(by, "prone")) return undefined;
  const engaged = enemies.filter((enemy) => isEngaged(fight, by, enemy));
  const isGrappling = (enemy: Fighter) => has(by, "pinned") || GRIPS.some((id) => victimOf(fight, by, id) === enemy);
  const reasons = engaged.length > 0 ? engaged.filter(isGrappling) : enemies.filter((one) => shotAt(situation, one));
  const staysDown = reasons.some((enemy) => situation.attack(enemy));
  return staysDown ? undefined : situation.declare(stand.id);
}

/** With no weapon that serves: its own if it lies within reach, else one that it carries, else it goes for its own. */
function rearm(situation: Situation<DaemonHunter>): Choice | undefined {
  const { fight, by } = situation;
  const serves = (one: Weapon) => (one.class === "firearm" ? !one.damaged : !lacksTraining(by, one.class));
  if (inHand(by).some(serves)) return undefined;
  const suits = (one: Weapon) => serves(one) && handsNeeded(by, one) <= freeHands(by);
  const [fallen] = onTheGround(fight, by).filter(({ owner, weapon }) => owner === by && suits(weapon));
  if (fallen && !liesTooFar(fight, by, fallen)) return situation.declare(pickUp.id, [], { weapon: fallen.id });
  const carried = by.gear.find((gear) => gear.type === "weapon" && gear.place === "carried" && suits(gear));
  if (carried) return situation.declare(draw.id, [], { weapon: carried.id });
  return fallen && situation.fetch(lyingId(by.id, fallen.id));
}

/** A shot at the target, or else reloading. Once engaged, one who has a melee weapon in hand prefers that. */
function shotAt(situation: Situation<DaemonHunter>, target: Fighter): Declaration | undefined {
  const { fight, by } = situation;
  const firearms = firearmsOf(fight, by).filter((firearm) => situation.metresTo(target) <= rangeOf(firearm));
  if (firearms.length === 0 || (isEngaged(fight, by, target) && meleeWeaponOf(fight, by))) return undefined;
  const [action, aim] = usesSectionTen(fight.settings) ? [shoot, aimOf(by)] : [fire, {}];
  const shots = firearms.map(({ id }) => situation.declare(action.id, [target], { with: id, ...aim }));
  const empty = firearms.find(isEmpty);
  const loaded = shots.find((shot) => !action.refusal(fight, shot));
  return loaded ?? (empty && situation.declare(reload.id, [], { weapon: empty.id }));
}

/** Every blow that it has left, or a charge. A gunman does not charge with its butt. */
function blowsAt(situation: Situation<DaemonHunter>, target: Fighter): Declaration | undefined {
  const { fight, by } = situation;
  const opponents = opponentsOf(fight, by);
  if (opponents.length >= MAX_OPPONENTS && !opponents.includes(target.id)) return undefined;
  const weapon = meleeWeaponOf(fight, by);
  const options = { with: (weapon ?? firstUsable(fight, by))?.id ?? "fist", ...aimOf(by) };
  if (isEngaged(fight, by, target))
    return situation.declare(strike.id, repeated(target, left(fight, by, "blows")), options);
  if (!situation.mayCloseIn || (!weapon && firearmsOf(fight, by).length > 0)) return undefined;
  return cannotCharge(fight, by, target) ? undefined : situation.declare(charge.id, [target], options);
}

function aimOf({ orders }: Fighter): { aim: string } {
  return { aim: orders.aim ?? BEST_ZONE };
}

export const tactic: Tactic<DaemonHunter> = {
  isSpent: (fight, by) => left(fight, by, "blows") === 0 || cannotAct(by) !== null,
  prepare: (situation) => keepHold(situation) ?? usePower(situation) ?? getUp(situation) ?? rearm(situation),
  attack: (situation, target) =>
    cannotAttack(situation.by) ? undefined : (shotAt(situation, target) ?? blowsAt(situation, target)),
  isWithinReach: isEngaged,
  range(fight, by) {
    const powers = by.orders.stance === "distance" ? rangesOfPowers(fight, by) : [];
    return Math.max(0, ...firearmsOf(fight, by).map(rangeOf), ...powers);
  },
  /** 9: a walk takes the whole turn. Ruling: a step back takes none of it. */
  stride(fight, by, direction) {
    const isHeldBack = cannotAct(by) !== null || has(by, "prone") || has(by, "pinned") || hasGrip(fight, by);
    const isTooLate = hasWalked(by) || (direction === "toward" && hasActed(fight, by));
    return isHeldBack || isTooLate ? 0 : fight.settings.shortRange;
  },
  payForWalk(fight, by, { walk }) {
    if (walk === "toward") useUpTurn(fight, by);
  },
};
