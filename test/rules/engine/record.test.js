import { describe, expect, it } from "vitest";
import { clone } from "../../../src/rules/engine/fight.ts";
import { answerByOrders } from "../../../src/rules/engine/question.ts";
import { RecordError, resume, storedAnswer } from "../../../src/rules/engine/record.ts";
import { refusalOf, standingRefusal } from "../../../src/rules/engine/task.ts";
import { hitTask, toy, toyFight, toyFighter } from "./support/toy.js";

const fight = toyFight(toyFighter("a"), toyFighter("b", { shield: true }));
const five = { die: "attack", faces: [5] };
const block = { question: "defence", option: "block" };
const run = (...answers) => resume(toy, { fight, tasks: [hitTask("a", "b")], answers });
const hpOf = ({ play }) => play.fight.fighters[1].pools.hp;

function meanwhile(change) {
  const present = clone(run(five).play.fight);
  change(present.fighters[1]);
  return { present };
}

describe("a record", () => {
  it("stops for each die and each choice in turn, and is left as it was", () => {
    expect(run().need.die).toMatchObject({ name: "attack", by: "a" });
    expect(run(five).need.question).toMatchObject({ id: "defence", fighter: "b" });
    expect(run(five, block).need).toBeNull();
    expect(hpOf(run(five, block))).toBe(8);
    expect(fight.fighters[1].pools.hp).toBe(10);
  });

  it("goes on from the present when another card came in while it waited", () => {
    const [first, second] = [7, 4].map((hp) => meanwhile((target) => (target.pools.hp = hp)));
    expect(hpOf(run(five, first, block))).toBe(5);
    expect(hpOf(run(five, first, second, block))).toBe(2);
    expect(first.present.fighters[1].pools.hp).toBe(7);
  });

  it("no longer asks once the present leaves a single option", () => {
    const progress = run(
      five,
      meanwhile((target) => (target.sheet.shield = false)),
    );
    expect([progress.need, hpOf(progress)]).toEqual([null, 5]);
  });

  it("gives the rules an answer's fields, and their defaults when it was stored with none", () => {
    expect(run(five).need.question.fields).toMatchObject([{ id: "brace", value: 0 }]);
    expect(hpOf(run(five, { ...block, fields: { brace: 1 } }))).toBe(9);
    expect(hpOf(run(five, { ...block, fields: {} }))).toBe(8);
  });

  it("stores the values of the question's own fields, and no others", () => {
    const { question } = run(five).need;
    const answer = { option: "block", fields: { brace: 2, stray: "x" } };
    expect(storedAnswer(question, answer)).toEqual({ ...block, fields: { brace: 2 } });
    expect(storedAnswer({ ...question, fields: undefined }, answer)).toStrictEqual(block);
  });

  it("refuses answers that the rules did not ask for", () => {
    expect(() => run(block)).toThrow(RecordError);
    expect(() => run(five, five)).toThrow('answer 2 should be the choice "defence"');
  });
});

describe("a declaration", () => {
  const declared = (values) => ({ ...hitTask("a", "b").declaration, ...values });

  it.each([
    ["unknownAction", { do: "dance" }],
    ["fighterGone", { at: ["z"] }],
    ["selfTarget", { at: ["a"] }],
    ["noTarget", { at: [] }],
    ["repeatedTarget", { at: ["b", "b"] }],
    ["tooManyTargets", { at: Array(31).fill("b") }],
  ])("is refused as %s, even to the GM", (key, values) => {
    expect(standingRefusal(toy, fight, declared({ ...values, override: true })).reason.key).toBe(`Refusal.${key}`);
  });

  it("passes with the GM's override when only a rule forbids it", () => {
    const apart = { ...fight, distances: { a: { b: 9 } } };
    expect(refusalOf(toy, apart, declared({ override: true })).reason.key).toBe("Toy.far");
    expect(standingRefusal(toy, apart, declared({ override: true }))).toBeNull();
    expect(standingRefusal(toy, apart, declared())).not.toBeNull();
  });
});

describe("standing orders", () => {
  const options = [{ id: "parry" }, { id: "dodge", refusal: { key: "spent" } }, { id: "none" }];
  const answer = (defence, question, player = false) =>
    answerByOrders({ options, best: () => "parry", ...question }, { player, orders: { defence, counters: "ask" } });

  it.each([
    ["ask", null],
    ["best", "parry"],
    ["none", "none"],
    ["dodge", "parry"],
  ])("of %s answer %s when no dodge is left", (order, expected) => {
    expect(answer(order, { order: "defence" })).toBe(expected);
  });

  it("keep counters apart from defence", () => {
    expect(answer("best", { order: "counters" })).toBeNull();
  });

  it("answer other questions only for an enemy that fights by itself", () => {
    expect([answer("best", {}), answer("ask", {}), answer("best", {}, true)]).toEqual(["parry", null, null]);
  });

  it("never answer for the GM", () => {
    expect(answer("best", { forGm: true })).toBeNull();
  });
});
