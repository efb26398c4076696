// Cards that outlive their release, their author or their words. The fixture was played by the release of format 1.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { GENERATIONS } from "../e2e/support/fight.js";
import { readable } from "../e2e/support/stored-cards.js";
import { FIXTURES } from "../e2e/support/stored-world.js";
import { openTable, userId } from "../e2e/support/table.js";

const { world: OLD, told: TOLD } = JSON.parse(readFileSync(join(FIXTURES, "cards-format-1.json"), "utf8"));
const SENTENCES = ".dh-row-title, .dh-row-outcome, .dh-row-notes li, .dh-steps p:first-of-type";
const oldCard = (title, status) =>
  OLD.messages.find(({ _id, system }) => TOLD[_id][0] === title && system.status === status);

/** Runs in a page. A button beside a sentence, such as a push's fall, is no part of it. */
function sentencesIn(card, selector) {
  const copy = card.cloneNode(true);
  for (const button of copy.querySelectorAll("button")) button.remove();
  return [...copy.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());
}

function shareWorld(world, generation, lang = "en") {
  const seats = {};
  beforeAll(async () => {
    seats.table = await openTable({ generation, world });
    seats.table.opensChat = true;
    await seats.table.pause(false);
    seats.gm = await seats.table.join("GM", { lang });
    await seats.gm.evaluate(() => game.combat.rollInitiative([]).then(() => null));
    await seats.table.seedDice(1);
  });
  afterAll(() => seats.table.close());
  return Object.assign(seats, {
    within: ({ _id }, selector) => seats.gm.locator(`#chat [data-message-id="${_id}"]`).locator(selector),
    stored: ({ _id }) => readable(seats.table.dump().messages.find((message) => message._id === _id)),
    async press(card, selector) {
      await seats.within(card, selector).first().click();
      await seats.table.settle();
    },
  });
}

describe.each(GENERATIONS)("cards of format 1 (%i)", (generation) => {
  const seats = shareWorld(OLD, generation);
  const { within, stored, press } = seats;

  test("keep their text and their Rolls, and gain a text for the chat log's export", async () => {
    for (const card of OLD.messages) {
      expect(await within(card, ".dh-card").evaluate(sentencesIn, SENTENCES)).toEqual(TOLD[card._id]);
      const { system, rolls, content } = stored(card);
      expect([system.format, system.rulesVersion, system.json, system.stale]).toEqual([2, 1, undefined, false]);
      expect([system.rows, rolls]).toEqual([JSON.parse(card.system.json.rows), card.rolls]);
      expect(content).toContain(TOLD[card._id][0]);
    }
  });

  test("are undone", async () => {
    const orc = () =>
      seats.gm.evaluate(() => {
        const { actor, _source } = canvas.scene.tokens.getName("Orc 3");
        return [actor.system.hp.value, _source.x, _source.y];
      });
    expect(await orc()).toEqual([14, 300, 300]);
    await press(oldCard("Ann strikes Orc 3 with sword", "done"), "[data-card=undo]");
    expect(await orc()).toEqual([20, 240, 240]);
  });

  test("are finished from where they were, in every ruleset", async () => {
    const open = OLD.messages.filter(({ system }) => system.status === "open");
    const asked = open.map((card) => `${card.system.ruleset} ${stored(card).system.waiting.id}`);
    expect(asked).toEqual([
      "daemon-hunter counter",
      "daemon-hunter defence",
      "dice-pool defence",
      "roll-under defence",
      "percentile defence",
    ]);
    for (const card of open) {
      const diceOn = ({ system }) => system.record.answers.filter(({ die }) => die);
      const before = diceOn(stored(card));
      for (let answers = 0; answers < 5 && stored(card).system.waiting; answers++) {
        await press(card, "[data-option]:not([disabled])");
      }
      expect(stored(card).system.status).toBe("done");
      expect(diceOn(stored(card)).slice(0, before.length)).toEqual(before);
    }
  });
});

describe("fault 51", () => {
  const altered = (card, id, part, from, to) => {
    const json = { ...card.system.json, [part]: card.system.json[part].replace(from, to) };
    expect(json).not.toEqual(card.system.json);
    return { ...card, _id: id.padEnd(16, "0"), system: { ...card.system, stamp: 0, json } };
  };
  const [hit, open] = [
    oldCard("Ann strikes Orc 3 with sword", "done"),
    oldCard("Orc 1 strikes Ann with sword", "open"),
  ];
  const stale = [
    altered(open, "otherDie", "record", '"die":"pierce"', '"die":"luck"'),
    altered(open, "otherRange", "record", '"faces":[6]', '"faces":[9]'),
    altered(open, "otherSum", "rows", '"total":16', '"total":17'),
    altered(open, "otherAction", "record", '"do":"strike"', '"do":"smite"'),
    altered(open, "otherQuestion", "waiting", '"id":"defence"', '"id":"luck"'),
  ];
  const lostKey = altered(hit, "lostKey", "rows", "Hunter.Outcome.hit", "Hunter.Outcome.hitHard");
  const demoted = { ...hit, _id: "demoted000000000", author: userId("Bob") };
  const forged = { ...demoted, _id: "forged0000000000", system: { format: 2, packed: { rows: { 0: "{" } } } };
  const seats = shareWorld({ ...OLD, messages: [...stale, lostKey, demoted, forged] }, 14, "fr");
  const { within, stored, press } = seats;

  test.each(stale)("an open card that no longer replays says so, and can only be cancelled: $_id", async (card) => {
    expect(await within(card, ".dh-card-notice").textContent()).toContain("ouverte sous d’autres règles");
    expect(await within(card, "[data-option]").count()).toBe(0);
    expect(await seats.gm.evaluate((id) => game.system.api.answer(id, "none"), card._id)).toBe(false);
    expect(seats.table.diceRolled).toEqual([]);
    await press(card, "[data-card=cancel]");
    expect(stored(card).system.status).toBe("cancelled");
  });

  test("a sentence whose key has gone still tells who and how much", async () => {
    expect(await within(lostKey, ".dh-row-outcome").textContent()).toBe("hit hard (Ann, Orc 3, 6)");
    expect(await within(lostKey, ".dh-card").textContent()).not.toContain("DH.");
  });

  test("a card whose author is no longer a GM is read, and not played", async () => {
    expect(await within(demoted, ".dh-row-outcome").textContent()).toContain("6");
    expect(await within(demoted, ".dh-card-notice").textContent()).toContain("n’est pas MJ");
    expect(await within(demoted, "[data-card=undo]").count()).toBe(0);
    expect(await within(forged, ".dh-card").count()).toBe(0);
  });

  test("armour is named once, and BBCode has no label without a figure", async () => {
    const sums = await within(lostKey, ".dh-card-sum").allTextContents();
    expect(sums.map((sum) => sum.replace(/\s+/g, " ").trim())).toContain("CA naturelle +10 = 10");
    const code = await seats.gm.evaluate((id) => game.system.api.asBBCode(id), lostKey._id);
    expect(code.match(/\[i\][^[]*/g).filter((sum) => !/\d|\(/.test(sum))).toEqual([]);
  });
});
