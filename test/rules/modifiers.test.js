/** A modifier on every roll: declared with the action, or given with the answer. */
import { describe, expect, it } from "vitest";
import { caseFormat as dicePool } from "../../src/rules/dice-pool/case-format.ts";
import { daemonHunter } from "../../src/rules/daemon-hunter/index.ts";
import { resume } from "../../src/rules/engine/record.ts";
import { action, armed, CLAYMORE, KNIFE, MACE, once, read, scene, strong } from "./daemon-hunter/support.js";
import { hits, PLAIN, shown } from "./dice-pool/support.js";
import { scuffle } from "./percentile/support.js";
import { brawl } from "./roll-under/support.js";
import { ScriptedFight } from "./support/scripted-fight.js";

const declared = (id, options = {}) => ({ by: "a", do: id, at: ["b"], options });

describe("Daemon Hunter", () => {
  const FAR = { distance: 6, dice: { run: 20, leap: 20 } };
  const GORGET = { b: armed(undefined, { armour: [{ slot: "neck", ac: 18 }] }), a: armed(KNIFE) };
  const SNEAK = { do: "cutThroat", stealth: true, dice: { stealth: 19, notice: 2 } };
  const CRACK = { do: "stun", dice: { stun: 20, resist: 1 } };

  it.each([
    ["defenceModifier", "parry", { defence: "parry" }],
    ["defenceModifier", "dodge", { defence: "dodge" }],
    ["defenceModifier", "dodge", { do: "sweep", defence: "dodge" }],
    ["pierceModifier", "pierce", {}, { b: armed(undefined, { naturalAc: 18 }) }],
    ["pierceModifier", "pierce", { do: "whirlwind" }, { a: strong(CLAYMORE), b: armed(undefined, { naturalAc: 24 }) }],
    ["pierceModifier", "pierce", SNEAK, GORGET],
    ["damageModifier", "damage", {}],
    ["damageModifier", "damage", { do: "whirlwind" }, { a: strong(CLAYMORE) }],
    ["damageModifier", "damage", CRACK, { a: armed(MACE) }],
    ["damageModifier", "damage", { do: "powerThrow", dice: { contest: 20 } }],
    ["damageModifier", "damage", { do: "tackle" }],
    ["stunModifier", "stun", CRACK, { a: armed(MACE) }],
    ["runModifier", "run", { do: "charge", ...FAR }],
    ["runModifier", "run", { do: "tackle", ...FAR }],
    ["runModifier", "run", { do: "whirlwind", charge: true, ...FAR }, { a: strong(CLAYMORE) }],
    ["leapModifier", "leap", { do: "leap", ...FAR }],
    ["modifier", "stealth", SNEAK, { a: armed(KNIFE) }],
    ["modifier", "stealth", { ...SNEAK, do: "strangle", rope: true }],
  ])("%s is named in the %s roll of %j, and counts in its odds", (option, roll, step, fighters) => {
    const [plain, helped] = [0, 3].map((value) => once({ ...step, [option]: value }, fighters));
    expect([plain.terms(roll).modifier, helped.terms(roll).modifier]).toEqual([undefined, 3]);
    expect(helped.bonus(roll) - plain.bonus(roll)).toBe(3);

    const { do: id = "strike", defence = "none", distance = 1, dice, ...options } = step;
    const { fight } = scene(fighters);
    fight.distances = { a: { b: distance }, b: { a: distance } };
    const [before, after] = [0, 3].map((value) => {
      const { hit, meanLoss } = action(id).odds(fight, declared(id, { ...options, [option]: value }), defence);
      return hit + meanLoss;
    });
    expect(Math.sign(after - before)).toBe(option === "defenceModifier" ? -1 : 1);
  });

  it("folds away all but the modifier of the action's own roll", () => {
    const fields = action("charge").fields(scene().fight, declared("charge"));
    const numbers = fields.filter(({ kind }) => kind === "number");
    expect(numbers.filter(({ more }) => !more).map(({ id }) => id)).toEqual(["modifier"]);
    expect(numbers).toHaveLength(5);
  });

  function answeredWith(id, options, answer, dice = []) {
    const { fight } = read({ a: armed(), b: armed() });
    const tasks = [{ kind: "action", declaration: declared(id, options) }];
    const asked = [{ die: "attack", faces: [10] }];
    const { question } = resume(daemonHunter, { fight, tasks, answers: asked }).need;
    const answers = [...asked, { question: "defence", ...answer }, ...dice];
    const { terms } = resume(daemonHunter, { fight, tasks, answers }).need.die;
    return { question, modifier: terms.find(({ label }) => label === "Hunter.Term.modifier")?.value };
  }

  it("the question starts on the declared modifier, which the answer may replace", () => {
    const kept = answeredWith("strike", { defenceModifier: -2 }, { option: "dodge" });
    expect([kept.question.fields, kept.modifier]).toMatchObject([[{ id: "modifier", value: -2 }], -2]);
    const typed = (modifier) =>
      answeredWith("strike", { defenceModifier: -2 }, { option: "dodge", fields: { modifier } });
    expect([typed(5).modifier, typed(0).modifier]).toEqual([5, undefined]);
    const odds = action("strike").odds(scene().fight, declared("strike", { defenceModifier: 5 }), "dodge");
    expect(kept.question.odds("dodge", { modifier: 5 })).toEqual(odds);
  });

  it("6.4: a parry's modifier goes to the contest that takes its place", () => {
    const answer = { option: "parry", fields: { modifier: 4 } };
    expect(answeredWith("disarm", {}, answer, [{ die: "contest", faces: [10] }]).modifier).toBe(4);
  });

  it("2.5: a defence without bonuses keeps only a negative one", () => {
    const modifiers = [3, -3].map((defenceModifier) => {
      const fight = scene({ b: armed(undefined, { shot: true }) });
      return fight.act({ defence: "dodge", defenceModifier }).terms("dodge").modifier;
    });
    expect(modifiers).toEqual([undefined, -3]);
  });
});

describe("the other rulesets", () => {
  const withModifier = (option, modifier) => ({ option, fields: { modifier } });

  it("percentile: the chance of the attack, and of the parry", () => {
    const hit = { attack: 60, parry: 40 };
    const options = { modifier: 10 };
    expect(scuffle().act("a attack b", hit, { options, defence: withModifier("parry", 15) }).outcomes).toEqual([
      "parried",
    ]);
    const untracked = scuffle();
    untracked.fight.round = 0;
    const { outcomes, asked } = untracked.act("a attack b", hit, { options: { ...options, defenceModifier: 15 } });
    expect(outcomes).toEqual(["parried"]);
    expect([asked[0].odds("parry").hit, asked[0].odds("parry", { modifier: -5 }).hit]).toEqual([0.6, 0.8]);
    expect(scuffle().odds("a attack b", "parry", { modifier: 10, defenceModifier: 25 }).hit).toBeCloseTo(0.3);
  });

  it.each([
    ["attack", "parry", { attack: 12, parry: 13 }, "stopped"],
    ["choke", "parry", { seize: 6, parry: 13 }, "stopped"],
    ["attack", "lockParry", { attack: 12, parry: 7, grip: 20 }, "stopped"],
    ["attack", "throw", { attack: 12, seize: 10, escape: 1 }, "stopped"],
    ["attack", "acrobatics", { acrobatics: 13, attack: 12 }, "missed"],
  ])("roll-under: %s, met by %s", (move, defence, dice, outcome) => {
    const line = `a ${move} b`;
    const { outcomes } = brawl().act(line, dice, { options: { modifier: -2 }, defence: withModifier(defence, -3) });
    expect(outcomes[0]).toBe(outcome);
    const hit = (options) => brawl().odds(line, defence, options).hit;
    expect(hit({ modifier: -2 })).toBeGreaterThan(hit({}));
    expect(hit({ defenceModifier: -3 })).toBeLessThan(hit({}));
  });

  it("roll-under: a modifier is no feint, and adds no damage", () => {
    const fight = brawl();
    fight.act("a attack b", { attack: 10, damage: 2 }, { options: { modifier: -1 }, defence: "none" });
    expect(fight.result("b").life).toBe(28);
  });

  it("dice pool: the TN of the defence, the dodge and the resistance", () => {
    const dice = { ...PLAIN, attack: hits(2), defence: hits(0), dodge: hits(0) };
    const played = new ScriptedFight(dicePool, { a: {}, b: {} }).act("a attack b", dice, {
      options: { modifierOpposed: 3 },
      defence: withModifier("full", -1),
      dodge: withModifier("2", 2),
      resist: withModifier("0", 1),
    });
    expect(played.asked.map(({ fields }) => fields[0].value)).toEqual([3, 0, 0]);
    expect(["defence", "dodge", "resist"].map((name) => shown(played, name)[0].tn)).toEqual([3, 6, 5]);
  });
});
