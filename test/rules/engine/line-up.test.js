import { describe, expect, it } from "vitest";
import { loadCaseFormat, RULESET_IDS } from "../../../src/rules/case-formats.ts";
import { clone } from "../../../src/rules/engine/fight.ts";
import { newEffect } from "../../../src/rules/engine/fighter.ts";
import { countsOf, kindsOf, partyOf, withCounts } from "../../../src/rules/engine/rehearsal/line-up.ts";
import { Rehearsal } from "../../../src/rules/engine/rehearsal/rehearsal.ts";
import { ladderOf, Search } from "../../../src/rules/engine/rehearsal/search.ts";
import { fightOf } from "./support/episodes.js";
import { toy, toyFight, toyFighter } from "./support/toy.js";

const hero = (id, more) => toyFighter(id, { side: "party", player: true, ...more });
const foe = (id, more) => toyFighter(id, { side: "foes", ...more });
const sceneOf = (fighters, more) => ({ fight: toyFight(...fighters), positions: {}, ...more });
const kindsIn = (scene, ruleset = toy) => kindsOf(ruleset, scene, (id) => id.replace(/\d+$/, ""));
const tried = (scene, counts, ruleset = toy) => withCounts(ruleset, scene, kindsIn(scene, ruleset), counts);

describe("a line-up", () => {
  it("groups the enemies that are alike, and leaves out characters, their allies and the fallen", () => {
    const fallen = { pools: { hp: 0 }, effects: [newEffect("down")] };
    const scene = sceneOf([
      hero("ann"),
      toyFighter("dog", { side: "party" }),
      foe("orc1", { hp: 40 }),
      foe("orc2"),
      foe("orc3", { pools: { hp: 3 } }),
      foe("orc4", fallen),
      foe("orc5", { side: "others" }),
    ]);
    expect(kindsIn(scene).map(({ members }) => members)).toEqual([["orc2", "orc3"], ["orc1"], ["orc5"]]);
  });

  it("has no party without a character, or when characters fight one another", () => {
    expect(partyOf(toy, [foe("a"), hero("b")])).toBe("party");
    expect(partyOf(toy, [foe("a"), foe("b", { side: "others" })])).toBeUndefined();
    expect(partyOf(toy, [hero("a"), hero("b", { side: "foes" })])).toBeUndefined();
  });

  it("adds fresh copies with their model's orders, and changes nothing of the scene", () => {
    const orders = { defence: "none", counters: "take", stance: "hold", target: "weakest" };
    const axe = { id: "axe", name: "Axe", type: "weapon", place: "hand", damaged: false };
    const worn = { pools: { hp: 2 }, effects: [newEffect("lame")], round: { blows: 1 }, combat: { turns: 3 } };
    const scene = sceneOf([
      hero("ann"),
      foe("orc1", { ...worn, orders, gear: [{ ...axe, place: "ground", damaged: true, spent: 2 }] }),
    ]);
    const kept = clone(scene);
    const [, model, copy] = tried(scene, [2]).fight.fighters;
    expect(model).toEqual(kept.fight.fighters[1]);
    expect(copy).toEqual({ ...foe("orc1", { orders, gear: [axe] }), id: copy.id });
    expect(scene).toEqual(kept);
  });

  it("places copies apart, near their model, and no nearer to the party", () => {
    const positions = { ann: { x: 0, y: 0 }, orc1: { x: 0, y: 6 } };
    const places = Object.values(tried(sceneOf([hero("ann"), foe("orc1")], { positions }), [12]).positions).slice(1);
    const metres = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    expect(places).toHaveLength(12);
    for (const place of places) {
      expect(metres(place, positions.ann)).toBeGreaterThanOrEqual(6);
      expect(metres(place, positions.orc1)).toBeLessThan(6);
      expect(places.filter((other) => metres(place, other) < 0.75)).toEqual([place]);
    }
  });

  it("frees whom a removed enemy held", () => {
    const scene = sceneOf([hero("ann", { effects: [newEffect("lame", { by: "orc1" })] }), foe("orc1"), foe("rat1")]);
    expect(tried(scene, [0, 1]).fight.fighters).toEqual([hero("ann"), foe("rat1")]);
  });

  it("gives copies their model's place in a round that is under way", () => {
    const order = ["orc1", "ann", "rat1"].map((id, index) => ({ id, initiative: 3 - index }));
    const scene = sceneOf([foe("orc1"), hero("ann"), foe("rat1")], { underWay: { order, turn: 1 } });
    const { underWay } = tried(scene, [3, 2]);
    expect(underWay.order.map(({ initiative }) => initiative)).toEqual([3, 3, 3, 2, 1, 1]);
    expect(underWay.order[underWay.turn].id).toBe("ann");
  });

  it.each(RULESET_IDS)("has copies that are unhurt, and can be played, in %s", async (id) => {
    const format = await loadCaseFormat(id);
    const { ruleset } = format;
    const fight = fightOf(format, 1);
    const [character, enemy] = fight.fighters;
    const unhurt = { ...enemy.pools };
    for (const { id, harm } of ruleset.profile.pools) enemy.pools[id] += harm ? 1 : -1;
    const setup = tried({ fight: { ...fight, fighters: [character, enemy] }, positions: {} }, [3], ruleset);
    expect(setup.fight.fighters.slice(1).map(({ pools }) => pools)).toEqual([enemy.pools, unhurt, unhurt]);
    expect(new Rehearsal(ruleset, setup, 1).play(0).fates).toHaveLength(4);
  });
});

describe("the ladder of a search", () => {
  it("has one of each kind before a second, and passes through the mix that it keeps", () => {
    const ladder = ladderOf({ counts: [6, 0, 2, 1] }, 18).map(String);
    expect(ladder.slice(0, 4)).toEqual(["1,0,0,0", "1,0,1,0", "1,0,1,1", "2,0,1,1"]);
    expect([ladder[8], ladder[17], ladder.length]).toEqual(["6,0,2,1", "12,0,4,2", 18]);
  });

  it("can change a single kind, from none", () => {
    expect(ladderOf({ counts: [6, 1], kind: 0 }, 3).map(String)).toEqual(["0,1", "1,1", "2,1"]);
  });
});

describe("a search", () => {
  async function search(scene, difficulty, { ruleset = toy, backwards = false } = {}) {
    const kinds = kindsIn(scene, ruleset);
    const play = async (setup, numbers, onPlayed) => {
      const rehearsal = new Rehearsal(ruleset, setup, 1);
      for (const number of backwards ? numbers.toReversed() : numbers) onPlayed([rehearsal.play(number)]);
    };
    const found = new Search(ruleset, scene, kinds, { difficulty, counts: countsOf(kinds) });
    await found.run(play);
    return Object.assign(found, { play });
  }
  const skirmish = sceneOf([
    ...["a", "b", "c", "d"].map((id) => hero(id, { hp: 16 })),
    foe("rat1", { hp: 2 }),
    foe("rat2", { hp: 2 }),
    foe("wolf1", { hp: 4 }),
  ]);

  it("finds ever more enemies for each difficulty, which many more fights confirm", async () => {
    const rats = [];
    for (const difficulty of ["easy", "fair", "hard", "deadly"]) {
      const found = await search(skirmish, difficulty);
      const { best } = found;
      await best.playUpTo(300, found.play);
      expect(found.gradeOf(best)).toBe(difficulty);
      rats.push(best.counts[0] + best.counts[1]);
    }
    expect(rats).toEqual([...new Set(rats)].sort((a, b) => a - b));
  });

  it("does not depend on the order in which its fights come back", async () => {
    const [one, other] = [await search(skirmish, "hard"), await search(skirmish, "hard", { backwards: true })];
    expect(other.best.scoreboard.findings()).toEqual(one.best.scoreboard.findings());
  });

  it.each([
    // She fells one a round, and each that is left fells her.
    ["between two numbers", hero("ann", { hp: 1, speed: 2 }), { hp: 1, speed: 1 }, [[1], [2]]],
    ["below one", hero("ann", { hp: 1, speed: 1 }), { speed: 2 }, [undefined, [1]]],
  ])("has the nearest line-ups when the difficulty falls %s", async (_, ann, orc, nearest) => {
    const found = await search(sceneOf([ann, foe("orc1", orc)]), "hard");
    expect([found.easier?.counts, found.harder?.counts]).toEqual(nearest);
    expect(found.gradeOf(found.best)).not.toBe("hard");
  });

  it("calls no stalemate hard", async () => {
    const found = await search(sceneOf([hero("ann", { dice: 0 }), foe("orc1", { dice: 0 })]), "hard");
    expect(found.gradeOf(found.best)).toBe("stalemate");
  });
});
