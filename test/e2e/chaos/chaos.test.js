import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { disagreements } from "./agreement.js";
import { RULESETS } from "./cast.js";
import { History } from "./history.js";
import { audit as auditAs } from "./oracle.js";
import { ChaosRun } from "./run.js";

const ACTIONS = 40;
/** Far more than it needs, for a machine that is running other tests too. */
const MINUTES = 10;

const fighting = (world) => world.actors.filter(({ type }) => type === "character");
const firstWeapon = (world) =>
  fighting(world)
    .flatMap((actor) => actor.items.map((item) => ({ actor, item })))
    .find(({ item }) => item.type === "weapon");
const changesHp = ({ system }) =>
  system.status === "done" && Object.values(system.packed.changeSets).join().includes("'key':'hp'");

/** What a fault of the table would leave in the world, and what the oracle must say of it. */
const FAULTS = [
  ["a hit point too few", /^hp of Actor/, (world) => fighting(world)[0].system.hp.value--],
  [
    "a blow applied without its card",
    /hp of/,
    (world) => (world.messages = world.messages.filter((m) => !changesHp(m))),
  ],
  [
    "a blow undone on its card only",
    /hp of/,
    (world) => {
      for (const { system } of world.messages.filter(changesHp)) {
        const { changeSets } = system.packed;
        changeSets[Object.keys(changeSets).length] = "{'stamp':1e9,'changes':[]}";
        system.status = "undone";
      }
    },
  ],
  // Not `prone`, which the oracle no longer follows on a fighter once a user has toggled it.
  ["a stray effect", /^The effects of/, (world) => fighting(world)[0].effects.push({ statuses: ["blind"] })],
  ["a weapon lost", /is lost/, (world) => (firstWeapon(world).item.type = "gone")],
  ["a weapon copied", /is duplicated/, (world) => fighting(world).at(-1).items.push(firstWeapon(world).item)],
  ["a weapon moved", /worn.*, but the cards say/, (world) => (firstWeapon(world).item.system.place = "worn")],
  ["a card left open", /is stuck/, (world) => (world.messages.find(changesHp).system.status = "open")],
  ["a round not played", /never opened/, (world) => world.combats.push({ round: 1, flags: {} })],
];

/** Plays a run for the tests of a `describe`, and requires it to be clean. */
function play(options, plan) {
  const played = {};
  beforeAll(
    async () => {
      played.run = await ChaosRun.open(options);
      played.missing = await played.run.play({ ...plan, minutes: MINUTES });
    },
    (MINUTES + 5) * 60_000,
  );
  afterAll(() => played.run?.table.close());

  test("every fighter equals its cards, no card is stuck, and every client agrees with the server", async () => {
    expect(played.missing).toEqual([]);
    expect((await played.run.judge()).findings).toEqual([]);
  });
  return played;
}

describe("a short chaos run (14)", () => {
  const played = play({ seed: 14, generation: 14 }, { actions: ACTIONS });
  const audit = (world, history = played.run.history) => auditAs(world, history, RULESETS["daemon-hunter"]);

  test.each(FAULTS)("the oracle finds %s", (_fault, finding, spoil) => {
    const world = played.run.table.dump();
    spoil(world);
    expect(audit(world).findings).toContainEqual(expect.stringMatching(finding));
  });

  test("the oracle finds a card written by two writers", () => {
    const { writes } = played.run.table;
    const answer = writes
      .flatMap(({ operations }) => operations)
      .find(({ documentName, updates }) => documentName === "ChatMessage" && updates?.[0].system);
    // Without its signature: that of a former writer would make it a late write, which the table repairs.
    const again = { operations: [{ ...answer, options: {} }] };
    const history = new History().follow([...writes, again, again]);
    expect(audit(played.run.table.dump(), history).findings).toContainEqual(
      expect.stringMatching(/went from revision/),
    );
  });

  test("a client that differs from the server is found", async () => {
    const world = played.run.table.dump();
    const [actor] = fighting(world);
    actor.system.hp.value++;
    const { user, page } = played.run.seats.at(-1);
    expect(await disagreements(world, user, page)).toEqual([expect.stringContaining(`about Actor.${actor._id}`)]);
  });
});

// These are too short to meet every mishap.
describe.each(Object.keys(RULESETS).slice(1))("a shorter chaos run (13, %s)", (ruleset) => {
  play({ seed: 13, generation: 13, ruleset }, { actions: 10, required: [] });
});
