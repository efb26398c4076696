// Dice that are changed or typed, and a modifier on the defence, by mouse and by keyboard.
import { expect, test } from "vitest";
import { editor, marksOn, recorded } from "./support/amend.js";
import { changeSetting, SIX, SIX_UNDEFENDED, strike } from "./support/faults.js";
import { handClick } from "./support/gestures.js";
import { ANN, ORC, shareTable, sums } from "./support/manoeuvres.js";
import { clickPrompt, panel, pressKey } from "./support/prompt.js";
import { seriousFaults } from "./support/sheets.js";

const stage = shareTable();
const CLEAR = "rgba(0, 0, 0, 0)";

/** The number is typed on the die itself, not in a box that hides it. */
function lookOfTypedDie(where) {
  return where.locator(".dh-faces input").evaluate((input) => {
    const { color, backgroundColor } = getComputedStyle(input);
    const fillsDie = input.offsetWidth === input.closest(".dh-die").clientWidth;
    return { ink: color, ground: backgroundColor, fillsDie };
  });
}

test("softening a killing blow takes two clicks and a number, and the keyboard alone can do as much", async () => {
  const fight = await stage({ Orc: ORC, Ann: { ...ANN, hp: 6, orders: { defence: "none" } } }, { combat: false });
  const { table, gm, pages } = fight;
  /** The editor closes once the change is made. */
  const done = () =>
    editor(gm)
      .waitFor({ state: "detached" })
      .then(() => table.settle());
  const id = await strike(fight, gm, "Orc", "Ann", SIX_UNDEFENDED);
  expect(await fight.state("Ann")).toMatchObject({ hp: 0, effects: ["down"] });

  await fight.card(gm).locator(".harm .dh-die").click();
  await editor(gm).waitFor();
  await gm.keyboard.type("2");
  expect(await editor(gm).locator("output").textContent()).toBe("Orc hits Ann for 2 damage.");
  expect(await seriousFaults(editor(gm))).toEqual([]);
  expect(await lookOfTypedDie(editor(gm))).toEqual({ ink: "rgb(255, 255, 255)", ground: CLEAR, fillsDie: true });
  await handClick(editor(gm).locator("[type=submit]"));
  await done();
  expect(await fight.state("Ann")).toMatchObject({ hp: 4, effects: [] });
  expect(await marksOn(fight, pages.Alice, id)).toEqual(["Changed by the GM"]);

  // The focus is back on the die.
  await pressKey(fight, gm, "Enter");
  await editor(gm).waitFor();
  await gm.keyboard.type("9");
  await pressKey(fight, gm, "Enter");
  expect(await editor(gm).locator("output").textContent()).toBe("A d8 cannot show 9: it goes from 1 to 8.");
  await pressKey(fight, gm, "Escape");
  expect(await editor(gm).count()).toBe(0);
  await pressKey(fight, gm, "Enter");
  await editor(gm).waitFor();
  await pressKey(fight, gm, "ArrowUp");
  expect(await editor(gm).locator("output").textContent()).toBe("Orc hits Ann for 3 damage.");
  await pressKey(fight, gm, "Enter");
  await done();
  expect((await fight.state("Ann")).hp).toBe(3);

  await fight.card(gm).locator("summary").click();
  await fight.card(gm).locator(".dh-face").first().click();
  await table.dice([1]);
  await editor(gm).locator("[data-reroll=one]").click();
  await done();
  expect([recorded(fight, id), (await fight.state("Ann")).hp]).toEqual([["attack 1"], 6]);
});

test("a player asks for real dice on the sheet, and types them with no click", async () => {
  const fight = await stage({ Ann: ANN, Orc: { ...ORC, hp: 20, orders: { defence: "none" } } }, { combat: false });
  const { table, gm, pages } = fight;
  const { Alice } = pages;
  await table.clickToken(Alice, "Ann", { clickCount: 2 });
  await Alice.getByLabel("Real dice").check();
  await table.settle();
  await Alice.locator(".application [data-action=close]").click();

  const id = await strike(fight, Alice, "Ann", "Orc", [10]);
  expect(await seriousFaults(panel(Alice))).toEqual([]);
  expect(await lookOfTypedDie(panel(Alice))).toEqual({ ink: "rgb(36, 23, 3)", ground: CLEAR, fillsDie: true });
  for (const key of ["Digit1", "Digit4", "Enter"]) await pressKey(fight, Alice, key);
  await clickPrompt(fight, gm, "[data-card=takeOver]");
  await clickPrompt(fight, gm, "[data-option=roll]");
  for (const key of ["Digit9", "Enter", "Backspace", "Digit5", "Enter"]) await pressKey(fight, Alice, key);
  expect(recorded(fight, id)).toEqual(["attack 14", "none", "pierce 10", "damage 5"]);
  expect([(await fight.state("Orc")).hp, await marksOn(fight, gm, id)]).toEqual([15, ["Real dice"]]);
});

test("a modifier is typed in the question, through a redraw, and no digit of it answers", async () => {
  const fight = await stage({ Orc: ORC, Ann: { ...ANN, orders: { counters: "decline" } } }, { combat: false });
  const { Alice } = fight.pages;
  const modifier = (where) => where.locator("[data-field=modifier]");
  for (const [where, odds] of [
    [panel(Alice), "figures"],
    [fight.card(Alice), "words"],
  ]) {
    await strike(fight, fight.gm, "Orc", "Ann", SIX);
    await modifier(where).click({ clickCount: 3 });
    await Alice.keyboard.type("-");
    await changeSetting(fight, "enemyOdds", odds);
    const shown = () => where.locator("[data-option=parry] .dh-odds").textContent();
    const before = await shown();
    await Alice.keyboard.type("3");
    await fight.table.settle();
    expect(await shown()).not.toBe(before);
    expect(await Promise.all([panel(Alice), fight.card(Alice)].map((one) => modifier(one).inputValue()))).toEqual([
      "-3",
      "-3",
    ]);
    for (const key of ["Enter", "Digit1"]) await pressKey(fight, Alice, key);
    expect(await sums(fight, "Parry")).toEqual([expect.stringContaining("Modifier −3")]);
  }
});
