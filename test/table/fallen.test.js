import { describe, expect, test } from "vitest";
import { ANN, enemy, noticesOf, onToken, setHp, SIX_UNDEFENDED, strike, trackerOf } from "../e2e/support/faults.js";
import { BOTH_GENERATIONS, GENERATIONS, openFight } from "../e2e/support/fight.js";
import { readable } from "../e2e/support/stored-cards.js";

const KEPT_ORDER = { "daemon-hunter-rerollInitiative": false };
const THREE = { Ann: ANN, Orc: enemy("none", { hp: 6 }), Imp: enemy("none") };

const rowsOf = (card) => readable(card).system.rows;

function combatantOf(page, wanted) {
  return page.evaluate((name) => {
    const { isDefeated, initiative, actor } = game.combat.turns.find((one) => one.name === name);
    const overlays = actor.effects.filter((effect) => effect.getFlag("core", "overlay"));
    return { isDefeated, initiative, overlay: overlays.flatMap(({ statuses }) => [...statuses]) };
  }, wanted);
}

describe.each(GENERATIONS)("on generation %i", (generation) => {
  test("the fallen are defeated and skipped, roll no initiative, and are back when healed", async () => {
    const fight = await openFight({ generation, fighters: THREE });
    const { table, gm, pages } = fight;
    await strike(fight, pages.Alice, "Ann", "Orc", SIX_UNDEFENDED);
    expect(await combatantOf(pages.Alice, "Orc")).toMatchObject({ isDefeated: true, overlay: ["down"] });

    await fight.tracker(pages.Alice, "nextTurn");
    expect(await trackerOf(gm)).toMatchObject({ round: 1, turn: "Imp" });
    await table.dice([3, 15]);
    await fight.tracker(gm, "nextTurn");
    expect(table.diceLeft).toEqual([]);
    expect(await trackerOf(pages.Alice)).toEqual({ round: 2, turn: "Imp", order: ["Imp", "Ann", "Orc"] });
    expect(await combatantOf(gm, "Orc")).toMatchObject({ initiative: null });

    await setHp(fight, "Orc", 3);
    expect(await combatantOf(pages.Alice, "Orc")).toMatchObject({ isDefeated: false, overlay: [] });
    for (const step of ["nextTurn", "nextTurn"]) await fight.tracker(gm, step);
    expect(await trackerOf(gm)).toMatchObject({ round: 2, turn: "Orc" });
    await table.dice([1, 2, 20]);
    await fight.tracker(gm, "nextTurn");
    expect(await trackerOf(gm)).toMatchObject({ round: 3, turn: "Orc" });
  });
});

test("a death takes the overlay over, and Undo gives the fighter its turn back", async () => {
  const fight = await openFight({ players: [], fighters: THREE });
  const { gm } = fight;
  const felling = await strike(fight, gm, "Ann", "Orc", SIX_UNDEFENDED);
  const killing = await strike(fight, gm, "Imp", "Orc", SIX_UNDEFENDED);
  expect(await combatantOf(gm, "Orc")).toMatchObject({ isDefeated: true, overlay: ["dead"] });
  await fight.press(gm, "undo", killing);
  expect(await combatantOf(gm, "Orc")).toMatchObject({ isDefeated: true, overlay: ["down"] });
  await fight.press(gm, "undo", felling);
  await fight.tracker(gm, "nextTurn");
  expect(await trackerOf(gm)).toMatchObject({ turn: "Orc" });
});

test("where the order is kept, a round opens on the first who stands", async () => {
  const fight = await openFight({ players: [], settings: KEPT_ORDER, fighters: THREE });
  await setHp(fight, "Ann", 0);
  await fight.tracker(fight.gm, "nextRound");
  expect(await trackerOf(fight.gm)).toEqual({ round: 2, turn: "Orc", order: ["Ann", "Orc", "Imp"] });
});

test.each([
  ["diceless", "diceless"],
  ["dice-pool", "dicePool"],
  ["roll-under", "rollUnder"],
  ["percentile", "percentile"],
])("in %s, the dead have no turn and no initiative", async (ruleset, prefix) => {
  const fighters = { Ann: { type: `${prefix}Character`, owner: "Alice" }, Thug: { type: `${prefix}Enemy`, copies: 2 } };
  const fight = await openFight({ players: [], settings: { ruleset }, fighters });
  await onToken(fight, "Thug 1", async ({ actor }) => void (await actor.toggleStatusEffect("dead")));
  await fight.tracker(fight.gm, "nextTurn");
  expect(await trackerOf(fight.gm)).toMatchObject({ turn: "Thug 2" });
  await fight.table.seedDice(1);
  await fight.tracker(fight.gm, "nextRound");
  expect(await combatantOf(fight.gm, "Thug 1")).toEqual({ isDefeated: true, initiative: null, overlay: ["dead"] });
});

test("a group attack stops when its target falls, and the others keep their blows", async () => {
  const orcs = enemy("none", { copies: 3, at: [2, 4] });
  const ann = { ...ANN, hp: 6, at: [3, 3], orders: { defence: "none" } };
  const fight = await openFight({ players: [], fighters: { Orc: orcs, Ann: ann } });
  const { table, gm, ids } = fight;
  await table.dice(SIX_UNDEFENDED);
  const group = [[ids["Orc 1"], ids["Orc 2"], ids["Orc 3"]], ids.Ann];
  await gm.evaluate((args) => game.system.api.groupAttack(...args), group);
  await table.settle();

  expect(await fight.state("Ann")).toMatchObject({ hp: 0, effects: ["down"] });
  expect((await fight.state("Orc 2")).round).toEqual({});
  expect(rowsOf(fight.cards().at(-1))).toHaveLength(1);
  expect(await fight.card(gm).textContent()).toContain("The other attackers hold back.");
});

test("a player cannot act while the game is paused, but can answer; the GM can do both", async () => {
  const fight = await openFight({ fighters: THREE });
  const { table, gm, pages } = fight;
  await table.pause(true);
  expect(await strike(fight, pages.Alice, "Ann", "Orc")).toBeNull();
  expect((await noticesOf(fight, pages.Alice)).at(-1)).toMatch(/^The game is paused/);

  const card = await strike(fight, gm, "Orc", "Ann", [5, 19, 1, 1]);
  await fight.answer(pages.Alice, "parry", card);
  expect((await fight.state("Ann")).round).toMatchObject({ parries: 1 });
});

test("an action out of turn is played and marked; one in turn, or outside a combat, is not", async () => {
  const fight = await openFight({ players: [], fighters: THREE });
  const marksOf = async (by, at) => {
    await strike(fight, fight.gm, by, at, [1]);
    return rowsOf(fight.cards().at(-1))[0].marks;
  };
  expect(await marksOf("Ann", "Orc")).toBeUndefined();
  expect(await marksOf("Imp", "Orc")).toEqual([{ key: "Mark.outOfTurn" }]);
  await fight.gm.evaluate(async () => void (await game.combat.delete()));
  await fight.table.settle();
  expect(await marksOf("Imp", "Orc")).toBeUndefined();
});

test("ending a combat posts one summary", async () => {
  const fighters = { ...THREE, Imp: enemy("none", { wounds: ["gutted"] }), Rat: enemy("none") };
  const fight = await openFight({ fighters });
  await strike(fight, fight.gm, "Ann", "Orc", SIX_UNDEFENDED);
  await setHp(fight, "Ann", 29);
  const before = fight.cards().length;
  await fight.gm.evaluate(async () => void (await game.combat.delete()));
  await fight.table.settle();

  expect(fight.cards()).toHaveLength(before + 1);
  const text = await fight.card(fight.pages.Alice).textContent();
  for (const line of ["Out of the fight: Orc.", "Wounded: Ann, Imp (Gutted).", "Still bleeding: Imp."])
    expect(text).toContain(line);
  expect(text).not.toContain("Rat");
});

test("a character added from the token HUD, with no actor id, is in the combat", async () => {
  const fight = await openFight({ players: [], fighters: THREE });
  await fight.gm.evaluate(async () => void (await game.combat.combatant.update({ actorId: null })));
  await strike(fight, fight.gm, "Ann", "Orc", [1]);
  expect((await fight.state("Ann")).round).toMatchObject({ blows: 1 });
});

describe.each(BOTH_GENERATIONS)("tied initiatives on generation %i", (generation) => {
  const tied = (spd) => enemy("none", { initiative: 10, bonuses: { spd } });
  const fighters = { Ann: { ...ANN, initiative: 10 }, Slow: tied(1), Even: tied(2), Quick: tied(3) };
  const order = ["Quick", "Ann", "Even", "Slow"];

  test("keep their order on a client that reloads, and when a Speed changes", async () => {
    const fight = await openFight({ generation, fighters });
    await onToken(fight, "Slow", async ({ actor }) => void (await actor.update({ "system.scores.spd": 30 })));
    await fight.table.reload(fight.gm);
    for (const page of Object.values(fight.pages)) expect(await trackerOf(page)).toMatchObject({ order });
  });

  test("keep their order in a combat stored without its tie-breaks", async () => {
    const fight = await openFight({ generation, players: [], fighters });
    const world = fight.table.dump();
    for (const combatant of world.combats[0].combatants) combatant.flags = {};
    await fight.table.load(world);
    expect(await trackerOf(fight.gm)).toMatchObject({ order });
  });
});

test("a body that is deleted as a fighter steps onto it is no failure of the table", async () => {
  const fight = await openFight({ players: [], fighters: THREE });
  await setHp(fight, "Orc", 0);
  const [x, y] = (await fight.state("Orc")).at;
  await onToken(fight, "Orc", (body) => {
    body._preUpdate = async () => void (await body.delete());
  });
  await onToken(fight, "Ann", async (token, to) => void (await token.update(to)), { x, y });
  expect(fight.table.writes.at(-1).error).toMatch(/does not exist/);
  // Foundry shows the server's refusal itself. The system adds nothing to it.
  expect(await noticesOf(fight, fight.gm)).toEqual([expect.stringMatching(/^Token "\w+" does not exist!$/)]);
});
