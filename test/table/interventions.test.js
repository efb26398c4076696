// Harm, healing, checks and rest through the API, with a GM and two players.
import { describe, expect, test } from "vitest";
import { caseFormat } from "../../src/rules/daemon-hunter/cases/format.ts";
import { replayCase } from "../../src/rules/engine/cases/replay.ts";
import { ANN, BEN, enemy, noticesOf, setHp } from "../e2e/support/faults.js";
import { GENERATIONS, openFight } from "../e2e/support/fight.js";
import { everything, shareTable } from "../e2e/support/manoeuvres.js";
import { pairOf } from "../e2e/support/rulesets.js";

/** @returns the card's id, or null. */
async function call(fight, method, names, options, page = fight.gm) {
  const sent = [method, names?.map((name) => fight.ids[name]), options];
  const id = await page.evaluate(async ([name, ...given]) => (await game.system.api[name](...given))?.id ?? null, sent);
  await fight.table.settle();
  return id;
}

const answer = (page, card, fields) =>
  page.evaluate((given) => game.system.api.answer(...given), [card, "roll", fields]);
const hpOf = (fight, ...names) => Promise.all(names.map(async (name) => (await fight.state(name)).hp));
const textOf = async (locator) => (await locator.textContent()).replace(/\s+/g, " ");
const outcomes = (fight, page = fight.gm) => fight.card(page).locator(".dh-row-outcome").allTextContents();

describe.each(GENERATIONS)("generation %i", (generation) => {
  const stage = shareTable({
    generation,
    players: ["Alice", "Bob"],
    users: [{ name: "GM", role: "gm" }, "Alice", "Bob", "Carol"],
  });
  const CAST = { Ann: ANN, Ben: BEN, Cat: { ...ANN, owner: "Carol" }, Orc: enemy("none") };

  test("one card harms them all, spends nothing, replays as a case and is undone whole", async () => {
    const fight = await stage(CAST);
    await fight.table.dice([5, 2, 3]);
    const card = await call(fight, "harm", ["Ann", "Orc"], { amount: "1D8 + 4", condition: "dazed", turns: 2 });
    expect(await fight.state("Ann")).toMatchObject({ hp: 21, effects: ["dazed"], round: {} });
    expect(await hpOf(fight, "Orc", "Ben")).toEqual([10, 30]);
    const copied = await fight.gm.evaluate((id) => game.system.api.asCase(id), card);
    expect(replayCase(caseFormat, copied).fighters[fight.ids.Orc]).toMatchObject({ hp: 10, conditions: ["dazed"] });
    await fight.press(fight.gm, "undo");
    expect(await everything(fight)).toEqual(fight.start);
  });

  test("the GM changes the harm's die, and every victim moves by the difference", async () => {
    const fight = await stage(CAST);
    await fight.table.dice([8]);
    const card = await call(fight, "harm", ["Ann", "Orc"], { amount: "1d8" });
    await fight.gm.evaluate(async (id) => void (await game.system.api.amend(id, { die: "damage", faces: [3] })), card);
    await fight.table.settle();
    expect(await hpOf(fight, "Ann", "Orc")).toEqual([29, 19]);
  });

  test("a linked actor with two tokens is harmed once, and copies of one enemy each", async () => {
    const fight = await stage(
      { Ann: { ...ANN, copies: 2, at: [1, 1] }, Orc: enemy("none", { copies: 3 }) },
      { combat: false },
    );
    await call(fight, "harm", ["Ann 1", "Ann 2", "Ann", "Orc 1", "Orc 3"], { amount: " 7 " });
    expect(await hpOf(fight, "Ann", "Orc 1", "Orc 2", "Orc 3", "Orc")).toEqual([25, 15, 20, 15, 20]);
  });

  test("a refusal names its cause and makes no card", async () => {
    const fight = await stage(CAST, { combat: false });
    const refusal = async (options, page = fight.gm) => {
      expect(await call(fight, "harm", ["Orc"], options, page)).toBeNull();
      return (await noticesOf(fight, page)).at(-1);
    };
    expect(await refusal({ amount: "abc" })).toContain("“abc” is neither a whole number nor dice");
    expect(await refusal({ amount: "9999d9999" })).toContain("more than 100 dice");
    expect(await refusal({ amount: -4 })).toContain("“-4” is below 0");
    expect(await refusal({ amount: NaN })).toContain("“NaN”");
    expect(await refusal(undefined)).toContain("type a number");
    expect(await refusal({ amount: 3, pirce: true })).toContain("“pirce”");
    expect(await refusal({ amount: 3 }, fight.pages.Alice)).toContain("GM");
    expect(fight.cards()).toEqual([]);
  });

  test("a character's death waits for the GM, and what is done meanwhile is kept", async () => {
    const fight = await stage(CAST);
    await setHp(fight, "Ann", 0);
    await call(fight, "harm", ["Ann", "Orc"], { amount: 6 });
    await setHp(fight, "Orc", 10);
    expect(await fight.card(fight.pages.Alice).locator("[data-option]").count()).toBe(0);
    await fight.answer(fight.gm, "kill");
    expect([(await fight.state("Ann")).effects, await hpOf(fight, "Orc")]).toEqual([["dead"], [6]]);
  });

  test("a holder who is felled lets go of someone whom the harm does not reach", async () => {
    const fight = await stage({
      Ann: { ...ANN, at: [2, 2] },
      Orc: enemy("none", { at: [3, 2], conditions: ["held"] }),
    });
    await fight.gm.evaluate(async ({ Ann, Orc }) => {
      await foundry.utils.fromUuidSync(Orc).actor.effects.contents[0].update({ "system.by": Ann });
    }, fight.ids);
    await call(fight, "harm", ["Ann"], { amount: 99 });
    expect((await fight.state("Orc")).effects).toEqual([]);
  });

  test("players learn nothing of a hidden victim, nor an enemy's figures", async () => {
    const fight = await stage(
      { Ann: ANN, Orc: enemy("none"), Lurker: enemy("none", { token: { hidden: true } }) },
      { combat: false },
    );
    const { Alice } = fight.pages;
    await call(fight, "harm", ["Lurker", "Orc"], { amount: 5 });
    expect(await outcomes(fight, Alice)).toEqual(["Harm of 5.", "Orc takes 3 damage."]);
    expect(await textOf(fight.card(Alice))).not.toMatch(/Lurker|Someone|Endurance 2/i);
    expect(fight.cards().at(-1).content).not.toMatch(/Lurker|Someone/i);
    await call(fight, "heal", ["Orc"], { amount: 10 });
    expect([(await outcomes(fight, Alice))[1], (await outcomes(fight))[1]]).toEqual([
      "Orc is healed.",
      "Orc regains 3 HP.",
    ]);
    await call(fight, "heal", ["Lurker"], { amount: 1 });
    expect(await Alice.locator("#chat .dh-card").count()).toBe(2);
  });

  test("a check asks every owner at once: two who answer together both roll, and the GM rolls for the absent", async () => {
    const fight = await stage(CAST);
    const { Alice, Bob } = fight.pages;
    await fight.table.dice([9, 10, 10, 20]);
    const card = await call(fight, "requestCheck", ["Cat", "Ann", "Ben", "Orc"], {
      characteristic: "agi",
      required: 12,
    });
    for (const page of [fight.gm, Alice, Bob])
      expect(await page.locator("#dh-prompt [data-option=roll]").count()).toBe(1);
    expect(await answer(Alice, card, { fighter: fight.ids.Ben })).toBe(false);

    expect(await Promise.all([answer(Alice, card, { modifier: 1 }), answer(Bob, card)])).toEqual([true, true]);
    await fight.table.settle();
    expect(await answer(Bob, card)).toBe(false);
    expect(await textOf(fight.card(Alice).locator(".dh-question"))).toContain("Cat");
    expect(await answer(fight.gm, card)).toBe(true);
    await fight.table.settle();
    const results = await fight.card(Bob).locator(".dh-row").last().locator("li").allTextContents();
    expect(results).toEqual(["Passed: Cat, Ann.", "Failed: Ben, Orc."]);
    expect(await textOf(fight.card(Bob))).toContain("Modifier +1");

    await fight.gm.evaluate(
      (id) => game.system.api.amend(id, { die: "check", nth: 3, faces: [1] }).then(() => null),
      card,
    );
    await fight.table.settle();
    const amended = await fight.card(Bob).locator(".dh-row").last().locator("li").allTextContents();
    expect(amended).toEqual(["Passed: Ann.", "Failed: Cat, Ben, Orc."]);
  });

  test("a hidden opponent is never named, and a deleted fighter holds nobody up", async () => {
    const fight = await stage({ ...CAST, Orc: enemy("none", { token: { hidden: true } }) }, { combat: false });
    await fight.table.dice([10, 11, 5]);
    const card = await call(fight, "requestCheck", ["Ann", "Ben"], { skill: "observation", opponent: fight.ids.Orc });
    await fight.gm.evaluate(async (id) => void (await foundry.utils.fromUuidSync(id).delete()), fight.ids.Ben);
    await answer(fight.pages.Alice, card);
    await fight.table.settle();
    expect(fight.cards().at(-1).system.status).toBe("done");
    expect(await textOf(fight.card(fight.pages.Alice))).toMatch(/Passed: Ann\..*Failed: Ben\./);
    expect(await textOf(fight.card(fight.pages.Alice))).not.toMatch(/Orc|Someone|Stealth/i);
  });

  test("more fighters than one action has targets share a card", async () => {
    const fight = await stage({ Orc: enemy("none", { copies: 35, at: [0, 0] }) }, { combat: false });
    const names = Array.from({ length: 35 }, (_, copy) => `Orc ${copy + 1}`);
    await call(fight, "harm", names, { amount: 5 });
    expect(await hpOf(fight, ...names)).toEqual(Array(35).fill(17));
    expect(fight.cards()).toHaveLength(1);
  });

  test("rest is for the party, wherever its members are, and not for enemies", async () => {
    const fight = await stage({ Ann: ANN, Ben: { ...BEN, at: null }, Orc: enemy("none") }, { combat: false });
    await call(fight, "harm", ["Ann", "Ben", "Orc"], { amount: 6 });
    await call(fight, "rest");
    expect(await hpOf(fight, "Ann", "Ben", "Orc")).toEqual([30, 30, 16]);
  });
});

test("another ruleset harms a chosen pool, and neither shows nor accepts a check", async () => {
  const fight = await openFight({
    settings: { ruleset: "dice-pool" },
    fighters: pairOf("dicePool"),
    players: [],
    combat: false,
  });
  await call(fight, "harm", ["Ann", "Thug"], { amount: 11, pool: "stun" });
  expect(await fight.state("Thug")).toMatchObject({ stun: 10, physical: 1, effects: ["down"] });
  await call(fight, "rest");
  expect(await fight.state("Ann")).toMatchObject({ stun: 0, physical: 0, effects: [] });
  expect(await call(fight, "requestCheck", ["Ann"], { skill: "stealth" })).toBeNull();
  expect((await noticesOf(fight, fight.gm)).at(-1)).toBe("Dice pool has no “Ask for a roll”.");
  await fight.table.openTab(fight.gm, "actors");
  const controls = await fight.gm
    .locator("#actors [data-dh-control]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.dhControl));
  expect(controls).toEqual(["harm", "rest"]);
});
