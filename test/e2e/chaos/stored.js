// Reads fighters and cards out of stored JSON, with none of the system's code.
import { syntheticActor } from "../../../stand-in/common/store.js";

export const EFFECT_FIELDS = ["place", "critical", "treated", "turns", "fresh", "by", "stage", "amount", "mode"];

/** An effect as one comparable line; null for none. */
export function effectLine(effect) {
  return effect && [effect.id, ...EFFECT_FIELDS.map((field) => String(effect[field]))].join("|");
}

/** The pools among an actor's `system`, or among an update of it. */
export function poolsIn(system = {}) {
  const pools = Object.entries(system).filter(([, field]) => typeof field?.value === "number");
  return Object.fromEntries(pools.map(([id, { value }]) => [id, value]));
}

export const isWeapon = ({ type }) => /weapon$/i.test(type);

export function stateOf({ system, effects, items }) {
  return {
    pools: poolsIn(system),
    effects: effects.map(({ statuses, system: values }) => effectLine({ ...values, id: statuses[0] })).sort(),
    weapons: items.filter(isWeapon).map(({ name, system: { place, damaged } }) => ({ name, place, damaged })),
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

/** A part of a card is JSON with its quotes swapped, in which `#n` stands for a UUID. */
function unpack({ cast, packed }, text) {
  const uuids = [...cast.map(({ id }) => id), ...packed.others];
  const json = text.replace(/["']/g, (quote) => (quote === "'" ? '"' : "'"));
  return JSON.parse(json.replace(/#(#|\d+)/g, (_, place) => uuids[place] ?? "#"));
}

export const tasksOf = (system) => (system.packed.start ? unpack(system, system.packed.start).tasks : []);

/** The last change set of a card that was undone or cancelled is its `takeBack`; the others are the action's own. */
export function cardsOf({ messages }) {
  return messages.map(({ _id, system }) => {
    const { status, packed } = system;
    const changeSets = Object.values(packed.changeSets).flatMap((text) => (text ? unpack(system, text) : []));
    const takeBack = status === "undone" || status === "cancelled" ? changeSets.pop() : null;
    return { id: _id, status, changeSets, takeBack, tasks: tasksOf(system) };
  });
}
