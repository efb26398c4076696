import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { GENERATIONS } from "../support/fight.js";
import { disagreements } from "./agreement.js";
import { History } from "./history.js";
import { audit } from "./oracle.js";
import { ChaosRun } from "./run.js";

const ACTIONS = 50;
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
  ["a stray effect", /^The effects of/, (world) => fighting(world)[0].effects.push({ statuses: ["prone"] })],
  ["a weapon lost", /is lost/, (world) => (firstWeapon(world).item.type = "gone")],
  ["a weapon copied", /is duplicated/, (world) => fighting(world).at(-1).items.push(firstWeapon(world).item)],
  ["a weapon moved", /worn.*, but the cards say/, (world) => (firstWeapon(world).item.system.place = "worn")],
  ["a card left open", /is stuck/, (world) => (world.messages.find(changesHp).system.status = "open")],
  ["a round not played", /never opened/, (world) => (world.combats[0].round += 1000)],
];

describe.each(GENERATIONS)("a short chaos run (%i)", (generation) => {
  let run;
  let missing;
  beforeAll(
    async () => {
      run = await ChaosRun.open({ seed: generation, generation });
      missing = await run.play({ actions: ACTIONS, minutes: MINUTES });
    },
    (MINUTES + 5) * 60_000,
  );
  afterAll(() => run?.table.close());

  test("every fighter equals its cards, no card is stuck, and every client agrees with the server", async () => {
    expect(missing).toEqual([]);
    expect((await run.judge()).findings).toEqual([]);
  });

  test.each(FAULTS)("the oracle finds %s", (_fault, finding, spoil) => {
    const world = run.table.dump();
    spoil(world);
    expect(audit(world, run.history).findings).toContainEqual(expect.stringMatching(finding));
  });

  test("the oracle finds a card written by two writers", () => {
    const { writes } = run.table;
    const answer = writes.find(({ operations: [first] }) => first.documentName === "ChatMessage" && first.updates);
    const history = new History().follow([...writes, answer]);
    expect(audit(run.table.dump(), history).findings).toContainEqual(expect.stringMatching(/went from revision/));
  });

  test("a client that differs from the server is found", async () => {
    const world = run.table.dump();
    const [actor] = fighting(world);
    actor.system.hp.value++;
    const { user, page } = run.seats.at(-1);
    expect(await disagreements(world, user, page)).toEqual([expect.stringContaining(`about Actor.${actor._id}`)]);
  });
});
