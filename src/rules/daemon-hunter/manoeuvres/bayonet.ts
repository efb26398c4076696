/** 6.11: the bayonet. Its shot is in `shooting/shot.ts`. */
import { gearOf, stateOf } from "../../engine/fighter.ts";
import type { Question } from "../../engine/question.ts";
import { type Blow, BLOW_OPTIONS, rollAttack } from "../blow/attack.ts";
import { BLOW_DICE, resolveBlow, wearAfter } from "../blow/sequence.ts";
import { attackWeaponOf, cannotStrikeWith } from "../fighter/weapons.ts";
import { between, cited, forbid, msg, option } from "../messages.ts";
import { blowOdds } from "../odds/blow.ts";
import { hasUsedBlows, useUpTurn } from "../round/allowances.ts";
import { cannotReach } from "../round/engagement.ts";
import { expose } from "../round/shooting-while-engaged.ts";
import { cannotDischarge, discharge, usesSectionTen } from "../shooting/firearms.ts";
import { resolveShot, SHOT_DICE } from "../shooting/shot.ts";
import type { AttackWeapon, Fight, Fighter, Pair, Play, Weapon } from "../types.ts";
import { NO_MODIFIERS } from "../unarmed/bare-strikes.ts";
import { beginAttack } from "./connect.ts";
import { type Attempt, blowIn, manoeuvre } from "./manoeuvre.ts";

/** When false, the shot is given up beforehand. The menu leaves that to the question. */
const FIRE = option.toggle("fire", { initial: () => true, shown: () => false });

function hasBayonet(item: Weapon | null): item is Weapon {
  return item?.class === "firearm" && item.bayonet !== "";
}

/** A one-handed light knife with the bayonet's dice. */
function bayonetOn(fighter: Fighter, firearm: Weapon): AttackWeapon {
  const knife = { class: "light", form: "knife", hands: 1, critical: 20, modifiers: NO_MODIFIERS } as const;
  const weapon = attackWeaponOf(fighter, { ...firearm, ...knife, damage: firearm.bayonet });
  return { ...weapon, name: msg("With.bayonet", { weapon: firearm.name }), item: firearm };
}

/** A damaged firearm cannot fire (4.6). Only section 10 counts rounds and shots. */
function canFire(fight: Fight, by: Fighter, firearm: Weapon): boolean {
  return usesSectionTen(fight.settings) ? !cannotDischarge(fight, by, firearm) : !firearm.damaged;
}

function thrustOf(attempt: Attempt): Blow {
  const { fight, by } = attempt;
  const { item } = attempt.weapon;
  return { ...blowIn(attempt), shot: item && canFire(fight, by, item) && FIRE.of(attempt) ? item : undefined };
}

function fireQuestion(fight: Fight, { by, target }: Pair, firearm: Weapon): Question {
  const now = gearOf(by, firearm.id);
  const refusal =
    now?.type === "weapon" && now.place === "hand" && canFire(fight, by, now) ? undefined : msg("Refusal.cannotFire");
  return {
    id: "fire",
    fighter: by.id,
    words: between("Bayonet.question", by, target),
    options: [
      { id: "fire", label: msg("Bayonet.fire"), ...(refusal && { refusal }) },
      { id: "hold", label: msg("Bayonet.hold") },
    ],
    best: () => (refusal ? "hold" : "fire"),
  };
}

function mayFire(play: Play, pair: Pair, firearm: Weapon): void {
  if (play.ask(() => fireQuestion(play.fight, pair, firearm)).option !== "fire") return;
  play.open(between("Title.pointBlank", pair.by, pair.target, { means: cited(firearm) }));
  if (usesSectionTen(play.fight.settings)) discharge(play, pair.by, firearm);
  expose(play, pair.by, pair.target);
  resolveShot(play, { ...pair, firearm });
}

export const bayonet = manoeuvre({
  id: "bayonet",
  rule: "6.11",
  uses: {
    as: (by, weapon) => (hasBayonet(weapon.item) ? bayonetOn(by, weapon.item) : weapon),
    refusal: (fight, by, weapon) =>
      hasBayonet(weapon.item) ? cannotStrikeWith(fight, by, weapon) : forbid("noBayonet", by),
    picky: true,
  },
  options: [...BLOW_OPTIONS, FIRE],
  dice: [...BLOW_DICE, ...SHOT_DICE],
  refusal: (attempt) => cannotReach(attempt) ?? hasUsedBlows(attempt.fight, attempt.by),
  run(play, attempt, exchange) {
    const { fight, by, target } = attempt;
    const [thrust, before] = [thrustOf(attempt), stateOf(target)];
    beginAttack(play, "bayonet", thrust);
    useUpTurn(fight, by);
    const struck = resolveBlow(play, thrust, rollAttack(play, thrust), exchange);
    // There is nothing left to shoot at in a target that the thrust has felled.
    if (struck.result === "landed" && thrust.shot && stateOf(target) === before) mayFire(play, thrust, thrust.shot);
    wearAfter(play, thrust, struck);
  },
  odds: (attempt, defence) => blowOdds(attempt.fight, thrustOf(attempt), defence),
});
