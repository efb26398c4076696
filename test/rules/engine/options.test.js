import { describe, expect, it } from "vitest";
import { loadCaseFormat, RULESET_IDS } from "../../../src/rules/case-formats.ts";
import { readCase } from "../../../src/rules/engine/cases/read-case.ts";
import { replayCase } from "../../../src/rules/engine/cases/replay.ts";
import { misfitAmong } from "../../../src/rules/engine/field.ts";
import { effectKind } from "../../../src/rules/engine/stored.ts";
import { checkFields } from "../../../src/table/writer/intent.ts";
import { hitTask, toy, toyFight, toyFighter, toyFormat } from "./support/toy.js";

describe("an option that an action declares", () => {
  const replay = (more) =>
    replayCase(toyFormat, {
      name: "test",
      ruleset: "toy",
      fighters: { a: {}, b: {} },
      steps: [{ by: "a", do: "hit", at: "b", dice: { attack: 5 }, ...more }],
    });

  it("is a field of the menu, which checks what is sent for it", () => {
    const fields = toy.actions[0].fields(toyFight(toyFighter("a"), toyFighter("b")), hitTask("a", "b").declaration);
    expect(fields).toMatchObject([{ id: "feeble", kind: "number", value: 0, min: 0, max: 3 }]);
    const misfits = [{}, { feeble: 3 }, { feeble: 4 }, { feeble: "1" }].map((sent) => misfitAmong(fields, sent)?.id);
    expect(misfits).toEqual([undefined, undefined, "feeble", "feeble"]);
  });

  it("is turned down by the writer when it does not fit, as an answer's field is", () => {
    const fields = toy.actions[0].fields(toyFight(toyFighter("a")), hitTask("a", "b").declaration);
    expect(() => checkFields(fields, { feeble: 3 })).not.toThrow();
    expect(() => checkFields(fields, { feeble: 4 })).toThrow("Table.badOption");
  });

  it("is a key of a case's steps", () => {
    expect([replay().fighters.b.hp, replay({ feeble: 2 }).fighters.b.hp]).toEqual([5, 7]);
    expect(replay({ feeble: 4 }).error).toBe("step 1, feeble: 4 is above the maximum of 3");
  });

  it.each(RULESET_IDS)("reaches the declaration from a case, in %s", async (id) => {
    const format = await loadCaseFormat(id);
    const declared = format.ruleset.actions.flatMap((action) => action.options.map((option) => [action.id, option]));
    expect(declared.length).toBeGreaterThan(0);
    for (const [action, { id: key, takes }] of declared) {
      const value = { toggle: true, number: takes.max, choice: takes.ids?.at(-1) ?? "fist" }[takes.kind];
      const step = { by: "a", do: action, at: "b", [key]: value };
      const { fight, steps } = readCase(format, { name: id, ruleset: id, fighters: { a: {}, b: {} }, steps: [step] });
      const [{ written }] = steps;
      expect((format.declaration?.(fight, written) ?? written).options[key], `${action} ${key}`).toBe(value);
    }
  });
});

describe("a card copied as a case", () => {
  const fight = toyFight(toyFighter("a"), toyFighter("b", { shield: true }));
  const replay = (fields, task) =>
    replayCase(toyFormat, {
      name: "card",
      ruleset: "toy",
      record: {
        fight,
        tasks: [{ ...hitTask("a", "b"), ...task }],
        answers: [
          { die: "attack", faces: [6] },
          { question: "defence", option: "block", fields },
        ],
      },
    });

  it("keeps its answers' fields, and checks them", () => {
    expect(replay({ brace: 2 }).fighters.b.hp).toBe(9);
    expect(replay({ brace: 3 }).error).toBe('record.answers #2: "brace" cannot be 3');
  });

  it("may have been out of turn, or one of a group", () => {
    expect(replay({}, { outOfTurn: true, together: true }).fighters.b.hp).toBe(7);
  });
});

it("an effect is read and written by its rule's own names, and stored under the common ones", () => {
  const lame = effectKind("lame", { steps: "stage", culprit: "by" });
  const fighter = toyFighter("a");
  lame.update(fighter, { steps: 1 });
  expect(lame.on(fighter)).toBeUndefined();
  lame.put(fighter, { culprit: "b" });
  lame.update(fighter, { steps: 2 });
  expect(lame.on(fighter)).toEqual({ steps: 2, culprit: "b" });
  expect(fighter.effects).toMatchObject([{ id: "lame", stage: 2, by: "b", amount: 0 }]);
});
