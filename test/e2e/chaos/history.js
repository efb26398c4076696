// What the oracle needs and the final world no longer holds, read from the server's log of writes.
import { syntheticActor } from "../../../stand-in/common/store.js";
import { poolsIn, tasksOf } from "./stored.js";

const SYSTEM = "daemon-hunter";

export class History {
  /** Each fighter's actor as it was created. A linked fighter goes by its actor's UUID, any other by its token's. */
  starts = new Map();
  /** The sidebar's enemies, which never fight. */
  bases = new Set();
  /** Every fighter that each token has stood for. */
  bearers = new Map();
  /** For an unlinked token that was deleted or linked, the stamp of the last change set stored before. */
  goneAfter = new Map();
  /** By fighter, its updates in order: their `pools`, the `stamp` of the writer's, and the last stamp stored `before`. */
  updates = new Map();
  /** By fighter, the last stamp stored before a condition was first toggled on it by hand. */
  toggledAfter = new Map();
  /** The change sets of the events that made no card. The world keeps only the latest. */
  ticks = [];
  /** Writes that only two writers at once can explain. */
  clashes = [];
  counts = {
    ...{ actions: 0, groupAttacks: 0, undone: 0, cancelled: 0, mostOpen: 0, tokensDeleted: 0, leaseChanges: 0 },
    ...{ tokensRelinked: 0, tokensSwapped: 0, handEdits: 0, lateWrites: 0, rounds: 0 },
  };
  #lease = "";
  #read = 0;
  #stamp = 0;
  #revisions = new Map();
  #open = new Set();
  #rounds = new Map();
  #ticksSeen = new Set();

  /** The id of the user whose tab holds the lease. */
  get writer() {
    return this.#lease.split(".")[0];
  }

  /** Reads the writes that it has not yet seen. */
  follow(writes) {
    for (const { operations, error } of writes.slice(this.#read)) {
      for (const operation of error ? [] : operations) {
        const entries = operation.data ?? operation.updates ?? operation.ids;
        const signature = operation.options?.[SYSTEM];
        // A late write counts for nothing, and so does its repair: the oracle expects a world that never had either.
        if (signature && signature.tab !== this.#lease) this.counts.lateWrites++;
        else if (signature?.repair) for (const entry of entries) this.#noteRepair(operation, entry);
        else for (const entry of entries) this.#note(operation, entry, Boolean(signature));
      }
    }
    this.#read = writes.length;
    return this;
  }

  #note({ action, documentName, parentUuid }, entry, isWriters) {
    const uuid = [parentUuid, documentName, entry._id ?? entry].filter(Boolean).join(".");
    if (documentName === "ChatMessage") this.#noteCard(entry);
    else if (documentName === "Combat") this.#noteLedger(entry._id, entry.flags?.[SYSTEM]?.ledger);
    else if (documentName === "Setting") this.#noteSetting(JSON.parse(entry.value));
    else if (documentName === "Actor" && action === "create") this.#noteActor(uuid, entry);
    else if (documentName === "Actor") this.#noteUpdate(parentUuid ?? uuid, entry.system, isWriters);
    else if (documentName === "ActiveEffect" && !isWriters) this.#noteToggle(parentUuid.replace(/\.Actor\.\w+$/, ""));
    else if (documentName === "Token" && action === "create") this.#noteToken(uuid, entry);
    else if (documentName === "Token" && action === "delete") this.#noteDeparture(uuid, "tokensDeleted");
    else if (documentName === "Token" && entry.actorId) {
      this.#noteDeparture(uuid, entry.actorLink ? "tokensRelinked" : "tokensSwapped");
      this.bearers.get(uuid).add(`Actor.${entry.actorId}`);
    }
  }

  /** A withdrawn intent's write looks like any other until it is repaired. */
  #noteRepair({ documentName }, { _id, system }) {
    if (documentName === "ChatMessage" && system?.revision) this.#revisions.set(_id, system.revision);
  }

  #noteSetting(value) {
    if (/^\{"id"/.test(value)) this.#noteTick(value);
    if (!/^user\w+\.\w+$/.test(value)) return;
    this.#lease = value;
    this.counts.leaseChanges++;
  }

  #noteActor(uuid, actor) {
    this.starts.set(uuid, actor);
    if (!actor.prototypeToken.actorLink) this.bases.add(uuid);
  }

  #noteUpdate(fighter, system, isWriters) {
    const update = { pools: poolsIn(system), stamp: isWriters ? system.applied : undefined, before: this.#stamp };
    this.updates.set(fighter, [...(this.updates.get(fighter) ?? []), update]);
    if (!isWriters) this.counts.handEdits++;
  }

  #noteToggle(fighter) {
    if (!this.toggledAfter.has(fighter)) this.toggledAfter.set(fighter, this.#stamp);
    this.counts.handEdits++;
  }

  #noteToken(uuid, { actorId, actorLink, delta }) {
    this.bearers.set(uuid, new Set([actorLink ? `Actor.${actorId}` : uuid]));
    if (!actorLink) this.starts.set(uuid, syntheticActor(this.starts.get(`Actor.${actorId}`), delta));
  }

  #noteDeparture(uuid, count) {
    this.counts[count]++;
    if (this.starts.has(uuid) && !this.goneAfter.has(uuid)) this.goneAfter.set(uuid, this.#stamp);
  }

  #noteCard({ _id, system }) {
    const { revision, stamp, status, declarer } = system;
    const last = this.#revisions.get(_id) ?? 0;
    if (revision !== last + 1) this.clashes.push(`Card ${_id} went from revision ${last} to ${revision}`);
    this.#revisions.set(_id, revision);
    if (stamp) this.#noteStamp(stamp);

    if (declarer) this.counts.actions++;
    if (declarer && tasksOf(system).length > 1) this.counts.groupAttacks++;
    if (status === "undone" || status === "cancelled") this.counts[status]++;
    if (status) this.#open[status === "open" ? "add" : "delete"](_id);
    this.counts.mostOpen = Math.max(this.counts.mostOpen, this.#open.size);
  }

  #noteLedger(combat, ledger) {
    if (!ledger) return;
    const { round } = JSON.parse(ledger);
    if (round > (this.#rounds.get(combat) ?? 0)) this.counts.rounds++;
    this.#rounds.set(combat, round);
    this.#noteTick(ledger);
  }

  /** @param json a combat's ledger, or the event that had no combat. */
  #noteTick(json) {
    const { changeSet } = JSON.parse(json);
    // A ledger keeps its last change set until it has another.
    if (!changeSet || this.#ticksSeen.has(JSON.stringify(changeSet))) return;
    this.#ticksSeen.add(JSON.stringify(changeSet));
    this.ticks.push(changeSet);
    this.#noteStamp(changeSet.stamp);
  }

  #noteStamp(stamp) {
    if (stamp <= this.#stamp) this.clashes.push(`Change set ${stamp} was stored after ${this.#stamp}`);
    this.#stamp = stamp;
  }
}
