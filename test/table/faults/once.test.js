import { expect, test } from "vitest";
import { ANN, enemy, noticesOf, RUINOUS, SIX_AND_TRIP, storedCard, strike } from "../../e2e/support/faults.js";
import { BOTH_GENERATIONS, GENERATIONS, openFight } from "../../e2e/support/fight.js";

const ASSISTANT = { name: "Assistant", role: "assistant" };
const GM = { name: "GM", role: "gm" };

async function expectOneTrip(fight, name, pages) {
  for (const page of pages) expect(await fight.state(name, page)).toMatchObject({ hp: 14, effects: ["prone"] });
  // The rules count two effects of one kind as one; the documents do not.
  const effects = await pages[0].evaluate((id) => foundry.utils.fromUuidSync(id).actor.effects.size, fight.ids[name]);
  expect(effects).toBe(1);
  expect(fight.table.diceLeft).toEqual([]);
}

test.each(GENERATIONS)("fault 1: with a GM and an assistant, a hit that trips lands once (%i)", async (generation) => {
  const fight = await openFight({
    generation,
    users: [GM, ASSISTANT, "Alice"],
    players: ["Assistant", "Alice"],
    combat: false,
    fighters: { Ann: { ...ANN, at: [3, 4] }, Enemy: enemy("dodge", { copies: 2, at: [3, 3] }) },
  });
  const pages = Object.values(fight.pages);
  await strike(fight, fight.pages.Alice, "Ann", "Enemy 1", SIX_AND_TRIP);
  await expectOneTrip(fight, "Enemy 1", pages);
  expect(fight.table.dump().messages).toHaveLength(1);

  await strike(fight, fight.pages.Assistant, "Ann", "Enemy 2", SIX_AND_TRIP);
  await expectOneTrip(fight, "Enemy 2", pages);
  expect(fight.table.dump().messages).toHaveLength(2);
});

test.each(GENERATIONS)(
  "fault 2: so it does with one GM in two tabs, and once the writer closes (%i)",
  async (generation) => {
    const fight = await openFight({
      generation,
      combat: false,
      fighters: { Ann: { ...ANN, at: [3, 4] }, Enemy: enemy("dodge", { copies: 3, at: [2, 3] }) },
    });
    const { table, gm, pages } = fight;
    const second = await table.join("GM");
    const writes = await table.writesDuring(async () => {
      await strike(fight, pages.Alice, "Ann", "Enemy 1", SIX_AND_TRIP);
      await strike(fight, second, "Ann", "Enemy 2", SIX_AND_TRIP);
    });
    for (const name of ["Enemy 1", "Enemy 2"]) await expectOneTrip(fight, name, [gm, second, pages.Alice]);
    expect(table.dump().messages).toHaveLength(2);
    const [writer, ...others] = new Set(writes.map(({ tab }) => tab));
    expect(others).toEqual([]);

    const [closing, staying] = writer === "1" ? [gm, second] : [second, gm];
    await table.leave(closing);
    await strike(fight, pages.Alice, "Ann", "Enemy 3", SIX_AND_TRIP);
    for (const name of ["Enemy 1", "Enemy 2", "Enemy 3"]) await expectOneTrip(fight, name, [staying, pages.Alice]);
    expect(table.dump().messages).toHaveLength(3);
    expect(await noticesOf(fight, pages.Alice)).toEqual([]);
  },
);

test.each(GENERATIONS)("fault 3: with five clients, a bleeding enemy loses one d4 a round (%i)", async (generation) => {
  const fight = await openFight({
    generation,
    users: [GM, ASSISTANT, "Alice", "Bob"],
    players: ["Assistant", "Alice", "Bob"],
    settings: { "daemon-hunter-rerollInitiative": false },
    fighters: { Orc: enemy("none", { wounds: ["gutted"] }), Ann: ANN },
  });
  const { table, pages } = fight;
  const clients = [...Object.values(pages), await table.join("GM")];
  await table.dice([3, 4]);
  await fight.tracker(pages.Assistant, "nextTurn");
  expect(table.diceRolled).toEqual([]);
  await fight.tracker(pages.Alice, "nextTurn");

  for (const page of clients) expect(await fight.state("Orc", page)).toMatchObject({ hp: 17 });
  expect(table.diceRolled).toEqual([{ faces: 4, result: 3 }]);
  expect(table.dump().messages).toHaveLength(1);
});

test.each(GENERATIONS)(
  "fault 5: two cards that finish together both count, with one parry (%i)",
  async (generation) => {
    const fight = await openFight({
      generation,
      players: [],
      fighters: { Ann: ANN, Orc: enemy("ask"), Ben: { ...ANN } },
    });
    const { table, gm } = fight;
    const openBoth = async () => [
      await strike(fight, gm, "Ann", "Orc", [12]),
      await strike(fight, gm, "Ben", "Orc", [12]),
    ];
    const answerBoth = async (ids, option) => {
      const answer = ([cards, choice]) => Promise.all(cards.map((id) => game.system.api.answer(id, choice)));
      const taken = await gm.evaluate(answer, [ids, option]);
      await table.settle();
      return taken;
    };

    const undefended = await openBoth();
    await table.dice([10, 6, 10, 5]);
    expect(await answerBoth(undefended, "none")).toEqual([true, true]);
    expect(await fight.state("Orc")).toMatchObject({ hp: 9 });
    for (const id of undefended) await fight.press(gm, "undo", id);

    const parried = await openBoth();
    await table.dice([7, 10, 6, 7, 10, 5]);
    expect(await answerBoth(parried, "parry")).toEqual([true, false]);
    expect(await noticesOf(fight, gm)).toEqual(["No parry left this round."]);
    expect(await fight.card(gm, parried[1]).locator("[data-option=parry]").isDisabled()).toBe(true);
    await fight.answer(gm, "dodge", parried[1]);
    const { hp, round } = await fight.state("Orc");
    expect({ hp, round }).toEqual({ hp: 9, round: { parries: 1, dodges: 1 } });
  },
);

test.each(BOTH_GENERATIONS)(
  "fault 6: a GM cut off before or after any write finishes the action once, with the same dice (%i)",
  async (generation) => {
    const fighters = { Orc: enemy("none"), Ann: { ...ANN, token: { actorLink: false } } };
    const fight = await openFight({ generation, fighters });
    const { table, gm, pages } = fight;
    const states = async (page) => [await fight.state("Ann", page), await fight.state("Orc", page)];
    const facesOn = (id) =>
      pages.Alice.evaluate((card) => game.messages.get(card).rolls.map(({ dice }) => dice[0].total), id);
    const attack = () => strike(fight, gm, "Orc", "Ann", RUINOUS.dice, RUINOUS.options);

    const start = await states(gm);
    const model = await attack();
    const writes = await table.writesDuring(() => fight.answer(pages.Alice, "parry"));
    const [end, faces] = [await states(gm), await facesOn(model)];
    expect(end[0]).toMatchObject({ hp: 12, acLost: 3, effects: ["handBroken:critical"], onGround: ["sword"] });
    // The card, the token, one batch or the effect, the item and the actor, then the mark that it has all landed.
    expect(writes).toHaveLength(generation === 13 ? 6 : 4);
    await fight.press(gm, "undo", model);

    for (const write of writes.map((_, index) => index + 1)) {
      for (const when of ["before", "after"]) {
        const cut = `${when} write ${write}`;
        const id = await attack();
        const dropped = table.dropAt(gm, { write, when });
        const answered = pages.Alice.evaluate((card) => game.system.api.answer(card, "parry"), id);
        await dropped;
        if (cut === "before write 1") {
          // Dice that were never stored were never shown, and are thrown again. The attack die is not.
          expect(await facesOn(id)).toEqual([]);
          await table.dice({ ...RUINOUS.dice, d20: RUINOUS.dice.d20.slice(1) });
        }
        await table.reload(gm);
        expect(await answered, cut).toBe(true);
        await expect.poll(() => states(pages.Alice), { message: cut }).toEqual(end);
        await table.settle();

        expect(await states(gm), cut).toEqual(end);
        expect(await facesOn(id), cut).toEqual(faces);
        expect(storedCard(fight, id).system.status, cut).toBe("done");
        expect(await gm.evaluate((ann) => foundry.utils.fromUuidSync(ann).actor.effects.size, fight.ids.Ann)).toBe(1);
        await fight.press(gm, "undo", id);
        expect(await states(gm), cut).toEqual(start);
      }
    }
    expect(fight.cards()).toHaveLength(1 + 2 * writes.length);
    expect(await noticesOf(fight, pages.Alice)).toEqual([]);
  },
);
