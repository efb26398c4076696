/** The part of `foundry.utils` that needs a browser or the game. */
import { track, work } from "./env.js";

export function debounce(callback, delay) {
  let timer = null;
  return function (...args) {
    if (timer === null) work.pending++;
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = null;
      work.pending--;
      work.started++;
      callback.apply(this, args);
    }, delay);
  };
}

export class Semaphore {
  #queue = [];
  active = 0;

  constructor(max = 1) {
    this.max = max;
  }

  get remaining() {
    return this.#queue.length;
  }

  add(task, ...args) {
    return new Promise((resolve, reject) => {
      this.#queue.push(() => (async () => task(...args))().then(resolve, reject));
      void this.#next();
    });
  }

  clear() {
    this.#queue = [];
  }

  async #next() {
    if (this.active >= this.max || !this.#queue.length) return;
    this.active++;
    await this.#queue.shift()();
    this.active--;
    void this.#next();
  }
}

/** Every file saved on this client. */
export const savedFiles = [];

export function saveDataToFile(data, type, filename) {
  savedFiles.push({ data, type, filename });
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

export function parseUuid(uuid) {
  const parts = uuid.split(".");
  const packId = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const [primaryType, primaryId, ...embedded] = parts;
  const collection = packId ? game.packs.get(packId) : game.collections.get(primaryType);
  return { uuid, collection, primaryType, primaryId, embedded, type: parts.at(-2), id: parts.at(-1) };
}

function descend(root, path) {
  let found = root;
  for (let at = 0; found && at < path.length; at += 2) found = found.getEmbeddedDocument(path[at], path[at + 1]);
  return found ?? null;
}

export function fromUuidSync(uuid, { strict = true } = {}) {
  if (!uuid) return null;
  const { collection, primaryId, embedded } = parseUuid(uuid);
  if (!collection?.index) return descend(collection?.get(primaryId), embedded);
  if (!embedded.length) return collection.index.get(primaryId) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot reach ${uuid}, which is embedded in a compendium document`);
  return null;
}

export async function fromUuid(uuid) {
  if (!uuid) return null;
  const { collection, primaryId, embedded } = parseUuid(uuid);
  return descend(collection?.index ? await collection.getDocument(primaryId) : collection?.get(primaryId), embedded);
}

export const fetchText = (url) =>
  track(fetch(url).then((reply) => (reply.ok ? reply.text() : Promise.reject(new Error(`${url} was not found`)))));

/** The additions Foundry makes to the language's own objects. */
export function extendPrimitives() {
  const add = (target, name, value) => Object.defineProperty(target, name, { value, writable: true });
  add(Math, "clamp", (value, min, max) => Math.min(max, Math.max(min, value)));
  add(Number, "isNumeric", (value) => value !== null && value !== "" && !Array.isArray(value) && !isNaN(value));
  add(String.prototype, "capitalize", function () {
    return this.charAt(0).toUpperCase() + this.slice(1);
  });
  add(Set.prototype, "first", function () {
    return this.values().next().value;
  });
  for (const name of ["some", "every", "find", "map", "filter"]) {
    add(Set.prototype, name, function (callback) {
      const result = [...this][name](callback);
      return name === "map" || name === "filter" ? new Set(result) : result;
    });
  }
}
