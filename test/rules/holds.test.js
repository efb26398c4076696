/** In every ruleset, a hold ends with the action that fells or throws its holder. */
import { describe, expect, it } from "vitest";
import { caseFormat as dicePool } from "../../src/rules/dice-pool/case-format.ts";
import { caseFormat as diceless } from "../../src/rules/diceless/case-format.ts";
import { putEffect } from "../../src/rules/engine/fighter.ts";
import { armed, scene } from "./daemon-hunter/support.js";
import { hits, PLAIN } from "./dice-pool/support.js";
import { scuffle } from "./percentile/support.js";
import { inHold } from "./roll-under/support.js";
import { ScriptedFight } from "./support/scripted-fight.js";

const effectsOf = (fight) => fight.fighter("b").effects.map(({ id }) => id);

describe("Daemon Hunter", () => {
  function after(step) {
    const fight = scene({ c: armed() });
    fight.act({ do: "strangle", stealth: true, rope: true, dice: { stealth: 19, notice: 2 } });
    fight.act({ by: "c", at: "a", ...step });
    return [fight.a.conditions, fight.b.conditions];
  }

  it.each(["sweep", "judo", "powerThrow", "tackle"])("a %s on the holder", (manoeuvre) => {
    const [holder, victim] = after({ do: manoeuvre, dice: { contest: 20 } });
    expect([holder.includes("prone"), victim]).toEqual([true, []]);
  });

  it("but a blow that trips the holder has only its own 50% (6.9)", () => {
    const trip = { defence: "dodge", modifier: 17 };
    expect(after({ ...trip, dice: { release: 51 } })).toEqual([["prone"], ["held"]]);
    expect(after({ ...trip, dice: { release: 50 } })).toEqual([["prone"], []]);
  });
});

it.each([
  ["stays", {}, { knockdown: 29 }, ["snared"]],
  ["is knocked down", {}, { knockdown: 2 }, []],
  ["goes down", { stun: 9 }, { knockdown: 29 }, []],
])("dice pool: a snare whose wielder %s", (_what, a, dice, effects) => {
  const fight = new ScriptedFight(dicePool, { a, b: {}, c: {} });
  putEffect(fight.fighter("b"), "snared", { by: "a" });
  fight.act("c attack a", { ...PLAIN, resist: hits(0), ...dice }, { defence: "counter", resist: "0" });
  expect(effectsOf(fight)).toEqual(effects);
});

it.each([
  ["punch", 100, ["immobilised"]],
  ["punch", 5, []],
  ["unbalance", 100, []],
])("diceless: a %s at a holder with %i Health", (action, health, effects) => {
  const fight = new ScriptedFight(diceless, { a: { strength: 40, health }, b: {}, c: { strength: 30, speed: 40 } });
  fight.act("a immobilise b");
  fight.act(`c ${action} a`);
  expect(effectsOf(fight)).toEqual(effects);
});

it("percentile: a thrown holder frees a victim that it had paralysed", () => {
  const fight = scuffle({}, { strength: 0, agility: 0 });
  fight.act("a hold b", { attack: 1, parry: 100 });
  expect(effectsOf(fight)).toEqual(["held", "paralysed"]);
  fight.act("c throw a", { attack: 1, parry: 100, stun: 1 });
  expect(effectsOf(fight)).toEqual([]);
});

it.each([
  ["is swept", "sweep", "none", { attack: [5, 20] }],
  ["falls in its acrobatics", "attack", "acrobatics", { acrobatics: 20, fall: 1, attack: 20 }],
])("roll-under: a holder who %s", (_what, move, defence, dice) => {
  const fight = inHold("lock");
  fight.act(`c ${move} a`, dice, { defence });
  expect(effectsOf(fight)).toEqual([]);
});
