/** `a` strikes, and `b` dodges far enough ahead to earn a counter. */
import { describe, expect, test } from "vitest";
import { daemonHunter } from "../../../src/rules/daemon-hunter/index.ts";
import { armed, KNIFE, leading, once, RIFLE, scene, SWORD } from "./support.js";

const LEADS = { replace: -10, free: -16, unstoppable: -21 };
const TWO_BLOWS = armed(SWORD, { skills: { lightWeapons: 8, unarmed: 2 } });

const step = (kind, counter, dice) => ({ defence: { b: "dodge" }, counter, ...leading(LEADS[kind], dice) });
const countered = (kind, counter, b = armed(), dice = {}) => once(step(kind, counter, dice), { b });
const titlesOf = ({ play }) => play.rows.slice(1).map(({ title }) => title.key.replace("Hunter.Title.", ""));
const blowsLeft = ({ fight, fighter }) => daemonHunter.allowances(fight, fighter("b"))[0].left;

describe("3.5 A counter is a turn", () => {
  test("3.5 it may be any action against the attacker, and the card marks it", () => {
    const swept = countered("free", { do: "sweep" });
    expect([swept.a.conditions, swept.play.rows[1].marks]).toEqual([["prone"], [{ key: "Hunter.Mark.counter" }]]);
    expect(countered("free", { do: "disarm" }).a.inHand).toEqual([]);
    expect(countered("free", { do: "shoot" }, armed(RIFLE), { shot: 15, damage: 5 }).a.hp).toBe(25);
    expect(countered("free", { do: "cutThroat" }, armed(KNIFE), { contest: 19 }).a.conditions).toEqual(["held"]);
  });

  test("3.5 it may be aimed", () => {
    const played = countered("free", { do: "strike", aim: "leg", modifier: 10 }, armed(), { damage: 8 });
    expect(played.a.wounds).toEqual(["legWounded"]);
  });

  test("3.5 it goes on while it has blows, and no longer", () => {
    const actions = [{ do: "sweep" }, { do: "strike" }, { do: "strike" }];
    expect(titlesOf(countered("free", actions, TWO_BLOWS))).toEqual(["sweep", "counter"]);
    expect(titlesOf(countered("free", actions.slice(1), TWO_BLOWS))).toEqual(["counter", "counter"]);
    expect(titlesOf(countered("free", { do: "strike", blows: 1 }, TWO_BLOWS))).toEqual(["counter"]);
    expect(titlesOf(countered("free", true, TWO_BLOWS))).toEqual(["counter", "counter"]);
  });

  test("3.5 outside a combat it has a round's blows all the same", () => {
    const fight = scene({ b: TWO_BLOWS });
    fight.fight.round = 0;
    expect(titlesOf(fight.act(step("free", Array(5).fill({ do: "sweep" }))))).toEqual(["sweep", "sweep"]);
  });

  test("3.5 a free one has blows of its own, even for what takes a whole turn; the other uses the turn up", () => {
    const fight = scene({ b: armed(RIFLE) });
    fight.act({ by: "b" });
    expect(titlesOf(fight.act(step("free", { do: "bayonet", fire: false })))).toEqual(["bayonet"]);
    expect(blowsLeft(countered("free", { do: "bayonet" }, armed(RIFLE)).fight)).toBe(1);
    expect(blowsLeft(countered("replace", { do: "sweep" }, TWO_BLOWS).fight)).toBe(0);
  });

  test("3.5 no defence covers its first blow only, and it gives rise to no counter", () => {
    const actions = [{ do: "sweep" }, { do: "strike", modifier: -40 }];
    const played = once({ ...step("unstoppable", actions), defence: "dodge" }, { b: TWO_BLOWS });
    expect(played.outcomes.slice(1)).toEqual(["Takedown.sweep", "Outcome.dodged"]);
    expect(played.questions.filter(({ id }) => id === "counter").map(({ fighter }) => fighter)).toEqual(["b", "b"]);
  });

  test("3.5 what a turn refuses it refuses, and so is taking the attacker unawares", () => {
    const noteOf = (counter) => countered("replace", counter).notes.at(-1);
    expect(noteOf({ do: "shoot" })).toBe("Refusal.noFirearm");
    expect(noteOf({ do: "strike", blows: 2 })).toBe("Refusal.fewBlows");
    expect(noteOf({ do: "strike", unaware: true })).toBe("Refusal.notUnaware");
    expect(blowsLeft(countered("replace", { do: "shoot" }).fight)).toBe(1);
  });

  test("10.1 a firearm that has fired in a free counter does not fire again that round", () => {
    const { fight } = countered("free", { do: "shoot" }, armed(RIFLE));
    expect(fight.act({ by: "b", do: "shoot" }).refusal).toBe("fired");
  });
});
