import { describe, expect, test } from "vitest";
import { edit } from "../e2e/support/effects.js";
import { ANN, BEN, enemy, noticesOf, onToken, setHp } from "../e2e/support/faults.js";
import { BOTH_GENERATIONS, GENERATIONS, SWORD } from "../e2e/support/fight.js";
import { itemId } from "../e2e/support/fighters.js";
import { belongings, call, grenades, stack, stock } from "../e2e/support/gear.js";
import { shareTable } from "../e2e/support/manoeuvres.js";
import { click } from "../e2e/support/sheets.js";

const FANGS = { id: "fangs", form: "claws", damage: "1d4" };
const ORC = enemy("none", { weapons: [SWORD, FANGS], armour: [{ slot: "head", ac: 2 }], system: { money: 30 } });
const FULL = ["$30", "Rope ×3", "fangs (hand)", "head (worn)", "sword (hand)"];
const ALL_TAKEN = ["$30", "Rope ×5", "head (carried)", "sword (carried)", "sword (hand)"];
const ANNS_OWN = ["Rope ×2", "sword (hand)"];

const take = (fight, page, by, more, from = "Orc") =>
  call(fight, page, "loot", { by: fight.ids[by], from: fight.ids[from], ...more });
const lastNotice = async (fight, page) => (await noticesOf(fight, page)).at(-1);
const both = async (fight) => [await belongings(fight, "Ann"), await belongings(fight, "Orc")];

/** Ann has two ropes, and the orc three. It is down, and open. */
async function fell(stage, more) {
  const fight = await stage({ Ann: ANN, Orc: ORC, ...more }, { combat: false });
  await stock(fight, "Ann", stack("Rope", 2));
  [fight.rope] = await stock(fight, "Orc", stack("Rope", 3));
  await setHp(fight, "Orc", 0);
  await call(fight, fight.gm, "openLoot");
  return fight;
}

describe.each(GENERATIONS)("looting (%i)", (generation) => {
  const stage = shareTable({ generation, players: ["Alice", "Bob"] });

  test("the summary opens the fallen; a player takes from one copy, is told on a card, and the GM closes", async () => {
    const fight = await stage({ Ann: ANN, Orc: { ...ORC, copies: 3 } });
    const { table, gm, pages } = fight;
    await stock(fight, "Orc 1", { type: "trait", name: "Howl" }, stack("Dust", 0));
    for (const name of ["Orc 1", "Orc 2"]) await setHp(fight, name, 0);
    await gm.evaluate(async () => void (await game.combat.delete()));
    await table.settle();
    expect(await fight.card(pages.Alice).locator("[data-card=loot]").count()).toBe(0);
    await fight.press(gm, "loot");

    const window = pages.Alice.locator(".dh-loot");
    expect(await window.locator("h3").allTextContents()).toEqual(["Orc 1", "Orc 2"]);
    const first = window.locator(".dh-fallen").first();
    expect(await first.locator(".dh-about b").allTextContents()).toEqual(["Money", "sword", "head"]);
    expect(await pages.Bob.locator(".dh-loot").count()).toBe(0);
    await first.getByLabel("How many: Money").fill("12");
    await click(table, first.getByLabel("Take: Money"));
    expect(await fight.card(pages.Bob).textContent()).toContain("Ann takes: 12 in money.");
    await click(table, window.locator("[data-action=takeEverything]"));
    const swords = ["sword (carried)", "sword (carried)", "sword (hand)"];
    expect(await belongings(fight, "Ann")).toEqual(["$60", "head (carried)", "head (carried)", ...swords]);
    expect(await belongings(fight, "Orc 1")).toEqual(["Dust ×0", "Howl", "fangs (hand)"]);
    expect(await belongings(fight, "Orc 3")).toEqual(["$30", "fangs (hand)", "head (worn)", "sword (hand)"]);

    await click(table, gm.locator(".dh-loot .dh-banner [data-action=closeLoot]"));
    expect(await window.textContent()).toContain("The GM has opened nobody for looting.");
  });

  test("of two players who take the same things at once, one gets them and the other is told", async () => {
    const fight = await fell(stage, { Ben: BEN });
    const { Alice, Bob } = fight.pages;
    const cards = await Promise.all([take(fight, Alice, "Ann"), take(fight, Bob, "Ben")]);
    expect(cards.map(Boolean)).toEqual([true, false]);
    expect(await lastNotice(fight, Bob)).toBe("That has already been taken.");
    expect([...(await both(fight)), await belongings(fight, "Ben")]).toEqual([
      ALL_TAKEN,
      ["fangs (hand)"],
      ["sword (hand)"],
    ]);
  });

  test("like stacks merge, unlike namesakes do not, and Undo puts everything back where it lay", async () => {
    const fight = await fell(stage);
    const spot = { scene: fight.ids.Orc.split(".")[1], x: 90, y: 90, elevation: 0 };
    await edit(fight, "Orc", { "system.place": "ground", "system.spot": spot }, "sword");
    await stock(fight, "Orc", stack("Rope", 1), stack("Rope", 4, { description: "<p>Silk.</p>" }));
    const card = await take(fight, fight.pages.Alice, "Ann");
    expect(await belongings(fight, "Ann")).toEqual(["$30", "Rope ×4", "Rope ×6", ...ALL_TAKEN.slice(2)]);
    await call(fight, fight.gm, "undo", card);
    expect(await both(fight)).toEqual([
      ANNS_OWN,
      ["$30", "Rope ×4", "Rope ×4", "fangs (hand)", "head (worn)", "sword (ground)"],
    ]);
    expect(await onToken(fight, "Orc", ({ actor }) => actor.items.getName("sword").toGear().spot)).toEqual(spot);
  });

  test("a looting whose takings are spent is not undone, nor a card whose gear has been taken", async () => {
    const fight = await stage({ Ann: ANN, Orc: ORC }, { combat: false });
    const { gm, pages } = fight;
    const [power] = await stock(fight, "Orc", grenades(3));
    await fight.table.dice([1, 1, 1, 1]);
    const thrown = await fight.act(gm, { by: "Orc", do: "unleash", at: "Ann" });
    const dropped = await fight.act(gm, { by: "Orc", do: "drop" });
    await setHp(fight, "Orc", 0);
    await call(fight, gm, "openLoot", fight.ids.Orc);
    const sword = await take(fight, pages.Alice, "Ann", { what: itemId("sword") });
    const bombs = await take(fight, pages.Alice, "Ann", { what: power });
    for (const card of [dropped, thrown]) {
      expect(await call(fight, gm, "undo", card)).toBe(false);
      expect(await lastNotice(fight, gm)).toContain("Ann loots Orc");
    }
    const used = await fight.act(pages.Alice, { by: "Ann", do: "unleash", at: "Orc" });
    expect(await call(fight, gm, "undo", bombs)).toBe(false);
    expect(await lastNotice(fight, gm)).toContain("Ann no longer has all that was taken (Grenade)");
    for (const card of [used, bombs, sword, dropped, thrown]) expect(await call(fight, gm, "undo", card)).toBe(true);
    expect(await both(fight)).toEqual([["sword (hand)"], FULL.with(1, "Grenade ×3")]);
  });

  test("nothing is taken that is not offered, and one who gets up stays closed when it falls again", async () => {
    const fight = await fell(stage, { Ben: BEN });
    const { Alice } = fight.pages;
    const refusal = async (...args) => (await take(fight, Alice, ...args)) ?? lastNotice(fight, Alice);
    expect(await refusal("Ben")).toBe("You do not control that fighter.");
    expect(await refusal("Ann", {}, "Ben")).toBe("Ben is not open for looting.");
    expect(await refusal("Ann", { what: itemId("fangs") })).toBe("That has already been taken.");
    expect(await refusal("Ann", { what: "money", count: -5 })).toContain("count");
    expect(await call(fight, Alice, "closeLoot")).toBe(false);
    await setHp(fight, "Ann", 0);
    expect(await refusal("Ann")).toBe("Ann is in no state to loot.");
    await setHp(fight, "Ann", 30);
    for (const hp of [5, 0]) {
      await setHp(fight, "Orc", hp);
      expect(await refusal("Ann")).toBe("Orc is not open for looting.");
    }
    expect(await both(fight)).toEqual([ANNS_OWN, FULL]);
  });

  test("what a module keeps from reaching the taker stays on the fallen", async () => {
    const fight = await fell(stage);
    await fight.gm.evaluate(() => void Hooks.once("preCreateItem", () => false));
    await take(fight, fight.pages.Alice, "Ann", { what: itemId("sword") });
    expect(await both(fight)).toEqual([ANNS_OWN, FULL]);
  });

  test("with no GM, the window says so and offers nothing", async () => {
    const fight = await fell(stage);
    const { Alice } = fight.pages;
    await fight.table.leave(fight.gm);
    await fight.table.settle();
    expect(await Alice.locator(".dh-loot [role=alert]").textContent()).toContain("No GM is online");
    expect(await Alice.locator(".dh-loot [data-action=take]:not([disabled])").count()).toBe(0);
    expect(await take(fight, Alice, "Ann")).toBeNull();
  });
});

// Foundry 14 writes in batches, and 13 one document after another.
describe.each(BOTH_GENERATIONS)("a writer that reloads while it hands the loot over (%i)", (generation) => {
  const stage = shareTable({ generation });
  const WRITES = { 13: [1, 3, 5], 14: [2] }[generation];

  test.each(WRITES)("after its write %i, it is finished once, on one card", async (write) => {
    const fight = await fell(stage);
    const { table, gm, pages, ids } = fight;
    const dropped = table.dropAt(gm, { write, when: "after" });
    const request = { by: ids.Ann, from: ids.Orc };
    const taken = pages.Alice.evaluate(async (one) => Boolean(await game.system.api.loot(one)), request);
    await dropped;
    await table.reload(gm);
    expect(await taken).toBe(true);
    await table.settle();
    expect([...(await both(fight)), fight.cards().length]).toEqual([ALL_TAKEN, ["fangs (hand)"], 1]);
  });
});

describe.each(GENERATIONS)("a writer that freezes while it hands the loot over (%i)", (generation) => {
  const users = [{ name: "GM", role: "gm" }, { name: "Assistant", role: "assistant" }, "Alice"];
  const stage = shareTable({ generation, users, players: ["Assistant", "Alice"] });

  test("the other GM finishes, and the late write makes and loses nothing", async () => {
    for (const [index, write] of [1, 2, 3, 4].entries()) {
      const fight = await fell(stage);
      const { table, pages, ids } = fight;
      const frozen = table.stall(index % 2 ? pages.Assistant : pages.GM, { write });
      const request = { by: ids.Ann, from: ids.Orc };
      await pages.Alice.evaluate(async (one) => void (await game.system.api.loot(one)), request);
      (await frozen)();
      await table.wait(5000);
      await table.settle();
      expect([write, ...(await both(fight)), fight.cards().length]).toEqual([write, ALL_TAKEN, ["fangs (hand)"], 1]);
    }
  });
});
