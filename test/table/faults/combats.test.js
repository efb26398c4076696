import { describe, expect, test } from "vitest";
import { ANN, enemy, noticesOf, onToken, SIX, strike, trackerOf } from "../../e2e/support/faults.js";
import { GENERATIONS, openFight } from "../../e2e/support/fight.js";
import { shareTable } from "../../e2e/support/manoeuvres.js";
import { beginCombat, clickTracker, effectsOf, giveCondition, moveOn, RULESETS } from "./combats-support.js";

const dialogOf = (page) => page.locator("dialog.dialog");
const countRows = (page, text) => page.locator("#chat .dh-row", { hasText: text }).count();
const lastNotice = async (fight, page = fight.gm) => (await noticesOf(fight, page)).at(-1);

async function reply({ table, gm }, action, page = gm) {
  await dialogOf(page).locator(`[data-action=${action}]`).click();
  await dialogOf(page).waitFor({ state: "detached" });
  await table.settle();
}

async function onCombat(fight, change, data, page = fight.gm) {
  await (await page.evaluateHandle(() => game.combat)).evaluate(change, data);
  await fight.table.settle();
}

const endCombat = (fight) => onCombat(fight, async (combat) => void (await combat.delete()));

/** What each ruleset counts down, and the step of the tracker that ends it. */
const STUNS = {
  "daemon-hunter": { id: "dazed", system: { turns: 1 } },
  "dice-pool": { id: "disoriented", system: { turns: 1 } },
  diceless: { id: "stunned", system: { amount: 1 } },
  percentile: { id: "stunned", system: { turns: 1 } },
};

describe.each(Object.entries(RULESETS))("in %s", (ruleset, { fighters, attack = "attack", times = 1, passing }) => {
  const stage = shareTable({ players: [], settings: { ruleset } });
  const annAttacks = { by: "Ann", do: attack, at: "Thug" };
  const mayAttack = async ({ gm, ids }) =>
    (await gm.evaluate((request) => game.system.api.odds(request), { by: ids.Ann, do: attack, at: ids.Thug })) !== null;

  /** Its cards may stay open: the attack is spent all the same. */
  async function spendAll(fight) {
    await fight.table.seedDice(3);
    for (let made = 0; made < times; made++) expect(await fight.act(fight.gm, annAttacks)).not.toBeNull();
    expect(await mayAttack(fight)).toBe(false);
  }

  test("fault 35: what is spent in a combat is not missing on another scene, nor in another combat", async () => {
    const there = await stage(fighters);
    await spendAll(there);
    const here = await moveOn(there);
    expect(await mayAttack(here)).toBe(true);
    await beginCombat(here);
    expect([await mayAttack(there), await mayAttack(here)]).toEqual([false, true]);
    await spendAll(here);
    expect(await mayAttack(there)).toBe(false);

    // Clearing away the combat that was left takes nothing from the one being played.
    await giveCondition(here, "Ann", passing);
    await here.gm.evaluate(async () => void (await game.combats.find(({ active }) => !active).delete()));
    await here.table.settle();
    expect([(await here.state("Ann")).effects.includes(passing), await mayAttack(here)]).toEqual([true, false]);
  });

  test("faults 36, 37: a combat begun again runs its rounds, and its end reaches one whose token has gone", async () => {
    const fight = await stage(fighters);
    await fight.table.seedDice(3);
    await fight.tracker(fight.gm, "nextRound");
    await spendAll(fight);
    for (const step of ["previousRound", "previousRound", "startCombat"]) await fight.tracker(fight.gm, step);
    expect(await trackerOf(fight.gm)).toMatchObject({ round: 1 });
    await spendAll(fight);
    await fight.tracker(fight.gm, "nextRound");
    expect(await mayAttack(fight)).toBe(true);

    await giveCondition(fight, "Ann", passing);
    await onToken(fight, "Ann", async (token) => void (await token.delete()));
    await endCombat(fight);
    expect(await fight.gm.evaluate(() => [...game.actors.getName("Ann").statuses])).not.toContain(passing);
  });

  if (STUNS[ruleset])
    test("fault 36: going back past the end of a stun brings it back with its count, and it ends once", async () => {
      const fight = await stage(fighters);
      const { gm, table } = fight;
      await table.seedDice(3);
      await giveCondition(fight, "Thug", STUNS[ruleset].id, STUNS[ruleset].system);
      await fight.tracker(gm, "nextTurn");
      const stunned = await effectsOf(fight, "Thug");
      expect(stunned).toMatchObject([{ id: STUNS[ruleset].id, ...STUNS[ruleset].system }]);
      await fight.tracker(gm, "nextTurn");
      const { length } = fight.cards();
      expect(await effectsOf(fight, "Thug")).toEqual([]);

      await fight.tracker(gm, "previousTurn");
      expect(await effectsOf(fight, "Thug")).toEqual(stunned);
      await fight.tracker(gm, "nextTurn");
      expect([await effectsOf(fight, "Thug"), fight.cards().length]).toEqual([[], length]);
      expect(await trackerOf(gm)).toMatchObject({ round: 2 });
    });

  if (ruleset === "dice-pool")
    test("fault 36: Previous turn goes back into the pass before", async () => {
      const fight = await stage({ ...fighters, Ann: { ...fighters.Ann, initiative: 15 } });
      const { gm } = fight;
      const seen = async () => [await gm.textContent(".dh-tracker-pass"), (await fight.state("Thug")).effects];
      await giveCondition(fight, "Thug", "staggered");
      for (const step of ["nextTurn", "nextTurn"]) await fight.tracker(gm, step);
      await expect.poll(seen).toEqual(["Pass 2", []]);
      await fight.tracker(gm, "previousTurn");
      expect(await trackerOf(gm)).toMatchObject({ round: 1, turn: "Thug" });
      await expect.poll(seen).toEqual(["Pass 1", ["staggered"]]);
      await fight.tracker(gm, "nextTurn");
      expect(await trackerOf(gm)).toMatchObject({ round: 1, turn: "Ann" });
      await expect.poll(seen).toEqual(["Pass 2", []]);
    });
});

describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  const stage = shareTable({ generation });
  const DUEL = { Ann: ANN, Orc: enemy("ask") };

  test("fault 35: one who strikes into a combat from outside it is out of turn, and has its blows each round", async () => {
    const fight = await stage(DUEL);
    await onCombat(fight, async (combat) => void (await combat.combatants.getName("Ann").delete()));
    for (let round = 1; round <= 2; round++) {
      const id = await strike(fight, fight.gm, "Ann", "Orc", [1]);
      expect(await fight.card(fight.gm, id).locator(".dh-mark").textContent()).toMatch(/out of turn/i);
      await fight.tracker(fight.gm, "nextRound");
    }
  });

  test("fault 36: a stun follows the marker after the order changes, and stays away once its blow is undone", async () => {
    const fight = await stage({ Ann: ANN, Orc: enemy("none"), Imp: enemy("none") });
    const { gm, table } = fight;
    const left = async () => (await effectsOf(fight, "Orc")).find(({ id }) => id === "dazed")?.turns;
    const after = async (step) => (await fight.tracker(gm, step), left());
    await table.dice([10, 9, 10]);
    const blow = await fight.act(gm, { by: "Ann", do: "stun", at: "Orc" });
    expect([await after("nextTurn"), await after("nextTurn")]).toEqual([2, 1]);

    await onCombat(fight, async (combat) => void (await combat.combatants.getName("Ann").delete()));
    expect([await left(), await after("previousTurn")]).toEqual([1, 2]);
    expect([await after("nextTurn"), await after("nextRound"), await after("nextTurn")]).toEqual([1, 1, undefined]);

    await gm.evaluate(async (id) => {
      for (const { id: later } of game.messages.contents.toReversed())
        if (later !== id) await game.messages.get(later).delete();
      await game.system.api.undo(id);
    }, blow);
    expect(await after("previousTurn")).toBeUndefined();
  });

  test("fault 37: ending a round or a combat with a card open asks a click, and only warns a script", async () => {
    const fight = await stage(DUEL);
    const { gm, pages } = fight;
    const round = async () => (await trackerOf(gm)).round;
    await strike(fight, gm, "Ann", "Orc", SIX);
    await clickTracker(fight, "nextRound");
    expect(await dialogOf(gm).textContent()).toContain("A card is still open");
    await reply(fight, "no");
    await clickTracker(fight, "nextTurn", pages.Alice);
    expect(await trackerOf(gm)).toMatchObject({ round: 1, turn: "Orc" });

    await gm.click(".dh-turn [data-action=endTurn]");
    await dialogOf(gm).waitFor();
    const notices = await noticesOf(fight, gm);
    expect(await round()).toBe(1);
    await reply(fight, "yes");
    expect([await round(), await noticesOf(fight, gm)]).toEqual([2, notices]);

    await fight.tracker(gm, "nextRound");
    expect([await round(), await lastNotice(fight)]).toEqual([3, expect.stringContaining("A card is still open")]);
    await clickTracker(fight, "endCombat");
    expect(await dialogOf(gm).textContent()).toMatch(/A card is still open.*End the combat anyway/);
    await reply(fight, "yes");
    expect(await gm.evaluate(() => game.combats.size)).toBe(0);
  });

  test("fault 37: a late answer spends nothing of the new round, and has only what its own round had left", async () => {
    const fight = await stage({ ...DUEL, Ben: { ...ANN, at: [4, 3] } });
    const { gm, table } = fight;
    const [first, second] = [await strike(fight, gm, "Ann", "Orc", [12]), await strike(fight, gm, "Ben", "Orc", [12])];
    await fight.tracker(gm, "nextRound");
    await table.dice(SIX.slice(1));
    await fight.answer(gm, "parry", first);
    const orc = await fight.state("Orc");
    expect([orc.hp, orc.round]).toEqual([14, {}]);
    expect(await gm.evaluate((id) => game.system.api.answer(id, "parry"), second)).toBe(false);

    await strike(fight, gm, "Ann", "Orc", SIX);
    await fight.answer(gm, "parry");
    expect(await fight.state("Orc")).toMatchObject({ hp: 8, round: { parries: 1 } });
  });

  test("fault 37: a combat's end is played even if the GM is cut off as it is deleted", async () => {
    const fight = await stage({ ...DUEL, Ann: { ...ANN, conditions: ["prone"] } });
    const { gm, table } = fight;
    const dropped = table.dropAt(gm, { write: 2, when: "after" });
    await gm.evaluate(() => void game.combat.delete());
    await dropped;
    expect([table.dump().combats, fight.cards()]).toEqual([[], []]);
    await table.reload(gm);
    await expect.poll(() => fight.state("Ann")).toMatchObject({ effects: [] });

    await giveCondition(fight, "Ann", "prone");
    await gm.evaluate(async () => void (await game.messages.contents[0].delete()));
    await table.reload(gm);
    expect([(await fight.state("Ann")).effects, fight.cards()]).toEqual([["prone"], []]);
  });

  test("fault 33: a player cannot make rounds pass by typing a number", async () => {
    const fight = await stage({ Ann: ANN, Orc: enemy("none", { wounds: ["gutted"] }) });
    const { Alice } = fight.pages;
    const leap = async (combat, [round, noHook]) =>
      void (await combat.update({ round }, { noHook, turnEvents: false }));
    await onCombat(fight, leap, [20, false], Alice);
    expect(await lastNotice(fight, Alice)).toBe("Only the GM can skip rounds.");
    for (const round of [20, 1e16]) {
      await onCombat(fight, leap, [round, true], Alice);
      await expect.poll(() => trackerOf(Alice)).toMatchObject({ round: 1, turn: "Ann" });
    }
    expect(await lastNotice(fight)).toContain("back at round 1");
    expect(await fight.state("Orc")).toMatchObject({ hp: 20 });
  });

  test("fault 40: a scene's unit is converted, or named in a warning", async () => {
    const fight = await stage({ Ann: { ...ANN, at: [2, 2] }, Orc: enemy("none", { at: [4, 2] }) }, { combat: false });
    const { gm, ids } = fight;
    await gm.evaluate(({ Ann, Orc }) => game.system.api.openMenu({ actor: Ann, targets: [Orc] }), ids);
    const expectMetres = async (distance, units, metres) => {
      await gm.evaluate(
        async (grid) => {
          await canvas.scene.update({ grid });
          Hooks.callAll("sightRefresh");
        },
        { distance, units },
      );
      await expect.poll(() => fight.menu(gm).textContent(), { message: units }).toContain(`${metres} m`);
    };
    const before = (await noticesOf(fight, gm)).length;
    // Each gives another figure than the last, so that the menu is seen to follow.
    for (const [distance, units, metres] of [
      [5, "'", 3],
      [2, "yd", 3.6],
      [200, "cm", 4],
      [0.001, "Kilomètres", 2],
      [10, "pieds", 6],
      [5, "Ft.", 3],
      [3, "verges", 5.4],
      [60, "pouces", 3],
      [2, "mètres", 4],
    ])
      await expectMetres(distance, units, metres);
    await expectMetres(3, "pixels", 6);
    expect((await noticesOf(fight, gm)).slice(before)).toEqual([expect.stringContaining("“pixels”")]);
  });
});

test("fault 37: another ruleset's combat does not advance and says whose it is, but can be ended", async () => {
  const fight = await openFight({
    players: [],
    fighters: { Ann: { ...ANN, conditions: ["prone"] }, Orc: enemy("none") },
  });
  const { gm, table } = fight;
  await gm.evaluate(async () => void (await game.settings.set("daemon-hunter", "ruleset", "diceless")));
  await table.reload(gm);
  const writes = await table.writesDuring(async () => {
    for (const step of ["nextTurn", "nextRound"]) await clickTracker(fight, step);
    await gm.evaluate(async () => void (await game.combat.rollInitiative(game.combat.combatant.id)));
  });
  const refusal = expect.stringMatching(/ruleset “Daemon Hunter”.*plays “Diceless”/);
  expect([writes, await noticesOf(fight, gm)]).toEqual([[], [refusal, refusal, refusal]]);
  await endCombat(fight);
  expect([(await fight.state("Ann")).effects, await countRows(gm, "round")]).toEqual([[], 1]);
});
