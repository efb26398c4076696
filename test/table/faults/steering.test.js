import { expect, test } from "vitest";
import { ANN, enemy, noticesOf, onToken, SIX_UNDEFENDED, strike } from "../../e2e/support/faults.js";
import { shareTable } from "../../e2e/support/manoeuvres.js";
import { readable } from "../../e2e/support/stored-cards.js";

const stage = shareTable();
const FIGHTERS = { Ann: { ...ANN, orders: { defence: "none" } }, Orc: enemy("none") };
const PUBLIC = { whisper: [], blind: false };

/** Sends an intent as the system's own code would not. @returns the reason given. */
function send(page, intent) {
  return page.evaluate(async (sent) => {
    const id = foundry.utils.randomID();
    const reply = new Promise((resolve) =>
      game.socket.on("system.daemon-hunter", (signal) => signal.id === id && resolve(signal.reply)),
    );
    game.socket.emit("system.daemon-hunter", { type: "intent", id, attempt: 0, intent: sent });
    const { done, notice } = await reply;
    return done ? "done" : [notice.key.split(".").at(-1), notice.data?.part ?? notice.data?.option].join(" ").trim();
  }, intent);
}

test("fault 33: a player's stamp and tallies are refused with a reason, or else put back", async () => {
  const fight = await stage(FIGHTERS);
  const { Alice } = fight.pages;
  const kept = () => onToken(fight, "Ann", ({ actor }) => [actor.system.applied, actor.toObject().system.tally]);
  const write = async ({ actor }, options) =>
    void (await actor.update({ "system.applied": 1e16, "system.tally.round": '{"blows":-9}' }, options));
  await strike(fight, Alice, "Ann", "Orc", SIX_UNDEFENDED);
  const before = await kept();
  for (const options of [{}, { noHook: true }]) {
    await onToken(fight, "Ann", write, options, Alice);
    expect(await kept()).toEqual(before);
  }
  // An actor of a newer format could not be struck.
  await onToken(fight, "Ann", async ({ actor }) => void (await actor.update({ "system.format": 99 })), null, Alice);
  expect(await strike(fight, fight.gm, "Orc", "Ann", SIX_UNDEFENDED)).not.toBeNull();
  expect((await noticesOf(fight, Alice)).at(-1)).toContain("Only the GM’s client keeps the count");
});

test("fault 33: no stamp on an actor stops damage, or its Undo", async () => {
  const fight = await stage(FIGHTERS, { combat: false });
  await strike(fight, fight.gm, "Orc", "Ann", SIX_UNDEFENDED);
  const stamp = async ({ actor }, applied) => void (await actor.update({ "system.applied": applied }));
  for (const applied of [1e16, fight.cards()[0].system.stamp + 3, -1]) {
    await onToken(fight, "Ann", stamp, applied);
    const id = await strike(fight, fight.gm, "Orc", "Ann", SIX_UNDEFENDED);
    expect(await fight.state("Ann")).toMatchObject({ hp: 18 });
    await fight.press(fight.gm, "undo", id);
    expect(await fight.state("Ann")).toMatchObject({ hp: 24 });
  }
});

test("fault 33: a round bleeds whatever ids a player has taken, and whatever its effects name", async () => {
  const fight = await stage({ ...FIGHTERS, Orc: enemy("none", { wounds: ["gutted"] }) });
  const { table, pages, ids } = fight;
  const [{ _id: combat, combatants }] = table.dump().combats;
  // The round is played once beforehand, to learn all that can be foreseen of its card's id.
  const before = table.dump();
  await table.dice([3]);
  await fight.tracker(fight.gm, "nextRound");
  const card = fight.cards().at(-1)._id;
  await table.load(before);

  const declarations = [{ by: ids.Ann, do: "drop", at: [], options: {} }];
  expect(await send(pages.Alice, { kind: "declare", card, declarations, audience: PUBLIC })).toBe("cardTaken");
  const initiative = { kind: "initiative", card, combat, combatants: [combatants[0]._id] };
  expect(await send(pages.Alice, initiative)).toBe("cardTaken");

  const squat = async ({ actor }, _id) => {
    await ChatMessage.create({ _id, type: "action", content: "Mine", system: { stamp: 1e9 } }, { keepId: true });
    const by = `${actor.uuid}.Nothing.here`;
    await actor.createEmbeddedDocuments("ActiveEffect", [
      { name: "Mine", type: "condition", statuses: ["prone"], system: { by } },
    ]);
  };
  await onToken(fight, "Ann", squat, card, pages.Alice);
  await table.reload(fight.gm);
  await table.dice([3]);
  await fight.tracker(fight.gm, "nextRound");
  expect(await fight.state("Orc")).toMatchObject({ hp: 17 });
});

test("fault 33: an intent of the wrong shape or size is refused by name, and nothing is written", async () => {
  const fight = await stage(FIGHTERS, { combat: false });
  const { table, pages, ids } = fight;
  const taken = await strike(fight, pages.Alice, "Ann", "Orc", SIX_UNDEFENDED);
  const blow = { by: ids.Ann, do: "strike", at: [ids.Orc], options: {} };
  const declare = (change, more) => ({
    kind: "declare",
    card: "FreshCard0000000",
    declarations: [{ ...blow, ...change }],
    audience: PUBLIC,
    ...more,
  });
  const refusals = [
    [null, "malformed kind"],
    [{ kind: "constructor" }, "malformed kind"],
    [declare({ options: { junk: "x".repeat(3e6) } }), "malformed declarations.0.options.junk"],
    [declare({ options: { junk: 1 } }), "unknownOption junk"],
    [declare({ options: { aim: {} } }), "malformed declarations.0.options.aim"],
    [declare({ junk: 1 }), "malformed declarations.0.junk"],
    [declare({ by: `${ids.Ann}.Nothing.here` }), "malformed declarations.0.by"],
    [declare({ at: Array(31).fill(ids.Orc) }), "tooManyTargets declarations.0.at"],
    [declare({}, { declarations: [] }), "malformed declarations"],
    [declare({}, { declarations: Array(1000).fill(blow) }), "malformed declarations"],
    [declare({}, { audience: { whisper: "GM", blind: false } }), "malformed audience.whisper"],
    [declare({}, { card: "short" }), "malformed card"],
    [declare({}, { card: taken }), "cardTaken"],
    [{ kind: "answer", card: taken, revision: "1", option: "none" }, "malformed revision"],
    [{ kind: "initiative", card: "FreshCard0000000", combat: taken }, "malformed combatants"],
  ];
  const writes = await table.writesDuring(async () => {
    for (const [intent, reason] of refusals) expect(await send(pages.Alice, intent)).toBe(reason);
  });
  expect(writes).toEqual([]);

  expect(await strike(fight, pages.Alice, "Ann", "Orc", null, { junk: 1 })).toBeNull();
  expect((await noticesOf(fight, pages.Alice)).at(-1)).toBe("“junk” is not an option of this ruleset’s actions.");
  await strike(fight, pages.Alice, "Ann", "Orc", SIX_UNDEFENDED, { rope: true });
  expect(readable(fight.cards().at(-1)).system.record.tasks[0].declaration.options).toEqual({});
});
