import { launchWorld } from "../../../stand-in/server/launch.js";
import { Clock } from "./clock.js";
import { Page } from "./page.js";

/** A table's tabs, in this process and on one clock. No port is opened. */
class NodeSeats {
  #clock;
  #pages = new Map();

  constructor(host, clock) {
    this.host = host;
    this.#clock = clock;
    process.on("unhandledRejection", this.#onRejection);
  }

  /** A browser would show it in the console of the tab whose promise it is. */
  #onRejection = (error, promise) => {
    for (const [page, report] of this.#pages) if (promise instanceof page.global.Promise) report(error?.stack ?? error);
  };

  async open({ query, report }) {
    const url = `http://localhost/game?${new URLSearchParams(query)}`;
    const page = new Page({ world: this.host, clock: this.#clock, url, report });
    this.#pages.set(page, report);
    return page;
  }

  vacate(page) {
    this.#pages.delete(page);
    return page.close();
  }

  get isLoading() {
    return this.#clock.isDelivering;
  }

  get now() {
    return this.#clock.now;
  }

  wait(milliseconds, { ref = true } = {}) {
    return ref ? this.#clock.pass(milliseconds) : this.#clock.sleep(milliseconds);
  }

  async close() {
    process.off("unhandledRejection", this.#onRejection);
  }
}

export async function openSeats(options) {
  const clock = new Clock();
  const sleep = (milliseconds) => clock.sleep(milliseconds);
  return new NodeSeats(await launchWorld({ ...options, sleep, now: () => clock.now }), clock);
}
