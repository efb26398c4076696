/** This client's copy of the world: replays the server's writes, then runs `_on…` methods and hooks. */
import { applyOperation, CHILDREN } from "../../common/store.js";
import { deepClone } from "../../common/utils.js";
import { Hooks } from "../hooks.js";
import { fromUuidSync } from "../utils.js";
import { wire } from "../wire.js";

const VERBS = { create: "Create", update: "Update", delete: "Delete" };

export const replica = {
  world: null,
  loading: false,
  /** The stand-in's own interface listens here, leaving `Hooks` to the system. */
  observers: [],
};

function synchronize(documentNames) {
  const changed = documentNames.flatMap((name) =>
    game.collections.get(name)._reconcile(replica.world[CHILDREN.World[name]]),
  );
  for (const document of changed) document._refresh();
}

export function loadWorld(world) {
  Object.assign(replica, { world, loading: true });
  synchronize(Object.keys(CHILDREN.World));
  replica.loading = false;
}

function safely(callback) {
  try {
    callback();
  } catch (error) {
    console.error(error);
  }
}

function replay(operation, userId) {
  const { action, documentName, parentUuid } = operation;
  const entries = operation.data ?? operation.updates ?? operation.ids;
  const parent = fromUuidSync(parentUuid);
  const prefix = parentUuid ? `${parentUuid}.` : "";
  const lookUp = () => entries.map((entry) => fromUuidSync(`${prefix}${documentName}.${entry._id ?? entry}`));
  const doomed = action === "delete" && lookUp();
  replica.world = applyOperation(replica.world, operation);
  synchronize([parentUuid?.split(".")[0] ?? documentName]);
  // Reading a token's actor is what brings it up to date.
  if (parentUuid?.includes(".Token.")) fromUuidSync(parentUuid);

  const found = doomed || lookUp();
  const options = { ...operation.options, action, parent };
  for (const [index, document] of found.entries()) {
    if (!document) continue;
    const args = [...(action === "delete" ? [] : [deepClone(entries[index])]), options, userId];
    safely(() => document[`_on${VERBS[action]}`](...args));
    Hooks.callAll(`${action}${documentName}`, document, ...args);
  }
  const documents = found.filter(Boolean);
  const ancestors = [];
  const field = CHILDREN[parent?.documentName]?.[documentName];
  for (let above = parent; above; above = above.parent) ancestors.push(above);
  for (const above of field ? ancestors : []) {
    safely(() => above[`_on${VERBS[action]}DescendantDocuments`](parent, field, documents, entries, options, userId));
  }
  const touched = [...(action === "update" ? documents : []), ...ancestors];
  const copies = touched.flatMap((document) => document._syntheticCopies?.() ?? []);
  if (options.render !== false) for (const document of [...touched, ...copies]) document.render();
  for (const observer of replica.observers)
    safely(() => observer({ action, documentName, documents, entries, options }));
  return documents;
}

wire.handle("written", ({ operations, userId }) =>
  operations.map((operation) => replay(operation, userId)).filter((_, index) => !operations[index].implied),
);
