/** HP, lost AC and damaged firearms come back when the GM says so (9): here, all at once. */
import { restOf } from "../../engine/pool-interventions.ts";
import { msg } from "../messages.ts";
import type { DaemonHunter } from "../types.ts";
import { giveBack, RESTORABLE } from "../wounds/care.ts";

export const rest = restOf<DaemonHunter>((fighter) => {
  for (const what of RESTORABLE) giveBack(fighter, what);
}, msg("Hazard.rested"));
