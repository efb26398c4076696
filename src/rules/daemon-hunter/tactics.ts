/** What a fighter does when it is left to itself. `Hunter.tactics` describes this to the GM. */
import { type Action, type Declaration, repeated } from "../engine/action.ts";
import { distance } from "../engine/fight.ts";
import { has } from "../engine/fighter.ts";
import type { Choice, Enemies } from "../engine/ruleset.ts";
import { strike } from "./blow/strike.ts";
import { freeHands, handsNeeded, inHand, wielded } from "./fighter/hands.ts";
import { lacksTraining } from "./fighter/skills.ts";
import { cannotWield, firstUsable } from "./fighter/weapons.ts";
import { cannotCharge, charge } from "./manoeuvres/charge.ts";
import { THROAT_CUT } from "./manoeuvres/cut-throat.ts";
import { hasGrip, holdOf } from "./manoeuvres/holds.ts";
import { STRANGLING } from "./manoeuvres/strangle.ts";
import { hasActed, left, MAX_OPPONENTS, opponentsOf } from "./round/allowances.ts";
import { isEngaged } from "./round/engagement.ts";
import { draw, liesTooFar, onTheGround, pickUp } from "./round/moving-weapons.ts";
import { stand } from "./round/simple-actions.ts";
import { usesSectionTen } from "./shooting/firearms.ts";
import { isEmpty } from "./shooting/magazines.ts";
import { reload } from "./shooting/reload.ts";
import { cannotHoldToShoot, rangeOf, shoot } from "./shooting/shoot.ts";
import { usePower } from "./traits/tactic.ts";
import type { DaemonHunter, Fight, Fighter, Weapon } from "./types.ts";
import { cannotAttack } from "./wounds/conditions.ts";
import type { Zone } from "./wounds/table.ts";

/** Aiming is free, and no zone is easier to wound, whatever the weapon (7.1). */
const BEST_ZONE: Zone = "head";

/** The firearms in hand that can shoot, once they are loaded. */
function firearmsOf(fight: Fight, by: Fighter): Weapon[] {
  if (!usesSectionTen(fight.settings) || has(by, "blind")) return [];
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
  if (firearms.length > 0) return firearms.every(isEmpty) ? reload.id : shoot.id;
  if (!target) return has(by, "prone") ? stand.id : strike.id;
  return engaged ? strike.id : charge.id;
}

/** Not when standing would end its hold, waste the free blow of one who gets out of a pin (6.8), or put off a shot (10.2). */
export function standUp(fight: Fight, by: Fighter, target?: Fighter): string | undefined {
  const shoots = target && !isEngaged(fight, by, target) && firearmsOf(fight, by).length > 0;
  return has(by, "prone") && !has(by, "pinned") && !hasGrip(fight, by) && !shoots ? stand.id : undefined;
}

function declared(by: Fighter, { id }: Action<DaemonHunter>, options = {}, at: string[] = []): Declaration {
  return { by: by.id, do: id, at, options };
}

/** With empty hands: a weapon of its own that has fallen within reach, else one that it carries. */
function rearm(fight: Fight, fighter: Fighter): Choice | undefined {
  if (inHand(fighter).length > 0) return undefined;
  const fits = (weapon: Weapon) => handsNeeded(fighter, weapon) <= freeHands(fighter);
  const fallen = onTheGround(fight, fighter).find(
    (find) => find.owner === fighter && fits(find.weapon) && !liesTooFar(fight, fighter, find),
  );
  if (fallen) return declared(fighter, pickUp, { weapon: fallen.id });
  const serves = (weapon: Weapon) => weapon.class !== "firearm" || (usesSectionTen(fight.settings) && !weapon.damaged);
  const carried = fighter.gear.find(
    (gear) => gear.type === "weapon" && gear.place === "carried" && fits(gear) && serves(gear),
  );
  return carried && declared(fighter, draw, { weapon: carried.id });
}

/** A shot at the target, or else reloading. Once engaged, one who has a melee weapon in hand prefers that. */
function useFirearm(fight: Fight, by: Fighter, target: Fighter): Choice | undefined {
  const firearms = firearmsOf(fight, by);
  if (firearms.length === 0 || (isEngaged(fight, by, target) && meleeWeaponOf(fight, by))) return undefined;
  const shots = firearms.map(({ id }) => declared(by, shoot, { with: id, aim: BEST_ZONE }, [target.id]));
  const empty = firearms.find(isEmpty);
  return shots.find((shot) => !shoot.refusal(fight, shot)) ?? (empty && declared(by, reload, { weapon: empty.id }));
}

function meleeWeaponOf(fight: Fight, by: Fighter): Weapon | undefined {
  return wielded(by).find(
    (one) => one.class !== "firearm" && !lacksTraining(by, one.class) && !cannotWield(fight, by, one),
  );
}

export function tactic(fight: Fight, fighter: Fighter, enemies: Enemies<DaemonHunter>): Choice | null {
  const blows = left(fight, fighter, "blows");
  if (blows === 0 || cannotAttack(fighter)) return null;
  const power = usePower(fight, fighter, enemies);
  if (power) return power;
  const nearest = enemies.nearest();
  const isProne = has(fighter, "prone");
  // Being prone changes nothing for a shot, but much for a defence.
  const shot = nearest && !(isProne && isEngaged(fight, fighter, nearest)) && useFirearm(fight, fighter, nearest);
  const preferred = shot || (isProne ? declared(fighter, stand) : rearm(fight, fighter));
  if (preferred) return preferred;

  const opponents = opponentsOf(fight, fighter);
  const target = enemies.nearest(({ id }) => opponents.length < MAX_OPPONENTS || opponents.includes(id));
  if (!target) return null;
  const options = {
    with: (meleeWeaponOf(fight, fighter) ?? firstUsable(fight, fighter))?.id ?? "fist",
    aim: BEST_ZONE,
  };
  if (isEngaged(fight, fighter, target)) return declared(fighter, strike, options, repeated(target.id, blows));
  // A gunman whose target is in range has fired this round, and keeps its distance.
  const metres = distance(fight, fighter.id, target.id);
  if (firearmsOf(fight, fighter).some((firearm) => metres <= rangeOf(firearm))) return null;
  if (!cannotCharge(fight, fighter, target)) return declared(fighter, charge, options, [target.id]);
  return hasActed(fight, fighter) ? null : { walk: target.id, metres: fight.settings.shortRange };
}
