/** Harm that is no attack comes straight off Health. */
import { has } from "../engine/fighter.ts";
import { msg, named } from "../engine/message.ts";
import { poolInterventions } from "../engine/pool-interventions.ts";
import { profile } from "./profile.ts";
import type { Diceless } from "./types.ts";
import { settle } from "./values.ts";

export const interventions = poolInterventions<Diceless>({
  profile,
  pools: ["health"],
  settle,
  suffer(play, fighter, _pool, amount) {
    const wasDown = has(fighter, "down");
    fighter.pools.health -= amount;
    settle(fighter);
    if (!wasDown && has(fighter, "down")) play.announce("1", msg("Intervention.down", { name: named(fighter) }));
  },
});
