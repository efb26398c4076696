import { describe, expect, test } from "vitest";
import { noticesOf } from "../../e2e/support/faults.js";
import { SWORDSMAN } from "../../e2e/support/fight.js";
import { shareTable } from "../../e2e/support/manoeuvres.js";
import { AT_ONCE, modeOf, placeOf, playOn, pressInTracker } from "../../e2e/support/play-on.js";
import { inHand, pairOf } from "../../e2e/support/rulesets.js";

const HANDED_OVER = { orders: { playedBy: "orders" }, initiative: 12 };
const APART = { at: [9, 4], initiative: 25 };
const armed = (type, weapon) => ({ ...APART, items: [inHand(`${type}Weapon`, "Blade", weapon)] });

/** Each duel lasts a few rounds. */
const DUELS = {
  "daemon-hunter": {
    Thug: { ...SWORDSMAN, hp: 8, at: [13, 0] },
    Ann: { ...SWORDSMAN, ...HANDED_OVER, hp: 8, owner: "Alice", at: [0, 9] },
  },
  "dice-pool": pairOf("dicePool", HANDED_OVER, { ...armed("dicePool", { power: 2, level: "L" }), initiative: 15 }),
  diceless: pairOf("diceless", HANDED_OVER, armed("diceless", { slashing: 20 })),
  percentile: pairOf("percentile", HANDED_OVER, armed("percentile", { damage: "4d6" })),
  "roll-under": pairOf("rollUnder", { ...HANDED_OVER, system: { life: { value: 6, max: 6 } } }, APART),
};
const TURNS_UNDONE = 4;

/** Runs in a page. It notes how things stand before the first deed of each turn. */
function noteBeginnings() {
  const beginnings = (globalThis.beginnings = new Map());
  globalThis.present = () => {
    const { round, combatant, turns, flags } = game.combat;
    const fighters = turns.map(({ name, initiative, actor, token }) => {
      const { pools, effects, gear } = actor.toFighter(name, "");
      const { tally } = actor.system;
      const spent = tally.at === round ? JSON.parse(tally.round) : {};
      return { name, initiative, pools, effects, gear, spent, at: [token._source.x, token._source.y] };
    });
    const { pass, started, ended } = JSON.parse(flags["daemon-hunter"].ledger);
    return JSON.parse(JSON.stringify({ round, pass, started, ended, turn: combatant.name, fighters }));
  };
  Hooks.on("preCreateChatMessage", ({ system }) => {
    const { began } = JSON.parse(game.combat.flags["daemon-hunter"].ledger);
    if (system.declarer && !beginnings.has(began)) beginnings.set(began, globalThis.present());
  });
}

describe.each(Object.entries(DUELS))("in %s", (ruleset, fighters) => {
  const stage = shareTable({
    players: [],
    settings: { ...AT_ONCE, ruleset, confirmDeaths: false, "daemon-hunter-rerollInitiative": true },
  });

  test("a duel is played to its end, and its turns are undone one by one, each back to how it began", async () => {
    const fight = await stage(fighters);
    const { table, gm } = fight;
    await table.seedDice(1);
    await gm.evaluate(noteBeginnings);
    expect(await playOn(fight)).toMatchObject({ reason: "over" });
    const beginnings = (await gm.evaluate(() => [...globalThis.beginnings.values()])).slice(-TURNS_UNDONE).reverse();
    expect(beginnings.at(-1).round).toBeLessThan(beginnings[0].round);
    for (const beginning of beginnings) {
      expect(await gm.evaluate(() => game.system.api.undoTurn())).toBe(true);
      await table.settle();
      expect(await gm.evaluate(() => globalThis.present())).toEqual(beginning);
    }
  });
});

describe("undoing a turn", () => {
  const stage = shareTable({ settings: { ...AT_ONCE, "daemon-hunter-rerollInitiative": true } });
  const FIGHTERS = {
    Ann: { ...SWORDSMAN, owner: "Alice", at: [3, 4], orders: { defence: "none" } },
    Orc: { ...SWORDSMAN, at: [4, 4], orders: { defence: "none" } },
  };
  /** The orc's blow, and the initiative that puts Ann first again. */
  const ROUND = [10, 10, 6, 19, 2];

  /** Ann passes, the orc strikes her, and the second round begins. */
  async function afterOneRound() {
    const fight = await stage(FIGHTERS);
    await pressInTracker(fight, "playOn");
    await fight.table.dice(ROUND);
    await fight.tracker(fight.pages.Alice, "nextTurn");
    expect(await placeOf(fight.gm)).toMatchObject({ round: 2, turn: "Ann" });
    return fight;
  }

  test("switches Play on off, and the turn and the round's end are then played anew", async () => {
    const fight = await afterOneRound();
    await pressInTracker(fight, "undoTurn");
    expect(await modeOf(fight.gm)).toBe("off");
    expect(await placeOf(fight.pages.Alice)).toEqual({ round: 1, turn: "Orc", order: ["Ann 50", "Orc 49"] });
    expect(await fight.state("Ann")).toMatchObject({ hp: 30 });
    expect(await fight.gm.evaluate(() => game.system.api.undoTurn())).toBe(false);
    expect(await noticesOf(fight, fight.gm)).toContainEqual(expect.stringMatching(/^There is no turn to undo/));

    await fight.table.dice([10, 10, 2, 18, 3]);
    await pressInTracker(fight, "playOn");
    expect(fight.table.diceLeft).toEqual([]);
    expect(await fight.state("Ann")).toMatchObject({ hp: 28 });
  });

  test("gives a planned turn back, with its plan held for its author", async () => {
    const fight = await stage(FIGHTERS);
    const { Ann, Orc } = fight.ids;
    await fight.pages.Alice.evaluate((request) => game.system.api.plan(request), { by: Ann, at: Orc, do: "strike" });
    await fight.table.dice([10, 10, 4, ...ROUND]);
    expect(await playOn(fight)).toMatchObject({ reason: "turn", fighter: "Ann" });
    for (const turn of ["Orc", "Ann"]) {
      await fight.gm.evaluate(() => game.system.api.undoTurn());
      expect(await placeOf(fight.gm)).toMatchObject({ round: 1, turn });
    }
    expect(await playOn(fight)).toMatchObject({ reason: "plan", fighter: "Ann" });
    expect([await fight.state("Ann"), await fight.state("Orc")]).toMatchObject([{ hp: 30 }, { hp: 30 }]);
  });

  test("of one card switches Play on off too", async () => {
    const fight = await afterOneRound();
    await fight.press(fight.gm, "undo", fight.cards().findLast(({ system }) => system.declarer)._id);
    expect(await modeOf(fight.gm)).toBe("off");
  });

  test("leaves what the GM has done since, and a player cannot ask for it", async () => {
    const fight = await afterOneRound();
    await fight.gm.evaluate(async (id) => void (await game.system.api.harm(id, { amount: 5 })), fight.ids.Orc);
    expect(await fight.pages.Alice.evaluate(() => game.system.api.undoTurn())).toBe(false);
    await pressInTracker(fight, "undoTurn");
    expect([await fight.state("Ann"), await fight.state("Orc")]).toMatchObject([{ hp: 30 }, { hp: 27 }]);
  });

  test("is finished by the next writer when this one is cut off half-way", async () => {
    const fight = await afterOneRound();
    const { table, gm } = fight;
    const cut = table.dropAt(gm, { when: "after", write: 5 });
    await gm.evaluate(() => void game.system.api.undoTurn());
    await cut;
    await table.reload(gm);
    expect(await placeOf(gm)).toEqual({ round: 1, turn: "Orc", order: ["Ann 50", "Orc 49"] });
    expect(await fight.state("Ann")).toMatchObject({ hp: 30 });
    expect((await fight.state("Orc")).round).toEqual({});
  });
});
