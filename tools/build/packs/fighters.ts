/** Items and actors, in folders by type. */
import { marked } from "marked";
import { iconPath } from "../../../src/paths.ts";
import { BuildError } from "../files.ts";
import { identify, type Pack, type PackDocument, SORT_STEP } from "./document.ts";
import type { ActorSource, ItemSource } from "./sources.ts";

const DISPOSITION = { hostile: -1, friendly: 1 };
const ADD = 2;
const DISPLAY = { hover: 30, owner: 40, always: 50 };

export function itemDocuments(pack: Pack, items: ItemSource[]): PackDocument[] {
  return inFolders(pack, items, pack.profile.itemTypes, (item) => {
    const identity = identify(pack, { collection: "items", key: item.key });
    return { ...identity, ...contentOf(pack, item), effects: effectsOf(pack, item, "items", identity._id) };
  });
}

/** In the shape of Foundry 13, whose stamp they bear. @param path the ids of the item's parent, if any, and its own. */
function effectsOf(pack: Pack, { key, name, icon, changes }: ItemSource, collection: string, path: string) {
  if (!changes) return [];
  return [
    {
      ...identify(pack, { collection: `${collection}.effects`, key, parentId: path }),
      name: name[pack.language],
      img: iconPath(icon),
      transfer: true,
      changes: Object.entries(changes).map(([at, value]) => ({ key: `system.${at}`, mode: ADD, value: String(value) })),
    },
  ];
}

export function actorDocuments(pack: Pack, actors: ActorSource[], items: ItemSource[]): PackDocument[] {
  return inFolders(pack, actors, Object.values(pack.profile.actorTypes), (actor) => {
    const identity = identify(pack, { collection: "actors", key: actor.key });
    const owned = belongings(actor, items).map((item, index, all) => {
      const copy = all.slice(0, index).filter(({ key }) => key === item.key).length;
      const own = identify(pack, { collection: "actors.items", key: item.key, parentId: identity._id, copy });
      return {
        ...own,
        ...contentOf(pack, item),
        effects: effectsOf(pack, item, "actors.items", `${identity._id}.${own._id}`),
        sort: (index + 1) * SORT_STEP,
      };
    });
    return { ...identity, ...contentOf(pack, actor, "biography"), prototypeToken: tokenOf(pack, actor), items: owned };
  });
}

/** An actor's gear and traits, then every skill of its ruleset, so that a player only has levels to type. */
export function belongings(actor: ActorSource, items: ItemSource[]): ItemSource[] {
  const skills = items.filter(({ type }) => type === "skill");
  const unknownSkill = Object.keys(actor.skills).find((id) => !skills.some(({ key }) => key === id));
  if (unknownSkill) throw new BuildError(`The actor "${actor.key}" has the unknown skill "${unknownSkill}".`);

  const gear = actor.items.map(({ key, place }) => {
    const item = items.find((candidate) => candidate.key === key);
    if (!item) throw new BuildError(`The actor "${actor.key}" carries the unknown item "${key}".`);
    return place ? { ...item, system: { ...item.system, place } } : item;
  });
  return [
    ...gear,
    ...skills.map((skill) => ({ ...skill, system: { ...skill.system, level: actor.skills[skill.key] ?? 0 } })),
  ];
}

function contentOf({ language, texts }: Pack, source: ItemSource, textField = "description") {
  const notice = source.suggested ? `\n\n_${texts.get("DH.Packs.suggested")}_` : "";
  const description = marked.parse(source.description[language] + notice, { async: false }).trim();
  return {
    name: source.name[language],
    type: source.type,
    img: iconPath(source.icon),
    system: { ...source.system, [textField]: description },
    effects: [],
  };
}

function tokenOf({ profile, language }: Pack, actor: ActorSource) {
  const character = actor.type === profile.actorTypes.character;
  return {
    name: actor.name[language],
    texture: { src: iconPath(actor.icon) },
    width: actor.squares,
    height: actor.squares,
    actorLink: character,
    appendNumber: !character,
    lockRotation: true,
    disposition: character ? DISPOSITION.friendly : DISPOSITION.hostile,
    displayName: DISPLAY.hover,
    displayBars: character ? DISPLAY.always : DISPLAY.owner,
    bar1: { attribute: profile.pools[0]?.id ?? null },
    sight: { enabled: character },
  };
}

function inFolders<Source extends ItemSource>(
  pack: Pack,
  sources: Source[],
  types: readonly string[],
  documentOf: (source: Source) => PackDocument,
): PackDocument[] {
  const stray = sources.find(({ type }) => !types.includes(type));
  if (stray)
    throw new BuildError(`"${stray.key}" has the type "${stray.type}"; ${pack.name} takes ${types.join(", ")}.`);

  return types.flatMap((type, rank) => {
    const members = sources.filter((source) => source.type === type);
    if (members.length === 0) return [];
    const folder = {
      ...identify(pack, { collection: "folders", key: type }),
      name: folderName(pack, type),
      type: pack.type,
      folder: null,
      sorting: "m",
      sort: (rank + 1) * SORT_STEP,
    };
    const filed = members.map((source, at) => ({
      ...documentOf(source),
      folder: folder._id,
      sort: (at + 1) * SORT_STEP,
    }));
    return [folder, ...filed];
  });
}

/** A type's last word says what it is: `dicePoolWeapon` goes under Weapons. */
function folderName(pack: Pack, type: string): string {
  const kind = type.replace(/^.*(?=[A-Z])/, "").toLowerCase();
  return pack.texts.get(`DH.Packs.Folder.${kind}`) ?? pack.texts.get(`TYPES.${pack.type}.${type}`) ?? type;
}
