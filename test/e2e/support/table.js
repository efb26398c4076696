import * as gestures from "./gestures.js";

export { userId } from "../../../stand-in/server/world.js";

const SETTLE_MS = 20_000;
const SEATS = { browser: () => import("./seats.js"), node: () => import("../../table/support/seats.js") };

/** Runs in a page: waits until it is idle, and counts the work that it has done so far. */
async function workDone() {
  if (!globalThis.standIn) return undefined;
  await globalThis.standIn.started;
  const own = (await globalThis.ownTasksDone?.()) ?? 0;
  return own + (await globalThis.standIn.quiet());
}

/** A stand-in host and the tabs of its users. stand-in/README.md describes the methods. */
class Table {
  /** Whether each page starts with its chat open, which Foundry does not do. */
  opensChat = false;
  #seats;
  /** The name by which the server knows each page. */
  #tabs = new Map();
  #opened = 0;
  #problems = [];
  #expected = [];
  #lastSeen = null;
  #closed = false;

  constructor(seats) {
    this.#seats = seats;
    this.host = seats.host;
    this.generation = seats.host.release.generation;
  }

  get #pages() {
    return [...this.#tabs.keys()].filter((page) => !page.isClosed());
  }

  async join(user, { lang = "en", theme = "dark", ...options } = {}) {
    if (!this.dump().users.some(({ name }) => name === user)) throw new Error(`This table has no user "${user}"`);
    const tab = String(++this.#opened);
    const report = (text) => this.#problems.push(`[${user}] ${text}`);
    const page = await this.#seats.open({ query: { user, lang, theme, tab }, report, ...options });
    this.#tabs.set(page, tab);
    return this.#ready(page);
  }

  async #ready(page) {
    try {
      await page.evaluate(() => globalThis.standIn.started);
    } catch (error) {
      throw new Error([`The client did not start: ${error.message}`, ...this.#problems].join("\n"), { cause: error });
    }
    if (this.opensChat) await page.evaluate(() => void ui.sidebar.expand());
    await this.settle();
    return page;
  }

  async reload(page) {
    await page.reload();
    return this.#ready(page);
  }

  async leave(page) {
    const tab = this.#tabs.get(page);
    this.#tabs.delete(page);
    await this.#seats.vacate(page);
    this.host.hub.disconnect({ tab });
    await this.settle();
  }

  /** Waits until a round trip from every client finds that nothing has happened since the one before. */
  async settle() {
    const [{ hub }, seats] = [this.host, this.#seats];
    const deadline = this.now + SETTLE_MS;
    const quiet = (page) =>
      page.evaluate(workDone).catch((error) => {
        if (!/destroyed|closed|navigat/.test(error.message)) throw error;
      });
    while (this.now < deadline) {
      const counts = await Promise.all(this.#pages.map(quiet));
      const busy = hub.busy || counts.includes(undefined) || seats.isLoading;
      const state = busy ? null : JSON.stringify([hub.traffic, counts, seats.loaded]);
      if (state && state === this.#lastSeen) return;
      this.#lastSeen = state;
      if (busy) await this.wait(5);
    }
    throw new Error(`The table did not settle within ${SETTLE_MS} ms`);
  }

  /** The table's time, in milliseconds. In Node it is not the machine's, and waiting costs nothing. */
  get now() {
    return this.#seats.now;
  }
  wait(milliseconds, options) {
    return this.#seats.wait(milliseconds, options);
  }

  /** Pauses or unpauses the game for everybody. */
  async pause(paused) {
    this.host.hub.pause(paused);
    await this.settle();
  }

  async dice(faces, options) {
    this.host.hub.scriptDice(faces, options);
    await this.settle();
  }
  seedDice(seed) {
    return this.dice([], { seed });
  }
  get diceLeft() {
    return this.host.hub.dice.left;
  }
  get diceRolled() {
    return this.host.hub.dice.log;
  }

  get writes() {
    return this.host.hub.writes;
  }
  /** The write calls that `action` causes. */
  async writesDuring(action) {
    await this.settle();
    const before = this.writes.length;
    await action();
    await this.settle();
    return this.writes.slice(before);
  }

  /** How many bytes the server sends to a user's first tab because of `action`. */
  async bytesSentDuring(user, action) {
    await this.settle();
    const connection = [...this.host.hub.connections].find(({ userName }) => userName === user);
    const before = connection.bytesSent;
    await action();
    await this.settle();
    return connection.bytesSent - before;
  }

  #filter(who) {
    return typeof who === "string" ? { user: who } : who && { tab: this.#tabs.get(who) };
  }
  delay(who, options) {
    this.host.hub.delay({ ...this.#filter(who), ...options });
  }
  stall(who, options) {
    return this.host.hub.stall({ ...this.#filter(who), ...options });
  }
  dropAt(who, options) {
    return this.host.hub.dropAt({ ...this.#filter(who), ...options });
  }

  dump() {
    return this.host.dump();
  }
  async load(world) {
    this.host.load(world);
    for (const page of this.#pages) await this.reload(page);
  }

  async #perform(gesture, args) {
    await this.settle();
    await gesture(...args);
    await this.settle();
  }
  dragToken(...args) {
    return this.#perform(gestures.dragToken, args);
  }
  clickToken(...args) {
    return this.#perform(gestures.clickToken, args);
  }
  targetToken(...args) {
    return this.#perform(gestures.targetToken, args);
  }
  openTab(page, tab) {
    return gestures.openTab(page, tab);
  }

  /** Every `{type, message}` notification that a page has shown. */
  notices(page) {
    return page.evaluate(() => globalThis.standIn.notices);
  }

  get problems() {
    return [...this.#problems];
  }
  /** Declares that a problem matching the pattern must occur: `close` fails if none does. */
  expectProblem(pattern) {
    this.#expected.push(pattern);
  }

  async close() {
    if (this.#closed) return;
    this.#closed = true;
    await this.settle().catch((error) => this.#problems.push(error.message));
    const problems = this.problems;
    await Promise.all(this.#pages.map((page) => this.#seats.vacate(page)));
    await this.#seats.close();
    const failures = [
      ...problems.filter((problem) => !this.#expected.some((pattern) => problem.match(pattern))),
      ...this.#expected
        .filter((pattern) => !problems.some((problem) => problem.match(pattern)))
        .map((pattern) => `Expected, but never seen: ${pattern}`),
    ];
    if (failures.length) throw new Error(`Problems at the table:\n${[...new Set(failures)].join("\n")}`);
  }
}

/** @param seats where the clients run: `browser` or `node`, which is the default under test/table/. */
export async function openTable({
  packageDir = process.env.DH_PACKAGE,
  seats = process.env.DH_SEATS ?? "browser",
  ...options
} = {}) {
  if (!packageDir) throw new Error("openTable needs a built package: pass packageDir or set DH_PACKAGE");
  if (!Object.hasOwn(SEATS, seats)) throw new Error(`Seats are "browser" or "node", not "${seats}"`);
  const { openSeats } = await SEATS[seats]();
  return new Table(await openSeats({ packageDir, ...options }));
}
