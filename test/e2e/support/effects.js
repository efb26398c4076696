// Active Effects as a GM makes them, and edits made by hand on a fighter.
import { onToken } from "./faults.js";

const MODES = { multiply: 1, add: 2, override: 5 };

/** @param changes `[key, value, kind]`, added by default. */
export function effectData(generation, name, changes, more) {
  const written = changes.map(([key, value, type = "add"]) =>
    generation === 13 ? { key, value, mode: MODES[type] } : { key, value, type },
  );
  return { name, ...(generation === 13 ? { changes: written } : { system: { changes: written } }), ...more };
}

export function give(fight, name, documentName, data) {
  const create = async ({ actor }, [kind, one]) => void (await actor.createEmbeddedDocuments(kind, [one]));
  return onToken(fight, name, create, [documentName, data]);
}

/** Updates a fighter's actor, or with `part` its item or effect of that name. Null deletes it. */
export function edit(fight, name, changes, part) {
  const update = async ({ actor }, [named, data]) => {
    const document = named ? [...actor.items, ...actor.effects].find((one) => one.name === named) : actor;
    await (data ? document.update(data) : document.delete());
  };
  return onToken(fight, name, update, [part, changes]);
}

export const statusesOf = (fight, name) => onToken(fight, name, ({ actor }) => [...actor.statuses].sort());

/** As stored, then as its token's bar shows it. */
export function poolOf(fight, name, pool = "hp") {
  const read = ({ actor }, id) => [actor._source.system[id].value, `${actor.system[id].value}/${actor.system[id].max}`];
  return onToken(fight, name, read, pool);
}

export const actorOf = (fight, name) => onToken(fight, name, ({ actor }) => actor.uuid);
