import { describe, expect, test } from "vitest";
import {
  ANN,
  BEN,
  enemy,
  noticesOf,
  onToken,
  setHp,
  SIX_UNDEFENDED,
  strike,
  trackerOf,
} from "../e2e/support/faults.js";
import { openFight } from "../e2e/support/fight.js";
import { shareTable } from "../e2e/support/manoeuvres.js";
import { AT_ONCE, playOn, pressInTracker } from "../e2e/support/play-on.js";
import { plan, plansShown, proseOf } from "../e2e/support/post.js";
import { pairOf } from "../e2e/support/rulesets.js";

/** The GM plays it, so that Play on stops at its turn. */
const foe = (more) => enemy("none", { orders: { defence: "none", playedBy: "person" }, ...more });
const DUEL = { Ann: ANN, Orc: foe() };
const STRIKE = { by: "Ann", do: "strike", at: "Orc" };
const settings = { ...AT_ONCE, "daemon-hunter-rerollInitiative": false };

const shows = (fight, page) => expect.poll(() => plansShown(fight, page));
const lastNotice = async (fight, page) => (await noticesOf(fight, page)).at(-1);
const deeds = (fight) => fight.cards().filter(({ system }) => system.declarer);
const move = (fight, name, column) =>
  onToken(fight, name, (token, x) => token.update({ x }).then(() => null), column * 60);

describe("at one table", () => {
  const stage = shareTable({ settings, players: ["Alice", "Bob"] });

  test("a plan is its owner's and the GM's to see, can be changed and withdrawn, and is played once", async () => {
    const fight = await stage({ ...DUEL, Ben: BEN });
    const { table, gm, pages } = fight;
    await table.pause(true);
    expect(await plan(fight, pages.Alice, { ...STRIKE, do: "disarm" })).toBe(true);
    await table.pause(false);
    expect(await pages.Alice.evaluate((id) => game.system.api.withdrawPlan(id), fight.ids.Ann)).toBe(true);
    expect(await playOn(fight)).toMatchObject({ reason: "turn", fighter: "Ann" });

    const text = "<b>Back</b>, [[1d6]]!\n\nShe lunges.";
    await plan(fight, pages.Alice, STRIKE, { text });
    for (const page of [gm, pages.Alice])
      await shows(fight, page).toEqual(["Planned: Strike → Orc <b>Back</b>, [[1d6]]! She lunges."]);
    await shows(fight, pages.Bob).toEqual(["Plan…"]);

    await table.dice(SIX_UNDEFENDED);
    expect(await playOn(fight)).toMatchObject({ reason: "turn", fighter: "Orc" });
    expect(await fight.state("Orc")).toMatchObject({ hp: 14 });
    expect(await fight.card(pages.Bob).locator(".dh-card-prose").textContent()).toBe(text);
    expect(deeds(fight)[0].content).toContain("&lt;b&gt;Back");
    await shows(fight, pages.Alice).toEqual(["Plan…"]);

    await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => null));
    await fight.tracker(gm, "nextRound");
    expect(await playOn(fight)).toMatchObject({ reason: "turn", fighter: "Ann" });
    expect(deeds(fight)).toEqual([]);
  });

  test("one that has become impossible holds the fight up and says why, until it is changed", async () => {
    const fight = await stage({ ...DUEL, Imp: foe({ at: [2, 4] }) });
    const { table, gm, pages } = fight;
    const why = async () => {
      const { reason, text } = await playOn(fight);
      return reason === "plan" && text;
    };
    await plan(fight, pages.Alice, STRIKE, { text: "Die!" });
    await move(fight, "Orc", 9);
    expect(await why()).toContain("10.5 m");
    await move(fight, "Orc", 3);
    await onToken(fight, "Orc", (token) => token.update({ hidden: true }).then(() => null));
    expect(await why()).toContain("no longer");
    await onToken(fight, "Orc", (token) => token.update({ hidden: false }).then(() => null));
    const putSword = ({ actor }, place) =>
      actor.items
        .getName("sword")
        .update({ system: { place } })
        .then(() => null);
    await onToken(fight, "Ann", putSword, "carried");
    expect(await why()).toContain("Ann no longer has that weapon in hand.");
    await onToken(fight, "Ann", putSword, "hand");
    await setHp(fight, "Orc", 0);

    await pressInTracker(fight, "playOn");
    await table.reload(pages.Alice);
    const setback = "The plan cannot be played. Orc has fallen.";
    await expect.poll(() => noticesOf(fight, pages.Alice)).toContain(`Ann: ${setback}`);
    for (const page of [gm, pages.Alice]) await shows(fight, page).toEqual([`Planned: Strike → Orc Die! ${setback}`]);
    expect(deeds(fight)).toEqual([]);

    await table.dice(SIX_UNDEFENDED);
    await plan(fight, pages.Alice, { ...STRIKE, at: "Imp" }, { text: "You, then." });
    expect(await fight.state("Imp")).toMatchObject({ hp: 14 });
    expect(proseOf(fight)).toEqual(["You, then."]);
  });

  test("a plan gives no more than the menu does, even when it is written by hand", async () => {
    const fight = await stage({ ...DUEL, Ben: BEN, Spy: foe({ at: [2, 4], token: { hidden: true } }) });
    const { Alice, Bob } = fight.pages;
    for (const [request, options, reason] of [
      [{ ...STRIKE, by: "Ben" }, {}, "You do not control that fighter."],
      [[STRIKE, { ...STRIKE, by: "Ben" }], {}, "A plan is for one fighter."],
      [{ ...STRIKE, at: [] }, {}, "target"],
      [{ ...STRIKE, do: "fly" }, {}, "fly"],
      [{ ...STRIKE, options: { modifier: 101 } }, {}, "“101” is not an allowed value."],
      [Array(4).fill(STRIKE), {}, "A plan has at most 3 actions."],
      [STRIKE, { text: "x".repeat(1001) }, "at most 1000 characters."],
      [STRIKE, { text: 7 }, "“text”"],
      [{ by: "Ann" }, { text: " " }, "A plan needs an action or a few words."],
    ]) {
      expect(await plan(fight, Alice, request, options), reason).toBe(false);
      expect(await lastNotice(fight, Alice)).toContain(reason);
    }

    await plan(fight, Alice, STRIKE);
    const honest = await Alice.evaluate(() => JSON.parse(game.user.getFlag("daemon-hunter", "plans")).at(-1));
    const forge = async (page, step, more) => {
      const stored = JSON.stringify([{ ...honest, steps: [{ ...honest.steps[0], ...step }], ...more }]);
      await page.evaluate((value) => game.user.setFlag("daemon-hunter", "plans", value).then(() => null), stored);
      await fight.table.settle();
      return playOn(fight);
    };
    const idOf = (place) => ({ id: `forged${place}`.padEnd(16, "0") });
    expect((await forge(Alice, { override: true }, idOf(1))).text).toContain("Only the GM can do this.");
    expect((await forge(Alice, { at: [fight.ids.Spy] }, idOf(2))).reason).toBe("plan");
    expect((await forge(Alice, { options: { modifier: 900 } }, idOf(3))).text).toContain("“900”");
    expect((await forge(Alice, { by: fight.ids.Ben }, idOf(4))).reason).toBe("turn");
    expect((await forge(Bob, {}, { ...idOf(5), version: 99 })).reason).toBe("turn");
    expect(deeds(fight)).toEqual([]);
  });

  test("a turn may hold several actions, a walk, or only words", async () => {
    const twoBlows = { ...ANN, skills: { ...ANN.skills, ambidexterity: 9 }, conditions: ["prone"] };
    const fight = await stage({
      Ann: { ...twoBlows, weapons: [...ANN.weapons, { id: "knife", form: "knife", damage: "1d8" }] },
      Ben: { ...BEN, at: [10, 8] },
      Cy: { ...BEN, at: [1, 1] },
      Orc: foe({ at: [3, 3] }),
    });
    const { Alice, Bob } = fight.pages;
    await plan(fight, Alice, [{ by: "Ann", do: "stand" }, STRIKE, STRIKE], { text: "Up!" });
    await plan(fight, Bob, { ...STRIKE, by: "Ben" }, { text: "Coming!", approach: true });
    await plan(fight, Bob, { by: "Cy" }, { text: "Parley?" });
    await shows(fight, Alice).toEqual(["Planned: Stand up, then Strike → Orc, then Strike → Orc Up!"]);

    await fight.table.dice(SIX_UNDEFENDED);
    expect(await playOn(fight)).toMatchObject({ reason: "turn", fighter: "Orc" });
    expect(deeds(fight).map(({ system }) => system.prose)).toEqual(["Up!", "", "Coming!", "Parley?"]);
    expect(await fight.state("Orc")).toMatchObject({ hp: 14 });
    const { at } = await fight.state("Ben");
    expect(Math.max(Math.abs(at[0] - 180), Math.abs(at[1] - 180))).toBe(60);
    expect(await fight.card(Alice).textContent()).toContain("Cy takes no action.");
  });

  test("an undone plan keeps its prose, and waits to be confirmed", async () => {
    const fight = await stage(DUEL);
    const { table, gm, pages } = fight;
    await plan(fight, pages.Alice, { ...STRIKE, options: { aim: "leg" } }, { text: "Low." });
    await table.dice(SIX_UNDEFENDED);
    await playOn(fight);
    await pressInTracker(fight, "undoTurn");
    expect(await playOn(fight)).toMatchObject({ reason: "plan", text: expect.stringContaining("It was taken back") });

    await table.openTab(pages.Alice, "combat");
    await pages.Alice.click("#combat .dh-plans button");
    expect(await fight.menu(pages.Alice).locator("[name=text]").inputValue()).toBe("Low.");
    await fight.confirm(pages.Alice);
    await table.dice(SIX_UNDEFENDED);
    await playOn(fight);
    expect(deeds(fight).map(({ system }) => [system.status, system.prose])).toEqual([
      ["undone", "Low."],
      ["done", "Low."],
    ]);
    expect(await fight.card(gm).textContent()).toContain("leg");
  });

  test("a plan written in a turn that has been played is for the next, in that combat only", async () => {
    const fight = await stage(DUEL);
    const { gm, pages } = fight;
    await strike(fight, pages.Alice, "Ann", "Orc", SIX_UNDEFENDED);
    await plan(fight, pages.Alice, { by: "Ann" }, { text: "Yield." });
    expect(await playOn(fight)).toMatchObject({ fighter: "Orc" });
    expect(proseOf(fight)).toEqual([]);

    await gm.evaluate(async () => {
      const former = game.combat.toObject();
      await game.combat.delete();
      const combat = await Combat.implementation.create({ scene: former.scene, active: true });
      await combat.createEmbeddedDocuments("Combatant", former.combatants, { keepId: true });
    });
    expect(await playOn(fight)).toMatchObject({ reason: "turn", fighter: "Ann" });
    await gm.evaluate(() => game.combat.delete().then(() => null));
    await fight.table.settle();
    expect(await plan(fight, pages.Alice, STRIKE)).toBe(false);
    expect(await lastNotice(fight, pages.Alice)).toBe("Ann is in no combat, and so has no turn to plan.");
  });

  test.each([
    ["diceless", "diceless", "punch"],
    ["dice-pool", "dicePool", "attack"],
    ["roll-under", "rollUnder", "attack"],
    ["percentile", "percentile", "attack"],
  ])("%s plans from the menu", async (ruleset, prefix, action) => {
    const fight = await openFight({
      settings: { ...settings, ruleset },
      fighters: pairOf(prefix, {}, { orders: { playedBy: "person" } }),
    });
    const { Alice } = fight.pages;
    await fight.table.dragToken(Alice, "Ann", "Thug");
    await fight.choose(Alice, action);
    await fight.menu(Alice).locator("[data-action=plan]").click();
    await Alice.locator(".dh-planning [name=text]").fill("Have at you!");
    await fight.confirm(Alice);
    await fight.table.seedDice(1);
    await playOn(fight);
    const tasks = await fight.gm.evaluate(
      () => game.messages.contents.find((one) => one.system.prose).system.record.tasks,
    );
    expect(tasks).toMatchObject([{ declaration: { by: fight.ids.Ann, do: action, at: [fight.ids.Thug] } }]);
  });
});

test("a plan is played once, whichever write its writer is cut off at, and whenever it is changed", async () => {
  const fight = await openFight({ settings, fighters: { Ann: ANN, Orc: foe({ hp: 99 }) } });
  const { table, gm, pages } = fight;
  const begin = async (text) => {
    await plan(fight, pages.Alice, STRIKE, { text });
    await table.dice(SIX_UNDEFENDED);
  };
  const start = () => gm.evaluate(() => void game.system.api.playOn(game.combat));
  const finish = async () => {
    await expect.poll(() => trackerOf(gm)).toMatchObject({ turn: "Orc" });
    await fight.tracker(gm, "nextRound");
  };
  // The switch, the plan's note, then its card.
  for (const write of [2, 3]) {
    await begin(`Cut ${write}`);
    const dropped = table.dropAt(gm, { write, when: "after" });
    await start();
    await dropped;
    await table.reload(gm);
    await finish();
  }

  await begin("First");
  const stalled = table.stall(gm, { write: 2 });
  await start();
  const resume = await stalled;
  const second = { ...STRIKE, by: fight.ids.Ann, at: fight.ids.Orc };
  await pages.Alice.evaluate((request) => game.system.api.plan(request, { text: "Second" }), second);
  resume();
  await finish();
  expect(proseOf(fight)).toEqual(["Cut 2", "Cut 3", "First"]);
  expect(await fight.state("Orc")).toMatchObject({ hp: 99 - 3 * 6 });
  await shows(fight, pages.Alice).toEqual(["Planned: Strike → Orc Second"]);
});
