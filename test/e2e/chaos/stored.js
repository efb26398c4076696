// Reads fighters and cards out of stored JSON, with none of the system's code but the unpacking of a card.
import { syntheticActor } from "../../../stand-in/common/store.js";
import { readable } from "../support/stored-cards.js";

export const POOLS = ["hp", "acLost"];
const EFFECT_FIELDS = ["place", "critical", "treated", "turns", "fresh", "by", "stage", "amount", "mode"];

/** An effect as one comparable line; null for none. */
export function effectLine(effect) {
  return effect && [effect.id, ...EFFECT_FIELDS.map((field) => String(effect[field]))].join("|");
}

export function stateOf({ system, effects, items }) {
  return {
    pools: Object.fromEntries(POOLS.map((pool) => [pool, system[pool].value])),
    effects: effects.map(({ statuses, system: values }) => effectLine({ ...values, id: statuses[0] })).sort(),
    weapons: items
      .filter(({ type }) => type === "weapon")
      .map(({ name, system: { place, damaged } }) => ({ name, place, damaged })),
  };
}

/** Every actor and unlinked token's actor, by UUID. */
export function actorsOf({ actors, scenes }) {
  const copies = scenes.flatMap((scene) =>
    scene.tokens
      .filter(({ actorLink }) => !actorLink)
      .map(({ _id, actorId, delta }) => {
        const base = actors.find((actor) => actor._id === actorId);
        return [`Scene.${scene._id}.Token.${_id}`, syntheticActor(base, delta)];
      }),
  );
  return new Map([...actors.map((actor) => [`Actor.${actor._id}`, actor]), ...copies]);
}

/** The last leg of a card that was undone or cancelled is its `takeBack`; the others are the action's own. */
export function cardsOf({ messages }) {
  return messages.map(readable).map(({ _id, system: { status, changeSets: legs } }) => {
    const takeBack = status === "undone" || status === "cancelled" ? legs.pop() : null;
    return { id: _id, status, legs, takeBack };
  });
}
