import { describe, expect, test } from "vitest";
import { ANN, enemy, noticesOf, SIX_UNDEFENDED, strike } from "../../e2e/support/faults.js";
import { shareTable } from "../../e2e/support/manoeuvres.js";
import { inHand, pairOf } from "../../e2e/support/rulesets.js";

async function undo(fight, id) {
  const done = await fight.gm.evaluate((card) => game.system.api.undo(card), id);
  await fight.table.settle();
  return done || (await noticesOf(fight, fight.gm)).at(-1);
}

async function act(fight, request, dice) {
  await fight.table.dice(dice ?? []);
  const id = await fight.act(fight.gm, { by: "Ann", ...request });
  expect(id, (await noticesOf(fight, fight.gm)).at(-1)).not.toBeNull();
  return id;
}

async function nextRound(fight, dice = []) {
  await fight.table.dice(dice);
  await fight.tracker(fight.gm, "nextRound");
  return fight.cards().at(-1)?._id;
}

const inTheWay = (title, name) =>
  `A later card, ${title}, builds on what this one did to ${name}. Undo that one first.`;

describe("fault 34, in Daemon Hunter", () => {
  const stage = shareTable({ players: [] });
  const BRUTE = { ...ANN, skills: { lightWeapons: 1, bruteForce: 4 } };
  const ASSASSIN = {
    ...ANN,
    orders: { defence: "dodge" },
    weapons: [{ id: "knife", form: "knife", size: 1, damage: "1d4" }],
  };
  const gut = (fight) => strike(fight, fight.gm, "Ann", "Orc", [18, 15, 6, 1], { aim: "belly" });

  test("each round of bleeding is named in turn, and then the blow goes with nothing left of it", async () => {
    const fight = await stage({ Ann: BRUTE, Orc: enemy("none", { hp: 30 }) });
    const blow = await gut(fight);
    const rounds = [await nextRound(fight, [3]), await nextRound(fight, [2])];
    for (const round of [2, 1]) {
      expect(await undo(fight, blow)).toBe(inTheWay(`“Orc is bleeding” (round ${round})`, "Orc"));
      expect(await undo(fight, rounds[round - 1])).toBe(true);
    }
    expect(await undo(fight, blow)).toBe(true);
    expect(await fight.state("Orc")).toMatchObject({ hp: 30, effects: [] });

    const lines = (await fight.gm.evaluate((id) => game.system.api.asBBCode(id), blow)).split("\n");
    expect(lines[0]).toBe("[quote][b]Undone[/b]");
    const told = lines.slice(1).filter((line) => !/^\[(spoiler|\/list)\]/.test(line));
    expect(told.length).toBeGreaterThan(4);
    expect(told.filter((line) => !/^(\[\*\])?\[s\].*\[\/s\]$/.test(line))).toEqual([]);
  });

  test("a blow that had no part in the bleeding, or only made a later one easier, is undone at once", async () => {
    const fight = await stage({ Ann: ANN, Orc: enemy("dodge", { hp: 30, wounds: ["gutted"] }) });
    const trip = await strike(fight, fight.gm, "Ann", "Orc", [17, 4, 10, 6]);
    expect(await fight.state("Orc")).toMatchObject({ hp: 24, effects: ["gutted", "prone"] });
    await nextRound(fight, [3]);
    await strike(fight, fight.gm, "Ann", "Orc", [8, 13, 10, 2]);
    expect(await fight.state("Orc")).toMatchObject({ hp: 20 });
    expect(await undo(fight, trip)).toBe(true);
    expect(await fight.state("Orc")).toMatchObject({ hp: 26, effects: ["gutted"] });
  });

  test("a hold stands on its opening, and its next stage goes although a round has ticked it", async () => {
    const fight = await stage({ Orc: enemy("none"), Ann: ASSASSIN });
    const dodged = await strike(fight, fight.gm, "Orc", "Ann", [5, 11]);
    const first = await act(fight, { do: "cutThroat", at: "Orc" }, [15, 5]);
    expect(await undo(fight, dodged)).toMatch(
      /^A later card, “Ann .*” \(round 1\), builds on what this one did to Ann/,
    );
    await nextRound(fight);
    const second = await act(fight, { do: "cutThroat", at: "Orc" }, [15, 5]);
    await nextRound(fight);
    expect(await undo(fight, first)).toContain("(round 2)");
    expect(await undo(fight, second)).toBe(true);
    const stage1 = (id) => foundry.utils.fromUuidSync(id).actor.effects.contents[0].system.stage;
    expect(await fight.gm.evaluate(stage1, fight.ids.Orc)).toBe(1);
  });

  test("a blow stands on the weapon that was taken for it", async () => {
    const fight = await stage({ Ann: { ...ANN, weapons: [] }, Orc: enemy("none") }, { combat: false });
    await act(fight, { by: "Orc", do: "drop" });
    const taken = await act(fight, { do: "pickUp" });
    const blow = await strike(fight, fight.gm, "Ann", "Orc", SIX_UNDEFENDED);
    expect(await undo(fight, taken)).toBe(inTheWay("“Ann strikes Orc with sword”", "Ann"));
    expect([await undo(fight, blow), await undo(fight, taken)]).toEqual([true, true]);
  });

  test("a blow from before the combat was begun again gives back none of the new round's", async () => {
    const fight = await stage({ Ann: ANN, Orc: enemy("none") });
    const before = await strike(fight, fight.gm, "Ann", "Orc", SIX_UNDEFENDED);
    await fight.tracker(fight.gm, "previousRound");
    await fight.tracker(fight.gm, "startCombat");
    await strike(fight, fight.gm, "Ann", "Orc", SIX_UNDEFENDED);
    expect(await undo(fight, before)).toBe(true);
    expect([(await fight.state("Ann")).round.blows, (await fight.state("Orc")).hp]).toEqual([1, 14]);
  });
});

describe("fault 34, in dice pool", () => {
  const stage = shareTable({ players: [], settings: { ruleset: "dice-pool" } });

  test("an undo from an earlier pass gives its pool dice back, and leaves the present pass taken", async () => {
    const fight = await stage(
      pairOf("dicePool", { initiative: 15 }, { initiative: 8, orders: { defence: "counter" } }),
    );
    const attack = async (pool) => {
      await fight.table.dice(Array(60).fill(1));
      return fight.act(fight.gm, { by: "Ann", do: "attack", at: "Thug", options: { pool } });
    };
    const first = await attack(2);
    await fight.tracker(fight.gm, "nextTurn");
    await fight.tracker(fight.gm, "nextTurn");
    await attack(1);
    expect(await undo(fight, first)).toBe(true);
    expect((await fight.state("Ann")).round).toEqual({ passTaken: 1, poolSpent: 1 });
  });
});

describe("fault 34, in percentile", () => {
  const stage = shareTable({ players: [], settings: { ruleset: "percentile" } });

  test("a coma stands on the earlier wounds that made it likely, and on no others", async () => {
    const ann = { items: [inHand("percentileWeapon", "Axe", { damage: "1d10" })] };
    for (const [risk, standsOnIt] of [
      [15, true],
      [2, false],
    ]) {
      const fight = await stage(pairOf("percentile", ann, { orders: { defence: "none" } }), { combat: false });
      const first = await act(fight, { do: "attack", at: "Thug" }, [30, 8, 99]);
      await act(fight, { do: "attack", at: "Thug" }, [30, 4, risk, 5, 1]);
      expect(await fight.state("Thug")).toMatchObject({ wounds: 3, effects: ["coma"] });
      expect(await undo(fight, first)).toEqual(standsOnIt ? expect.stringMatching(/^A later card/) : true);
    }
  });
});

describe("fault 34, in roll-under", () => {
  const stage = shareTable({ players: [], settings: { ruleset: "roll-under" } });

  test("what a choke has done stands on the choke", async () => {
    const fight = await stage(pairOf("rollUnder", { orders: { defence: "parry" } }), { combat: false });
    const choke = await act(fight, { by: "Thug", do: "choke", at: "Ann" }, [4, 15]);
    await fight.table.seedDice(1);
    await fight.act(fight.gm, { by: "Thug", do: "release", at: "Ann" });
    expect(await undo(fight, choke)).toMatch(/^A later card, “Thug/);
  });
});

describe("fault 34, in diceless", () => {
  const stage = shareTable({ players: [], settings: { ruleset: "diceless" } });

  test("keeping a hold stands on the hold", async () => {
    const fight = await stage(pairOf("diceless", { system: { strength: 45 } }));
    const hold = await act(fight, { do: "immobilise", at: "Thug" });
    await nextRound(fight);
    const kept = await act(fight, { do: "keepHold", at: "Thug" });
    expect(await undo(fight, hold)).toMatch(/^A later card, .*\(round 2\)/);
    expect([await undo(fight, kept), await undo(fight, hold)]).toEqual([true, true]);
    expect(await fight.state("Thug")).toMatchObject({ effects: [] });
  });
});
