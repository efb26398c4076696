// An assistant deletes something while the writer's own write to it is on its way, which Foundry then refuses.
import { describe, expect, test } from "vitest";
import { ANN, enemy, noticesOf, onToken, SIX, trackerOf } from "../../e2e/support/faults.js";
import { GENERATIONS, openFight } from "../../e2e/support/fight.js";

const USERS = [{ name: "GM", role: "gm" }, { name: "Assistant", role: "assistant" }, "Alice"];

const open = (generation, orc = enemy("ask")) =>
  openFight({ generation, users: USERS, players: ["Assistant", "Alice"], fighters: { Ann: ANN, Orc: orc } });

/** Holds the writer's nth write from now, until the assistant has deleted the document. @returns what `begin` gave. */
async function deleteDuring({ table, gm, pages }, write, begin, uuid) {
  const held = table.stall(gm, { write });
  const result = begin();
  const thaw = await held;
  await pages.Assistant.evaluate(async (id) => void (await foundry.utils.fromUuidSync(id).delete()), uuid);
  thaw();
  await table.settle();
  return result;
}

const refusals = ({ table }) => table.writes.filter(({ error }) => error).length;
const combatOf = ({ gm }) => gm.evaluate(() => game.combat.uuid);
const step = ({ pages }, name) => pages.Assistant.evaluate(async (method) => void (await game.combat[method]()), name);

describe.each(GENERATIONS)("deleted under the writer's hand (%i)", (generation) => {
  // The ledger as the turn changes; then the old round's end, and the new round's order after its card.
  test.each([
    ["nextTurn", 1],
    ["nextRound", 1],
    ["nextRound", 3],
  ])("a combat, at %s's write %i, simply ends", async (name, write) => {
    const fight = await open(generation);
    await deleteDuring(fight, write, () => step(fight, name), await combatOf(fight));
    expect([refusals(fight), fight.table.problems]).toEqual([1, []]);
    expect(fight.table.dump().combats).toEqual([]);
  });

  test("a combatant does not come back with the new round's order", async () => {
    const fight = await open(generation);
    const orc = await fight.gm.evaluate(() => game.combat.combatants.getName("Orc").uuid);
    await deleteDuring(fight, 3, () => step(fight, "nextRound"), orc);
    expect(await trackerOf(fight.gm)).toEqual({ round: 2, turn: "Ann", order: ["Ann"] });
  });

  test("a card that is being answered says so to the one who answered", async () => {
    const fight = await open(generation);
    await fight.table.dice(SIX);
    const { Assistant, Alice } = fight.pages;
    await fight.act(Alice, { by: "Ann", do: "strike", at: "Orc" });
    const { _id } = fight.cards().at(-1);
    const answer = () => Assistant.evaluate((id) => game.system.api.answer(id, "parry"), _id);
    expect(await deleteDuring(fight, 1, answer, `ChatMessage.${_id}`)).toBe(false);
    expect(await noticesOf(fight, Assistant)).toEqual(["This card no longer exists."]);
    expect([(await fight.state("Orc")).hp, fight.table.problems]).toEqual([20, []]);
  });

  test("a condition that an action ends leaves the action whole", async () => {
    const fight = await open(generation, enemy("ask", { conditions: ["prone"] }));
    const prone = await onToken(fight, "Orc", ({ actor }) => actor.effects.contents[0].uuid);
    const stand = () =>
      fight.pages.Assistant.evaluate(
        async (by) => Boolean(await game.system.api.act({ by, do: "stand", override: true })),
        fight.ids.Orc,
      );
    expect(await deleteDuring(fight, 2, stand, prone)).toBe(true);
    expect([refusals(fight), fight.table.problems]).toEqual([1, []]);
    const applied = await onToken(fight, "Orc", ({ actor }) => actor.system.applied);
    expect(applied).toBe(fight.cards().at(-1).system.stamp);
  });
});
