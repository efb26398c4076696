import { describe, expect, test } from "vitest";
import { PROFILES } from "../../../src/rules/catalogue.ts";
import { actorOf, edit, effectData, give, poolOf, statusesOf } from "../../e2e/support/effects.js";
import { ANN, enemy, noticesOf, onToken, SIX_UNDEFENDED, strike } from "../../e2e/support/faults.js";
import { GENERATIONS } from "../../e2e/support/fight.js";
import { shareTable } from "../../e2e/support/manoeuvres.js";
import { click, openSheet } from "../../e2e/support/sheets.js";

describe.each(GENERATIONS)("generation %i", (generation) => {
  const stage = shareTable({ generation });
  const duel = (orc) => stage({ Ann: ANN, Orc: enemy("none", orc) });
  const effect = (...args) => effectData(generation, ...args);
  const helm = (effects) => ({ type: "armour", name: "Helm", system: { slot: "head", ac: 0, place: "worn" }, effects });
  const seen = async (fight) => [(await fight.state("Orc")).effects, await statusesOf(fight, "Orc")];
  const both = (...statuses) => [statuses, statuses];

  test("fault 41: each status of one effect counts, and the rules end one without the other", async () => {
    const fight = await duel();
    await give(fight, "Orc", "ActiveEffect", { name: "Fright", statuses: ["dazed", "shaken", "invisible"] });
    expect((await fight.state("Orc")).effects).toEqual(["dazed", "shaken"]);
    await edit(fight, "Orc", { statuses: ["dazed", "shaken", "fly"] }, "Fright");
    const card = await strike(fight, fight.gm, "Ann", "Orc", SIX_UNDEFENDED);
    expect(await seen(fight)).toEqual([["shaken"], ["fly", "shaken"]]);
    await fight.press(fight.gm, "undo", card);
    expect(await fight.state("Orc")).toMatchObject({ hp: 20, effects: ["dazed", "shaken"] });
  });

  test("fault 41: a status that the rules are counting still goes with its effect, or ends by itself", async () => {
    const fight = await duel();
    await give(
      fight,
      "Orc",
      "ActiveEffect",
      effect("Fright", [["system.modifiers.ac", "2"]], { statuses: ["shaken"] }),
    );
    await fight.tracker(fight.gm, "nextTurn");
    await edit(fight, "Orc", { disabled: true }, "Fright");
    expect(await seen(fight)).toEqual(both());
    await edit(fight, "Orc", { disabled: false }, "Fright");
    for (let turn = 0; turn < 3; turn++) await fight.tracker(fight.gm, "nextTurn");
    expect(await seen(fight)).toEqual(both());
    expect(await onToken(fight, "Orc", ({ actor }) => actor.system.modifiers.ac)).toBe(2);
  });

  test("fault 41: a helm dazes only while it is worn, and afresh once the rules have ended it", async () => {
    const fight = await duel();
    const place = (to) => edit(fight, "Orc", { "system.place": to }, "Helm");
    const ac = () => onToken(fight, "Orc", ({ actor }) => actor.system.modifiers.ac);
    await give(fight, "Orc", "Item", helm([effect("Din", [["system.modifiers.ac", "1"]], { statuses: ["dazed"] })]));
    expect([await seen(fight), await ac()]).toEqual([both("dazed"), 1]);
    const card = await strike(fight, fight.gm, "Ann", "Orc", SIX_UNDEFENDED);
    expect([await seen(fight), await ac()]).toEqual([both(), 1]);
    await fight.press(fight.gm, "undo", card);
    expect(await seen(fight)).toEqual(both("dazed"));
    await place("carried");
    expect([await seen(fight), await ac()]).toEqual([both(), 0]);

    await place("worn");
    const sheet = await openSheet(fight.gm, await actorOf(fight, "Orc"));
    await click(fight.table, sheet.getByLabel("Remove: Dazed"));
    expect([await seen(fight), await ac()]).toEqual([both(), 1]);
    await place("ground");
    await place("worn");
    expect(await seen(fight)).toEqual(both("dazed"));
  });

  test("fault 41: the end of a combat clears two statuses of one item", async () => {
    const fight = await duel();
    await give(fight, "Orc", "Item", helm([{ name: "Din", statuses: ["dazed", "prone", "blind"] }]));
    await fight.gm.evaluate(async () => void (await game.combat.delete()));
    await fight.table.settle();
    expect(await seen(fight)).toEqual(both("blind"));
  });

  test("fault 41: a senseless change is reported once and ignored, and the others count", async () => {
    const fight = await duel();
    const senseless = [
      ["system.scores.str", "strong", "override"],
      ["system.nature", "ghost", "override"],
      ["system.hp.max", "1e99"],
      ["system.hp.value", "-5"],
      ["system.modifiers", "3", "override"],
      ["system.modifiers.atack", "2"],
      ["modifiers.dodge", "2"],
      ["system.bonuses.agi", "1"],
    ];
    const read = ({ actor }) => ({ ...actor.toFighter("", "").sheet, hp: actor.system.hp.value });
    const [before, told] = [await onToken(fight, "Orc", read), (await noticesOf(fight, fight.gm)).length];
    await give(fight, "Orc", "ActiveEffect", effect("Hex", [...senseless, ["system.modifiers.parry", "-2"]]));
    await edit(fight, "Orc", { "system.orders.aim": "leg" });
    expect(await onToken(fight, "Orc", read)).toEqual({ ...before, modifiers: { parry: -2 } });
    const notices = (await noticesOf(fight, fight.gm)).slice(told);
    expect(notices).toEqual(senseless.map(([key]) => expect.stringMatching(`^Hex, on Orc.*${key}`)));
    const sheet = await openSheet(fight.gm, await actorOf(fight, "Orc"));
    expect(await sheet.locator("[data-effect-id] .dh-objection").count()).toBe(senseless.length);
  });

  test.each(PROFILES.filter(({ form }) => form))(
    "fault 41: every status of an effect counts in $id",
    async (profile) => {
      const fight = await stage({ Orc: { type: profile.actorTypes.enemy } }, { combat: false });
      const statuses = profile.effects.flatMap(({ id, derived }) => (derived || id === "dead" ? [] : id)).sort();
      await give(fight, "Orc", "ActiveEffect", { name: "All", statuses });
      expect(await seen(fight)).toEqual(both(...statuses));
    },
  );

  test.each([
    ["enemy", "hp", 30],
    ["dicelessEnemy", "health", 100],
    ["rollUnderEnemy", "life", 30],
  ])("fault 42: the pool of a %s follows an effect on its maximum, and never passes it", async (type, pool, max) => {
    const fight = await stage({ Orc: { type } }, { combat: false });
    const now = () => poolOf(fight, "Orc", pool);
    const at = (value, limit) => [value, `${value}/${limit}`];
    await give(fight, "Orc", "ActiveEffect", effect("Vigour", [[`system.${pool}.max`, "10"]]));
    expect(await now()).toEqual(at(max + 10, max + 10));
    await edit(fight, "Orc", { [`system.${pool}.value`]: max + 5 });
    await edit(fight, "Orc", { disabled: true }, "Vigour");
    expect(await now()).toEqual(at(max, max));
    await edit(fight, "Orc", { [`system.${pool}.value`]: 12 });
    await edit(fight, "Orc", { disabled: false }, "Vigour");
    expect(await now()).toEqual(at(12, max + 10));
    await edit(fight, "Orc", { [`system.${pool}.value`]: 999 });
    await edit(fight, "Orc", null, "Vigour");
    expect(await now()).toEqual(at(max, max));
  });

  test("fault 42: so does the pool of a copy, when its original's item is put away", async () => {
    const fight = await duel({ copies: 2 });
    const onOriginal = async (change, data) => {
      await (await fight.gm.evaluateHandle(() => game.actors.getName("Orc"))).evaluate(change, data);
      await fight.table.settle();
    };
    const amulet = helm([effect("Vigour", [["system.hp.max", "10"]])]);
    await onOriginal(async (actor, data) => void (await actor.createEmbeddedDocuments("Item", [data])), amulet);
    await edit(fight, "Orc 1", { "system.hp.value": 27 });
    await onOriginal(async ({ items }) => void (await items.getName("Helm").update({ "system.place": "carried" })));
    for (const name of ["Orc 1", "Orc 2"]) expect(await poolOf(fight, name)).toEqual([20, "20/20"]);
  });

  test("fault 42: a dice-pool track ends at its maximum, and its bar lets harm pass it", async () => {
    const fight = await stage({ Orc: { type: "dicePoolEnemy" } }, { combat: false });
    await edit(fight, "Orc", { "system.physical": { value: 11, max: 12 } });
    expect(await seen(fight)).toEqual(both());
    await give(fight, "Orc", "ActiveEffect", effect("Frail", [["system.physical.max", "-2"]]));
    expect(await seen(fight)).toEqual(both("down"));
    await onToken(
      fight,
      "Orc",
      async ({ actor }) => void (await actor.modifyTokenAttribute("physical", 1, true, true)),
    );
    expect(await poolOf(fight, "Orc", "physical")).toEqual([12, "12/10"]);
  });

  test("fault 42: a lower Strength leaves no more stamina spent than there is", async () => {
    const system = { staminaSpent: { value: 40 } };
    const fight = await stage({ Orc: { type: "rollUnderEnemy", system } }, { combat: false });
    await edit(fight, "Orc", { "system.strength": 5 });
    expect((await fight.state("Orc")).staminaSpent).toBe(35);
  });

  test("fault 42: percentile's six wounds are a rule's, and cannot be edited", async () => {
    const system = { wounds: { value: 2, max: 9 } };
    const fight = await stage({ Orc: { type: "percentileEnemy", system } }, { combat: false });
    const sheet = await openSheet(fight.gm, await actorOf(fight, "Orc"));
    expect(await sheet.locator('[name="system.wounds.max"]').count()).toBe(0);
    expect(await poolOf(fight, "Orc", "wounds")).toEqual([2, "2/6"]);
  });
});
