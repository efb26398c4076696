/** The pure part of `foundry.utils`, shared by the server and the browser. */

export const isPlain = (value) =>
  typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));

/** As in Foundry, class instances (a Set, a model) are returned as they are, not copied. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  const copy = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy;
}

export const duplicate = (value) => JSON.parse(JSON.stringify(value));

export function getProperty(object, path) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((part, key) => (part && typeof part === "object" ? part[key] : undefined), object);
}

export function hasProperty(object, path) {
  if (!path || !object) return false;
  if (path in object) return true;
  let part = object;
  for (const key of path.split(".")) {
    if (!part || typeof part !== "object" || !(key in part)) return false;
    part = part[key];
  }
  return true;
}

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop();
  const target = keys.reduce((part, key) => (part[key] ??= {}), object);
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

/** What `other` holds that `original` does not. A key that `other` lacks is no difference. */
export function diffObject(original, other) {
  const entries = Object.entries(other).flatMap(([key, value]) => {
    if (!isPlain(value) || !isPlain(original[key])) return objectsEqual(original[key], value) ? [] : [[key, value]];
    const inner = diffObject(original[key], value);
    return isEmpty(inner) ? [] : [[key, inner]];
  });
  return Object.fromEntries(entries);
}

export function flattenObject(object) {
  const flat = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export function mergeObject(original, other = {}, options = {}) {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const operators = options.performDeletions ?? options.applyOperators ?? false;
  const merge = (target, source, mayInsert) => {
    for (const [key, value] of Object.entries(source)) {
      if (operators && key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
      else if (operators && key.startsWith("==")) target[key.slice(2)] = value;
      else if (!(key in target)) Object.assign(target, mayInsert && { [key]: value });
      else if (recursive && isPlain(value) && isPlain(target[key])) merge(target[key], value, insertValues);
      else if (overwrite) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

export function objectsEqual(a, b) {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((v, i) => objectsEqual(v, b[i]));
  if (!isPlain(a) || !isPlain(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => objectsEqual(a[key], b[key]));
}

const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export const randomID = (length = 16) =>
  Array.from({ length }, () => ID_LETTERS[Math.floor(Math.random() * ID_LETTERS.length)]).join("");

export function isNewerVersion(version, than) {
  const [left, right] = [version, than].map((text) => String(text).split("."));
  for (const [index, part] of left.entries()) {
    if (right[index] === undefined) return true;
    const order = part.localeCompare(right[index], "en", { numeric: true });
    if (order) return order > 0;
  }
  return false;
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (sign) => ENTITIES[sign]);

/** Touching counts as crossing; two segments on one line do not cross. */
export function lineSegmentIntersects(a, b, c, d) {
  const side = orient2dFast;
  const [first, second] = [side(a, b, c), side(a, b, d)];
  if (!first && !second) return false;
  return first * second <= 0 && side(c, d, a) * side(c, d, b) <= 0;
}

/** Positive when `c` lies to the left of the line from `a` to `b`. */
export function orient2dFast(a, b, c) {
  return (a.y - c.y) * (b.x - c.x) - (a.x - c.x) * (b.y - c.y);
}
