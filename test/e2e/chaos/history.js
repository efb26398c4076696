// What the oracle needs and the final world no longer holds, read from the server's log of writes.
import { syntheticActor } from "../../../stand-in/common/store.js";
import { readable } from "../support/stored-cards.js";

export class History {
  /** Each fighter's actor as it was created. A linked fighter goes by its actor's UUID, any other by its token's. */
  starts = new Map();
  /** The fighter behind each linked token. */
  aliases = new Map();
  /** For a deleted unlinked token, the stamp of the last leg stored before it went. */
  deletedAfter = new Map();
  /** The legs of the events that made no card. A combat keeps only its latest. */
  ticks = [];
  /** Writes that only two writers at once can explain. */
  clashes = [];
  counts = { actions: 0, groupAttacks: 0, undone: 0, cancelled: 0, mostOpen: 0, tokensDeleted: 0, leaseChanges: 0 };
  writer = "";
  #read = 0;
  #stamp = 0;
  #revisions = new Map();
  #open = new Set();

  /** Reads the writes that it has not yet seen. */
  follow(writes) {
    for (const { operations, error } of writes.slice(this.#read)) {
      for (const operation of error ? [] : operations) {
        const entries = operation.data ?? operation.updates ?? operation.ids;
        for (const entry of entries) this.#note(operation, entry);
      }
    }
    this.#read = writes.length;
    return this;
  }

  #note({ action, documentName, parentUuid }, entry) {
    const uuid = [parentUuid, documentName, entry._id ?? entry].filter(Boolean).join(".");
    if (documentName === "ChatMessage") this.#noteCard(entry);
    else if (documentName === "Combat") this.#noteLedger(entry.flags?.["daemon-hunter"]?.ledger);
    else if (documentName === "Setting") this.#noteSetting(entry.value);
    else if (documentName === "Actor" && action === "create") this.starts.set(uuid, entry);
    else if (documentName === "Token" && action === "create") this.#noteToken(uuid, entry);
    else if (documentName === "Token" && action === "delete") {
      this.counts.tokensDeleted++;
      if (!this.aliases.has(uuid)) this.deletedAfter.set(uuid, this.#stamp);
    }
  }

  #noteSetting(value) {
    const [, user] = /^"(user\w+)\./.exec(value) ?? [];
    if (!user) return;
    this.writer = user;
    this.counts.leaseChanges++;
  }

  #noteToken(uuid, { actorId, actorLink, delta }) {
    if (actorLink) this.aliases.set(uuid, `Actor.${actorId}`);
    else this.starts.set(uuid, syntheticActor(this.starts.get(`Actor.${actorId}`), delta));
  }

  #noteCard(message) {
    const { _id, system } = readable(message);
    const { revision, stamp, status, declarer } = system;
    const last = this.#revisions.get(_id) ?? 0;
    if (revision !== last + 1) this.clashes.push(`Card ${_id} went from revision ${last} to ${revision}`);
    this.#revisions.set(_id, revision);
    if (stamp) this.#noteStamp(stamp);

    if (declarer) this.counts.actions++;
    if (declarer && system.record.tasks.length > 1) this.counts.groupAttacks++;
    if (status === "undone" || status === "cancelled") this.counts[status]++;
    if (status) this.#open[status === "open" ? "add" : "delete"](_id);
    this.counts.mostOpen = Math.max(this.counts.mostOpen, this.#open.size);
  }

  #noteLedger(ledger) {
    const leg = ledger && JSON.parse(ledger).changeSet;
    if (!leg || JSON.stringify(leg) === JSON.stringify(this.ticks.at(-1))) return;
    this.ticks.push(leg);
    this.#noteStamp(leg.stamp);
  }

  #noteStamp(stamp) {
    if (stamp <= this.#stamp) this.clashes.push(`Leg ${stamp} was stored after leg ${this.#stamp}`);
    this.#stamp = stamp;
  }
}
