import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { startHost } from "../../../stand-in/server/host.js";
import { borrowBrowser } from "./browser.js";

const VIEWPORT = { width: 1366, height: 768 };
const TIMEOUT_MS = 20_000;
const OWN_TASKS = fileURLToPath(new URL("own-tasks.js", import.meta.url));
/** A browser's cache is by address: taking a closed table's port again makes joining much cheaper. */
const sparePorts = [];

/** What these do to a page outlasts its document. */
const LASTING = "addInitScript emulateMedia exposeBinding exposeFunction route routeWebSocket setViewportSize".split(
  " ",
);

function spoilOnChange(page, seat) {
  for (const name of LASTING) {
    page[name] = (...args) => {
      seat.reusable = false;
      return Object.getPrototypeOf(page)[name].apply(page, args);
    };
  }
}

/** A table's tabs, in a real browser. */
class BrowserSeats {
  /** How many of the system's files have been loaded. */
  loaded = 0;
  #seats = new Map();
  #loan;

  constructor(host, loan) {
    this.host = host;
    this.#loan = loan;
  }

  get isLoading() {
    return [...this.#seats.values()].some(({ loading }) => loading.size > 0);
  }

  get now() {
    return Date.now();
  }

  wait(milliseconds, options) {
    return sleep(milliseconds, undefined, options);
  }

  async open({ query: { user, ...query }, report, ...contextOptions }) {
    const reusable = Object.keys(contextOptions).length === 0;
    const page = (reusable && this.#loan.sparePages.pop()) || (await this.#newPage(contextOptions));
    const seat = { loading: new Set(), reusable };
    this.#seats.set(page, seat);
    this.#watch(page, seat, report);
    spoilOnChange(page, seat);
    await page.goto(this.host.urlFor(user, query));
    return page;
  }

  async #newPage(options) {
    const context = await this.#loan.browser.newContext({ viewport: VIEWPORT, ...options });
    context.setDefaultTimeout(TIMEOUT_MS);
    await context.addInitScript({ path: OWN_TASKS });
    return context.newPage();
  }

  #watch(page, { loading }, report) {
    page.on("pageerror", (error) => report(error.stack || error.message));
    page.on("console", (message) => {
      if (message.type() === "error") report(`${message.text()} (${message.location().url})`);
    });
    page.on("request", (request) => {
      if (request.isNavigationRequest()) loading.clear();
      else if (request.url().includes("/systems/")) loading.add(request);
    });
    const finish = (request) => (this.loaded += Number(loading.delete(request)));
    page.on("requestfinished", finish).on("requestfailed", finish);
    page.on("close", () => this.#seats.delete(page));
  }

  /** Opening a page costs more than a game does to start in it, so one that is as good as new is emptied and kept. */
  async vacate(page) {
    const context = page.context();
    const reusable = this.#seats.get(page)?.reusable && context.pages().length === 1;
    this.#seats.delete(page);
    if (!reusable) return context.close();
    try {
      // This runs after the system's own listener, which stores a note.
      await page.evaluate(() => addEventListener("pagehide", () => localStorage.clear()));
      await page.goto("about:blank");
      await Promise.all([page.mouse.move(0, 0), context.clearPermissions(), page.removeAllListeners()]);
      this.#loan.sparePages.push(page);
    } catch {
      await context.close();
    }
  }

  async close() {
    await this.host.close();
    sparePorts.push(Number(new URL(this.host.url).port));
    this.#loan.giveBack();
  }
}

export async function openSeats(options) {
  const start = (port) => startHost({ port, cacheCore: true, ...options });
  const host = await start(sparePorts.pop()).catch((error) =>
    error.code === "EADDRINUSE" ? start(0) : Promise.reject(error),
  );
  try {
    return new BrowserSeats(host, await borrowBrowser());
  } catch (error) {
    await host.close();
    throw error;
  }
}
