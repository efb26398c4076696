import { describe, expect, test } from "vitest";
import { changeSetting, noticesOf, onToken } from "../../e2e/support/faults.js";
import { GENERATIONS, SWORD } from "../../e2e/support/fight.js";
import { SQUARE } from "../../e2e/support/fighters.js";
import { ANN, answer, expectState, expectUndone, fill, finish, openMenu, ORC } from "../../e2e/support/manoeuvres.js";
import { play, refusal, shareTable, told } from "../../e2e/support/manoeuvres.js";

const PISTOL = { id: "pistol", class: "firearm", size: 1, damage: "1d8", magazine: 1 };
const KNIFE = { id: "knife", form: "knife", size: 1, damage: "1d4" };
const GUNMAN = { ...ANN, weapons: [PISTOL] };
const FAR_ORC = { ...ORC, at: [9, 4] };
const GRIDS = { square: 1, hex: 2, gridless: 0 };

/** Across the whole scene, on the left edge of this column. */
const wallAt = (column, more) => ({ c: [column * SQUARE, 0, column * SQUARE, 10 * SQUARE], ...more });
const textsOf = async (locator) => (await locator.allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());
const shift = (fight, name, columns) =>
  onToken(fight, name, async (token, x) => void (await token.update({ x: token._source.x + x })), columns * SQUARE);

/** What Pick up offers, without the arrows. */
async function lying(fight, by) {
  const page = by === "Ann" ? fight.pages.Alice : fight.gm;
  const menu = await openMenu(fight, by);
  await fight.choose(page, "pickUp");
  const offered = await textsOf(menu.locator("[name=option-weapon] option"));
  await menu.locator("[data-action=dismiss]").click();
  await menu.waitFor({ state: "detached" });
  return offered.map((text) => text.replace("\ufe0e", ""));
}

describe.each(GENERATIONS)("on generation %i", (generation) => {
  const stage = shareTable({ generation });

  test("10.3, 10.5: a drop on a distant enemy shoots, then reloads; Undo gives the round back", async () => {
    const fight = await stage({ Ann: GUNMAN, Orc: FAR_ORC }, { combat: false });
    await play(fight, { at: "Orc", dice: [9, 10, 5] });
    expect(await told(fight, "outcome")).toEqual(["Ann shoots Orc for 5 damage."]);
    expect(await refusal(fight, { at: "Orc", do: "shoot" })).toBe("pistol is empty: Ann must reload.");
    await play(fight, { at: "Orc" });
    expect(await told(fight, "title")).toEqual(["Ann reloads"]);
    await expectUndone(fight);
  });

  test("10.2: the map says who is in a melee, and the card keeps that ally alone", async () => {
    const crowd = { Mob: { ...ORC, at: [8, 3], copies: 3 }, Pack: { ...ORC, at: [8, 5], copies: 3 } };
    const ally = { ...ANN, at: [10, 4] };
    const fight = await stage({ Ann: GUNMAN, Orc: FAR_ORC, ...crowd, Ben: ally });
    await play(fight, { at: "Orc", dice: [12] });
    expect(await told(fight, "outcome")).toEqual(["The shot misses Orc."]);
    const kept = await fight.gm.evaluate(() =>
      game.messages.contents.at(-1).system.record.fight.fighters.map(({ id }) => id),
    );
    expect(kept).toEqual(["Ann", "Orc", "Ben"].map((name) => fight.ids[name]));
  });

  test("10.2: a wall or a closed door forbids a shot; an open door or a railing does not", async () => {
    const fight = await stage({ Ann: GUNMAN, Orc: FAR_ORC }, { scene: { walls: [wallAt(6)] } });
    expect(await fight.act(fight.pages.Alice, { by: "Ann", do: "shoot", at: "Orc" })).toBeNull();
    expect((await noticesOf(fight, fight.pages.Alice)).at(-1)).toMatch(/^A wall stands between/);
    const allows = async ([wall, { Ann, Orc }]) => {
      await canvas.scene.walls.contents[0].update(wall);
      return (await game.system.api.odds({ by: Ann, do: "shoot", at: Orc })) !== null;
    };
    const allowed = [];
    for (const wall of [{ door: 1 }, { ds: 1 }, { door: 0, ds: 0, sight: 0 }]) {
      allowed.push(await fight.gm.evaluate(allows, [wall, fight.ids]));
    }
    expect(allowed).toEqual([false, true, true]);
  });

  test("4.7: the menu has Shoot or Fire, as the world chooses, and the API has both", async () => {
    const fight = await stage({ Ann: GUNMAN, Orc: FAR_ORC });
    const listed = async () => {
      const menu = await openMenu(fight, "Ann", "Orc");
      const counts = ["shoot", "throw", "reload", "fire"].map((id) => menu.locator(`[name=do][value=${id}]`).count());
      const found = await Promise.all(counts);
      await menu.locator("[data-action=dismiss]").click();
      await menu.waitFor({ state: "detached" });
      return found;
    };
    await changeSetting(fight, "daemon-hunter-shooting", "fire");
    expect(await listed()).toEqual([0, 0, 0, 1]);
    await changeSetting(fight, "daemon-hunter-shooting", "shoot");
    expect(await listed()).toEqual([1, 1, 1, 0]);
    await fight.act(fight.pages.Alice, { by: "Ann", do: "fire", at: "Orc" });
    await finish(fight, "miss");
  });

  test.each(Object.entries(GRIDS))(
    "9: on a %s scene, a weapon thrown far lies 6 m beyond its owner",
    async (_, type) => {
      const fight = await stage({ Ann: ANN, Orc: ORC }, { scene: { grid: { type } } });
      await play(fight, { at: "Orc", do: "disarm", dice: [10], answers: ["none"] });
      expect(await lying(fight, "Orc")).toEqual(["sword, 6 m away →"]);
      expect(await refusal(fight, { by: "Orc", do: "pickUp" })).toMatch(/^sword lies 6 m from Orc/);
      await shift(fight, "Orc", 3);
      await play(fight, { by: "Orc", do: "pickUp" });
      await fight.press(fight.gm, "undo");
      expect(await lying(fight, "Orc")).toEqual(["sword, 1.5 m away →"]);
      await shift(fight, "Orc", -3);
      await expectUndone(fight);
    },
  );

  test("9: it stops short of a wall", async () => {
    const fight = await stage({ Ann: ANN, Orc: ORC }, { scene: { walls: [wallAt(7)] } });
    await play(fight, { at: "Orc", do: "disarm", dice: [10], answers: ["none"] });
    expect(await lying(fight, "Orc")).toEqual(["sword, 3 m away →"]);
  });

  test("9: a charger's weapon falls where the charge ended", async () => {
    const fight = await stage({ Ann: ANN, Orc: FAR_ORC });
    await play(fight, { at: "Orc", options: { modifier: -20 }, dice: [10, 5, 15], answers: ["parry"] });
    expect(await lying(fight, "Ann")).toEqual(["sword, 0 m away"]);
  });

  test("10.6, 9: a thrown knife is its target's to pick up, however far its owner is", async () => {
    const fight = await stage({ Ann: { ...ANN, weapons: [KNIFE] }, Orc: FAR_ORC });
    await play(fight, { at: "Orc", do: "throw", dice: [2] });
    expect([await lying(fight, "Ann"), await lying(fight, "Orc")]).toEqual([
      ["knife, 9 m away →"],
      ["knife (lost by Ann), 0 m away"],
    ]);
    await play(fight, { by: "Orc", do: "pickUp" });
    await expectState(fight, { Ann: { onGround: [] }, Orc: { inHand: ["knife", "sword"] } });
    await fight.press(fight.gm, "undo");
    expect(await lying(fight, "Ann")).toEqual(["knife, 9 m away →"]);
    await expectUndone(fight);
  });

  test("9: a weapon that was on the ground in format 1 has no place, and stays within its owner's reach", async () => {
    const fight = await stage({ Ann: { ...ANN, weapons: [{ ...SWORD, place: "ground" }] }, Orc: FAR_ORC });
    await shift(fight, "Ann", -3);
    expect(await lying(fight, "Ann")).toEqual(["sword"]);
    await play(fight, { do: "pickUp" });
    await expectState(fight, { Ann: { inHand: ["sword"] } });
  });

  describe("3.5: a counter", () => {
    const DUELLIST = { ...ANN, skills: { lightWeapons: 8, unarmed: 2 } };
    async function earned() {
      const fight = await stage({ Orc: { ...ORC, orders: { defence: "none" } }, Ann: DUELLIST });
      await fight.table.dice([2, 19]);
      const card = await fight.act(fight.gm, { by: "Orc", do: "strike", at: "Ann" });
      await answer(fight, "dodge");
      return { fight, card, alice: fight.pages.Alice };
    }

    test("is chosen in the menu, action after action, on the attacker's card", async () => {
      const { fight, alice } = await earned();
      await fight.table.dice([10, 19, 15, 8, 1]);
      await answer(fight, "act");
      expect(await fight.menu(alice).locator("[name=do][value=stand], [name=target], [role=status]").count()).toBe(0);
      await fight.choose(alice, "sweep");
      await fight.confirm(alice);
      await answer(fight, "act");
      await fill(fight, alice, { aim: "leg" });
      await fight.confirm(alice);
      await finish(fight);
      expect(fight.cards().filter(({ system }) => system.declarer)).toHaveLength(1);
      await expectState(fight, { Orc: { effects: ["legWounded", "prone"] }, Ann: { round: { dodges: 1 } } });
      expect((await fight.state("Ann")).round.blows).toBeUndefined();
      await expectUndone(fight);
    });

    test("is checked like any action, and its menu closes with its question", async () => {
      const { fight, card, alice } = await earned();
      const send = (fields) => alice.evaluate((args) => game.system.api.answer(...args), [card, "act", fields]);
      const refused = [{ do: "stand" }, { do: "shoot" }, { blows: 3 }, { blows: 3, override: true }, { aim: "tail" }];
      for (const fields of refused) expect(await send(fields), JSON.stringify(fields)).toBe(false);
      await answer(fight, "act");
      await fight.menu(alice).waitFor();
      await fight.answer(fight.gm, "decline");
      await fight.menu(alice).waitFor({ state: "detached" });
    });
  });
});
