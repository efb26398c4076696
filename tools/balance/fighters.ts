/** Turns compendium sources into the rules' fighters, with the defaults that the data models would give them. */
import { PLAIN_HARM } from "../../src/rules/daemon-hunter/hazards/harm.ts";
import {
  type Characteristic,
  CHARACTERISTICS,
  type Fighter,
  type Settings,
} from "../../src/rules/daemon-hunter/types.ts";
import { belongings } from "../build/packs/fighters.ts";
import type { ActorSource, ItemSource } from "../build/packs/sources.ts";

export function fighterFrom(
  actor: ActorSource,
  catalogue: ItemSource[],
  settings: Settings,
): Omit<Fighter, "id" | "side"> {
  const { hp, orders, ...typed } = actor.system as {
    hp: { max: number };
    orders?: object;
    scores: Record<Exclude<Characteristic, "pre">, number>;
  };
  const scores = { pre: 10, ...typed.scores };
  const bonuses = CHARACTERISTICS.map((id) => [id, Math.floor(scores[id] / settings.scoreDivisor)]);
  const sheet = { encumbrance: 0, immune: false, throatless: false, ...typed, scores, hpMax: hp.max };
  const owned = belongings(actor, catalogue);
  const gear = owned.filter(({ type }) => type === "weapon" || type === "armour");
  return {
    player: actor.type === "character",
    orders: { defence: "best", counters: "take", ...orders },
    sheet: {
      ...sheet,
      bonuses: Object.fromEntries(bonuses),
      skills: actor.skills,
      ...fromTraits(owned),
    } as Fighter["sheet"],
    pools: { hp: hp.max, acLost: 0 },
    effects: [],
    gear: gear.map(gearFrom),
    round: {},
    combat: {},
  };
}

/** Only the changes of modifiers are read. */
function fromTraits(owned: ItemSource[]): object {
  const modifiers: Record<string, number> = {};
  for (const [path, value] of owned.flatMap(({ changes = {} }) => Object.entries(changes))) {
    const id = path.replace("modifiers.", "");
    modifiers[id] = (modifiers[id] ?? 0) + value;
  }
  const powers = owned.flatMap(({ key, name, system: { power } }) =>
    power ? { ...PLAIN_HARM, ...power, id: key, name: name.en } : [],
  );
  const afflictions = owned.flatMap(({ name, system: { affliction } }) =>
    affliction ? { ...affliction, name: name.en } : [],
  );
  return { modifiers, ...(powers.length > 0 && { powers }), ...(afflictions.length > 0 && { afflictions }) };
}

function gearFrom({ type, name, system }: ItemSource, index: number): Fighter["gear"][number] {
  const modifiers = { attack: 0, pierce: 0, damage: 0, parry: 0, ...(system.modifiers as object) };
  const values =
    type === "weapon"
      ? { critical: 20, robust: false, bayonet: "", shot: "1d20", ...system, modifiers }
      : { gauntlet: false, ...system };
  return { id: `gear${index}`, name: name.en, type, damaged: false, ...values } as Fighter["gear"][number];
}
