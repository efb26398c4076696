/** Harm that is no attack is counted in wounds, and brings their risk of death (4). */
import { has } from "../engine/fighter.ts";
import { msg, named } from "../engine/message.ts";
import { poolInterventions } from "../engine/pool-interventions.ts";
import { riskDeath, settle } from "./harm.ts";
import { profile } from "./profile.ts";
import type { Percentile } from "./types.ts";

export const interventions = poolInterventions<Percentile>({
  profile,
  pools: ["wounds"],
  dice: ["risk", "survive", "coma"],
  settle,
  suffer(play, fighter, _pool, wounds) {
    fighter.pools.wounds += wounds;
    riskDeath(play, fighter);
    if (has(fighter, "dead")) play.announce("4", msg("Intervention.dies", { name: named(fighter) }));
  },
});
