import { readFileSync } from "node:fs";
import { seeded } from "../../../stand-in/server/random.js";
import { GMS, rolesOf, RULESETS } from "./cast.js";

const MOVES = new Function(readFileSync(new URL("./moves.js", import.meta.url), "utf8"));
const DRAWS_A_MOVE = 80;
const LOAD_TIMEOUT_MS = 120_000;

const WITH_ROLES = ["replace", "relink", "restart", "restock"];
// prettier-ignore
const GM_MIX = {
  act: 12, gang: 2, answer: 14, takeBack: 5, amend: 4, care: 2, harm: 2, edit: 1,
  advance: 7, rewind: 1, restart: 2, replace: 1, relink: 1, playOn: 4, undoTurn: 2, handOver: 1,
};
const PLAYER_MIX = { act: 12, answer: 20, takeBack: 2, advance: 2, edit: 1, plan: 2 };

/** One user's tab, which plays one move at a time and can be reloaded in the middle of one. */
export class Seat {
  #random;
  #deck = [];
  #loads = 0;
  #ready;
  #roles;
  #rules;

  constructor(user, page, { seed, ruleset }) {
    const { pools, condition, attacks, chores, modifier } = RULESETS[ruleset];
    this.#rules = { id: ruleset, pool: Object.keys(pools)[0], condition, attacks, chores, modifier };
    this.#roles = rolesOf(RULESETS[ruleset]).filter(({ keeper }) => keeper === user);
    Object.assign(this, { user, page, isGm: GMS.includes(user) });
    this.#random = seeded(`${seed} ${user}`);
    this.#ready = this.#install();
  }

  async #install() {
    await this.page.evaluate(() => globalThis.standIn.started);
    await this.page.evaluate(MOVES);
    // Cards are still drawn into the page, but six browsers need not lay them out and paint them.
    await this.page.evaluate(() => void (document.body.style.display = "none"));
  }

  /** Dealt from a shuffled deck, so that even a short run holds every kind. */
  nextMove() {
    if (this.#deck.length === 0) {
      const mix = Object.entries(this.isGm ? GM_MIX : PLAYER_MIX);
      this.#deck = mix.flatMap(([move, copies]) => Array(copies).fill(move));
    }
    return this.#deck.splice(Math.floor(this.#random() * this.#deck.length), 1)[0];
  }

  /** @returns what came of it, in a word. */
  async play(move) {
    const roles = WITH_ROLES.includes(move) ? this.#roles : [];
    const draws = Array.from({ length: DRAWS_A_MOVE }, this.#random);
    let loads;
    do {
      loads = this.#loads;
      await this.#ready;
    } while (loads !== this.#loads);
    try {
      return await this.page.evaluate((args) => globalThis.playMove(...args), [move, roles, draws, this.#rules]);
    } catch (error) {
      if (loads === this.#loads) throw error;
      return "interrupted";
    }
  }

  reload() {
    this.#loads++;
    return (this.#ready = this.page.reload({ timeout: LOAD_TIMEOUT_MS }).then(() => this.#install()));
  }
}
