// The chaos run: six users play at once while their connections are delayed and cut. docs/dev/testing.md describes it.
import { setTimeout as sleep } from "node:timers/promises";
import { seeded } from "../../../stand-in/server/random.js";
import { openArena } from "../support/arena.js";
import { AT_ONCE } from "../support/play-on.js";
import { userId } from "../support/table.js";
import { disagreements } from "./agreement.js";
import { enemiesOf, GMS, PLAYERS, RULESETS, SCENES, USERS } from "./cast.js";
import { History } from "./history.js";
import { audit } from "./oracle.js";
import { Seat } from "./seat.js";
import { cardsOf } from "./stored.js";

const MAX_DELAY_MS = 40;
const IDLE_MS = 100;
const ACTIONS_BETWEEN_RELOADS = 12;
/** How long a planned cut waits for its write, which never comes if the lease has moved. */
const CUT_PATIENCE_MS = 10_000;
const MAX_MOVES_AN_ACTION = 100;
const MAX_LAST_ANSWERS = 100;
const STOP_PATIENCE_MS = 120_000;
/** A run goes on past its count of actions until it has met each of these. */
// prettier-ignore
const REQUIRED = [
  "cutsInMidWrite", "freezes", "doubled", "undone", "rewound", "restarted", "tokensDeleted", "relinked", "handEdits",
  "groupAttacks", "cancelled", "amended", "harmed", "playedOn", "switched", "turnsUndone", "planned",
];
/** Diceless asks no question and rolls no die of its own. */
const NEVER = { diceless: ["cancelled", "amended"] };
const MISHAPS = ["frozen", "before", "anyone", "after", "writer"];
/** How long the other GM plays on alone once it has taken over, and how long a freeze lasts if it does not. */
const ALONE_MS = 1500;
const MAX_FREEZE_MS = 12_000;

export class ChaosRun {
  history = new History();
  #tally = {
    ...{ moves: 0, reloads: 0, cutsInMidWrite: 0, doubled: 0, rewound: 0, refused: 0 },
    ...{ freezes: 0, restarted: 0, relinked: 0, amended: 0, harmed: 0 },
    ...{ playedOn: 0, switched: 0, turnsUndone: 0, handedOver: 0, planned: 0 },
  };
  #failed = false;

  static async open({ seed, generation, ruleset = "daemon-hunter", ...options }) {
    const { table, pages } = await openArena({
      ...options,
      generation,
      users: USERS,
      players: [GMS[1], ...PLAYERS],
      fighters: enemiesOf(RULESETS[ruleset]),
      settings: { ruleset, ...AT_ONCE },
      combat: false,
    });
    await pages.GM.evaluate(async (name) => {
      const { width, height, padding, grid } = canvas.scene.toObject();
      await Scene.implementation.create({ name, width, height, padding, grid });
    }, SCENES[1]);
    const seats = Object.entries(pages).map(([user, page]) => new Seat(user, page, { seed, ruleset }));
    return Object.assign(new ChaosRun(), { table, seats, seed, ruleset });
  }

  get counts() {
    return { ...this.history.follow(this.table.writes).counts, ...this.#tally };
  }

  /** @returns what it had not reached when it ran out of time or moves; empty for a full run. */
  async play({ actions, minutes, required = REQUIRED.filter((key) => !NEVER[this.ruleset]?.includes(key)) }) {
    const { table, seats, seed } = this;
    const deadline = Date.now() + minutes * 60_000;
    const missing = () => {
      const { counts } = this;
      return [...(counts.actions < actions ? [`${actions} actions`] : []), ...required.filter((key) => !counts[key])];
    };
    const maxMoves = MAX_MOVES_AN_ACTION * Math.max(actions, 100);
    const goesOn = () => !this.#failed && missing().length > 0 && Date.now() < deadline && this.#tally.moves < maxMoves;

    await table.seedDice(seed);
    for (const seat of seats.filter(({ isGm }) => isGm).reverse()) {
      await table.settle();
      await seat.play("restock");
    }
    table.delay(null, { seed, min: 0, max: MAX_DELAY_MS });
    const loops = Promise.all([...seats.map((seat) => this.#keepPlaying(seat, goesOn)), this.#keepReloading(goesOn)]);
    try {
      // A move that never returns must not outlast the bound.
      await Promise.race([loops, sleep((minutes + 1) * 60_000, null, { ref: false })]);
    } catch (error) {
      this.#failed = true;
      throw error;
    }
    table.delay(null, { min: 0 });
    await this.#stopPlayingOn();
    await this.#finishCards();
    return missing();
  }

  async #keepPlaying(seat, goesOn) {
    while (goesOn()) {
      const outcome = await seat.play(seat.nextMove());
      this.#tally.moves++;
      if (outcome in this.#tally) this.#tally[outcome]++;
      if (outcome === "interrupted" && seat.isGm) await seat.play("restock");
      if (outcome === "idle" || outcome === "refused") await this.table.wait(IDLE_MS);
    }
  }

  /** In turn: the writer freezes, is cut off before or after a write, or reloads; or anyone reloads. */
  async #keepReloading(goesOn) {
    const random = seeded(`${this.seed} reloads`);
    for (let turn = 0; ; turn++) {
      const due = this.counts.actions + ACTIONS_BETWEEN_RELOADS;
      while (goesOn() && this.counts.actions < due) await this.table.wait(IDLE_MS);
      if (!goesOn()) return;
      const kind = MISHAPS[turn % MISHAPS.length];
      const writer = this.seats.find(({ user }) => userId(user) === this.history.writer);
      const seat = kind === "anyone" ? this.seats[Math.floor(random() * this.seats.length)] : writer;
      if (kind === "frozen") {
        await this.#freeze(seat, Math.floor(random() * 6));
        continue;
      }
      if (kind === "before" || kind === "after")
        await this.#cut(seat, { when: kind, write: 1 + Math.floor(random() * 6) });
      await seat.reload();
      this.#tally.reloads++;
    }
  }

  /** @param write which of its next writes is held, and arrives late; 0 for whichever is on its way. */
  async #freeze({ page }, write) {
    const { table } = this;
    const stalled = table.stall(page, { write });
    const begun = await Promise.race([stalled, table.wait(CUT_PATIENCE_MS, { ref: false })]);
    const thaw = begun ?? (await table.stall(page));
    const [{ leaseChanges }, end] = [this.counts, table.now + MAX_FREEZE_MS];
    while (this.counts.leaseChanges === leaseChanges && table.now < end) await table.wait(IDLE_MS);
    await table.wait(ALONE_MS);
    thaw();
    this.#tally.freezes++;
    // A repair needs the writer that saw the late write.
    await table.wait(ALONE_MS);
  }

  async #cut({ page }, plan) {
    const cut = this.table.dropAt(page, plan).then(() => true);
    if (await Promise.race([cut, this.table.wait(CUT_PATIENCE_MS, { ref: false })])) this.#tally.cutsInMidWrite++;
  }

  /** Otherwise each last answer would bring another card. */
  async #stopPlayingOn() {
    const deadline = this.table.now + STOP_PATIENCE_MS;
    while (await this.seats[0].play("stopPlayingOn")) {
      if (this.table.now > deadline) throw new Error("Play on would not stop");
      await this.table.wait(IDLE_MS);
    }
  }

  /** A card is stuck if a GM cannot bring it to an end by answering it. */
  async #finishCards() {
    const [gm] = this.seats;
    for (let answers = 0; answers < MAX_LAST_ANSWERS; answers++) {
      await this.table.settle();
      if ((await gm.play("catchUp")) === 0) break;
      await gm.play("answer");
    }
    await this.table.settle();
  }

  /** @returns `findings`, which is empty when all is well, and the `figures` of the run. */
  async judge() {
    const world = this.table.dump();
    const { counts, history } = this;
    const { findings, clamped } = audit(world, history, RULESETS[this.ruleset]);
    for (const { user, page } of this.seats) findings.push(...(await disagreements(world, user, page)));
    const cards = cardsOf(world);
    const changes = cards.flatMap(({ changeSets }) => changeSets.flatMap((changeSet) => changeSet.changes));
    const declared = cards.flatMap(({ tasks }) => tasks);
    const figures = {
      ...counts,
      kindsOfAction: new Set(declared.flatMap(({ declaration }) => declaration?.do ?? [])).size,
      cards: world.messages.length,
      writes: this.table.writes.length,
      effectChanges: changes.filter(({ kind }) => kind === "effect").length,
      thefts: changes.filter(({ kind, owner, fighter }) => kind === "gear" && owner !== fighter).length,
      clampedTakeBacks: clamped,
    };
    return { findings, figures };
  }
}
