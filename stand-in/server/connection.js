/** One direction of a connection: messages may be held back, but never overtake each other. */
class Lane {
  waiting = 0;
  #tail = Promise.resolve();
  #sleep;

  constructor(sleep) {
    this.#sleep = sleep;
  }

  /** Holds every message from now on until `thawed` settles. */
  block(thawed) {
    this.waiting++;
    this.#tail = Promise.all([this.#tail, thawed]).then(() => this.waiting--);
  }

  push(milliseconds, deliver) {
    if (!milliseconds && !this.waiting) return deliver();
    this.waiting++;
    this.#tail = Promise.all([this.#tail, this.#sleep(milliseconds)]).then(() => {
      this.waiting--;
      deliver();
    });
  }
}

/** One browser tab of one user. */
export class Connection {
  /** Returns how long to hold the next message, in milliseconds. */
  latency = () => 0;
  /** `{remaining, when, resolve}` while a drop is planned. */
  plannedDrop = null;
  /** `{remaining, begin}` while a stall is planned. */
  plannedStall = null;
  dropped = false;
  bytesSent = 0;
  #socket;
  #inbound;
  #outbound;

  constructor(socket, { user, tab, sleep }) {
    this.#inbound = new Lane(sleep);
    this.#outbound = new Lane(sleep);
    this.#socket = socket;
    Object.assign(this, { userId: user._id, userName: user.name, tab });
  }

  get busy() {
    return this.#inbound.waiting + this.#outbound.waiting > 0;
  }

  receive(handle) {
    this.#inbound.push(this.latency(), () => this.dropped || handle());
  }

  send(message, { direct = false } = {}) {
    const write = () => {
      if (this.dropped) return;
      const text = JSON.stringify(message);
      this.bytesSent += Buffer.byteLength(text);
      this.#socket.send(text);
    };
    if (direct) write();
    else this.#outbound.push(this.latency(), write);
  }

  /** Nothing passes either way, and nothing is lost. @returns the function that ends it. */
  stall() {
    let thaw;
    const thawed = new Promise((resolve) => (thaw = resolve));
    this.#inbound.block(thawed);
    this.#outbound.block(thawed);
    return thaw;
  }

  drop() {
    this.dropped = true;
    this.#socket.terminate();
  }
}
