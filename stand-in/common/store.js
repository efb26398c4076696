/**
 * A world as plain JSON that is never changed in place. The server and every client run the same operations on it,
 * so a failed batch needs no rollback and a client sees what changed by comparing references.
 */
import { isPlain, randomID } from "./utils.js";

/** For each kind of parent, the field that holds each kind of child. */
export const CHILDREN = {
  World: {
    User: "users",
    Setting: "settings",
    Folder: "folders",
    Actor: "actors",
    Item: "items",
    Scene: "scenes",
    Combat: "combats",
    JournalEntry: "journal",
    Macro: "macros",
    ChatMessage: "messages",
  },
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Combat: { Combatant: "combatants" },
  Scene: { Level: "levels", Token: "tokens", Wall: "walls" },
  JournalEntry: { JournalEntryPage: "pages" },
};

export const childFields = (documentName) => Object.entries(CHILDREN[documentName] ?? {});

/** Objects merge, everything else is replaced whole; `-=key` deletes and `==key` replaces. */
export function patch(original, changes) {
  const result = isPlain(original) ? { ...original } : {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) Reflect.deleteProperty(result, key.slice(2));
    else if (key.startsWith("==")) result[key.slice(2)] = value;
    else if (value !== undefined) result[key] = isPlain(value) ? patch(result[key], value) : value;
  }
  return result;
}

export function ownFields(documentName, data) {
  const own = { ...data };
  for (const [, field] of childFields(documentName)) Reflect.deleteProperty(own, field);
  return own;
}

/** Unlike other arrays, embedded documents inside an update are merged by id. */
export function patchDocument(documentName, record, changes) {
  const result = patch(record, ownFields(documentName, changes));
  for (const [childName, field] of childFields(documentName)) {
    for (const change of changes[field] ?? []) {
      const list = result[field] ?? [];
      const index = list.findIndex((child) => child._id === change._id);
      result[field] = index < 0 ? [...list, change] : list.with(index, patchDocument(childName, list[index], change));
    }
  }
  return result;
}

export function withIds(documentName, data) {
  const record = documentName === "World" ? { ...data } : { ...data, _id: data._id ?? randomID() };
  for (const [childName, field] of childFields(documentName)) {
    record[field] = (data[field] ?? []).map((child) => withIds(childName, child));
  }
  if (documentName === "Token" && data.delta) record.delta = withIds("Actor", data.delta);
  return record;
}

/** The actor of an unlinked token: its base actor under the token's delta. */
export function syntheticActor(base, delta) {
  const overrides = Object.entries(ownFields("Actor", delta ?? {})).filter(([key, value]) => key !== "_id" && value);
  const actor = patch(base, Object.fromEntries(overrides));
  for (const [, field] of childFields("Actor")) {
    const byId = new Map([...(base[field] ?? []), ...(delta?.[field] ?? [])].map((child) => [child._id, child]));
    actor[field] = [...byId.values()].filter((child) => !child._tombstone);
  }
  return actor;
}

function deltaFor(base, actor, delta) {
  const result = { ...delta };
  for (const [, field] of childFields("Actor")) {
    const inherited = base[field] ?? [];
    const removed = inherited.filter(({ _id }) => !actor[field].some((child) => child._id === _id));
    result[field] = [
      ...actor[field].filter((child) => !inherited.includes(child)),
      ...removed.map(({ _id }) => ({ _id, _tombstone: true })),
    ];
  }
  return result;
}

const baseActor = (world, token) => world.actors.find((actor) => actor._id === token.actorId);

function childrenOf(world, parent, childName) {
  if (parent.documentName === "Token" && childName === "Actor") {
    const base = baseActor(world, parent.record);
    return base && !parent.record.actorLink ? [syntheticActor(base, parent.record.delta)] : [];
  }
  const field = CHILDREN[parent.documentName]?.[childName];
  if (!field) throw new Error(`${childName} is not a valid embedded Document within ${parent.documentName}`);
  return parent.record[field] ?? [];
}

function indexIn(list, documentName, id) {
  const index = list.findIndex((record) => record._id === id);
  if (index < 0) throw new Error(`${documentName} "${id}" does not exist!`);
  return index;
}

/** Every `{documentName, record}` from the world down to the document of that UUID. */
export function lineage(world, uuid) {
  const chain = [{ documentName: "World", record: world }];
  const parts = uuid ? uuid.split(".") : [];
  for (let at = 0; at < parts.length; at += 2) {
    const list = childrenOf(world, chain.at(-1), parts[at]);
    chain.push({ documentName: parts[at], record: list[indexIn(list, parts[at], parts[at + 1])] });
  }
  return chain;
}

/** An update that is not recursive replaces each field that it names. */
function replacing(documentName, changes) {
  const isMerged = (key) => key === "_stats" || !(key in ownFields(documentName, changes));
  return Object.fromEntries(Object.entries(changes).map(([key, value]) => [isMerged(key) ? key : `==${key}`, value]));
}

function edit(list, { action, documentName, data, updates, ids, options }) {
  const result = [...list];
  if (action === "create") {
    for (const record of data) {
      if (result.some(({ _id }) => _id === record._id)) {
        throw new Error(`The _id [${record._id}] already exists within the ${documentName} collection`);
      }
      result.push(record);
    }
  } else if (action === "update") {
    for (const changes of updates) {
      const index = indexIn(result, documentName, changes._id);
      const edits = options?.recursive === false ? replacing(documentName, changes) : changes;
      result[index] = patchDocument(documentName, result[index], edits);
    }
  } else for (const id of ids) result.splice(indexIn(result, documentName, id), 1);
  return result;
}

/** Returns the world after one `{action, documentName, parentUuid, data | updates | ids}`. */
export function applyOperation(world, operation) {
  const chain = lineage(world, operation.parentUuid);
  let childName = operation.documentName;
  let list = edit(childrenOf(world, chain.at(-1), childName), operation);
  for (;;) {
    const { documentName, record } = chain.pop();
    let next;
    if (documentName === "Token") {
      const direct = operation.documentName === "Actor" ? operation.updates : [];
      const delta = direct.reduce((sum, changes) => patch(sum, ownFields("Actor", changes)), record.delta ?? {});
      next = { ...record, delta: deltaFor(baseActor(world, record), list[0], delta) };
    } else next = { ...record, [CHILDREN[documentName][childName]]: list };
    if (!chain.length) return next;
    childName = documentName;
    list = childrenOf(world, chain.at(-1), childName).map((other) => (other._id === next._id ? next : other));
  }
}
