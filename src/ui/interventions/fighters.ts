/** Whom the GM's harm, healing, checks and rest are for. */
import { activeProfile } from "../../settings.ts";
import { fighterIdOf, locateAll, type Located, onceEach } from "../../table/fighters.ts";
import { selectedTokens } from "../menu/open.ts";

const uuidOf = ({ uuid }: TokenDocument) => uuid;

/** Of the ruleset in play, and each actor once. */
export function fightersAmong(ids: readonly string[]): Located[] {
  return locateAll(onceEach(ids)).filter(({ actor }) => actor.system.profile === activeProfile());
}

/** The tokens of the scene in view, then the characters who have none there. */
export function everyone(): Located[] {
  const characters = game.actors.filter(isCharacter).map(fighterIdOf);
  return fightersAmong([...(canvas.scene?.tokens.map(uuidOf) ?? []), ...characters]);
}

function isCharacter({ type }: Actor): boolean {
  return type === activeProfile().actorTypes.character;
}

/** The players' characters, and the friendly ones who stand on this scene. Failing those, every character. */
export function party(): Located[] {
  const characters = everyone().filter(({ actor }) => isCharacter(actor));
  const isWithThem = ({ token }: Located) =>
    token?.parent === canvas.scene && token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  const members = characters.filter((one) => one.actor.hasPlayerOwner || isWithThem(one));
  return members.length > 0 ? members : characters;
}

/** Named `Intervention.Group.<id>`. */
export const GROUPS = {
  selected: () => fightersAmong(selectedTokens().map(uuidOf)),
  targeted: () => fightersAmong([...game.user.targets].map(({ document }) => document.uuid)),
  party,
};

export type Group = keyof typeof GROUPS;

/** The first that has anyone. Harm goes to targets, as a blow does; a check is made by those selected, as an action is. */
export function likelyGroup(intervention: string): Group {
  const order: Group[] = intervention === "check" ? ["selected", "targeted", "party"] : ["targeted", "selected"];
  return order.find((group) => GROUPS[group]().length > 0) ?? "selected";
}
