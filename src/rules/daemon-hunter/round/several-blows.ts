/** 2.6: blows declared together. */
import { gearOf, stateOf } from "../../engine/fighter.ts";
import { blowOf, type Circumstances, openAttack } from "../blow/attack.ts";
import type { Exchange } from "../blow/lead.ts";
import { strikeBlow } from "../blow/sequence.ts";
import { about } from "../messages.ts";
import type { AttackWeapon, Fighter, Play } from "../types.ts";
import { isCountering, spendBlow } from "./allowances.ts";
import { isEngaged } from "./engagement.ts";

export interface Volley {
  by: Fighter;
  /** One for each blow. */
  targets: readonly Fighter[];
  /** The first blow allows no defence. */
  surprise: boolean;
  weapon: AttackWeapon;
  given?: Circumstances;
}

/** In order. A blow whose weapon or target is gone by then is handed back. */
export function strikeAll(play: Play, volley: Volley, exchange: Exchange): void {
  const { by, targets, weapon, given, surprise } = volley;
  const [byState, states] = [stateOf(by), targets.map(stateOf)];
  const isDisarmed = () => weapon.item && gearOf(by, weapon.item.id)?.place !== "hand";
  // A token can be dragged off while a defence is awaited. A target that was never in reach has been allowed by the GM.
  const inReach = new Set([...new Set(targets)].filter((target) => isEngaged(play.fight, by, target)));
  const hasLeft = (target: Fighter) => play.fight.onMap && inReach.has(target) && !isEngaged(play.fight, by, target);
  let handedBack = 0;
  for (const [index, target] of targets.entries()) {
    if (isDisarmed() || hasLeft(target) || stateOf(by) !== byState || stateOf(target) !== states[index]) {
      handedBack++;
      continue;
    }
    const blow = blowOf({ by, target, weapon }, index === 0 && surprise ? { ...given, unopposed: true } : given);
    spendBlow(play.fight, by, target);
    openAttack(play, isCountering(by) ? "counter" : "strike", blow);
    strikeBlow(play, blow, exchange);
  }
  if (handedBack > 0 && !isCountering(by)) play.announce("2.6", about("Volley.handedBack", by, { count: handedBack }));
}
