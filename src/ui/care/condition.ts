/** The state that a Daemon Hunter fighter is in, as the sheets and the care list both show it. */
import { wordsFor } from "../../documents/active-effect.ts";
import { profile } from "../../rules/daemon-hunter/profile.ts";
import type { Fighter } from "../../rules/daemon-hunter/types.ts";
import { woundOf, ZONES } from "../../rules/daemon-hunter/wounds/table.ts";
import { has } from "../../rules/engine/fighter.ts";
import { declare } from "../../table/requests.ts";
import { fighterIdOf } from "../../table/fighters.ts";
import { t } from "../translate.ts";

/** The `zones` of templates/body.hbs. */
export function woundedZones({ effects }: Fighter) {
  const entries = ZONES.map((zone) => {
    const wounds = effects.filter(({ id }) => woundOf(id)?.zone === zone);
    const names = new Set(wounds.map((wound) => wordsFor(profile, { ...wound, place: "" }).name));
    const hurt = (side: string) => wounds.some(({ place }) => !place || place === side);
    return [zone, { label: [...names].join(", "), left: hurt("left"), right: hurt("right") }] as const;
  });
  return Object.fromEntries(entries);
}

/** What the GM can give back (section 9). */
export function repairsOf(fighter: Fighter) {
  const { pools, sheet, gear } = fighter;
  return [
    { what: "hp", icon: "fa-heart", needed: pools.hp < sheet.hpMax && !has(fighter, "dead") },
    { what: "ac", icon: "fa-shield", needed: pools.acLost > 0 },
    { what: "firearms", icon: "fa-wrench", needed: gear.some(({ damaged }) => damaged) },
  ].map((repair) => ({ ...repair, label: t(`Care.Restore.${repair.what}`) }));
}

export async function restore(actor: Actor.Implementation, what: string): Promise<void> {
  const id = fighterIdOf(actor);
  await declare([{ by: id, do: "restore", at: [id], options: { what } }]);
}
