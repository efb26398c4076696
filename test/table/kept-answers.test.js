import { expect, test } from "vitest";
import { ANN, BEN, enemy, noticesOf, SIX, strike } from "../e2e/support/faults.js";
import { openFight } from "../e2e/support/fight.js";
import { gmReturns } from "../e2e/support/post.js";
import { clickPrompt, panel, promptOf } from "../e2e/support/prompt.js";

const DUEL = { Orc: enemy("none"), Ann: ANN };
const kept = (answer) => `Kept: ${answer}. You can change it until a GM is back.`;
const keptIn = async (drawn) => (await drawn.locator(".dh-kept").allTextContents()).map((text) => text.trim());

async function answerByApi({ table }, page, ...given) {
  const isTaken = await page.evaluate((args) => game.system.api.answer(...args), given);
  await table.settle();
  return isTaken;
}

test("an answer is kept, shown, changed, and used once after its player has left", async () => {
  const fight = await openFight({ fighters: DUEL });
  const { table, pages } = fight;
  const card = await strike(fight, fight.gm, "Orc", "Ann", SIX);
  await table.leave(fight.gm);

  const writes = await table.writesDuring(() => fight.answer(pages.Alice, "dodge"));
  expect(writes).toMatchObject([{ user: "Alice", operations: [{ documentName: "User" }] }]);
  expect(await keptIn(panel(pages.Alice))).toEqual([kept("Dodge")]);
  expect(await answerByApi(fight, pages.Alice, card, "flee")).toBe(false);
  expect(await answerByApi(fight, pages.Alice, card, "parry", { modifier: 1 })).toBe(false);
  expect(await noticesOf(fight, pages.Alice)).toEqual(["That is not one of the choices."]);

  await table.reload(pages.Alice);
  for (const drawn of [fight.card(pages.Alice), panel(pages.Alice)]) {
    expect(await keptIn(drawn)).toEqual([kept("Parry, Modifier 1")]);
    expect(await drawn.locator("[aria-pressed=true]").getAttribute("data-option")).toBe("parry");
  }

  await table.leave(pages.Alice);
  await gmReturns(fight);
  expect(await fight.state("Ann")).toMatchObject({ hp: 24, round: { parries: 1 } });
  await fight.press(fight.gm, "undo");
  await strike(fight, fight.gm, "Orc", "Ann", SIX);
  await table.reload(fight.gm);
  expect(fight.cards().map(({ system }) => system.status)).toEqual(["undone", "open"]);
});

test("real dice are kept one question at a time, and one on its way outlives the GM's leaving", async () => {
  const fight = await openFight({ fighters: { ...DUEL, Ann: { ...ANN, orders: { realDice: true } } } });
  const { table, pages } = fight;
  const card = await strike(fight, fight.gm, "Orc", "Ann", [12, 10, 6]);
  table.stall("GM");
  await panel(pages.Alice).locator("[data-option=parry]").click();
  await table.leave(fight.gm);
  expect(await keptIn(panel(pages.Alice))).toEqual([kept("Parry")]);

  await table.leave(pages.Alice);
  await gmReturns(fight);
  await table.leave(fight.gm);
  const alice = await table.join("Alice");
  expect(await keptIn(panel(alice))).toEqual([]);
  await answerByApi(fight, alice, card, "typed", { die1: 21 });
  expect(await noticesOf(fight, alice)).toEqual([expect.stringContaining("21")]);
  await panel(alice).locator("[data-field=die1]").fill("7");
  await clickPrompt(fight, alice, "[data-option=typed]");
  expect(await keptIn(panel(alice))).toEqual([kept("7")]);

  await gmReturns(fight);
  expect(fight.cards()[0].system.status).toBe("done");
  expect(await fight.state("Ann")).toMatchObject({ hp: 24 });
});

test("a counter chosen in the menu is kept, and a question that is answered makes way for the next", async () => {
  const fight = await openFight({ fighters: { ...DUEL, Imp: enemy("none", { at: [3, 4] }) } });
  const { table, pages } = fight;
  await strike(fight, fight.gm, "Orc", "Ann", [2, 19]);
  await fight.answer(pages.Alice, "dodge");
  await strike(fight, fight.gm, "Imp", "Ann", [12]);
  await table.leave(fight.gm);

  await clickPrompt(fight, pages.Alice, "[data-option=act]");
  await fight.choose(pages.Alice, "disarm");
  await fight.confirm(pages.Alice);
  expect(await keptIn(pages.Alice.locator("#chat"))).toEqual([kept("Disarm")]);
  expect((await promptOf(pages.Alice)).asks).toContain("Imp");

  await table.seedDice(1);
  await gmReturns(fight);
  expect(await fight.card(fight.gm, fight.cards()[0]._id).textContent()).toMatch(/Ann.*disarm/i);
});

test("each player's answer to one check counts; one that cannot be used says why, and one gone stale is dropped", async () => {
  const fight = await openFight({ fighters: { ...DUEL, Ben: BEN }, players: ["Alice", "Bob"] });
  const { table, pages, ids } = fight;
  const { Alice, Bob } = pages;
  const blow = await strike(fight, fight.gm, "Orc", "Ann", SIX);
  const ask = async (who) => (await game.system.api.requestCheck(who, { characteristic: "agi" })).id;
  const check = await fight.gm.evaluate(ask, [ids.Ann, ids.Ben]);
  await table.leave(fight.gm);
  await table.dice(null);

  await answerByApi(fight, Alice, check, "roll");
  await answerByApi(fight, Bob, check, "roll", { modifier: 2 });
  expect(await keptIn(fight.card(Bob, check))).toEqual([kept("Roll, Modifier 2: Ben")]);
  await answerByApi(fight, Alice, blow, "parry");
  // Bob's console copies her answer, as a dodge, and Alice's gives the GM's waiver.
  const rewrite = (change) => {
    const [own] = JSON.parse(game.users.getName("Alice").getFlag("daemon-hunter", "answers")).slice(-1);
    const others = JSON.parse(game.user.getFlag("daemon-hunter", "answers")).slice(0, 1);
    const forged = { ...own, id: foundry.utils.randomID(), intent: { ...own.intent, ...change } };
    return game.user.setFlag("daemon-hunter", "answers", JSON.stringify([...others, forged, 7])).then(() => null);
  };
  await Bob.evaluate(rewrite, { option: "dodge" });
  await Alice.evaluate(rewrite, { fields: { override: true } });

  await gmReturns(fight);
  expect(fight.cards().map(({ system }) => system.status)).toEqual(["open", "done"]);
  expect(await keptIn(fight.card(Alice, blow))).toEqual([
    "Your kept answer (Parry) was not used. Only the GM can do this.",
  ]);
  const amend = (id) => game.system.api.amend(id, { die: "attack", faces: 3 });
  await fight.gm.evaluate(() => game.settings.set("daemon-hunter", "hideAttack", false).then(() => null));
  expect(await fight.gm.evaluate(amend, blow)).toBe(true);
  await table.settle();
  expect(await keptIn(fight.card(Alice, blow))).toEqual([]);
});
