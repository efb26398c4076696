import { describe, expect, test } from "vitest";
import { amend, answerWith, lastNotice, marksOn, recorded, rollsOf } from "../e2e/support/amend.js";
import {
  changeSetting,
  RUINOUS,
  setHp,
  SIX,
  SIX_AND_PUSH,
  SIX_UNDEFENDED,
  storedCard,
  strike,
  thrownDice,
} from "../e2e/support/faults.js";
import { ANN, everything, ORC, shareTable, square } from "../e2e/support/manoeuvres.js";
import { inHand, pairOf } from "../e2e/support/rulesets.js";
import { readable } from "../e2e/support/stored-cards.js";

const orc = (defence, more) => ({ ...ORC, hp: 20, orders: { defence, counters: "decline" }, ...more });
const statusOf = (fight, id) => storedCard(fight, id).system.status;

async function expectUndone(fight, id) {
  await fight.press(fight.gm, "undo", id);
  expect(await everything(fight)).toEqual(fight.start);
}

describe("the GM changes a die", () => {
  const stage = shareTable({ diceSoNice: true });

  test("the world moves by the difference, whatever has happened since, and Undo restores it", async () => {
    const fight = await stage({ Ann: ANN, Orc: orc("none") });
    const { gm, pages } = fight;
    const hp = async () => (await fight.state("Orc")).hp;
    const id = await strike(fight, pages.Alice, "Ann", "Orc", SIX_UNDEFENDED);
    await setHp(fight, "Orc", 16);
    await gm.evaluate(() => {
      globalThis.heard = [];
      for (const hook of ["action", "amend"]) Hooks.on(`daemon-hunter.${hook}`, () => globalThis.heard.push(hook));
    });

    expect(await amend(fight, id, { die: "damage", faces: [3] })).toBe(true);
    expect([await hp(), await gm.evaluate(() => globalThis.heard)]).toEqual([19, ["amend"]]);
    // Seven bleeds, which needs a die that is new.
    await fight.table.dice([7, 2]);
    await amend(fight, id, { die: "damage" });
    expect([await hp(), recorded(fight, id)]).toEqual([13, ["attack 10", "none", "pierce 10", "damage 7", "bleed 2"]]);
    expect(await rollsOf(fight, id)).toEqual(["attack 10 = 14", "pierce 10 = 20", "damage 7 = 9", "bleed 2 = 2"]);
    expect(await thrownDice(pages.Alice, id)).toEqual([...SIX_UNDEFENDED, 7, 2]);

    // What the stop at 0 spared is not given back.
    await setHp(fight, "Orc", 1);
    await amend(fight, id, { die: "bleed", faces: 4 });
    expect(await fight.state("Orc")).toMatchObject({ hp: 0, effects: ["down"] });
    await amend(fight, id, { die: "bleed", faces: 2 });
    expect(await fight.state("Orc")).toMatchObject({ hp: 1, effects: [] });
    await setHp(fight, "Orc", 11);
    await expectUndone(fight, id);
  });

  test("a wound, a dropped weapon, lost armour and a push all go, and come back", async () => {
    const fight = await stage({ Ann: ANN, Orc: orc("parry") });
    const id = await strike(fight, fight.gm, "Ann", "Orc", RUINOUS.dice, RUINOUS.options);
    const ruined = await everything(fight);
    await amend(fight, id, { die: "attack", faces: [1] });
    expect(await fight.state("Orc")).toMatchObject({
      hp: 20,
      acLost: 0,
      effects: [],
      inHand: ["sword"],
      at: square(4, 4),
      round: {},
    });
    expect((await fight.state("Orc")).round.parries ?? 0).toBe(0);

    await fight.table.dice({ ...RUINOUS.dice, d20: RUINOUS.dice.d20.slice(1) });
    await amend(fight, id, { die: "attack", faces: [20] });
    const unplaced = (world) => JSON.stringify(world, (key, value) => (key === "spot" ? undefined : value));
    expect(JSON.parse(unplaced(await everything(fight)))).toEqual(JSON.parse(unplaced(ruined)));
    await expectUndone(fight, id);
  });

  test("a push that stands is not made twice, and a round that is over gives nothing back", async () => {
    const fight = await stage({ Ann: ANN, Orc: orc("parry") });
    const id = await strike(fight, fight.gm, "Ann", "Orc", SIX_AND_PUSH);
    const { at } = await fight.state("Orc");
    await amend(fight, id, { die: "damage", faces: [2] });
    expect(await fight.state("Orc")).toMatchObject({ hp: 18, at, round: { parries: 1 } });

    await fight.tracker(fight.gm, "nextRound");
    await amend(fight, id, { die: "attack", faces: [1] });
    await fight.table.dice(SIX.slice(1));
    await amend(fight, id, { die: "attack", faces: [12] });
    const [ann, struck] = [await fight.state("Ann"), await fight.state("Orc")];
    expect([struck.hp, struck.at, struck.round, ann.round]).toEqual([14, square(4, 4), {}, {}]);
  });

  test("a finished card opens again, veiled, and keeps its later dice; an open one can finish", async () => {
    const fight = await stage({ Ann: ANN, Orc: orc("ask") }, { combat: false });
    const { gm, pages } = fight;
    const id = await strike(fight, gm, "Orc", ["Ann", "Ann"], [1, 12, 13, 2]);
    await fight.answer(pages.Alice, "none", id);
    await amend(fight, id, { die: "attack", faces: [17] });
    expect([statusOf(fight, id), (await fight.state("Ann")).hp, await rollsOf(fight, id)]).toEqual(["open", 30, []]);
    expect(await fight.card(pages.Alice, id).textContent()).not.toContain("17");
    expect(await marksOn(fight, pages.Alice, id)).toEqual(["Changed by the GM"]);

    await fight.table.dice([8, 11, 5]);
    await fight.answer(pages.Alice, "parry", id);
    expect(recorded(fight, id).slice(5)).toEqual(["attack 12", "none", "pierce 13", "damage 2"]);
    expect([statusOf(fight, id), (await fight.state("Ann")).hp]).toEqual(["done", 23]);
    await expectUndone(fight, id);

    const open = await strike(fight, gm, "Orc", "Ann", [12]);
    await amend(fight, open, { die: "attack", faces: [1] });
    expect([statusOf(fight, open), await rollsOf(fight, open)]).toEqual(["done", ["attack 1 = 5"]]);
  });

  test("a death is asked of the GM, and can be taken back", async () => {
    const fight = await stage({ Ann: { ...ANN, orders: { defence: "none" } }, Orc: orc("none") }, { combat: false });
    await setHp(fight, "Ann", 0);
    const id = await strike(fight, fight.gm, "Orc", "Ann", [1]);
    await fight.table.dice([10, 6]);
    await amend(fight, id, { die: "attack", faces: [10] });
    await fight.answer(fight.gm, "kill", id);
    expect((await fight.state("Ann")).effects).toEqual(["dead"]);
    await amend(fight, id, { die: "damage", faces: [5] });
    expect([statusOf(fight, id), (await fight.state("Ann")).effects]).toEqual(["done", ["dead"]]);
    await amend(fight, id, { die: "attack", faces: [1] });
    expect((await fight.state("Ann")).effects).toEqual(["down"]);
  });

  test("a round's bleeding, a harm and a check", async () => {
    const fight = await stage({ Ann: ANN, Orc: orc("none", { wounds: ["gutted"] }) });
    await fight.table.seedDice(1);
    await fight.tracker(fight.gm, "nextRound");
    const { _id: bleeding } = fight.cards().at(-1);
    const [die, faces] = recorded(fight, bleeding)[0].split(" ");
    await amend(fight, bleeding, { die, faces: 1 });
    expect((await fight.state("Orc")).hp).toBe(20 - faces.split(",").length);

    await fight.table.dice([3, 3]);
    const harm = await fight.gm.evaluate(
      async (ann) => (await game.system.api.harm([ann], { amount: "2d6" })).id,
      fight.ids.Ann,
    );
    const { hp } = await fight.state("Ann");
    await amend(fight, harm, { die: "damage", faces: [3, 2] });
    expect((await fight.state("Ann")).hp).toBe(hp + 1);

    await fight.table.dice([2, 19]);
    const ask = async (ids) => (await game.system.api.requestCheck(ids, { skill: "stealth", required: 15 })).id;
    const check = await fight.gm.evaluate(ask, [fight.ids.Ann, fight.ids.Orc]);
    const asked = storedCard(fight, check).system.status;
    await answerWith(fight, fight.gm, check, "roll", { fighter: fight.ids.Ann, modifier: 1 });
    const tones = () =>
      readable(storedCard(fight, check))
        .system.rows.slice(1, 3)
        .map(({ tone }) => tone);
    const [failed, passed] = tones();
    await amend(fight, check, { die: "check", faces: 19 });
    expect([asked, failed === passed, tones()]).toEqual(["open", false, [passed, passed]]);
  });

  test("the mark is for everyone, or for GMs only, and a case carries none", async () => {
    const fight = await stage({ Ann: ANN, Orc: orc("none") }, { combat: false });
    const { gm, pages } = fight;
    const id = await strike(fight, pages.Alice, "Ann", "Orc", SIX_UNDEFENDED);
    async function isMarked(face) {
      await amend(fight, id, { die: "damage", faces: [face] });
      const texts = await Promise.all([
        ...[gm, pages.Alice].map((page) => fight.card(page, id).evaluate(({ outerHTML }) => outerHTML)),
        gm.evaluate((card) => game.system.api.asBBCode(card), id),
        storedCard(fight, id).content,
        gm.evaluate(async (card) => JSON.stringify(await game.system.api.asCase(card)), id),
      ]);
      return texts.map((text) => /changed|"was"/i.test(text));
    }
    expect(await isMarked(3)).toEqual([true, true, true, true, false]);
    expect(await fight.card(pages.Alice, id).locator("[data-card=amend]").count()).toBe(0);
    await changeSetting(fight, "secretChanges", true);
    expect(await isMarked(2)).toEqual([true, false, false, false, false]);
    await changeSetting(fight, "secretChanges", false);

    // On a private card, a player learns what the blow came to, and not what it first did.
    await setHp(fight, "Ann", 5);
    const blow = await strike(fight, gm, "Orc", "Ann", SIX_UNDEFENDED);
    await fight.answer(pages.Alice, "none", blow);
    await gm.evaluate(async (card) => void (await game.messages.get(card).update({ whisper: [game.user.id] })), blow);
    await amend(fight, blow, { die: "damage", faces: [2] });
    expect(await fight.card(pages.Alice, blow).locator(".dh-row-outcome").allTextContents()).toEqual(["Ann: −2 HP"]);
  });

  test("each refusal names its cause, and changes nothing", async () => {
    const fight = await stage({ Ann: { ...ANN, initiative: null }, Orc: orc("none", { hp: 6 }) }, { combat: true });
    const { gm, pages } = fight;
    const { _id: initiative } = fight.cards()[0];
    const id = await strike(fight, gm, "Ann", "Orc", SIX_UNDEFENDED);
    async function refusal(card, change, page = gm) {
      const before = fight.table.dump();
      expect(await amend(fight, card, change, page)).toBe(false);
      expect(fight.table.dump()).toEqual(before);
      return lastNotice(fight, page);
    }
    expect(await refusal(id, { die: "damage", faces: [9] })).toBe("A d8 cannot show 9: it goes from 1 to 8.");
    expect(await refusal(id, { die: "damage", faces: [1, 2] })).toBe("This roll has one die, not 2.");
    expect(await refusal(id, { die: "damage", faces: ["3"] })).toContain("faces");
    expect(await refusal(id, { die: "damage", nth: 1 })).toContain("no “damage” roll with the number 1");
    expect(await refusal(id, { die: "damage", faces: [1] }, pages.Alice)).toContain("GM");
    expect(await refusal(initiative, { die: "initiative" })).toBe("Initiative is changed in the combat tracker.");

    await fight.table.dice(SIX_UNDEFENDED);
    const killing = await fight.act(gm, { by: "Ann", do: "strike", at: "Orc", override: true });
    expect(await refusal(id, { die: "damage", faces: [1] })).toContain("Ann strikes Orc with sword");
    // Once it no longer kills, it is no longer in the way.
    await amend(fight, killing, { die: "attack", faces: [1] });
    expect(await amend(fight, id, { die: "damage", faces: [1] })).toBe(true);

    await gm.evaluate(async (card) => void (await game.messages.get(card).update({ "system.rulesVersion": 0 })), id);
    expect(await refusal(id, { die: "damage", faces: [2] })).toContain("other rules");
    await fight.press(gm, "undo", killing);
    expect(await refusal(killing, { die: "attack", faces: [2] })).toBeTruthy();
  });

  test("real dice are asked for, checked and marked; the GM can roll instead, or forbid them", async () => {
    const real = { ...ANN, orders: { defence: "parry", realDice: true } };
    const fight = await stage({ Ann: real, Orc: orc("parry") }, { combat: false });
    const { gm, pages } = fight;
    const { Alice } = pages;
    const id = await strike(fight, Alice, "Ann", "Orc", [7, 10]);
    expect(await answerWith(fight, Alice, id, "typed", { die1: 21 })).toBe(false);
    expect(await lastNotice(fight, Alice)).toBe("A d20 cannot show 21: it goes from 1 to 20.");
    await answerWith(fight, Alice, id, "typed", { die1: 12 });
    await fight.answer(gm, "roll", id);
    await setHp(fight, "Orc", 10);
    await fight.table.reload(gm);
    await answerWith(fight, Alice, id, "typed", { die1: 6 });
    expect(await rollsOf(fight, id)).toEqual(["attack 12 = 16", "defence 7 = 11", "pierce 10 = 20", "damage 6 = 8"]);
    expect([(await fight.state("Orc")).hp, await thrownDice(Alice, id)]).toEqual([4, [7, 10]]);
    expect(await fight.card(gm, id).locator(".dh-die.typed").allTextContents()).toEqual(["12", "6"]);
    expect(await marksOn(fight, Alice, id)).toEqual(["Real dice"]);
    await amend(fight, id, { die: "damage", faces: [1] });
    expect((await fight.state("Orc")).hp).toBe(9);

    await changeSetting(fight, "realDice", false);
    expect(statusOf(fight, await strike(fight, gm, "Orc", "Ann", SIX))).toBe("done");
    await changeSetting(fight, "realDice", true);
  });
});

describe("in a dice pool", () => {
  const stage = shareTable({ settings: { ruleset: "dice-pool" } });
  const ARMED = { items: [inHand("dicePoolWeapon", "Blade", { power: 2 })] };

  test("open dice are typed and changed by their totals, and their Rolls follow", async () => {
    const fight = await stage(pairOf("dicePool", { ...ARMED, orders: { realDice: true } }, ARMED));
    await fight.table.seedDice(1);
    const id = await fight.act(fight.pages.Alice, { by: "Ann", do: "attack", at: "Thug", options: { pool: 0 } });
    await answerWith(fight, fight.pages.Alice, id, "typed", { die1: 14, die2: 5, die3: 9, die4: 4 });
    expect((await rollsOf(fight, id)).slice(0, 3)).toEqual(["attack 6,5,6,4 = 21", "attack 6,3 = 9", "attack 2 = 2"]);
    expect(await amend(fight, id, { die: "attack", faces: [1, 2, 1, 2] })).toBe(true);
    expect([recorded(fight, id).find((one) => one.startsWith("attack")), (await fight.state("Thug")).physical]).toEqual(
      ["attack 1,2,1,2", 0],
    );
  });
});
