import { describe, expect, test } from "vitest";
import { changeSetting, noticesOf, onToken } from "../../e2e/support/faults.js";
import { SWORDSMAN } from "../../e2e/support/fight.js";
import { shareTable } from "../../e2e/support/manoeuvres.js";
import { AT_ONCE, deeds, expectStatus, modeOf, placeOf, playOn, pressInTracker } from "../../e2e/support/play-on.js";

const users = [{ name: "GM", role: "gm" }, { name: "Assistant", role: "assistant" }, "Alice"];
const stageFight = shareTable({ users, players: ["Assistant", "Alice"], settings: AT_ONCE });

const UNDEFENDED = { defence: "none" };
const ANN = { ...SWORDSMAN, owner: "Alice", at: [3, 4], orders: UNDEFENDED };
const ASKED = { ...ANN, orders: {} };
const ORC = { ...SWORDSMAN, at: [4, 4], orders: UNDEFENDED };
const GOBLIN = { ...SWORDSMAN, at: [2, 4], orders: UNDEFENDED };
const HIDDEN = { ...GOBLIN, token: { hidden: true } };

/** With no defence, every blow lands for 1 HP, and nothing follows from it. */
async function stage(fighters, options) {
  const fight = await stageFight(fighters, options);
  await fight.table.dice({ d20: Array(200).fill(10), d8: Array(50).fill(1) });
  return fight;
}

async function expectAt({ gm }, round, turn) {
  expect(await placeOf(gm)).toMatchObject({ round, turn });
}

describe("api.playOn", () => {
  test("plays the enemies' turns up to a character's, for a GM who is not the writer, and leaves the switch off", async () => {
    const fight = await stage({ Orc: ORC, Goblin: GOBLIN, Ann: ANN });
    const result = await playOn(fight, fight.pages.Assistant);
    expect(result).toEqual({ reason: "turn", fighter: "Ann", text: "Play on waits for Ann to play." });
    expect(await deeds(fight)).toEqual(["Orc strike", "Goblin strike"]);
    expect(await modeOf(fight.gm)).toBe("off");
    await fight.tracker(fight.pages.Alice, "nextTurn");
    await expectAt(fight, 2, "Orc");
  });

  test("plays a combat on a scene that the GMs are not looking at", async () => {
    const fight = await stage({ Orc: { ...ORC, at: [13, 0] }, Ann: ANN });
    const { reason } = await fight.gm.evaluate(async () => {
      const { id } = game.combat;
      await (await Scene.implementation.create({ name: "Elsewhere" })).activate();
      return game.system.api.playOn(id);
    });
    expect([reason, await deeds(fight)]).toEqual(["turn", ["Orc walk"]]);
  });

  test("refuses a player", async () => {
    const fight = await stage({ Orc: ORC, Ann: ANN });
    const writes = await fight.table.writesDuring(async () =>
      expect(await playOn(fight, fight.pages.Alice)).toBeNull(),
    );
    expect(writes).toEqual([]);
    expect(await noticesOf(fight, fight.pages.Alice)).toContain("Only the GM can do this.");
  });

  test("outlasts an intent at a slow pace, plays in a paused game, and lets other intents pass meanwhile", async () => {
    const fight = await stage({ Orc: { ...ORC, copies: 4, at: [2, 5] }, Ann: ANN });
    const { table, gm } = fight;
    await changeSetting(fight, "playOnPace", 6);
    await table.pause(true);
    const [start, run] = [table.now, playOn(fight, fight.pages.Assistant)];
    await table.wait(1000);
    expect(await gm.evaluate(async (id) => Boolean(await game.system.api.heal(id, { amount: 1 })), fight.ids.Ann)).toBe(
      true,
    );
    expect(table.now - start).toBeLessThan(3000);
    expect(await run).toMatchObject({ reason: "turn", fighter: "Ann" });
    expect(table.now - start).toBeGreaterThan(20_000);
    await table.pause(false);
    await changeSetting(fight, "playOnPace", 0);
  });
});

describe("the switch", () => {
  test("waits for an answer, a turn and the pause, says so, and goes on by itself", async () => {
    const fight = await stage({ Orc: ORC, Ann: ASKED });
    const { Alice } = fight.pages;
    await pressInTracker(fight, "playOn");
    await expectStatus(Alice, "Play on waits for Ann’s answer.");
    await fight.answer(Alice, "none");
    await expectStatus(Alice, "Play on waits for Ann to play.");

    // Her blow is her last, and ends her turn.
    await fight.act(Alice, { by: "Ann", do: "strike", at: "Orc" });
    await expectAt(fight, 2, "Orc");
    await fight.table.pause(true);
    await fight.answer(fight.gm, "none");
    await expectStatus(Alice, "Play on waits: the game is paused.");
    await expectAt(fight, 2, "Orc");
    await fight.table.pause(false);
    await expectAt(fight, 2, "Ann");

    await pressInTracker(fight, "playOn", fight.pages.Assistant);
    await fight.tracker(Alice, "nextTurn");
    expect(await deeds(fight)).toEqual(["Orc strike", "Ann strike", "Orc strike"]);
    await expectStatus(Alice, "");
  });

  test("ends the turn of the dazed but not of one out of reach, and of nobody without the setting", async () => {
    const fight = await stage({ Ann: { ...ANN, conditions: ["dazed"] }, Bea: { ...ANN, at: [13, 9] }, Orc: ORC });
    await changeSetting(fight, "autoEndTurn", false);
    await pressInTracker(fight, "playOn");
    await expectAt(fight, 1, "Ann");
    await changeSetting(fight, "autoEndTurn", true);
    await expectAt(fight, 1, "Bea");
  });

  test("waits for an enemy left to the GM, and does not name it to players", async () => {
    const fight = await stage({ Orc: { ...ORC, orders: { playedBy: "person" } }, Ann: ANN });
    await pressInTracker(fight, "playOn");
    await expectStatus(fight.gm, "Play on waits for Orc to play.");
    await expectStatus(fight.pages.Alice, "Play on waits for the GM.");
    await fight.act(fight.gm, { by: "Orc", do: "strike", at: "Ann" });
    await expectAt(fight, 1, "Ann");
  });

  test("answers for a character, and plays it, once it is handed to its orders", async () => {
    const fight = await stage({
      Orc: ORC,
      Ann: { ...ASKED, orders: { realDice: true } },
      Bea: { ...ANN, at: [13, 9] },
    });
    await pressInTracker(fight, "playOn");
    await fight.gm.locator("#combat .dh-hand-over").first().click();
    await fight.table.settle();
    expect(await deeds(fight)).toEqual(["Orc strike", "Ann strike"]);
    await expectAt(fight, 1, "Bea");
  });

  test("begins a combat, takes in a reinforcement, and is switched off by a step back", async () => {
    const fight = await stage({ Orc: ORC, Ann: ANN, Goblin: GOBLIN }, { combat: false });
    const enlist = (entries) =>
      fight.gm.evaluate(async (list) => {
        const combat = game.combat ?? (await Combat.implementation.create({ scene: canvas.scene.id, active: true }));
        const data = list.map(([uuid, initiative]) => {
          const { id, parent, actorId } = foundry.utils.fromUuidSync(uuid);
          return { tokenId: id, sceneId: parent.id, actorId, initiative };
        });
        await combat.createEmbeddedDocuments("Combatant", data);
      }, entries);
    await enlist([
      [fight.ids.Orc, 90],
      [fight.ids.Ann, 80],
    ]);
    await pressInTracker(fight, "playOn");
    await enlist([[fight.ids.Goblin, null]]);
    await fight.tracker(fight.pages.Alice, "nextTurn");
    expect(await deeds(fight)).toEqual(["Orc strike", "Goblin strike", "Orc strike"]);
    await fight.tracker(fight.gm, "previousTurn");
    expect(await modeOf(fight.gm)).toBe("off");
    await expectAt(fight, 2, "Orc");
  });
});

describe("it stops", () => {
  test("when one side is left, and tells the GM", async () => {
    const fight = await stage({ Ann: ANN, Orc: { ...ORC, hp: 1 } });
    await pressInTracker(fight, "playOn");
    await expectStatus(fight.gm, "Play on waits for Ann to play.");
    await fight.act(fight.pages.Alice, { by: "Ann", do: "strike", at: "Orc" });
    await expectStatus(fight.gm, "Play on has stopped: one side at most is left.");
    expect(await noticesOf(fight, fight.gm)).toContain("Play on has stopped: one side at most is left.");
    expect(await modeOf(fight.gm)).toBe("off");
  });

  test("when only the hidden are left, who have neither acted nor been gone for", async () => {
    const fight = await stage({
      Goblin: HIDDEN,
      Bea: { ...ANN, at: [1, 4], orders: { playedBy: "orders", stance: "hold" } },
      Ann: ANN,
      Orc: ORC,
    });
    expect(await playOn(fight)).toMatchObject({ reason: "turn", fighter: "Ann" });
    expect(await deeds(fight)).toEqual([]);
    await onToken(fight, "Orc", async ({ actor }) => void (await actor.update({ "system.hp.value": 0 })));
    expect(await playOn(fight)).toMatchObject({ reason: "hidden" });
    await expectStatus(fight.pages.Alice, "");
  });

  test("when the last enemy is hidden in the tracker only", async () => {
    const fight = await stage({ Orc: ORC, Ann: ANN });
    await fight.gm.evaluate(async () => void (await game.combat.combatant.update({ hidden: true })));
    expect([(await playOn(fight)).reason, await deeds(fight)]).toEqual(["hidden", []]);
  });

  test("when a round passes in which nobody can act", async () => {
    const holds = { playedBy: "orders", stance: "hold" };
    const fight = await stage({ Orc: { ...ORC, at: [12, 4], orders: holds }, Ann: { ...ANN, orders: holds } });
    expect(await playOn(fight)).toMatchObject({ reason: "idle" });
    await expectAt(fight, 2, "Orc");
  });

  test("when 50 rounds pass with nobody asked", async () => {
    const tireless = { hp: 500, orders: { ...UNDEFENDED, playedBy: "orders" } };
    const fight = await stage({ Orc: { ...ORC, ...tireless }, Ann: { ...ANN, ...tireless } });
    await fight.table.dice({ d20: Array(400).fill(10), d8: Array(110).fill(1) });
    expect(await playOn(fight)).toMatchObject({ reason: "endless" });
    await expectAt(fight, 51, "Orc");
  });

  test("when a module holds the tracker back, after passing a turn whose action it vetoes", async () => {
    const fight = await stage({ Orc: ORC, Goblin: GOBLIN, Ann: ANN });
    await fight.gm.evaluate(() => {
      Hooks.once("daemon-hunter.preAction", () => false);
      globalThis.veto = Hooks.on("preUpdateCombat", (_combat, { turn }) => turn !== 2);
    });
    const { text } = await playOn(fight);
    await fight.gm.evaluate(() => Hooks.off("preUpdateCombat", globalThis.veto));
    expect(text).toBe("Play on has stopped. The tracker would not move. A module may be holding it back.");
    expect(await deeds(fight)).toEqual(["Goblin strike"]);
  });

  test("when Foundry stores no card", async () => {
    const fight = await stage({ Orc: ORC, Ann: ANN });
    fight.table.expectProblem(/did not store the card/);
    await fight.gm.evaluate(() => void Hooks.once("preCreateChatMessage", () => false));
    expect(await playOn(fight)).toMatchObject({
      reason: "failed",
      text: expect.stringMatching(/did not store the card/),
    });
    await expectAt(fight, 1, "Orc");
  });
});

test.each([3, 7])(
  "a writer that is cut off at its write %i loses no turn, and the next plays none twice",
  async (write) => {
    const fight = await stage({ Orc: { ...ORC, at: [13, 0] }, Goblin: GOBLIN, Ann: ANN });
    const { table, gm, pages } = fight;
    const isGms = await gm.evaluate(() => game.settings.get("daemon-hunter", "writer").startsWith(game.user.id));
    const [writer, other] = isGms ? [gm, pages.Assistant] : [pages.Assistant, gm];
    const cut = table.dropAt(writer, { when: "after", write });
    const run = other.evaluate(() => game.system.api.playOn());
    await cut;
    await table.reload(writer);
    expect(await run).toMatchObject({ reason: "turn" });
    expect(await deeds(fight)).toEqual(["Orc walk", "Goblin strike"]);
  },
);

test("of two who are equally near, an enemy goes for the first to have joined, whatever their initiative", async () => {
  const ben = { ...ANN, at: [5, 4], initiative: 2 };
  const fight = await stage({ Orc: ORC, Ann: { ...ANN, initiative: 1 }, Ben: ben });
  await playOn(fight);
  expect([await fight.state("Ann"), await fight.state("Ben")]).toMatchObject([{ hp: 29 }, { hp: 30 }]);
});

test("the neutral are a side, which goes for enemies and keeps the fight going", async () => {
  const bystander = { ...GOBLIN, at: [5, 4], token: { disposition: 0 } };
  const fight = await stage({ Bystander: bystander, Ann: ANN, Orc: { ...ORC, hp: 1 } });
  expect(await playOn(fight)).toMatchObject({ reason: "turn", fighter: "Ann" });
  expect([await deeds(fight), (await fight.state("Orc")).hp]).toEqual([["Bystander strike"], 0]);
});
