import { expect, test } from "vitest";
import * as faults from "../../e2e/support/faults.js";
import { GENERATIONS, openFight } from "../../e2e/support/fight.js";

const { ANN, BEN, changeSetting, copied, drawingsOf, enemy, everShown, floated, onToken } = faults;
const { SIX_UNDEFENDED, strike, thrownDice, watchMessages } = faults;

const MODES = {
  13: { key: "rollMode", public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" },
  14: { key: "messageMode", public: "public", gm: "gm", blind: "blind", self: "self" },
};
/** Attack, parry, pierce, damage. */
const BLOW = [17, 8, 13, 5];
const TELLTALE = /\d|tooltip|title=|style=|<img|src=|\b(hit|critical|miss|defended|death)\b|dh-die|dh-steps/;
const numbersIn = (text) => [...new Set(text.match(/\d+(\.\d+)?/g))].map(Number);

test.each(GENERATIONS)(
  "fault 17: in each mode those left out learn nothing, but a defender defends (%i)",
  { timeout: 400_000 },
  async (generation) => {
    const fight = await openFight({
      generation,
      diceSoNice: true,
      players: ["Alice", "Bob"],
      combat: false,
      scene: { tokenVision: false },
      settings: { enemyOdds: "none" },
      fighters: { Orc: enemy("ask", { hp: 90 }), Ann: ANN },
    });
    const { table, gm, pages } = fight;
    const everyone = Object.entries(pages);
    const [byAlice, byGm] = [
      { user: "Alice", by: "Ann", at: "Orc", defender: "GM" },
      { user: "GM", by: "Orc", at: "Ann", defender: "Alice" },
    ];
    const cases = [
      { ...byAlice, mode: "public", readers: ["GM", "Alice", "Bob"] },
      { ...byAlice, mode: "gm", readers: ["GM", "Alice"] },
      { ...byAlice, mode: "blind", readers: ["GM"] },
      { ...byAlice, mode: "self", readers: ["GM", "Alice"] },
      ...["gm", "blind", "self"].map((mode) => ({ ...byGm, mode, readers: ["GM"] })),
    ];
    async function expectSecrecy({ id, user, mode, at, defender, readers }, name) {
      const label = `${name}, of a ${mode} card by ${user}`;
      const shown = await everShown(pages[name], id);
      if (readers.includes(name)) return expect(shown, label).toContain("for 5 damage");
      const ownLoss = `${at}: −5 HP`;
      if (name === defender) expect(shown, label).toContain(ownLoss);
      else expect(shown, label).not.toMatch(/Ann|Orc|sword/);
      // The odds on a GM's own buttons are worked out before any die.
      const rest = shown.replaceAll(ownLoss, "").replace(/succeeds: \d+% · [\d.]+ dmg/g, "");
      expect(name === defender ? rest : shown, label).not.toMatch(TELLTALE);
    }

    for (const [, page] of everyone) await watchMessages(page);
    for (const one of cases) {
      const { user, by, at, defender, mode, readers } = one;
      const { key, [mode]: value } = MODES[generation];
      await pages[user].evaluate(async (args) => void (await game.settings.set("core", ...args)), [key, value]);
      // With the chat out of sight, messages pop up.
      for (const [, page] of everyone) await table.openTab(page, "combat");
      one.id = await strike(fight, pages[user], by, at, BLOW);
      expect((await drawingsOf(pages[defender], one.id)).find(({ popUp }) => popUp).all).toContain("data-option=parry");
      await fight.answer(pages[defender], "parry", one.id);

      for (const [name, page] of everyone) {
        const reads = readers.includes(name);
        await expectSecrecy(one, name);
        expect(await thrownDice(page, one.id), name).toEqual(reads ? BLOW : []);
        expect(await floated(page), name).toEqual(reads || name === defender || name === "GM" ? ["−5"] : []);
      }
    }

    const open = await strike(fight, gm, "Orc", "Ann", BLOW);
    for (const [name, page] of everyone) {
      await table.reload(page);
      await watchMessages(page);
      for (const one of cases) await expectSecrecy(one, name);
    }
    await fight.answer(pages.Alice, "parry", open);
    await expect.poll(() => fight.state("Ann")).toMatchObject({ hp: 10 });

    expect((await copied(fight, gm, "fight", open)).match(/\[quote]/g)).toHaveLength(1);
    expect(await pages.Bob.evaluate((id) => game.system.api.asBBCode(id), open)).toBe("");
  },
);

test("fault 17: the attack die is kept from everyone until the defence is chosen, unless the setting is off", async () => {
  const fight = await openFight({
    diceSoNice: true,
    fighters: { Ann: ANN, Ben: { ...BEN, owner: "Alice" } },
    combat: false,
  });
  const { gm, pages } = fight;
  const both = [gm, pages.Alice];
  for (const page of both) await watchMessages(page);
  const expectDice = async (id, faces) => {
    for (const page of both) {
      expect(await thrownDice(page, id)).toEqual(faces);
      expect(await fight.card(page, id).locator(".dh-die").allTextContents()).toEqual(faces.map(String));
    }
  };

  // Whatever the die, the card that waits is the same.
  const [low, high] = [await strike(fight, gm, "Ann", "Ben", [2]), await strike(fight, gm, "Ann", "Ben", BLOW)];
  for (const page of both) expect(await everShown(page, high)).toBe(await everShown(page, low));
  await expectDice(high, []);
  await fight.press(gm, "cancel", low);
  await expectDice(low, []);
  await fight.answer(pages.Alice, "parry", high);
  await expectDice(high, BLOW);

  await changeSetting(fight, "hideAttack", false);
  const shown = await strike(fight, gm, "Ann", "Ben", BLOW);
  await expectDice(shown, [17]);
  await fight.answer(pages.Alice, "parry", shown);
  await expectDice(shown, BLOW);
});

const BOSS = enemy("parry", {
  hp: 137,
  naturalAc: 27,
  skills: { lightWeapons: 1, fighter: 37, parry: 41, lightningReflexes: 53 },
  token: { name: "Stranger" },
});
/** Its AC, its HP before and after, its skills, and its parry and attack totals. */
const FIGURES = [27, 137, 132, 37, 41, 60, 52, 53];

test("fault 18: cards, the menu and the export hide an enemy's figures until allowed, and its actor's name", async () => {
  const fight = await openFight({ combat: false, fighters: { Ann: ANN, Archfiend: BOSS } });
  const { table, gm, pages } = fight;
  const page = pages.Alice;
  const leaks = (text) => numbersIn(text).filter((number) => FIGURES.includes(number));
  for (const one of [gm, page]) await watchMessages(one);

  await table.openTab(page, "combat");
  const hit = await strike(fight, page, "Ann", "Archfiend", [12, 15, 19, 5], { modifier: 50 });
  const riposte = await strike(fight, gm, "Archfiend", "Ann", [11, 12, 4]);
  expect(await fight.card(page).locator(".dh-options").textContent()).not.toMatch(/\d/);
  await fight.answer(page, "none");
  expect(await floated(page)).toEqual(["−5", "−4"]);

  const exported = await copied(fight, gm, "fight", hit);
  for (const text of [await everShown(page), exported]) {
    expect(leaks(text)).toEqual([]);
    for (const part of ["Stranger", "Ann has the higher total", "After Endurance: 5 damage"])
      expect(text).toContain(part);
  }
  expect(leaks(await everShown(gm))).toEqual(expect.arrayContaining([27, 37, 41, 60, 52]));
  expect(exported + (await everShown(page)) + (await everShown(gm))).not.toContain("Archfiend");
  for (const id of [hit, riposte]) expect(await fight.card(page, id).locator("[data-card=case]").count()).toBe(0);

  async function menu() {
    await table.dragToken(page, "Ann", "Stranger");
    const shown = await fight.menu(page).evaluate((element) => {
      const labels = [...element.querySelectorAll("*")]
        .flatMap((node) => [...node.attributes])
        .filter(({ name }) => /label|title|tooltip|alt/.test(name));
      return `${element.textContent} ${labels.map(({ value }) => value).join(" ")}`;
    });
    await page.keyboard.press("Escape");
    await fight.menu(page).waitFor({ state: "detached" });
    expect(shown).toContain("Stranger");
    expect(shown).not.toContain("Archfiend");
    return shown;
  }
  const inWords = await menu();
  expect(inWords).toContain("remote");
  expect(inWords).not.toMatch(/\d%|Mean damage|Takes out/);
  expect(leaks(inWords)).toEqual([]);
  await changeSetting(fight, "enemyOdds", "none");
  expect(await menu()).not.toMatch(/\d%|remote|likely|even odds/);

  await changeSetting(fight, "enemyFigures", true);
  expect(await menu()).toMatch(/\d%/);
  expect(leaks(await everShown(page))).toEqual(expect.arrayContaining([27, 37, 41, 60, 52]));
  expect(leaks(await copied(fight, page, "forum", hit))).toEqual(expect.arrayContaining([27, 41, 60]));
});

test("fault 18: floating text does not tell how many HP an enemy had, or has at most", async () => {
  const fighters = {
    Ann: ANN,
    Orc: enemy("none", { hp: 137 }),
    Fiend: enemy("none", { at: [2, 4], hp: 137, immune: true }),
  };
  const fight = await openFight({ combat: false, fighters });
  const { gm, pages } = fight;
  const expectKept = async (text) => expect([await floated(gm), await floated(pages.Alice)]).toEqual([[text], []]);
  // A pierced heart kills; one that is immune loses half of its maximum instead.
  const heart = { aim: "chest" };
  const dice = () => ({ d20: [19, 15], d8: [8], d4: [1] });
  await onToken(fight, "Ann", async ({ actor }) => void (await actor.update({ "system.scores.str": 20 })));
  await strike(fight, pages.Alice, "Ann", "Orc", dice(), heart);
  await expectKept("−137");
  await strike(fight, pages.Alice, "Ann", "Fiend", dice(), heart);
  await expectKept("−80");
  await fight.act(gm, { by: "Fiend", do: "restore", at: "Fiend", options: { what: "hp" } });
  await expectKept("+80");
});

test("fault 18: the round's cards give away neither an enemy's initiative bonus nor a hidden fighter", async () => {
  const fight = await openFight({
    diceSoNice: true,
    fighters: {
      Ann: ANN,
      Archfiend: BOSS,
      Lurker: enemy("none", { at: [2, 4], token: { hidden: true }, wounds: ["gutted"] }),
      Ambusher: enemy("none"),
    },
  });
  const { table, gm, pages } = fight;
  const page = pages.Alice;
  await gm.evaluate(async () => void (await game.combat.combatants.getName("Ambusher").update({ hidden: true })));
  for (const one of [gm, page]) await watchMessages(one);
  await table.dice({ d4: [3], d20: [14, 9, 17, 18] });
  await fight.tracker(gm, "nextRound");
  const ids = fight.cards().map(({ _id }) => _id);
  expect(await everShown(gm)).toMatch(/Lurker bleeds for 3[^]*Ambusher/);

  // The tracker shows the stranger's 64, so its die would give its bonus away.
  for (const text of [await everShown(page), await copied(fight, gm, "fight")]) {
    expect(text).toMatch(/Ann[^]*Stranger/);
    expect(text).not.toMatch(/Lurker|Ambusher|Someone|bleed|Archfiend/);
    expect(numbersIn(text).filter((number) => [3, 9, 17, 18, 53].includes(number))).toEqual([]);
  }
  expect((await Promise.all(ids.map((id) => thrownDice(page, id)))).flat()).toEqual([14]);
  expect(await floated(page)).toEqual([]);

  // A hidden attacker is felt, but not named or pictured until it is revealed.
  const id = await strike(fight, gm, "Lurker", "Ann", SIX_UNDEFENDED);
  await fight.answer(page, "none");
  expect(await everShown(page, id)).toContain("Someone hits Ann");
  expect((await everShown(page, id)) + (await copied(fight, gm, "forum", id))).not.toMatch(/Lurker|daemon-skull/);
  await table.dragToken(page, "Ann", "Stranger");
  expect(await fight.menu(page).innerHTML()).not.toContain("Lurker");
});
