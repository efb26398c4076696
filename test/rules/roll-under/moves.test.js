import { describe, expect, it } from "vitest";
import { brawl } from "./support.js";

function nextFirst(fight) {
  fight.endRound();
  // Only the initiative puts anyone before the bravest.
  fight.fighter("c").sheet.courage = 20;
  const order = fight.order();
  return ["a", "b"].filter((id) => order.indexOf(id) < order.indexOf("c"));
}

describe("B.1 feint", () => {
  it("loses the attack and the next initiative, and no later one, when it fails", () => {
    const fight = brawl({ level: 5 });
    expect(fight.act("a feint b", { feint: 13 }).outcomes).toEqual(["feintFailed"]);
    expect(fight.act("a attack b").refused).toBe(true);
    expect([nextFirst(fight), nextFirst(fight)]).toEqual([["b"], []]);
  });

  it("is followed by a plain attack when it is seen through", () => {
    const dice = { feint: 10, feintOpposed: 12, attack: 11 };
    const { outcomes } = brawl({}, { level: 4 }).act("a feint b", dice, { options: { followUp: "lock" } });
    expect(outcomes).toEqual(["seen", "missed"]);
  });

  it("eases the attack by 5 and adds half a die, to a natural 2 as well", () => {
    const fight = brawl();
    fight.act("a feint b", { feint: 10, feintOpposed: 11, attack: 15, parry: 11, damage: 4, feintDamage: 5 });
    fight.act("c feint a", { feint: 10, feintOpposed: 11, attack: 2, feintDamage: 6 });
    expect([fight.result("b").life, fight.result("a").life]).toEqual([24, 17]);
  });

  it.each([
    ["jump", { attack: 13, parry: 11, damage: 4 }, "hit"],
    ["lock", { seize: 11, grip: 11 }, "notLocked"],
    ["choke", { seize: 9, parry: 11 }, "choked"],
    ["throw", { seize: 11, escape: 1 }, "slipped"],
  ])("can give its −5, and no damage, to a %s", (followUp, dice, outcome) => {
    const { outcomes } = brawl().act("a feint b", { feint: 1, feintOpposed: 20, ...dice }, { options: { followUp } });
    expect(outcomes).toEqual(["fooled", outcome]);
  });

  it("refuses a move that does not exist, even for the GM", () => {
    const { outcomes } = brawl().act("a feint b", {}, { options: { followUp: "feint" }, override: true });
    expect(outcomes).toEqual(["unknownChoice"]);
  });
});

describe("B.3 lock on a parry", () => {
  it("takes the blow when the parry at +6 fails", () => {
    const { outcomes } = brawl().act("a attack b", { attack: 9, parry: 5, damage: 3 }, { defence: "lockParry" });
    expect(outcomes).toEqual(["hit"]);
  });

  it("starts a lock without its first test", () => {
    const fight = brawl();
    fight.act("a attack b", { attack: 9, parry: 4, grip: 10, escape: 11, damage: 3 }, { defence: "lockParry" });
    expect(fight.result("a")).toMatchObject({ life: 27, conditions: ["locked"] });
  });
});

describe("B.5 throw", () => {
  it("gives the opponent a free attack and the initiative when it fails to seize", () => {
    const fight = brawl();
    fight.act("a throw b", { seize: 7, attack: 10, parry: 11, damage: 2 });
    expect([fight.result("a").life, nextFirst(fight)]).toEqual([28, ["b"]]);
  });

  it("ends when the opponent slips away", () => {
    expect(brawl().act("a throw b", { seize: 6, escape: 10 }).outcomes).toEqual(["slipped"]);
  });

  it("does half a die, rounded up, then gives free attacks at −2 and −1 and the initiative", () => {
    const fight = brawl();
    const dice = { seize: 6, escape: 11, grip: 10, fall: 3, attack: 12, parry: 11, damage: 4 };
    expect(fight.act("a throw b", dice).outcomes).toEqual(["thrown", "hit", "missed"]);
    expect([fight.result("b").life, nextFirst(fight)]).toEqual([24, ["a"]]);
  });

  it.each([
    ["attack", { grip: 11, attack: 12, parry: 1 }, ["stopped"]],
    ["throw", { grip: [11, 10], fall: 1, attack: 19 }, ["thrown", "missed", "missed"]],
    ["throw", { grip: 11 }, ["notThrown"]],
  ])("lets the opponent answer a failed heave with its own %s", (reversal, dice, outcomes) => {
    const played = brawl().act("a throw b", { seize: 6, escape: 11, ...dice }, { reversal });
    expect(played.outcomes).toEqual(["notThrown", ...outcomes]);
    expect(played.asked).toMatchObject([{ fighter: "b" }]);
  });

  it("seizes at +3 in place of a parry, and lets the blow through when it fails", () => {
    const answers = { defence: "throw" };
    expect(brawl().act("a attack b", { attack: 9, seize: 7, escape: 1 }, answers).outcomes).toEqual([
      "stopped",
      "slipped",
    ]);
    const fight = brawl();
    expect(fight.act("a attack b", { attack: [9, 11], seize: 8, damage: 1 }, answers).outcomes).toEqual([
      "hit",
      "missed",
    ]);
    expect(nextFirst(fight)).toEqual(["a"]);
  });
});

describe("B.6 jumping and spinning blows", () => {
  it.each([
    ["jump", 2, 7],
    ["spin", 2, 7],
    ["jumpSpin", 3, 8],
  ])("%s is at +%i, as is the next parry and no later one, and turns 5 damage into %i", (move, penalty, loss) => {
    expect(brawl().act(`a ${move} b`, { attack: 11 - penalty }).outcomes).toEqual(["missed"]);
    const fight = brawl();
    fight.act(`a ${move} b`, { attack: 10 - penalty, parry: 11, damage: 5 });
    expect(fight.result("b").life).toBe(30 - loss);
    fight.endRound();
    expect(fight.act("b attack a", { attack: 9, parry: 11 - penalty, damage: 1 }).outcomes).toEqual(["hit"]);
    fight.endRound();
    expect(fight.act("b attack a", { attack: 9, parry: 10 }).outcomes).toEqual(["stopped"]);
  });
});

describe("B.7 acrobatics", () => {
  const answers = { defence: "acrobatics" };

  it("puts the attack at +4, and keeps the parry", () => {
    expect(brawl().act("a attack b", { acrobatics: 10, attack: 7 }, answers).outcomes).toEqual(["missed"]);
    expect(brawl().act("a attack b", { acrobatics: 10, attack: 6, parry: 1 }, answers).outcomes).toEqual(["stopped"]);
  });

  it("costs a fall, a free attack and the initiative when it fails", () => {
    const fight = brawl({}, { intrusion: 13 });
    expect(fight.act("a attack b", { acrobatics: 12, fall: 5, attack: 11 }, answers).outcomes).toEqual([
      "missed",
      "missed",
    ]);
    expect([fight.result("b").life, nextFirst(fight)]).toEqual([27, ["a"]]);
  });

  it("comes once in three assaults", () => {
    const fight = brawl();
    fight.act("a attack b", { acrobatics: 1, attack: 19 }, answers);
    const offered = [2, 3, 4].map(() => {
      fight.endRound();
      return !fight.act("a attack b", { attack: 19 }).asked[0].options.find(({ id }) => id === "acrobatics").refusal;
    });
    expect(offered).toEqual([false, false, true]);
  });
});

describe("B.8 sweep", () => {
  it("does no damage, but gives a free attack at −3 with +1 damage, and the initiative", () => {
    const fight = brawl();
    expect(fight.act("a sweep b", { attack: [8, 13], parry: 11, damage: 3 }).outcomes).toEqual(["swept", "hit"]);
    expect([fight.result("b").life, nextFirst(fight)]).toEqual([26, ["a"]]);
  });

  it("puts the next parry at +4 when it is parried, and not when it misses", () => {
    const fight = brawl();
    fight.act("a sweep b", { attack: 8, parry: 10 });
    fight.act("c sweep b", { attack: 9 });
    expect(fight.act("b attack a", { attack: 9, parry: 7, damage: 1 }).outcomes).toEqual(["hit"]);
    fight.endRound();
    expect(fight.act("b attack c", { attack: 9, parry: 10 }).outcomes).toEqual(["stopped"]);
  });
});
