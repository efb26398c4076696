/** Harm that is no hit fills boxes, which nothing resists (A.3). */
import { poolInterventions } from "../engine/pool-interventions.ts";
import { fillBoxes } from "./damage.ts";
import { settle } from "./fighter.ts";
import { profile } from "./profile.ts";
import type { DicePool } from "./types.ts";

export const interventions = poolInterventions<DicePool>({
  profile,
  pools: ["physical", "stun"],
  settle,
  suffer: (play, fighter, track, boxes) => fillBoxes(play, fighter, boxes, track === "stun"),
});
