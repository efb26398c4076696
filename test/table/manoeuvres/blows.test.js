import { expect, test } from "vitest";
import { itemId } from "../../e2e/support/fighters.js";
import {
  addTarget,
  ANN,
  answer,
  expectState,
  expectUndone,
  finish,
  openMenu,
  ORC,
} from "../../e2e/support/manoeuvres.js";
import { play, refusal, shareTable, square, sums, told, type, WRESTLER } from "../../e2e/support/manoeuvres.js";

// Section 10 is played in `shooting.test.js`.
const stage = shareTable({ settings: { "daemon-hunter-shooting": "fire" } });
const RIFLE = { id: "rifle", class: "firearm", hands: 2, size: 3, damage: "1d10", bayonet: "1d6", shot: "1d20+3" };
const SOLDIER = { ...ANN, weapons: [RIFLE], skills: { unarmed: 1, lightWeapons: 1 } };
/** Three blows a round, at +4 more to attack, pierce and damage. */
const VETERAN = { ...ANN, skills: { lightWeapons: 15 } };

test("2.3: three blows are split between two targets on one card", async () => {
  const fight = await stage({ Ann: VETERAN, Orc: ORC, Imp: { ...ORC, at: [3, 5] } });
  const { Alice } = fight.pages;
  await fight.table.dice([8, 7, 10, 1, 8, 10, 2, 2, 12]);
  const menu = await openMenu(fight, "Ann", "Orc");
  await type(menu.getByLabel("Blows"), 2);
  await addTarget(fight, Alice, "Imp");
  await fight.confirm(Alice);
  await finish(fight, "parry", "none", "dodge");

  expect(fight.cards()).toHaveLength(1);
  expect(await told(fight, "outcome", Alice)).toEqual([
    "Ann hits Orc for 5 damage.",
    "Ann hits Orc for 6 damage.",
    "Imp slips out of the way.",
  ]);
  await expectState(fight, { Orc: { hp: 19, round: { parries: 1 } }, Imp: { hp: 30 }, Ann: { round: { blows: 3 } } });
  expect(await refusal(fight, { at: "Orc" })).toBe("Ann has no blow left this round.");
  await expectUndone(fight);
});

test("3.5: a counter is taken on the same card, in place of the defender's turn", async () => {
  const fight = await stage({ Orc: ORC, Ann: ANN });
  await play(fight, { by: "Orc", at: "Ann", dice: [3, 15, 12, 7, 10, 5], answers: ["dodge", "take", "parry"] });
  expect(await told(fight, "title")).toEqual(["Orc strikes Ann with sword", "Ann counters Orc with sword"]);
  await expectState(fight, { Orc: { hp: 25 }, Ann: { hp: 30 } });
  expect(await refusal(fight, { at: "Orc" })).toBe("Ann has used up this round’s turn.");
  await expectUndone(fight);
});

test("3.5: a counter 21 ahead is free, and allows no defence", async () => {
  const fight = await stage({ Orc: ORC, Ann: { ...ANN, skills: { lightWeapons: 1, dodge: 5 } } });
  await play(fight, { by: "Orc", at: "Ann", dice: [2, 19, 5, 10, 4], answers: ["dodge", "take"] });
  await expectState(fight, { Orc: { hp: 26 } });
  expect((await fight.state("Ann")).round.blows).toBeUndefined();
  await expectUndone(fight);
});

test("1.6: only the GM can override a refusal", async () => {
  const fight = await stage({ Ann: ANN, Orc: { ...ORC, at: [7, 4] } });
  const { Alice, GM } = fight.pages;
  const hers = await openMenu(fight, "Ann", "Orc");
  await fight.choose(Alice, "strike");
  expect(await hers.locator("[role=alert]").textContent()).toBe("Orc is 6 m away; this needs less than 3 m.");
  expect(await hers.locator("[name=override]").count()).toBe(0);

  await fight.table.dice([10, 10, 4]);
  const menu = await openMenu(fight, "Ann", "Orc", GM);
  await fight.choose(GM, "strike");
  expect(await menu.locator("[type=submit]").isDisabled()).toBe(true);
  await menu.getByLabel("Allow it anyway").check();
  await fight.confirm(GM);
  await finish(fight, "none");
  await expectState(fight, { Orc: { hp: 26 }, Ann: { at: square(3, 4) } });
  await expectUndone(fight);
});

test("4.1, 4.4: a kick meets a sword's parry at +3", async () => {
  const fight = await stage({ Ann: WRESTLER, Orc: ORC });
  await play(fight, { at: "Orc", options: { with: "foot" }, dice: [15, 7, 10, 3], answers: ["parry"] });
  expect(await told(fight, "title")).toEqual(["Ann strikes Orc with a foot"]);
  expect(await sums(fight, "Parry")).toEqual([expect.stringContaining("Weapon against bare hands +3 = 14")]);
  await expectState(fight, { Orc: { hp: 27 } });
  await expectUndone(fight);
});

test("4.3: a fist that fails to pierce costs 1 HP", async () => {
  const fight = await stage({ Ann: WRESTLER, Orc: ORC });
  await play(fight, { at: "Orc", dice: [15, 2], answers: ["none"] });
  await expectState(fight, { Ann: { hp: 29 }, Orc: { hp: 30 } });
  await expectUndone(fight);
});

test("4.5, 4.6: a butt strike damages the rifle, which then cannot fire", async () => {
  const fight = await stage({ Ann: SOLDIER, Orc: ORC }, { combat: false });
  await play(fight, { at: "Orc", options: { with: itemId("rifle") }, dice: [12, 10, 3, 50], answers: ["none"] });
  expect(await told(fight, "title")).toEqual(["Ann strikes Orc with rifle (butt)"]);
  await expectState(fight, { Orc: { hp: 27 }, Ann: { damaged: ["rifle"] } });
  expect(await refusal(fight, { at: "Orc", do: "fire" })).toBe("rifle is damaged, and cannot fire.");
  await expectUndone(fight);
});

test("4.6: a rifle that parries can be damaged", async () => {
  const fight = await stage({ Orc: ORC, Ann: SOLDIER });
  await play(fight, { by: "Orc", at: "Ann", dice: { d20: [5, 11], d100: [20] }, answers: ["parry"] });
  await expectState(fight, { Ann: { hp: 30, damaged: ["rifle"] } });
  await expectUndone(fight);
});

test("4.7, 2.5: the GM says whether a shot hits, and the shooter is exposed", async () => {
  const fight = await stage({ Ann: SOLDIER, Orc: ORC });
  const { Alice, GM } = fight.pages;
  await fight.table.dice([14, 10, 8]);
  await fight.attack(Alice, "Ann", "Orc", { action: "fire" });
  expect(await fight.card(Alice).locator(".dh-question").textContent()).toContain("Waiting for the GM");
  expect(await fight.card(GM).locator(".dh-question").textContent()).toContain("Ann rolls 17 to shoot Orc");
  await finish(fight, "hit");
  await expectState(fight, { Orc: { hp: 24 }, Ann: { effects: ["exposed"] } });
  await expectUndone(fight);
});

test("the menu says when its odds stand for a shot that hits, or for the first of several blows", async () => {
  const fight = await stage({ Orc: { ...SOLDIER, owner: undefined }, Ann: { ...ANN, at: [4, 4] } }, { combat: false });
  const menu = await openMenu(fight, "Orc", "Ann");
  const forecast = (part) => menu.locator(`.dh-menu-forecast ${part}`).allTextContents();
  expect(await forecast("p")).toEqual([]);
  await type(menu.locator(".dh-menu-targets input[type=number]"), 2);
  await expect.poll(() => forecast("p")).toEqual(["For the first blow"]);

  await fight.choose(fight.gm, "fire");
  expect(await forecast("p")).toEqual(["If the GM says that it hits"]);
  expect(await forecast("dt")).toEqual(["Harms", "Mean damage", "Takes out"]);
  // Every pierce roll passes AC 10, a d10 less an Endurance of 2 averages 3.6, and its 9 and 10 bleed a d4 more.
  expect(await menu.locator("[data-choice=fire] .dh-menu-odds").textContent()).toBe("4.1 dmg if it hits");
});

test("6.11: a bayonet lands, and its owner chooses to fire", async () => {
  const fight = await stage({ Ann: SOLDIER, Orc: ORC });
  const { Alice } = fight.pages;
  await fight.table.dice([12, 7, 10, 4, 10, 7, 90]);
  await fight.attack(Alice, "Ann", "Orc", { action: "bayonet" });
  await answer(fight, "dodge");
  await fight.answer(Alice, "fire");
  await finish(fight);
  expect(await told(fight, "outcome")).toEqual(["Ann hits Orc for 4 damage.", "The shot hits Orc for 5 damage."]);
  await expectState(fight, { Orc: { hp: 21 }, Ann: { effects: ["exposed"], damaged: [] } });
  await expectUndone(fight);
});

test("a French player reads whole sentences where an enemy's figures are secret", async () => {
  const fight = await stage({ Ann: ANN, Orc: ORC });
  await play(fight, { at: "Orc", dice: [12, 7, 10, 7, 2], answers: ["parry"] });
  const bob = await fight.table.join("Bob", { lang: "fr" });
  const steps = await fight.card(bob).locator(".dh-steps p:not(.dh-card-sum)").allTextContents();
  expect(steps).toEqual(expect.arrayContaining(["Ann a le meilleur total.", "La protection d’Orc est percée."]));
  expect(steps.join()).not.toContain("?");
  expect(await sums(fight, "Parade", bob)).toEqual(["Parade 7 + ?"]);
  expect(await sums(fight, "Hémorragie", bob)).toEqual(["Hémorragie 2"]);
  await fight.table.leave(bob);
});
