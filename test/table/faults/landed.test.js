import { describe, expect, test } from "vitest";
import { ANN, enemy, noticesOf, onToken, setHp, SIX_UNDEFENDED, strike } from "../../e2e/support/faults.js";
import { BOTH_GENERATIONS, openFight } from "../../e2e/support/fight.js";
import { shareTable } from "../../e2e/support/manoeuvres.js";
import { readWorld } from "../../e2e/support/stored-world.js";
import { openTable } from "../../e2e/support/table.js";

const FIGHTERS = {
  Ann: { ...ANN, hp: 20, orders: { defence: "none" } },
  Orc: enemy("none"),
  Troll: enemy("none", { at: null }),
};
const link = async (token, actorLink) => void (await token.update({ actorLink }));
const swap = async (token) => void (await token.update({ actorId: game.actors.getName("Troll").id }));
const undo = async (fight, id) => {
  await fight.gm.evaluate((card) => game.system.api.undo(card), id);
  await fight.table.settle();
};
const sidebarHp = ({ table }) => Object.fromEntries(table.dump().actors.map((one) => [one.name, one.system.hp.value]));

describe("fault 31", () => {
  const stage = shareTable({ players: [] });
  const expectReloadWritesNoFighter = async ({ table, gm }) => {
    const writes = await table.writesDuring(() => table.reload(gm));
    expect(writes.flatMap(({ operations }) => operations.map((one) => one.documentName))).toEqual(["Setting"]);
  };

  test.each([
    ["linked", (fight) => onToken(fight, "Orc", link, true)],
    ["given another actor", (fight) => onToken(fight, "Orc", swap)],
  ])("an enemy's token that is %s is not hit again, and Undo says that the enemy is gone", async (_how, change) => {
    const fight = await stage(FIGHTERS, { combat: false });
    const id = await strike(fight, fight.gm, "Ann", "Orc", SIX_UNDEFENDED);
    await change(fight);
    await setHp(fight, "Orc", 9);
    await expectReloadWritesNoFighter(fight);
    await undo(fight, id);
    expect(await fight.state("Orc")).toMatchObject({ hp: 9 });
    expect(await noticesOf(fight, fight.gm)).toEqual(["Orc is gone, and was not restored."]);
  });

  test.each([
    ["unlinked", (fight) => onToken(fight, "Ann", link, false)],
    ["given another actor", (fight) => onToken(fight, "Ann", swap)],
  ])("a character whose token is %s is not hit again, and Undo follows the character", async (_how, change) => {
    const fight = await stage(FIGHTERS, { combat: false });
    const id = await strike(fight, fight.gm, "Orc", "Ann", SIX_UNDEFENDED);
    await change(fight);
    await setHp(fight, "Ann", 9);
    await expectReloadWritesNoFighter(fight);
    await undo(fight, id);
    expect([sidebarHp(fight).Ann, (await fight.state("Ann")).hp]).toEqual([20, 9]);
  });

  test("an actor restored from an export is neither hit again nor healed by Undo", async () => {
    const fight = await stage(FIGHTERS, { combat: false });
    await setHp(fight, "Ann", 10);
    const exported = await onToken(fight, "Ann", ({ actor }) => actor.toObject().system);
    const id = await strike(fight, fight.gm, "Orc", "Ann", SIX_UNDEFENDED);
    const restore = async ({ actor }, system) =>
      void (await actor.update({ system }, { diff: false, recursive: false }));
    await onToken(fight, "Ann", restore, exported);
    await expectReloadWritesNoFighter(fight);
    await undo(fight, id);
    expect(await fight.state("Ann")).toMatchObject({ hp: 10 });
    expect(await noticesOf(fight, fight.gm)).toEqual([expect.stringContaining("Ann has been put back")]);
  });

  test("a pasted copy of the victim is left alone, and stamps go on rising once the chat log is cleared", async () => {
    const fight = await stage(FIGHTERS, { combat: false });
    const id = await strike(fight, fight.gm, "Ann", "Orc", SIX_UNDEFENDED);
    const paste = async (token) =>
      (await token.parent.createEmbeddedDocuments("Token", [{ ...token.toObject(), x: 0 }]))[0].uuid;
    fight.ids.Copy = await onToken(fight, "Orc", paste);
    await undo(fight, id);
    expect([(await fight.state("Orc")).hp, (await fight.state("Copy")).hp]).toEqual([20, 14]);

    const [{ system: last }] = fight.cards();
    await fight.gm.evaluate(async (card) => void (await game.messages.get(card).delete()), id);
    await expectReloadWritesNoFighter(fight);
    await strike(fight, fight.gm, "Ann", "Orc", SIX_UNDEFENDED);
    expect(fight.cards()[0].system.stamp).toBeGreaterThan(last.stamp);
    expect(await fight.state("Orc")).toMatchObject({ hp: 14 });
  });
});

test.each(BOTH_GENERATIONS)("fault 31: the mark costs a defended hit one write (%i)", async (generation) => {
  const fight = await openFight({ generation, players: [], fighters: { Ann: ANN, Orc: enemy("ask") } });
  const writes = await fight.table.writesDuring(async () => {
    await strike(fight, fight.gm, "Ann", "Orc", [12, 7, 10, 6]);
    await fight.answer(fight.gm, "parry");
  });
  expect([writes.length, (await fight.state("Orc")).hp]).toEqual([5, 14]);
});

describe("fault 31, in a world of format 1", () => {
  /** The saved world as it was just after its finished card, with the victim's token as it was before that blow. */
  async function hpOnOpening(isRestored) {
    const world = readWorld({ format: 1, generation: 13 });
    world.messages = world.messages.filter(({ system }) => system.status === "done");
    const [card] = world.messages;
    const { changes } = JSON.parse(card.system.json.legs).at(-1);
    const { fighter, from, to } = changes.find(({ key }) => key === "hp");
    const token = world.scenes.flatMap(({ tokens }) => tokens).find(({ _id }) => fighter.endsWith(_id));
    token.delta = { _stats: { modifiedTime: card._stats.modifiedTime + (isRestored ? 1000 : -1000) } };

    const table = await openTable({ generation: 13, world });
    const gm = await table.join("GM");
    // The tab that saved the world is given time to answer.
    await table.wait(5000);
    const hp = await gm.evaluate((id) => foundry.utils.fromUuidSync(id).actor.system.hp.value, fighter);
    await table.close();
    return { hp, from, to };
  }

  test("a card that was cut off is finished", async () => {
    const { hp, to } = await hpOnOpening(false);
    expect(hp).toBe(to);
  });

  test("a fighter that has been restored since is not hit again", async () => {
    const { hp, from } = await hpOnOpening(true);
    expect(hp).toBe(from);
  });
});
