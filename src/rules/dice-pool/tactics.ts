/** What a fighter does when it is left to itself. */
import { distance } from "../engine/fight.ts";
import { has } from "../engine/fighter.ts";
import type { Choice, Enemies } from "../engine/ruleset.ts";
import { armsOf } from "./arms.ts";
import { attack } from "./attacks.ts";
import { poolLeft } from "./fighter.ts";
import { breakFree, stand } from "./other-actions.ts";
import { cannotAct } from "./pass.ts";
import { MELEE } from "./profile.ts";
import type { DicePool, Fight, Fighter } from "./types.ts";

export function likely(_fight: Fight, by: Fighter, target?: Fighter, weapon?: string): string {
  if (target ?? weapon) return attack.id;
  return has(by, "snared") ? breakFree.id : has(by, "prone") ? stand.id : attack.id;
}

/** Half the pool goes into the attack, so that some is left to defend and resist with. */
export function tactic(fight: Fight, by: Fighter, enemies: Enemies<DicePool>): Choice | null {
  const target = enemies.nearest();
  if (!target || cannotAct(fight, by)) return null;
  if (has(by, "prone")) return { by: by.id, do: stand.id, at: [], options: {} };
  if (distance(fight, by.id, target.id) > MELEE) return { walk: target.id };
  const pool = Math.min(armsOf(by).poolCap, Math.ceil(poolLeft(by) / 2));
  return { by: by.id, do: attack.id, at: [target.id], options: { pool } };
}
