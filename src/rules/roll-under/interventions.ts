/** Harm that is no attack comes off Life or Stamina, and Protection does not stop it. */
import { poolInterventions } from "../engine/pool-interventions.ts";
import { loseLife, settle } from "./harm.ts";
import { profile } from "./profile.ts";
import type { RollUnder } from "./types.ts";

export const interventions = poolInterventions<RollUnder>({
  profile,
  pools: ["life", "staminaSpent"],
  settle,
  suffer(play, fighter, pool, amount) {
    if (pool === "life") return loseLife(play, fighter, amount);
    fighter.pools.staminaSpent += amount;
    settle(fighter);
  },
});
