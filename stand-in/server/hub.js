import { setTimeout } from "node:timers/promises";
import { Connection } from "./connection.js";
import { DiceScript } from "./dice.js";
import { seeded } from "./random.js";

/** Speaks to the clients: one order of writes for everybody, and the faults that tests ask for. */
export class Hub {
  connections = new Set();
  dice = new DiceScript();
  /** One `{user, tab, operations, error?}` for each write call. */
  writes = [];
  /** Grows with every message that could cause another one. */
  traffic = 0;
  /** A world is launched paused, and the pause is not stored with it. */
  paused = true;
  #delays = [];
  #world;
  #system;
  #sleep;
  #uptime;

  constructor(world, system, { sleep = setTimeout, now = Date.now }) {
    const launched = now();
    this.#uptime = () => now() - launched;
    this.#sleep = sleep;
    this.#world = world;
    this.#system = system;
  }

  get busy() {
    return [...this.connections].some((connection) => connection.busy);
  }

  #matching({ user, tab }) {
    return [...this.connections].filter((one) => (!user || one.userName === user) && (!tab || one.tab === tab));
  }

  #broadcast(message, except) {
    for (const connection of this.connections) if (connection !== except) connection.send(message);
  }

  #isOnline(userId) {
    return [...this.connections].some((connection) => connection.userId === userId);
  }

  accept(socket, { user, tab }) {
    const connection = new Connection(socket, { user, tab, sleep: this.#sleep });
    if (!this.#isOnline(user._id)) this.#broadcast({ type: "presence", userId: user._id, active: true });
    this.connections.add(connection);
    this.traffic++;
    const online = [...this.connections].map(({ userId }) => userId);
    const state = { online, scripted: this.dice.active, paused: this.paused, time: this.#uptime() };
    connection.send({ type: "hello", world: this.#world.data, userId: user._id, ...state });
    this.#applyDelays();
    socket.on("error", () => connection.drop());
    socket.on("close", () => connection.receive(() => this.#leave(connection)));
    socket.on("message", (text) => {
      let message;
      try {
        message = JSON.parse(text);
      } catch {
        return this.#drop(connection);
      }
      if (message?.type === "write" && connection.plannedStall && --connection.plannedStall.remaining === 0)
        connection.plannedStall.begin();
      if (message?.type === "dice") this.#answer(connection, message, () => this.dice.draw(message.faces), true);
      else connection.receive(() => this.#handle(connection, message ?? {}));
    });
  }

  #leave(connection) {
    if (!this.connections.delete(connection)) return;
    this.traffic++;
    const { userId } = connection;
    if (!this.#isOnline(userId)) this.#broadcast({ type: "presence", userId, active: false });
  }

  #drop(connection) {
    connection.drop();
    this.#leave(connection);
  }

  #answer(connection, { id }, compute, direct = false) {
    try {
      connection.send({ type: "reply", id, result: compute() }, { direct });
    } catch (error) {
      connection.send({ type: "reply", id, error: error.message }, { direct });
    }
  }

  #handle(connection, message) {
    if (message.type === "ping") return this.#answer(connection, message, () => null);
    this.traffic++;
    if (message.type === "write") return this.#write(connection, message);
    if (message.type === "time") return this.#answer(connection, message, this.#uptime);
    if (message.type === "pack") return this.#answer(connection, message, () => this.#system.packs[message.name]);
    if (message.type === "pause") return this.pause(message.paused, connection);
    if (message.type !== "emit") return this.#drop(connection);
    const { id, socket } = this.#system.manifest;
    const open = message.channel === "stand-in" || (socket && message.channel === `system.${id}`);
    if (open) this.#broadcast({ ...message, senderId: connection.userId }, connection);
  }

  #write(connection, { id, operations }) {
    const plan = connection.plannedDrop && --connection.plannedDrop.remaining === 0 ? connection.plannedDrop : null;
    if (plan) connection.drop();
    if (plan?.when !== "before") {
      const entry = { user: connection.userName, tab: connection.tab, operations };
      this.writes.push(entry);
      try {
        const { userId } = connection;
        const written = { type: "written", userId, operations: this.#world.write(userId, operations) };
        connection.send({ ...written, id });
        this.#broadcast(written, connection);
      } catch (error) {
        entry.error = error.message;
        connection.send({ type: "reply", id, error: error.message });
      }
    }
    if (!plan) return;
    this.#leave(connection);
    plan.resolve();
  }

  /** Tells every client but the one that asked, if one did. Only a GM may ask. */
  pause(paused, connection) {
    if (connection && !this.#world.isGM(connection.userId)) return;
    this.paused = Boolean(paused);
    this.#broadcast({ type: "pause", paused: this.paused, userId: connection?.userId }, connection);
  }

  scriptDice(faces, options) {
    this.dice.set(faces, options);
    const message = { type: "scripted", scripted: this.dice.active };
    for (const connection of this.connections) connection.send(message, { direct: true });
  }

  /** Holds each message to and from a user or a tab (everybody, when neither is named) for `min` to `max` ms. */
  delay({ user, tab, seed = 1, min = 0, max = min }) {
    const random = seeded(seed);
    this.#delays.push({ user, tab, latency: () => min + random() * (max - min) });
    this.#applyDelays();
  }

  #applyDelays() {
    for (const rule of this.#delays) for (const connection of this.#matching(rule)) connection.latency = rule.latency;
  }

  /** Cuts a client off just before or after its nth write call from now. Resolves when that has happened. */
  dropAt({ user, tab, write = 1, when = "before" }) {
    const [connection] = this.#matching({ user, tab });
    if (!connection) throw new Error(`${user ?? tab} is not connected`);
    if (!["before", "after"].includes(when)) throw new Error(`"when" is "before" or "after", not "${when}"`);
    return new Promise((resolve) => (connection.plannedDrop = { remaining: write, when, resolve }));
  }

  /** Holds all of a client's messages, at once or from its nth write on. Resolves then, to the function that ends it. */
  stall({ user, tab, write = 0 }) {
    const [connection] = this.#matching({ user, tab });
    if (!connection) throw new Error(`${user ?? tab} is not connected`);
    return new Promise((resolve) => {
      connection.plannedStall = { remaining: write, begin: () => resolve(connection.stall()) };
      if (write === 0) connection.plannedStall.begin();
    });
  }

  disconnect(filter = {}) {
    for (const connection of this.#matching(filter)) this.#drop(connection);
  }
}
