/** The data of what an import creates. `FighterActor` adds the usual token, full HP and the skills at level 0. */
import { skillName } from "../../data/daemon-hunter/skill.ts";
import type { Entry, FighterEntry, ItemEntry, Values } from "../../import/types.ts";
import { iconPath } from "../../paths.ts";
import { profile } from "../../rules/daemon-hunter/profile.ts";
import type { Form, Nature, Skill, Slot } from "../../rules/daemon-hunter/types.ts";
import type { KnownItems } from "./known.ts";
import { placesOf } from "./places.ts";
import { described } from "./prose.ts";
import { dataOf, proseOf } from "./values.ts";

export type Data = Record<string, unknown>;

const WEAPON_ICONS: Record<Form, string> = {
  knife: iconPath("bowie-knife"),
  sword: iconPath("broadsword"),
  axe: iconPath("battle-axe"),
  blunt: iconPath("warhammer"),
  polearm: iconPath("barbed-spear"),
  claws: iconPath("claws"),
};

const ARMOUR_ICONS: Record<Slot, string> = {
  head: iconPath("helmet"),
  neck: iconPath("shoulder-armor"),
  body: iconPath("breastplate"),
  arms: iconPath("bracers"),
  hands: iconPath("gloves"),
  legs: iconPath("leg-armor"),
  feet: iconPath("steeltoe-boots"),
};

const CREATURE_ICONS: Record<Nature, string> = {
  mortal: iconPath("bandit"),
  android: iconPath("android-mask"),
  darkling: iconPath("daemon-skull"),
  pariah: iconPath("warlock-hood"),
};

function weaponIcon({ class: weaponClass, form, hands }: Values): string {
  if (weaponClass === "firearm") return hands === 2 ? iconPath("lee-enfield") : iconPath("pistol-gun");
  return weaponClass === "energy" && form === "sword" ? iconPath("energy-sword") : WEAPON_ICONS[form as Form];
}

export function isFighterEntry(entry: Entry): entry is FighterEntry {
  return "items" in entry;
}

/** The type of the document that it makes. */
export function typeOf({ type }: Entry): string {
  return type === "creature" ? profile.actorTypes.enemy : type;
}

export function iconOf(entry: Entry, known: KnownItems): string {
  const { type, values } = entry;
  if (type === "creature") return CREATURE_ICONS[values.nature as Nature];
  if (isFighterEntry(entry)) return String(Actor.implementation.getDefaultArtwork({ type } as never).img);
  const model = known.get(entry.known)?.img;
  if (model) return model;
  if (type === "weapon") return weaponIcon(values);
  if (type === "armour") return ARMOUR_ICONS[values.slot as Slot];
  return String(Item.implementation.getDefaultArtwork({ type } as never).img);
}

function basicsOf(entry: Entry, known: KnownItems): Data {
  return { name: entry.name, type: typeOf(entry), img: iconOf(entry, known), ...dataOf(entry.values) };
}

/** What a fighter has takes its effects and its description from the known item of that name. */
export function belongingData(entry: ItemEntry, place: string | undefined, rank: number, known: KnownItems): Data {
  const model = known.get(entry.known);
  const { key } = entry.values;
  return foundry.utils.expandObject({
    ...basicsOf(entry, known),
    ...(key && { name: skillName(key as Skill) }),
    ...(place && { "system.place": place }),
    "system.description": described(entry, model && proseOf(model)),
    effects: model?.effects.map((effect) => effect.toObject()) ?? [],
    sort: (rank + 1) * CONST.SORT_INTEGER_DENSITY,
  }) as Data;
}

/** For a new fighter. */
export function startingPlaces({ items }: FighterEntry): (string | undefined)[] {
  const belongings = items.map(({ type, given, values: { place, ...values } }) => ({
    type,
    values,
    said: given.place,
  }));
  const places = placesOf(belongings);
  return belongings.map((belonging) => places.get(belonging));
}

export function creationData(entry: Entry, known: KnownItems): Data {
  const basics = basicsOf(entry, known);
  if (!isFighterEntry(entry)) {
    return foundry.utils.expandObject({ ...basics, "system.description": described(entry) }) as Data;
  }
  const places = startingPlaces(entry);
  return foundry.utils.expandObject({
    ...basics,
    "system.biography": described(entry),
    "prototypeToken.name": entry.name,
    "prototypeToken.texture.src": basics.img,
    items: entry.items.map((item, rank) => belongingData(item, places[rank], rank, known)),
  }) as Data;
}
