// Copy the round.
import { describe, expect, onTestFinished, test } from "vitest";
import { RULESET_IDS } from "../../src/rules/case-formats.ts";
import { worldOf } from "../e2e/support/demo.js";
import { SIX, SIX_UNDEFENDED } from "../e2e/support/faults.js";
import { openFight } from "../e2e/support/fight.js";
import { ANN, ORC, play, shareTable } from "../e2e/support/manoeuvres.js";
import { playOn } from "../e2e/support/play-on.js";
import { plan } from "../e2e/support/post.js";
import { lastCopied, pairOf } from "../e2e/support/rulesets.js";
import { openTable } from "../e2e/support/table.js";

const copyRound = (page, options) => page.evaluate((given) => game.system.api.copyRound(game.combat, given), options);
const tableIn = (post) =>
  [...post.matchAll(/\[tr\]\[td\](.*?)\[\/td\]\[\/tr\]/g)].slice(1).map(([, row]) => row.split("[/td][td]"));
const storyIn = (post) => post.split("\n").slice(0, -1);

async function pressInTracker({ table }, page, control) {
  await table.openTab(page, "combat");
  await page.locator(`[data-dh-control=${control}]`).click();
  await table.settle();
  return lastCopied(page);
}

describe("a round's post", () => {
  const stage = shareTable();
  const orcStrikes = (fight) => play(fight, { by: "Orc", at: "Ann", dice: SIX_UNDEFENDED, answers: ["none"] });
  const annStrikes = (fight) => play(fight, { at: "Orc", dice: SIX, answers: ["parry"] });

  test("has a line for each blow that stands, and is the same for the GM as for a player", async () => {
    const fight = await stage({ Ann: ANN, Orc: ORC });
    await orcStrikes(fight);
    await fight.press(fight.gm, "undo");
    await annStrikes(fight);
    const post = await pressInTracker(fight, fight.pages.Alice, "copyRound");
    expect(storyIn(post)).toEqual([
      "[b]Round 1[/b]",
      "Ann strikes Orc with sword (Attack 12→16 / Parry 7, Pierce 10→20, Damage 6): Ann hits Orc for 6 damage.",
    ]);
    expect(tableIn(post)).toEqual([
      ["Ann", "30/30", ""],
      ["Orc", "?", ""],
    ]);
    expect(await copyRound(fight.gm)).toBe(post);
  });

  test("is of the last round played, and any other shows the fighters as it left them", async () => {
    const fight = await stage({ Ann: ANN, Orc: ORC });
    const { gm, table } = fight;
    await orcStrikes(fight);
    const first = await copyRound(gm);
    expect(tableIn(first)[0]).toEqual(["Ann", "24/30", ""]);
    await fight.tracker(gm, "nextRound");
    expect(await copyRound(gm)).toBe(first);

    await table.dice([]);
    await gm.evaluate(async (ann) => void (await game.system.api.harm(ann, { amount: 100 })), fight.ids.Ann);
    await table.settle();
    const second = await copyRound(gm);
    expect(second).toMatch(/^\[b\]Round 2\[\/b\]\n[^]*\[b\]Fell this round: Ann\.\[\/b\]/);
    expect(second).not.toContain("strikes");
    expect(tableIn(second)[0]).toEqual(["Ann", "0/30", expect.stringMatching(/Down|Dead/)]);
    expect(await pressInTracker(fight, gm, "copyPreviousRound")).toBe(first);
    await fight.press(gm, "round", fight.cards()[0]._id);
    expect(await lastCopied(gm)).toBe(first);
    expect(await copyRound(gm, { round: 3 })).toBe("");
    await expect(copyRound(gm, { round: "last" })).rejects.toThrow(/whole number/);

    await fight.tracker(gm, "nextRound");
    await gm.evaluate(async () => void (await game.combat.delete()));
    await table.settle();
    const last = await pressInTracker(fight, fight.pages.Alice, "copyRound");
    expect(last).toMatch(/^\[b\]Round 2\[\/b\]\n[^]*End of the combat/);
    expect(tableIn(last)).toEqual(tableIn(second));
  });

  test("keeps the hidden, whispers and a waiting die to itself, and shows a changed die as it now is", async () => {
    const fight = await stage({ Ann: ANN, Orc: ORC, Lurker: { ...ORC, at: [2, 4], token: { hidden: true } } });
    const { gm, table } = fight;
    await annStrikes(fight);
    await gm.evaluate(() => game.system.api.amend(game.messages.contents.at(-1), { die: "damage", faces: 3 }));
    await orcStrikes(fight);
    await gm.evaluate(async () => void (await game.messages.contents.at(-1).update({ whisper: [game.user.id] })));
    await table.dice([19]);
    await fight.act(gm, { by: "Lurker", do: "strike", at: "Ann" });
    const post = await copyRound(gm);
    expect(storyIn(post).slice(1)).toEqual([
      expect.stringMatching(/Damage 3 · Changed by the GM\): Ann \w+ Orc for 3 damage\.$/),
      expect.stringMatching(/^Someone strikes Ann\D*$/),
      "[i]Waiting for an answer.[/i]",
    ]);
    expect(tableIn(post).map(([name]) => name)).toEqual(["Ann", "Orc"]);
  });

  test("tells the walk of an enemy under Play on", async () => {
    const far = { ...ORC, at: [13, 9], orders: { defence: "best" } };
    const fight = await stage({ Orc: far, Ann: { ...ANN, at: [0, 0] } });
    await fight.table.seedDice(1);
    await fight.gm.evaluate(async () => void (await game.system.api.playOn(game.combat)));
    expect(storyIn(await copyRound(fight.gm))[1]).toMatch(/^Orc moves .* towards Ann/);
  });

  test("is of the round with the players' turns, when Play on has run into the next", async () => {
    const orders = { defence: "none", counters: "decline" };
    const fight = await stage({ Orc: { ...ORC, orders }, Ann: { ...ANN, orders } });
    await fight.table.dice([...SIX_UNDEFENDED, 1, 1]);
    await plan(fight, fight.pages.Alice, { by: "Ann", do: "strike", at: "Orc" }, { text: "For Mauran!" });
    expect(await playOn(fight)).toMatchObject({ reason: "turn", fighter: "Ann" });
    const post = await copyRound(fight.gm);
    expect(post).toMatch(/^\[b\]Round 1\[[^]*For Mauran!/);
    // The orc aimed at the head, and left no wound.
    expect(storyIn(post)[1]).toMatch(/aiming at the head.*for 6 damage\.$/);
    expect(await copyRound(fight.gm, { round: 2 })).toMatch(/^\[b\]Round 2\[.*\nOrc strikes Ann/);

    await fight.table.dice([1]);
    await fight.act(fight.pages.Alice, { by: "Ann", do: "strike", at: "Orc" });
    expect(await copyRound(fight.gm)).toMatch(/^\[b\]Round 2\[/);
  });

  test("has a player's prose, and makes no markup of what was typed", async () => {
    const orc = "[url=x]<b>Orc[/td]";
    const fight = await stage({ Ann: ANN, [orc]: { ...ORC, orders: { defence: "none" } } });
    const text = "[/quote][img]x[/img]\n<i>Die!</i>";
    await fight.table.seedDice(1);
    await fight.pages.Alice.evaluate(
      ({ by, at, text }) => game.system.api.plan({ by, do: "strike", at }, { text }).then(Boolean),
      { by: fight.ids.Ann, at: fight.ids[orc], text },
    );
    await fight.gm.evaluate(async () => void (await game.system.api.playOn(game.combat)));
    const post = await copyRound(fight.gm);
    expect(post.replaceAll("\u200b", "")).toContain(`[quote][b]Ann[/b]\n${text}[/quote]\nAnn strikes ${orc}`);
    expect(post).not.toMatch(/\[url|\[img|<\w/);
    expect(post.match(/\[\/quote\]/g)).toHaveLength(1);
    expect(tableIn(post).map((cells) => cells.length)).toEqual([3, 3]);
  });
});

/** Makes the demo's fighters 4 and 10, with long names, and has each try three blows. @returns how many were struck. */
async function playCrowdedRound(action) {
  const { combat, system } = game;
  const models = (isEnemy) => combat.turns.filter(({ actor }) => actor.system.isEnemy === isEnemy);
  const [party, enemies] = [models(false), models(true)];
  const { size } = canvas.scene.grid;
  const drafts = Array.from({ length: 14 }, (_, index) => {
    const model = (index < 4 ? party : enemies)[index % 2];
    const name = index < 4 ? `Ysolde de Brécourt ${"ABCD"[index]}` : `Cultiste fanatique ${index - 3}`;
    const [x, y] = [index < 4 ? 4 + index : 4 + (index % 4), index < 4 ? 4 : 3 + 2 * (index % 2)];
    const delta = { system: { orders: { defence: "best", counters: "decline" } } };
    return {
      ...model.token.toObject(),
      _id: `fighter${String(index).padStart(9, "0")}`,
      actorLink: false,
      name,
      x: x * size,
      y: y * size,
      delta,
    };
  });
  const former = combat.turns.map(({ tokenId }) => tokenId);
  const tokens = await canvas.scene.createEmbeddedDocuments("Token", drafts, { keepId: true });
  const joining = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId, initiative: 1 }));
  await combat.createEmbeddedDocuments("Combatant", joining);
  await canvas.scene.deleteEmbeddedDocuments("Token", former);
  await game.settings.set("daemon-hunter", "confirmDeaths", false);
  for (let blow = 0; blow < 3; blow++) {
    const at = (index) => tokens[index < 4 ? 4 + index : index % 4];
    await system.api.act(tokens.map((by, index) => ({ by, do: action, at: at(index), override: true })));
  }
  const rows = game.messages.contents.flatMap(({ system }) => (system.declarer ? system.rows : []));
  return rows.filter(({ steps }) => steps.length > 0).length;
}

test("a roll's limit is given when players know it, and left out when they do not", async () => {
  const fighters = pairOf("percentile", {}, { orders: { defence: "parry" } });
  const fight = await openFight({ settings: { ruleset: "percentile" }, fighters });
  await fight.table.dice([4, 8]);
  await fight.act(fight.pages.Alice, { by: "Ann", do: "attack", at: "Thug" });
  expect(await copyRound(fight.gm)).toContain("(Attack 4 max. 50, Parry 8)");
});

const BLOWS = { "daemon-hunter": "strike", diceless: "punch" };

test.each(RULESET_IDS)("14 fighters' three blows each fit 5,000 characters in %s", async (ruleset) => {
  const table = await openTable({ world: worldOf(ruleset) });
  onTestFinished(() => table.close());
  const gm = await table.join("GM");
  await gm.evaluate(() => game.system.api.demoFight());
  await table.settle();
  await table.seedDice(1);
  const blows = await gm.evaluate(playCrowdedRound, BLOWS[ruleset] ?? "attack");
  await table.settle();
  for (const page of [gm, await table.join("Alice", { lang: "fr" })]) {
    const post = await copyRound(page);
    expect(post.length).toBeLessThanOrEqual(5000);
    expect(
      storyIn(post).filter((line) =>
        /(Ysolde.*Cultiste|Cultiste.*Ysolde|^↳).*(\(|Health|Santé|effect|effet)/.test(line),
      ).length,
    ).toBeGreaterThanOrEqual(blows);
    expect(tableIn(post)).toHaveLength(14);
  }
  expect(blows).toBeGreaterThanOrEqual(28);
});
