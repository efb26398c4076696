// What a card stores and sends. The targets in kilobytes are the benchmark's.
import { expect, test } from "vitest";
import { ANN, enemy, SIX, SIX_AND_PUSH, strike } from "../e2e/support/faults.js";
import { shareTable } from "../e2e/support/manoeuvres.js";
import { readable } from "../e2e/support/stored-cards.js";

const stage = shareTable({ players: [] });
const namesIn = (fight, ids) => ids.map(({ id }) => Object.keys(fight.ids).find((name) => fight.ids[name] === id));

test("an answer sends what is new, and a long card has all its Rolls throughout", async () => {
  const orcs = [1, 2, 3, 4, 5].map((copy) => `Orc ${copy}`);
  const fighters = { Ann: { ...ANN, hp: 99, at: [4, 3] }, Orc: enemy("best", { copies: 5, at: [2, 4] }) };
  const fight = await stage(fighters, { combat: false });
  const { table, gm, ids } = fight;
  await table.dice(orcs.flatMap(() => SIX));
  const requests = orcs.map((orc) => ({ by: ids[orc], do: "strike", at: ids.Ann, override: true }));
  const id = await gm.evaluate(async (all) => (await game.system.api.act(all)).id, requests);
  const parry = () => table.writesDuring(() => fight.answer(gm, "parry"));
  for (let answered = 0; answered < 3; answered++) await parry();

  const [{ rolls, system }] = (await parry())[0].operations[0].updates;
  expect(rolls).toBeUndefined();
  expect([system.packed.start, Object.keys(system.packed.rows)]).toEqual([undefined, ["3", "4"]]);
  const totals = () => gm.evaluate((card) => game.messages.get(card).rolls.map(({ total }) => total), id);
  const ofOneHit = [16, 11, 20, 8];
  expect((await totals()).slice(0, 16)).toEqual(Array(4).fill(ofOneHit).flat());

  await parry();
  expect(await totals()).toEqual(Array(5).fill(ofOneHit).flat());
  expect(fight.cards()[0].rolls).toHaveLength(20);
});

test("a round's cards keep only those whom it changed", async () => {
  const fight = await stage({
    Ann: { ...ANN, at: [3, 3] },
    Orc: enemy("parry", { copies: 3, at: [2, 4] }),
    Ghoul: enemy("none", { at: [5, 4], wounds: ["gutted"] }),
  });
  await strike(fight, fight.gm, "Ann", "Orc 2", SIX_AND_PUSH);
  await fight.table.dice([3]);
  await fight.tracker(fight.gm, "nextRound");
  const [hit, bleeding] = fight.cards().map((card) => readable(card).system);
  expect(namesIn(fight, hit.record.fight.fighters)).toEqual(["Ann", "Orc 2"]);
  expect([bleeding.cast, bleeding.record.fight.fighters].map((one) => namesIn(fight, one))).toEqual([
    ["Ghoul"],
    ["Ghoul"],
  ]);
  expect(bleeding.record.answers).toEqual([{ die: "wound", formula: "1d4", faces: [3] }]);
});

test("two bystanders' hold outlasts a blow beside them", async () => {
  const fight = await stage({
    Ann: { ...ANN, at: [3, 3] },
    Orc: enemy("none", { at: [3, 4] }),
    Holder: enemy("none", { at: [5, 3], weapons: [] }),
    Held: enemy("none", { at: [5, 4], wounds: ["held"] }),
  });
  await fight.gm.evaluate(async ({ Held, Holder }) => {
    await foundry.utils.fromUuidSync(Held).actor.effects.contents[0].update({ "system.by": Holder });
  }, fight.ids);
  await strike(fight, fight.gm, "Ann", "Orc", [10, 10, 6]);
  await fight.tracker(fight.gm, "nextTurn");
  expect((await fight.state("Held")).effects).toEqual(["held"]);
});

test("the stored text tells what anyone may read, once, and follows the card", async () => {
  const name = "<b>[[1d6]]";
  const fight = await stage({ Ann: { ...ANN, at: [3, 3] }, [name]: enemy("ask", { at: [3, 4] }) });
  const lines = () => fight.cards()[0].content.replace(/<.*?>/g, "").replaceAll("\u200b", "·").split("\n");
  const title = "Ann strikes &lt;b&gt;·[·[1d6]] with sword";
  await strike(fight, fight.gm, "Ann", name, SIX);
  expect(lines()).toEqual([title]);
  await fight.answer(fight.gm, "parry");
  expect(lines()).toEqual([title, "Ann hits &lt;b&gt;·[·[1d6]] for 6 damage."]);
  expect(await fight.gm.locator("#chat .dh-text").count()).toBe(0);
  await fight.press(fight.gm, "undo");
  expect(lines()[0]).toBe("Undone");
});

test("clearing the chat log loses no wound and plays no round again", async () => {
  const fight = await stage({ Ann: { ...ANN, at: [3, 3] }, Orc: enemy("parry", { at: [3, 4], wounds: ["gutted"] }) });
  await fight.table.dice([3, ...SIX]);
  await fight.tracker(fight.gm, "nextRound");
  await strike(fight, fight.gm, "Ann", "Orc");
  const before = await fight.state("Orc");
  await fight.gm.evaluate(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
  await fight.table.reload(fight.gm);
  await fight.tracker(fight.gm, "nextTurn");
  expect([await fight.state("Orc"), fight.cards()]).toEqual([before, []]);
  await fight.table.dice([2]);
  await fight.tracker(fight.gm, "nextRound");
  expect((await fight.state("Orc")).hp).toBe(before.hp - 2);
});
