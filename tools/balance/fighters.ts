/** Turns compendium sources into the rules' fighters, with the defaults that the data models would give them. */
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
    scores: Partial<Record<Characteristic, number>>;
  };
  const bonuses = CHARACTERISTICS.map((id) => [id, Math.floor((typed.scores[id] ?? 10) / settings.scoreDivisor)]);
  const sheet = { encumbrance: 0, immune: false, throatless: false, modifiers: {}, ...typed, hpMax: hp.max };
  const gear = belongings(actor, catalogue).filter(({ type }) => type !== "skill");
  return {
    player: actor.type === "character",
    orders: { defence: "best", counters: "take", ...orders },
    sheet: { ...sheet, bonuses: Object.fromEntries(bonuses), skills: actor.skills } as Fighter["sheet"],
    pools: { hp: hp.max, acLost: 0 },
    effects: [],
    gear: gear.map(gearFrom),
    round: {},
    combat: {},
  };
}

function gearFrom({ type, name, system }: ItemSource, index: number): Fighter["gear"][number] {
  const modifiers = { attack: 0, pierce: 0, damage: 0, parry: 0, ...(system.modifiers as object) };
  const values =
    type === "weapon"
      ? { critical: 20, robust: false, bayonet: "", shot: "1d20", ...system, modifiers }
      : { gauntlet: false, ...system };
  return { id: `gear${index}`, name: name.en, type, damaged: false, ...values } as Fighter["gear"][number];
}
