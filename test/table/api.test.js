import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { SIX } from "../e2e/support/faults.js";
import { GENERATIONS } from "../e2e/support/fight.js";
import { ANN, expectState, ORC, shareTable, sums, told } from "../e2e/support/manoeuvres.js";
import { messagesOf } from "../e2e/support/sheets.js";

const PAGE = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const DUEL = { Ann: ANN, Orc: ORC };
const STRIKE = { by: "Ann", do: "strike", at: "Orc" };

async function runExample({ table, gm }, heading) {
  const [, command] = /```js\n([^]*?)```/.exec(PAGE.split(`### ${heading}\n`)[1]);
  await gm.evaluate(async (data) => void (await (await Macro.create(data)).execute()), {
    name: heading,
    type: "script",
    command,
  });
  await table.settle();
}

async function call({ table }, page, name, ...args) {
  const result = await page.evaluate(([member, given]) => game.system.api[member](...given), [name, args]);
  await table.settle();
  return result;
}

/** Until the test ends, notes in `heard` each of the system's hooks, with this fighter's HP at that moment. */
async function listen(page, fighter) {
  const listeners = await page.evaluate((uuid) => {
    globalThis.heard = [];
    return ["preAction", "action", "undo"].map((hook) => {
      const note = (given) => {
        const { hp } = foundry.utils.fromUuidSync(uuid).actor.system;
        globalThis.heard.push([hook, given.id ?? given[0].do, hp.value]);
      };
      return [`daemon-hunter.${hook}`, Hooks.on(`daemon-hunter.${hook}`, note)];
    });
  }, fighter);
  onTestFinished(() => page.evaluate((all) => all.forEach(([hook, id]) => Hooks.off(hook, id)), listeners));
}

describe.each(GENERATIONS)("the examples of docs/api.md (%i)", (generation) => {
  const stage = shareTable({ generation, players: [] });

  test("they throw a grenade and ask for a check", async () => {
    const fight = await stage(DUEL, { combat: false });
    await fight.table.dice([4, 4, 13, 12, 10, 9]);
    await runExample(fight, "A grenade, then a check");
    await expectState(fight, { Ann: { hp: 28 }, Orc: { hp: 24 } });
    expect(await fight.card(fight.gm).textContent()).toContain("Ann succeeds.");
  });

  test("they compare, bless, strike, change dice and add a house rule", async () => {
    expect(PAGE.match(/```js/g)).toHaveLength(6);
    const fight = await stage(DUEL);
    await runExample(fight, "Compare two defences");
    expect(await messagesOf(fight.table, fight.gm)).toEqual([expect.stringMatching(/^parry: [45]\d%$/), "none: 95%"]);

    await runExample(fight, "Bless a fighter");
    await runExample(fight, "A house rule: no taunts, and fog");
    expect(await fight.act(fight.gm, { ...STRIKE, do: "taunt" })).toBeNull();
    await fight.table.dice(SIX);
    await runExample(fight, "Strike, and parry");
    // 12 on the die and 4 of her own, 3 blessed, 2 asked for, 4 lost in the fog.
    expect(await sums(fight, "Attack")).toEqual([expect.stringMatching(/Effects \+3.*= 17$/)]);
    await expectState(fight, { Orc: { hp: 24 } });

    await fight.table.dice([19]);
    await runExample(fight, "Change a die");
    expect(fight.table.diceLeft).toEqual([]);
    await expectState(fight, { Orc: { hp: 28 } });
  });
});

describe("game.system.api", () => {
  const stage = shareTable();

  test("docs/api.md names every member", async () => {
    const { gm } = await stage({}, { combat: false });
    const named = PAGE.split("## Functions")[1]
      .split("###")[0]
      .match(/(?<=`)\w+(?=\()/g);
    expect(named.sort()).toEqual(await gm.evaluate(() => Object.keys(game.system.api).sort()));
  });

  test("act, answer, cancel and undo call their hooks once, when the actors are up to date", async () => {
    const fight = await stage(DUEL);
    const { table, gm, pages, ids } = fight;
    for (const page of [gm, pages.Alice]) await listen(page, ids.Orc);
    await table.dice([12]);
    const cancelled = await fight.act(pages.Alice, STRIKE);
    expect(await call(fight, pages.Alice, "answer", cancelled, "none")).toBe(false);
    expect(await call(fight, gm, "cancel", cancelled)).toBe(true);
    await table.dice(SIX);
    const card = await fight.act(pages.Alice, STRIKE);
    expect(await call(fight, gm, "answer", card, "parry")).toBe(true);
    expect(await call(fight, pages.Alice, "undo", card)).toBe(false);
    expect(await call(fight, gm, "asBBCode", card)).toMatch(/^\[quote\]Ann .*Orc/);
    expect(await call(fight, gm, "asCase", card)).toMatchObject({ ruleset: "daemon-hunter", record: {} });
    expect(await call(fight, gm, "undo", card)).toBe(true);

    const declared = ["preAction", "strike", 30];
    const [dropped, ...played] = [
      ["undo", cancelled, 30],
      ["action", card, 24],
      ["undo", card, 30],
    ];
    expect(await pages.Alice.evaluate(() => globalThis.heard)).toEqual([declared, dropped, declared, ...played]);
    expect(await gm.evaluate(() => globalThis.heard)).toEqual([dropped, ...played]);
  });

  test("a fighter is a token, its document, an actor or a UUID, and anything else is named in the error", async () => {
    const fight = await stage(DUEL);
    const { gm, ids } = fight;
    const chances = await gm.evaluate(async ({ Ann, Orc }) => {
      const token = foundry.utils.fromUuidSync(Ann);
      const forms = [token.object, token, token.actor, Ann, token.actor.uuid];
      return Promise.all(
        forms.map(async (by) => (await game.system.api.odds({ by, do: "strike", at: Orc }, "none")).hit),
      );
    }, ids);
    expect(chances).toEqual(Array(5).fill(expect.closeTo(0.95)));
    expect(await call(fight, gm, "odds", { by: ids.Ann, do: "fly" })).toBeNull();
    await expect(call(fight, gm, "act", STRIKE)).rejects.toThrow("“Ann” is not a fighter");
    await expect(call(fight, gm, "undo", "nothing")).rejects.toThrow("“nothing” is not an action card");
    expect(await fight.act(gm, { ...STRIKE, options: { aim: "tail" } })).toBeNull();
    expect((await messagesOf(fight.table, gm)).at(-1)).toContain("“tail” is not an allowed value");
  });

  test("openMenu, groupAttack, passRound and openRule take their arguments", async () => {
    const fight = await stage({ Ann: { ...ANN, wounds: ["throatOpened"] }, Orc: ORC }, { combat: false });
    const { table, gm, ids } = fight;
    await call(fight, gm, "openMenu", {
      actor: ids.Orc,
      targets: [ids.Ann],
      action: "disarm",
      options: { modifier: 2 },
    });
    expect(await fight.menu(gm).locator("[name=do]:checked").inputValue()).toBe("disarm");
    expect(await fight.menu(gm).locator("[name=option-modifier]").inputValue()).toBe("2");
    expect(await fight.menu(gm).locator("[data-fighter] b").allTextContents()).toEqual(["Ann"]);

    await table.seedDice(1);
    expect(await call(fight, gm, "passRound", [ids.Ann])).toBe(true);
    expect((await fight.state("Ann")).hp).toBeLessThan(30);
    await table.dice([12]);
    expect(await call(fight, gm, "groupAttack", [ids.Orc], ids.Ann)).toBe(true);
    expect((await told(fight, "title"))[0]).toMatch(/^Orc .*Ann/);
    await call(fight, gm, "openRule", "3.5");
    await gm.locator(":is(h1, h2, h3, h4)", { hasText: /^3\.5 / }).waitFor();
  });

  test("what is the GM's is refused to a player, and the GM gets the demo", async () => {
    const fight = await stage(DUEL);
    const { table, gm, pages } = fight;
    const members = ["rehearse", "demoFight", "checkInstallation", "passRound"];
    const writes = await table.writesDuring(async () => {
      for (const member of members) await call(fight, pages.Alice, member);
    });
    expect(writes).toEqual([]);
    expect((await messagesOf(table, pages.Alice)).slice(-4)).toEqual(members.map(() => "Only the GM can do this."));
    await call(fight, gm, "demoFight");
    expect(await gm.evaluate(() => [game.scenes.size, game.combat.started])).toEqual([2, true]);
  });
});
