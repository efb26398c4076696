/** Rules 3 to 5: damage, wounds, the risk of death and the stun roll. */
import { D20, dice } from "../engine/dice.ts";
import { has, putEffect } from "../engine/fighter.ts";
import { named } from "../engine/message.ts";
import { effectKind } from "../engine/stored.ts";
import { damageDice, damageTerms, isReeling, strengthTerms } from "./fighter.ts";
import { letGo } from "./hold.ts";
import { about, keyOf, msg } from "./messages.ts";
import { passes } from "./roll.ts";
import { woundRow } from "./tables.ts";
import type { Fight, Fighter, Play, Weapon } from "./types.ts";

const MINUTES_PER_PIP = 5;

const COMA = effectKind("coma", { days: "amount" });
const UNCONSCIOUS = effectKind("unconscious", { minutes: "amount" });

export const STUN_DICE = ["stun", "minutes"];
export const DAMAGE_DICE = ["damage", "risk", "survive", "coma", ...STUN_DICE];

export function woundsFrom(fight: Fight, damage: number): number {
  return Math.max(Math.floor(damage / fight.settings.pointsPerWound), 0);
}

export function dealDamage(play: Play, attacker: Fighter, target: Fighter, weapon?: Weapon): void {
  const name = named(target);
  const rolled = play.roll("damage", damageDice(play.fight, weapon), attacker, damageTerms(attacker, target));
  const damage = Math.max(rolled.total, 0);
  const wounds = woundsFrom(play.fight, damage);
  play.tell("3", msg("Step.damage", { damage }), rolled);
  if (damage === 0) return play.conclude(msg("Outcome.absorbed", { name }), "defended");
  if (wounds === 0) {
    stunRoll(play, target);
    return play.conclude(msg("Outcome.shaken", { name, damage }), "hit");
  }
  target.pools.wounds += wounds;
  if (!has(target, "dead") && riskDeath(play, target)) play.conclude(msg("Outcome.killed", { name }), "death");
  else play.conclude(msg("Outcome.wounded", { name, count: wounds }), has(target, "coma") ? "critical" : "hit");
}

/** Rule 4. A certain risk and a coma of one day need no die. @returns whether the victim dies. */
export function riskDeath(play: Play, victim: Fighter): boolean {
  const row = woundRow(victim.pools.wounds);
  if (row.risk >= 100) play.tell("4", about("Test.risk.success", victim));
  else if (!passes(play, "4", "risk", victim, [{ label: keyOf("Term.risk"), value: row.risk }])) return false;

  const dies = !passes(play, "4", "survive", victim, strengthTerms(victim, row)) && play.mayKill(victim);
  if (dies) putEffect(victim, "dead");
  else {
    const rolls = row.coma > 1 ? [play.roll("coma", dice(1, row.coma), victim)] : [];
    const days = rolls[0]?.total ?? 1;
    COMA.put(victim, { days });
    play.announce("4", about("Note.coma", victim, { count: days }), ...rolls);
  }
  letGo(play, victim);
  return dies;
}

export function settle({ pools }: Fighter): void {
  pools.wounds = Math.max(pools.wounds, 0);
  pools.oldWounds = Math.min(Math.max(pools.oldWounds, 0), pools.wounds);
}

/** Rule 5. */
export function stunRoll(play: Play, victim: Fighter, rowsDown = 0): void {
  if (has(victim, "dead")) return;
  const name = named(victim);
  const terms = strengthTerms(victim, woundRow(victim.pools.wounds, rowsDown));
  if (passes(play, "5", "stun", victim, terms)) return;
  if (passes(play, "5", "stun", victim, terms)) {
    // A second stun must not lift the first for the rest of this round.
    putEffect(victim, "stunned", isReeling(victim) ? { turns: 2 } : { turns: 1, fresh: true });
    return play.announce("5", msg("Note.stunned", { name }));
  }
  const rolled = play.roll("minutes", D20, victim);
  const minutes = rolled.total * MINUTES_PER_PIP;
  UNCONSCIOUS.put(victim, { minutes });
  play.announce("5", msg("Note.unconscious", { name, minutes }), rolled);
  letGo(play, victim);
}
