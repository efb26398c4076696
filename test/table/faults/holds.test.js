/** In every ruleset, a hold ends when something done by hand fells its holder or parts the two. */
import { describe, expect, test } from "vitest";
import { ANN, expectState, ORC, square, told } from "../../e2e/support/manoeuvres.js";
import { inHand, pairOf } from "../../e2e/support/rulesets.js";
import { shareAmongRulesets } from "./support.js";

const SURE = { orders: { defence: "none" } };
const WHIP = inHand("dicePoolWeapon", "Whip", { kind: "whip", skill: "whips" });

/** The thug takes hold of Ann. `out` is what the GM types on its sheet to put it out of the fight. */
const HOLDS = {
  "daemon-hunter": {
    fighters: { Ann: ANN, Thug: ORC },
    act: { do: "strangle", options: { stealth: true, rope: true } },
    dice: [19, 2],
    effects: ["held"],
    out: { "system.hp.value": 0 },
    fall: "prone",
  },
  "dice-pool": {
    fighters: pairOf("dicePool", { orders: { defence: "counter" } }, { items: [WHIP] }),
    act: { do: "snare" },
    dice: [5, 2, 2, 2, 2, 2, 2, 2, 3],
    effects: ["snared"],
    out: { "system.stun.value": 10 },
    fall: "prone",
  },
  diceless: {
    fighters: pairOf("diceless", {}, { system: { strength: 45 } }),
    act: { do: "immobilise" },
    dice: [],
    effects: ["immobilised"],
    out: { "system.health.value": 0 },
    fall: "unbalanced",
  },
  percentile: {
    fighters: pairOf("percentile", { ...SURE, system: { strength: 0, agility: 0 } }),
    act: { do: "hold" },
    dice: [1],
    effects: ["held", "paralysed"],
    fall: "prone",
  },
  "roll-under": {
    fighters: pairOf("rollUnder", SURE),
    act: { do: "choke" },
    dice: [4],
    effects: ["choked"],
    out: { "system.life.value": 0 },
    fall: "unconscious",
  },
};

const stage = shareAmongRulesets();

async function held(ruleset) {
  const { fighters, act, dice, effects } = HOLDS[ruleset];
  const fight = await stage(ruleset, fighters);
  const { gm, table } = fight;
  await table.dice(dice);
  const card = await fight.act(gm, { by: "Thug", at: "Ann", ...act });
  await expectState(fight, { Ann: { effects } });
  const change = async (name, edit, value) => {
    const token = `foundry.utils.fromUuidSync(${JSON.stringify(fight.ids[name])})`;
    await gm.evaluate(`async () => void (await (${edit})(${token}, ${JSON.stringify(value)}))`);
    await table.settle();
  };
  const annsEffects = () => gm.evaluate(() => game.actors.getName("Ann").effects.size);
  return { fight, card, change, annsEffects };
}

const move = (token, [x, y]) => token.update({ x, y });
const toggle = (token, id) => token.actor.toggleStatusEffect(id);

describe.each(Object.keys(HOLDS))("%s", (ruleset) => {
  const { effects, out, fall } = HOLDS[ruleset];

  test("a hold lasts while the holder stays near, and ends on a card when it is dragged away", async () => {
    const { fight, card, change } = await held(ruleset);
    await change("Thug", move, square(3, 5));
    await expectState(fight, { Ann: { effects } });
    await fight.table.dragToken(fight.gm, "Thug", { x: 570, y: 270 });
    await expectState(fight, { Ann: { effects: [] } });
    expect(await told(fight, "outcome")).toEqual([expect.stringContaining("Ann")]);

    await fight.press(fight.gm, "undo");
    await expectState(fight, { Ann: { effects } });
    await fight.press(fight.gm, "undo", card);
    await expectState(fight, { Ann: { effects: [] } });
  });

  test.each([
    ["the victim is lifted", "Ann", (token) => token.update({ elevation: 6 })],
    ["the holder's token is deleted", "Thug", (token) => token.delete()],
    ["the victim's token is deleted", "Ann", (token) => token.delete()],
    ["the holder is given its fall", "Thug", toggle, fall],
    out
      ? ["the holder is put down on its sheet", "Thug", (token, typed) => token.actor.update(typed), out]
      : ["the holder is marked dead", "Thug", toggle, "dead"],
  ])("it ends when %s", async (_when, name, edit, value = null) => {
    const { change, annsEffects } = await held(ruleset);
    await change(name, edit, value);
    expect(await annsEffects()).toBe(0);
  });
});

test("percentile: a hold taken off by hand takes the paralysis with it", async () => {
  const { change, annsEffects } = await held("percentile");
  await change("Ann", toggle, "held");
  expect(await annsEffects()).toBe(0);
});

test("a push parts the two on its own card, and another's fight nearby leaves a hold alone", async () => {
  const thug = { ...ORC, naturalAc: 90, orders: { defence: "parry" } };
  const fight = await stage("daemon-hunter", {
    Ann: ANN,
    Thug: thug,
    Bob: { ...ANN, at: [3, 3] },
    Imp: { ...thug, at: [3, 2] },
  });
  const { gm, table } = fight;
  await table.dice([19, 2, 1]);
  await fight.act(gm, { by: "Thug", at: "Ann", ...HOLDS["daemon-hunter"].act });
  await fight.act(gm, { by: "Imp", at: "Bob", do: "strike" });
  await expectState(fight, { Ann: { effects: ["held"] } });

  // The blow leads a parry by 12, does not pierce, and the holder keeps its grip.
  await table.dice([17, 5, 2, 100]);
  const push = await fight.act(gm, { by: "Bob", at: "Thug", do: "strike" });
  await expectState(fight, { Thug: { at: square(5, 5) }, Ann: { effects: [] } });
  expect(fight.cards().at(-1)._id).toBe(push);
  await fight.press(gm, "undo");
  await expectState(fight, { Thug: { at: square(4, 4) }, Ann: { effects: ["held"] } });
});
