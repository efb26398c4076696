/** An actor's tokens follow its name and its portrait, unless they were given their own. Cards show the token's. */
import { updatePaths } from "../compat.ts";

const { getProperty, setProperty } = foundry.utils;

/** The names and the pictures that a token has when it has none of its own. */
interface Looks {
  names: string[];
  pictures: (string | null | undefined)[];
}

/** What Foundry, or a GM, adds to tell copies apart. */
const NUMBER = / (\(\d+\)|\d+)$/;

const former = new WeakMap<Actor, Looks>();

function looksOf(actor: Actor): Looks {
  const { name, img, prototypeToken } = actor._source;
  // A duplicate keeps the token of its original.
  const isDuplicate = name === game.i18n.format("DOCUMENT.CopyOf", { name: prototypeToken.name });
  return {
    names: isDuplicate ? [name, prototypeToken.name] : [name],
    pictures: [img, CONST.DEFAULT_TOKEN, Actor.implementation.getDefaultArtwork(actor._source).texture.src],
  };
}

/** Completes an actor's update with its prototype token's, and prepares for `restylePlacedTokens`. */
export function restylePrototype(actor: Actor, changed: { name?: string; img?: string | null }): void {
  if (!changed.name && !changed.img) return;
  const looks = looksOf(actor);
  former.set(actor, looks);
  if (actor.isToken) return;
  const follow = (path: string, usual: unknown[], from: unknown, to: unknown) => {
    const own = getProperty(actor._source, path);
    const isUsual = usual.includes(own) && (getProperty(changed, path) ?? own) === own;
    if (to && to !== from && isUsual) setProperty(changed, path, to);
  };
  follow("prototypeToken.name", looks.names, actor._source.name, changed.name);
  follow("prototypeToken.texture.src", looks.pictures, actor._source.img, changed.img);
}

/** Does nothing but in the tab that made the update. */
export async function restylePlacedTokens(actor: Actor, changed: object): Promise<void> {
  const looks = former.get(actor);
  if (!looks || !("name" in changed || "img" in changed)) return;
  former.delete(actor);
  const { name, img } = actor._source;
  for (const token of actor.getDependentTokens()) {
    const [own, bearer] = [token._source, token.actor?._source];
    const changes: Record<string, unknown> = {};
    const number = looks.names.includes(own.name) ? "" : (NUMBER.exec(own.name)?.[0] ?? "");
    const stem = own.name.slice(0, own.name.length - number.length);
    if (name !== looks.names[0] && bearer?.name === name && looks.names.includes(stem)) {
      changes.name = actor.isToken ? name : name + number;
    }
    if (img !== looks.pictures[0] && bearer?.img === img && looks.pictures.includes(own.texture.src)) {
      changes["texture.src"] = img;
    }
    if (Object.keys(changes).length > 0) await updatePaths(token, changes);
  }
}
