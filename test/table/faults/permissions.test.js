import { expect, test } from "vitest";
import { ANN, BEN, enemy, noticesOf, SIX, SIX_AND_TRIP, storedCard, strike } from "../../e2e/support/faults.js";
import { GENERATIONS, openFight } from "../../e2e/support/fight.js";

const NOT_OWNER = "You do not control that fighter.";
const NO_GM =
  "No GM is online, and only a GM’s client can resolve an action. " +
  "Plan the turn from the tracker or the menu, and it will be played when one is back.";

const call = (page, method, ...args) =>
  page.evaluate(([name, given]) => game.system.api[name](...given), [method, args]);

test("fault 12: any owner or the GM can defend; others see who is awaited, and are refused", async () => {
  const fight = await openFight({
    users: [{ name: "GM", role: "gm" }, "Alice", "Bob", "Carol"],
    players: ["Alice", "Bob", "Carol"],
    combat: false,
    fighters: { Orc: enemy("ask"), Ann: ANN },
  });
  const { table, gm, pages } = fight;
  // Ann is Alice's assigned character. Bob only owns her, and Carol only observes.
  await gm.evaluate(async () => {
    const [ann, [alice, bob, carol]] = [
      game.actors.getName("Ann"),
      ["Alice", "Bob", "Carol"].map((name) => game.users.getName(name)),
    ];
    await ann.update({ ownership: { [bob.id]: 3, [carol.id]: 2 } });
    await alice.update({ character: ann.id });
  });

  let hp = 30;
  for (const defender of [pages.Alice, pages.Bob, gm]) {
    const id = await strike(fight, gm, "Orc", "Ann", SIX);
    expect(await fight.card(pages.Carol).textContent()).toContain("Waiting for Ann…");
    expect(await fight.card(pages.Carol).locator("button").count()).toBe(0);
    await fight.answer(defender, "parry", id);
    expect(await fight.state("Ann")).toMatchObject({ hp: (hp -= 6) });
  }

  const id = await strike(fight, gm, "Orc", "Ann", SIX);
  const writes = await table.writesDuring(async () => {
    expect(await call(pages.Carol, "answer", id, "none")).toBe(false);
    expect(await call(pages.Carol, "cancel", id)).toBe(false);
    expect(await strike(fight, pages.Carol, "Ann", "Orc")).toBeNull();
    expect(await call(pages.Alice, "undo", fight.cards()[0]._id)).toBe(false);
  });
  expect(writes).toEqual([]);
  expect(await noticesOf(fight, pages.Carol)).toEqual([NOT_OWNER, NOT_OWNER, NOT_OWNER]);
  expect(await noticesOf(fight, pages.Alice)).toEqual(["Only the GM can do this."]);
});

test("fault 13: player against player, the card closes and later rolls are no defence", async () => {
  const fight = await openFight({ players: ["Alice", "Bob"], fighters: { Ann: ANN, Ben: BEN } });
  const { table, pages } = fight;
  const rollInChat = async (face) => {
    await table.dice([face]);
    await table.openTab(pages.Bob, "chat");
    await pages.Bob.fill("#chat-message", "/r 1d20");
    await pages.Bob.press("#chat-message", "Enter");
    await table.settle();
    expect(table.diceLeft).toEqual([]);
  };

  const id = await strike(fight, pages.Alice, "Ann", "Ben", SIX.slice(0, 1));
  expect(await fight.card(pages.Alice).locator("[data-option]").count()).toBe(0);
  expect(await call(pages.Alice, "answer", id, "none")).toBe(false);
  const waiting = storedCard(fight, id);
  await rollInChat(20);
  expect(storedCard(fight, id)).toEqual(waiting);

  await table.dice(SIX.slice(1));
  await fight.answer(pages.Bob, "parry");
  for (const page of Object.values(pages)) {
    expect(await fight.card(page, id).getAttribute("data-status")).toBe("done");
    expect(await fight.card(page, id).locator(".dh-question").count()).toBe(0);
  }
  const closed = storedCard(fight, id);
  await rollInChat(20);
  await strike(fight, pages.Bob, "Ben", "Ann", [1]);
  expect(storedCard(fight, id)).toEqual(closed);
  expect(await fight.state("Ben")).toMatchObject({ hp: 24, round: { parries: 1, blows: 1 } });
  expect(await fight.state("Ann")).toMatchObject({ hp: 30 });
});

test.each(GENERATIONS)(
  "fault 14: a player wounds an enemy, with no error and no new owner (%i)",
  async (generation) => {
    const fight = await openFight({ generation, fighters: { Ann: ANN, Orc: enemy("dodge") } });
    const { table, pages } = fight;
    const owners = () => table.dump().actors.map(({ ownership }) => ownership);
    const before = owners();
    const fill = (menu) => menu.locator(".dh-menu-zone[data-zone=leg]").click();
    const writes = await table.writesDuring(async () => {
      await table.dice([...SIX_AND_TRIP.slice(0, 3), 8, 1]);
      await fight.attack(pages.Alice, "Ann", "Orc", { fill });
    });

    expect(await fight.state("Orc", pages.Alice)).toMatchObject({ hp: 11, effects: ["legWounded", "prone"] });
    expect(writes.filter(({ user, error }) => user !== "GM" || error)).toEqual([]);
    expect(owners()).toEqual(before);
    expect(await pages.Alice.evaluate((id) => foundry.utils.fromUuidSync(id).actor.isOwner, fight.ids.Orc)).toBe(false);
    expect([await noticesOf(fight, pages.GM), await noticesOf(fight, pages.Alice)]).toEqual([[], ["Your turn: Ann"]]);
  },
);

test("fault 15: with no GM the player is told so, and an open card resumes when one is back", async () => {
  const fight = await openFight({ fighters: { Orc: enemy("none"), Ann: ANN } });
  const { table, gm, pages } = fight;
  const notice = fight.card(pages.Alice).locator(".dh-card-notice");
  await strike(fight, gm, "Orc", "Ann", SIX);
  await table.leave(gm);
  await expect.poll(() => notice.allTextContents()).toEqual(["No GM is online. This card resumes when one is back."]);

  const writes = await table.writesDuring(async () => {
    expect(await strike(fight, pages.Alice, "Ann", "Orc")).toBeNull();
  });
  expect(writes).toEqual([]);
  expect(await noticesOf(fight, pages.Alice)).toEqual([NO_GM]);

  await table.join("GM");
  await expect.poll(() => notice.count()).toBe(0);
  await fight.answer(pages.Alice, "parry");
  await expect.poll(() => fight.state("Ann", pages.Alice)).toMatchObject({ hp: 24, round: { parries: 1 } });
  expect(fight.cards()).toHaveLength(1);
});

test.each(GENERATIONS)(
  "fault 16: the GM, or the author before a defence, cancels and is refunded (%i)",
  async (generation) => {
    const fight = await openFight({
      generation,
      fighters: {
        Ann: ANN,
        Orc: enemy("ask", { orders: { defence: "ask", counters: "ask" } }),
        Imp: enemy("dodge", { at: [2, 4], orders: { defence: "dodge", counters: "ask" } }),
        Ogre: enemy("ask", { at: [8, 3] }),
      },
    });
    const { table, gm, pages } = fight;
    const states = () => Promise.all(["Ann", "Orc", "Imp", "Ogre"].map((name) => fight.state(name)));
    const start = await states();
    async function expectCancelled(page, id) {
      expect(await states()).not.toEqual(start);
      await fight.press(page, "cancel", id);
      expect(await states()).toEqual(start);
      expect(await fight.card(pages.Alice, id).getAttribute("data-status")).toBe("cancelled");
      expect(await fight.card(gm, id).locator("[data-option], [data-card=undo]").count()).toBe(0);
      expect(await call(gm, "answer", id, "none")).toBe(false);
    }
    async function expectOnlyGmCancels(id) {
      expect(storedCard(fight, id).system.status).toBe("open");
      expect(await fight.card(pages.Alice, id).locator("[data-card=cancel]").count()).toBe(0);
      expect(await call(pages.Alice, "cancel", id)).toBe(false);
      await expectCancelled(gm, id);
    }

    for (const page of [pages.Alice, gm])
      await expectCancelled(page, await strike(fight, pages.Alice, "Ann", "Orc", [12]));
    await table.dice([8, 12]);
    await expectCancelled(pages.Alice, await fight.act(pages.Alice, { by: "Ann", do: "charge", at: "Ogre" }));

    // A dodge 17 ahead earns a counter, so the card stays open after the defence: chosen by hand, then by standing order.
    const dodged = await strike(fight, pages.Alice, "Ann", "Orc", [2, 19]);
    await fight.answer(gm, "dodge");
    await expectOnlyGmCancels(dodged);
    await expectOnlyGmCancels(await strike(fight, pages.Alice, "Ann", "Imp", [2, 19]));
  },
);
