import { beforeEach, describe, expect, it } from "vitest";
import { changesBetween } from "../../../src/rules/engine/changes.ts";
import { clone } from "../../../src/rules/engine/fight.ts";
import { addCount, addListed, effectOf, handOver, has, putEffect } from "../../../src/rules/engine/fighter.ts";
import { buildsOn, reverse } from "../../../src/rules/engine/undo.ts";
import { toy, toyFight, toyFighter } from "./support/toy.js";

const sword = (name) => ({ id: "sword", name, type: "weapon", place: "hand", damaged: false });
let fight, a, b;

beforeEach(() => {
  fight = toyFight(toyFighter("a", { gear: [sword("Ash")] }), toyFighter("b", { gear: [sword("Briar")] }));
  [a, b] = fight.fighters;
});

function changesOf(action) {
  const before = clone(fight);
  action();
  fight.fighters.forEach(toy.settle);
  return changesBetween(before, fight);
}

describe("undo", () => {
  it("gives back one blow's loss and keeps a later one's", () => {
    const first = changesOf(() => (b.pools.hp -= 3));
    changesOf(() => (b.pools.hp -= 7));
    expect(has(b, "down")).toBe(true);
    reverse(toy, fight, first);
    expect([b.pools.hp, has(b, "down")]).toEqual([3, false]);
  });

  it("does not heal past the maximum", () => {
    const blow = changesOf(() => (b.pools.hp -= 6));
    b.pools.hp = 9;
    reverse(toy, fight, blow);
    expect(b.pools.hp).toBe(10);
  });

  it("hands back its own share of the tallies", () => {
    const spend = (opponent) => () => [addCount(a.round, "blows"), addListed(a.round, "struck", opponent)];
    const first = changesOf(spend("b"));
    changesOf(spend("c"));
    reverse(toy, fight, first);
    expect(a.round).toEqual({ blows: 1, struck: ["c"] });
  });

  it("gives no extra blow once the round has turned", () => {
    const blow = changesOf(() => addCount(a.round, "blows"));
    a.round = {};
    reverse(toy, fight, blow);
    expect(a.round).toEqual({});
  });

  it("restores an effect only if nothing has changed it since", () => {
    putEffect(b, "lame", { turns: 3 });
    const first = changesOf(() => putEffect(b, "lame", { turns: 2 }));
    const second = changesOf(() => putEffect(b, "lame", { turns: 1 }));
    reverse(toy, fight, first);
    expect(effectOf(b, "lame").turns).toBe(1);
    reverse(toy, fight, second);
    expect(effectOf(b, "lame").turns).toBe(2);
    expect(buildsOn(toy, second[0], first[0])).toBe(true);
  });

  it.each([
    [{ turns: 3 }, { turns: 5 }, { turns: 4 }, { turns: 2 }],
    [{ turns: 1 }, { turns: 5 }, { turns: 4 }, undefined],
    [{ stage: 1 }, { stage: 2, fresh: true }, { stage: 2 }, { stage: 1, fresh: false }],
    [{}, { critical: true }, { critical: true, treated: true }, { critical: false, treated: true }],
  ])("takes %o to %o back out of an effect that has since become %o", (from, to, now, expected) => {
    putEffect(b, "lame", from);
    const worsened = changesOf(() => putEffect(b, "lame", to));
    putEffect(b, "lame", now);
    reverse(toy, fight, worsened);
    expect(effectOf(b, "lame")).toEqual(expected && expect.objectContaining(expected));
  });

  it("returns a stolen weapon under its own id, when the thief has one with the same", () => {
    const theft = changesOf(() => handOver(b, a, "sword", "carried"));
    expect(theft).toMatchObject([{ kind: "gear", fighter: "a", owner: "b", name: "Briar" }]);
    expect(new Set(a.gear.map(({ id }) => id)).size).toBe(2);
    reverse(toy, fight, theft);
    expect([a.gear, b.gear]).toMatchObject([[sword("Ash")], [sword("Briar")]]);
  });

  it("leaves a stolen weapon with the thief when its owner is gone", () => {
    const theft = changesOf(() => handOver(b, a, "sword", "carried"));
    fight.fighters = [a];
    reverse(toy, fight, theft);
    expect(a.gear.map(({ name }) => name)).toEqual(["Ash", "Briar"]);
  });

  it("takes a death to build on earlier losses, and a further loss not to", () => {
    const [[first], [second]] = [1, 2].map((loss) => changesOf(() => (b.pools.hp -= loss)));
    const [death] = changesOf(() => putEffect(b, "dead"));
    expect([buildsOn(toy, second, first), buildsOn(toy, death, first)]).toEqual([false, true]);
  });
});
