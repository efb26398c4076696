import { describe, expect, test } from "vitest";
import { actorOf, give } from "../e2e/support/effects.js";
import { ANN, BEN, enemy, noticesOf, onToken, SIX_UNDEFENDED, strike } from "../e2e/support/faults.js";
import { BOTH_GENERATIONS } from "../e2e/support/fight.js";
import { shareTable } from "../e2e/support/manoeuvres.js";
import * as sheets from "../e2e/support/sheets.js";

// An effect's changes are stored differently in the two generations.
describe.each(BOTH_GENERATIONS)("generation %i", (generation) => {
  const stage = shareTable({ generation });
  const sheetOf = async (fight, name) => sheets.openSheet(fight.gm, await actorOf(fight, name));

  async function fromPack(fight, name, trait) {
    const drop = async ({ actor }, wanted) => {
      const traits = await game.packs.get("daemon-hunter.daemon-hunter-traits-en").getDocuments();
      await actor.sheet._onDropItem(
        {},
        traits.find((one) => one.name === wanted),
      );
    };
    await onToken(fight, name, drop, trait);
  }

  test("a trait is made on its sheet, with keys picked by name, and counts in a blow and at the round's end", async () => {
    const fight = await stage({ Ann: ANN, Orc: enemy("none") });
    const click = (control) => sheets.click(fight.table, control);
    const pick = async (control, value) => {
      await control.selectOption(value);
      await fight.table.settle();
    };
    const sheet = await sheetOf(fight, "Orc");
    await click(sheet.getByLabel("Create: Trait"));
    const trait = fight.gm.locator(".dh-item-sheet");
    await click(trait.getByLabel("Create an effect"));
    await click(trait.locator("[data-action=addLine]"));
    for (const [line, key] of ["reduction", "regeneration"].entries()) {
      await pick(trait.locator("[data-part=key]").nth(line), `system.modifiers.${key}`);
      await sheets.type(fight.table, trait.locator("[data-part=value]").nth(line), `+${line + 2}`);
    }
    await sheets.type(fight.table, trait.locator("[data-part=value]").first(), "lots");
    expect((await noticesOf(fight, fight.gm)).at(-1)).toBe("Value: “lots” is not a number.");
    expect(await sheet.locator(".dh-trait small").textContent()).toBe(
      "Damage reduction +2 · Regeneration each round +3",
    );

    await strike(fight, fight.gm, "Ann", "Orc", SIX_UNDEFENDED);
    expect((await fight.state("Orc")).hp).toBe(16);
    await fight.tracker(fight.gm, "nextRound");
    expect((await fight.state("Orc")).hp).toBe(19);
    await click(trait.locator("[data-action=removeLine]").first());
    expect(await onToken(fight, "Orc", ({ actor }) => actor.system.toSheet().modifiers)).toEqual({ regeneration: 3 });
  });

  test("a breath from the compendium is used from the sheet on two targets, and undone", async () => {
    const fight = await stage({ Orc: enemy("none"), Ann: ANN, Ben: BEN });
    await fromPack(fight, "Orc", "Fiery breath");
    await fromPack(fight, "Ben", "Thick hide");
    await fight.table.targetToken(fight.gm, "Ann");
    await fight.table.targetToken(fight.gm, "Ben", { shift: true });
    const sheet = await sheetOf(fight, "Orc");
    await sheets.click(fight.table, sheet.getByLabel("Use: Fiery breath"));
    await fight.table.dice({ d6: [4, 4, 4], d20: [3, 18] });
    await fight.confirm(fight.gm);
    const seen = async () => [
      (await fight.state("Ann")).hp,
      (await fight.state("Ben")).hp,
      await sheet.locator(".dh-trait .dh-tag").textContent(),
    ];
    expect(await seen()).toEqual([20, 27, "1 / 2"]);
    expect(await fight.card(fight.pages.Alice).textContent()).toContain("Orc uses Fiery breath");
    await fight.press(fight.gm, "undo");
    expect(await seen()).toEqual([30, 30, "2 / 2"]);
  });

  test("a trait's text is posted under its token's name, without its secrets", async () => {
    const fight = await stage({ Orc: enemy("none", { token: { name: "Shape" } }) }, { combat: false });
    const description = '<p>It howls.</p><section class="secret" id="secret-a"><p>It fears salt.</p></section>';
    await give(fight, "Orc", "Item", { type: "trait", name: "<b>Howl</b>", system: { description } });
    await sheets.click(fight.table, (await sheetOf(fight, "Orc")).locator(".dh-trait [data-action=post]"));
    expect(fight.table.dump().messages).toMatchObject([
      { speaker: { alias: "Shape" }, content: "<h4>&lt;b&gt;Howl&lt;/b&gt;</h4><p>It howls.</p>" },
    ]);
  });
});
