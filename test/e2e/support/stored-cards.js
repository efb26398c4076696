// Reads the cards that the server holds as a client would.
import { unpackChangeSets, unpackRecord, unpackRows, unpackWaiting } from "../../../src/data/card-packing.ts";

/** The same message, whose `system` also gives `record`, `rows`, `waiting` and `changeSets`. They are not enumerable. */
export function readable(message) {
  const { system } = message;
  if (!system?.packed) return message;
  const parts = { record: unpackRecord, rows: unpackRows, waiting: unpackWaiting, changeSets: unpackChangeSets };
  const getters = Object.entries(parts).map(([name, unpack]) => [name, { get: () => unpack(system) }]);
  return { ...message, system: Object.defineProperties({ ...system }, Object.fromEntries(getters)) };
}
