import { describe, expect, test } from "vitest";
import { ANN, enemy, noticesOf, RUINOUS, SIX_UNDEFENDED, storedCard, strike } from "../../e2e/support/faults.js";
import { GENERATIONS, openFight } from "../../e2e/support/fight.js";

const USERS = [{ name: "GM", role: "gm" }, { name: "Assistant", role: "assistant" }, "Alice"];
const NOTHING_DONE = "The GM’s client did not answer in time. Nothing was done: you can try again.";

const withAssistant = (options) => openFight({ users: USERS, players: ["Assistant", "Alice"], ...options });
/** Unlike the arena's own steps, these do not wait for the table to settle, which it cannot while a tab is frozen. */
const call = (page, method, ...args) =>
  page.evaluate(async ([name, given]) => Boolean(await game.system.api[name](...given)), [method, args]);
const attack = ({ ids, pages }, page = pages.Alice) => call(page, "act", { by: ids.Ann, do: "strike", at: ids.Orc });
const thawed = async ({ table }, thaw) => {
  thaw();
  await table.wait(5000);
  await table.settle();
};

describe("fault 32, with one GM", () => {
  const open = () => openFight({ fighters: { Ann: ANN, Orc: enemy("none") }, combat: false });

  test("an attack that was reported as failed never lands, wherever the GM froze before it was stored", async () => {
    const fight = await open();
    // Before it has heard of the attack, then with the card on its way to the server.
    for (const write of [0, 1]) {
      await fight.table.dice(SIX_UNDEFENDED);
      const frozen = fight.table.stall(fight.gm, { write });
      expect(await attack(fight)).toBe(false);
      await thawed(fight, await frozen);
      expect([fight.cards(), (await fight.state("Orc")).hp]).toEqual([[], 20]);
    }
    expect(await noticesOf(fight, fight.pages.Alice)).toEqual([NOTHING_DONE, NOTHING_DONE]);
    await strike(fight, fight.pages.Alice, "Ann", "Orc", SIX_UNDEFENDED);
    expect(await fight.state("Orc")).toMatchObject({ hp: 14 });
  });

  test("one whose sender has left expires", async () => {
    const fight = await open();
    const thaw = await fight.table.stall(fight.gm);
    void attack(fight).catch(() => undefined);
    await fight.table.wait(100);
    await fight.pages.Alice.reload();
    await fight.table.wait(30_000);
    await thawed(fight, thaw);
    expect(fight.cards()).toEqual([]);
  });

  test("one that was begun is not reported as failed, and is finished", async () => {
    const fight = await open();
    await fight.table.dice(SIX_UNDEFENDED);
    const frozen = fight.table.stall(fight.gm, { write: 2 });
    expect(await attack(fight)).toBe(true);
    await thawed(fight, await frozen);
    expect(await noticesOf(fight, fight.pages.Alice)).toEqual([expect.stringContaining("This has begun")]);
    expect([fight.cards().length, (await fight.state("Orc")).hp]).toEqual([1, 14]);
  });

  test("a player whose own connection stalls is told what really happened", async () => {
    const fight = await open();
    const frozen = fight.table.stall(fight.pages.Alice);
    const outcome = attack(fight);
    await fight.table.wait(40_000);
    (await frozen)();
    expect(await outcome).toBe(false);
    await fight.table.settle();
    expect(fight.cards()).toEqual([]);
  });
});

test.each(GENERATIONS)(
  "fault 32: wherever the writer freezes, the other GM takes over and its late write spoils nothing (%i)",
  async (generation) => {
    const fighters = { Orc: enemy("none"), Ann: { ...ANN, token: { actorLink: false } } };
    const fight = await withAssistant({ generation, fighters });
    const { table, pages } = fight;
    const stored = async (page) => {
      const documents = await page.evaluate((id) => foundry.utils.fromUuidSync(id).actor.effects.size, fight.ids.Ann);
      return [documents, await fight.state("Ann", page), await fight.state("Orc", page)];
    };
    const start = await stored(pages.Alice);
    let [writer, other] = [pages.GM, pages.Assistant];
    // The card, the token, one batch or the effect, the item and the actor, then the mark.
    for (let write = 1; write <= (generation === 13 ? 6 : 4); write++, [writer, other] = [other, writer]) {
      const id = await strike(fight, writer, "Orc", "Ann", RUINOUS.dice, RUINOUS.options);
      const { d20, d8, d4 } = RUINOUS.dice;
      await table.dice({ d20: [...d20.slice(1), ...d20.slice(1)], d8: [...d8, ...d8], d4: [...d4, ...d4] });
      const frozen = table.stall(writer, { write });
      expect(await call(pages.Alice, "answer", id, "parry"), `write ${write}`).toBe(true);
      expect(await fight.state("Ann", other), `write ${write}`).toMatchObject({ hp: 12 });
      expect(await call(other, "undo", id)).toBe(true);
      const { system: undone } = storedCard(fight, id);

      await thawed(fight, await frozen);
      for (const page of Object.values(pages)) expect(await stored(page), `write ${write}`).toEqual(start);
      expect(storedCard(fight, id).system, `write ${write}`).toEqual(undone);
    }
    expect(await noticesOf(fight, pages.Alice)).toEqual([]);
  },
);

test("fault 32: a late write does not turn the tracker back, nor tell a round's bleeding twice", async () => {
  const fighters = { Ann: ANN, Orc: enemy("none", { wounds: ["gutted"] }) };
  const fight = await withAssistant({ fighters, settings: { "daemon-hunter-rerollInitiative": false } });
  const { table, pages } = fight;
  await table.dice({ d4: Array(20).fill(1) });
  const nextRound = async (page) => {
    await page.evaluate(async () => void (await game.combat.nextRound()));
    await table.wait(6000);
  };
  let [writer, other] = [pages.GM, pages.Assistant];
  // The card of the bleeding, the fighters, the mark, then the ledger.
  for (let write = 1; write <= 4; write++, [writer, other] = [other, writer]) {
    const frozen = table.stall(writer, { write });
    await nextRound(other);
    await nextRound(other);
    const [{ round, turn, flags }] = table.dump().combats;
    await thawed(fight, await frozen);
    expect(table.dump().combats[0], `write ${write}`).toMatchObject({ round, turn, flags });
    expect([fight.cards().length, (await fight.state("Orc")).hp], `write ${write}`).toEqual([
      2 * write,
      20 - 2 * write,
    ]);
  }
});

test("fault 32: with its successor gone, the thawed GM puts its own late write back", async () => {
  const fight = await withAssistant({ fighters: { Ann: ANN, Orc: enemy("none") }, combat: false });
  const { table, gm, pages } = fight;
  await table.dice([...SIX_UNDEFENDED, ...SIX_UNDEFENDED]);
  const frozen = table.stall(gm, { write: 2 });
  expect([await attack(fight), await attack(fight)]).toEqual([true, true]);
  await pages.Assistant.close();
  await table.wait(100);
  await thawed(fight, await frozen);
  expect([fight.cards().length, (await fight.state("Orc")).hp]).toEqual([2, 8]);
});

test("fault 32: the frozen GM's own attack is played once, or not at all if it is told so", async () => {
  const fight = await withAssistant({ fighters: { Ann: ANN, Orc: enemy("none") }, combat: false });
  const { table, gm } = fight;
  await table.dice([...SIX_UNDEFENDED, ...SIX_UNDEFENDED]);
  const frozen = table.stall(gm, { write: 1 });
  const own = attack(fight, gm);
  await table.wait(100);
  expect(await attack(fight)).toBe(true);
  await table.wait(30_000);
  await thawed(fight, await frozen);
  expect([await own, fight.cards().length, (await fight.state("Orc")).hp]).toEqual([false, 1, 14]);
});
